package extractor

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"io"
	"path/filepath"
	"strconv"

	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/base/web"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/header"
	"github.com/wikitab/wikitab/internal/text/openie"
	"github.com/wikitab/wikitab/internal/text/relations"
	"github.com/wikitab/wikitab/ontology"
	"github.com/wikitab/wikitab/settings"
)

var (
	factPrefix = rdf.Prefix{Name: "fact", Namespace: rdf.Fact}
	itsPrefix  = rdf.Prefix{Name: "itsrdf", Namespace: rdf.ITS}
)

// claim is a fact with what the rules make of it.
type claim struct {
	relations.Fact
	number  int          // on its page, whatever the mapping
	direct  []rdf.Triple // none unless its relation is mapped
	misfit  bool         // its object does not fit the property
	inverse bool         // its rule points from the object to the subject
}

// claims finds the page's facts, without those that a rule skips.
func (w *pageWriter) claims() (claims []claim) {
	if !w.uses(Facts) || w.rules != nil && w.rules.Section(header.Prose).Skip {
		return nil
	}
	w.Prose++
	found, err := relations.Find(w.page, w.finding)
	if err != nil {
		w.refuse(err)
	}
	for i, fact := range found {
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
	w.Facts += len(claims)
	return claims
}

// relationRule is never a suggestion: a relation is mapped only by the user, now or in an earlier job.
func (w *pageWriter) relationRule(key string) settings.Rule {
	if w.rules != nil {
		return w.rules.Header(header.Prose, key)
	}
	return w.adviser.Remembered(ontology.Column{Section: header.Prose, Header: key}).Rule
}

// assert converts the object as a cell is converted.
func (w *pageWriter) assert(c *claim, rule settings.Rule) {
	p := &plan{Column: c.Column(w.page), language: w.page.Language}
	w.apply(rule, p, w.page)
	c.inverse = p.inverse
	nameOwnProperties([]*plan{p}, w.page)
	add := func(property edge, object converted) {
		c.direct = append(c.direct, property.between(w.resource(c.Subject.Title), w.named(object.term)))
	}
	for _, v := range p.Values() {
		if fitted := p.convert(&v); fitted.ok {
			add(p.edge, fitted)
		} else {
			c.misfit = true
			add(edge{property: p.own}, p.asItIs(&v))
			w.leaveOut(Omission{Unconverted, header.Prose, p.Key}, 1, message.Shorten(v.Whole, 60))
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
	stem := w.stem("fact")
	for i := range claims {
		w.describeClaim(stem, &claims[i])
	}
}

// stem starts the names of the page's nodes of a kind. A text has no resource, and a crawl may have several
// copies of an article, so those are named by their content.
func (w *pageWriter) stem(kind string) string {
	if w.page.IsArticle() && w.page.Capture.ID == "" || w.node != "" {
		return w.subject + "__" + kind
	}
	sum := sha256.New()
	_, _ = io.WriteString(sum, w.page.Capture.ID)
	for _, paragraph := range w.page.Prose {
		_, _ = io.WriteString(sum, paragraph.Text+"\n")
	}
	return fmt.Sprintf("urn:wikitab:text:%x:%s", sum.Sum(nil)[:12], kind)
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
	w.add(node, rdf.Fact+"subject", words(c.Subject.Text))
	w.add(node, rdf.Fact+"relation", words(c.Relation))
	if c.Object.Text != "" {
		w.add(node, rdf.Fact+"object", words(c.Object.Text))
	}
	w.add(node, rdf.Fact+"sentence", words(c.Sentence))
	w.add(node, rdf.Fact+"stance", rdf.Text(string(c.Stance), ""))
	w.add(node, rdf.ITS+"taConfidence", rdf.Typed(c.confidence(), xsdDouble))
	if place := placeOf(c.Section); place != "" {
		w.add(node, rdf.Fact+"section", words(place))
	}
	w.addSource(node, c.Section)
	w.attribute(node, Facts)
}

// addSource says where on the page, or in which file or record, a node's text stands.
func (w *pageWriter) addSource(node rdf.Term, section doc.Section) {
	address, err := web.ParseURL(w.page.Capture.Address)
	switch {
	case w.node != "":
		w.add(node, rdf.PROV+"wasDerivedFrom", w.node.Term())
		return
	case w.page.IsArticle():
		w.add(node, rdf.PROV+"wasDerivedFrom", rdf.IRI(w.page.URL(w.pages.Wiki, section.Anchor)).Term())
	case err == nil:
		w.add(node, rdf.PROV+"wasDerivedFrom", rdf.IRI(address.String()).Term())
	}
	if !w.page.IsArticle() || w.page.Capture.ID != "" {
		w.add(node, rdf.DCTerms+"source", rdf.Text(cmp.Or(w.page.Capture.ID, shortName(w.page)), ""))
	}
}

// shortName is a page's name without any folder, for outputs that are made to be published.
func shortName(p *doc.Document) string {
	if p.IsArticle() || p.Capture.ID != "" || p.Added != nil {
		return p.Name()
	}
	return filepath.Base(p.File)
}

func (c *claim) confidence() string { return twoPlaces(c.Confidence) }

func twoPlaces(score float32) string { return strconv.FormatFloat(float64(score), 'f', 2, 32) }

// argument is a resource where the argument is a link or the page's subject, and else its text.
func (w *pageWriter) argument(a openie.Argument) rdf.Term {
	if a.Title != "" {
		return w.resource(a.Title)
	}
	return rdf.Text(a.Text, w.page.Language)
}

// iri is "" for an argument that is only text.
func (w *pageWriter) iri(a openie.Argument) string {
	if a.Title == "" {
		return ""
	}
	return w.resource(a.Title).Value
}
