package module

import (
	"fmt"

	"github.com/theory/jsonpath"
	"github.com/theory/jsonpath/spec"
	"go.starlark.net/starlark"
)

func (s *segment) selectSegments(c call) (starlark.Value, error) {
	var path string
	if err := c.unpack("jsonpath", &path); err != nil {
		return nil, err
	}
	found, err := s.query(path)
	if err != nil {
		return nil, err
	}
	if r := s.doc.run; r.tracing() {
		r.trace("select_segments %s: %s", path, showFound(found))
	}
	return listOf(found), nil
}

// query evaluates a JSONPath whose $ is the segment. The library parses it and evaluates its filters.
// The walk is ours, as the library's takes an object's members in a random order, and needs a copy of the document.
func (s *segment) query(text string) ([]*segment, error) {
	path, err := s.doc.run.module.paths.get(text, jsonpath.Parse)
	if err != nil {
		return nil, fmt.Errorf("%q is no JSONPath (%w); write $.name, or $['a name with spaces']", text, err)
	}
	if _, err := s.doc.readContent(); err != nil {
		return nil, err
	}
	w := walk{root: s, found: []*segment{s}}
	for _, step := range path.Query().Segments() {
		from := w.found
		w.found = nil
		for _, node := range from {
			if err := w.take(step, node); err != nil {
				return nil, err
			}
		}
	}
	if len(w.found) == 1 && w.found[0].value == s.doc { // $ alone
		return []*segment{{doc: s.doc, value: s.data(), path: s.path}}, nil
	}
	return w.found, nil
}

// data is the segment's value, with the document as a dict.
func (s *segment) data() starlark.Value {
	if s.value == s.doc {
		return s.doc.whole()
	}
	return s.value
}

// parts gives the members or items, in the document's order.
func (s *segment) parts() (parts []*segment) {
	switch data := s.data().(type) {
	case *starlark.Dict:
		for key, value := range data.Entries() {
			parts = append(parts, s.member(string(key.(starlark.String)), value))
		}
	case *starlark.List:
		for i := range data.Len() {
			parts = append(parts, s.item(i, data.Index(i)))
		}
	}
	return parts
}

type walk struct {
	root       *segment
	nativeRoot any // for filters; nil until one needs it
	found      []*segment
}

func (w *walk) take(step *spec.Segment, node *segment) error {
	before := len(w.found)
	for _, selector := range step.Selectors() {
		if err := w.apply(selector, node); err != nil {
			return err
		}
	}
	if len(w.found) > maxFound {
		return errFound
	}
	if err := node.doc.run.work(1 + len(w.found) - before); err != nil || !step.IsDescendant() {
		return err
	}
	for _, part := range node.parts() {
		if err := w.take(step, part); err != nil {
			return err
		}
	}
	return nil
}

func (w *walk) apply(selector spec.Selector, node *segment) error {
	switch selector := selector.(type) {
	case spec.Name:
		return w.name(string(selector), node)
	case spec.WildcardSelector:
		w.found = append(w.found, node.parts()...)
	case *spec.FilterSelector:
		if w.nativeRoot == nil {
			w.nativeRoot = native(w.root.data())
		}
		for _, part := range node.parts() {
			if selector.Eval(native(part.value), w.nativeRoot) {
				w.found = append(w.found, part)
			}
		}
	default: // an index or a slice, which the library applies to the positions
		list, ok := node.value.(*starlark.List)
		if !ok {
			return nil
		}
		for _, place := range selector.SelectLocated(make([]any, list.Len()), nil, nil) {
			i := int(place.Path[0].(spec.Index))
			w.found = append(w.found, node.item(i, list.Index(i)))
		}
		return node.doc.run.work(list.Len() / bytesPerStep)
	}
	return nil
}

func (w *walk) name(key string, node *segment) (err error) {
	var value starlark.Value
	switch data := node.value.(type) {
	case *document:
		value, err = data.lookUp(key)
	case *starlark.Dict:
		value = get(data, key)
	}
	if err == nil && value != nil {
		w.found = append(w.found, node.member(key, value))
	}
	return err
}
