package rowname

import (
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/count"
	"github.com/wikitab/wikitab/internal/base/lazy"
	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/model/emit"
	"github.com/wikitab/wikitab/internal/model/header"
	"github.com/wikitab/wikitab/internal/model/recipe"
)

// This file chooses the columns that name a table's rows.

const noColumn = -1

// mostly tells whether more than half of the rows pass a test.
func (t *Table) mostly(passes func(*row) bool) bool {
	passed := 0
	for i := range t.rows {
		passed += count.If(passes(&t.rows[i]))
	}
	return 2*passed > len(t.rows)
}

func (t *Table) firstColumn(passes func(column int) bool) int {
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
func (t *Table) scoreColumn() int {
	return t.firstColumn(func(i int) bool {
		return i > 0 && i+1 < len(t.columns) && areSides(t.columns[i-1], t.columns[i+1]) && t.mostly(func(r *row) bool {
			return r.cells[i-1].isName && r.cells[i+1].isName && scoreStart().MatchString(r.cells[i].text)
		})
	})
}

// areSides knows "Team 1" and "Team 2", or "Home team" and "Away team", by a word that they share.
func areSides(a, b emit.Column) bool {
	others := strings.Fields(strings.ToLower(b.Header))
	return slices.ContainsFunc(strings.Fields(strings.ToLower(a.Header)), func(word string) bool { return slices.Contains(others, word) })
}

// mainColumn is the first in which most rows have a name of their own. The table's statements may know better:
// that a row is about its candidate, since they say what the candidate's party is.
func (t *Table) mainColumn() int {
	distinct := t.distinctColumn()
	subject := t.firstColumn(func(i int) bool { return t.mostly(func(r *row) bool { return r.hasSubjectIn(i, t.page.Thing) }) })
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

func (t *Table) hasNames(column int) bool {
	return t.mostly(func(r *row) bool { return r.cells[column].isName })
}

func (t *Table) distinctColumn() int {
	main := recipe.MainColumn(t.source)
	return t.firstColumn(func(i int) bool {
		return main >= 0 && t.columns[i].Header == t.source.Columns[main].Key && t.hasNames(i)
	})
}

// hasSubjectIn tells whether a cell names one thing, other than the page, of which the row says something.
func (r *row) hasSubjectIn(column int, page rdf.IRI) bool {
	thing := r.cells[column].thing
	isSubject := func(e ends) bool { return e.subject == thing }
	return thing != "" && thing != page && (thing == r.node || slices.ContainsFunc(r.said, isSubject))
}

func (r *row) hasObjectIn(column int) bool {
	thing := r.cells[column].thing
	return thing != "" && slices.ContainsFunc(r.said, func(e ends) bool { return e.object == thing })
}

// tellingColumn is the first whose short cells tell some rows of one name apart.
func (t *Table) tellingColumn(name string, rows []int) int {
	return t.firstColumn(func(i int) bool {
		first := t.rows[rows[0]].cells[i]
		differs := len(rows) == 1 || slices.ContainsFunc(rows, func(r int) bool { return t.rows[r].cells[i].text != first.text })
		return differs && first.isShort() && first.name != name
	})
}
