// Package outputs keeps a project's notes: the newest output of each selection, which a search indexes; the job that
// wrote each output; and what the project has published.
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

	"github.com/wikitab/wikitab/internal/base/atomicfile"
	"github.com/wikitab/wikitab/internal/base/paths"
)

// Output is a finished file of RDF.
type Output struct {
	Selection string `json:"selection"`
	Path      string `json:"path"`
	// HasNoFindings says that it has no fact and no row that a search shows, so a search need not read it.
	HasNoFindings bool `json:"no_tables,omitempty"`
	Job           *Job `json:"job,omitempty"` // nil in the note of an earlier version
}

// Job is what it takes to read an output's pages again as its run did. It holds no secret, and lists no endpoint.
type Job struct {
	Chapter  string   `json:"chapter"`
	Topic    string   `json:"topic,omitempty"`
	Titles   []string `json:"titles,omitempty"` // that were selected, if pages were chosen by their titles
	Pages    []string `json:"pages,omitempty"`
	Files    []string `json:"files,omitempty"`
	Datasets []string `json:"datasets,omitempty"`
	Limit    int      `json:"limit,omitempty"`
	Wiki     string   `json:"wiki,omitempty"`

	Steps        []string `json:"steps"`
	IsAuto       bool     `json:"auto,omitempty"`
	Settings     string   `json:"settings,omitempty"` // of the rules or, for the automatic mapping, of the corrections
	Recipes      []string `json:"recipes,omitempty"`
	Vocabularies []string `json:"vocabularies,omitempty"`
	Index        string   `json:"index,omitempty"`

	HasSheetStatements bool `json:"sheet_statements,omitempty"` // the rows of its datasets may have given statements
}

// withPaths gives the output with each of its paths changed.
func (o Output) withPaths(change func(path string) string) Output {
	o.Path = change(o.Path)
	if o.Job == nil {
		return o
	}
	job := *o.Job
	for _, list := range []*[]string{&job.Pages, &job.Files, &job.Recipes, &job.Vocabularies} {
		*list = slices.Clone(*list)
		for i, path := range *list {
			(*list)[i] = change(path)
		}
	}
	for _, path := range []*string{&job.Settings, &job.Index} {
		if *path != "" {
			*path = change(*path)
		}
	}
	o.Job = &job
	return o
}

// Record notes the newest output of a selection. The dir holds Extractions; "" is the working folder.
func Record(dir string, output Output) error {
	output = output.withPaths(func(path string) string { return Portable(dir, path) })
	return writeNote(notePath(folder(dir), output.Selection), struct {
		versioned
		Output
	}{versioned{version}, output})
}

// Latest lists the newest output of each selection, by selection. The files may since have been deleted.
func Latest(dir string) ([]Output, error) {
	latest, err := readNotes[Output](folder(dir))
	for i := range latest {
		latest[i] = latest[i].withPaths(func(path string) string { return paths.From(dir, path) })
	}
	slices.SortFunc(latest, func(a, b Output) int { return strings.Compare(a.Selection, b.Selection) })
	return latest, err
}

// version is that of all notes.
const version = 1

type versioned struct {
	Version int `json:"version"`
}

// folder has a file for each note, so runs at the same time need no lock.
func folder(dir string) string { return filepath.Join(dir, "Extractions", ".outputs") }

func notePath(folder, key string) string {
	digest := sha256.Sum256([]byte(key))
	return filepath.Join(folder, fmt.Sprintf("%x.json", digest[:8]))
}

func writeNote(path string, note any) error {
	data, err := json.Marshal(note)
	if err != nil {
		return err
	}
	return atomicfile.Write(path, append(data, '\n'))
}

func readNote[Note any](path string) (note Note, err error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return note, err
	}
	var head versioned
	err = json.Unmarshal(data, &head)
	if head.Version > version {
		return note, fmt.Errorf("%s was written by a newer wikitab; upgrade, or delete it", path)
	}
	if err != nil || head.Version < 1 || json.Unmarshal(data, &note) != nil {
		return note, fmt.Errorf("%s is damaged; delete it, and extract again", path)
	}
	return note, nil
}

func readNotes[Note any](folder string) ([]Note, error) {
	files, err := os.ReadDir(folder)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	var notes []Note
	for _, file := range files {
		if filepath.Ext(file.Name()) != ".json" {
			continue
		}
		note, err := readNote[Note](filepath.Join(folder, file.Name()))
		if err != nil {
			return nil, err
		}
		notes = append(notes, note)
	}
	return notes, nil
}

// Portable is a path as a project's notes hold it. One inside the project moves with it.
func Portable(dir, path string) string {
	whole := paths.Absolute(filepath.Clean(path))
	if inside, err := filepath.Rel(paths.Absolute(filepath.Clean(dir)), whole); err == nil && filepath.IsLocal(inside) {
		return filepath.ToSlash(inside)
	}
	return filepath.ToSlash(whole)
}
