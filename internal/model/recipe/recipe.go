// Package recipe is the language that says what a kind of table means. It checks recipes, matches them to tables
// and cleans their cells. Package settings reads and writes them, and step/say makes their triples.
package recipe

import (
	"slices"
	"strconv"
	"strings"

	"github.com/wikitab/wikitab/internal/model/header"
)

// Recipe says how one kind of table gives statements and rows.
type Recipe struct {
	Name     string
	About    string // the kind of table, in plain words; may be ""
	Skip     bool   // it takes no table, and nor does a built-in recipe of its name
	Sections []string
	Guard    // on the page and the table as a whole
	Columns  []Column
	Key      []string // the columns that name a row's node
	Say      []Line
	Skipped  []SkippedLine

	// Preferred takes a table before any other that fits, however many columns that names. No file holds it.
	Preferred bool

	Path string // of its file; "" if it has none
	At   int    // its line there

	KeysAt KeysAt
}

// KeysAt has the lines of some of a recipe's keys. They are 0 for those that it lacks.
type KeysAt struct{ Sections, When, Unless, Key int }

// Column is a named column of a recipe. One without headers is a name in another's braces, or a group of its pattern.
type Column struct {
	Name       string
	Headers    []string
	Holds      []string // what at least half of its cells must be
	Main       bool     // it must be the one that names what the rows are about
	Optional   bool
	Distinct   bool     // its cells must not repeat the one above
	MostLinks  bool     // of the columns that fit, it takes the one with most links
	Labels     []string // of the cell's line to take
	Split      []string
	Pattern    string
	Replace    []Replacement
	Links      []string // those of a cell's links and flags to take
	Drop, Keep []string
	Type, Unit string
	Link       bool
	Year       string // the column that gives its days their year

	At int
}

// Replacement is one pair of a column's replace.
type Replacement struct{ From, To string }

// Guard is the conditions under which something holds: all of When, and none of Unless.
type Guard struct{ When, Unless []Condition }

// Condition holds if a term has one of the values.
type Condition struct {
	Term   string
	Values []string
}

// The terms that need no column. A column of the same name comes first, but none may be called row.
const (
	RowTerm     = "row"
	PageTerm    = "page"
	TopicTerm   = "topic"
	SectionTerm = "section"
	CaptionTerm = "caption"
	GroupTerm   = "group"
	HeaderTerm  = "header" // any header of the table; only for conditions
)

// Terms lists those that a line may use beside its recipe's columns.
func Terms() []string {
	return []string{RowTerm, PageTerm, TopicTerm, SectionTerm, CaptionTerm, GroupTerm}
}

// tableTerms are those that a whole table has.
var tableTerms = []string{PageTerm, TopicTerm, SectionTerm, CaptionTerm, HeaderTerm}

// Column finds a column by its name, or gives nil.
func (r *Recipe) Column(name string) *Column {
	at := slices.IndexFunc(r.Columns, func(c Column) bool { return c.Name == name })
	if at < 0 {
		return nil
	}
	return &r.Columns[at]
}

// ColumnNames lists all that a line may take for a column: also the names in braces and the groups of patterns.
func (r *Recipe) ColumnNames() (names []string) {
	for _, c := range r.Columns {
		for _, name := range slices.Concat([]string{c.Name}, c.dimensions(), c.groups()) {
			if !slices.Contains(names, name) {
				names = append(names, name)
			}
		}
	}
	return names
}

// UnusedName numbers a name for a column or a recipe, if it is taken.
func UnusedName(wanted string, isTaken func(name string) bool) string {
	name := wanted
	for number := 2; isTaken(name); number++ {
		name = wanted + strconv.Itoa(number)
	}
	return name
}

// Dimension is the first name in its headers' braces, or "".
func (r *Recipe) Dimension() string {
	for i := range r.Columns {
		if names := r.Columns[i].dimensions(); len(names) > 0 {
			return names[0]
		}
	}
	return ""
}

// Clone gives a copy that shares nothing with the recipe.
func (r Recipe) Clone() Recipe {
	r.Sections, r.Key, r.Guard = slices.Clone(r.Sections), slices.Clone(r.Key), r.clone()
	r.Columns, r.Say = slices.Clone(r.Columns), slices.Clone(r.Say)
	for i := range r.Columns {
		c := &r.Columns[i]
		for _, list := range []*[]string{&c.Headers, &c.Holds, &c.Labels, &c.Split, &c.Links, &c.Drop, &c.Keep} {
			*list = slices.Clone(*list)
		}
		c.Replace = slices.Clone(c.Replace)
	}
	for i := range r.Say {
		r.Say[i].Guard = r.Say[i].clone()
	}
	r.Skipped = slices.Clone(r.Skipped)
	for i := range r.Skipped {
		r.Skipped[i].Guard = r.Skipped[i].clone()
	}
	return r
}

// Unplaced is the recipe without its file and lines, which a new comment changes.
func (r Recipe) Unplaced() Recipe {
	r = r.Clone()
	r.Path, r.At, r.KeysAt = "", 0, KeysAt{}
	for i := range r.Columns {
		r.Columns[i].At = 0
	}
	for i := range r.Say {
		r.Say[i].At = 0
	}
	for i := range r.Skipped {
		r.Skipped[i].At = 0
	}
	return r
}

func (g Guard) clone() Guard {
	g.When, g.Unless = slices.Clone(g.When), slices.Clone(g.Unless)
	for _, conditions := range [][]Condition{g.When, g.Unless} {
		for i := range conditions {
			conditions[i].Values = slices.Clone(conditions[i].Values)
		}
	}
	return g
}

// IsEmpty tells whether the guard lets everything pass.
func (g Guard) IsEmpty() bool { return len(g.When)+len(g.Unless) == 0 }

// Equal tells whether two guards have the same conditions in the same order.
func (g Guard) Equal(other Guard) bool {
	same := func(a, b Condition) bool { return a.Term == b.Term && slices.Equal(a.Values, b.Values) }
	return slices.EqualFunc(g.When, other.When, same) && slices.EqualFunc(g.Unless, other.Unless, same)
}

// IsCleaned tells whether the column's values are others than its cells'.
func (c *Column) IsCleaned() bool { return c.IsExcerpt() || len(c.Split)+len(c.Replace) > 0 }

// IsExcerpt tells whether the column takes only a part of each cell.
func (c *Column) IsExcerpt() bool { return len(c.Labels)+len(c.Links) > 0 || c.Pattern != "" }

// dimensions lists the names in the braces of its first header.
func (c *Column) dimensions() []string {
	if len(c.Headers) == 0 {
		return nil
	}
	return bracedNames(c.Headers[0])
}

// groups lists the named groups of its pattern, but for one of its own name.
func (c *Column) groups() (names []string) {
	if c.Pattern == "" {
		return nil
	}
	for _, match := range groupName().FindAllStringSubmatch(c.Pattern, -1) {
		if match[1] != c.Name {
			names = append(names, match[1])
		}
	}
	return names
}

// ReadsLists tells whether the recipe names a part of a list's items.
func (r *Recipe) ReadsLists() bool {
	isOfList := func(heading string) bool { return header.IsListPart(strings.ToLower(heading)) }
	return !r.Skip && slices.ContainsFunc(r.Columns, func(c Column) bool { return slices.ContainsFunc(c.Headers, isOfList) })
}
