package sheet

import (
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/wikitab/wikitab/internal/base/count"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/record"
)

// A few cells far to the right would make every row huge.
const (
	freeCells   = 20_000_000
	maxSparsity = 200 // cells for each that has text, past the free ones
)

// table is a grid with its header found, being read.
type table struct {
	layout Layout
	shared *record.Table
	names  []string // as the header has them: blank or alike

	pull   func() (gridRow, error, bool)
	blank  gridRow   // the first line, if it has separators alone
	ahead  []gridRow // pulled, and not yet given
	header []gridRow
	units  gridRow // below the header; it has no fields if there is none

	comments  commentRule
	onComment func(line int)
	width     widthRule

	// The columns are the grid's from left up to right, and then any that a late row has filled outside of those.
	left, right int
	late        []int
	isLate      [maxColumns]bool

	cells, filled int
}

// Why a sheet is not read.
const (
	hidden      = "hidden"
	empty       = "empty"
	notChosen   = "not chosen"
	notCells    = "a chart or macros"
	blankHeader = "blank on the header's line"
)

// open finds the header and the columns, or else why the grid is not read.
func (t *table) open(options Options) error {
	if t.layout.Unread != "" {
		return nil
	}
	if err := t.readSample(options.HeaderRow); err != nil {
		return err
	}
	t.dropComments(options)
	if len(t.ahead) == 0 && t.layout.Skipped == 0 {
		t.layout.Unread = empty
		return nil
	}
	sample := t.ahead
	switch {
	case options.HeaderRow < 0:
	case options.HeaderRow > 0 && (len(t.ahead) == 0 || t.ahead[0].line != options.HeaderRow):
		t.layout.Unread = blankHeader
		return nil
	case options.HeaderRow > 0:
		t.takeHeader(0)
	case options.asSaved && t.blank.isHeaderOf(t.ahead):
		t.header = []gridRow{t.blank}
		t.layout.HeaderLine, t.layout.HeaderRows = 1, 1
	default:
		t.takeHeader(findHeader(t.ahead))
	}
	if !t.isTable(sample, options.Trust) {
		return ErrNoTable
	}
	if err := t.learnWidth(); err != nil {
		return err
	}
	names := headerNames(t.header)
	if len(t.header) > 0 && len(t.ahead) > 1 && isUnitsRow(t.ahead[0], t.ahead[1:]) {
		t.units, t.ahead = t.ahead[0], t.ahead[1:]
		t.layout.UnitsLine = t.units.line
		names = withUnits(names, t.units, t.ahead)
	}
	for col := range names.fields { // a header that is merged over empty columns does not name them
		has := func(r gridRow) bool { return r.at(col) != "" }
		if !slices.ContainsFunc(t.header, has) && !slices.ContainsFunc(t.ahead, has) {
			names.fields[col] = ""
		}
	}
	t.left, t.right = maxColumns, 0
	width := t.width // a copy, as it follows the rows
	for _, r := range append([]gridRow{names}, t.ahead...) {
		if first := r.first(); first >= 0 && width.check(r) == nil {
			t.left, t.right = min(t.left, first), max(t.right, r.used())
		}
	}
	if options.asSaved {
		t.left, t.right = 0, max(t.right, len(names.fields))
	}
	for col := t.left; col < t.right; col++ {
		t.names = append(t.names, names.at(col))
	}
	return t.nameColumns()
}

// readSample reads on past comments, which may be many, as far as memory allows.
func (t *table) readSample(headerRow int) error {
	const mostBytes, mostRecords, mostFields = 32 << 20, 100 * sampled, 2 * sampled * maxColumns
	for rows, size, fields := 0, 0, 0; rows < sampled && size < mostBytes && fields < mostFields && len(t.ahead) < mostRecords; {
		r, err := t.pullText()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return err
		}
		if r.line < headerRow {
			t.layout.Skipped++
			continue
		}
		t.ahead = append(t.ahead, r)
		rows += count.If(!r.isMarked() || r.isNumbered())
		size += textSize(r.fields)
		fields += len(r.fields) + len(r.merges)
	}
	return nil
}

