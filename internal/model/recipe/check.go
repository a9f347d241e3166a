package recipe

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/lang"
	"github.com/wikitab/wikitab/internal/base/lazy"
	"github.com/wikitab/wikitab/internal/base/message"
)

// Fault is what is wrong with a recipe, and a way out.
type Fault struct {
	At      int // the line of its file
	Message string
}

var (
	columnName = lazy.Regexp(`^\pL[\pL\pN_-]*$`)
	openBrace  = lazy.Regexp(`(?:^|[^{])\{\pL[^{}]*(?:$|\{)`) // a page's own header may have the "{{" of a broken template
)

// Matching a table takes time in proportion to these.
const (
	mostColumns        = 200
	mostLines          = 500
	mostListsOfPattern = 2
)

type checker struct {
	*Recipe
	names  []string
	faults []Fault
}

// Check finds the faults that show without an ontology.
func (r *Recipe) Check() []Fault {
	c := &checker{Recipe: r}
	if len(r.Columns) > mostColumns || len(r.Say) > mostLines {
		c.fault(r.At, "the recipe %s is past the limit of %d columns or %d lines; split it", r.Name, mostColumns, mostLines)
		return c.faults
	}
	c.names = r.ColumnNames()
	if !r.Skip && !slices.ContainsFunc(r.Columns, func(column Column) bool { return len(column.Headers) > 0 }) {
		c.fault(r.At, "the recipe %s needs `columns`, each with the headers that it may have", r.Name)
	}
	c.checkWords(r.KeysAt.Sections, r.Sections)
	c.checkGuard(r.KeysAt.When, Guard{When: r.When}, tableTerms)
	c.checkGuard(r.KeysAt.Unless, Guard{Unless: r.Unless}, tableTerms)
	for i := range r.Columns {
		c.checkColumn(&r.Columns[i])
	}
	c.checkDimensions()
	for _, name := range r.Key {
		c.checkName(r.KeysAt.Key, name, "column for a key", c.names)
	}
	for _, line := range r.Say {
		c.checkLine(line)
	}
	return c.faults
}

func (c *checker) fault(at int, format string, args ...any) {
	c.faults = append(c.faults, Fault{at, fmt.Sprintf(format, args...)})
}

func (c *checker) checkName(at int, name, what string, known []string) {
	if slices.Contains(known, name) {
		return
	}
	way := "use one of " + strings.Join(known, ", ")
	if closest := message.Closest(name, known); len(closest) > 0 {
		way = "did you mean " + closest[0] + "?"
	}
	c.fault(at, "%q is no %s of the recipe %s; %s", name, what, c.Name, way)
}

func (c *checker) checkWords(at int, lists ...[]string) {
	for _, pattern := range slices.Concat(lists...) {
		if !strings.Contains(pattern, "<") {
			continue
		}
		found := wordList().FindAllStringSubmatch(pattern, -1)
		if len(found) > mostListsOfPattern {
			c.fault(at, "%q names more than %d lists of words; write some of them out", pattern, mostListsOfPattern)
		}
		for _, match := range found {
			if len(wordsOf(match[1], lang.English)) == 0 {
				c.fault(at, "the language files have no list of words called %s; `wikitab recipes words` shows them", match[0])
			}
		}
	}
}

func (c *checker) checkGuard(at int, guard Guard, known []string) {
	for _, condition := range slices.Concat(guard.When, guard.Unless) {
		c.checkName(at, condition.Term, "term for this condition", known)
		c.checkWords(at, condition.Values)
	}
}

