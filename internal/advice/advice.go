// Package advice joins the user's remembered rules and the ontology's suggestions.
package advice

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"github.com/wikitab/wikitab/internal/advice/things"
	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/model/header"
	"github.com/wikitab/wikitab/ontology"
	"github.com/wikitab/wikitab/settings"
)

// Adviser gives rules for the pages of one class and language. Goroutines may share it.
type Adviser struct {
	Ontology   *ontology.Ontology
	dictionary *settings.Dictionary
	class      string
	language   string
	judge      *things.Judge
	near       func() *nearRules // made when first needed, which --auto never does
}

// For makes the adviser of a selection. A nil ontology is DBpedia's, and a nil dictionary is empty.
func For(selection settings.Selection, terms *ontology.Ontology, dictionary *settings.Dictionary) Adviser {
	if terms == nil {
		terms = ontology.Default()
	}
	near := sync.OnceValue(func() *nearRules { return newNearRules(dictionary, selection.Topic) })
	language := selection.Chapter.Language()
	return Adviser{terms, dictionary, selection.Topic, language, things.New(terms, language), near}
}

// Language is that of the pages.
func (a Adviser) Language() string { return a.language }

// Judge tells the classes of their titles.
func (a Adviser) Judge() *things.Judge { return a.judge }

// Advice is a rule that needs no asking, with the reason for it. Its Rule is zero if there is none.
type Advice struct {
	Rule   settings.Rule
	Reason string
}

// Section is the remembered rule of a section.
func (a Adviser) Section(section string) Advice { return ofThisClass(a.sectionRule(section)) }

// Remembered is the remembered rule of a column.
func (a Adviser) Remembered(column ontology.Column) Advice { return ofThisClass(a.headerRule(column)) }

// Suggested is the strong suggestion for a column.
func (a Adviser) Suggested(column ontology.Column) Advice {
	column.Class, column.Lang = a.class, a.language
	suggestion, ok := a.Ontology.Strong(column)
	if !ok || a.weighLinks(column, []ontology.Suggestion{suggestion})[0].Strength == ontology.Weak {
		return Advice{}
	}
	return suggested(suggestion)
}

// SuggestedSection is the strong suggestion for a section whose tables have these headers.
func (a Adviser) SuggestedSection(section string, headers []string) Advice {
	if suggestion, ok := a.Ontology.StrongSection(a.about(section, headers)); ok {
		return suggested(suggestion)
	}
	return Advice{}
}

func (a Adviser) about(section string, headers []string) ontology.Column {
	return ontology.Column{Lang: a.language, Class: a.class, Section: section, Neighbours: headers}
}

func suggested(s ontology.Suggestion) Advice {
	return Advice{settings.Rule{Property: s.Property.Name, Origin: settings.Suggested}, s.Reason}
}

// MostNeighbours bounds the headers that count as evidence for another or for a section, so that a wide table stays cheap.
const MostNeighbours = 60

// Neighbours lists the headers of a table other than the one at an index: the nearest, if there are very many.
func Neighbours[Header any](headers []Header, index int) []Header {
	from := max(min(index-MostNeighbours/2, len(headers)-1-MostNeighbours), 0)
	return slices.Concat(headers[from:index], headers[index+1:min(from+MostNeighbours+1, len(headers))])
}

func (a Adviser) sectionRule(section string) (settings.Rule, settings.Match) {
	if a.dictionary == nil {
		return settings.Rule{}, settings.NoMatch
	}
	return a.dictionary.Section(a.class, section)
}

func (a Adviser) headerRule(column ontology.Column) (settings.Rule, settings.Match) {
	if a.dictionary == nil {
		return settings.Rule{}, settings.NoMatch
	}
	rule, match := a.dictionary.Header(a.class, column.Section, column.Header)
	if match == settings.ThisClass {
		return rule, match
	}
	formerRule, formerMatch := a.dictionary.Header(a.class, column.Section, column.FormerHeader)
	if formerMatch == settings.ThisClass || match == settings.NoMatch {
		return formerRule, formerMatch
	}
	return rule, match
}

