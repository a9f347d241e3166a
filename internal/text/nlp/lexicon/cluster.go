package lexicon

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"github.com/wikitab/wikitab/internal/text/nlp/text"
)

// Clusters gives the cluster of each word that is common enough, by its key. They count from 1.
type Clusters map[uint32]uint8

const clusterCount = 256

// Corpus gathers untagged text, as the keys of its words with 0 between sentences.
type Corpus []uint32

// With adds a sentence.
func (c Corpus) With(sentence []text.Token) Corpus {
	for i := range sentence {
		c = append(c, key(formOf(&sentence[i])))
	}
	return append(c, 0)
}

// neighbour is a word on one side of another, and how often it stands there.
type neighbour struct{ context, count int32 }

// Cluster groups words that have the same neighbours, by the predictive exchange algorithm (Uszkoreit and Brants, 2008)
// run in both directions. It lets the models guess at words that no treebank has.
func (c Corpus) Cluster() Clusters {
	const leastCount, contextWords, rounds = 3, 6000, 12
	counts := map[uint32]int32{}
	for _, key := range c {
		counts[key]++
	}
	maps.DeleteFunc(counts, func(_ uint32, count int32) bool { return count < leastCount })
	commonestFirst := func(a, b uint32) int { return cmp.Or(cmp.Compare(counts[b], counts[a]), cmp.Compare(a, b)) }
	words := slices.SortedFunc(maps.Keys(counts), commonestFirst)
	e := exchange{neighbours: c.neighbours(words, contextWords), of: make([]uint8, len(words))}
	e.joint = make([][clusterCount]int32, 2*contextWords)
	e.entropy = make([]float32, 2*len(c)+1)
	for n := 2; n < len(e.entropy); n++ {
		e.entropy[n] = float32(float64(n)*math.Log(float64(n)) - float64(n-1)*math.Log(float64(n-1)))
	}
	for word := range words {
		e.move(word, uint8(1+word%(clusterCount-1)), 1)
	}
	for range rounds {
		for word := range words {
			e.move(word, e.of[word], -1)
			e.move(word, e.best(word), 1)
		}
	}
	clusters := Clusters{}
	for word, key := range words {
		if key != 0 {
			clusters[key] = e.of[word]
		}
	}
	return clusters
}

// neighbours lists those of each word. The words past the commonest are one context on each side.
func (c Corpus) neighbours(words []uint32, contexts int32) [][]neighbour {
	numbers := map[uint32]int32{}
	for i, key := range words {
		numbers[key] = int32(i)
	}
	context := func(key uint32) int32 {
		if number, known := numbers[key]; known {
			return min(number, contexts-1)
		}
		return contexts - 1
	}
	seen := make([][]int32, len(words))
	for i := 1; i < len(c)-1; i++ {
		if word, known := numbers[c[i]]; known {
			seen[word] = append(seen[word], context(c[i-1]), contexts+context(c[i+1]))
		}
	}
	all := make([][]neighbour, len(words))
	for word, contexts := range seen {
		slices.Sort(contexts)
		for i, context := range contexts {
			if i == 0 || context != contexts[i-1] {
				all[word] = append(all[word], neighbour{context: context})
			}
			all[word][len(all[word])-1].count++
		}
	}
	return all
}

type exchange struct {
	neighbours [][]neighbour
	of         []uint8
	joint      [][clusterCount]int32 // by context
	sizes      [clusterCount]int32
	entropy    []float32 // how much n log n grows on the way to each n
}

func (e *exchange) move(word int, cluster uint8, sign int32) {
	e.of[word] = cluster
	for _, n := range e.neighbours[word] {
		e.joint[n.context][cluster] += sign * n.count
		e.sizes[cluster] += sign * n.count
	}
}

// growth is that of n log n from a count to a greater one.
func (e *exchange) growth(from, by int32) float64 {
	if by == 1 {
		return float64(e.entropy[from+1])
	}
	return float64(from+by)*math.Log(float64(from+by)) - float64(from)*math.Log(float64(max(from, 1)))
}

func (e *exchange) best(word int) uint8 {
	var gains [clusterCount]float64
	var size int32
	for _, n := range e.neighbours[word] {
		size += n.count
		alone := e.growth(0, n.count)
		for cluster, count := range &e.joint[n.context] {
			if count > 0 {
				gains[cluster] += e.growth(count, n.count) - alone
			}
		}
	}
	for cluster := range gains {
		gains[cluster] -= e.growth(e.sizes[cluster], max(size, 1))
	}
	return uint8(1 + slices.Index(gains[1:], slices.Max(gains[1:])))
}
