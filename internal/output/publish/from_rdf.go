package publish

import (
	"cmp"
	"context"
	"net/url"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/model/header"
	"github.com/wikitab/wikitab/internal/model/provenance"
)

// waitLimit is how many bytes of triples may wait for a table or a fact that claims their subject.
const waitLimit = 16 << 20

// readAsRecords puts the triples into the records of their pages.
func (f *file) readAsRecords(ctx context.Context, add gather) error {
	grouper := provenance.NewGrouper(waitLimit, func(group provenance.Group) error { return addGroup(group, add) })
	err := f.readQuads(ctx, func(q rdf.Quad) error {
		if f.about.runNodes[q.Subject] { // a run and its steps are no documents
			return nil
		}
		if f.about.byWikitab && isPropertyLabel(q) { // nor is a property
			return nil
		}
		return grouper.Add(q)
	})
	if err != nil {
		return err
	}
	return grouper.Close()
}

func isPropertyLabel(q rdf.Quad) bool {
	return q.Predicate == rdf.RDFS+"label" && strings.Contains(q.Subject.Value, "dbpedia.org/property/")
}

func addGroup(group provenance.Group, add gather) error {
	r := record{Header: Header{ID: group.Page}}
	r.setSource(group.Source)
	r.Name = group.Source.File
	r.addTriples(group.OfPage...)
	things := map[string][]*provenance.Node{}
	for _, member := range group.Members {
		switch {
		case group.Page == group.Head.IRI: // in other RDF, each subject is a record
			own := record{Header: Header{ID: member.IRI}}
			own.addTriples(member)
			if err := add(own); err != nil {
				return err
			}
		case member.IsThing && !group.Head.IsFact():
			things[member.IRI] = append(things[member.IRI], member)
		default:
			r.addTriples(member)
		}
	}
	if group.Head.IsFact() {
		r.Entities = append(r.Entities, factEntity(group.Head))
		return add(r)
	}
	for _, q := range group.Head.Quads {
		if q.Predicate == rdf.DCTerms+"references" { // a thing stands beside the triple that names it
			r.addTriples(things[q.Object.Value]...)
		}
		r.Entities = append(r.Entities, tripleEntity(q))
	}
	return add(r)
}

func (r *record) addTriples(nodes ...*provenance.Node) {
	for _, n := range nodes {
		for _, q := range n.Quads {
			r.Entities = append(r.Entities, tripleEntity(q))
		}
	}
}

// factEntity folds the node of a fact into one entity, as `wikitab facts` would give it.
func factEntity(fact *provenance.Node) entity {
	said := rdf.Triple{
		Subject:   fact.Object(rdf.RDF + "subject"),
		Predicate: rdf.IRI(fact.Object(rdf.RDF + "predicate").Value),
		Object:    fact.Object(rdf.RDF + "object"),
	}
	e := tripleEntity(rdf.Quad{Graph: fact.Quads[0].Graph, Triple: said})
	e.Subject = fact.Object(rdf.Fact + "subject").Value
	e.Relation = fact.Object(rdf.Fact + "relation").Value
	if e.Datatype == "" { // a typed value keeps the form of its type
		e.Object = fact.Object(rdf.Fact + "object").Value
	}
	e.SubjectType = cmp.Or(fact.Object(rdf.Fact+"subjectType").Value, e.SubjectType)
	e.ObjectType = cmp.Or(fact.Object(rdf.Fact+"objectType").Value, e.ObjectType)
	e.Sentence = fact.Object(rdf.Fact + "sentence").Value
	e.Stance = fact.Object(rdf.Fact + "stance").Value
	e.Confidence = number(fact.Object(rdf.ITS + "taConfidence"))
	if section := fact.Object(rdf.Fact + "section").Value; section != "" {
		e.Section = header.Levels(section)
	}
	return e
}

// setSource takes the address and the revision of a page on the web.
func (h *Header) setSource(source provenance.Source) {
	if source.Address == "" {
		return
	}
	if parsed, err := url.Parse(source.Address); err == nil && parsed.Host != "" {
		h.URL = source.URL
		h.Revision, _ = strconv.ParseInt(parsed.Query().Get("oldid"), 10, 64)
	}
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
	if title, ok := provenance.Title(iri); ok {
		return title
	}
	if strings.Contains(iri, "?") {
		return iri
	}
	name := cmp.Or(iri[strings.LastIndexAny(iri, "/#")+1:], iri)
	if decoded, err := url.PathUnescape(name); err == nil && utf8.ValidString(decoded) {
		return decoded
	}
	return name
}
