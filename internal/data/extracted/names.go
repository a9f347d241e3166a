package extracted

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/wikitab/wikitab/internal/base/count"
	"github.com/wikitab/wikitab/internal/base/lazy"
	"github.com/wikitab/wikitab/internal/model/emit"
	"github.com/wikitab/wikitab/internal/model/header"
	"github.com/wikitab/wikitab/internal/model/recipe"
)

// This file finds what each row is about.

const (
	noColumn         = -1
	longestQualifier = 40 // characters
)

// nameRows names each row by its cell in the table's main column. A row without one is about its page.
func (t *table) nameRows() {
	main, score := t.mainColumn(), t.scoreColumn()
	namesakes := map[string][]*row{}
	for i := range t.rows {
		r := &t.rows[i]
		r.Name, r.Thing = r.Page, t.page
		switch {
		case score != noColumn:
			r.Name, r.Thing = matchName(r.Cells[score-1:]), ""
		case main != noColumn && len(r.Cells[main].Values) > 0:
			r.Name, r.Thing = r.Cells[main].name()
		}
		namesakes[r.Name] = append(namesakes[r.Name], r)
	}
	for _, rows := range namesakes {
		column := noColumn
		if len(rows) > 1 || rows[0].Thing == t.page {
			column = t.tellingColumn(rows)
		}
		for _, r := range rows {
			if r.point != "" && r.point != r.Name {
				r.Qualifier = r.point
			} else if column != noColumn && r.Cells[column].isShort() {
				r.Qualifier = header.OneLine(r.Cells[column].Text)
			}
		}
	}
}

// NameByCells names a row whose table is not at hand, by its first cell that is no number or date, or else by its page.
func (f *Finding) NameByCells(page string) {
	f.Name, f.Thing = f.Page, page
	if at := slices.IndexFunc(f.Cells, func(c Cell) bool { return c.isName() }); at >= 0 {
		f.Name, f.Thing = f.Cells[at].name()
	}
}

// mostly tells whether more than half of the rows pass a test.
func (t *table) mostly(passes func(*row) bool) bool {
	passed := 0
	for i := range t.rows {
		passed += count.If(passes(&t.rows[i]))
	}
	return 2*passed > len(t.rows)
}

func (t *table) firstColumn(passes func(column int) bool) int {
	for i, column := range t.columns {
		isRemark := column.Header == header.Group || column.Header == header.Note || column.Header == header.Mark
		if !column.IsExcerpt && !isRemark && passes(i) {
			return i
		}
	}
	return noColumn
}

var scoreStart = lazy.Regexp(`^\d{1,3} ?[–:-] ?\d{1,3}\b`)

// scoreColumn stands between the two sides of a match, which is what such a row is about.
func (t *table) scoreColumn() int {
	return t.firstColumn(func(i int) bool {
		return i > 0 && i+1 < len(t.columns) && areSides(t.columns[i-1], t.columns[i+1]) && t.mostly(func(r *row) bool {
			return r.Cells[i-1].isName() && r.Cells[i+1].isName() && scoreStart().MatchString(r.Cells[i].Text)
		})
	})
}

// areSides knows "Team 1" and "Team 2", or "Home team" and "Away team", by a word that they share.
func areSides(a, b emit.Column) bool {
	others := strings.Fields(strings.ToLower(b.Header))
	return slices.ContainsFunc(strings.Fields(strings.ToLower(a.Header)), func(word string) bool { return slices.Contains(others, word) })
}

func matchName(cells []Cell) string {
	home, _ := cells[0].name()
	away, _ := cells[2].name()
	return home + " – " + away
}

// mainColumn is the first in which most rows have a name of their own. The table's statements may know better:
// that a row is about its candidate, since they say what the candidate's party is.
func (t *table) mainColumn() int {
	distinct := t.distinctColumn()
	subject := t.firstColumn(func(i int) bool { return t.mostly(func(r *row) bool { return r.hasSubjectIn(i, t.page) }) })
	isAboutSubject := distinct == noColumn || subject < distinct || t.mostly(func(r *row) bool { return r.hasObjectIn(distinct) })
	switch {
	case subject != noColumn && isAboutSubject:
		return subject
	case distinct != noColumn:
		return distinct
	}
	object := t.firstColumn(func(i int) bool { return t.mostly(func(r *row) bool { return r.hasObjectIn(i) }) })
	if object != noColumn {
		return object
	}
	return t.firstColumn(t.hasNames)
}

func (t *table) hasNames(column int) bool {
	return t.mostly(func(r *row) bool { return r.Cells[column].isName() })
}

func (t *table) distinctColumn() int {
	main := recipe.MainColumn(t.source)
	return t.firstColumn(func(i int) bool {
		return main >= 0 && t.columns[i].Header == t.source.Columns[main].Key && t.hasNames(i)
	})
}

// hasSubjectIn tells whether a cell names one thing, other than the page, of which the row says something.
func (r *row) hasSubjectIn(column int, page string) bool {
	_, thing := r.Cells[column].name()
	isSubject := func(s Statement) bool { return s.Subject == thing }
	return thing != "" && thing != page && (thing == r.ID || slices.ContainsFunc(r.Statements, isSubject))
}

func (r *row) hasObjectIn(column int) bool {
	_, thing := r.Cells[column].name()
	return thing != "" && slices.ContainsFunc(r.Statements, func(s Statement) bool { return s.Object == thing })
}

// tellingColumn is the first whose short cells tell rows of one name apart.
func (t *table) tellingColumn(rows []*row) int {
	return t.firstColumn(func(i int) bool {
		first := rows[0].Cells[i]
		differs := len(rows) == 1 || slices.ContainsFunc(rows, func(r *row) bool { return r.Cells[i].Text != first.Text })
		name, _ := first.name()
		return differs && first.isShort() && name != rows[0].Name
	})
}

func (c *Cell) isShort() bool {
	return len(c.Values) > 0 && utf8.RuneCountInString(c.Text) <= longestQualifier
}

// isName is false of numbers, dates and times, with whatever words follow them.
func (c *Cell) isName() bool {
	if len(c.Values) == 0 || c.Values[0].Plain != "" || !strings.ContainsFunc(c.Text, unicode.IsLetter) {
		return false
	}
	return c.Values[0].Link != "" || strings.IndexFunc(c.Text, unicode.IsDigit) != 0
}

// name gives the cell's words without their notes, and the resource if it names just one.
func (c *Cell) name() (name, thing string) {
	var names []string
	for _, v := range c.Values {
		if v.Text != "" {
			names = append(names, header.OneLine(v.Text))
		}
	}
	if len(names) == 1 {
		thing = c.Values[0].Link
	}
	return cmp.Or(strings.Join(names, ", "), header.OneLine(c.Text)), thing
}
