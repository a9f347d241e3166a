// Package entity finds the names in tagged sentences: first where each begins and ends, then what it names.
package entity

import (
	"iter"
	"slices"

	"github.com/wikitab/wikitab/internal/model/passage"
	"github.com/wikitab/wikitab/internal/text/nlp/linear"
	"github.com/wikitab/wikitab/internal/text/nlp/text"
)

// Models are those of the two steps.
type Models struct{ Bounds, Kinds linear.Model }

// Recognizer remembers the names of one document. It is for one goroutine.
type Recognizer struct {
	features linear.Features
	earlier  map[uint32]kindScores // by a name's hash
	title    []text.Token
}

// Find gives the tokens of a tagged sentence their Entity and Begins. Links are those of its passage.
func (r *Recognizer) Find(m Models, sentence []text.Token, links []passage.Link) {
	var places [placeCount]int32
	r.bound(sentence, func(int) place {
		m.Bounds.Score(r.features.All(), places[:])
		best, _ := linear.Best(places[:])
		return place(best)
	})
	r.markKnown(sentence)
	r.markTitle(sentence)
	markQuotedTitles(sentence)
	followEditors(sentence)
	for start, end := range Names(sentence) {
		name := sentence[start:end]
		if !slices.ContainsFunc(name, HasCapital) {
			Mark(name, text.NoEntity)
			continue
		}
		var scores kindScores
		m.Kinds.Score(describeName(&r.features, sentence, start, end), scores[:])
		scores.add(text.Miscellaneous, -excess)
		scores.heedEditors(name, links)
		Mark(name, r.recall(name, scores))
	}
}

// Names gives where each name of a sentence starts and ends.
func Names(sentence []text.Token) iter.Seq2[int, int] {
	return func(yield func(start, end int) bool) {
		for start := range sentence {
			if !sentence[start].Begins {
				continue
			}
			end := start + 1
			for end < len(sentence) && sentence[end].Entity != text.NoEntity && !sentence[end].Begins {
				end++
			}
			if !yield(start, end) {
				return
			}
		}
	}
}

// Mark makes one name of tokens, or none.
func Mark(name []text.Token, kind text.Entity) {
	for i := range name {
		name[i].Entity, name[i].Begins = kind, i == 0 && kind != text.NoEntity
	}
}
