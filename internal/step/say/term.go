package say

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/wikitab/wikitab/internal/base/count"
	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/model/column"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/node"
	"github.com/wikitab/wikitab/internal/model/recipe"
	"github.com/wikitab/wikitab/internal/model/report"
	"github.com/wikitab/wikitab/internal/model/value"
	"github.com/wikitab/wikitab/internal/step/fit"
	"github.com/wikitab/wikitab/ontology"
	"github.com/wikitab/wikitab/settings"
)

// term is the subject or the object of a line: the row, one resource, or values.
type term struct {
	*end
	isRow  bool
	fixed  rdf.IRI
	values *values
}

func (m *term) count(r record) int {
	if m.values == nil {
		return 1
	}
	_, cell := r.cellOf(m.values)
	return len(cell.Values)
}

// planTerm is false if the term has no value here.
func (t *Table) planTerm(m *term, l *line) bool {
	m.values = t.valuesOf(m.name)
	switch kind := recipe.KindOf(m.name); {
	case m.values != nil:
	case m.name == recipe.RowTerm:
		m.isRow = true
	case kind == recipe.NameTerm:
		return t.planPage(m, l)
	case kind == recipe.ResourceTerm:
		iri, err := ontology.ResolveResource(m.name, t.Document.Chapter)
		m.fixed = iri
		return err == nil
	default:
		m.values = constant(m.name, kind == recipe.TextTerm && l.known == nil)
	}
	return true
}

// constant is typed as a cell is, unless it is to stay text.
func constant(written string, isText bool) *values {
	text := recipe.Unquoted(written)
	v := column.Value{Whole: text, Core: text}
	if !isText {
		english := &doc.Document{Language: "en"} // a recipe's 1.5 means the same on every page
		table := &doc.Table{Columns: make([]doc.Column, 1), Rows: []doc.Row{{Cells: []*doc.Cell{{Text: text}}}}}
		if typed := column.Read(english, table)[0].Values(); len(typed) == 1 {
			v = typed[0]
		}
	}
	typed := &column.Column{Cells: []column.Cell{{Values: []column.Value{v}}}}
	return &values{Field: &recipe.Field{}, columns: []*column.Column{typed}, isFixed: true}
}

// planPage plans `page` and `topic`.
func (t *Table) planPage(m *term, l *line) bool {
	if !t.Document.IsArticle() {
		m.fixed = t.Document.IRI
		return t.Document.IRI != ""
	}
	title := t.Title()
	if m.name == recipe.TopicTerm {
		title = t.Topic()
	}
	switch {
	case title == "":
		t.unsaid(l, report.NoTopic, t.Title())
		return false
	case m.name == recipe.TopicTerm && l.takesResource() && m.class == "" && t.judge.Excludes(title, ""):
		t.unsaid(l, report.ListAsTopic, title)
		return false
	case m.class != "" && t.rulesOut(title, m.class):
		t.unsaid(l, t.whyRuledOut(m, l, title), title)
		return false
	}
	m.fixed = t.resourceOf(title)
	return true
}

// whyRuledOut offers the inverse where the recipe alone could not show that a line points the wrong way.
func (t *Table) whyRuledOut(m *term, l *line, title string) string {
	if !l.takesResource() {
		return report.OtherThing
	}
	otherEnd := l.known.Domain
	if m == &l.subject {
		otherEnd = l.known.Range
	}
	if topic := t.knownTopic(); otherEnd != "" && title == topic.Title && t.judge.Is(topic, otherEnd) {
		return t.withInverse(report.BackwardPage, l)
	}
	return report.OtherThing
}

// withInverse adds to a reason the line to write, and where.
func (t *Table) withInverse(why string, l *line) string {
	written := t.Match.Say[l.index]
	why += "; write `" + written.Inverted().String() + "`"
	if t.Path == "" {
		return why
	}
	return why + " at " + t.Path + ":" + strconv.Itoa(written.At)
}

