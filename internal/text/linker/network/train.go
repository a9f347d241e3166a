package network

import (
	"math"
	"math/rand/v2"
	"sync"
)

// Example is some options, and the index of the right one, or -1.
type Example struct {
	Options [][]float32
	Right   int
}

// Train averages some networks, each learned by stochastic gradient descent. The same examples give the same network.
func Train(examples []Example) Network {
	const networks, units = 4, 12
	members := make([]Network, networks)
	var group sync.WaitGroup
	for i := range members {
		group.Go(func() { members[i] = trainOne(examples, units, uint64(i)) })
	}
	group.Wait()
	mean := Network{Direct: make([]float32, len(members[0].Direct))}
	for _, n := range members {
		for i, weight := range n.Direct {
			mean.Direct[i] += weight / networks
		}
		for i, unit := range n.Hidden {
			mean.Hidden = append(mean.Hidden, unit)
			mean.Out = append(mean.Out, n.Out[i]/networks)
		}
	}
	return mean
}

// Linear learns a network with no hidden layer, for examples that are too few for one.
func Linear(examples []Example) Network { return trainOne(examples, 0, 0) }

func trainOne(examples []Example, units int, seed uint64) Network {
	const steps, rate, decay = 500_000, 0.02, 1e-3
	random, size := rand.New(rand.NewPCG(seed, 2)), len(examples[0].Options[0])
	noise := func(n int) []float32 {
		weights := make([]float32, n)
		for i := range weights {
			weights[i] = float32(random.NormFloat64()) * 0.2
		}
		return weights
	}
	n := Network{Direct: make([]float32, size), Out: noise(units)}
	for range units {
		n.Hidden = append(n.Hidden, noise(size))
	}
	for step := range steps {
		e, pace := examples[random.IntN(len(examples))], rate*(1-float32(step)/steps)
		for i, slope := range n.Chances(e.Options) {
			if i == e.Right {
				slope--
			}
			if math.Abs(float64(slope)) > 1e-3 {
				n.descend(e.Options[i], pace*slope, 1-pace*decay)
			}
		}
	}
	return n
}

func (n *Network) descend(features []float32, step, kept float32) {
	move := func(weights []float32, by float32) {
		for i, feature := range features {
			weights[i] = weights[i]*kept - by*feature
		}
	}
	move(n.Direct, step)
	for i, unit := range n.Hidden {
		if active := dot(unit, features); active > 0 {
			move(unit, step*n.Out[i])
			n.Out[i] = n.Out[i]*kept - step*active
		}
	}
}
