package rml

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/step/rml/find"
	"github.com/wikitab/wikitab/internal/step/rml/pick"
)

// iteration is one record of a source: a row of a table, or a JSON value.
type iteration struct {
	number  int // its line in a table; else its place, from 1
	cells   []string
	columns []int // the cell of each of the source's references; nil for JSON
	json    pick.Value
}

// value is a piece of data, with the datatype that it has by nature.
type value struct {
	text     string
	datatype rdf.IRI
}

// reference names values of a record.
type reference struct {
	source *source
	index  int // among the source's
	line   int
	text   string
	column string       // in a table
	path   *pick.Path   // in JSON
	inner  []*pick.Path // each goes into the JSON that the last one found as text
}

func (l *loader) reference(at node, text string, s *source) *reference {
	if i := slices.IndexFunc(s.references, func(old *reference) bool { return old.text == text }); i >= 0 {
		return s.references[i]
	}
	if text == "" {
		l.fail(at, "a reference is empty")
	}
	r := &reference{source: s, index: len(s.references), line: at.line, text: text, column: text}
	s.references = append(s.references, r)
	if steps := mixedPath(text); steps != nil && s.dialect == xr2rml {
		r.column = steps[0]
		for _, step := range steps[1:] {
			r.inner = append(r.inner, l.path(at, step))
		}
	}
	r.path = pick.Key(r.column)
	if !s.isTable {
		r.path = l.path(at, r.column)
	}
	return r
}

// mixedPath splits xR2RML's Column(a)/JSONPath($.b) and JSONPath($.a)/JSONPath($.b). It is nil for other text.
func mixedPath(text string) []string {
	first, rest, _ := strings.Cut(text, "(")
	rest, closed := strings.CutSuffix(rest, ")")
	if !closed || first != "Column" && first != "JSONPath" {
		return nil
	}
	return strings.Split(rest, ")/JSONPath(")
}

// appendValues adds what the reference finds. An empty cell and null are no value.
func (r *reference) appendValues(dst []value, from *iteration) ([]value, error) {
	var room [4]pick.Value
	var found []pick.Value
	if from.columns == nil {
		found = r.path.Append(room[:0], from.json)
	} else if column := from.columns[r.index]; column >= len(from.cells) || from.cells[column] == "" {
		return dst, nil
	} else if r.inner == nil {
		return r.appendValue(dst, value{text: from.cells[column]}), nil
	} else {
		found = append(room[:0], from.cells[column])
	}
	for _, path := range r.inner {
		var next []pick.Value
		for _, outer := range found {
			root, err := embedded(outer)
			if err != nil {
				return dst, err
			}
			next = path.Append(next, root)
		}
		found = next
	}
	return r.appendJSON(dst, found)
}

func (r *reference) appendValue(dst []value, v value) []value {
	if slices.Contains(r.source.nulls, v.text) {
		return dst
	}
	return append(dst, v)
}

func embedded(outer pick.Value) (pick.Value, error) {
	text, ok := outer.(string)
	if !ok || strings.TrimSpace(text) == "" {
		return outer, nil
	}
	root, err := pick.Decode(pick.Tighten(text))
	if err != nil {
		return nil, fmt.Errorf("%s is not JSON: %w", shown(text), err)
	}
	return root, nil
}

func (r *reference) appendJSON(dst []value, found []pick.Value) (_ []value, err error) {
	for _, item := range found {
		switch item := find.Unwrap(item).(type) {
		case nil:
		case string:
			dst = r.appendValue(dst, value{text: item})
		case bool:
			dst = r.appendValue(dst, value{strconv.FormatBool(item), rdf.XSD + "boolean"})
		case json.Number:
			number := value{string(item), rdf.XSD + "integer"}
			if strings.ContainsAny(number.text, ".eE") {
				number.datatype = rdf.XSD + "double"
			}
			dst = r.appendValue(dst, number)
		case []pick.Value:
			if r.source.dialect == core {
				return dst, fmt.Errorf("%q is an array; for its items, write %q", r.text, r.text+"[*]")
			}
			if dst, err = r.appendJSON(dst, item); err != nil {
				return dst, err
			}
		default:
			return dst, fmt.Errorf("%q is an object, and not a value; name one of its keys", r.text)
		}
	}
	return dst, nil
}
