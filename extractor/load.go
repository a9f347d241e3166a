package extractor

import (
	"context"

	"github.com/wikitab/wikitab/explorer"
	"github.com/wikitab/wikitab/settings"
)

// Options is what a job needs beside its settings file. The zero value suits a file that names only local pages.
type Options struct {
	Opening                  // its Ontology is the base, to which the file's vocabularies are added
	Fetch   explorer.Options // how the file's pages are fetched
	// Pages, if set, gives pages in place of the file's. It is called once the file is known to be sound.
	Pages func() (Pages, error)
}

// Load opens the job that a settings file describes: its pages, rules, vocabularies, index and steps.
// The extractor must be closed.
func Load(ctx context.Context, path string, options Options) (*Extractor, error) {
	file, err := settings.Load(path)
	if err != nil {
		return nil, err
	}
	return FromFile(ctx, file, options)
}

// FromFile is Load for settings that are already read.
func FromFile(ctx context.Context, file *settings.File, options Options) (e *Extractor, err error) {
	if options.Ontology, err = explorer.OntologyOf(file, options.Ontology); err != nil {
		return nil, err
	}
	mapping, warnings, err := Open(ctx, file, options.Opening)
	if err != nil {
		return nil, err
	}
	var pages Pages
	if options.Pages != nil {
		pages, err = options.Pages()
	} else {
		pages, err = explorer.Reopen(ctx, file, 0, options.Fetch)
	}
	if err != nil {
		mapping.Close()
		return nil, err
	}
	mapping.Warnings = warnings
	return New(pages, mapping), nil
}

// Pages are those that the extractor reads.
func (e *Extractor) Pages() Pages { return e.pages }

// Mapping is the one that the extractor applies.
func (e *Extractor) Mapping() Mapping { return e.mapping }

// Close closes the mapping.
func (e *Extractor) Close() { e.mapping.Close() }
