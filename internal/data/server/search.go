package server

import (
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/wikitab/wikitab/internal/base/tokenize"
	"github.com/wikitab/wikitab/internal/data/search"
	"github.com/wikitab/wikitab/internal/data/store"
)

const (
	pageSize        = 20
	mostTerms       = 40
	mostShownValues = 12
	mostFacetValues = 50
	openFacetValues = 6 // the others are folded away
)

// queryOf gives the line that a request searches for. A range's form sends its field and ends beside the rest.
func queryOf(form url.Values) string {
	from, to := strings.TrimSpace(form.Get("from")), strings.TrimSpace(form.Get("to"))
	if form.Get("field") == "" || from+to == "" {
		return form.Get("q")
	}
	return strings.TrimSpace(form.Get("q") + " " + filterTerm(form.Get("field"), from+".."+to))
}

// terms are a line's parts, of which links make other lines.
type terms []string

func (t terms) String() string { return strings.Join(t, " ") }

func (t terms) without(drop func(store.Filter) bool) terms {
	return slices.DeleteFunc(slices.Clone(t), func(term string) bool {
		filter, ok := store.ParseFilter(term)
		return ok && drop(filter)
	})
}

// choice is a link to a narrower search or, if it is chosen, a wider one.
type choice struct {
	Label, Query string
	Count        int
	Chosen       bool
}

func (t terms) toggle(field string, v store.FacetValue) choice {
	rest := t.without(func(f store.Filter) bool {
		return f.Operator == "=" && search.Key(f.Field) == search.Key(field) && tokenize.Fold(f.Value) == tokenize.Fold(v.Value)
	})
	chosen := len(rest) < len(t)
	if !chosen {
		rest = append(rest, filterTerm(field, v.Value))
	}
	return choice{v.Value, rest.String(), v.Count, chosen}
}

type facetView struct {
	Field        string
	Open, Folded []choice
	Unlisted     int
}

type rangeView struct{ Field, Rest, From, To string }

func (t terms) rangeOf(field string) rangeView {
	r := rangeView{Field: field}
	r.Rest = t.without(func(f store.Filter) bool {
		from, to, isRange := strings.Cut(f.Value, "..")
		if !isRange || search.Key(f.Field) != search.Key(field) {
			return false
		}
		r.From, r.To = from, to
		return true
	}).String()
	return r
}

type searchView struct {
	store.Found
	Filters                     []choice
	Entries                     []entryView
	FacetViews                  []facetView
	RangeViews                  []rangeView
	First, Last, Previous, Next int // hits from 1, and pages; 0 if there is none
}

func termsOf(r *http.Request) terms {
	all := store.Split(queryOf(r.URL.Query()))
	return all[:min(len(all), mostTerms)]
}

func (s *Server) search(r *http.Request) (any, error) {
	if err := s.Refresh(r.Context()); err != nil {
		return nil, err
	}
	line := termsOf(r)
	page, _ := strconv.ParseInt(r.URL.Query().Get("page"), 10, 24) // anything else is the first
	query := store.ParseQuery(line)
	query.Offset, query.Limit = int(max(page, 1)-1)*pageSize, pageSize
	found, err := s.Store.Search(r.Context(), query)
	v := searchView{Found: found, First: query.Offset + 1, Last: query.Offset + len(found.Hits)}
	v.Previous = min(query.Offset, found.Total+pageSize-1) / pageSize
	if v.Last < found.Total {
		v.Next = query.Offset/pageSize + 2
	}
	for _, filter := range query.Filters {
		rest := line.without(func(f store.Filter) bool { return f == filter })
		v.Filters = append(v.Filters, choice{Label: filter.Field + " " + filter.Operator + " " + filter.Value, Query: rest.String()})
	}
	for _, e := range found.Hits {
		v.Entries = append(v.Entries, hitView(query, e))
	}
	for _, facet := range found.Facets {
		var choices []choice
		for _, value := range facet.Values[:min(len(facet.Values), mostFacetValues)] {
			choices = append(choices, line.toggle(facet.Field, value))
		}
		open := min(len(choices), openFacetValues)
		v.FacetViews = append(v.FacetViews, facetView{facet.Field, choices[:open], choices[open:], len(facet.Values) - len(choices)})
	}
	for _, field := range found.Ranges {
		v.RangeViews = append(v.RangeViews, line.rangeOf(field.Name))
	}
	return v, err
}
