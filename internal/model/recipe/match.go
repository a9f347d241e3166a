package recipe

import (
	"cmp"
	"slices"

	"github.com/wikitab/wikitab/internal/base/count"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/header"
	"github.com/wikitab/wikitab/internal/model/reshape"
	"github.com/wikitab/wikitab/internal/model/value"
)

// Source is what a field can be bound to: a column of a table, one beside it, or something around the table.
type Source struct {
	*doc.Column
	Index int       // among the table's typed columns, in which those beside it come last; -1 for what is around it
	Point int       // of a measure: its place in Match.Points
	Fixed *doc.Cell // of what is around it

	beside func(doc.Row) *doc.Cell
}

// Cell is the source's cell in a row. It is never nil.
func (s *Source) Cell(row doc.Row) *doc.Cell {
	switch {
	case s.Fixed != nil:
		return s.Fixed
	case s.beside != nil:
		return cmp.Or(s.beside(row), doc.NoCell)
	}
	return row.Cells[s.Index]
}

// The columns of what is around a table.
var (
	pageColumn    = doc.Column{Header: PageHeader, Key: PageHeader}
	captionColumn = doc.Column{Header: CaptionHeader, Key: CaptionHeader}
	sectionColumn = doc.Column{Header: SectionHeader, Key: SectionHeader}
	outerColumn   = doc.Column{Header: OuterHeader, Key: OuterHeader}
)

func sourcesOf(table *doc.Table, page Page) []Source {
	const mostOthers = 7
	sources := make([]Source, len(table.Columns), len(table.Columns)+mostOthers)
	for i := range table.Columns {
		sources[i] = Source{Column: &table.Columns[i], Index: i}
	}
	for _, beside := range []doc.Beside{doc.Groups, doc.Notes, doc.Marks} {
		if table.Has(beside) {
			column := &doc.Column{Header: beside.Key, Key: beside.Key}
			sources = append(sources, Source{Column: column, Index: len(sources), beside: beside.Cell})
		}
	}
	around := func(column *doc.Column, text, title string) {
		if text != "" {
			sources = append(sources, Source{Column: column, Index: -1, Fixed: linkedCell(text, title)})
		}
	}
	around(&pageColumn, page.Title(), "")
	around(&captionColumn, table.Title, table.TitleLink)
	if len(table.Section.Path) > 0 {
		around(&sectionColumn, table.Section.Key(), table.Section.Link)
	}
	if path := table.Section.Path; len(path) > 1 {
		around(&outerColumn, path[len(path)-2], "")
	}
	return sources
}

// linkedCell has no link if the title is "".
func linkedCell(text, title string) *doc.Cell {
	if title == "" {
		return &doc.Cell{Text: text}
	}
	return &doc.Cell{Text: text, Links: []doc.Link{{End: len(text), Title: title}}}
}

// Match is a recipe with the columns that its fields are in one table.
type Match struct {
	*Compiled
	Sources [][]Source // beside Fields: one, or one for each point of a measure, or none
	Points  []Point

	named int // fields that have a source
}

// Point is what the braces stand for in some headers, such as a competition.
type Point struct {
	Cells []*doc.Cell // beside Dimensions, as the header has them

	cleaned []*doc.Cell
	name    string
}

type binder struct {
	*Match
	table   *doc.Table
	page    Page
	sources []Source
	taken   []bool // beside sources
}

// bind gives each field its columns, and lists the required fields that get none.
func bind(c *Compiled, table *doc.Table, sources []Source, candidates []candidate, page Page) (*Match, []*Field) {
	b := binder{&Match{Compiled: c, Sources: make([][]Source, len(c.Fields))}, table, page, sources, make([]bool, len(sources))}
	slices.SortStableFunc(candidates, func(x, y candidate) int { return cmp.Compare(x.rank, y.rank) })
	var missing []*Field
	// Required fields choose before optional ones, and braces take what is left.
	for round := range 3 {
		for _, field := range c.Fields {
			if len(field.Headers) == 0 || roundOf(field) != round {
				continue
			}
			if field.IsMeasure {
				b.bindMeasure(field, candidates)
			} else {
				b.bindOne(field, candidates)
			}
			isBound := len(b.Sources[field.Index]) > 0
			b.named += count.If(isBound && !field.IsImplied && !b.isAside(field))
			if !isBound && !field.Optional {
				missing = append(missing, field)
			}
		}
	}
	return b.Match, missing
}

// isAside is true of an optional field that tells nothing of a table's kind.
// Every table has a page, and any cell may have a flag, or a remark that a pattern finds beside its value.
func (b *binder) isAside(field *Field) bool {
	source := b.Sources[field.Index][0]
	isRemark := field.Pattern != "" && source.Fixed == nil && b.taken[source.Index] && !field.IsMeasure
	return field.Optional && (len(field.Links) > 0 || source.Key == PageHeader || isRemark)
}

func roundOf(field *Field) int {
	if field.IsMeasure {
		return 2
	}
	return count.If(field.Optional)
}

// bindOne takes the first free column. Fields that take only a part of a cell may share one, and so may all a heading.
func (b *binder) bindOne(field *Field, candidates []candidate) {
	mayShare := func(at int) bool { return field.IsExcerpt() || field.IsImplied || b.sources[at].Fixed != nil }
	best := -1
	for _, found := range candidates {
		source := &b.sources[found.source]
		if found.field != field.Index || b.taken[found.source] && !mayShare(found.source) || !b.fits(field, source) {
			continue
		}
		if field.Main && found.source != MainColumn(b.table) {
			continue
		}
		if best < 0 || field.MostLinks && b.linkedCells(source) > b.linkedCells(&b.sources[best]) {
			best = found.source
		}
	}
	if best >= 0 {
		b.taken[best] = b.taken[best] || !mayShare(best)
		b.Sources[field.Index] = b.sources[best : best+1 : best+1]
	}
}

