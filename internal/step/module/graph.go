package module

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"go.starlark.net/starlark"

	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/model/field"
)

// graph is doc.kg: the values of a document's fields.
type graph struct {
	object
	doc    *document
	values []field.Value
	seen   map[[2]string]bool // nil while the values are few enough to search
}

var graphMembers = members[*graph]{}

func init() {
	graphMembers.method("add_value", (*graph).addValue)
	graphMembers.method("get_values", (*graph).getValues)
}

func (g *graph) Type() string                             { return "kg" }
func (g *graph) String() string                           { return "<kg of " + g.doc.id + ">" }
func (g *graph) Attr(name string) (starlark.Value, error) { return graphMembers.of(g, name) }
func (g *graph) AttrNames() []string                      { return graphMembers.names() }

func (m *Module) typeOf(declared string) (field.Type, error) {
	if kind, ok := m.types[declared]; ok {
		return kind, nil
	}
	return "", fmt.Errorf("the field %q is not declared under \"fields\" in the settings file%s",
		declared, message.Choices(declared, slices.Sorted(maps.Keys(m.types))))
}

func (g *graph) addValue(c call) (starlark.Value, error) {
	var declared string
	var from source
	if err := c.unpack("field", &declared, "value?", &from.value, "json_path?", &from.path, "key?", &from.key); err != nil {
		return nil, err
	}
	r := g.doc.run
	kind, err := r.module.typeOf(declared)
	if err != nil {
		return nil, err
	}
	found, err := g.doc.resolve(from)
	if err != nil {
		return nil, err
	}
	before := len(g.values)
	for _, s := range found {
		text, err := r.lexical(kind, s.value)
		if err != nil {
			return nil, fmt.Errorf("the field %q has the type %s, but %w", declared, kind, err)
		}
		if text == "" || !g.isNew(declared, text) {
			continue
		}
		at := s.source()
		if err := r.keep(len(text) + len(at.path) + len(at.context)); err != nil {
			return nil, err
		}
		g.values = append(g.values, field.Value{
			Field: declared, Text: text, Extractor: at.extractor, Path: at.path,
			Start: at.start, End: at.end, Context: at.context, Match: at.match,
		})
	}
	if r.tracing() {
		r.trace("add_value %s: %s", declared, showAdded(g.values[before:], len(found), from))
	}
	return starlark.None, nil
}

func showAdded(added []field.Value, offered int, from source) string {
	if offered == 0 && from.path != "" {
		return "nothing, as there is no value at " + from.path
	}
	shown := make([]*segment, len(added))
	for i, v := range added {
		shown[i] = &segment{value: starlark.String(v.Text)}
	}
	if left := offered - len(added); left > 0 {
		return showFound(shown) + " (" + message.Number(left) + " empty or repeated)"
	}
	return showFound(shown)
}

// isNew tells whether a value may be added, and expects that it then is.
func (g *graph) isNew(declared, text string) bool {
	const few = 16
	if len(g.values) < few {
		if g.values == nil {
			g.values = make([]field.Value, 0, min(few, len(g.doc.run.module.types)))
		}
		return !slices.ContainsFunc(g.values, func(v field.Value) bool { return v.Field == declared && v.Text == text })
	}
	if g.seen == nil {
		g.seen = map[[2]string]bool{}
		for _, v := range g.values {
			g.seen[[2]string{v.Field, v.Text}] = true
		}
	}
	before := len(g.seen)
	g.seen[[2]string{declared, text}] = true
	return len(g.seen) > before
}

func (g *graph) getValues(c call) (starlark.Value, error) {
	var field string
	if err := c.unpack("field", &field); err != nil {
		return nil, err
	}
	if _, err := g.doc.run.module.typeOf(field); err != nil {
		return nil, err
	}
	var texts []string
	for _, v := range g.values {
		if v.Field == field {
			texts = append(texts, v.Text)
		}
	}
	return listOfTexts(texts), g.doc.run.work(len(g.values))
}

// lexical gives a single value in the form of a field's type.
func (r *run) lexical(kind field.Type, value starlark.Value) (string, error) {
	switch v := value.(type) {
	case starlark.String:
		// Starlark slices bytes, so text[:100] may end in half a character.
		return r.module.locale.AsIn(kind, strings.ToValidUTF8(string(v), ""), r.input.Style)
	case starlark.Bool:
		if kind == field.Boolean {
			return strconv.FormatBool(bool(v)), nil
		}
	case starlark.Int:
		if kind == field.Integer || kind == field.Number {
			return v.String(), nil
		}
		return r.module.locale.As(kind, v.String())
	case starlark.Float:
		number := float64(v)
		const exact = 1 << 53 // past it, a float has lost digits
		isWhole := number == math.Trunc(number) && math.Abs(number) <= exact
		fits := kind == field.Number || kind == field.Text || kind == field.Integer && isWhole
		if fits && isFinite(number) {
			return strconv.FormatFloat(number, 'f', -1, 64), nil
		}
	}
	return "", errors.New("it was given the " + value.Type() + " " + show(value))
}
