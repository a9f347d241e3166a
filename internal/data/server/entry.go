package server

import (
	"net/http"
	"net/url"
	"strconv"
	"strings"

	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/data/extracted"
	"github.com/wikitab/wikitab/internal/data/store"
)

const (
	passageSize, valueSize, longestText = 320, 200, 200_000

	mostShownValues = 12
	mostShownCells  = 40 // of an extracted row
)

// origin is the list of hits that a user has come from. Links pass it on, so that there is a way back.
type origin struct {
	Query string
	Page  int
}

func originOf(r *http.Request) origin {
	page, _ := strconv.Atoi(r.URL.Query().Get("at")) // anything else is the first
	return origin{termsOf(r.URL.Query()).String(), page}
}

// Hits is the address of that list.
func (o origin) Hits() string { return o.address("/", url.Values{}, "page") }

// Entry is the address of an entry's own page.
func (o origin) Entry(reference string) string {
	return o.address("/document", url.Values{"id": {reference}}, "at")
}

// Resource is the address of a resource's own page.
func (o origin) Resource(iri string) string {
	return o.address("/resource", url.Values{"iri": {iri}}, "at")
}

func (o origin) address(path string, form url.Values, pageKey string) string {
	if o.Query != "" {
		form.Set("q", o.Query)
	}
	if o.Page > 1 {
		form.Set(pageKey, strconv.Itoa(o.Page))
	}
	return (&url.URL{Path: path, RawQuery: form.Encode()}).String()
}

type entryView struct {
	store.Entry
	From          origin
	Name, Passage []store.Piece
	Qualifier     []store.Piece
	Shown         []valueView
	More          int
	Said          []statementView
}

type valueView struct {
	store.Value
	Parts []part
	Again bool // the value before it has the same field
}

// part is a stretch of a value, which may be a link.
type part struct {
	Pieces  []store.Piece
	Address string
}

func newEntryView(query store.Query, e store.Entry, from origin) entryView {
	v := entryView{Entry: e, From: from}
	name := e.Heading()
	if e.Finding != nil {
		name, v.Qualifier = e.Finding.Name, query.Mark(query.Passage(e.Finding.Qualifier, valueSize))
	}
	v.Name = query.Mark(query.Passage(name, valueSize))
	return v
}

// hitView is an entry as a list shows it.
func hitView(query store.Query, e store.Entry, from origin) entryView {
	v, most := newEntryView(query, e, from), mostShownValues
	v.Passage = query.Mark(query.Passage(e.Text, passageSize))
	if e.Finding != nil {
		most, v.Passage = mostShownCells, query.Mark(e.Text)
	}
	values, more := query.Shown(e, most)
	for i, value := range values {
		text := value.Text
		if len(text) > valueSize {
			text = query.Passage(text, valueSize)
		}
		again := i > 0 && values[i-1].Field == value.Field
		v.Shown = append(v.Shown, valueView{value, partsOf(query, text, value, from), again})
	}
	v.More = more
	return v
}

// partsOf links the words of a value's text, which may be cut, to the pages of their resources.
func partsOf(query store.Query, text string, value store.Value, from origin) (parts []part) {
	if isWebAddress(value.Text) && len(value.Links) == 0 {
		return []part{{query.Mark(text), value.Text}}
	}
	for _, link := range value.Links {
		before, after, isShown := strings.Cut(text, link.Text)
		if isShown && link.Text != "" {
			parts = append(parts, part{Pieces: query.Mark(before)}, part{query.Mark(link.Text), from.Resource(link.IRI)})
			text = after
		}
	}
	return append(parts, part{Pieces: query.Mark(text)})
}

func (s *Server) document(r *http.Request) (any, error) {
	if err := s.Refresh(r.Context()); err != nil {
		return nil, err
	}
	e, err := s.Store.Entry(r.Context(), r.URL.Query().Get("id"))
	query, from := store.ParseQuery(termsOf(r.URL.Query())), originOf(r)
	v := newEntryView(query, e, from)
	v.Passage = query.Mark(message.Shorten(e.Text, longestText))
	for _, value := range e.Values {
		v.Shown = append(v.Shown, valueView{Value: value, Parts: partsOf(query, message.Shorten(value.Text, longestText), value, from)})
	}
	for _, statement := range e.Statements {
		v.Said = append(v.Said, newStatementView(statement, from))
	}
	return v, err
}

// term is one end of a statement.
type term struct{ Text, Address string }

type statementView struct {
	Subject, Object term
	Property        string
}

func newStatementView(s extracted.Statement, from origin) statementView {
	resource := func(iri string) term { return term{extracted.NameOf(iri), from.Resource(iri)} }
	v := statementView{Subject: resource(s.Subject), Property: s.Property, Object: term{Text: strings.TrimSpace(s.Literal + " " + s.Unit)}}
	if s.Object != "" {
		v.Object = resource(s.Object)
	}
	return v
}
