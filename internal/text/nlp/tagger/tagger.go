// Package tagger gives tokens their parts of speech, from left to right.
package tagger

import (
	"slices"

	"github.com/wikitab/wikitab/internal/text/nlp/linear"
	"github.com/wikitab/wikitab/internal/text/nlp/text"
)

// Tag tags a sentence whose tokens have their Look.
func Tag(model linear.Model, sentence []text.Token) {
	var f linear.Features
	var scores [text.TagCount]int32
	for i := range sentence {
		sentence[i].Tag = sentence[i].Sure
		if sentence[i].Tag == text.NoTag {
			describe(&f, sentence, i)
			model.Score(f.All(), scores[:])
			best, _ := linear.Best(scores[1:])
			sentence[i].Tag = text.Tag(best + 1)
		}
	}
}

// FindVerb gives a short sentence that has a full stop and no verb its likeliest one, if that nearly won: "Cats chase mice."
func FindVerb(model linear.Model, sentence []text.Token) {
	const longest = 12
	last := len(sentence) - 1
	if last > longest || sentence[last].Lower != "." || slices.ContainsFunc(sentence, func(t text.Token) bool { return t.Tag.IsVerb() }) {
		return
	}
	var f linear.Features
	var scores [text.TagCount]int32
	at, verb, share := 0, text.NoTag, 0.3
	for i := 1; i < last-1; i++ {
		if t := &sentence[i]; t.Sure == text.NoTag && t.Tag.IsNoun() && sentence[i-1].Tag.IsNoun() && !text.IsCapitalized(t.Text) {
			describe(&f, sentence, i)
			model.Score(f.All(), scores[:])
			for _, tag := range [...]text.Tag{text.VBD, text.VBZ, text.VBP} {
				if own := float64(scores[tag]) / float64(max(scores[t.Tag], 1)); own > share {
					at, verb, share = i, tag, own
				}
			}
		}
	}
	if at > 0 {
		sentence[at].Tag = verb
	}
}

// Train learns from tagged sentences. It goes on from its own mistakes, as it must when it tags.
func Train(plan linear.Plan, sentences [][]text.Token) linear.Model {
	return linear.Train(plan, sentences, func(t *linear.Trainer) func([]text.Token) {
		var f linear.Features
		var scores [text.TagCount]int32
		var own []text.Token
		return func(gold []text.Token) {
			own = append(slices.Grow(own[:0], len(gold)), gold...)
			for i := range own {
				if own[i].Sure == text.NoTag {
					describe(&f, own, i)
					own[i].Tag = text.Tag(t.Teach(f.All(), scores[:], int(gold[i].Tag)))
				}
			}
		}
	})
}

var outside text.Token

func describe(f *linear.Features, s []text.Token, i int) {
	t, before, twoBefore, next, twoNext := text.At(s, i), text.At(s, i-1), text.At(s, i-2), text.At(s, i+1), text.At(s, i+2)
	last, lastTwo := uint32(before.Tag), uint32(before.Tag)<<8|uint32(twoBefore.Tag)
	// Whether the clause has its verb tells "named" the past from "named" the participle.
	verb := &outside
	for j := i - 1; j >= max(i-12, 0) && verb == &outside; j-- {
		if tag := s[j].Tag; tag.IsVerb() || tag == text.SC || tag == text.WDT || tag == text.WP || tag == text.TO {
			verb = &s[j]
		}
	}
	f.Reset()
	f.Add(t.Word, 0)
	f.Add(t.Word, t.Shape)
	f.Add(t.Shape, linear.Flag(i == 0))
	f.Add(t.First, 0)
	f.Add(t.Last2, 0)
	f.Add(t.Last3, 0)
	f.Add(t.Last4, 0)
	f.Add(t.Tags, 0)
	f.Add(t.Cluster, 0)
	f.Add(t.LowerCluster, t.Shape)
	f.Add(lastTwo, 0)
	f.Add(last, t.Word)
	f.Add(last, t.Tags)
	f.Add(last, t.Cluster)
	f.Add(last, next.Tags)
	f.Add(before.Word, 0)
	f.Add(before.Word, t.Last2)
	f.Add(before.Cluster, 0)
	f.Add(twoBefore.Word, 0)
	f.Add(next.Word, 0)
	f.Add(next.Word, t.Word)
	f.Add(next.Tags, t.Tags)
	f.Add(next.Cluster, 0)
	f.Add(next.Cluster, t.Tags)
	f.Add(next.Last3, 0)
	f.Add(twoNext.Cluster, 0)
	f.Add(linear.Join(next.Tags, twoNext.Tags), t.Tags)
	f.Add(linear.Join(before.Shape, next.Shape), t.Shape)
	f.Add(linear.Join(uint32(verb.Tag), last), t.Last2)
	f.Add(verb.Word, t.Tags)
}
