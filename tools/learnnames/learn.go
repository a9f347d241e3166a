package main

import (
	"cmp"
	"maps"
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"

	"github.com/wikitab/wikitab/internal/advice/names"
)

const (
	rarestFeature = 3
	rounds        = 4
	learningRate  = 0.25
)

// lesson is an example as the model sees it.
type lesson struct {
	features []names.Feature
	sort     int
	weight   float32
}

// parameter is a feature's weights, with the sums of squares by which AdaGrad slows them.
type parameter struct{ weights, squares [names.SortCount]float32 }

func learn(examples []example) []names.Weights {
	lessons := lessonsOf(examples)
	parameters := parametersOf(lessons)
	random := rand.New(rand.NewPCG(1, 1))
	for range rounds {
		random.Shuffle(len(lessons), func(i, j int) { lessons[i], lessons[j] = lessons[j], lessons[i] })
		for _, l := range lessons {
			l.teach(parameters)
		}
	}
	var all []names.Weights
	for feature, p := range parameters {
		rounded := names.Weights{Feature: feature}
		for sort, weight := range p.weights {
			rounded.OfSorts[sort] = int8(max(min(math.Round(float64(weight)/names.WeightUnit), math.MaxInt8), math.MinInt8))
		}
		all = append(all, rounded)
	}
	return all
}

// lessonsOf repeats a title by how often the graph mentions it, since tables link to well-known things.
// Small sorts weigh more, since the sample's shares are not those of tables.
func lessonsOf(examples []example) (lessons []lesson) {
	var sizes [names.SortCount]float64
	for _, e := range examples {
		for range max(bits.Len(uint(e.mentions)), 1) {
			lessons = append(lessons, lesson{features: names.AppendFeatures(nil, e.title), sort: e.sort})
			sizes[e.sort]++
		}
	}
	for i := range lessons {
		lessons[i].weight = float32(math.Sqrt(float64(len(lessons)) / names.SortCount / sizes[lessons[i].sort]))
	}
	return lessons
}

// parametersOf gives each slot to its commonest feature.
func parametersOf(lessons []lesson) map[names.Feature]*parameter {
	counts := map[names.Feature]int{}
	for _, l := range lessons {
		for _, feature := range l.features {
			counts[feature]++
		}
	}
	commonestFirst := func(a, b names.Feature) int { return cmp.Or(cmp.Compare(counts[b], counts[a]), cmp.Compare(a, b)) }
	parameters, isTaken := map[names.Feature]*parameter{}, make([]bool, names.SlotCount)
	for _, feature := range slices.SortedFunc(maps.Keys(counts), commonestFirst) {
		if counts[feature] >= rarestFeature && !isTaken[feature.Slot()] {
			parameters[feature], isTaken[feature.Slot()] = &parameter{}, true
		}
	}
	return parameters
}

func (l lesson) teach(parameters map[names.Feature]*parameter) {
	const smoothing = 0.1
	var known []*parameter
	var errors names.Chances
	for _, feature := range l.features {
		if p := parameters[feature]; p != nil {
			known = append(known, p)
			for sort, weight := range p.weights {
				errors[sort] += weight
			}
		}
	}
	errors.Normalize()
	errors[l.sort]--
	for _, p := range known {
		for sort, gradient := range errors {
			gradient *= l.weight
			p.squares[sort] += gradient * gradient
			p.weights[sort] -= learningRate * gradient / float32(math.Sqrt(float64(p.squares[sort]+smoothing)))
		}
	}
}
