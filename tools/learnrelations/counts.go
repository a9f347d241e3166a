package main

import (
	"maps"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/advice/infer"
	"github.com/wikitab/wikitab/internal/advice/names"
	"github.com/wikitab/wikitab/internal/advice/rank"
	"github.com/wikitab/wikitab/internal/advice/things"
	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/ontology"
	"github.com/wikitab/wikitab/tools/graphfile"
)

// tally counts properties at places, as rank.Shelf names them. The property "" is a place's total.
type tally map[string]map[string]int

func (t tally) add(place string, properties ...string) {
	if t[place] == nil {
		t[place] = map[string]int{}
	}
	t[place][""]++
	for _, property := range properties {
		t[place][property]++
	}
}

// graph is what a sample of DBpedia shows of the properties between things.
type graph struct {
	pairs tally
	sorts map[string]*[names.SortCount]int // of each property's values
}

func readGraph(path string) (*graph, error) {
	const rarest, rarestShare = 20, 50 // a pair has a property if so many triples do, and one in so many
	g := &graph{pairs: tally{}, sorts: map[string]*[names.SortCount]int{}}
	judge := things.New(ontology.Default(), "en")
	err := graphfile.EachThing(path, func(triples []rdf.Triple) { g.addThing(triples, judge) })
	for _, counts := range g.pairs {
		total := counts[""]
		maps.DeleteFunc(counts, func(_ string, count int) bool { return count < rarest || count*rarestShare < total })
	}
	return g, err
}

func (g *graph) addThing(triples []rdf.Triple, judge *things.Judge) {
	var classes []rdf.IRI
	for _, triple := range triples {
		if triple.Predicate == rdf.RDF+"type" {
			classes = append(classes, judge.Lineage(rdf.IRI(triple.Object.Value))...)
		}
	}
	slices.Sort(classes)
	classes = slices.Compact(classes)
	for _, triple := range triples {
		property, isOurs := strings.CutPrefix(string(triple.Predicate), string(rdf.DBO))
		title, isArticle := wiki.English.TitleOf(triple.Object.Value)
		if !isOurs || !isArticle || triple.Object.Kind != rdf.Resource {
			continue
		}
		sort := sortOf(title, judge)
		if g.sorts[property] == nil {
			g.sorts[property] = new([names.SortCount]int)
		}
		g.sorts[property][sort]++
		for _, class := range classes {
			if name, ok := strings.CutPrefix(string(class), string(rdf.DBO)); ok {
				g.pairs.add(infer.Pairs.Place(infer.PairKey(name, sort)), property)
			}
		}
	}
}

// sortOf goes by the title, as inference must: the sample gives few of its objects a class.
func sortOf(title string, judge *things.Judge) int {
	if sort := infer.SortOf(judge.Lineage(judge.Guess(title).Shown())); sort >= 0 {
		return sort
	}
	chances := names.Learned().Guess(title)
	return chances.Best()
}

// usualSort is that of three in five values, or -1.
func usualSort(counts *[names.SortCount]int) int {
	total := 0
	for _, count := range counts {
		total += count
	}
	return slices.IndexFunc(counts[:], func(count int) bool { return 5*count >= 3*total })
}

// count makes a model without weights, from the graph and the headers of some labelled tables.
func (g *graph) count(tables []*table) *infer.Model {
	all := maps.Clone(g.pairs)
	for _, t := range tables {
		t.addHeaders(all)
	}
	model := &infer.Model{Properties: []string{""}}
	for _, counts := range all {
		model.Properties = slices.AppendSeq(model.Properties, maps.Keys(counts))
	}
	slices.Sort(model.Properties)
	model.Properties = slices.Compact(model.Properties)
	entries := map[string][]rank.Entry{}
	for place, counts := range all {
		for property, count := range counts {
			number, _ := slices.BinarySearch(model.Properties, property)
			entries[place] = append(entries[place], rank.Entry{Property: number, Count: count})
		}
	}
	for property, counts := range g.sorts {
		if sort := usualSort(counts); sort >= 0 {
			entries[infer.Objects.Place(property)] = []rank.Entry{{Class: sort, Count: counts[sort]}}
		}
	}
	model.Counts = rank.PackCounts(entries)
	return model
}
