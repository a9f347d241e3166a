package linear

import (
	"math"
	"math/rand/v2"
	"slices"
	"sync"
)

// Trainer is a perceptron that is learning.
type Trainer struct {
	Random  *rand.Rand
	weights []int32
	lagged  []int64 // each change times the step that made it, from which the average follows
	step    int64
}

// Score makes it a Scorer.
func (t *Trainer) Score(features []uint32, scores []int32) {
	clear(scores)
	mask := uint32(len(t.weights) - MostClasses - 1)
	for _, feature := range features {
		for class, weight := range t.weights[feature&mask:][:len(scores)] {
			scores[class] += weight
		}
	}
}

// Update moves the weights of a class up or down.
func (t *Trainer) Update(features []uint32, class int, by int32) {
	mask := uint32(len(t.weights) - MostClasses - 1)
	for _, feature := range features {
		at := int(feature&mask) + class
		t.weights[at] += by
		t.lagged[at] += int64(by) * t.step
	}
}

// Step ends an example.
func (t *Trainer) Step() { t.step++ }

// Teach learns one decision, and gives the class that it would have chosen. The right class must win by a margin,
// and without some of its features, so that no single one is relied on. It overwrites features and scores.
func (t *Trainer) Teach(features []uint32, scores []int32, right int) (chosen int) {
	features = slices.DeleteFunc(features, func(uint32) bool { return t.Random.Uint32()%10 == 0 })
	t.Score(features, scores)
	chosen, _ = Best(scores)
	scores[right] -= int32(len(features))
	if rival, _ := Best(scores); rival != right {
		t.Update(features, right, 1)
		t.Update(features, rival, -1)
	}
	t.Step()
	return chosen
}

// Plan says how a model is trained.
type Plan struct {
	Bits   int // the model has two to this power of weights
	Epochs int
	Runs   int // in different orders, side by side; the model is their mean
}

// Train makes a model from examples. Each run gets a teacher of its own. The same examples give the same model.
func Train[E any](plan Plan, examples []E, newTeacher func(*Trainer) func(E)) Model {
	size := 1<<plan.Bits + MostClasses
	trainers := make([]*Trainer, plan.Runs)
	var running sync.WaitGroup
	for run := range trainers {
		t := &Trainer{rand.New(rand.NewPCG(uint64(run), 1)), make([]int32, size), make([]int64, size), 1}
		trainers[run] = t
		running.Go(func() {
			teach := newTeacher(t)
			for range plan.Epochs {
				for _, i := range t.Random.Perm(len(examples)) {
					teach(examples[i])
				}
			}
		})
	}
	running.Wait()
	mean := make([]float64, size)
	for _, t := range trainers {
		for i, weight := range t.weights {
			mean[i] += float64(weight) - float64(t.lagged[i])/float64(t.step)
		}
	}
	return quantize(mean)
}

// quantize clips the few largest weights, so that the many small ones keep their differences.
func quantize(weights []float64) Model {
	var sizes []float64
	for _, weight := range weights {
		if weight != 0 {
			sizes = append(sizes, math.Abs(weight))
		}
	}
	slices.Sort(sizes)
	model := make(Model, len(weights))
	for i, weight := range weights {
		if weight != 0 {
			weight *= (zero - 1) / sizes[len(sizes)-1-len(sizes)/50000]
		}
		model[i] = byte(zero + math.Round(max(min(weight, zero-1), 1-zero)))
	}
	return model
}
