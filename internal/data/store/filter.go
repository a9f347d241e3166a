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
			return f.isChoice() && group[0].isChoice() && search.Key(group[0].Field) == search.Key(f.Field)
		})
		if at < 0 {
			at = len(groups)
			groups = append(groups, nil)
		}
		groups[at] = append(groups[at], f)
	}
	return groups
}

// isChoice tells whether the filter asks for one value, as opposed to a range.
func (f Filter) isChoice() bool {
	_, _, isRange := f.Ends()
	return f.Operator == "=" && !isRange
}

// filter keeps the hits that pass one of a group of filters, or says why none does.
func (e *execution) filter(group []Filter) (why string, err error) {
	before, segments, first := e.count(), e.list(), group[0]
	isIndexed, err := e.isIndexed(first.Field)
	if err != nil {
		return "", err
	}
	if !isIndexed { // then it may be a cell's text, as the shared place "3=" is
		if anywhere, err := e.findPhrase(search.PhraseOf(first.String())); anywhere > 0 || err != nil {
			return "", err
		}
		return fmt.Sprintf("Nothing has a value of %s.", first.Field), e.checkField(first.Field)
	}
	for _, f := range group {
		if search.Key(f.Field) == search.DatasetField {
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
	if search.Key(first.Field) == search.DatasetField {
		return why + ".", nil
	}
	if _, _, isRange := first.Ends(); isRange { // and no cell has those two dots
		if _, isSpan := first.spanOf(e.locale); !isSpan {
			return "", queryErrorf("%s cannot be read as a range; give numbers or dates, as in 10..20 or 1995-09-01..1995-09-30", first)
		}
	}
	hint, err := e.hint(first, segments)
	if !strings.HasSuffix(hint, "?") {
		hint += "."
	}
	return why + hint, err
}

func (t tx) isIndexed(field string) (bool, error) {
	key := search.Key(field)
	if key == search.DatasetField {
		return true, nil
	}
	found, err := t.number("SELECT s.id FROM segments s CROSS JOIN columns ON segment = s.id AND key = ? LIMIT 1", key)
	return found != 0, err
}

func (e *execution) passDataset(f Filter) error {
	if !f.IsEquality() {
		return queryErrorf("%s: a dataset is chosen with =", f)
	}
	isChosen := func(name string) bool {
		return name == f.Value || f.Operator == "=" && (f.Value == "*" || tokenize.Fold(name) == tokenize.Fold(f.Value))
	}
	for _, b := range e.segments {
		if b.dataset != "" && isChosen(b.dataset) {
			copy(b.passed, b.scores)
		}
	}
	if names, err := list[string](e.tx, "SELECT name FROM datasets"); err != nil || slices.ContainsFunc(names, isChosen) {
		return err
	}
	_, err := e.dataset(f.Value)
	if errors.Is(err, ErrNotFound) {
		return QueryError{err}
	}
	return err
}

// eachColumn visits a blob, "texts" or "amounts", of a field in the segments of a list.
func (t tx) eachColumn(blob, key string, segments segmentList, visit func(segment int64, data string) error) error {
	var segment int64
	var data string
	return t.each([]any{&segment, &data}, func() error { return visit(segment, data) },
		"SELECT segment, CAST(coalesce("+blob+", '') AS TEXT) FROM columns WHERE key = ? AND "+inSegments+" ORDER BY segment",
		key, segments.json())
}

func (e *execution) passField(f Filter, segments segmentList) error {
	key := search.Key(f.Field)
	within, isSpan := f.spanOf(e.locale)
	switch {
	case !isSpan && !f.IsEquality():
		return queryErrorf("%s: %q is no number or date", f, f.Value)
	case isSpan && within.isBackwards():
		return queryErrorf("%s runs backwards; give the lower end first", f)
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
		if err != nil || !f.isChoice() {
			return err
		}
	}
	wanted, prefix := tokenize.Fold(search.OneLine(f.Value)), false
	if f.Operator != Exactly {
		wanted, prefix = strings.CutSuffix(wanted, "*")
	}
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
func (e *execution) hint(f Filter, segments segmentList) (string, error) {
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