func ofThisClass(rule settings.Rule, match settings.Match) Advice {
	if match != settings.ThisClass {
		return Advice{}
	}
	return Advice{Rule: rule}
}

// Candidate is a rule that a person may choose.
type Candidate struct {
	Advice
	Strength ontology.Strength
}

// HeaderCandidates lists the rules for a column, best first. A column that has a class is of rows that are such things.
func (a Adviser) HeaderCandidates(column ontology.Column) []Candidate {
	column.Class, column.Lang = cmp.Or(column.Class, a.class), a.language
	rule, match := a.headerRule(column)
	var near []Advice
	if !header.IsRelation(column.Header) { // "born in <date>" is near to "born in <place>", and means something else
		near = a.near().ofHeader(column.Header)
	}
	return candidates(rule, match, near, a.weighLinks(column, a.Ontology.Suggest(column)))
}

// AsWritten is HeaderCandidates for a column that is about to give triples. In a listing, plain names may well
// mean what a property links to; but they name no resource, so they would not be written under it.
func (a Adviser) AsWritten(column ontology.Column) []Candidate {
	all := a.HeaderCandidates(column)
	for i := range all {
		c := &all[i]
		if !column.Listing || column.Values.Resources > 0 || c.Rule.Origin != settings.Suggested {
			continue
		}
		if property, ok := a.Ontology.Property(rdf.DBO + rdf.IRI(c.Rule.Property)); ok && property.Object {
			c.Strength, c.Reason = ontology.Weak, "it takes links, and these are plain text; an index can link them"
		}
	}
	slices.SortStableFunc(all, func(a, b Candidate) int { return int(b.Strength) - int(a.Strength) })
	return all
}

// SectionCandidates lists the rules for a section whose tables have these headers, best first.
func (a Adviser) SectionCandidates(section string, headers []string) []Candidate {
	rule, match := a.sectionRule(section)
	return candidates(rule, match, a.near().ofSection(section), a.Ontology.SuggestSection(a.about(section, headers)))
}

// LinkCandidates lists the properties that may link a page to the things in a section's subject column, best first.
func (a Adviser) LinkCandidates(subject ontology.Column) []Candidate {
	subject.Header, subject.Hints = subject.Section, nil
	subject.Class, subject.Lang = a.class, a.language
	subject.Listing = a.class != ""
	subject.Values.Resources += subject.Values.Texts // an unlinked thing gets a node
	subject.Values.Texts = 0
	suggestions := slices.DeleteFunc(a.Ontology.Suggest(subject), func(s ontology.Suggestion) bool { return !s.Property.Object })
	return candidates(settings.Rule{}, settings.NoMatch, nil, suggestions)
}

// candidates has each property once, at its greatest strength. Among equals the user's rules come first.
func candidates(remembered settings.Rule, match settings.Match, near []Advice, suggestions []ontology.Suggestion) []Candidate {
	var all []Candidate
	add := func(advice Advice, strength ontology.Strength) {
		at := slices.IndexFunc(all, func(c Candidate) bool { return sameProperty(c.Rule, advice.Rule) })
		if at < 0 {
			all = append(all, Candidate{advice, strength})
		} else {
			all[at].Strength = max(all[at].Strength, strength)
		}
	}
	switch {
	case remembered.Property == "":
	case match == settings.ThisClass:
		add(Advice{remembered, "your own rule, from an earlier job"}, ontology.Strong)
	default:
		add(Advice{remembered, "your rule for other pages"}, ontology.Fair)
	}
	room := len(all) + mostNear
	for _, advice := range near {
		if len(all) < room {
			add(advice, ontology.Fair)
		}
	}
	for _, s := range suggestions {
		add(suggested(s), s.Strength)
	}
	slices.SortStableFunc(all, func(a, b Candidate) int { return int(b.Strength) - int(a.Strength) })
	return all
}

func sameProperty(a, b settings.Rule) bool {
	return strings.TrimPrefix(a.Property, "dbo:") == strings.TrimPrefix(b.Property, "dbo:")
}
