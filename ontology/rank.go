package ontology

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"github.com/wikitab/wikitab/internal/advice/rank"
	"github.com/wikitab/wikitab/internal/base/lang"
	"github.com/wikitab/wikitab/internal/base/lazy"
	"github.com/wikitab/wikitab/internal/model/header"
)

// Vocabulary is the ontology as the ranker and its learning see it, with labels in English and one more language.
func (o *Ontology) Vocabulary(language string) Vocabulary {
	vocabulary, _ := o.vocabulary(language)
	return vocabulary
}

// vocabulary also gives the property of each term. Those of one class, like Person/height, give way to the general one.
func (o *Ontology) vocabulary(language string) (rank.Vocabulary, []*Property) {
	properties := slices.DeleteFunc(o.Properties(), func(p *Property) bool {
		return inDBO(p.IRI) && strings.Contains(p.Name, "/")
	})
	terms := make([]rank.Term, len(properties))
	for i, p := range properties {
		spelled := strings.ToLower(splitCamel(ShortName(p.IRI)))
		terms[i] = rank.Term{Name: p.Name, Labels: []string{spelled}, Takes: takes(p), Dimension: p.Dimension()}
		for _, tag := range slices.Compact([]string{"en", primaryTag(language)}) {
			terms[i].Labels = slices.AppendSeq(terms[i].Labels, p.labels.in(tag))
		}
		if domain := o.classByIRI[p.Domain]; domain != nil {
			terms[i].Domain = domain.Name
		} else {
			terms[i].Domain = ShortName(p.Domain)
		}
	}
	lineages := make(map[string][]string, len(o.classes))
	for _, class := range o.classes {
		lineage := []string{class.Name}
		for _, above := range o.Ancestors(class) {
			lineage = append(lineage, above.Name)
		}
		lineages[class.Name] = lineage
	}
	return rank.Vocabulary{Terms: terms, Lineage: func(class string) []string { return lineages[class] }}, properties
}

func takes(p *Property) rank.Takes {
	switch kind := cmp.Or(ShortName(p.Range), "string"); {
	case p.Object:
		return rank.TakesResource
	case p.Unit != "":
		return rank.TakesMeasure
	case kind == "string" || kind == "langString" || kind == "Literal":
		return rank.TakesText
	case kind == "gYear":
		return rank.TakesYear
	case kind == "date":
		return rank.TakesDate
	case strings.HasSuffix(strings.ToLower(kind), "integer"):
		return rank.TakesInteger
	case kind == "double" || kind == "float" || kind == "decimal":
		return rank.TakesDecimal
	}
	return rank.TakesOther
}

// rankers are an ontology's, by language. Each is made when it is first needed.
type rankers struct{ sync.Map }

// ranker is the one that all suggestions come from.
type ranker struct {
	*rank.Ranker
	properties []*Property                      // by term
	own        map[string][]int                 // see ownLabels
	readHeader func(text string) *headerReading // parseHeader, memoized
	plain      sync.Map                         // of plainKey to *rank.Candidate
}

func (o *Ontology) ranker(language string) *ranker {
	language = primaryTag(language)
	known, ok := o.rankers.Load(language)
	if !ok {
		known, _ = o.rankers.LoadOrStore(language, sync.OnceValue(func() *ranker {
			vocabulary, properties := o.vocabulary(language)
			r := &ranker{
				Ranker:     rank.NewRanker(vocabulary, rank.Learned(), language),
				properties: properties,
				own:        ownLabels(vocabulary.Terms, properties),
			}
			r.readHeader = lazy.Memo(r.parseHeader)
			return r
		}))
	}
	return known.(func() *ranker)()
}

func (o *Ontology) query(r *ranker, c *Column) *rank.Query {
	q := &rank.Query{
		Header: c.bracketed(), Hints: c.Hints, Section: c.Section, Neighbours: c.Neighbours, Values: c.Values,
		OfPage: !c.Listing, Linkless: c.isSheet(), OfArticle: c.OfArticle,
	}
	if header.IsMadeUp(c.Header) {
		q.Header = ""
	}
	if class := o.findClass(c.Class); class != nil {
		q.Class = class.Name
	}
	for iri, share := range c.Joined {
		if p := o.propertyByIRI[iri]; p != nil {
			if term, ok := r.Term(p.Name); ok {
				if q.Joined == nil {
					q.Joined = map[int]float64{}
				}
				q.Joined[term] = share
			}
		}
	}
	return q
}

// bracketed writes "Area in km²" as "Area (km²)".
func (c *Column) bracketed() string {
	if c.Values.Unit == "" || strings.Contains(c.Header, "(") {
		return c.Header
	}
	var joints []string
	for _, word := range lang.BeforeUnit.Any().All {
		joints = append(joints, " "+word+" ")
	}
	for _, joint := range append(joints, ", ") {
		if name, unit, ok := strings.Cut(c.Header, joint); ok && !strings.Contains(unit, " ") {
			return name + " (" + unit + ")"
		}
	}
	return c.Header
}

// isSheet tells a user's file from a page's table, which always has a section.
func (c *Column) isSheet() bool { return c.Listing || c.Section == "" }
