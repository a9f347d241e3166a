// Package facts is the step that finds facts in prose, and asserts those that a pattern or a rule gives a property.
package facts

import (
	"context"
	"strings"

	"github.com/wikitab/wikitab/internal/base/count"
	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/model/column"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/emit"
	"github.com/wikitab/wikitab/internal/model/header"
	"github.com/wikitab/wikitab/internal/model/node"
	"github.com/wikitab/wikitab/internal/model/phrasing"
	"github.com/wikitab/wikitab/internal/model/report"
	"github.com/wikitab/wikitab/internal/model/tabular"
	"github.com/wikitab/wikitab/internal/step"
	"github.com/wikitab/wikitab/internal/step/fit"
	"github.com/wikitab/wikitab/internal/text/openie"
	"github.com/wikitab/wikitab/internal/text/relations"
	"github.com/wikitab/wikitab/ontology"
	"github.com/wikitab/wikitab/settings"
)

// Step finds the facts of a document's prose.
type Step struct {
	Mapper  *fit.Mapper
	Options openie.Options
	// IsAlone fails a page in another language. Beside other steps, such a page only gives no facts.
	IsAlone bool
}

// Needs is prose.
func (s Step) Needs() step.Needs {
	if s.IsAlone {
		return step.Needs{Prose: true, Check: relations.CheckPage}
	}
	return step.Needs{Prose: true}
}

// Run gives a record for each document, even one without facts.
func (s Step) Run(_ context.Context, d *step.Document, w *step.Writer) (err error) {
	record := &emit.Facts{Name: d.Name(), Revision: d.Revision, Facts: []emit.Fact{}}
	if d.IsArticle() {
		record.URL, _, _ = strings.Cut(d.Address(doc.Section{}), "?")
	}
	if rules := s.Mapper.Rules; rules == nil || !rules.Section(header.Prose).Skip {
		w.Report.Prose++
		err = s.find(d, w, record)
	}
	w.Report.Facts += len(record.Facts)
	w.Counts.Selected += count.If(len(record.Facts) > 0)
	w.Emitter.Facts(d.Document, record)
	w.SetResult(d, func() []byte { return tabular.AppendJSON(nil, record) })
	if w.Wants.ProseTriples {
		write(d, w, record.Facts)
	}
	return err
}

// find leaves out the facts that a rule skips. They keep their numbers, so that names do not depend on the mapping.
func (s Step) find(d *step.Document, w *step.Writer, record *emit.Facts) error {
	found, err := relations.Find(d.Document.Document, s.Options)
	if len(found) == 0 {
		return err
	}
	stem := d.ProseStem() + "fact"
	judge := s.Mapper.Adviser.Judge()
	isAstray := func(a openie.Argument, wanted phrasing.Classes) bool {
		return a.Title != "" && leadsAstray(judge, a.Title, d.Target(a.Title), wanted)
	}
	for i, match := range Vouch(judge, d.Document.Document, found) {
		if match != nil && (isAstray(found[i].Subject, match.Relation.Subjects) || isAstray(found[i].Object, match.Relation.Objects)) {
			match = nil
		}
		property := ""
		if match != nil {
			property, found[i].Confidence = match.Relation.Property, match.Confidence
		}
		rule := s.rule(found[i].Key(), property)
		if rule.Skip || !found[i].IsOpen && match == nil {
			continue
		}
		fact := newFact(d, &found[i])
		fact.Node = node.Numbered(stem, i+1)
		if rule.Decided() && found[i].Mappable() {
			s.assert(d, w, &fact, found[i].Column(d.Document.Document), rule)
		}
		record.Facts = append(record.Facts, fact)
	}
	return err
}

func newFact(d *step.Document, f *relations.Fact) emit.Fact {
	iri := func(a openie.Argument) rdf.IRI {
		if a.Title == "" {
			return ""
		}
		return rdf.IRI(d.Link(a.Title).Value)
	}
	object, detail := f.ObjectAndDetail()
	return emit.Fact{
		Subject: f.Subject.Text, SubjectType: string(f.Subject.Type), SubjectIRI: iri(f.Subject), SubjectIsName: isName(f.Subject),
		Object: object, ObjectType: string(f.Object.Type), ObjectIRI: iri(f.Object), ObjectIsName: isName(f.Object),
		Relation: f.Relation, Detail: detail, Key: f.Key(),
		Stance: string(f.Stance), IsPlain: f.Stance == openie.Plain, Confidence: emit.Score(f.Confidence),
		Section: f.Section, Headings: append([]string{}, f.Section.Path...), Sentence: f.Sentence,
	}
}

func isName(a openie.Argument) bool {
	return a.Type == openie.Person || a.Type == openie.Organization || a.Type == openie.Location || a.Type == openie.OtherName
}

