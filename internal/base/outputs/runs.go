package outputs

import (
	"crypto/sha256"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/wikitab/wikitab/internal/base/paths"
)

// Run says which job wrote a file. The file itself cannot: it holds no local path.
type Run struct {
	Path  string `json:"path"`
	IsRDF bool   `json:"rdf"`
	Trial string `json:"trial,omitempty"` // why it read only a part of its job's documents
	Extent
	IsUnsearched bool `json:"unsearched,omitempty"` // it lacks the rows and facts that a search reads

	Settings    string   `json:"settings,omitempty"`  // the file's path; "" for a job without one
	Selects     []string `json:"selects,omitempty"`   // the origins that the settings file had
	IsOverruled bool     `json:"overruled,omitempty"` // flags chose other documents than the file does
	Origins     []string `json:"origins"`             // of the documents that were read
	Steps       []string `json:"steps"`
	IsNamed     bool     `json:"named,omitempty"` // the user chose the name of its graphs

	Ended time.Time `json:"ended"`
	Seal  string    `json:"seal"`
}

// Extent is how much a run has read.
type Extent struct {
	Documents int    `json:"documents,omitempty"`
	Limits    string `json:"limits,omitempty"` // those that it reached, in words
}

func runsFolder(dir string) string { return filepath.Join(folder(dir), "runs") }

// RecordRun notes a run that has just ended.
func RecordRun(dir string, run Run) (err error) {
	run.Seal, err = seal(run.Path)
	if err != nil {
		return err
	}
	run.Path, run.Ended = Portable(dir, run.Path), time.Now()
	if run.Settings != "" {
		run.Settings = Portable(dir, run.Settings)
	}
	key := fmt.Sprintf("%q %q %q", run.Path, run.Settings, run.Origins)
	return writeNote(notePath(runsFolder(dir), key), struct {
		versioned
		Run
	}{versioned{version}, run})
}

// Runs lists a project's runs, the newest first. Their settings are Portable, and their files may have changed since.
func Runs(dir string) ([]Run, error) {
	runs, err := readNotes[Run](runsFolder(dir))
	for i := range runs {
		runs[i].Path = paths.From(dir, runs[i].Path)
	}
	slices.SortFunc(runs, func(a, b Run) int { return b.Ended.Compare(a.Ended) })
	return runs, err
}

// IsTrial tells whether a file is known to be a trial's output.
func IsTrial(dir, path string) bool {
	runs, _ := Runs(dir) // without its notes, a file counts as whole
	return slices.ContainsFunc(runs, func(run Run) bool { return run.Trial != "" && run.Wrote(dir, path) })
}

// Unsearched is the last run's file, if a search finds nothing of that run's documents. Otherwise it is "".
func Unsearched(dir string) string {
	runs, _ := Runs(dir) // a search does not need them
	if len(runs) == 0 || !runs[0].IsUnsearched || !runs[0].IsIntact() {
		return ""
	}
	standsIn := func(run Run) bool {
		return !run.IsUnsearched && slices.Equal(run.Origins, runs[0].Origins) && run.IsIntact()
	}
	if slices.ContainsFunc(runs, standsIn) {
		return ""
	}
	return runs[0].Path
}

// Wrote tells whether a file is this run's output, and unchanged.
func (r Run) Wrote(dir, path string) bool {
	return Portable(dir, r.Path) == Portable(dir, path) && r.IsIntact()
}

// IsIntact tells whether the file is still the one that the run wrote.
func (r Run) IsIntact() bool {
	found, err := seal(r.Path)
	return err == nil && found == r.Seal
}

// seal stands for a file without a reading of all of it: its size, and its end, where the run is described.
func seal(path string) (string, error) {
	const sealedBytes = 1 << 20
	info, err := os.Stat(path)
	if err != nil {
		return "", err
	}
	if !info.Mode().IsRegular() {
		return "", fmt.Errorf("%s is no regular file", path)
	}
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer func() { _ = file.Close() }()
	hash := sha256.New()
	_, err = io.Copy(hash, io.NewSectionReader(file, max(info.Size()-sealedBytes, 0), sealedBytes))
	return fmt.Sprintf("%d %x", info.Size(), hash.Sum(nil)[:16]), err
}
