package entity

import (
	"github.com/wikitab/wikitab/internal/text/nlp/linear"
	"github.com/wikitab/wikitab/internal/text/nlp/text"
)

// place is where a token stands to a name.
type place int

const (
	outside place = iota
	first
	inside
	placeCount
)

func placeOf(t *text.Token) place {
	switch {
	case t.Begins:
		return first
	case t.Entity != text.NoEntity:
		return inside
	}
	return outside
}

// bound marks the names from left to right, all as Miscellaneous. Only a token that could be in one costs a decision.
func (r *Recognizer) bound(s []text.Token, choose func(token int) place) {
	start := -1 // of the name so far
	for i := range s {
		t, p := &s[i], outside
		if start >= 0 || text.IsCapitalized(t.Text) || t.Tag.IsProper() || isDigit(t) && text.IsCapitalized(text.At(s, i+1).Text) {
			describePlace(&r.features, s, start, i)
			p = choose(i)
		}
		if p == outside {
			dropLooseEnd(s, start, i)
			t.Entity, t.Begins, start = text.NoEntity, false, -1
			continue
		}
		if p == first || start < 0 {
			dropLooseEnd(s, start, i)
			start = i
		}
		t.Entity, t.Begins = text.Miscellaneous, start == i
	}
	dropLooseEnd(s, start, len(s))
}

// dropLooseEnd takes back the "of the" that led to no more of a name.
func dropLooseEnd(s []text.Token, start, end int) {
	for i := end - 1; start >= 0 && i >= start && !text.IsCapitalized(s[i].Text); i-- {
		switch s[i].Tag {
		case text.IN, text.DT, text.CC, text.Comma, text.Hyphen, text.Colon:
			Mark(s[i:i+1], text.NoEntity)
		default:
			return
		}
	}
}

func isDigit(t *text.Token) bool { return t.First >= '0' && t.First <= '9' }

func describePlace(f *linear.Features, s []text.Token, start, i int) {
	t, before, twoBefore, next, twoNext, join := &s[i], text.At(s, i-1), text.At(s, i-2), text.At(s, i+1), text.At(s, i+2), linear.Join
	opening, state := text.At(s, start), linear.Flag(i == 0 || i == 1 && before.Tag.IsPunctuation())
	if start >= 0 {
		state = 2
	}
	look := join(t.Shape, state)
	word := join(t.Word, look)
	tags := func(a, b *text.Token) uint32 { return uint32(a.Tag)<<8 | uint32(b.Tag) }
	f.Reset()
	f.Add(word, 0)
	f.Add(look, uint32(t.Tag))
	f.Add(look, t.Cluster)
	f.Add(look, t.LowerCluster)
	f.Add(look, t.Tags)
	f.Add(look, t.Last3)
	f.Add(look, before.Word)
	f.Add(look, before.Cluster)
	f.Add(look, join(before.LowerCluster, before.Shape))
	f.Add(look, next.Word)
	f.Add(look, next.Cluster)
	f.Add(look, tags(before, t))
	f.Add(look, tags(t, next))
	f.Add(look, join(before.Shape, next.Shape))
	f.Add(look, join(next.Shape, twoNext.Shape))
	f.Add(look, join(before.Shape, twoBefore.Shape))
	f.Add(word, before.Word)
	f.Add(word, before.Cluster)
	f.Add(word, next.Word)
	f.Add(word, next.Cluster)
	f.Add(word, join(next.Shape, uint32(next.Tag)))
	f.Add(word, join(next.Word, twoNext.Shape))
	f.Add(word, twoNext.Word)
	f.Add(t.Cluster, before.Cluster)
	f.Add(join(t.Cluster, state), next.Cluster)
	f.Add(look, opening.Word)
	f.Add(word, opening.Cluster)
	f.Add(look, join(tags(opening, before), uint32(min(i-max(start, 0), 4))))
	f.Add(look, join(text.At(s, start-1).Word, before.Shape))
}
