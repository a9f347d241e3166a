package parser

import (
	"cmp"
	"slices"

	"github.com/wikitab/wikitab/internal/text/nlp/linear"
	"github.com/wikitab/wikitab/internal/text/nlp/text"
)

// children is what a word has below it, in tags and words.
type children struct {
	marker, helper, lastHelper uint32 // words
	first, last                uint32 // tags
	kinds                      uint32 // a bit for each kind of word on its left
	lastLabel                  uint32 // of the child that was labelled last
	labels                     uint32 // a bit for each core label so far
}

// Label labels the links of a parsed sentence.
func (p *Parser) Label(model linear.Model, sentence []text.Token) {
	scores := p.scores[:text.RootLabel]
	p.label(sentence, func(int) text.Label {
		model.Score(p.features.All(), scores)
		best, _ := linear.Best(scores)
		return text.Label(best)
	})
}

// TrainLabels learns to label links.
func TrainLabels(plan linear.Plan, sentences [][]text.Token) linear.Model {
	return linear.Train(plan, sentences, func(t *linear.Trainer) func([]text.Token) {
		var p Parser
		return func(gold []text.Token) {
			p.label(slices.Clone(gold), func(i int) text.Label {
				return text.Label(t.Teach(p.features.All(), p.scores[:text.RootLabel], int(gold[i].Label)))
			})
		}
	})
}

func (p *Parser) label(sentence []text.Token, choose func(token int) text.Label) {
	p.gather(sentence)
	for i := range sentence {
		t := &sentence[i]
		switch {
		case t.Head == text.Root:
			t.Label = text.RootLabel
			continue
		case t.Tag == text.Comma || t.Tag == text.Stop:
			t.Label = text.Punct
			continue
		}
		p.describeLink(sentence, i)
		t.Label = choose(i)
		head := &p.children[t.Head]
		head.lastLabel = uint32(t.Label)
		if t.Label <= text.Xcomp || t.Label == text.Expl || t.Label == text.Cop {
			head.labels |= 1 << t.Label
		}
	}
}

func (p *Parser) gather(sentence []text.Token) {
	p.children = append(p.children[:0], make([]children, len(sentence))...)
	for i := range sentence {
		t := &sentence[i]
		if t.Head == text.Root {
			continue
		}
		c := &p.children[t.Head]
		c.first = cmp.Or(c.first, uint32(t.Tag))
		c.last = uint32(t.Tag)
		kind := 0
		switch {
		case t.Tag.IsAuxiliary():
			kind = 1
			c.helper = cmp.Or(c.helper, t.Word)
			c.lastHelper = t.Word
		case i > t.Head:
		case t.Tag == text.CC:
			kind = 2
		case t.Tag >= text.IN && t.Tag <= text.WRB:
			kind = 3
			c.marker = cmp.Or(c.marker, t.Word)
		case t.Tag <= text.PRP:
			kind = 4
		case t.Tag == text.DT || t.Tag == text.PRPS:
			kind = 5
		case t.Tag == text.Comma:
			kind = 6
		}
		c.kinds |= 1 << kind &^ 1
	}
}

var outside text.Token

func (p *Parser) describeLink(s []text.Token, i int) {
	t, f, join := &s[i], &p.features, linear.Join
	h, own, heads := &s[t.Head], &p.children[i], &p.children[t.Head]
	side := linear.Flag(i < t.Head)
	tag, pair := tags(0, 0, 0, side, uint32(t.Tag)), tags(0, 0, side, uint32(t.Tag), uint32(h.Tag))
	sibling := &outside // the next one, and what it has
	var siblings children
	for j := i + 1; j < min(len(s), i+15) && sibling == &outside; j++ {
		if s[j].Head == t.Head && !s[j].Tag.IsPunctuation() {
			sibling, siblings = &s[j], p.children[j]
		}
	}
	f.Reset()
	f.Add(t.Word, side)
	f.Add(t.Word, pair)
	f.Add(t.Cluster, pair)
	f.Add(h.Word, tag)
	f.Add(h.Cluster, tag)
	f.Add(h.Word, t.Word)
	f.Add(pair, distance(uint32(max(i-t.Head, t.Head-i))))
	f.Add(pair, own.marker)
	f.Add(h.Word, own.marker)
	f.Add(tag, own.kinds)
	f.Add(pair, own.kinds)
	f.Add(pair, heads.kinds)
	f.Add(pair, heads.lastHelper)
	f.Add(join(heads.lastHelper, own.marker), side)
	f.Add(pair, own.helper)
	f.Add(pair, tags(0, 0, 0, own.first, own.last))
	f.Add(pair, heads.lastLabel)
	f.Add(pair, heads.labels)
	f.Add(pair, tags(0, 0, 0, uint32(text.At(s, i-1).Tag), uint32(text.At(s, i+1).Tag)))
	f.Add(tag, text.At(s, i-1).Word)
	f.Add(tag, text.At(s, i+1).Word)
	f.Add(pair, join(uint32(text.At(s, h.Head).Tag), heads.marker))
	f.Add(pair, join(uint32(sibling.Tag), siblings.kinds))
	f.Add(join(t.Shape, h.Shape), pair)
}
