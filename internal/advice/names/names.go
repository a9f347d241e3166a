// Package names guesses from an article's title what sort of thing it names, by weights that tools/learnnames makes.
// A guess about one title is often wrong; one about a column of them seldom is.
package names

import (
	_ "embed" // for the model
	"math"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/model/passage"
)

// The model's size. A slot is one byte of its feature's hash, and a weight for each sort.
const (
	SortCount = 19
	SlotCount = 1 << 17
	slotSize  = 1 + SortCount
)

// WeightUnit is what a stored weight counts in.
const WeightUnit = 1.0 / 24

// Model is a logistic regression on the words of a title.
type Model struct {
	Sorts []rdf.IRI // classes that exclude each other, for the most part
	slots string
}

// Chances has one for each sort.
type Chances [SortCount]float32

// Feature is the hash of something that a title has.
type Feature uint32

// Slot is the feature's place in a model. Of the features that share one, the commonest has it.
func (f Feature) Slot() int { return int(f % SlotCount) }

// check tells a slot's feature from nearly all others.
func (f Feature) check() byte { return byte(f >> 24) }

// Weights are those of one feature.
type Weights struct {
	Feature Feature
	OfSorts [SortCount]int8
}

// Pack writes a model: a line with the names of its sorts, and then its slots.
func Pack(sorts []string, weights []Weights) []byte {
	slots := make([]byte, SlotCount*slotSize)
	for _, w := range weights {
		slot := slots[w.Feature.Slot()*slotSize:]
		slot[0] = w.Feature.check()
		for sort, weight := range w.OfSorts {
			slot[1+sort] = byte(weight)
		}
	}
	return append([]byte(strings.Join(sorts, " ")+"\n"), slots...)
}

// Unpack reads what Pack wrote, and leaves the weights where they are.
func Unpack(data string) *Model {
	line, slots, _ := strings.Cut(data, "\n")
	m := &Model{slots: slots}
	for name := range strings.FieldsSeq(line) {
		m.Sorts = append(m.Sorts, rdf.DBO+rdf.IRI(name))
	}
	return m
}

//go:generate go run ../../../tools/learnnames -o model.bin

//go:embed model.bin
var embedded string

// Learned is the model that is built into the program.
var Learned = sync.OnceValue(func() *Model { return Unpack(embedded) })

// Guess gives the chance of each sort.
func (m *Model) Guess(title string) (chances Chances) {
	var memory [mostFeatures]Feature
	features := AppendFeatures(memory[:0], title)
	// The slots are seldom in the processor's cache. Read in a loop of their own, they are fetched side by side.
	var checks [mostFeatures]byte
	for i, feature := range features {
		checks[i] = m.slots[feature.Slot()*slotSize]
	}
	var scores [SortCount]int32
	for i, feature := range features {
		if checks[i] != feature.check() {
			continue
		}
		weights := m.slots[feature.Slot()*slotSize+1:][:SortCount]
		for sort := range scores {
			scores[sort] += int32(int8(weights[sort]))
		}
	}
	top, odds := slices.Max(scores[:]), oddsByDistance()
	for sort, score := range scores {
		chances[sort] = odds[min(int(top-score), len(odds)-1)]
	}
	chances.scale()
	return chances
}

// negligible is the distance from the top score at which a sort has no chance.
const negligible = 12

func oddsAt(distance float32) float32 {
	if distance >= negligible {
		return 0
	}
	return float32(math.Exp(float64(-distance)))
}

// oddsByDistance is oddsAt for each number of weight units.
var oddsByDistance = sync.OnceValue(func() []float32 {
	odds := make([]float32, negligible/WeightUnit+1)
	for units := range len(odds) - 1 {
		odds[units] = oddsAt(WeightUnit * float32(units))
	}
	return odds
})

// Normalize turns scores into chances.
func (c *Chances) Normalize() {
	top := slices.Max(c[:])
	for sort, score := range c {
		c[sort] = oddsAt(top - score)
	}
	c.scale()
}

// scale makes the sum 1.
func (c *Chances) scale() {
	var sum float32
	for _, odds := range c {
		sum += odds
	}
	for sort := range c {
		c[sort] /= sum
	}
}

// Best is the likeliest sort.
func (c *Chances) Best() int { return slices.Index(c[:], slices.Max(c[:])) }

const (
	mostWords    = 8
	mostFeatures = mostWords + 10
)

// AppendFeatures appends a title's words, with their places, their endings and their pattern of capitals.
func AppendFeatures(features []Feature, title string) []Feature {
	name := passage.Unqualified(title)
	if name != title {
		features = append(features, hash('(', title[strings.LastIndexAny(title, " (")+1:]))
	}
	name, place, hasComma := strings.Cut(name, ", ")
	if hasComma {
		features = append(features, hash(',', ""), hash(',', place))
	}
	var wordMemory [mostWords]string
	var shapeMemory [mostWords]byte
	words, shape := wordMemory[:0], shapeMemory[:0]
	for word := range strings.FieldsSeq(name) {
		if len(words) == mostWords { // the last word always counts
			words, shape = words[:mostWords-1], shape[:mostWords-1]
		}
		words, shape = append(words, word), append(shape, shapeOf(word))
	}
	features = append(features, hash('S', string(shape)))
	if len(words) == 0 {
		return features
	}
	first, last := words[0], words[len(words)-1]
	if len(words) == 1 {
		return append(features, hash('1', first), hash('3', ending(first, 3)), hash('2', ending(first, 2)))
	}
	for _, word := range words {
		features = append(features, hash('W', word))
	}
	return append(features, hash('N', name), hash('F', first), hash('L', last), hash('f', ending(first, 3)), hash('l', ending(last, 3)))
}

func shapeOf(word string) byte {
	initial, _ := utf8.DecodeRuneInString(word)
	final, _ := utf8.DecodeLastRuneInString(word)
	switch {
	case unicode.IsDigit(initial):
		return '9'
	case unicode.IsLower(initial):
		return 'a'
	case final == '.':
		return '.'
	case unicode.IsUpper(final):
		return 'X'
	case unicode.IsUpper(initial):
		return 'A'
	}
	return '?'
}

func ending(word string, bytes int) string { return word[max(len(word)-bytes, 0):] }

// hash is FNV-1a, written out since hash/fnv would allocate for each word.
func hash(kind byte, text string) Feature {
	const offset, prime = 2166136261, 16777619
	sum := (offset ^ Feature(kind)) * prime
	for i := range len(text) {
		sum = (sum ^ Feature(text[i])) * prime
	}
	return sum
}