func (c *checker) checkColumn(column *Column) {
	origins := c.originsOf(column.Name)
	switch {
	case !columnName().MatchString(column.Name):
		c.fault(column.At, "a column needs a name of letters, digits, _ and -, not %q; its headers go after the colon", column.Name)
	case len(column.Headers) == 0 && origins == 0:
		c.fault(column.At, "the column %s needs `headers`, unless it is a name in another's braces or a group of its pattern", column.Name)
	case len(column.Headers) > 0 && origins > 0:
		c.fault(column.At, "%s has headers, and is also a name in braces or a pattern's group; rename one of them", column.Name)
	}
	for _, name := range slices.Concat([]string{column.Name}, column.dimensions(), column.groups()) {
		if name == RowTerm {
			c.fault(column.At, "`row` is the record's node, so no column can have that name")
		}
	}
	for _, name := range column.groups() {
		if c.originsOf(name) > 1 || c.comesFrom(column.Name, name) {
			c.fault(column.At, "the group %s has the name of another column; rename one of them", name)
		}
	}
	if at := slices.IndexFunc(column.Headers, openBrace().MatchString); at >= 0 {
		c.fault(column.At, "%q opens a brace and does not close it; write the name as in {year}", column.Headers[at])
	}
	if slices.Contains(column.Split, "") {
		c.fault(column.At, "split of %s has an empty separator", column.Name)
	}
	_, err := regexp.Compile(column.Pattern)
	if err != nil {
		c.fault(column.At, "the pattern of %s is not valid: %s", column.Name, strings.TrimPrefix(err.Error(), "error parsing regexp: "))
	}
	if column.Year != "" {
		c.checkName(column.At, column.Year, "column", slices.Concat(c.names, []string{SectionTerm, CaptionTerm, GroupTerm}))
	}
	c.checkWords(column.At, column.Headers, column.Holds, column.Labels, column.Links, column.Drop, column.Keep)
	for _, replacement := range column.Replace {
		c.checkWords(column.At, []string{replacement.From})
	}
}

// originsOf counts the patterns that have a group of a name. Braces with it count as one more.
func (c *checker) originsOf(name string) (origins int) {
	for i := range c.Columns {
		if slices.Contains(c.Columns[i].groups(), name) {
			origins++
		}
	}
	if slices.ContainsFunc(c.Columns, func(column Column) bool { return slices.Contains(column.dimensions(), name) }) {
		origins++
	}
	return origins
}

// comesFrom tells whether a column is a group of another's pattern, at any remove.
func (c *checker) comesFrom(name, ancestor string) bool {
	for range c.Columns {
		at := slices.IndexFunc(c.Columns, func(column Column) bool { return slices.Contains(column.groups(), name) })
		if at < 0 {
			return false
		}
		name = c.Columns[at].Name
		if name == ancestor {
			return true
		}
	}
	return false
}

// checkDimensions holds that all braces name the same things, or no record could have a value of each.
func (c *checker) checkDimensions() {
	var first []string
	for _, column := range c.Columns {
		for _, heading := range column.Headers {
			names := slices.Sorted(slices.Values(bracedNames(heading)))
			if first == nil {
				first = names
			}
			switch {
			case len(names) != len(column.dimensions()) || len(names) > 0 && !slices.Equal(names, first):
				c.fault(column.At, "%q must have the same names in braces as the other headers that unpivot: {%s}",
					heading, strings.Join(first, "}, {"))
			case len(slices.Compact(slices.Clone(names))) < len(names):
				c.fault(column.At, "%q has a name in braces twice; rename one of them", heading)
			}
		}
	}
}

func (c *checker) checkLine(line Line) {
	known := slices.Concat(c.names, Terms())
	forward := line.Forward()
	switch KindOf(forward.Subject) {
	case NameTerm:
		c.checkName(line.At, forward.Subject, "column or term", known)
	case TextTerm, NumberTerm:
		c.fault(line.At, "%s cannot be the subject of `%s`: only a resource can", forward.Subject, line)
	}
	if KindOf(forward.Object) == NameTerm && !forward.GivesClass() {
		c.checkName(line.At, forward.Object, "column or term", known)
	}
	ofConditions := slices.DeleteFunc(append(known, HeaderTerm), func(name string) bool { return name == RowTerm })
	c.checkGuard(line.At, line.Guard, ofConditions)
	if line.Newest != "" {
		c.checkName(line.At, line.Newest, "column", slices.Concat(c.names, []string{SectionTerm, CaptionTerm, GroupTerm}))
	}
}
