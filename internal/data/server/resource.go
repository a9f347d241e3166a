package server

import (
	"fmt"
	"net/http"
	"slices"

	"github.com/wikitab/wikitab/internal/data/extracted"
	"github.com/wikitab/wikitab/internal/data/store"
)

// mentionsPerPage is how many rows and sentences a resource's page draws on at once.
const mentionsPerPage = 100

type resourceView struct {
	IRI, Name string
	From      origin
	Paging    paging
	Own       []*propertyView // of which it is the subject
	Incoming  []*propertyView // of which it is the object
	Others    []entryView     // that name it, and have given no such statement
}

// propertyView is the statements of one property.
type propertyView struct {
	Property string
	Ends     []*endView
}

// endView is a statement's other end, with all that have given the statement.
type endView struct {
	term
	Sources  []entryView
	IsRepeat bool // the first of them stands further up in full
}

func (s *Server) resource(r *http.Request) (any, error) {
	if err := s.Refresh(r.Context()); err != nil {
		return nil, err
	}
	iri := r.URL.Query().Get("iri")
	found, shown, err := fetchPage(r, mentionsPerPage, func(offset int) (store.Found, error) {
		return s.Store.Mentions(r.Context(), iri, offset, mentionsPerPage)
	})
	if err == nil && found.Total == 0 {
		err = missingError{fmt.Errorf("no extracted row or fact names %q", iri)}
	}
	v := &resourceView{IRI: iri, Name: extracted.NameOf(iri), From: originOf(r), Paging: shown}
	for _, e := range found.Hits {
		v.add(hitView(store.Query{}, e, v.From))
	}
	v.markRepeats()
	return v, err
}

// markRepeats spares the reader a row that has given six statements six times.
func (v *resourceView) markRepeats() {
	shown := map[string]bool{}
	for _, property := range slices.Concat(v.Own, v.Incoming) {
		for _, end := range property.Ends {
			first := end.Sources[0]
			end.IsRepeat = shown[first.Reference]
			shown[first.Reference] = true
		}
	}
}

func (v *resourceView) add(source entryView) {
	isUsed := false
	for _, s := range source.Statements {
		statement := newStatementView(s, v.From)
		switch v.IRI {
		case s.Subject:
			v.Own, isUsed = withStatement(v.Own, s.Property, statement.Object, source), true
		case s.Object:
			v.Incoming, isUsed = withStatement(v.Incoming, s.Property, statement.Subject, source), true
		}
	}
	if !isUsed {
		v.Others = append(v.Others, source)
	}
}

func withStatement(properties []*propertyView, property string, end term, source entryView) []*propertyView {
	at := slices.IndexFunc(properties, func(p *propertyView) bool { return p.Property == property })
	if at < 0 {
		at, properties = len(properties), append(properties, &propertyView{Property: property})
	}
	p := properties[at]
	at = slices.IndexFunc(p.Ends, func(e *endView) bool { return e.term == end })
	if at < 0 {
		at, p.Ends = len(p.Ends), append(p.Ends, &endView{term: end})
	}
	p.Ends[at].Sources = append(p.Ends[at].Sources, source)
	return properties
}