// rule gives that of a fact, whose patterns give it a property or "".
// The user's own holds for every fact of its relation, and a suggested one only for those that a pattern vouches for.
func (s Step) rule(key, property string) (rule settings.Rule) {
	if s.Mapper.Rules != nil {
		rule = s.Mapper.Rules.Header(header.Prose, key)
	} else {
		rule = s.Mapper.Adviser.Remembered(ontology.Column{Section: header.Prose, Header: key}).Rule
	}
	switch {
	case rule.Origin == settings.Suggested && property == "":
		return settings.Rule{}
	case s.Mapper.Rules == nil && !rule.Decided() && property != "":
		return settings.Rule{Property: property, Origin: settings.Suggested}
	}
	return rule
}

// assert converts the object as a cell is converted.
func (s Step) assert(d *step.Document, w *step.Writer, fact *emit.Fact, object *column.Column, rule settings.Rule) {
	c := &fit.Column{Column: object, Language: d.Language}
	isSuggested := rule.Origin == settings.Suggested
	rule.Origin = settings.User // the patterns have judged the object's class, so the conversion need not
	s.Mapper.Apply(rule, c, d.Chapter)
	fit.NameOwn([]*fit.Column{c}, func(int) int { return 0 }, d.Chapter)
	fact.Inverse = c.Inverse
	for _, v := range c.Values() {
		edge, converted := c.Edge, c.Convert(&v)
		if !converted.OK && isSuggested {
			continue
		} else if !converted.OK {
			edge, converted = fit.Edge{Property: c.Own}, c.AsItIs(&v)
			fact.Misfit = true
			w.Report.LeaveOut(report.Unconverted, header.Prose, c.Key, 1, report.Example(v.Whole))
		}
		fact.Direct = append(fact.Direct, edge.Between(fact.SubjectIRI.Term(), d.Resolve(converted.Term)))
	}
	w.Report.MappedFacts += count.If(len(fact.Direct) > 0)
}

// write gives the statements, each once, and then a node for each fact.
func write(d *step.Document, w *step.Writer, facts []emit.Fact) {
	written := map[rdf.Triple]bool{}
	for i := range facts {
		for _, t := range facts[i].Direct {
			if !facts[i].Misfit {
				w.Say(t)
			} else if !written[t] {
				written[t] = true
				w.Add(t.Subject, t.Predicate, t.Object)
			}
		}
	}
	for i := range facts {
		describe(d, w, &facts[i])
	}
}

// describe reifies a fact, which does not assert it.
func describe(d *step.Document, w *step.Writer, f *emit.Fact) {
	words := func(text string) rdf.Term { return rdf.Text(text, d.Language) }
	argument := func(iri rdf.IRI, text string) rdf.Term {
		if iri == "" {
			return words(text)
		}
		return iri.Term()
	}
	statement := rdf.Triple{
		Subject:   argument(f.SubjectIRI, f.Subject),
		Predicate: node.SectionProperty(d.Chapter, f.Relation),
		Object:    argument(f.ObjectIRI, f.Object),
	}
	if len(f.Direct) > 0 {
		statement = f.Direct[0]
	}
	subject := f.Node.Term()
	w.Add(subject, rdf.RDF+"type", (rdf.RDF + "Statement").Term())
	w.Add(subject, rdf.RDF+"subject", statement.Subject)
	w.Add(subject, rdf.RDF+"predicate", statement.Predicate.Term())
	if f.Object != "" {
		w.Add(subject, rdf.RDF+"object", statement.Object)
	}
	w.Add(subject, rdf.Fact+"subject", words(f.Subject))
	w.Add(subject, rdf.Fact+"relation", words(f.Relation))
	if f.Object != "" {
		w.Add(subject, rdf.Fact+"object", words(f.Object))
	}
	if f.SubjectIsName {
		w.Add(subject, rdf.Fact+"subjectType", rdf.Text(f.SubjectType, ""))
	}
	if f.ObjectIsName {
		w.Add(subject, rdf.Fact+"objectType", rdf.Text(f.ObjectType, ""))
	}
	if f.Detail != "" {
		w.Add(subject, rdf.Fact+"detail", words(f.Detail))
	}
	w.Add(subject, rdf.Fact+"sentence", words(f.Sentence))
	w.Add(subject, rdf.Fact+"stance", rdf.Text(f.Stance, ""))
	w.Add(subject, rdf.ITS+"taConfidence", rdf.Typed(string(f.Confidence), rdf.XSD+"double"))
	if place := f.Section.Place(); place != "" {
		w.Add(subject, rdf.Fact+"section", words(place))
	}
	w.AddSource(subject, d, f.Section)
	w.Attribute(subject)
}
