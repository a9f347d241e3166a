package module

import (
	"errors"
	"fmt"

	"github.com/wikitab/wikitab/internal/text/glossary"
)

// topLevelOnly refuses what would bring in something that the module's version does not cover.
func (l *loader) topLevelOnly(c call) error {
	if l.done {
		return fmt.Errorf("call %s at the module's top level, outside process_document, with all its options", c.name)
	}
	return nil
}

func (l *loader) glossaryExtractor(c call) (*extractor, error) {
	if err := l.topLevelOnly(c); err != nil {
		return nil, err
	}
	var file string
	var options glossary.Options
	e := &extractor{}
	err := c.unpack("file", &file, "case_sensitive?", &options.CaseSensitive, "ignore_accents?", &options.IgnoreAccents,
		"ngrams?", &options.MaxWords, "name?", &e.name)
	if err != nil {
		return nil, err
	}
	if options.MaxWords < 0 {
		return nil, errors.New("ngrams is the most words that a term may have, or 0 for any number")
	}
	data, err := l.read(GlossariesFolder, file)
	if err != nil {
		return nil, err
	}
	terms, err := glossary.Read(file, data)
	if err != nil {
		return nil, fmt.Errorf("%s/%s: %w", GlossariesFolder, file, err)
	}
	if e.name == "" {
		e.name = "glossary:" + file
	}
	index := glossary.New(terms, options)
	e.inText = func(_ *run, text string) (found []match, _ error) {
		for _, m := range index.Find(text) {
			found = append(found, match{start: m.Start, end: m.End, value: m.Term.Labels[0], tag: m.Term.ID})
		}
		return found, nil
	}
	return e, nil
}
