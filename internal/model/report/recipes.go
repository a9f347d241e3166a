package report

import (
	"cmp"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/message"
)

// Why a recipe's line could not be said of a record.
const (
	NoLink        = "text with no link; `link: true` with an --index may find one"
	OtherThing    = "a link to another kind of thing"
	BackwardPage  = "a page that fits only the other end of its property"
	BackwardLinks = "links that fit only the other end of its property"
	Misfit        = "a value that does not fit the property's range or unit"
	BareNumber    = "a number with no unit; give its column a `unit:`"
	Unrealized    = "a value with a note that it is only planned, or did not come about"
	NoMatch       = "a cell that its pattern does not match"
	Several       = "several values, and nothing to tell which goes with which"
	Contested     = "a value that another row contradicts; if the latest holds, say so with `newest`"
	ListAsTopic   = "a list whose title names no topic; name the thing, as in dbr:Norway"
	NoTopic       = "a page whose lead does not link to its topic"
)

// RecipeUse is what one recipe did.
type RecipeUse struct {
	Name       string
	Tables     int
	Statements int
	OfRows     int     // the other triples of its lines
	Dropped    int     // records that drop and keep left out
	Unsaid     []Tally // values, by line and reason
	Near       []Tally // tables that it nearly took or lost, by that verb and the reason

	Conditions []Condition // of the lines of a user's recipe, in the order in which they were first tested
	Columns    []Column    // that the lines of a user's recipe speak of
	Closest    Closest     // only known in full of a user's recipe that took no table
}

// Column tells whether a recipe's column has had a value in any table.
type Column struct {
	Name      string
	IsInTable bool
	HasValue  bool
	Why       string // it has had none; "" if tables just lack it
}

// AddColumn notes a column in a further table. What is known of its cells counts for more than its absence elsewhere.
func (u *RecipeUse) AddColumn(more Column) {
	at := slices.IndexFunc(u.Columns, func(c Column) bool { return c.Name == more.Name })
	if at < 0 {
		u.Columns = append(u.Columns, more)
		return
	}
	known := u.Columns[at]
	if !known.HasValue && (more.HasValue || !known.IsInTable && (more.IsInTable || known.Why == "")) {
		u.Columns[at] = more
	}
}

// Closest is the table that a recipe came closest to taking.
type Closest struct {
	Distance float64
	Why      string // "" if it only lost the table to another recipe
	Example  string // "" if it has seen no table
}

// IsBeyond tells whether a table at some distance would be closer.
func (c Closest) IsBeyond(distance float64) bool { return c.Example == "" || distance < c.Distance }

// Condition tells whether any record has met the conditions of a line.
type Condition struct {
	Line  string
	IsMet bool
}

// AddCondition notes a test of a line's conditions.
func (u *RecipeUse) AddCondition(tested Condition) {
	at := slices.IndexFunc(u.Conditions, func(c Condition) bool { return c.Line == tested.Line })
	if at < 0 {
		u.Conditions = append(u.Conditions, tested)
	} else if tested.IsMet {
		u.Conditions[at].IsMet = true
	}
}

// NeverMet lists the lines that their conditions have kept from every record.
func (u *RecipeUse) NeverMet() (lines []string) {
	for _, c := range u.Conditions {
		if !c.IsMet {
			lines = append(lines, c.Line)
		}
	}
	return lines
}

// Tally counts one kind of case, and keeps the first.
type Tally struct {
	What, Why string
	Count     int
	Example   string
}

func addTally(all []Tally, more Tally) []Tally {
	at := slices.IndexFunc(all, func(t Tally) bool { return t.What == more.What && t.Why == more.Why })
	if at < 0 {
		return append(all, more)
	}
	all[at].Count += more.Count
	return all
}

// AddUnsaid counts values that a line could not say.
func (u *RecipeUse) AddUnsaid(more Tally) { u.Unsaid = addTally(u.Unsaid, more) }

// AddNear counts tables that the recipe nearly took.
func (u *RecipeUse) AddNear(more Tally) { u.Near = addTally(u.Near, more) }

// Recipes is what each recipe did, in the order of their first use.
type Recipes []RecipeUse

