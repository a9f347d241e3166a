// Package demo holds the sample pages on which wikitab shows itself without a network.
package demo

import (
	"embed"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/wikitab/wikitab/internal/base/atomicfile"
	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/model/selection"
)

// RulesFile is the name of the settings file that stands beside each chapter's pages.
const RulesFile = "rules.yaml"

//go:embed en it
var files embed.FS

// Pages has a folder for each chapter. Each holds pages named by their titles, and a RulesFile that maps them.
func Pages() fs.FS { return files }

// Chapters are those that have samples.
func Chapters() []wiki.Chapter { return []wiki.Chapter{wiki.English, "it"} }

// Sample is one chapter's pages, on disk.
type Sample struct {
	Selection selection.Selection
	Settings  string // where its settings file goes
}

// Unpack writes those of a chapter's pages that are not under dir yet.
func Unpack(dir string, chapter wiki.Chapter) (Sample, error) {
	dir = filepath.Join(dir, string(chapter))
	folder := filepath.Join(dir, "samples")
	sample := Sample{selection.Selection{Chapter: chapter, Pages: []string{folder}}, filepath.Join(dir, "domain_settings.yaml")}
	names, err := fs.Glob(files, string(chapter)+"/*.html")
	for _, name := range names {
		if err := copyOut(name, filepath.Join(folder, filepath.Base(name))); err != nil {
			return sample, err
		}
	}
	return sample, err
}

// WriteRules gives the sample its ready-made settings file, unless it has one.
func (s Sample) WriteRules() error {
	return copyOut(string(s.Selection.Chapter)+"/"+RulesFile, s.Settings)
}

// WriteQuestion writes a SPARQL query that the statements of the English pages answer.
func WriteQuestion(path string) error { return copyOut("en/question.rq", path) }

// copyOut leaves a file that is there, which may hold a user's work.
func copyOut(name, path string) error {
	if _, err := os.Lstat(path); err == nil {
		return nil
	}
	data, err := files.ReadFile(name)
	if err != nil {
		return err
	}
	return atomicfile.Write(path, data)
}
