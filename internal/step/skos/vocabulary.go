package skos

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/wikitab/wikitab/internal/base/owl"
	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/text/glossary"
)

const skosXL rdf.IRI = "http://www.w3.org/2008/05/skos-xl#"

// Vocabulary is the concepts of a SKOS file, by their labels in one language.
type Vocabulary struct{ glossary *glossary.Glossary }

// ReadVocabulary leaves out schemes, collections and deprecated concepts.
func ReadVocabulary(path, language string) (*Vocabulary, error) {
	triples, err := owl.ReadFile(path)
	if err != nil {
		return nil, err
	}
	forms, barred := map[rdf.Term]rdf.Term{}, map[rdf.Term]bool{}
	for _, t := range triples {
		switch {
		case t.Predicate == skosXL+"literalForm":
			forms[t.Subject] = t.Object
		case t.Predicate == rdf.OWL+"deprecated" && t.Object.Value == "true",
			t.Predicate == rdf.RDF+"type" && (t.Object == (rdf.SKOS+"ConceptScheme").Term() || t.Object == (rdf.SKOS+"Collection").Term()):
			barred[t.Subject] = true
		}
	}
	var terms []glossary.Term
	places, others := map[string]int{}, map[string]bool{}
	for _, kind := range []rdf.IRI{"prefLabel", "altLabel", "hiddenLabel"} {
		for _, t := range triples {
			name := t.Object
			if t.Predicate == skosXL+kind {
				name = forms[t.Object]
			} else if t.Predicate != rdf.SKOS+kind {
				continue
			}
			if name.Language != "" && !wiki.SameLanguage(name.Language, language) {
				others[name.Language] = true
				continue
			} else if barred[t.Subject] || t.Subject.Kind != rdf.Resource || name.Kind != rdf.Literal {
				continue
			}
			at, known := places[t.Subject.Value]
			if !known {
				at, places[t.Subject.Value], terms = len(terms), len(terms), append(terms, glossary.Term{ID: t.Subject.Value})
			}
			terms[at].Labels = append(terms[at].Labels, withPlural(name.Value, language)...)
		}
	}
	switch {
	case len(terms) == 0 && len(others) > 0:
		return nil, fmt.Errorf("%s has no labels in the language %s; set `chapter` to that of the texts", path, language)
	case len(terms) == 0:
		return nil, fmt.Errorf("%s has no concept with a skos:prefLabel", path)
	}
	return &Vocabulary{glossary.New(terms, glossary.Options{})}, nil
}

// withPlural adds the regular plural of an English common noun.
func withPlural(label, language string) []string {
	last := label[strings.LastIndexByte(label, ' ')+1:]
	if !wiki.SameLanguage(language, "en") || len(last) < 4 || strings.ContainsFunc(last, func(r rune) bool { return !unicode.IsLower(r) }) {
		return []string{label}
	}
	stem, ending := label[:len(label)-1], last[len(last)-2:]
	switch {
	case ending == "ss" || ending == "sh" || ending == "ch" || ending == "us" || ending[1] == 'x' || ending[1] == 'z':
		return []string{label, label + "es"}
	case ending[1] == 's':
		return []string{label}
	case ending[1] == 'y' && !strings.Contains("aeiou", ending[:1]):
		return []string{label, stem + "ies"}
	case ending[1] == 'o':
		return []string{label, label + "s", label + "es"}
	}
	return []string{label, label + "s"}
}

// find gives the matches that name one concept: of several, that which prefers the label.
func (v *Vocabulary) find(text string) (found []glossary.Match) {
	isMistaken := func(m glossary.Match) bool { return isMistakenAcronym(m.Term, text[m.Start:m.End]) }
	isAlternative := func(m glossary.Match) bool { return !strings.EqualFold(m.Term.Labels[0], text[m.Start:m.End]) }
	matches := slices.DeleteFunc(v.glossary.Find(text), isMistaken)
	for len(matches) > 0 {
		n := 1
		for n < len(matches) && matches[n].Start == matches[0].Start {
			n++
		}
		rivals := matches[:n]
		matches = matches[n:]
		if n > 1 {
			rivals = slices.DeleteFunc(rivals, isAlternative)
		}
		if len(rivals) == 1 {
			found = append(found, rivals[0])
		}
	}
	return found
}

// isMistakenAcronym finds the word "who" under the label WHO.
func isMistakenAcronym(term *glossary.Term, written string) bool {
	const longest = 5
	capitals := strings.ToUpper(written)
	isShort := len(written) <= longest
	return isShort && written != capitals && slices.Contains(term.Labels, capitals) && !slices.Contains(term.Labels, written)
}
