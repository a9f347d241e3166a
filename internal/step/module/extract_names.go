package module

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/model/passage"
	"github.com/wikitab/wikitab/internal/text/nlp"
	"github.com/wikitab/wikitab/internal/text/nlp/entity"
	"github.com/wikitab/wikitab/internal/text/nlp/text"
)

var (
	entityKinds = []string{text.Person: "person", text.Organization: "organization", text.Location: "location", text.Miscellaneous: "other"}
	nameReaders = sync.Pool{New: func() any { return new(nlp.Reader) }}
)

func entityExtractor(c call) (*extractor, error) {
	var kinds texts
	e := &extractor{name: "entity"}
	if err := c.unpack("kinds??", &kinds, "name?", &e.name); err != nil {
		return nil, err
	}
	for _, kind := range kinds {
		if known := entityKinds[text.Person:]; !slices.Contains(known, kind) {
			return nil, fmt.Errorf("there is no kind of entity %q%s", kind, message.Choices(kind, known))
		}
	}
	e.inText = func(r *run, whole string) ([]match, error) {
		names, err := findNames(r, whole)
		return slices.DeleteFunc(names, func(m match) bool { return len(kinds) > 0 && !slices.Contains(kinds, m.tag) }), err
	}
	return e, nil
}

// findNames reads each line alone, so that a heading does not run into the sentence after it.
func findNames(r *run, whole string) (found []match, _ error) {
	if nlp.IsForeign([]passage.Passage{{Text: whole}}) {
		if r.tracing() {
			r.trace("entities are found only in English, and this text is in another language")
		}
		return nil, nil
	}
	reader := nameReaders.Get().(*nlp.Reader)
	defer nameReaders.Put(reader)
	reader.StartDocument()
	offset := 0
	for line := range strings.Lines(whole) {
		for _, piece := range passage.Pieces([]passage.Passage{{Text: line}}) {
			if err := r.ctx.Err(); err != nil {
				return nil, err
			}
			for _, sentence := range reader.ReadNames(piece) {
				for first, after := range entity.Names(sentence) {
					start, end := offset+sentence[first].Start, offset+sentence[after-1].End
					found = append(found, match{start: start, end: end, value: whole[start:end], tag: entityKinds[sentence[first].Entity]})
				}
			}
			offset += len(piece.Text)
		}
	}
	return found, nil
}

func (l *loader) linkExtractor(c call) (*extractor, error) {
	if err := l.topLevelOnly(c); err != nil {
		return nil, err
	}
	linker := l.module.env.Linker
	if linker == nil {
		return nil, errors.New("LinkExtractor needs an entity linker, and none is set up: see docs/linking.md. " +
			"HyperlinkExtractor gives a page's own links")
	}
	l.dependOn("linker", linker.Version())
	e := &extractor{name: "link"}
	e.inText = func(r *run, text string) (found []match, _ error) {
		links, err := linker.Link(r.ctx, text)
		for _, link := range links {
			found = append(found, match{start: link.Start, end: link.End, value: link.IRI})
		}
		return found, err
	}
	return e, c.unpack("name?", &e.name)
}