// isHeaderOf tells whether a blank row is as long as the rows, and they have no header of their own.
func (r gridRow) isHeaderOf(rows []gridRow) bool {
	return len(r.fields) == len(rows[0].fields) && findHeader(rows) == 0 && wordsOverFigures(rows[0], rows[1:]) == 0
}

func (t *table) takeHeader(at int) {
	end := at + headerHeight(t.ahead[at:])
	t.header, t.ahead = t.ahead[at:end], t.ahead[end:]
	t.layout.HeaderLine, t.layout.HeaderRows = t.header[0].line, len(t.header)
	t.layout.Skipped += at
}

// nameColumns makes a new Table, as rows that were given keep theirs.
func (t *table) nameColumns() error {
	keyed, err := doc.PlainTable(t.names, nil)
	if err != nil {
		return err
	}
	t.shared = &record.Table{Sheet: t.shared.Sheet, Decimal: t.shared.Decimal}
	for _, column := range keyed.Columns {
		t.shared.Headers = append(t.shared.Headers, column.Key)
	}
	return nil
}

// pullText gives the next row that has text.
func (t *table) pullText() (gridRow, error) {
	for gap := false; ; gap = true {
		r, err, ok := t.pull()
		if !ok {
			return r, io.EOF
		}
		for i, field := range r.fields {
			r.fields[i] = unguarded(field)
		}
		if err != nil || r.first() >= 0 {
			r.afterGap = r.afterGap || gap
			return r, err
		}
		if r.line == 1 && len(r.fields) > 1 {
			t.blank = r
		}
	}
}

// next gives the sampled rows first.
func (t *table) next() (gridRow, error) {
	if len(t.ahead) == 0 {
		return t.pullText()
	}
	r := t.ahead[0]
	t.ahead = t.ahead[1:]
	return r, nil
}

func (t *table) rows(yield func(Row, error) bool) {
	for {
		r, err := t.next()
		if errors.Is(err, io.EOF) {
			return
		} else if err != nil {
			yield(Row{}, err)
			return
		}
		if t.repeatsHeader(r) {
			continue
		}
		if t.comments.matches(r) {
			t.onComment(r.line)
			continue
		}
		if err := t.width.check(r); err != nil {
			if !yield(Row{}, err) {
				return
			}
			continue
		}
		if row, err := t.row(r); !yield(row, err) || err != nil {
			return
		}
	}
}

// repeatsHeader needs two cells to go by: one may be a value that happens to be its column's name.
func (t *table) repeatsHeader(r gridRow) bool {
	own := r.fields[:r.used()]
	isSame := func(h gridRow) bool { return slices.Equal(h.fields[:h.used()], own) }
	return slices.ContainsFunc(t.header, isSame) && r.filled() > 1 || isSame(t.units)
}

func (t *table) row(r gridRow) (Row, error) {
	for _, m := range r.merges { // a merged cell holds for each of its rows, and once in a row
		if r.at(m.left) == "" {
			r.set(m.left, m.text)
		}
	}
	if err := t.widen(r); err != nil {
		return Row{}, err
	}
	t.cells += len(t.names)
	t.filled += r.filled()
	if t.cells > freeCells && t.cells > maxSparsity*t.filled {
		return Row{}, fmt.Errorf("line %d is past the limit of %d million cells for a sheet that is nearly empty; "+
			"delete the stray cells to its right", r.line, freeCells/1_000_000)
	}
	if len(r.fields) < t.right {
		r.set(t.right-1, "")
	}
	cells := r.fields[t.left:t.right:t.right]
	for _, col := range t.late {
		cells = append(cells, r.at(col))
	}
	return Row{t.shared, r.line, cells, r.unterminated}, nil
}

// widen adds a column for each of the row's cells that has none.
func (t *table) widen(r gridRow) error {
	if r.first() >= t.left && r.used() <= t.right {
		return nil
	}
	known := len(t.names)
	for col, text := range r.fields {
		if text != "" && (col < t.left || col >= t.right) && !t.isLate[col] {
			t.isLate[col] = true
			t.late = append(t.late, col)
			t.names = append(t.names, "")
		}
	}
	if len(t.names) == known {
		return nil
	}
	return t.nameColumns()
}
