package main

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/wikitab/wikitab/internal/advice/rank"
	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/tools/graphfile"
)

// graph is what a sample of DBpedia shows of the properties' values.
type graph struct {
	forms   map[string]*[rank.FormCount]int // by property
	values  map[rank.Mark]map[string]int
	usage   map[string]map[string]int // by class: how many things have each property; "" counts the things
	samples map[string][]sample       // by property
	seen    map[string]int
}

type sample struct {
	form rank.Form
	mark rank.Mark
}

func readGraph(corpus string) (*graph, error) {
	const rarestValue = 25
	g := &graph{
		forms: map[string]*[rank.FormCount]int{}, values: map[rank.Mark]map[string]int{},
		usage: map[string]map[string]int{}, samples: map[string][]sample{}, seen: map[string]int{},
	}
	random := rand.New(rand.NewPCG(1, 1))
	err := graphfile.EachThing(graphfile.Sample(corpus), func(triples []rdf.Triple) { g.addThing(triples, random) })
	maps.DeleteFunc(g.values, func(_ rank.Mark, uses map[string]int) bool { return sum(uses) < rarestValue })
	return g, err
}

func (g *graph) addThing(triples []rdf.Triple, random *rand.Rand) {
	var classes, properties []string
	for _, triple := range triples {
		property, ok := strings.CutPrefix(string(triple.Predicate), string(rdf.DBO))
		if class, isClass := strings.CutPrefix(triple.Object.Value, string(rdf.DBO)); isClass && triple.Predicate == rdf.RDF+"type" {
			classes = append(classes, class)
		} else if ok && !strings.Contains(property, "/") {
			g.add(property, sampleOf(triple.Object), random)
			if !slices.Contains(properties, property) {
				properties = append(properties, property)
			}
		}
	}
	for _, class := range classes {
		for _, property := range append(properties, "") {
			increase(g.usage, class, property)
		}
	}
}

func increase[Key, Inner comparable](counts map[Key]map[Inner]int, key Key, inner Inner) {
	if counts[key] == nil {
		counts[key] = map[Inner]int{}
	}
	counts[key][inner]++
}

func (g *graph) add(property string, s sample, random *rand.Rand) {
	const kept = 200
	if g.forms[property] == nil {
		g.forms[property] = new([rank.FormCount]int)
	}
	g.forms[property][s.form]++
	if s.mark != 0 {
		increase(g.values, s.mark, property)
	}
	g.seen[property]++
	if len(g.samples[property]) < kept {
		g.samples[property] = append(g.samples[property], s)
	} else if at := random.IntN(g.seen[property]); at < kept {
		g.samples[property][at] = s
	}
}

func sampleOf(object rdf.Term) sample {
	text := object.Value
	if title, ok := wiki.English.TitleOf(text); ok && object.Kind == rdf.Resource {
		text, _, _ = strings.Cut(title, " (")
	}
	switch object.Datatype {
	case rdf.XSD + "gYear":
		return sample{form: rank.YearForm}
	case rdf.XSD + "date":
		return sample{form: rank.DateForm}
	case "", rdf.XSD + "string":
	default:
		if amount, err := strconv.ParseFloat(text, 64); err == nil {
			return sample{form: rank.NumberForm(amount)}
		}
	}
	return sample{rank.TextForm(text), rank.MarkOf(text)}
}

// column makes up a column for an infobox's key: from the property's values or, if the graph has none, those of its like.
func (g *graph) column(term *rank.Term, alike []string, linkless bool, random *rand.Rand) rank.Profile {
	const rows = 12
	samples := g.samples[term.Name]
	borrowed := len(samples) < 5
	if borrowed && len(alike) > 0 {
		samples = g.samples[alike[random.IntN(len(alike))]]
	}
	var p rank.Profile
	// Real columns often hold another kind than the range: years for dates, unlinked names, linked titles.
	odd := random.IntN(5) == 0
	for i := 0; i < rows && len(samples) > 0; i++ {
		s := samples[random.IntN(len(samples))]
		if term.Takes == rank.TakesDate && odd {
			s.form = rank.YearForm
		}
		p.AddForm(s.form)
		if !borrowed && s.mark != 0 {
			p.AddMark(s.mark)
		}
	}
	switch {
	case term.Takes == rank.TakesResource && !linkless && !odd, term.Takes == rank.TakesText && !linkless && odd:
		p.Resources = rows
	case term.Takes == rank.TakesYear, term.Takes == rank.TakesDate && odd:
		p.Years = rows
	case term.Takes == rank.TakesDate:
		p.Dates = rows
	case term.Takes == rank.TakesInteger, term.Takes == rank.TakesMeasure && odd:
		p.Integers = rows
	case term.Takes == rank.TakesDecimal, term.Takes == rank.TakesMeasure:
		p.Decimals = rows
		if random.IntN(2) == 0 {
			p.Unit, p.Dimension = term.Dimension, term.Dimension
		}
	default:
		p.Texts = rows
	}
	return p
}
