package store

import (
	"cmp"
	"errors"
	"maps"
	"slices"

	"github.com/wikitab/wikitab/internal/base/tokenize"
	"github.com/wikitab/wikitab/internal/data/search"
)

// A field that is not declared is a facet if it has few distinct values, and they repeat.
const (
	fewValues  = 50
	fewAmounts = 12 // more suit a range better
	mostFacets = 8
	mostRanges = 6
	rareShare  = 20 // a field that fewer than one in so many hits have is not offered
)

// Facet is how many of the hits have each value of a field.
type Facet struct {
	Field  string       `json:"field"`
	Values []FacetValue `json:"values"` // the most frequent first
}

// FacetValue is a value with its count.
type FacetValue struct {
	Value string `json:"value"`
	Count int    `json:"count"`
}

func facetOf(field string, counts map[string]*FacetValue) Facet {
	facet := Facet{Field: field}
	for v := range maps.Values(counts) {
		if v.Count > 0 {
			facet.Values = append(facet.Values, *v)
		}
	}
	slices.SortFunc(facet.Values, func(a, b FacetValue) int { return cmp.Or(b.Count-a.Count, cmp.Compare(a.Value, b.Value)) })
	return facet
}

func (e *execution) facets() (facets []Facet, ranges []Field, err error) {
	datasets := map[string]*FacetValue{}
	for _, b := range e.segments {
		if b.dataset != "" {
			datasets[b.dataset] = cmp.Or(datasets[b.dataset], &FacetValue{Value: b.dataset})
			datasets[b.dataset].Count += b.count()
		}
	}
	if len(datasets) > 0 {
		facets = append(facets, facetOf(datasetField, datasets))
	}
	segments := e.list()
	fields, err := e.fields(segments)
	if err != nil {
		return nil, nil, err
	}
	// The fields that most entries have come first.
	slices.SortStableFunc(fields, func(a, b Field) int { return b.Values - a.Values })
	guessed := 0
	least := e.count() / rareShare
	for _, f := range fields {
		if !f.Declared && f.Values < least {
			continue
		}
		most := min(fewValues, 2*f.Values/3) // so that a third of its values are repeats
		if f.HasRange() {
			most = min(most, fewAmounts)
		}
		if f.HasRange() && len(ranges) < mostRanges {
			if has, err := e.hasAmount(f, segments); err != nil {
				return nil, nil, err
			} else if has {
				ranges = append(ranges, f)
			}
		}
		if f.Facet {
			most = f.Values
		} else if f.Declared || guessed == mostFacets || f.variety > most {
			continue
		}
		facet, err := e.facet(f, most, segments)
		if err != nil && !errors.Is(err, errEnough) {
			return nil, nil, err
		}
		if len(facet.Values) > 0 && (f.Facet || facet.repeats(least)) {
			facets = append(facets, facet)
			if !f.Facet {
				guessed++
			}
		}
	}
	return facets, ranges, nil
}

// repeats tells whether some hits share a value, and at least so many have one.
func (f Facet) repeats(least int) bool {
	for _, v := range f.Values {
		least -= v.Count
	}
	return f.Values[0].Count > 1 && least <= 0
}

// errEnough ends the reading of a field's columns early.
var errEnough = errors.New("enough has been read")

// hasAmount tells whether a hit has a number or a date in a field.
func (e *execution) hasAmount(f Field, segments string) (has bool, _ error) {
	err := e.eachColumn("amounts", f.key, segments, func(segment int64, data string) error {
		b := e.byID[segment]
		err := search.EachAmount(data, func(slot int, _ search.Amount) { has = has || b.has(slot) })
		if has {
			return errEnough
		}
		return err
	})
	if has {
		return true, nil
	}
	return false, err
}

// facet counts the hits of each value, unless the field has more than so many.
func (e *execution) facet(f Field, most int, segments string) (Facet, error) {
	counts := map[string]*FacetValue{}
	var folded []byte
	err := e.eachColumn("texts", f.key, segments, func(segment int64, data string) error {
		b := e.byID[segment]
		err := search.EachValue(data, func(text string, entries search.Entries) {
			hits := 0
			for slot := range entries.All() {
				if b.has(slot) {
					hits++
				}
			}
			if hits == 0 && f.Facet { // otherwise it counts towards the most
				return
			}
			folded = tokenize.AppendFolded(folded[:0], text)
			if counter := counts[string(folded)]; counter != nil {
				counter.Count += hits
			} else {
				counts[string(folded)] = &FacetValue{text, hits}
			}
		})
		if len(counts) > most {
			return errEnough
		}
		return err
	})
	if err != nil {
		return Facet{}, err
	}
	return facetOf(f.Name, counts), nil
}
