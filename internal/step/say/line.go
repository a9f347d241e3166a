package say

import (
	"cmp"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/model/column"
	"github.com/wikitab/wikitab/internal/model/report"
	"github.com/wikitab/wikitab/internal/model/value"
	"github.com/wikitab/wikitab/internal/step/fit"
	"github.com/wikitab/wikitab/ontology"
	"github.com/wikitab/wikitab/settings"
)

// line is a recipe's line as it holds in one table.
type line struct {
	*meaning
	table           *Table
	index           int    // in the recipe
	text            string // see textOf
	when, unless    []*condition
	paired          *values // the column whose pattern gives several of those that it reads; may be nil
	subject, object term
	rule            *fit.Column // converts the object's values; nil if it has none, or they must be resources
	newest          *values     // may be nil
	whyBackward     string      // "" unless the links show that it points the wrong way

	isOfPoint bool // it is said for each point of a row, and else once for the row
	isMeasure bool // it gives a thing a number or a date
	isWatched bool // it is the user's and has conditions, which no record has met yet
}

// planLines leaves out the lines that lack a column, or whose conditions the table fails.
func (t *Table) planLines(meanings []meaning) {
	isOwn := t.IsOwn()
	t.lines = make([]*line, 0, len(meanings))
	for i := range t.Match.Say {
		written := &t.Match.Say[i]
		if meanings[i].property == "" || t.lacks(written.Subject) || t.lacks(written.Object) {
			continue
		}
		isWatched := isOwn && !written.IsEmpty()
		if t.Guards[i].Failing(t.table, t.Page) != nil {
			t.noteCondition(&line{index: i, isWatched: isWatched}, false)
			continue
		}
		l := &line{meaning: &meanings[i], table: t, index: i, isWatched: isWatched}
		if !t.planLine(l, written.Newest) {
			continue
		}
		if isOwn && t.pointsBackward(l) {
			l.whyBackward = t.withInverse(report.BackwardLinks, l)
		}
		t.lines = append(t.lines, l)
	}
}

// textOf is a line as the recipe has it.
func (t *Table) textOf(l *line) string {
	if l.text == "" {
		l.text = t.Match.Say[l.index].String()
	}
	return l.text
}

// noteCondition lets the report name a line whose conditions no record meets.
func (t *Table) noteCondition(l *line, isMet bool) {
	if l.isWatched {
		t.use(t.Name).AddCondition(report.Condition{Line: t.textOf(l), IsMet: isMet})
		l.isWatched = !isMet
	}
}

func (t *Table) valuesOf(name string) *values {
	field := t.Field(name)
	if field == nil {
		return nil
	}
	return &t.values[field.Index]
}

func (t *Table) lacks(name string) bool {
	v := t.valuesOf(name)
	return v != nil && !v.isBound()
}

// planLine is false for a line that can say nothing here. It takes the name of the column that tells the newest record.
func (t *Table) planLine(l *line, newest string) (ok bool) {
	l.subject.end, l.object.end = &l.from, &l.to
	if l.class != "" {
		l.object.fixed = l.class
	} else if !t.planTerm(&l.object, l) {
		return false
	}
	if !t.planTerm(&l.subject, l) {
		return false
	}
	if values := l.object.values; values != nil && !l.takesResource() {
		l.rule = &fit.Column{Language: t.Document.Language}
		t.Mapper.Apply(settings.Rule{Type: values.Type, Unit: values.Unit}, l.rule, t.Document.Chapter)
		l.rule.Property, l.rule.Term = l.property, l.known
	}
	l.isMeasure = !l.subject.isRow && isMeasure(l.property, l.known)
	l.newest = cmp.Or(t.valuesOf(newest), t.yearsOf(l))
	t.planConditions(l, &t.Guards[l.index])
	l.isOfPoint = len(t.Points) > 0 && t.needsPoint(l)
	return true
}

