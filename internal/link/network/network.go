// Package network is the linker's one kind of model: it chooses one of some options, or none, by their features.
package network

import "math"

// Network scores an option by a weighted sum of its features, and one small hidden layer.
type Network struct {
	Direct []float32
	Hidden [][]float32
	Out    []float32
}

func dot(weights, features []float32) (sum float32) {
	features = features[:len(weights)]
	for i, weight := range weights {
		sum += weight * features[i]
	}
	return sum
}

func (n *Network) score(features []float32) float32 {
	sum := dot(n.Direct, features)
	for i, unit := range n.Hidden {
		sum += n.Out[i] * max(dot(unit, features), 0)
	}
	return sum
}

// Chances gives each option's probability. What they leave of 1 is that of none.
func (n *Network) Chances(options [][]float32) []float32 {
	const highest = 40 // keeps the sum finite
	chances, sum := make([]float32, len(options)), float32(1)
	for i, features := range options {
		chances[i] = float32(math.Exp(float64(min(n.score(features), highest))))
		sum += chances[i]
	}
	for i := range chances {
		chances[i] /= sum
	}
	return chances
}
