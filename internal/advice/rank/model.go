// Package rank scores the properties that a column may stand for, from counts and weights that tools/learnranker makes.
package rank

import (
	_ "embed" // for the model
	"encoding/binary"
	"math"
	"strings"
	"sync"
)

// Model is all that was learned.
type Model struct {
	Properties, Classes, Sources []string // by the numbers that Counts has for them
	Counts                       Counts
	Nets                         [3]Net // learned from different starts; their mean is steadier than any one
}

// Pack writes the model as three lines of names, the weights and the counts.
func (m *Model) Pack() []byte {
	var data []byte
	for _, names := range [][]string{m.Properties, m.Classes, m.Sources} {
		data = append(data, strings.Join(names, "\t")+"\n"...)
	}
	for _, weight := range m.weights() {
		data = binary.LittleEndian.AppendUint32(data, math.Float32bits(*weight))
	}
	return append(data, m.Counts...)
}

// Unpack reads what Pack wrote, and leaves the counts where they are.
func Unpack(data string) *Model {
	m := &Model{}
	for _, names := range []*[]string{&m.Properties, &m.Classes, &m.Sources} {
		var line string
		line, data, _ = strings.Cut(data, "\n")
		*names = strings.Split(line, "\t")
	}
	for _, weight := range m.weights() {
		*weight, data = math.Float32frombits(binary.LittleEndian.Uint32([]byte(data[:4]))), data[4:]
	}
	m.Counts = Counts(data)
	return m
}

func (m *Model) weights() []*float32 {
	var all []*float32
	for i := range m.Nets {
		all = append(all, m.Nets[i].Weights()...)
	}
	return all
}

func (m *Model) score(features *Features) float32 {
	var sum float32
	var hidden [Hidden]float32
	for i := range m.Nets {
		sum += m.Nets[i].Score(features, &hidden)
	}
	return sum / float32(len(m.Nets))
}

// Hidden is the number of the net's inner units.
const Hidden = 24

// Net weighs the evidence for a candidate: a linear part, and one hidden layer for evidence that counts only together.
// A score of 0 is as good as no match.
type Net struct {
	In     [FeatureCount][Hidden]float32
	Out    [Hidden]float32
	Direct Features
}

// Weights lists all weights, in a fixed order.
func (n *Net) Weights() []*float32 {
	var all []*float32
	for f := range n.In {
		for h := range n.In[f] {
			all = append(all, &n.In[f][h])
		}
		all = append(all, &n.Direct[f])
	}
	for h := range n.Out {
		all = append(all, &n.Out[h])
	}
	return all
}

// Score also leaves the inner units in hidden, for learning.
func (n *Net) Score(features *Features, hidden *[Hidden]float32) float32 {
	var score float32
	*hidden = [Hidden]float32{}
	for f, x := range features {
		if x == 0 { // most are
			continue
		}
		score += x * n.Direct[f]
		for h, weight := range &n.In[f] {
			hidden[h] += x * weight
		}
	}
	for h := range hidden {
		hidden[h] = max(hidden[h], 0)
		score += hidden[h] * n.Out[h]
	}
	return score
}

// Softmax turns scores into chances in place. What they leave of 1 is the chance of no match.
func Softmax(scores []float32) {
	var top float32
	for _, score := range scores {
		top = max(top, score)
	}
	sum := math.Exp(float64(-top))
	for i, score := range scores {
		scores[i] = float32(math.Exp(float64(score - top)))
		sum += float64(scores[i])
	}
	for i := range scores {
		scores[i] /= float32(sum)
	}
}

//go:generate go run ../../../tools/learnranker -o model.bin

//go:embed model.bin
var embedded string

// Learned is the model that is built into the program.
var Learned = sync.OnceValue(func() *Model { return Unpack(embedded) })
