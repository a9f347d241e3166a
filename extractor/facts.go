package extractor

import (
	"crypto/sha256"
	"fmt"
	"io"
	"strconv"

	"github.com/wikitab/wikitab/internal/facts"
	"github.com/wikitab/wikitab/internal/label"
	"github.com/wikitab/wikitab/internal/prose"
	"github.com/wikitab/wikitab/internal/rdf"
	"github.com/wikitab/wikitab/ontology"
	"github.com/wikitab/wikitab/settings"
)

const (
	factTerms rdf.IRI = "urn:wikitab:fact:" // for what no standard vocabulary says
	itsTerms  rdf.IRI = "http://www.w3.org/2005/11/its/rdf#"
)

var factPrefixes = []rdf.Prefix{{Name: "fact", Namespace: factTerms}, {Name: "itsrdf", Namespace: itsTerms}}

// claim is a fact with what the rules make of it.
type claim struct {
	prose.Fact
	number int          // on its page, whatever the mapping
	direct []rdf.Triple // none unless its relation is mapped
	misfit bool         // its object does not fit the property
}

// claims finds the page's facts, without those that a rule skips.
func (w *pageWriter) claims() (claims []claim) {
	if !w.steps.Has(Facts) || w.rules != nil && w.rules.Section(label.Prose).Skip {
		return nil
	}
	w.Prose = 1
	for i, fact := range prose.Find(w.page, w.finding) {
		c := claim{Fact: fact, number: i + 1}
		rule := w.relationRule(c.Key())
		if rule.Skip {
			continue
		}
		if rule.Decided() && c.Mappable() {
			w.assert(&c, rule)
		}
		claims = append(claims, c)
	}
	w.Facts = len(claims)
	return claims
}

// relationRule is never a suggestion: a relation is mapped only by the user, now or in an earlier job.
func (w *pageWriter) relationRule(key string) settings.Rule {
	if w.rules != nil {
		return w.rules.Header(label.Prose, key)
	}
	return w.adviser.Remembered(ontology.Column{Section: label.Prose, Header: key}).Rule
}

// assert converts the object as a cell is converted.
func (w *pageWriter) assert(c *claim, rule settings.Rule) {
	p := &plan{Column: c.Column(w.page), language: w.page.Language}
	w.apply(rule, p, w.page)
	nameOwnProperties([]*plan{p}, w.page)
	add := func(property rdf.IRI, object converted) {
		c.direct = append(c.direct, rdf.Triple{Subject: w.resource(c.Subject.Title), Predicate: property, Object: w.named(object.term)})
	}
	for _, v := range p.Values() {
		if fitted := p.convert(&v); fitted.ok {
			add(p.property, fitted)
		} else {
			c.misfit = true
			add(p.own, p.asItIs(&v))
			w.leaveOut(Omission{Unconverted, label.Prose, p.Key}, 1, label.Shorten(v.Whole, 60))
		}
	}
	if len(c.direct) > 0 {
		w.MappedFacts++
	}
}

// writeClaims gives the direct triples, each once, and then a node for each fact.
func (w *pageWriter) writeClaims(claims []claim) {
	if len(claims) == 0 {
		return
	}
	written := map[rdf.Triple]bool{}
	for _, c := range claims {
		for _, triple := range c.direct {
			if !written[triple] {
				written[triple], w.triples = true, append(w.triples, triple)
			}
		}
	}
	stem := w.factStem()
	for i := range claims {
		w.describeClaim(stem, &claims[i])
	}
}

// factStem starts the names of the page's facts. A text has no resource, and is named by its content.
func (w *pageWriter) factStem() string {
	if w.page.File == "" {
		return w.subject + "__fact"
	}
	sum := sha256.New()
	for _, paragraph := range w.page.Prose {
		_, _ = io.WriteString(sum, paragraph.Text+"\n")
	}
	return fmt.Sprintf("urn:wikitab:text:%x:fact", sum.Sum(nil)[:12])
}

// describeClaim reifies a fact, which does not assert it.
func (w *pageWriter) describeClaim(stem string, c *claim) {
	node := rdf.IRI(stem + strconv.Itoa(c.number)).Term()
	words := func(text string) rdf.Term { return rdf.Text(text, w.page.Language) }
	said := rdf.Triple{Subject: w.argument(c.Subject), Predicate: ownProperty(w.page.Chapter, sectionName(c.Relation)), Object: w.argument(c.Object)}
	if len(c.direct) > 0 {
		said = c.direct[0]
	}
	w.add(node, rdf.RDF+"type", (rdf.RDF + "Statement").Term())
	w.add(node, rdf.RDF+"subject", said.Subject)
	w.add(node, rdf.RDF+"predicate", said.Predicate.Term())
	if c.Object.Text != "" {
		w.add(node, rdf.RDF+"object", said.Object)
	}
	w.add(node, factTerms+"subject", words(c.Subject.Text))
	w.add(node, factTerms+"relation", words(c.Relation))
	if c.Object.Text != "" {
		w.add(node, factTerms+"object", words(c.Object.Text))
	}
	w.add(node, factTerms+"sentence", words(c.Sentence))
	w.add(node, factTerms+"stance", rdf.Text(string(c.Stance), ""))
	w.add(node, itsTerms+"taConfidence", rdf.Typed(c.confidence(), xsdDouble))
	if place := placeOf(c.Section); place != "" {
		w.add(node, factTerms+"section", words(place))
	}
	if w.page.File == "" {
		w.add(node, rdf.PROV+"wasDerivedFrom", rdf.IRI(w.page.URL(w.pages.Wiki, c.Section.Anchor)).Term())
	} else {
		w.add(node, rdf.DCTerms+"source", rdf.Text(w.page.File, ""))
	}
}

func (c *claim) confidence() string { return strconv.FormatFloat(float64(c.Confidence), 'f', 2, 32) }

// argument is a resource where the argument is a link or the page's subject, and else its text.
func (w *pageWriter) argument(a facts.Argument) rdf.Term {
	if a.Title != "" {
		return w.resource(a.Title)
	}
	return rdf.Text(a.Text, w.page.Language)
}

// iri is "" for an argument that is only text.
func (w *pageWriter) iri(a facts.Argument) string {
	if a.Title == "" {
		return ""
	}
	return w.resource(a.Title).Value
}
