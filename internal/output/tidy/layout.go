package tidy

import (
	"cmp"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/count"
	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/base/wire"
	"github.com/wikitab/wikitab/internal/model/emit"
)

// These bound memory, and the width of a file. The cells past them go to the file of other cells.
const (
	mostKinds          = 10_000  // besides recipes
	mostColumnsOfKinds = 100_000 // of those together
	mostColumnsOfFile  = 1000    // that are counted
	usualWidth         = 100     // that are written, unless one table has more
)

// sampledRows is fewer than DuckDB reads to guess types. It rounds the later decimals of a column that starts with whole numbers.
const sampledRows = 10_000

// layout is what the first reading of the spool finds.
type layout struct {
	files          map[string]*file
	kinds, columns int // of tables without a recipe
}

// file is the tables of one recipe or kind.
type file struct {
	name, recipe        string
	pages, tables, rows int
	firstPage, lastPage string
	lastTable           string
	widest              int
	byName              map[string]*column
	columns             []*column // as they were met, and after settle those that are written
	fields              []field   // set by settle: the CSV's own columns
}

// column is the like columns of a file's tables.
type column struct {
	columnHead
	headers        []string // the first few
	tables, places int      // the sum of its places in those tables
	filled         int
	classes        [classCount]int
	has            [partCount]bool
	isLossy        bool
	hasOtherUnit   bool // than percent
	hasUntyped     bool // some cell has words and no class

	holds      func(class) bool // set by settle: which values it takes in their lexical form; nil for a column of text
	needsPoint bool             // set by settle: its next whole number is written as a decimal
	first      int              // set by settle: the index of its first field, or -1 if it is not written
	parts      []part           // set by settle: those of the fields after that one
}

// addTable counts a table's record. It keeps none of its memory.
func (l *layout) addTable(r *wire.Reader) {
	head := readTableHead(r)
	f := l.fileFor(head)
	if f == nil {
		return
	}
	if f.pages == 0 || head.page != f.lastPage {
		f.pages++
		f.lastPage, f.lastTable = strings.Clone(head.page), ""
	}
	f.tables += count.If(head.table != f.lastTable) // a long spreadsheet comes in stretches
	f.lastTable = strings.Clone(head.table)
	f.widest = max(f.widest, len(head.columns))
	columns := make([]*column, len(head.columns))
	for i := range head.columns {
		columns[i] = l.columnFor(f, &head.columns[i])
		columns[i].addHead(&head.columns[i], i)
	}
	for next := (row{cells: make([]cell, len(columns))}); r.More(); f.rows++ {
		next.read(r)
		for i, c := range columns {
			c.addCell(&next.cells[i])
		}
	}
}

// fileFor gives nil for a new kind past the bounds.
func (l *layout) fileFor(head *tableHead) *file {
	f := l.files[head.file]
	if f != nil || head.recipe == "" && (l.kinds >= mostKinds || l.columns >= mostColumnsOfKinds) {
		return f
	}
	f = &file{name: strings.Clone(head.file), recipe: strings.Clone(head.recipe), firstPage: strings.Clone(head.page)}
	f.byName = map[string]*column{}
	l.files[f.name] = f
	l.kinds += count.If(f.recipe == "")
	return f
}

// columnFor gives nil for a new column past the bounds.
func (l *layout) columnFor(f *file, head *columnHead) *column {
	c := f.byName[head.name]
	if c != nil || len(f.columns) >= mostColumnsOfFile || f.recipe == "" && l.columns >= mostColumnsOfKinds {
		return c
	}
	c = &column{first: -1}
	c.name, c.property, c.ownProperty = strings.Clone(head.name), strings.Clone(head.property), strings.Clone(head.ownProperty)
	f.byName[c.name] = c
	f.columns = append(f.columns, c)
	l.columns += count.If(f.recipe == "")
	return c
}

// addHead and addCell do nothing for a nil column.
func (c *column) addHead(head *columnHead, place int) {
	const mostHeaders, longestHeader = 5, 100
	if c == nil {
		return
	}
	c.tables++
	c.places += place
	c.isOfRecipe = c.isOfRecipe || head.isOfRecipe
	if head.property != c.property { // one table's property need not be true of another's cells
		c.property = c.ownProperty
	}
	if shown := message.Shorten(head.header, longestHeader); len(c.headers) < mostHeaders && !slices.Contains(c.headers, shown) {
		c.headers = append(c.headers, strings.Clone(shown))
	}
}

