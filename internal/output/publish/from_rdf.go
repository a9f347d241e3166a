package publish

import (
	"cmp"
	"context"
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/model/header"
)

const (
	confidence = rdf.ITS + "taConfidence"
	// So many triples, or so much text, may wait for their record.
	mostWait     = 20_000
	mostWaitText = 32 << 20
)

// filer puts triples into the records of their pages.
//
// A row, table or fact has its page in its name. A thing that a list or a sentence describes has not: its triples
// wait until the table or the fact that follows them refers to it. What nothing claims is a record of its own.
type filer struct {
	add      gather
	page     string // of the latest row, table or fact
	waiting  map[string][]entity
	count    int        // of the triples that have waited since all were last filed
	text     int        // of those triples
	fact     []rdf.Quad // the statement node that is being read
	factText int
}

func (f *file) readAsRecords(ctx context.Context, add gather) error {
	filer := &filer{add: add, waiting: map[string][]entity{}}
	err := f.readQuads(ctx, func(q rdf.Quad) error {
		if f.about.runNodes[q.Subject] { // a run and its steps are no documents
			return nil
		}
		return filer.take(q)
	})
	if err != nil {
		return err
	}
	return cmp.Or(filer.endFact(), filer.fileWaiting())
}

func (f *filer) take(q rdf.Quad) error {
	if len(f.fact) > 0 && q.Subject == f.fact[0].Subject && len(f.fact) < mostWait && f.factText < mostWaitText {
		f.factText += textSize(q)
		f.fact = append(f.fact, q)
		return nil
	}
	if err := f.endFact(); err != nil {
		return err
	}
	if q.Predicate == rdf.RDF+"type" && q.Object == (rdf.RDF+"Statement").Term() {
		f.fact = append(f.fact, q)
		return nil
	}
	return f.fileTriple(q)
}

func (f *filer) fileTriple(q rdf.Quad) error {
	page, isPart := pageOf(q.Subject.Value)
	if !isPart && page != f.page {
		f.waiting[page] = append(f.waiting[page], tripleEntity(q))
		f.count++
		f.text += textSize(q)
		if f.count >= mostWait || f.text >= mostWaitText {
			return f.fileWaiting()
		}
		return nil
	}
	r := record{Header: Header{ID: page}}
	var claimed string
	switch q.Predicate {
	case rdf.DCTerms + "references":
		claimed = q.Object.Value
	case rdf.PROV + "wasDerivedFrom":
		r.setSource(q.Object.Value)
	}
	return f.file(r, tripleEntity(q), claimed)
}

// file adds an entity, after those that waited for its page or for the thing that it claims.
func (f *filer) file(r record, e entity, claimed string) error {
	f.page = r.ID
	for _, subject := range []string{r.ID, claimed} {
		r.Entities = append(r.Entities, f.waiting[subject]...)
		delete(f.waiting, subject)
	}
	r.Entities = append(r.Entities, e)
	return f.add(r)
}

func (f *filer) fileWaiting() error {
	for _, subject := range slices.Sorted(maps.Keys(f.waiting)) {
		if err := f.add(record{Header{ID: subject}, f.waiting[subject]}); err != nil {
			return err
		}
	}
	clear(f.waiting)
	f.count, f.text = 0, 0
	return nil
}

// endFact folds the node of a fact into one entity, as `wikitab facts` would give it. Another statement stays as it is.
func (f *filer) endFact() error {
	node := f.fact
	f.fact, f.factText = nil, 0
	if !slices.ContainsFunc(node, func(q rdf.Quad) bool { return q.Predicate == rdf.Fact+"relation" }) {
		for _, q := range node {
			if err := f.fileTriple(q); err != nil {
				return err
			}
		}
		return nil
	}
	of := map[rdf.IRI]rdf.Term{}
	for _, q := range node {
		of[q.Predicate] = q.Object
	}
	e := tripleEntity(rdf.Quad{Graph: node[0].Graph, Triple: rdf.Triple{
		Subject: of[rdf.RDF+"subject"], Predicate: rdf.IRI(of[rdf.RDF+"predicate"].Value), Object: of[rdf.RDF+"object"],
	}})
	e.Subject, e.Relation, e.Object = of[rdf.Fact+"subject"].Value, of[rdf.Fact+"relation"].Value, of[rdf.Fact+"object"].Value
	e.Sentence, e.Stance, e.Confidence = of[rdf.Fact+"sentence"].Value, of[rdf.Fact+"stance"].Value, number(of[confidence])
	if section := of[rdf.Fact+"section"].Value; section != "" {
		e.Section = header.Levels(section)
	}
	r := record{Header: Header{Name: of[rdf.DCTerms+"source"].Value}}
	r.ID, _ = pageOf(node[0].Subject.Value)
	r.setSource(of[rdf.PROV+"wasDerivedFrom"].Value)
	return f.file(r, e, e.SubjectIRI)
}

// setSource takes the address of a section in a page's revision.
func (h *Header) setSource(address string) {
	if parsed, err := url.Parse(address); err == nil && parsed.Host != "" {
		h.URL = address[:strings.IndexAny(address+"#", "?#")]
		h.Revision, _ = strconv.ParseInt(parsed.Query().Get("oldid"), 10, 64)
	}
}

// pageOf gives the page or text that a node is a part of, or else the node itself.
func pageOf(node string) (page string, isPart bool) {
	if strings.HasPrefix(node, "urn:wikitab:text:") {
		page, _, isPart = strings.Cut(node, ":fact")
	} else {
		page, _, isPart = strings.Cut(node, "__")
	}
	return page, isPart
}

func tripleEntity(q rdf.Quad) entity {
	e := entity{Relation: nameOf(string(q.Predicate)), RelationIRI: string(q.Predicate), Graph: q.Graph.Value}
	e.Subject, e.SubjectType, e.SubjectIRI = argument(q.Subject)
	e.Object, e.ObjectType, e.ObjectIRI = argument(q.Object)
	e.Datatype, e.Language, e.Number = string(q.Object.Datatype), q.Object.Language, number(q.Object)
	return e
}

func argument(term rdf.Term) (text, kind, iri string) {
	switch {
	case term.Kind == rdf.Literal:
		return term.Value, "LITERAL", ""
	case term.Value == "":
		return "", "", ""
	}
	return nameOf(term.Value), "RESOURCE", term.Value
}

// nameOf is a resource's title, a term's own name, or else the whole IRI.
func nameOf(iri string) string {
	if _, local, ok := strings.Cut(iri, "dbpedia.org/resource/"); ok {
		return wiki.DecodeTitle(local)
	} else if strings.Contains(iri, "?") {
		return iri
	}
	name := cmp.Or(iri[strings.LastIndexAny(iri, "/#")+1:], iri)
	if decoded, err := url.PathUnescape(name); err == nil && utf8.ValidString(decoded) {
		return decoded
	}
	return name
}