// isSettled tells whether other records decide if a statement of the line stays.
func (l *line) isSettled() bool { return l.isMeasure || l.newest != nil && !l.subject.isRow }

// isMeasure is true of DBpedia's properties for numbers and dates, and of coordinates.
func isMeasure(property rdf.IRI, known *ontology.Property) bool {
	if strings.HasPrefix(string(property), string(rdf.Geo)) {
		return true
	}
	return known != nil && strings.HasPrefix(string(property), string(rdf.DBO)) && !known.Object && !known.TakesText()
}

// yearsOf finds the dimension of years that a measure is unpivoted by, or gives nil.
func (t *Table) yearsOf(l *line) *values {
	if !l.isMeasure || l.object.values == nil || !l.object.values.Root().IsMeasure {
		return nil
	}
	for i := range t.values {
		v := &t.values[i]
		hasNoTime := func(cell column.Cell) bool { return timeOf(&cell) == "" }
		if v.Root().IsDimension && v.isBound() && !slices.ContainsFunc(v.columns[0].Cells, hasNoTime) {
			return v
		}
	}
	return nil
}

// timeOf gives a cell's year or date in a form that sorts, or "".
func timeOf(cell *column.Cell) string {
	if len(cell.Values) != 1 {
		return ""
	}
	parsed := cell.Values[0].Parsed
	isYear := parsed.Kind == value.Year || parsed.Kind == value.Number && parsed.Bare && len(parsed.Lexical) == len("2000")
	if isYear || parsed.Kind == value.Date || parsed.Kind == value.Month || parsed.Kind == value.Season {
		return parsed.Lexical
	}
	return ""
}

func (t *Table) needsPoint(l *line) bool {
	return l.subject.isRow || l.object.isRow || l.firstUsed((*values).isOfPoint) != nil
}

func (t *Table) sayLine(l *line, r record, node Node) {
	subjectCount, objectCount := l.subject.count(r), l.object.count(r)
	switch {
	case subjectCount == 0 || objectCount == 0:
		return
	case l.whyBackward != "":
		_, cell := r.cellOf(l.object.values)
		t.unsaid(l, l.whyBackward, cell.Values[0].Whole)
		return
	case subjectCount > 1 && (objectCount > 1 || l.isMeasure): // nothing tells which goes with which
		_, cell := r.cellOf(l.subject.values)
		t.unsaid(l, report.Several, cell.Values[0].Whole)
		return
	}
	if unclear := l.unclear(r); unclear != nil {
		t.unsaid(l, report.Several, unclear.Values[0].Whole)
		return
	}
	time := ""
	if l.newest != nil {
		_, cell := r.cellOf(l.newest)
		time = timeOf(cell)
		if time == "" {
			return
		}
	}
	var subjectMemory [4]rdf.IRI
	var objectMemory [2]rdf.Term
	subjects := t.subjects(subjectMemory[:0], l, r, node)
	if len(subjects) == 0 {
		return
	}
	objects, share := t.objects(objectMemory[:0], l, r, node)
	for _, subject := range subjects {
		for i := range objects {
			if object := &objects[i]; object.Value != string(subject) || object.Kind != rdf.Resource {
				t.add(&statement{subject, *object, l, r.row, time}, node)
			}
		}
	}
	if share != Less && r.paired == nil && l.subject.isRow && l.object.values != nil && len(l.object.values.Labels) == 0 {
		t.said.taken = append(t.said.taken, taken{l.object.values.Field, l.property, share})
	}
}

func (t *Table) add(s *statement, node Node) {
	switch {
	case node.IsThing || !s.line.subject.isRow && !s.line.object.isRow:
		t.pending.add(s)
		return
	case s.line.subject.isRow:
		t.said.Own = append(t.said.Own, s.triple())
	default:
		t.said.Links = append(t.said.Links, s.triple())
	}
	t.use(t.Name).OfRows++
	t.tell(s, false)
}
