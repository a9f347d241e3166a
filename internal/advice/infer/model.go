package infer

import (
	_ "embed" // for the model
	"encoding/binary"
	"math"
	"strings"
	"sync"

	"github.com/wikitab/wikitab/internal/advice/rank"
)

// The evidence for one relation. A weight is the logarithm of a count, and a share is from 0 to 1.
const (
	bias = iota

	// What infoboxes and T2D mean by the header: for any class, and for those akin to the subject's.
	keyShare
	kinWeight
	kinShare
	isLabel       // the header is the property's name
	isLastWord    // only the header's last word is known
	meansOther    // the header is known, but not for this property
	labelledShare // of the labelled columns with this header, those that have the property

	// What the graph and the ontology say of the two ends.
	pairShare // of the triples from the subject's class to the object's sort
	inDomain
	objectFit
	isLiteral
	isNumber
	isSubjectUnsure

	// Where the two columns stand.
	isSubjectMain
	isSubjectBeside
	isSubjectLater
	isObjectMain
	isOfOccasion
	objectVaries

	// FeatureCount is their number.
	FeatureCount
)

// Features has a number for each kind of evidence.
type Features [FeatureCount]float32

// The shelves of a model's counts.
const (
	Pairs    rank.Shelf = 'p' // a class and a sort, as PairKey joins them; the entries are the properties between such things
	Objects  rank.Shelf = 'o' // a property; the Class of its one entry is the sort that most of its values have
	Labelled rank.Shelf = 'l' // a header of the labelled tables
)

// PairKey takes the short name of a subject's class, and the number that the model of names has for an object's sort.
func PairKey(class string, sort int) string { return class + " " + string(rune('a'+sort)) }

// Model is a logistic regression on the evidence for a relation, with the counts that the header ranker lacks.
type Model struct {
	Properties []string // by the numbers that Counts has for them
	Weights    Features
	Counts     rank.Counts
}

// Chance is that of a relation with such evidence to be one that people would label.
func (m *Model) Chance(features *Features) float32 {
	var score float32
	for i, weight := range m.Weights {
		score += weight * features[i]
	}
	return float32(1 / (1 + math.Exp(float64(-score))))
}

// Pack writes the model as a line of names, the weights and the counts.
func (m *Model) Pack() []byte {
	data := []byte(strings.Join(m.Properties, "\t") + "\n")
	for _, weight := range m.Weights {
		data = binary.LittleEndian.AppendUint32(data, math.Float32bits(weight))
	}
	return append(data, m.Counts...)
}

// Unpack reads what Pack wrote, and leaves the counts where they are.
func Unpack(data string) *Model {
	const weightSize = 4
	line, data, _ := strings.Cut(data, "\n")
	m := &Model{Properties: strings.Split(line, "\t")}
	for i := range m.Weights {
		m.Weights[i] = math.Float32frombits(binary.LittleEndian.Uint32([]byte(data[:weightSize])))
		data = data[weightSize:]
	}
	m.Counts = rank.Counts(data)
	return m
}

//go:generate go run ../../../tools/learnrelations -o model.bin

//go:embed model.bin
var embedded string

var learned = sync.OnceValue(func() *Model { return Unpack(embedded) })
