// Package column gives the cells of a table their meaning: resources, numbers, dates or text, decided per column.
package column

import (
	"cmp"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/count"
	"github.com/wikitab/wikitab/internal/base/lang"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/value"
)

// Type is what a value is written as, unless a rule asks for something else.
type Type uint8

// The types.
const (
	Text Type = iota
	Resource
	Integer
	Decimal
	Year
	Date     // or a month
	Day      // without a year
	Clock    // a time of day
	Duration // in seconds
	Gap      // the seconds behind a winner
	Elapsed  // years, months and days
)

// Value is one of a cell's values, with each way to read it, so that a rule can choose another.
type Value struct {
	Type   Type
	Whole  string      // its text as the page has it
	Core   string      // the same without its note and marks
	Note   string      // what stands in brackets after it
	Title  string      // the article that it links to, or ""
	Parsed value.Value // the meaning of Core
	Noted  *Noted      // the meaning of Note, or nil if that is text
	// HasParts says that a Text is a span of time or a position, whose two parts have types.
	HasParts bool

	SharesNote bool // its note is the whole line, since it may be about other values too
	IsAddress  bool // it is that of a picture or an outside link
	Oblique    bool // its link names something else, as a delegation for a nation, so its text is the value
	OtherName  bool // it is Oblique since its text and its link's title share no word

	linked    bool // it is a link, if only to a part of a page
	named     bool // it only looks like a figure, as the club "25 April" does
	coded     bool // it only looks like a decimal, as episode 3.16 does
	formula   bool // its cell holds one
	vouched   bool // the user has given it its link
	bracketed bool // it is negative by its brackets, or by a minus behind it
}

// Column is a column with its values.
type Column struct {
	doc.Column
	Cells []Cell // one for each row of the table

	// What the header says of its bare numbers: their unit, and the power of ten that they count in.
	Unit  *value.Unit
	Power int32
	// Unscaled says that the table's title, or a short form in the header, may mean that its numbers count in thousands or millions.
	Unscaled    bool
	Naming      bool // it says what each row is about: the first column of names, if they nearly all differ
	Measured    bool // some of its values state their unit
	SaysPercent bool // its header does, so its name keeps the sign
	Locating    bool // its coordinates say where on Earth a row is
	// DetailName says what the details of its cells are, if the table's layout shows that.
	DetailName string
	// In a spreadsheet: the values that stay text since they can be read in two ways, and the first of them.
	Doubts int
	Doubt  string

	name         string // by what it holds, if its header is blank or shared with its neighbour; else ""
	hasLinks     bool   // some cell has one
	ofCharts     bool   // it has ordinals, in a table of music charts
	followsTimes bool   // it has gaps or differences, at the right of durations
	roles        [RoleCount]bool
	standIns     *standIns // nil unless it is a column of a page's table
	headerTopics
	beside topic // what the other columns are about
	style  value.Style
	values []Value // of all cells, each span once

	arePlacesCounted, hasPlacesSecond       bool // see locatesThings
	areAffiliationsCounted, hasAffiliations bool // see isAffiliated
}

// Cell is a cell's values. One that is blank, or continues the cell to its left has none.
type Cell struct {
	Source *doc.Cell
	Values []Value
	Extras []Extra
	Across string // its text, if it spans other columns and so is no value of this one
	Struck string // its crossed-out text
}

// Filled tells whether the cell says anything.
func (c Cell) Filled() bool {
	return len(c.Values)+len(c.Extras) > 0 || c.Across != "" || c.Struck != ""
}

// Read types the columns of a table. The columns "(group)", "(note)" and "(mark)" come last, if it has them.
func Read(p *doc.Document, table *doc.Table) []Column { return new(Reader).Read(p, table) }

// Reader reads table after table into the same memory, so its columns last only until the next.
type Reader struct {
	columns  []Column
	cells    []Cell
	values   []Value
	spans    [][2]int
	tallies  []value.Tally
	standIns []standIns

	notes      []Value // of one column
	noteOwners []*Value
}

