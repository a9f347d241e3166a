// Package outputs notes the newest output of each selection, so that a search can index it later.
package outputs

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/safefile"
)

const version = 1

// Output is a finished file of RDF.
type Output struct {
	Selection string `json:"selection"`
	Path      string `json:"path"`
	NoTables  bool   `json:"no_tables,omitempty"` // it has no row of a page's table or list, so a search need not read it
}

type note struct {
	Version int `json:"version"`
	Output
}

// folder has a note for each selection, so runs at the same time need no lock.
func folder(dir string) string { return filepath.Join(dir, "Extractions", ".outputs") }

// Record notes the newest output of a selection. The dir holds Extractions; "" is the working folder.
func Record(dir string, output Output) error {
	base, errBase := filepath.Abs(dir)
	path, errPath := filepath.Abs(output.Path)
	if err := errors.Join(errBase, errPath); err != nil {
		return err
	}
	// A path inside the project moves with it.
	if inside, err := filepath.Rel(base, path); err == nil && filepath.IsLocal(inside) {
		path = inside
	}
	output.Path = filepath.ToSlash(path)
	data, err := json.Marshal(note{version, output})
	if err != nil {
		return err
	}
	digest := sha256.Sum256([]byte(output.Selection))
	return safefile.Write(filepath.Join(folder(dir), fmt.Sprintf("%x.json", digest[:8])), append(data, '\n'))
}

// Latest lists the newest output of each selection, by selection. The files may since have been deleted.
func Latest(dir string) ([]Output, error) {
	files, err := os.ReadDir(folder(dir))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	var latest []Output
	for _, file := range files {
		if filepath.Ext(file.Name()) != ".json" {
			continue
		}
		output, err := read(filepath.Join(folder(dir), file.Name()))
		if err != nil {
			return nil, err
		}
		if !filepath.IsAbs(output.Path) {
			output.Path = filepath.Join(dir, output.Path)
		}
		latest = append(latest, output)
	}
	slices.SortFunc(latest, func(a, b Output) int { return strings.Compare(a.Selection, b.Selection) })
	return latest, nil
}

func read(path string) (Output, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return Output{}, err
	}
	var n note
	if err := json.Unmarshal(data, &n); err != nil || n.Version < 1 {
		return Output{}, fmt.Errorf("%s is damaged; delete it, and extract again", path)
	}
	if n.Version > version {
		return Output{}, fmt.Errorf("%s was written by a newer wikitab; upgrade, or delete it", path)
	}
	return n.Output, nil
}
