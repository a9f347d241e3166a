package say

import (
	"maps"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/count"
	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/model/column"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/recipe"
	"github.com/wikitab/wikitab/internal/model/report"
	"github.com/wikitab/wikitab/internal/model/value"
)

// Table is a table that a recipe has taken.
type Table struct {
	*recipe.Match
	*Speaker
	table      *doc.Table
	values     []values    // beside the recipe's fields
	filters    []*values   // those with drop or keep
	lines      []*line     // that can hold in this table
	conditions []condition // beside the recipe's distinct tests
	renamed    renamedPoints
	said       Said
}

// Linker finds the articles that the plain text of a table's column names.
type Linker func(typed *column.Column, index int) map[*column.Value]string

// Open cleans and types the recipe's columns. The typed columns are the table's own, and must last while the result is used.
// That ends when the speaker takes up another table.
func (s *Speaker) Open(match *recipe.Match, table *doc.Table, typed []column.Column, link Linker) *Table {
	return s.open(match, s.keptMeanings(match.Recipe), table, typed, link)
}

func (s *Speaker) open(match *recipe.Match, meanings []meaning, table *doc.Table, typed []column.Column, link Linker) *Table {
	t := &Table{Match: match, Speaker: s, table: table, conditions: make([]condition, len(match.Distinct))}
	s.typistsAtWork = 0
	s.use(match.Name).Tables += count.If(!table.OfSheet.GoesOn)
	t.readFields(typed)
	for i := range t.values {
		v := &t.values[i]
		if v.isBound() && !v.IsDimension && (v.Drops != nil || v.Keeps != nil) {
			t.filters = append(t.filters, v)
		}
		if v.Link {
			t.link(v, link)
		}
		if v.IsImplied && v.isBound() && t.IsOwn() {
			t.linkMentions(v)
		}
	}
	t.planLines(meanings)
	if t.IsOwn() {
		t.noteColumns()
	}
	return t
}

// noteColumns lets the report name a column that lines speak of, and that never has a value.
func (t *Table) noteColumns() {
	for i := range t.values {
		v := &t.values[i]
		speaksOf := func(l recipe.Line) bool { return l.Subject == v.Name || l.Object == v.Name || l.Newest == v.Name }
		if !slices.ContainsFunc(t.Match.Say, speaksOf) {
			continue
		}
		found := report.Column{Name: v.Name, HasValue: v.hasAny()}
		if !found.HasValue {
			found.Why = t.WhyEmpty(v.Field, t.table)
		}
		found.IsInTable = v.isBound()
		t.use(t.Name).AddColumn(found)
	}
}

func (t *Table) link(v *values, link Linker) {
	v.linked = map[*column.Value]string{}
	for _, source := range t.Sources[v.Root().Index] {
		if source.Fixed == nil {
			maps.Copy(v.linked, link(v.columns[source.Point], source.Index))
		}
	}
}

// linkMentions gives a heading, a caption or a divider its only link, whatever words stand around it.
// A user can tell what "With X" means on their pages; a built-in recipe cannot tell it from "Without X".
func (t *Table) linkMentions(v *values) {
	v.linked = map[*column.Value]string{}
	for _, cell := range v.columns[0].Cells {
		if len(cell.Values) != 1 || cell.Values[0].Title != "" || cell.Values[0].Parsed.Kind != value.Text || cell.Source == nil {
			continue
		}
		switch v.Name {
		case recipe.SectionTerm:
			v.linked[&cell.Values[0]] = t.table.Section.Mention
		case recipe.CaptionTerm:
			v.linked[&cell.Values[0]] = t.table.TitleMention
		default:
			v.linked[&cell.Values[0]] = doc.OnlyTitle(cell.Source.Links)
		}
	}
}

// Typed gives a field's cleaned column at a point, or at 0 if it is no measure.
func (t *Table) Typed(field *recipe.Field, point int) *column.Column {
	return t.values[field.Index].columns[point]
}