func (b *binder) fits(field *Field, source *Source) bool {
	return b.holds(field, source) && (!field.Distinct || b.isDistinct(source))
}

func (b *binder) linkedCells(source *Source) (linked int) {
	for _, row := range b.table.Rows {
		linked += count.If(len(source.Cell(row).Links) > 0)
	}
	return linked
}

// isDistinct lets a few cells repeat the one above or leave it to be understood, as the years of shared prizes do.
func (b *binder) isDistinct(source *Source) bool {
	const rowsPerRepeat = 5
	repeats, above := 0, ""
	for _, row := range b.table.Rows {
		text := source.Cell(row).Text
		repeats += count.If(text == above || text == "")
		above = text
	}
	return rowsPerRepeat*repeats <= len(b.table.Rows)
}

// holds judges a column by its first filled cells. It stops once the rest could not change the answer.
func (b *binder) holds(field *Field, source *Source) bool {
	const sample = 20
	if field.holds == nil {
		return true
	}
	filled, fitting := 0, 0
	isOpen := func() bool { return 2*fitting < min(sample, len(b.table.Rows)) && 2*(filled-fitting) <= sample }
	for i := 0; i < len(b.table.Rows) && filled < sample && isOpen(); i++ {
		cell := source.Cell(b.table.Rows[i])
		canTell := len(cell.Links) > 0 && cell.Links[0].Title != "" || len(field.holds.likes) == 0 // only a title has a look
		if !value.IsBlank(cell.Text) && !cell.Across && canTell {
			filled++
			fitting += count.If(field.holds.hasCell(cell, b.page))
		}
	}
	return filled > 0 && 2*fitting >= filled
}

func (v *Values) hasCell(cell *doc.Cell, page Page) bool {
	title := ""
	if len(cell.Links) > 0 {
		title = cell.Links[0].Title
	}
	return v.Has(header.OneLine(cell.Text), title, page)
}

func (b *binder) bindMeasure(field *Field, candidates []candidate) {
	own := slices.DeleteFunc(slices.Clone(candidates), func(found candidate) bool { return found.field != field.Index })
	slices.SortStableFunc(own, func(x, y candidate) int { return cmp.Compare(x.source, y.source) })
	hasPoint := map[int]bool{}
	last := -1
	for _, found := range own {
		source := b.sources[found.source]
		if found.source == last || b.taken[found.source] && !field.IsExcerpt() || !b.fits(field, &source) {
			continue
		}
		point, ok := b.pointOf(&source, found.points)
		if !ok {
			continue
		}
		source.Point = b.placeOf(point)
		if !hasPoint[source.Point] {
			hasPoint[source.Point], last = true, found.source
			b.taken[found.source] = b.taken[found.source] || !field.IsExcerpt()
			b.Sources[field.Index] = append(b.Sources[field.Index], source)
		}
	}
}

// pointOf is false for a header that the dimensions' patterns, drop or keep leave out.
func (b *binder) pointOf(source *Source, texts []string) (point Point, ok bool) {
	for i, dimension := range b.Dimensions {
		cell := source.Column.Cell(texts[i])
		pieces := dimension.Clean(cell).Own
		if len(pieces) == 0 {
			return point, false
		}
		is := func(values *Values) bool { return values.hasCell(pieces[0], b.page) }
		if dimension.Drops != nil && is(dimension.Drops) || dimension.Keeps != nil && !is(dimension.Keeps) {
			return point, false
		}
		point.Cells = append(point.Cells, cell)
		point.cleaned = append(point.cleaned, pieces[0])
	}
	point.name = reshape.PointName(point.cleaned)
	return point, true
}

func (b *binder) placeOf(point Point) int {
	at := slices.IndexFunc(b.Points, func(known Point) bool { return known.name == point.name })
	if at >= 0 {
		return at
	}
	b.Points = append(b.Points, point)
	return len(b.Points) - 1
}

// FieldAt gives the field that takes the whole of a table's column, or else one that takes a part, or else nil.
func (m *Match) FieldAt(index int) (found *Field) {
	for _, field := range m.Fields {
		isAt := slices.ContainsFunc(m.Sources[field.Index], func(s Source) bool { return s.Index == index })
		if isAt && !field.IsImplied && (found == nil || found.IsExcerpt() && !field.IsExcerpt()) {
			found = field
		}
	}
	return found
}

// Unpivot marks the table's columns that are measures at a point. It never changes the table that it is given.
func (m *Match) Unpivot(table *doc.Table) *doc.Table {
	points := &doc.Table{}
	for _, dimension := range m.Dimensions {
		points.Columns = append(points.Columns, doc.Column{Header: dimension.Name, Key: dimension.Name})
	}
	for _, point := range m.Points {
		points.Rows = append(points.Rows, doc.Row{Cells: point.cleaned})
	}
	measures := map[int]reshape.Measure{}
	for _, field := range slices.Backward(m.Fields) { // the first of those that share a column names it
		for _, source := range m.Sources[field.Index] {
			if field.IsMeasure {
				measures[source.Index] = reshape.Measure{Name: field.Name, Point: source.Point}
			}
		}
	}
	return reshape.WithPoints(table, points, measures)
}
