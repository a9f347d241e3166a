package coref

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/wikitab/wikitab/internal/text/nlp/linear"
)

// unit is the score that makes an option e times as likely. A perceptron's scores have no such meaning,
// so these models are fitted as softmax regressions, and only stored and read as linear's are.
const unit = 32

// choice is options, each with its features.
type choice struct {
	features []uint32
	ends     []int
	shares   []float32
}

func (c *choice) reset() { c.features, c.ends = c.features[:0], c.ends[:0] }

func (c *choice) add(features []uint32) {
	c.features = append(c.features, features...)
	c.ends = append(c.ends, len(c.features))
}

func (c *choice) option(i int) []uint32 {
	if i == 0 {
		return c.features[:c.ends[0]]
	}
	return c.features[c.ends[i-1]:c.ends[i]]
}

func score(model linear.Model, features []uint32) int32 {
	var scores [1]int32
	model.Score(features, scores[:])
	return scores[0]
}

func (c *choice) chances(model linear.Model) []float32 {
	return c.softmax(func(features []uint32) float32 { return float32(score(model, features)) / unit })
}

func (c *choice) softmax(weigh func(features []uint32) float32) []float32 {
	c.shares = c.shares[:0]
	for i := range c.ends {
		c.shares = append(c.shares, weigh(c.option(i)))
	}
	var sum float32
	most := slices.Max(c.shares)
	for i, share := range c.shares {
		c.shares[i] = float32(math.Exp(float64(share - most)))
		sum += c.shares[i]
	}
	for i := range c.shares {
		c.shares[i] /= sum
	}
	return c.shares
}

// sample is a choice whose right options are known.
type sample struct {
	choice
	right []bool
}

// fit makes the right options likely together, by AdaGrad with weight decay. The model has two to the power of bits weights.
func fit(samples []sample, bits, epochs int, rate, decay float32) linear.Model {
	weights, squares := make([]float32, 1<<bits+linear.MostClasses), make([]float32, 1<<bits)
	mask := uint32(1<<bits - 1)
	random := rand.New(rand.NewPCG(1, 1))
	slopes := map[uint32]float32{}
	for range epochs {
		for _, i := range random.Perm(len(samples)) {
			one := &samples[i]
			shares := one.softmax(func(features []uint32) (sum float32) {
				for _, feature := range features {
					sum += weights[feature&mask]
				}
				return sum
			})
			right := float32(1e-20)
			for option, share := range shares {
				right += share * float32(linear.Flag(one.right[option]))
			}
			clear(slopes)
			for option, share := range shares {
				if slope := share - share/right*float32(linear.Flag(one.right[option])); max(slope, -slope) > 1e-3 {
					for _, feature := range one.option(option) {
						slopes[feature&mask] += slope
					}
				}
			}
			for at, slope := range slopes {
				slope += decay * weights[at]
				squares[at] += slope * slope
				weights[at] -= rate * slope / float32(math.Sqrt(float64(1+squares[at])))
			}
		}
	}
	model := make(linear.Model, len(weights))
	for i, weight := range weights {
		model[i] = byte(128 + math.Round(float64(max(min(weight*unit, 127), -127))))
	}
	return model
}
