package say

import (
	"cmp"
	"strings"

	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/model/recipe"
	"github.com/wikitab/wikitab/ontology"
)

// meaning is what the ontology makes of a recipe's line, in whichever table.
type meaning struct {
	from, to end                // its subject and its object, with any ^ undone
	property rdf.IRI            // "" if the line has a bad name, which Check reports
	known    *ontology.Property // nil if the ontology lacks it
	class    rdf.IRI            // that it gives its subject; else ""
}

// end is what the subject or the object of a line may be.
type end struct {
	name      string
	class     rdf.IRI // that its resources must be able to have; may be ""
	isCountry bool    // a plain name or a delegation's link may stand for one
	isNamed   bool    // they are people, places or teams, which no season or contest is
	isPeople  bool    // the recipe calls some of them persons and none anything else, so a flag in their column is none
}

func (m *meaning) takesResource() bool { return m.known != nil && m.known.Object }

type recipeInChapter struct {
	recipe  *recipe.Recipe
	chapter wiki.Chapter
}

// keptMeanings is meanings for a recipe of the book, which will take more tables.
func (s *Speaker) keptMeanings(r *recipe.Recipe) []meaning {
	key := recipeInChapter{r, s.Document.Chapter}
	known, ok := s.edition.meanings.Load(key)
	if !ok {
		known, _ = s.edition.meanings.LoadOrStore(key, s.meanings(r))
	}
	return known.([]meaning)
}

// meanings has one for each of a recipe's lines.
func (s *Speaker) meanings(r *recipe.Recipe) []meaning {
	all := make([]meaning, len(r.Say))
	for i := range all {
		all[i] = s.meaning(r, r.Say[i].Forward())
	}
	return all
}

func (s *Speaker) meaning(r *recipe.Recipe, written recipe.Line) meaning {
	if written.GivesClass() {
		class, err := s.terms().ResolveClass(written.Object, s.Document.Chapter)
		if err != nil {
			return meaning{}
		}
		return meaning{from: s.end(r, written.Subject, class), property: rdf.RDF + "type", class: class}
	}
	resolved, ok := s.Mapper.Resolve(written.Property, s.Document.Chapter)
	if !ok {
		return meaning{}
	}
	m := meaning{property: resolved.IRI, known: resolved.Property}
	var domain, objectClass rdf.IRI
	if m.known != nil {
		domain = m.known.Domain
	}
	if m.takesResource() {
		objectClass = m.known.Range
	}
	m.from = s.end(r, written.Subject, domain)
	m.to = s.end(r, written.Object, objectClass)
	return m
}

// end takes the class that the property asks for, which may be "".
func (s *Speaker) end(r *recipe.Recipe, name string, wanted rdf.IRI) end {
	declared := declaredClass(r, name, s.terms(), s.Document.Chapter)
	return end{
		name:      name,
		class:     cmp.Or(wanted, declared),
		isCountry: wanted == country || declared == country,
		isNamed:   s.terms().IsNamed(wanted) || s.terms().IsNamed(declared),
		isPeople:  s.isOnlyOfPeople(r, name),
	}
}

// isOnlyOfPeople tells whether each class that a line gives a term, under any condition, is one of persons.
func (s *Speaker) isOnlyOfPeople(r *recipe.Recipe, name string) bool {
	hasClass := false
	for i := range r.Say {
		line := &r.Say[i]
		if line.Subject != name || !line.GivesClass() {
			continue
		}
		if !s.judge.IsA(rdf.DBO+rdf.IRI(strings.TrimPrefix(line.Object, "dbo:")), person) {
			return false
		}
		hasClass = true
	}
	return hasClass
}

func (s *Speaker) terms() *ontology.Ontology { return s.Mapper.Adviser.Ontology }
