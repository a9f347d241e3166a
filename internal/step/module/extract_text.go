package module

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"go.starlark.net/starlark"

	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/model/passage"
	"github.com/wikitab/wikitab/internal/model/value"
	"github.com/wikitab/wikitab/internal/text/glossary"
	"github.com/wikitab/wikitab/internal/text/nlp"
	"github.com/wikitab/wikitab/internal/text/nlp/entity"
	"github.com/wikitab/wikitab/internal/text/nlp/text"
)

func (l *loader) regexExtractor(c call) (*extractor, error) {
	var pattern string
	var group starlark.Value = starlark.MakeInt(0)
	caseSensitive, e := true, &extractor{name: "regex"}
	if err := c.unpack("pattern", &pattern, "group?", &group, "case_sensitive?", &caseSensitive, "name?", &e.name); err != nil {
		return nil, err
	}
	if !caseSensitive {
		pattern = "(?i)" + pattern
	}
	re, err := l.module.patterns.get(pattern, regexp.Compile)
	if err != nil {
		return nil, fmt.Errorf("%w; patterns are RE2, which has no look-around or back-references", err)
	}
	wanted := -1
	if name, ok := group.(starlark.String); ok {
		wanted = re.SubexpIndex(string(name))
	} else if number, err := starlark.AsInt32(group); err == nil {
		wanted = number
	}
	if wanted < 0 || wanted > re.NumSubexp() {
		return nil, fmt.Errorf("the pattern has no group %s", show(group))
	}
	e.inText = func(_ *run, text string) (found []match, _ error) {
		for _, at := range re.FindAllStringSubmatchIndex(text, maxFound+1) {
			if start, end := at[2*wanted], at[2*wanted+1]; start < end {
				found = append(found, match{start: start, end: end, value: text[start:end], groups: groupsOf(re, text, at)})
			}
		}
		return found, nil
	}
	return e, nil
}

// groupsOf gives a match's groups by number and by name. One that took no part is None.
func groupsOf(re *regexp.Regexp, text string, at []int) *starlark.Dict {
	groups := starlark.NewDict(re.NumSubexp() + 1)
	for i, name := range re.SubexpNames() {
		var group starlark.Value = starlark.None
		if at[2*i] >= 0 {
			group = starlark.String(text[at[2*i]:at[2*i+1]])
		}
		_ = groups.SetKey(starlark.MakeInt(i), group) // an int is always a key
		if name != "" {
			put(groups, name, group)
		}
	}
	return groups
}

func (l *loader) dateExtractor(c call) (*extractor, error) {
	var formats texts
	var language, order string
	var base starlark.Value = starlark.String("")
	e := &extractor{name: "date"}
	if err := c.unpack("formats??", &formats, "language??", &language, "order??", &order, "base??", &base, "name?", &e.name); err != nil {
		return nil, err
	}
	locale := value.LocaleOf(cmp.Or(language, l.module.env.Language))
	if language != "" && !locale.KnowsMonths() {
		return nil, fmt.Errorf("no names of months are known for the language %q; give a code such as en, es or de", language)
	}
	if s, ok := base.(*segment); ok {
		base = s.value
	}
	baseText, ok := starlark.AsString(base)
	if !ok {
		return nil, fmt.Errorf("the base date must be a text or a segment, and %s is neither", show(base))
	}
	finder, err := locale.DateFinder(value.DateOptions{Formats: formats, Order: order, Base: baseText})
	if err != nil && !errors.Is(err, value.ErrNoBase) { // a base may yet come with doc.extract
		return nil, err
	}
	e.inText = func(_ *run, text string) (found []match, _ error) {
		if err != nil {
			return nil, err
		}
		for _, date := range finder.Find(text) {
			found = append(found, match{start: date.Start, end: date.End, value: date.Lexical})
		}
		return found, nil
	}
	return e, nil
}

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
