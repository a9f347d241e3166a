package library

import (
	"cmp"
	"errors"
	"maps"
	"slices"

	"github.com/wikitab/wikitab/internal/index"
)

// A field that is not declared is a facet if it has few distinct values, and they repeat.
const (
	fewValues  = 50
	fewAmounts = 12 // more suit a range better
	mostFacets = 8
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

func (s *search) facets() (facets []Facet, ranges []Field, err error) {
	datasets := map[string]*FacetValue{}
	for _, b := range s.hitSet.segments {
		if b.dataset != "" {
			datasets[b.dataset] = cmp.Or(datasets[b.dataset], &FacetValue{Value: b.dataset})
			datasets[b.dataset].Count += b.count()
		}
	}
	if len(datasets) > 0 {
		facets = append(facets, facetOf(datasetField, datasets))
	}
	segments := s.list()
	fields, err := s.fields(segments)
	if err != nil {
		return nil, nil, err
	}
	// The fields that most entries have come first.
	slices.SortStableFunc(fields, func(a, b Field) int { return b.Values - a.Values })
	guessed := 0
	for _, f := range fields {
		most := min(fewValues, 2*f.Values/3)
		if f.HasRange() && f.Values > 0 {
			ranges, most = append(ranges, f), min(most, fewAmounts)
		}
		if f.Facet {
			most = f.Values
		} else if f.Declared || guessed == mostFacets || f.variety > most {
			continue
		}
		facet, err := s.facet(f, most, segments)
		if err != nil && !errors.Is(err, errTooVaried) {
			return nil, nil, err
		}
		if len(facet.Values) > 0 {
			if facets = append(facets, facet); !f.Facet {
				guessed++
			}
		}
	}
	return facets, ranges, nil
}

var errTooVaried = errors.New("too many values for a facet")

// facet counts a hit once for a value, however many steps and spellings it has it by.
func (s *search) facet(f Field, most int, segments string) (Facet, error) {
	counts := map[string]*FacetValue{}
	var folded []byte
	counterOf := func(text string) *FacetValue {
		folded = index.AppendFolded(folded[:0], text)
		counter := counts[string(folded)]
		if counter == nil {
			counter = &FacetValue{Value: text}
			counts[string(folded)] = counter
		}
		return counter
	}
	type further struct {
		slot    int
		counter *FacetValue
	}
	var b *segmentHits
	var first []*FacetValue // by slot; most entries have one value, which spares them the map
	others := map[further]bool{}
	err := s.eachColumn("texts", f.key, segments, func(segment int64, data string) error {
		if b == nil || b.id != segment {
			b = s.byID[segment]
			first = slices.Grow(first[:0], len(b.scores))[:len(b.scores)]
			clear(first)
			clear(others)
		}
		err := index.EachValue(data, counterOf, func(slot int, counter *FacetValue) {
			switch {
			case !b.has(slot) || first[slot] == counter:
			case first[slot] == nil:
				first[slot] = counter
				counter.Count++
			case !others[further{slot, counter}]:
				others[further{slot, counter}] = true
				counter.Count++
			}
		})
		if len(counts) > most {
			return errTooVaried
		}
		return err
	})
	if err != nil {
		return Facet{}, err
	}
	return facetOf(f.Name, counts), nil
}
