package store

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/base/tokenize"
	"github.com/wikitab/wikitab/internal/data/search"
)

// alternatives groups the filters of which any one will do.
func alternatives(filters []Filter) (groups [][]Filter) {
	for _, f := range filters {
		at := slices.IndexFunc(groups, func(group []Filter) bool {
			return f.Operator == "=" && group[0].Operator == "=" && search.Key(group[0].Field) == search.Key(f.Field)
		})
		if at < 0 {
			at = len(groups)
			groups = append(groups, nil)
		}
		groups[at] = append(groups[at], f)
	}
	return groups
}

// filter keeps the hits that pass one of a group of filters, or says why none does.
func (e *execution) filter(group []Filter) (why string, err error) {
	before, segments, first := e.count(), e.list(), group[0]
	for _, f := range group {
		if search.Key(f.Field) == datasetField {
			err = e.passDataset(f)
		} else {
			err = e.passField(f, segments)
		}
		if err != nil {
			return "", err
		}
	}
	e.narrow(0)
	if len(e.segments) > 0 {
		return "", nil
	}
	why = fmt.Sprintf("Nothing has %s", first)
	if before < e.all {
		why = fmt.Sprintf("The terms before %s give %s, and none has it", first, message.Count(before, "hit"))
	}
	if search.Key(first.Field) == datasetField {
		return why + ".", nil
	}
	if err := e.checkField(first.Field); err != nil {
		return "", err
	}
	hint, err := e.hint(first, segments)
	if !strings.HasSuffix(hint, "?") {
		hint += "."
	}
	return why + hint, err
}

func (e *execution) passDataset(f Filter) error {
	if f.Operator != "=" {
		return queryErrorf("%s: a dataset is chosen with =", f)
	}
	known := false
	for _, b := range e.segments {
		if b.dataset != "" && tokenize.Fold(b.dataset) == tokenize.Fold(f.Value) {
			known = true
			copy(b.passed, b.scores)
		}
	}
	if known {
		return nil
	}
	_, err := e.dataset(f.Value)
	if errors.Is(err, ErrNotFound) {
		return QueryError{err}
	}
	return err
}

// eachColumn visits a blob, "texts" or "amounts", of a field in the segments of a list.
func (t tx) eachColumn(blob, key, segments string, visit func(segment int64, data string) error) error {
	var segment int64
	var data string
	return t.each([]any{&segment, &data}, func() error { return visit(segment, data) },
		"SELECT segment, CAST(coalesce("+blob+", '') AS TEXT) FROM columns WHERE key = ?"+inSegments+" ORDER BY segment", key, segments)
}

func (e *execution) passField(f Filter, segments string) error {
	key := search.Key(f.Field)
	within, isSpan := f.spanOf(e.locale)
	if !isSpan && f.Operator != "=" {
		return queryErrorf("%s: %q is no number or date", f, f.Value)
	}
	if isSpan {
		err := e.eachColumn("amounts", key, segments, func(segment int64, data string) error {
			b := e.byID[segment]
			return search.EachAmount(data, func(slot int, amount search.Amount) {
				if b.has(slot) && within.holds(amount) {
					b.pass(slot, 1)
				}
			})
		})
		if err != nil || f.Operator != "=" || strings.Contains(f.Value, "..") {
			return err
		}
	}
	wanted, prefix := strings.CutSuffix(tokenize.Fold(f.Value), "*")
	var folded []byte
	matches := func(text string) bool {
		folded = tokenize.AppendFolded(folded[:0], text)
		if prefix {
			folded = folded[:min(len(folded), len(wanted))]
		}
		return string(folded) == wanted
	}
	return e.eachColumn("texts", key, segments, func(segment int64, data string) error {
		b := e.byID[segment]
		return search.EachValue(data, func(text string, entries search.Entries) {
			if matches(text) {
				for slot := range entries.All() {
					b.pass(slot, 1)
				}
			}
		})
	})
}

// hint ends the message about a filter that nothing passed, with values that the field has.
func (e *execution) hint(f Filter, segments string) (string, error) {
	const most = 5000
	texts := map[string]bool{}
	err := e.eachColumn("texts", search.Key(f.Field), segments, func(_ int64, data string) error {
		if len(texts) > most {
			return nil
		}
		return search.EachValue(data, func(text string, _ search.Entries) { texts[text] = true })
	})
	values := slices.Sorted(maps.Keys(texts))
	if len(values) == 0 {
		return "; they lack that field", err
	}
	if _, isSpan := f.spanOf(e.locale); !isSpan {
		if near := message.Closest(f.Value, values); len(near) > 0 {
			return "; did you mean " + strings.Join(near, " or ") + "?", err
		}
	}
	return fmt.Sprintf("; the field has values such as %q", message.Shorten(values[len(values)/2], 60)), err
}
