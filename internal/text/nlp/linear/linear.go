// Package linear is the one kind of model that the language steps have: an averaged perceptron over hashed features.
// A feature's hash is where its weights start, one for each class, so a model needs no index and no loading.
package linear

import "encoding/binary"

// MostClasses is how many classes a model can tell apart.
const MostClasses = 64

// Scorer is a model, or one that is being trained.
type Scorer interface {
	// Score gives each class's score. It takes up to 250 features.
	Score(features []uint32, scores []int32)
}

// Model is a byte for each weight, with zero at 128. Its length is a power of two, and MostClasses more.
type Model []byte

const zero = 128

// Score adds eight weights at a time, in two words of four lanes.
func (m Model) Score(features []uint32, scores []int32) {
	const lanes = 0x00FF00FF00FF00FF
	mask, bias := uint32(len(m)-MostClasses-1), int32(zero*len(features))
	for first := 0; first < len(scores); first += 8 {
		var even, odd uint64
		weights := m[first:]
		for _, feature := range features {
			word := binary.LittleEndian.Uint64(weights[feature&mask:])
			even, odd = even+word&lanes, odd+word>>8&lanes
		}
		for class := first; class < min(first+8, len(scores)); class++ {
			scores[class] = int32(even&0xFFFF) - bias
			even, odd = odd, even>>16
		}
	}
}

// Best gives the class with the highest score, and its lead over the next.
func Best(scores []int32) (class int, lead int32) {
	second := int32(-1 << 30)
	for i, score := range scores[1:] {
		if score > scores[class] {
			second, class = scores[class], i+1
		} else {
			second = max(second, score)
		}
	}
	return class, scores[class] - second
}

// Features gathers the features of one decision. Each is numbered by its place, so every decision adds the same ones in the same order.
type Features struct {
	hashes [128]uint32
	count  int
}

// Reset starts the next decision.
func (f *Features) Reset() { f.count = 0 }

// All gives what was added.
func (f *Features) All() []uint32 { return f.hashes[:f.count] }

// Add adds the feature that is two values together. Join makes one value of more.
func (f *Features) Add(a, b uint32) {
	h := (uint64(a)<<32 | uint64(b)) + uint64(f.count+1)*0xD6E8FEB86659FD93
	h = (h ^ h>>32) * 0x9E3779B97F4A7C15
	f.hashes[f.count&127] = uint32(h >> 32)
	f.count++
}

// Join makes one value of two.
func Join(a, b uint32) uint32 { return (a^a>>15)*0x9E3779B1 + b + 0x7F4A7C15 }

// Hash makes a value of a text.
func Hash(text string) uint32 {
	h := uint32(2166136261)
	for i := range len(text) {
		h = (h ^ uint32(text[i])) * 16777619
	}
	return h
}

// Flag makes a value of a truth.
func Flag(is bool) uint32 {
	if is {
		return 1
	}
	return 0
}