// Read is the package's Read.
func (r *Reader) Read(p *doc.Document, table *doc.Table) []Column {
	locale := value.LocaleOf(p.Language)
	columns := zeroed(r.columns, len(table.Columns))
	for i, name := range table.Columns {
		columns[i].Column = name
	}
	var beside []doc.Beside
	for _, extra := range []doc.Beside{doc.Groups, doc.Notes, doc.Marks} {
		if table.Has(extra) {
			columns = append(columns, Column{Column: doc.Column{Header: extra.Key, Key: extra.Key}})
			beside = append(beside, extra)
		}
	}
	r.columns = columns
	r.cells = zeroed(r.cells, len(columns)*len(table.Rows))
	r.values = r.values[:0]
	for i := range columns {
		columns[i].Cells = r.cells[i*len(table.Rows) : (i+1)*len(table.Rows)]
	}
	if table.IsList() {
		r.readParts(columns, table, locale)
		return columns
	}
	style := locale.Style
	style.Exported = table.IsSheet()
	style.Dollars = style.Dollars && !mentionsOtherDollar(p, table)
	code, _, _ := strings.Cut(p.Language, "-")
	placeholders := lang.Placeholders.In(code)
	var whole value.Tally
	r.tallies = zeroed(r.tallies, len(columns))
	r.standIns = zeroed(r.standIns, len(columns))
	tallies := r.tallies
	for i := range columns {
		c := &columns[i]
		c.style = style
		c.readHeader()
		if showsMoves(table, i) {
			c.about |= changeWords
		}
		c.adaptStyle()
		if !table.IsSheet() {
			c.standIns = &r.standIns[i]
			*c.standIns = standIns{table: table, index: i, placeholders: placeholders}
		}
		r.split(c, table, i, beside, func(values []Value, spoken *doc.Cell, cell *Cell) []Value {
			return cellReader{Cell: spoken, locale: locale, column: c}.appendCell(values, cell)
		})
		if !table.IsSheet() {
			c.findLinkedNames(locale)
			c.peelZones()
			c.peelWords(locale)
			c.findMonths()
			c.findEraYears(locale)
			c.findCenturies(p, table, locale)
			c.findRunningOrder()
			c.findLoneFractions()
		}
		if !mayHaveCommas(&table.OfSheet) {
			c.dropLists()
		}
		if table.OfSheet.Whole != nil {
			tallies[i] = table.OfSheet.Whole()[i]
		} else {
			tallies[i] = c.count()
		}
		if tallies[i].IsNumeric() {
			whole.Add(tallies[i])
		}
	}
	markBeside(columns)
	hasOrdinals := slices.ContainsFunc(tallies, func(t value.Tally) bool { return t.Kinds[value.Ordinal] > 0 })
	isOfCharts := hasOrdinals && !table.IsSheet() && mentionsCharts(table)
	hasLegend := table.Has(doc.Marks)
	for i := range columns {
		c := &columns[i]
		if tallies[i].Numbers > 0 {
			c.readScale(table.Title, locale)
		}
		if table.IsSheet() {
			c.settleSheet(&table.OfSheet, tallies[i], whole, locale)
		} else {
			c.settleStyle(tallies[i], whole, locale)
		}
		c.ofCharts = tallies[i].Kinds[value.Ordinal] > 0 && isOfCharts
		c.followsTimes = i > 0 && c.isAbout(gapWords|changeWords) && columns[i-1].mostlyHas(Duration)
		c.assignTypes(tallies[i], table.IsSheet(), locale)
		if c.hasLinks {
			c.shareLinks()
			c.markOblique()
		}
		if !table.IsSheet() {
			r.typeNotes(c, locale)
			c.keepFigureLinks(locale)
		}
		if !table.IsSheet() && !hasLegend { // else a legend says what they mean
			c.keepAsterisks()
		}
	}
	namePairs(columns[:len(table.Columns)])
	markLocating(columns, tallies, p, table)
	markNaming(columns[:len(table.Columns)])
	if !table.IsSheet() {
		nameBlanks(columns[:len(table.Columns)], code)
	}
	return columns
}

// zeroed gives n zero elements, in the slice's memory if it has room.
func zeroed[T any](s []T, n int) []T {
	if n > cap(s) {
		return make([]T, n, n+n/4)
	}
	clear(s[:n])
	return s[:n]
}

// appender adds the values of a cell's spoken text to those of its column.
type appender func(values []Value, spoken *doc.Cell, cell *Cell) []Value

// split fills a column's cells with values.
func (r *Reader) split(c *Column, table *doc.Table, index int, beside []doc.Beside, appendValues appender) {
	if cap(r.values)-len(r.values) < len(table.Rows) { // earlier columns keep the old memory
		r.values = make([]Value, 0, len(r.cells)+len(r.cells)/8)
	}
	c.values = r.values[len(r.values):]
	r.spans = zeroed(r.spans, len(table.Rows))
	spans := r.spans // of each cell in c.values, which may yet move
	for i, row := range table.Rows {
		var source *doc.Cell
		switch {
		case index >= len(row.Cells):
			source = beside[index-len(row.Cells)].Cell(row)
		case index == 0 || row.Cells[index] != row.Cells[index-1]: // else it continues the cell to its left
			source = row.Cells[index]
		}
		cell := &c.Cells[i]
		if source != nil && i > 0 && c.standIns.isDitto(source) {
			source = c.Cells[i-1].Source
		}
		if source == nil || value.IsBlank(source.Text) && source.Pictures == "" {
			continue
		}
		spoken := source.Spoken()
		cell.Source, cell.Struck = source, spoken.Struck
		c.hasLinks = c.hasLinks || len(spoken.Links) > 0
		switch {
		case source.Across && index < len(row.Cells):
			if !c.standIns.isPlaceholder(spoken.Text) {
				cell.Across = spoken.Text
			}
		case i > 0 && source == c.Cells[i-1].Source:
			spans[i], cell.Extras = spans[i-1], c.Cells[i-1].Extras
		default:
			start := len(c.values)
			c.values = appendValues(c.values, spoken, cell)
			spans[i] = [2]int{start, len(c.values)}
			for j := start; (source.Formula || source.Vouched) && j < len(c.values); j++ {
				c.values[j].formula, c.values[j].vouched = source.Formula, source.Vouched
			}
		}
	}
	r.values = r.values[:min(len(r.values)+len(c.values), cap(r.values))]
	for i, span := range spans {
		c.Cells[i].Values = c.values[span[0]:span[1]]
	}
}

// Name is the column's key, or a better name where its values show one.
func (c *Column) Name() string { return cmp.Or(c.name, c.Key) }

// Values lists the values of all cells; those of a cell that spans rows come once.
func (c *Column) Values() []Value { return c.values }

// Filled counts the cells that say anything.
func (c *Column) Filled() int {
	filled := 0
	for i := range c.Cells {
		filled += count.If(c.Cells[i].Filled())
	}
	return filled
}

// HasNotes tells whether any cell has a note or crossed-out text.
func (c *Column) HasNotes() bool {
	for i := range c.values {
		if c.values[i].Note != "" {
			return true
		}
	}
	return slices.ContainsFunc(c.Cells, func(cell Cell) bool { return cell.Struck != "" })
}

// Parse reads a text as the column's cells are read.
func (c *Column) Parse(text, language string) value.Value {
	return value.LocaleOf(language).Parse(text, c.style)
}
