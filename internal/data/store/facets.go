package store

import (
	"cmp"
	"errors"
	"maps"
	"slices"

	"github.com/wikitab/wikitab/internal/base/tokenize"
	"github.com/wikitab/wikitab/internal/data/extracted"
	"github.com/wikitab/wikitab/internal/data/search"
)

// A field that is not declared is a facet if the hits have few distinct values of it, and they repeat.
const (
	fewValues  = 50
	fewAmounts = 12 // more suit a range better
	mostFacets = 8
	mostRanges = 6
	mostTried  = 24 // of the fields that most hits have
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

// facets gives the datasets, where findings stand, the declared facets, and then others.
func (e *execution) facets(shown []Entry) (facets []Facet, ranges []Field, err error) {
	fields, err := e.fields(e.hitSet)
	if err != nil {
		return nil, nil, err
	}
	spellAsShown(fields, shown)
	if datasets := e.datasetFacet(); len(datasets.Values) > 0 {
		facets = append(facets, datasets)
	}
	if slices.ContainsFunc(e.segments, func(b *segmentHits) bool { return b.kind == extractedKind }) {
		markPlaceFields(fields)
	}
	for _, f := range fields {
		if !f.Facet {
			continue
		}
		facet, err := e.facet(f, f.Values)
		if err != nil {
			return nil, nil, err
		}
		if len(facet.Values) > 0 {
			facets = append(facets, facet)
		}
	}
	least := max(e.count()/rareShare, 1)
	fields = slices.DeleteFunc(fields, func(f Field) bool { return !f.Declared && f.hits < least })
	slices.SortStableFunc(fields, func(a, b Field) int { return b.hits - a.hits })
	guessed, err := e.guessFacets(fields, least)
	if err != nil {
		return nil, nil, err
	}
	ranges, err = e.ranges(fields)
	return append(facets, guessed...), ranges, err
}

// spellAsShown names fields as the best hit that has them does, since Year and year are one field.
func spellAsShown(fields []Field, shown []Entry) {
	keys, names := search.Keys{}, map[string]string{}
	for _, e := range slices.Backward(shown) {
		for _, v := range e.Values {
			names[keys.Of(v.Field)] = v.Field
		}
	}
	for i, f := range fields {
		if !f.Declared {
			fields[i].Name = cmp.Or(names[f.key], f.Name)
		}
	}
}

func markPlaceFields(fields []Field) {
	for i := range fields {
		if slices.Contains(extracted.PlaceFields(), fields[i].key) {
			fields[i].Name, fields[i].Facet = fields[i].key, true
		}
	}
}

func (e *execution) datasetFacet() Facet {
	datasets := map[string]*FacetValue{}
	for _, b := range e.segments {
		if b.dataset != "" {
			datasets[b.dataset] = cmp.Or(datasets[b.dataset], &FacetValue{Value: b.dataset})
			datasets[b.dataset].Count += b.count()
		}
	}
	return facetOf(search.DatasetField, datasets)
}

// guessFacets offers a field only if at least so many hits have it.
func (e *execution) guessFacets(fields []Field, least int) (facets []Facet, _ error) {
	for _, f := range fields[:min(len(fields), mostTried)] {
		if f.Declared || f.Facet || len(facets) == mostFacets {
			continue
		}
		most := min(fewValues, 2*f.Values/3)
		if f.HasRange() {
			most = min(most, fewAmounts)
		}
		facet, err := e.facet(f, most)
		if err != nil && !errors.Is(err, errEnough) {
			return nil, err
		}
		if facet.repeats(least) {
			facets = append(facets, facet)
		}
	}
	return facets, nil
}

// repeats tells whether at least so many hits have a value, and a third of the values are repeats.
func (f Facet) repeats(least int) bool {
	all := 0
	for _, v := range f.Values {
		all += v.Count
	}
	return all >= least && 3*len(f.Values) <= 2*all
}

func (e *execution) ranges(fields []Field) (ranges []Field, _ error) {
	for i, f := range fields {
		if !f.HasRange() || len(ranges) == mostRanges || i >= mostTried && !f.Declared {
			continue
		}
		has, err := e.hasAmount(f)
		if err != nil {
			return nil, err
		}
		if has {
			ranges = append(ranges, f)
		}
	}
	return ranges, nil
}

// errEnough ends the reading of a field's columns early.
var errEnough = errors.New("enough has been read")

// hasAmount tells whether a hit has a number or a date in a field.
func (e *execution) hasAmount(f Field) (has bool, _ error) {
	err := e.eachColumn("amounts", f.key, f.segments, func(segment int64, data string) error {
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

// facet counts the hits of each value, unless they have more than so many values.
func (e *execution) facet(f Field, most int) (Facet, error) {
	counts := map[string]*FacetValue{}
	var folded []byte
	err := e.eachColumn("texts", f.key, f.segments, func(segment int64, data string) error {
		b := e.byID[segment]
		err := search.EachValue(data, func(text string, entries search.Entries) {
			hits := 0
			for slot := range entries.All() {
				if b.has(slot) {
					hits++
				}
			}
			if hits == 0 || len(counts) > most {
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
