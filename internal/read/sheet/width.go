package sheet

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/message"
)

// RowError is a line that cannot be a row. The rows go on after it.
type RowError struct {
	Line int
	Err  error
}

func (e *RowError) Error() string { return fmt.Sprintf("line %d: %v", e.Line, e.Err) }

// IsRowError tells whether the rows go on after an error.
func IsRowError(err error) bool {
	_, is := errors.AsType[*RowError](err)
	return is
}

// widthRule finds the rows of a text file that have too many fields, mostly from a separator that lacks its quotes.
// Their cells would stand under the wrong headers. Its zero value finds none.
type widthRule struct {
	named int // the fields that the header has
	usual int // those of most rows, with empty ones at the end

	wasAfterGap bool
	inFoot      bool // notes or another table have begun
}

// learnWidth also mends a header that R has written, which has no field over the rows' names.
func (t *table) learnWidth() error {
	if t.layout.Separator == 0 || len(t.header) == 0 || len(t.ahead) == 0 {
		return nil
	}
	var lengths []int
	for _, r := range t.ahead {
		lengths = append(lengths, len(r.fields))
	}
	named := 0
	for _, r := range t.header {
		named = max(named, len(r.fields))
	}
	t.width = widthRule{named: named, usual: max(named, slices.Min(lengths))}
	all := func(test func(gridRow) bool) bool {
		return !slices.ContainsFunc(t.ahead, func(r gridRow) bool { return !test(r) })
	}
	switch {
	case t.width.usual == named || slices.Max(lengths) > t.width.usual || all(gridRow.looksSplit):
	case !all(func(r gridRow) bool { return r.used() == named+1 }):
		t.width.named = t.width.usual // columns at the right have no names
	case all(func(r gridRow) bool { return r.literal }):
		for i := range t.header {
			t.header[i].fields = slices.Insert(t.header[i].fields, 0, "")
		}
		t.width.named++
	default:
		return fmt.Errorf("each row has one field more than the header on line %d; name the first or last column",
			t.layout.HeaderLine)
	}
	return nil
}

func (w *widthRule) check(r gridRow) error {
	if w.named == 0 {
		return nil
	}
	if r.afterGap { // unless every row has an empty line before it
		w.inFoot = !w.wasAfterGap && !hasAmount(r)
	}
	w.wasAfterGap = r.afterGap
	if w.inFoot || r.used() <= w.named && (len(r.fields) <= w.usual || !r.looksSplit()) {
		return nil
	}
	const advice = "put a cell that holds the separator in quotes"
	fields := message.Count(len(r.fields), "field")
	return &RowError{r.line, fmt.Errorf("it has %s, and the header has %d; %s", fields, w.named, advice)}
}

// looksSplit tells whether a separator of the row may be a part of a phrase, or of a number as in 1,210.5.
func (r gridRow) looksSplit() bool {
	const digits = "0123456789"
	for i, field := range r.fields[1:] {
		before := r.fields[i]
		lead := len(before) - len(strings.TrimRight(before, digits))
		group := len(field) - len(strings.TrimLeft(field, digits))
		if group == 3 && lead >= 1 && lead <= 3 && !strings.Contains(before, ".") {
			return true
		}
	}
	return r.spaced
}