// pointsBackward tells whether the links of a line's two columns show that only its inverse fits. More titles must show the
// class of the other end than that of their own, and most must look like it.
func (t *Table) pointsBackward(l *line) bool {
	if !l.takesResource() || l.subject.values == nil || l.object.values == nil {
		return false
	}
	ends, classes := [2]*values{l.subject.values, l.object.values}, [2]rdf.IRI{l.known.Domain, l.known.Range}
	against := 0
	for i, end := range ends {
		for title := range end.titles {
			switch {
			case t.judge.Shows(title, classes[i]):
				against--
			case t.judge.Excludes(title, classes[i]) && t.judge.Shows(title, classes[1-i]):
				against++
			}
		}
	}
	return against > 0 && t.mostSeem(ends[0], classes[1]) && t.mostSeem(ends[1], classes[0])
}

// mostSeem is true of the class "", which asks for nothing.
func (t *Table) mostSeem(v *values, class rdf.IRI) bool {
	all, seeming := 0, 0
	for title := range v.titles {
		all++
		seeming += count.If(class == "" || t.judge.Seems(title, class))
	}
	return 2*seeming >= all
}

// rulesOut tells whether the page or its topic is known to be of another kind than a class.
func (t *Table) rulesOut(title string, class rdf.IRI) bool {
	topic := t.knownTopic()
	if title != topic.Title || len(topic.Classes) == 0 {
		return t.judge.Excludes(title, class)
	}
	return !slices.ContainsFunc(topic.Classes, func(known rdf.IRI) bool { return !t.judge.Disjoint(known, class) })
}

func (t *Table) subjects(found []rdf.IRI, l *line, r record, row Node) []rdf.IRI {
	m := &l.subject
	if m.values == nil {
		return append(found, cmp.Or(m.fixed, rdf.IRI(row.Value)))
	}
	_, cell := r.cellOf(m.values)
	for i := range cell.Values {
		if len(cell.Values) > 1 && !l.admits(m, &cell.Values[i], t.Page) {
			continue
		}
		resource, why := t.resource(m, &cell.Values[i], t.table.IsSheet())
		if l.isMeasure && cell.Values[i].ExtendsTitle() {
			why = report.OtherThing
		}
		if why == "" {
			found = append(found, resource)
		} else {
			t.unsaid(l, why, withTarget(&cell.Values[i]))
		}
	}
	return found
}

// objects also tells how much of the cell they say.
func (t *Table) objects(found []rdf.Term, l *line, r record, row Node) (objects []rdf.Term, said Share) {
	m := &l.object
	if m.values == nil {
		return append(found, cmp.Or(m.fixed, rdf.IRI(row.Value)).Term()), Less
	}
	typed, cell := r.cellOf(m.values)
	said = All
	if len(cell.Extras) > 0 || cell.Struck != "" {
		said = Less
	}
	for i := range cell.Values {
		v := &cell.Values[i]
		if len(cell.Values) > 1 && !l.admits(m, v, t.Page) {
			said = Less
			continue
		}
		converted, why := t.object(l, typed, t.withYear(m.values, v, r))
		if why == "" && (row.IsThing || !l.subject.isRow) && t.isUnrealized(m.values, v, r) {
			why = report.Unrealized
		}
		if why == "" {
			found = append(found, converted.Term)
		} else {
			t.unsaid(l, why, withTarget(v))
		}
		lacksNote := v.Note != "" && !converted.IsWhole
		switch {
		case why != "" || converted.IsLossy || lacksNote && len(cell.Values) > 1:
			said = Less
		case lacksNote && said == All:
			said = AllButNote
		}
	}
	return found, said
}

