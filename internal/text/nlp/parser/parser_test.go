package parser

import (
	"slices"
	"testing"

	"github.com/wikitab/wikitab/internal/text/nlp/linear"
	"github.com/wikitab/wikitab/internal/text/nlp/text"
)

type link struct {
	tag   text.Tag
	head  int
	label text.Label
}

func sentenceOf(links ...link) []text.Token {
	sentence := make([]text.Token, len(links))
	for i, l := range links {
		sentence[i] = text.Token{Tag: l.tag, Head: l.head, Label: l.label}
	}
	return sentence
}

func TestItLearnsTreesInBothDirections(t *testing.T) {
	trees := [][]text.Token{
		sentenceOf(link{text.DT, 1, text.Det}, link{text.NN, 2, text.Nsubj}, link{text.VBD, text.Root, text.RootLabel}, link{text.NNS, 2, text.Obj}),
		sentenceOf(link{text.PRP, 1, text.Nsubj}, link{text.VBD, text.Root, text.RootLabel}, link{text.IN, 3, text.Case}, link{text.NNP, 1, text.Obl}),
		sentenceOf(link{text.UH, text.Root, text.RootLabel}),
	}
	plan := linear.Plan{Bits: 14, Epochs: 20, Runs: 2}
	labels := TrainLabels(plan, trees)
	for _, p := range []*Parser{{}, {Backward: true}} {
		model := p.Train(plan, 4, trees)
		if !slices.Equal(model, p.Train(plan, 4, trees)) {
			t.Error("the same trees give another model")
		}
		for _, gold := range trees {
			ours := slices.Clone(gold)
			for i, head := range p.Parse(model, Search{Width: 4, Slack: 500}, ours) {
				ours[i].Head, ours[i].Label = head, text.Dep
			}
			if p.Label(labels, ours); !slices.Equal(ours, gold) {
				t.Errorf("backward %t: got %+v", p.Backward, ours)
			}
		}
	}
}

func TestCrossingLinksAreLifted(t *testing.T) {
	// "A man came who sang": the last word hangs on "man", across the root.
	crossing := sentenceOf(link{head: 1}, link{head: 2}, link{head: text.Root}, link{head: 4}, link{head: 1})
	if got := projective(crossing); !slices.Equal(got, []int{1, 2, text.Root, 4, 2}) {
		t.Error(got)
	}
}
