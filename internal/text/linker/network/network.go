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
	var a, b, c, d float32 // sums that do not wait for each other
	for ; len(weights) >= 4 && len(features) >= 4; weights, features = weights[4:], features[4:] {
		a, b, c, d = a+weights[0]*features[0], b+weights[1]*features[1], c+weights[2]*features[2], d+weights[3]*features[3]
	}
	for i, weight := range weights {
		sum += weight * features[i]
	}
	return sum + a + b + c + d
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
