package reread

import (
	"context"
	"errors"
	"os"
	"slices"

	"github.com/wikitab/wikitab/explorer"
	"github.com/wikitab/wikitab/extractor"
	"github.com/wikitab/wikitab/internal/base/outputs"
	"github.com/wikitab/wikitab/internal/base/paths"
	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/settings"
)

// This file opens a job by its note. It starts no program, asks no server and teaches the dictionary nothing.

var errGone = errors.New("their files are gone")

func (r Reader) openPages(ctx context.Context, job outputs.Job) (explorer.Pages, error) {
	chapter, err := wiki.ParseChapter(job.Chapter)
	if err != nil {
		return explorer.Pages{}, err
	}
	chosen := explorer.Selection{Chapter: chapter, Topic: job.Topic, Datasets: job.Datasets, Limit: job.Limit}
	chosen.Pages, chosen.Files = stillThere(job.Pages), stillThere(job.Files)
	if len(job.Pages)+len(job.Files) > 0 && len(chosen.Pages)+len(chosen.Files) == 0 {
		return explorer.Pages{}, errGone
	}
	if len(job.Titles) > 0 && job.Topic == "" {
		chosen.Resources = "titles" // which the options give, so no file is read
	}
	return explorer.Open(ctx, chosen, explorer.Options{
		Offline: true, NoEvidence: true, Titles: job.Titles, Wiki: job.Wiki, CacheDir: r.CacheDir, Store: r.Store,
		FindTopic: func(name string) (string, string, error) { return name, "", nil }, // the run has checked it
	})
}

// stillThere keeps the folders and plain files. A pipe would wait for ever.
func stillThere(named []string) (kept []string) {
	for _, path := range named {
		if info, err := os.Stat(path); err == nil && (info.IsDir() || info.Mode().IsRegular()) {
			kept = append(kept, paths.Absolute(path))
		}
	}
	return kept
}

// openMapping has only the steps that give rows. The mapping must be closed.
func (r Reader) openMapping(job outputs.Job, chapter settings.Chapter) (m extractor.Mapping, err error) {
	for _, step := range []extractor.Step{extractor.Tables, extractor.Lists} {
		if slices.Contains(job.Steps, string(step)) {
			m.Steps = append(m.Steps, step)
		}
	}
	file, err := loadSettings(job.Settings, chapter)
	if err != nil {
		return m, err
	}
	vocabularies := job.Vocabularies
	if job.IsAuto {
		m.Corrections = file.Corrections()
		m.Dictionary, err = r.Dictionary(chapter)
	} else {
		m.Rules, vocabularies = file.Rules(), slices.Concat(file.Vocabularies, vocabularies)
	}
	if err == nil {
		m.Ontology, err = r.Ontology()
	}
	if err == nil {
		m.Ontology, err = m.Ontology.Extend(vocabularies...)
	}
	if err == nil {
		m.Recipes, err = openRecipes(job, file, m, chapter)
	}
	if err == nil {
		m.Linking, err = extractor.OpenLinking(job.Index)
	}
	return m, err
}

// loadSettings gives a blank file for one that is not there, since recipes need none.
func loadSettings(path string, chapter settings.Chapter) (*settings.File, error) {
	if _, err := os.Stat(path); errors.Is(err, os.ErrNotExist) {
		return settings.New(path, explorer.Selection{Chapter: chapter}, 0), nil
	}
	return settings.Load(path)
}

// openRecipes keeps the order that the files had in the run.
func openRecipes(job outputs.Job, file *settings.File, m extractor.Mapping, chapter settings.Chapter) (all []settings.Recipe, err error) {
	for _, path := range job.Recipes {
		recipes := file.Recipes()
		if !paths.Same(path, job.Settings) {
			recipes, _, err = extractor.OpenRecipes([]string{path}, m.Ontology, chapter)
		}
		if err != nil {
			return nil, err
		}
		all = settings.MergeRecipes(all, recipes)
	}
	return all, nil
}
