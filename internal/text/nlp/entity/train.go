package entity

import (
	"slices"

	"github.com/wikitab/wikitab/internal/text/nlp/linear"
	"github.com/wikitab/wikitab/internal/text/nlp/text"
)

// TrainBounds learns where names are, from tagged sentences that have theirs marked.
func TrainBounds(plan linear.Plan, sentences [][]text.Token) linear.Model {
	return linear.Train(plan, sentences, func(t *linear.Trainer) func([]text.Token) {
		var r Recognizer
		var scores [placeCount]int32
		var own []text.Token
		return func(gold []text.Token) {
			own = append(slices.Grow(own[:0], len(gold)), gold...)
			r.bound(own, func(i int) place {
				right := placeOf(&gold[i])
				t.Teach(r.features.All(), scores[:], int(right))
				return right
			})
		}
	})
}

// TrainKinds learns what names name.
func TrainKinds(plan linear.Plan, sentences [][]text.Token) linear.Model {
	return linear.Train(plan, sentences, func(t *linear.Trainer) func([]text.Token) {
		var f linear.Features
		var scores kindScores
		return func(gold []text.Token) {
			for start, end := range Names(gold) {
				t.Teach(describeName(&f, gold, start, end), scores[:], int(gold[start].Entity-text.Person))
			}
		}
	})
}