// withYear completes a day by the year of the column that its own names.
func (t *Table) withYear(of *values, v *column.Value, r record) *column.Value {
	if of.Year == "" || v.Parsed.Kind != value.Day {
		return v
	}
	_, cell := r.cellOf(t.valuesOf(of.Year))
	date, ok := v.Parsed.InYear(timeOf(cell))
	if !ok {
		return v
	}
	return &column.Value{Type: column.Date, Whole: v.Whole, Core: v.Core, Note: v.Note, Parsed: date}
}

func (t *Table) object(l *line, typed *column.Column, v *column.Value) (converted fit.Converted, whyNot string) {
	m := &l.object
	isAnyValue := l.known == nil && m.values.Type != settings.TypeText
	mayBeResource := m.isCountry || m.values.linked[v] != "" || v.Type == column.Resource && !v.Oblique
	if l.takesResource() || isAnyValue && mayBeResource && cmp.Or(m.values.Type, settings.TypeResource) == settings.TypeResource {
		resource, whyNot := t.resource(m, v, t.table.IsSheet() || m.class == "")
		if whyNot == "" || l.takesResource() {
			return fit.Converted{Term: resource.Term()}, whyNot
		}
		return fit.Converted{Term: rdf.Text(v.Whole, l.rule.Language), IsWhole: true, IsLossy: true}, ""
	}
	l.rule.Column = typed
	if strings.HasPrefix(string(l.property), string(rdf.Geo)) {
		converted = l.rule.Coordinate(v)
	} else {
		converted = l.rule.Convert(v)
	}
	if !converted.OK && l.rule.LacksUnit(v) {
		return converted, report.BareNumber
	}
	if !converted.OK {
		return converted, report.Misfit
	}
	converted.Term = t.Document.Resolve(converted.Term)
	return converted, ""
}

// resource gives the thing that a value names, or else why it names none that the term may be.
func (t *Table) resource(m *term, v *column.Value, takesAddress bool) (resource rdf.IRI, whyNot string) {
	if m.isCountry {
		if title := t.country(v.Core, v.Title); title != "" {
			return t.resourceOf(title), ""
		}
	}
	title := cmp.Or(v.Title, m.values.linked[v])
	switch {
	case title == "" && takesAddress && node.IsAddress(v.Whole):
		return rdf.IRI(v.Whole), ""
	case title == "" || m.values.Type == settings.TypeText:
		return resource, report.NoLink
	}
	named := t.thingOf(m.values, v, title)
	isOther := named.resource == "" || m.isNamed && !ontology.MayBe(v, m.class)
	isOther = isOther || m.isCountry && !t.judge.Seems(named.title, country) // "Danish" may link to the Danes
	if isOther || m.isPeople && t.judge.Shows(named.title, country) || t.judge.Excludes(named.title, m.class) {
		return resource, report.OtherThing
	}
	return named.resource, ""
}

func (t *Table) resourceOf(title string) rdf.IRI { return rdf.IRI(t.Document.Link(title).Value) }

// withTarget shows a value in the report, with where it leads if its text does not tell.
func withTarget(v *column.Value) string {
	if v.Title == "" || v.Title == v.Whole {
		return v.Whole
	}
	return v.Whole + " → " + v.Title
}

// thing is the article that a value names, after any redirect.
type thing struct {
	of       *column.Value
	title    string
	resource rdf.IRI // "" if the link leads to something else than the value
}

// thingOf keeps its last answer for each column, since a row's lines ask about the same values.
func (t *Table) thingOf(values *values, v *column.Value, title string) *thing {
	last := &values.lastThing
	if last.of == v {
		return last
	}
	*last = thing{of: v}
	isName := v.Type == column.Resource || values.Type == settings.TypeResource || v.Title == ""
	if !isName || v.Oblique || v.HidesList() || v.NamesVariant() {
		return last
	}
	last.title = t.Document.Target(title)
	// A song without an article redirects to its album or its artist, which may be this very page.
	if last.title == title || last.title != t.Title() && last.title != t.Topic() {
		last.resource = t.resourceOf(title)
	}
	return last
}
