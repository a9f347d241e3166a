package server

import (
	"net/url"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/tokenize"
	"github.com/wikitab/wikitab/internal/data/search"
	"github.com/wikitab/wikitab/internal/data/store"
)

// terms are a line's parts, of which links make other lines.
type terms []string

// termsOf gives what a request searches for. A range's form sends its field and ends beside the rest.
func termsOf(form url.Values) terms {
	line := store.Split(form.Get("q"))
	from, to := strings.TrimSpace(form.Get("from")), strings.TrimSpace(form.Get("to"))
	if form.Get("field") == "" || from+to == "" {
		return line
	}
	return append(line, filterTerm(form.Get("field"), from+".."+to))
}

func filterTerm(field, value string) string {
	return store.Filter{Field: field, Operator: "=", Value: value}.String()
}

// exactTerm finds just the hits that a facet has counted, even if its value looks like a period or a prefix.
func exactTerm(field, value string) string {
	return store.Filter{Field: field, Operator: store.Exactly, Value: value}.String()
}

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
		isEqual := f.IsEquality()
		return isEqual && search.Key(f.Field) == search.Key(field) && tokenize.Fold(f.Value) == tokenize.Fold(v.Value)
	})
	chosen := len(rest) < len(t)
	if !chosen {
		rest = append(rest, exactTerm(field, v.Value))
	}
	return choice{v.Value, rest.String(), v.Count, chosen}
}

// chips are the links that take each filter away.
func (t terms) chips(filters []store.Filter) (chips []choice) {
	for _, filter := range filters {
		label := filter.Field + " " + filter.Operator + " " + filter.Value
		if filter.IsEquality() {
			label = filter.Field + ": " + filter.Value
		}
		chips = append(chips, choice{Label: label, Query: t.without(func(f store.Filter) bool { return f == filter }).String()})
	}
	return chips
}

// rangeView is the form of a range. It takes the place of the one that the line has.
type rangeView struct{ Field, Rest, From, To string }

func (t terms) rangeOf(field string) rangeView {
	r := rangeView{Field: field}
	r.Rest = t.without(func(f store.Filter) bool {
		from, to, isRange := f.Ends()
		if !isRange || search.Key(f.Field) != search.Key(field) {
			return false
		}
		r.From, r.To = from, to
		return true
	}).String()
	return r
}
