package outputs

import (
	"errors"
	"io/fs"
	"path/filepath"
)

func outlinesPath(dir, job string) string {
	return notePath(filepath.Join(folder(dir), "outlines"), job)
}

type outlinesNote[Outlines any] struct {
	versioned
	Outlines Outlines `json:"outlines"`
}

// SaveOutlines notes what a job's rules have matched, for its next run to compare.
func SaveOutlines[Outlines any](dir, job string, outlines Outlines) error {
	return writeNote(outlinesPath(dir, job), outlinesNote[Outlines]{versioned{version}, outlines})
}

// LoadOutlines gives the zero value for a job that has not run yet. Its error is a fault in the note.
func LoadOutlines[Outlines any](dir, job string) (Outlines, error) {
	note, err := readNote[outlinesNote[Outlines]](outlinesPath(dir, job))
	if _, isOfPath := errors.AsType[*fs.PathError](err); isOfPath { // there is no note, or no folder for one
		err = nil
	}
	return note.Outlines, err
}
