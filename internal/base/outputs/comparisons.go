package outputs

import "path/filepath"

// comparisonNote stands for a file of a comparison's new statements, which looks like any other RDF.
type comparisonNote struct {
	versioned
	Seal string `json:"seal"`
}

func comparisonPath(dir, path string) string {
	return notePath(filepath.Join(folder(dir), "comparisons"), Portable(dir, path))
}

// RecordComparison notes a file that a comparison has just written.
func RecordComparison(dir, path string) error {
	found, err := seal(path)
	if err != nil {
		return err
	}
	return writeNote(comparisonPath(dir, path), comparisonNote{versioned{version}, found})
}

// IsComparison tells whether a file is known to be a comparison's output, and unchanged.
func IsComparison(dir, path string) bool {
	note, err := readNote[comparisonNote](comparisonPath(dir, path))
	if err != nil {
		return false
	}
	found, err := seal(path)
	return err == nil && found == note.Seal
}
