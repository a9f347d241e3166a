package main

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/wikitab/wikitab/internal/advice/rank"
)

// lesson is the candidates of one example, and which of them is right; -1 for none.
type lesson struct {
	candidates []rank.Candidate
	right      int
	weight     float32
}

// learn makes a model of some groups. The weights are learned on features from counts that lack the example's own group,
// since that is how a new column meets them.
func (d *data) learn(groups []*group) *rank.Model {
	const folds = 5
	var lessons []lesson
	for fold := range uint64(folds) {
		held, rest := split(groups, func(g *group) bool { return hash("inner", g.innerUnit())%folds == fold })
		rankers := d.rankers(d.count(rest))
		for _, g := range held {
			lessons = append(lessons, d.lessons(g, rankers(g.language()))...)
		}
	}
	model := d.count(groups)
	for i := range model.Nets {
		model.Nets[i] = *train(lessons, uint64(i))
	}
	return model
}

// innerUnit leaves half of the families out whole and the others table by table, as a new table may or may not have a twin.
func (g *group) innerUnit() string {
	if hash("twin", g.family)%2 == 0 {
		return g.family
	}
	return g.id
}

func split(groups []*group, holds func(*group) bool) (held, rest []*group) {
	for _, g := range groups {
		if holds(g) {
			held = append(held, g)
		} else {
			rest = append(rest, g)
		}
	}
	return held, rest
}

func (d *data) lessons(g *group, ranker *rank.Ranker) []lesson {
	random := rand.New(rand.NewPCG(hash(g.id), hash(g.set)))
	var lessons []lesson
	add := func(query *rank.Query, property string, weight float32) {
		l := lesson{candidates: ranker.Candidates(query), weight: weight}
		l.right = slices.IndexFunc(l.candidates, func(c rank.Candidate) bool { return ranker.Terms[c.Term].Name == property })
		lessons = append(lessons, l)
	}
	named := false // the first unlabelled text is the rows' name, which is no lesson in "no match"
	for i, e := range g.examples {
		if !g.isTable && random.Float64() > d.sampling[g.set] {
			continue
		}
		query := rank.Query{Header: e.header, Neighbours: g.neighbours(i), Class: e.class, Linkless: true, Values: e.values}
		switch {
		case !g.isTable:
			d.vary(&query, e.property, ranker, random)
			add(&query, e.property, 1)
		case e.property == "" && !named && e.values.Texts > 0:
			named = true
		case e.property == "":
			add(&query, "", d.weights["unlabelled"])
		default:
			add(&query, e.property, d.weights[g.set])
			blank := query // many real headers are blank or say nothing, and then class and values must do
			blank.Header = ""
			add(&blank, e.property, d.weights[g.set]/3)
			d.varyClass(&query, random.IntN(2), random)
			add(&query, e.property, 1)
		}
	}
	return lessons
}

// vary makes an infobox's key look like the columns that the product meets: with values, and with a doubtful class or none.
func (d *data) vary(query *rank.Query, property string, ranker *rank.Ranker, random *rand.Rand) {
	d.varyClass(query, random.IntN(6), random)
	query.Linkless = random.IntN(2) == 0
	if term, ok := ranker.Term(property); ok && random.IntN(2) == 0 {
		query.Values = d.graph.column(&ranker.Terms[term], d.alike[ranker.Terms[term].Takes], query.Linkless, random)
		if random.IntN(8) == 0 {
			query.Header = ""
		}
	}
}

func (d *data) varyClass(query *rank.Query, way int, random *rand.Rand) {
	switch way {
	case 0:
		query.Class = ""
	case 1:
		query.OfPage = true
		if random.IntN(3) > 0 {
			query.Class = d.groups[random.IntN(len(d.groups))].class
		}
	}
}

// train minimises the cross-entropy of the right candidate, with Adam.
func train(lessons []lesson, seed uint64) *rank.Net {
	const epochs, batch, decay = 10, 128, 0.05
	random := rand.New(rand.NewPCG(2, seed))
	net, slope := &rank.Net{}, &rank.Net{}
	weights, slopes := net.Weights(), slope.Weights()
	for _, weight := range weights {
		*weight = float32(random.NormFloat64() * 0.1)
	}
	mean, spread := make([]float64, len(weights)), make([]float64, len(weights))
	steps, step := epochs*(len(lessons)/batch+1), 0
	for range epochs {
		random.Shuffle(len(lessons), func(i, j int) { lessons[i], lessons[j] = lessons[j], lessons[i] })
		for part := range slices.Chunk(lessons, batch) {
			*slope = rank.Net{}
			for _, l := range part {
				addSlope(net, slope, l)
			}
			step++
			rate := 0.02 * (1 - float64(step)/float64(steps+1))
			early, late := 1-math.Pow(0.9, float64(step)), 1-math.Pow(0.99, float64(step))
			for i, weight := range weights {
				g := float64(*slopes[i])
				mean[i], spread[i] = 0.9*mean[i]+0.1*g, 0.99*spread[i]+0.01*g*g
				*weight -= float32(rate * (mean[i]/early/(math.Sqrt(spread[i]/late)+1e-6) + decay*float64(*weight)))
			}
		}
	}
	return net
}

func addSlope(net, slope *rank.Net, l lesson) {
	hidden, chances := make([][rank.Hidden]float32, len(l.candidates)), make([]float32, len(l.candidates))
	for i := range l.candidates {
		chances[i] = net.Score(&l.candidates[i].Features, &hidden[i])
	}
	rank.Softmax(chances)
	for i, fault := range chances {
		if i == l.right {
			fault--
		}
		fault *= l.weight
		if math.Abs(float64(fault)) < 1e-3 {
			continue
		}
		var back [rank.Hidden]float32
		for h, x := range hidden[i] {
			slope.Out[h] += fault * x
			if x > 0 {
				back[h] = fault * net.Out[h]
			}
		}
		for f, x := range l.candidates[i].Features {
			if x == 0 {
				continue
			}
			slope.Direct[f] += fault * x
			for h := range back {
				slope.In[f][h] += back[h] * x
			}
		}
	}
}