func (c *column) addCell(cell *cell) {
	if c == nil || cell.isEmpty() {
		return
	}
	c.filled++
	c.classes[cell.class]++
	c.isLossy = c.isLossy || cell.isLossy
	c.hasOtherUnit = c.hasOtherUnit || cell.parts[unitPart] != "" && cell.parts[unitPart] != emit.Percent
	c.hasUntyped = c.hasUntyped || cell.class == noValue && cell.parts[wordsPart] != ""
	for i, part := range &cell.parts {
		c.has[i] = c.has[i] || part != ""
	}
}

// settle chooses the columns that are written, their order and their types.
func (f *file) settle() {
	f.columns = slices.DeleteFunc(f.columns, func(c *column) bool { return c.filled == 0 })
	slices.SortStableFunc(f.columns, func(a, b *column) int {
		return cmp.Or(count.If(b.isOfRecipe)-count.If(a.isOfRecipe), b.filled-a.filled)
	})
	f.columns = f.columns[:min(len(f.columns), max(usualWidth, f.widest))]
	// The columns that most tables have stand as they do there. The rare ones follow.
	isRare := func(c *column) bool { return 2*c.tables < f.tables }
	slices.SortStableFunc(f.columns, func(a, b *column) int {
		if isRare(a) || isRare(b) {
			return count.If(isRare(a)) - count.If(isRare(b))
		}
		return a.places*b.tables - b.places*a.tables
	})
	used := newUsedNames()
	for _, c := range f.columns {
		used[c.name] = true
	}
	for _, c := range f.columns {
		c.first = len(f.fields)
		f.fields = append(f.fields, c.settle(used)...)
		c.needsPoint = f.rows > sampledRows && c.classes[decimal] > 0 && c.holds != nil && c.holds(decimal)
	}
}

func (c *column) count(isCounted func(class) bool) (cells int) {
	for class := text; class < classCount; class++ {
		cells += count.If(isCounted(class)) * c.classes[class]
	}
	return cells
}

// settle gives the column the type that at least half of its values have, and returns its fields.
func (c *column) settle(used usedNames) []field {
	values, numbers, dates := c.filled-c.classes[noValue], c.count(class.isNumber), c.count(class.isDate)
	switch {
	case dates > numbers && 2*dates >= values:
		c.holds = class.isDate
	case numbers > 0 && 2*numbers >= values:
		c.holds = class.isNumber
	}
	nameSaysUnit := !c.hasOtherUnit && strings.Contains(c.name, emit.Percent)
	if c.holds == nil || nameSaysUnit {
		c.has[unitPart] = false
	}
	if c.holds != nil && (c.isLossy || c.hasUntyped || c.count(c.holds) < values) {
		c.has[textPart] = true
	}
	fields := []field{newField(c.name, c.datatype(), "Under the header "+strings.Join(c.headers, separator))}
	described := 0
	for p := unitPart; p < partCount; p++ {
		if !c.has[p] {
			continue
		}
		if p == iriPart && 2*c.classes[things] > values {
			described = len(fields)
		}
		c.parts = append(c.parts, p)
		fields = append(fields, partField(p, used.claim(c.name+"_"+partColumns[p].Titles)))
	}
	fields[described].PropertyURL = c.property
	return fields
}

// datatype is the narrowest that holds all values. None does for dates of several precisions.
func (c *column) datatype() string {
	if c.holds == nil {
		return "string"
	}
	typed := c.count(c.holds)
	for class := integer; class < classCount; class++ {
		if c.holds(class) && c.classes[class] == typed {
			return datatypes[class]
		}
	}
	switch {
	case !c.holds(integer):
		return "string"
	case c.classes[double] > 0:
		return datatypes[double]
	case c.classes[decimal] > 0:
		return datatypes[decimal]
	}
	return datatypes[integer]
}

// fill puts a cell in the column's fields. A value of another type than the column's goes to its text.
func (c *column) fill(fields []string, cell *cell) {
	words := cell.parts[wordsPart]
	switch {
	case c.holds == nil:
		fields[0] = words
	case c.holds(cell.class):
		fields[0] = cell.parts[lexicalPart]
		if c.needsPoint && !strings.ContainsAny(fields[0], ".eE") {
			fields[0] += ".0"
		}
		c.needsPoint = false
		if cell.isLossy {
			cell.parts[textPart] = cmp.Or(cell.parts[textPart], words)
		}
	default:
		cell.parts[unitPart], cell.parts[textPart] = "", cmp.Or(cell.parts[textPart], words)
	}
	for i, p := range c.parts {
		fields[i+1] = cell.parts[p]
	}
}
