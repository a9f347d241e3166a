package correct

import (
	"slices"

	"github.com/wikitab/wikitab/internal/model/doc"
)

// Place is a row of one of a document's tables or lists.
type Place struct {
	Table *doc.Table
	Row   int
}

// Finder finds the rows of one document by their cells. It is for one goroutine.
type Finder struct {
	document *doc.Document
	tables   []*doc.Table
	folded   map[string]string // the texts that have been compared
}

// NewFinder takes a document as it was read.
func NewFinder(d *doc.Document) *Finder {
	return &Finder{document: d, tables: slices.Concat(d.Tables, d.ListTables()), folded: map[string]string{}}
}

func (f *Finder) fold(text string) string {
	folded, isKnown := f.folded[text]
	if !isKnown {
		folded = fold(text)
		f.folded[text] = folded
	}
	return folded
}

// Find gives the rows that have the correction's cells, in the tables that have every header that it names.
func (f *Finder) Find(c Correction) (places []Place) {
	for _, table := range f.tables {
		if !f.isUnder(table, c.Section) || len(f.missingHeaders(table, c)) > 0 {
			continue
		}
		readers := f.readers(table, c.Row)
		for at, row := range table.Rows {
			if f.hasCells(row, readers, c.Row) {
				places = append(places, Place{table, at})
			}
		}
	}
	return places
}

func (f *Finder) hasCells(row doc.Row, readers []cellReader, cells []Cell) bool {
	for i, cell := range cells {
		if !f.says(readers[i](row), cell.Text) {
			return false
		}
	}
	return true
}

// says takes a cell's text with or without its asides and its note mark. The cell may be nil.
func (f *Finder) says(cell *doc.Cell, text string) bool {
	wanted := f.fold(text)
	switch {
	case cell == nil:
		return wanted == ""
	case f.fold(cell.Text) == wanted || f.fold(cell.Text[:len(cell.Text)-cell.Mark]) == wanted:
		return true
	}
	return f.fold(cell.Spoken().Text) == wanted
}

func (f *Finder) isUnder(table *doc.Table, section string) bool {
	isNamed := func(heading string) bool { return f.fold(heading) == f.fold(section) }
	place := table.Section
	isCaption := table.Title != "" && isNamed(table.Title)
	return section == "" || isCaption || isNamed(place.Key()) || isNamed(place.Place()) || slices.ContainsFunc(place.Path, isNamed)
}

// Column gives the index of the column that has a header, or -1.
func (f *Finder) Column(table *doc.Table, name string) int {
	wanted := f.fold(name)
	at := slices.IndexFunc(table.Columns, func(c doc.Column) bool { return f.fold(c.Key) == wanted })
	if at < 0 {
		return slices.IndexFunc(table.Columns, func(c doc.Column) bool { return f.fold(c.FormerKey) == wanted })
	}
	return at
}

// cellReader gives a row's cell in one column. That may be nil.
type cellReader func(doc.Row) *doc.Cell

// readers has a nil for each header that the table lacks. A divider may tell rows apart too.
func (f *Finder) readers(table *doc.Table, cells []Cell) []cellReader {
	readers := make([]cellReader, len(cells))
	for i, cell := range cells {
		at := f.Column(table, cell.Header)
		switch {
		case at >= 0:
			readers[i] = func(row doc.Row) *doc.Cell { return row.Cells[at] }
		case f.fold(cell.Header) == doc.Groups.Key && table.Has(doc.Groups):
			readers[i] = doc.Groups.Cell
		}
	}
	return readers
}

func (f *Finder) missingHeaders(table *doc.Table, c Correction) (missing []string) {
	for i, reader := range f.readers(table, c.Row) {
		if reader == nil {
			missing = append(missing, c.Row[i].Header)
		}
	}
	for _, cell := range slices.Concat(c.Set, c.Link) {
		if f.Column(table, cell.Header) < 0 {
			missing = append(missing, cell.Header)
		}
	}
	return missing
}
