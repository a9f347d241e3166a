package module

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/theory/jsonpath/spec"
	"go.starlark.net/starlark"
	"golang.org/x/net/html"

	"github.com/wikitab/wikitab/internal/model/field"
)

// origin is where a value was found.
type origin struct {
	extractor  string // "" if it was copied
	path       string // of the text that it was found in
	start, end int    // in characters
	context    string
	match      field.Span // in the context
	verbatim   bool       // the value is that stretch of the text, so spans within it can count from the text's start
}

// segment is a value with its place in the document, or an extraction: a value with its origin.
type segment struct {
	object
	doc    *document
	value  starlark.Value
	path   string // "" unless it is a part of the document
	origin origin

	text    string         // that an extractor matched
	tag     string         // an entity's kind, a term's id or an element's name
	groups  starlark.Value // of a regular expression; may be nil
	element *html.Node     // that a CSS selector matched
	sole    bool           // its extractor gives one result for each source
}

var segmentMembers = members[*segment]{
	"value":  func(s *segment) (starlark.Value, error) { return s.value, nil },
	"attrs":  (*segment).attributes,
	"html":   (*segment).markup,
	"start":  func(s *segment) (starlark.Value, error) { return starlark.MakeInt(s.origin.start), nil },
	"end":    func(s *segment) (starlark.Value, error) { return starlark.MakeInt(s.origin.end), nil },
	"groups": func(s *segment) (starlark.Value, error) { return cmp.Or[starlark.Value](s.groups, starlark.None), nil },
}

func init() {
	segmentMembers.text("path", func(s *segment) string { return cmp.Or(s.path, s.origin.path) })
	segmentMembers.text("extractor", func(s *segment) string { return s.origin.extractor })
	segmentMembers.text("context", func(s *segment) string { return s.origin.context })
	segmentMembers.text("text", func(s *segment) string { return s.text })
	segmentMembers.text("tag", func(s *segment) string { return s.tag })
	segmentMembers.method("select_segments", (*segment).selectSegments)
	segmentMembers.method("select_css", (*segment).selectCSS)
}

func (s *segment) Type() string                             { return "segment" }
func (s *segment) String() string                           { return "<segment " + show(s.value) + ">" }
func (s *segment) Attr(name string) (starlark.Value, error) { return segmentMembers.of(s, name) }
func (s *segment) AttrNames() []string                      { return segmentMembers.names() }

// source is the origin of a value that is copied from the segment.
func (s *segment) source() origin {
	if s.origin.extractor == "" && s.origin.path == "" {
		return origin{path: s.path, verbatim: true}
	}
	return s.origin
}

// part makes the segment of a member or an item. It has its own origin if it was stored with one, and else the whole's.
func (s *segment) part(path string, value starlark.Value) *segment {
	part := &segment{doc: s.doc, value: value}
	if s.origin.extractor != "" {
		part.origin = s.origin
		part.origin.verbatim = false
	}
	if s.path != "" {
		part.path = path
		if stored, ok := s.doc.origins[path]; ok {
			part.origin = stored
		}
	}
	return part
}

func (s *segment) member(key string, value starlark.Value) *segment {
	return s.part(memberPath(s.path, key), value)
}

func (s *segment) item(i int, value starlark.Value) *segment {
	return s.part(itemPath(s.path, i), value)
}

func memberPath(path, key string) string {
	isOdd := func(r rune) bool { return r != '_' && (r < '0' || r > '9') && (r|0x20 < 'a' || r|0x20 > 'z') }
	if key != "" && key[0] > '9' && !strings.ContainsFunc(key, isOdd) {
		return path + "." + key
	}
	return path + spec.Normalized(spec.Name(key)).String()[1:]
}

func itemPath(path string, i int) string { return path + "[" + strconv.Itoa(i) + "]" }

// flatten appends the segment, or else what its lists hold.
func (s *segment) flatten(found []*segment, depth int) ([]*segment, error) {
	switch {
	case depth > maxDepth:
		return nil, errDepth
	case len(found) >= maxFound:
		return nil, errFound
	case s.value == starlark.None:
		return found, nil
	}
	if inner, ok := s.value.(*segment); ok {
		return inner.flatten(found, depth+1)
	}
	items, ok := itemsOf(s.value)
	if !ok {
		return append(found, s), nil
	}
	return s.flattenItems(items, found, depth)
}

func (s *segment) flattenItems(items starlark.Iterable, found []*segment, depth int) (_ []*segment, err error) {
	i := 0
	for item := range starlark.Elements(items) {
		if err = s.doc.run.work(1); err != nil {
			return nil, err
		}
		if found, err = s.item(i, item).flatten(found, depth+1); err != nil {
			return nil, err
		}
		i++
	}
	return found, nil
}