// Of finds a recipe's, or adds it. The result lasts until the next call.
func (r *Recipes) Of(name string) *RecipeUse {
	for i := range *r {
		if (*r)[i].Name == name {
			return &(*r)[i]
		}
	}
	*r = append(*r, RecipeUse{Name: name})
	return &(*r)[len(*r)-1]
}

// Add takes in what the recipes did with further documents.
func (r *Recipes) Add(more Recipes) {
	for _, use := range more {
		sum := r.Of(use.Name)
		sum.Tables += use.Tables
		sum.Statements += use.Statements
		sum.OfRows += use.OfRows
		sum.Dropped += use.Dropped
		for _, tally := range use.Unsaid {
			sum.AddUnsaid(tally)
		}
		for _, tally := range use.Near {
			sum.AddNear(tally)
		}
		for _, tested := range use.Conditions {
			sum.AddCondition(tested)
		}
		for _, column := range use.Columns {
			sum.AddColumn(column)
		}
		if use.Closest.Example != "" && sum.Closest.IsBeyond(use.Closest.Distance) {
			sum.Closest = use.Closest
		}
	}
}

// Biggest gives those with most statements first.
func (r Recipes) Biggest() Recipes {
	return slices.SortedStableFunc(slices.Values(r), func(a, b RecipeUse) int {
		return cmp.Or(b.Statements-a.Statements, b.Tables-a.Tables, strings.Compare(a.Name, b.Name))
	})
}

// Lines says what the recipe did, with up to so many of the things that it could not say, and as many near misses.
func (u *RecipeUse) Lines(most int) []string {
	head := "Recipe " + u.Name + ": " + message.Count(u.Tables, "table") + ", " + message.Count(u.Statements, "statement")
	if u.OfRows > 0 {
		head += ", " + message.Count(u.OfRows, "triple") + " about rows"
	}
	if u.Dropped > 0 {
		head += ", " + message.Count(u.Dropped, "record") + " dropped"
	}
	unsaid := tallyLines(u.Unsaid, most, func(t Tally) string {
		return "`" + t.What + "` not said " + message.Count(t.Count, "time") + ", for " + t.Why
	})
	near := tallyLines(u.Near, most, func(t Tally) string { return t.What + " " + message.Count(t.Count, "table") + " " + t.Why })
	if u.Tables == 0 && u.Closest.Why != "" && most > 0 {
		near = append(near, "  the closest table "+u.Closest.Why+" ("+u.Closest.Example+")")
	}
	return slices.Concat([]string{head}, u.emptyColumnLines(most), u.neverMetLines(most), unsaid, near)
}

// emptyColumnLines has the columns that tables just lack on one line, since a copy of a built-in recipe has many.
func (u *RecipeUse) emptyColumnLines(most int) (lines []string) {
	var absent []string
	for _, c := range u.Columns {
		switch {
		case c.HasValue:
		case c.Why == "":
			absent = append(absent, c.Name)
		case len(lines) < most:
			lines = append(lines, "  the column "+c.Name+" never had a value: "+c.Why)
		}
	}
	if len(absent) > 0 && most > 0 {
		lines = append(lines, "  no table that it took has a column for "+firstOf(absent, most))
	}
	return lines
}

// firstOf quotes up to so many names, and counts the rest.
func firstOf(names []string, most int) string {
	text := "`" + strings.Join(names[:min(most, len(names))], "`, `") + "`"
	if len(names) > most {
		text += " and " + message.Number(len(names)-most) + " more"
	}
	return text
}

// neverMetLines gives at most one, since a copy of a built-in recipe has many lines for other pages.
func (u *RecipeUse) neverMetLines(most int) []string {
	barred := u.NeverMet()
	if len(barred) == 0 || most == 0 {
		return nil
	}
	return []string{"  no record meets the conditions of " + firstOf(barred, most)}
}

func tallyLines(tallies []Tally, most int, word func(Tally) string) (lines []string) {
	tallies = slices.SortedStableFunc(slices.Values(tallies), func(a, b Tally) int { return b.Count - a.Count })
	for _, tally := range tallies[:min(most, len(tallies))] {
		lines = append(lines, "  "+word(tally)+" ("+tally.Example+")")
	}
	if rest := len(tallies) - most; rest > 0 && most > 0 {
		lines = append(lines, "  and "+message.Number(rest)+" more, in the log")
	}
	return lines
}