// Keeps tells whether a row, or one of its points, is a record that drop and keep let pass.
func (t *Table) Keeps(row, point int) bool {
	r := record{table: t, row: row, point: point}
	for _, v := range t.filters {
		if v.isOfPoint() == (point == NoPoint) {
			continue
		}
		isAmong := func(among *recipe.Values) bool { return (&condition{values: v, among: among}).holds(r) }
		if v.Drops != nil && isAmong(v.Drops) || v.Keeps != nil && !isAmong(v.Keeps) {
			t.use(t.Name).Dropped++
			return false
		}
	}
	return true
}

func (t *Table) hasMeasure(row, point int) bool {
	for i := range t.values {
		v := &t.values[i]
		if _, cell := v.at(row, point); v.IsMeasure && len(cell.Values) > 0 {
			return true
		}
	}
	return false
}

// KeyOf gives the words that name a row, one for each column of the key that has a value. A point adds its own name.
func (t *Table) KeyOf(row int) (words []string) {
	for _, name := range t.Key {
		_, cell := t.values[t.Field(name).Index].at(row, NoPoint)
		var parts []string
		for i := range cell.Values {
			if v := &cell.Values[i]; v.Type == column.Resource && !v.Oblique {
				parts = append(parts, v.Title)
			} else {
				parts = append(parts, v.Core)
			}
		}
		if len(parts) > 0 {
			words = append(words, strings.Join(parts, ", "))
		}
	}
	return words
}

// Said is what a recipe says of a record's node. It lasts until the next record.
type Said struct {
	Own   []rdf.Triple // of which the node is the subject
	Links []rdf.Triple // that lead to it

	taken []taken
}

// Share is how much of a cell a line has said.
type Share uint8

// The shares.
const (
	Less       Share = iota
	AllButNote       // the cell has one value, and a note on it
	All
)

// taken is a column whose values a line has put on the node.
type taken struct {
	field    *recipe.Field
	property rdf.IRI
	share    Share
}

// PropertyOf gives the property under which all of a column's values are on the node already, or "".
func (s *Said) PropertyOf(field *recipe.Field) (rdf.IRI, Share) {
	for _, t := range s.taken {
		if t.field == field {
			return t.property, t.share
		}
	}
	return "", Less
}

// Uses tells whether a line that can hold in this table has a column, or a part of it, for its subject or object.
func (t *Table) Uses(field *recipe.Field) bool {
	isField := func(v *values) bool { return v != nil && v.Root() == field }
	return slices.ContainsFunc(t.lines, func(l *line) bool { return isField(l.subject.values) || isField(l.object.values) })
}

// Node is what `row` stands for.
type Node struct {
	rdf.Term
	IsThing bool // a section's subject has made it the resource that the row links to
}

// Say applies the lines to a record. A row with points is one too, for the lines that need none of them.
func (t *Table) Say(row, point int, node Node) *Said {
	t.said = Said{t.said.Own[:0], t.said.Links[:0], t.said.taken[:0]}
	if point != NoPoint && !t.hasMeasure(row, point) {
		return &t.said
	}
	for _, l := range t.lines {
		if l.isOfPoint != (point != NoPoint) {
			continue
		}
		r, parts := record{table: t, row: row, point: point}, 1
		if l.paired != nil {
			if _, cell := l.paired.at(row, point); len(l.paired.byPart[cell]) > 0 {
				r.paired, parts = l.paired, len(l.paired.byPart[cell])
			}
		}
		for r.part = 0; r.part < parts; r.part++ {
			isMet := l.passes(r)
			t.noteCondition(l, isMet)
			if isMet {
				t.sayLine(l, r, node)
			}
		}
	}
	return &t.said
}

func (t *Table) unsaid(l *line, why, example string) {
	t.use(t.Name).AddUnsaid(report.Tally{What: t.textOf(l), Why: why, Count: 1, Example: report.Example(example)})
}
