package module

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"go.starlark.net/starlark"
	"golang.org/x/net/html"

	"github.com/wikitab/wikitab/internal/model/field"
	"github.com/wikitab/wikitab/internal/read/webpage"
)

// extractor is what DateExtractor() and its kind make. It reads either text or HTML.
type extractor struct {
	object
	name   string
	inText func(r *run, text string) ([]match, error)
	inTree func(s *segment, root *html.Node) ([]*segment, error)

	remake func(options []starlark.Tuple) (*extractor, error)
}

// match is something that an extractor has found in a text.
type match struct {
	start, end int // in bytes
	value, tag string
	groups     starlark.Value
}

func (e *extractor) Type() string   { return "extractor" }
func (e *extractor) String() string { return "<extractor " + e.name + ">" }

// declareExtractors gives a module the functions that make extractors.
func (l *loader) declareExtractors() {
	for name, build := range map[string]func(call) (*extractor, error){
		"HTMLContentExtractor":  l.contentExtractor,
		"HTMLMetadataExtractor": metadataExtractor,
		"TableExtractor":        l.tableExtractor,
		"HyperlinkExtractor":    hyperlinkExtractor,
		"DateExtractor":         l.dateExtractor,
		"GlossaryExtractor":     l.glossaryExtractor,
		"RegexExtractor":        l.regexExtractor,
		"EntityExtractor":       entityExtractor,
		"LinkExtractor":         l.linkExtractor,
	} {
		l.predeclared[name] = newBuiltin(name, func(c call) (starlark.Value, error) {
			e, err := build(c)
			if err != nil {
				return nil, err
			}
			e.remake = func(options []starlark.Tuple) (*extractor, error) {
				kept := slices.DeleteFunc(slices.Clone(c.kwargs), func(old starlark.Tuple) bool {
					return slices.ContainsFunc(options, func(option starlark.Tuple) bool { return option[0] == old[0] })
				})
				return build(call{name: name, args: c.args, kwargs: append(kept, options...)})
			}
			return e, nil
		})
	}
}

func (d *document) extract(c call) (starlark.Value, error) {
	var own, options []starlark.Tuple
	for _, pair := range c.kwargs {
		switch pair[0].(starlark.String) {
		case "extractor", "extractable", "json_path", "key":
			own = append(own, pair)
		default:
			options = append(options, pair)
		}
	}
	c.kwargs = own
	var given starlark.Value
	var from source
	err := c.unpack("extractor", &given, "extractable?", &from.value, "json_path?", &from.path, "key?", &from.key)
	if err != nil {
		return nil, err
	}
	e, ok := given.(*extractor)
	if !ok {
		return nil, fmt.Errorf("extract takes an extractor first, such as DateExtractor(), and was given %s", show(given))
	}
	if len(options) > 0 {
		if e, err = e.remake(options); err != nil {
			return nil, err
		}
	}
	sources, err := d.pages(from)
	if err != nil {
		return nil, err
	}
	var found []*segment
	for _, s := range sources {
		more, err := e.apply(s, from.given() == 0)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", e.name, err)
		}
		found = append(found, more...)
		if len(found) > maxFound {
			return nil, errFound
		}
	}
	if d.run.tracing() {
		d.run.trace("extract %s from %s: %s", e.name, showSources(sources), showFound(found))
	}
	return listOf(found), d.run.work(len(found))
}

func showSources(sources []*segment) string {
	if len(sources) != 1 {
		return fmt.Sprintf("%d texts", len(sources))
	}
	return cmp.Or(sources[0].path, sources[0].origin.extractor, show(sources[0].value))
}

// apply gives what the extractor finds in a segment. Of a page, one that reads text takes the visible text.
func (e *extractor) apply(s *segment, isPage bool) ([]*segment, error) {
	if e.inTree != nil || isPage {
		root, err := s.tree()
		if err != nil {
			return nil, err
		}
		if e.inTree != nil {
			return e.inTree(s, root)
		}
		s = s.derive("html_content", starlark.String(webpage.Text(root, s.doc.run.module.env.Language)), "")
	}
	text, err := s.readText()
	if err != nil {
		return nil, err
	}
	matches, err := e.inText(s.doc.run, text)
	if err != nil {
		return nil, err
	}
	if len(matches) > maxFound {
		return nil, errFound
	}
	within := s.within(e.name)
	found := make([]*segment, len(matches))
	bytes, characters := 0, within.start
	for i, m := range matches {
		if m.start < bytes {
			bytes, characters = 0, within.start
		}
		characters += utf8.RuneCountInString(text[bytes:m.start])
		bytes = m.start
		at, matched := within, text[m.start:m.end]
		at.start, at.end = characters, characters+utf8.RuneCountInString(matched)
		at.context, at.match = around(text, m.start, m.end)
		at.verbatim = m.value == matched
		found[i] = &segment{doc: s.doc, value: starlark.String(m.value), origin: at, text: matched, tag: m.tag, groups: m.groups}
	}
	return found, nil
}

// readText gives the text that an extractor is to read, and counts steps for it.
func (s *segment) readText() (string, error) {
	switch v := s.value.(type) {
	case starlark.String:
		return string(v), s.doc.run.work(len(v) / bytesPerStep)
	case starlark.Int, starlark.Float:
		return v.String(), nil
	}
	return "", errors.New("it reads text, and was given the " + s.value.Type() + " " + show(s.value))
}

// within is the origin of what an extractor finds in the segment, with the offset that its spans count from.
func (s *segment) within(extractor string) origin {
	switch from := s.origin; {
	case s.path != "" || from.extractor == "":
		return origin{extractor: extractor, path: s.path}
	case from.verbatim:
		return origin{extractor: from.extractor + " > " + extractor, path: from.path, start: from.start}
	default: // its text is nowhere in the document, so the name says how to get it
		return origin{extractor: from.extractor + " > " + extractor, path: from.path}
	}
}

// around gives a stretch of text with a few words on each side, on one line, and where in that it stands.
func around(text string, start, end int) (string, field.Span) {
	const side, longest = 40, 200
	end = min(end, start+longest)
	before, after := text[max(start-side, 0):start], text[end:min(end+side, len(text))]
	if cut := strings.IndexAny(before, " \n"); cut >= 0 && start > side {
		before = before[cut:]
	}
	if cut := strings.LastIndexAny(after, " \n"); cut >= 0 && end+side < len(text) {
		after = after[:cut]
	}
	line := func(from, to int) string {
		return strings.Join(strings.Fields(strings.ToValidUTF8(text[from:to], "")), " ")
	}
	first := start - len(before)
	matchEnd := len(line(first, end))
	return line(first, end+len(after)), field.Span{Start: matchEnd - len(line(start, end)), End: matchEnd}
}
