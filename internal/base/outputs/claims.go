package outputs

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// Owner is a source of published data: an origin, as one job reads it.
type Owner struct {
	Settings string `json:"settings,omitempty"`
	Step     string `json:"step,omitempty"` // only of a job without settings, where each command is a job
	Origin   string `json:"origin"`
}

// Content is what shows of a graph, collection or index without a reading of it.
type Content struct {
	Count int    `json:"count"`
	Mark  string `json:"mark,omitempty"` // tells two contents of one count apart, where a store offers a way
}

// Claim says whose data a project has published to a target, and what that held afterwards.
type Claim struct {
	Owners []Owner  `json:"owners"`
	Left   *Content `json:"left"` // nil while the publishing has not ended
	Extent          // of the run whose output it was given
}

type claimNote struct {
	versioned
	Claim
	Project string `json:"project"`
}

func claimPath(dir, target string) string {
	return notePath(filepath.Join(folder(dir), "published"), target)
}

// SaveClaim notes a project's claim to a target.
func SaveClaim(dir, target string, claim Claim) error {
	project, err := filepath.Abs(dir)
	if err != nil {
		return err
	}
	return writeNote(claimPath(dir, target), claimNote{versioned{version}, claim, project})
}

// LoadClaim gives a claim without owners if the project has none. A project that moves keeps its claims, but a copy
// of one is another project.
func LoadClaim(dir, target string) (Claim, error) {
	note, err := readNote[claimNote](claimPath(dir, target))
	if errors.Is(err, fs.ErrNotExist) {
		return Claim{}, nil
	} else if err != nil {
		return Claim{}, err
	}
	here, errHere := os.Stat(claimPath(dir, target))
	original, errOriginal := os.Stat(claimPath(note.Project, target))
	if errHere == nil && errOriginal == nil && !os.SameFile(here, original) {
		return Claim{}, nil
	}
	return note.Claim, nil
}
