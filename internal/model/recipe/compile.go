package recipe

import (
	"regexp"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/wikitab/wikitab/internal/model/header"
)

// Compiled is a recipe in one language, ready to be applied. Goroutines share it.
type Compiled struct {
	*Recipe
	Fields     []*Field // its columns, also those that are only implied
	Dimensions []*Field // the names in braces
	Guards     []Tests  // beside Say
	Distinct   []Test   // those of the guards, each once

	tests    Tests
	required []int // the indexes of the fields that a table must have

	hasTaken atomic.Bool // it has won a table
}

// Field is a column of a compiled recipe.
type Field struct {
	Column
	Index        int    // in Fields
	Parent       *Field // of whose pattern it is a group; else nil
	Groups       []*Field
	Drops, Keeps *Values // nil if it has none

	IsDimension bool // it is a name in braces
	IsMeasure   bool // its headers have braces
	IsImplied   bool // it stands for section, caption or group, and does not count for a match

	holds, labels *Values
	links         *Values
	pattern       *regexp.Regexp
	replacements  []*Values       // beside Replace
	spellings     func() []string // see plainSpellings
}

// Tests are a Guard's conditions.
type Tests struct{ When, Unless []Test }

// Test is a Condition.
type Test struct {
	Term   string
	Field  *Field         // nil for a term that the whole table has
	Values func() *Values // made on first use, since a run meets few of the built-in recipes
	Index  int            // in Distinct

	written []string
}

// The headers by which a column takes something from around its table, the same in each row.
const (
	PageHeader    = "(page)"
	SectionHeader = "(section)"
	OuterHeader   = "(outer section)"
	CaptionHeader = "(caption)"
)

var impliedHeaders = map[string]string{SectionTerm: SectionHeader, CaptionTerm: CaptionHeader, GroupTerm: header.Group}

// Compile takes a recipe in which Check has found no fault.
func Compile(r *Recipe, language string) *Compiled {
	c := &Compiled{Recipe: r}
	for _, name := range r.ColumnNames() {
		column := r.Column(name)
		if column == nil {
			column = &Column{Name: name}
		}
		c.addField(*column, language)
	}
	for _, field := range c.Fields {
		c.relate(field)
	}
	c.tests = c.compileGuard(r.Guard, false, language)
	if len(r.Sections) > 0 {
		c.tests.When = append(c.tests.When, Test{Term: SectionTerm, Values: lazyValues(r.Sections, language)})
	}
	for _, column := range r.Columns {
		c.imply(column.Year, language)
	}
	for _, line := range r.Say {
		for _, term := range []string{line.Subject, line.Object, line.Newest} {
			c.imply(term, language)
		}
		c.Guards = append(c.Guards, c.compileGuard(line.Guard, true, language))
	}
	return c
}

// Field finds one by its name, or gives nil.
func (c *Compiled) Field(name string) *Field {
	for _, field := range c.Fields {
		if field.Name == name {
			return field
		}
	}
	return nil
}

func (c *Compiled) addField(column Column, language string) *Field {
	values := func(patterns []string) *Values {
		if len(patterns) == 0 {
			return nil
		}
		return NewValues(patterns, language)
	}
	field := &Field{
		Column: column, Index: len(c.Fields), IsMeasure: len(column.dimensions()) > 0,
		Drops: values(column.Drop), Keeps: values(column.Keep), holds: values(column.Holds), labels: values(column.Labels),
		links:     values(column.Links),
		spellings: sync.OnceValue(func() []string { return plainSpellings(column.Headers, language) }),
	}
	if column.Pattern != "" {
		field.pattern = regexp.MustCompile(column.Pattern)
	}
	for _, replacement := range column.Replace {
		field.replacements = append(field.replacements, values([]string{replacement.From}))
	}
	if len(column.Headers) > 0 && !column.Optional {
		c.required = append(c.required, field.Index)
	}
	c.Fields = append(c.Fields, field)
	return field
}

func (c *Compiled) relate(field *Field) {
	for _, name := range field.groups() {
		if group := c.Field(name); group.Parent == nil {
			group.Parent = field
			field.Groups = append(field.Groups, group)
		}
	}
	for _, name := range field.dimensions() {
		if dimension := c.Field(name); !dimension.IsDimension {
			dimension.IsDimension = true
			c.Dimensions = append(c.Dimensions, dimension)
		}
	}
}

// imply makes a column of a term that has values as one does.
func (c *Compiled) imply(term, language string) {
	heading, isImplied := impliedHeaders[term]
	if isImplied && c.Field(term) == nil {
		c.addField(Column{Name: term, Headers: []string{heading}, Optional: true}, language).IsImplied = true
	}
}

func (c *Compiled) compileGuard(guard Guard, ofRecords bool, language string) Tests {
	compileAll := func(conditions []Condition) (tests []Test) {
		for _, condition := range conditions {
			test := Test{Term: condition.Term, written: condition.Values}
			if condition.Term == GroupTerm {
				c.imply(GroupTerm, language)
			}
			field := c.Field(condition.Term)
			isOfTable := field == nil || field.IsImplied && slices.Contains(tableTerms, field.Name)
			if ofRecords && !isOfTable {
				test.Field = field
			}
			tests = append(tests, c.share(test, language))
		}
		return tests
	}
	return Tests{compileAll(guard.When), compileAll(guard.Unless)}
}

// share completes a test, as an earlier one if that asks the same.
func (c *Compiled) share(test Test, language string) Test {
	for _, known := range c.Distinct {
		if known.Term == test.Term && known.Field == test.Field && slices.Equal(known.written, test.written) {
			return known
		}
	}
	test.Index, test.Values = len(c.Distinct), lazyValues(test.written, language)
	c.Distinct = append(c.Distinct, test)
	return test
}

func lazyValues(patterns []string, language string) func() *Values {
	return sync.OnceValue(func() *Values { return NewValues(patterns, language) })
}

// Root is the field with headers or braces that a group comes from, or else the field itself.
func (f *Field) Root() *Field {
	for f.Parent != nil {
		f = f.Parent
	}
	return f
}
