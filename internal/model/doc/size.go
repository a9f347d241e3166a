package doc

import (
	"errors"
	"strings"
)

// Past a limit, the document fails. Within them all, its extraction fits in 1 GB.
const (
	MaxCells   = 600_000
	MaxColumns = 100_000
	MaxText    = 64 << 20
	// maxPlainCells is for a batch of a spreadsheet's rows, of which most cells may be empty.
	maxPlainCells = 2_000_000
	// MaxKey is the characters of a header that name its column in rules, and so in the settings file.
	MaxKey = 2000
)

// The errors of those limits.
var (
	ErrCells      = errors.New("tables and lists are past the limit of 600,000 cells, once spans are expanded")
	ErrColumns    = errors.New("the page's tables and lists are past the limit of 100,000 columns in all")
	ErrText       = errors.New("tables and lists are past the limit of 64 MB of text, once spans are expanded")
	errPlainCells = errors.New("the table is past the limit of 2 million cells")
)

// Size is how large tables and lists are with their spans expanded, and so how much they take to extract.
type Size struct {
	Cells   int // each row counts as one more, and so does each further line or link of a cell
	Columns int
	Text    int // bytes, with all that is repeated in each row
}

// Plus is the size of both.
func (s Size) Plus(other Size) Size {
	return Size{s.Cells + other.Cells, s.Columns + other.Columns, s.Text + other.Text}
}

// Check names the limit that the size is past, if any.
func (s Size) Check() error {
	switch {
	case s.Cells > MaxCells:
		return ErrCells
	case s.Columns > MaxColumns:
		return ErrColumns
	case s.Text > MaxText:
		return ErrText
	}
	return nil
}

// AddContent counts what a cell holds beyond its place, for each of the places that repeat it.
func (s *Size) AddContent(cell *Cell, places int) {
	further := strings.Count(cell.Text, "\n") + max(len(cell.Links)-1, 0)
	further += strings.Count(cell.Pictures, " ")
	text := len(cell.Text) + len(cell.Pictures)
	for i := range cell.Links {
		text += len(cell.Links[i].Title) + len(cell.Links[i].Address)
	}
	s.Cells += places * further
	s.Text += places * text
}

// AddFrame counts what a table adds to its cells: the columns, and each row's name and divider.
func (s *Size) AddFrame(table *Table, pageTitle string) {
	name := len(pageTitle)
	for _, heading := range table.Section.Path {
		name += len(heading)
	}
	s.Columns += len(table.Columns)
	s.Cells += len(table.Rows)
	s.Text += name * (len(table.Rows) + len(table.Other) + len(table.Columns))
	for i := 0; i < len(table.Rows) && s.Check() == nil; i++ {
		if divider := table.Rows[i].Group; divider != nil {
			s.Cells++
			s.AddContent(divider, 1)
		}
	}
}
