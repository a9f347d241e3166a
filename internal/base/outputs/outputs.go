// Package outputs keeps a project's notes: the newest output of each selection, which a search indexes; the job that
// wrote each output; and what the project has published.
package outputs

import (
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/paths"
)

// Output is a finished file of RDF.
type Output struct {
	Selection string `json:"selection"`
	Path      string `json:"path"`
	NoTables  bool   `json:"no_tables,omitempty"` // it has no row of a page's table or list, so a search need not read it
}

// Record notes the newest output of a selection. The dir holds Extractions; "" is the working folder.
func Record(dir string, output Output) error {
	output.Path = Portable(dir, output.Path)
	return writeNote(notePath(folder(dir), output.Selection), struct {
		versioned
		Output
	}{versioned{version}, output})
}

// Latest lists the newest output of each selection, by selection. The files may since have been deleted.
func Latest(dir string) ([]Output, error) {
	latest, err := readNotes[Output](folder(dir))
	for i := range latest {
		latest[i].Path = paths.From(dir, latest[i].Path)
	}
	slices.SortFunc(latest, func(a, b Output) int { return strings.Compare(a.Selection, b.Selection) })
	return latest, err
}
