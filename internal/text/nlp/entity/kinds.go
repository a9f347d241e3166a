package entity

import (
	"slices"

	"github.com/wikitab/wikitab/internal/text/nlp/linear"
	"github.com/wikitab/wikitab/internal/text/nlp/text"
)

// kindScores has one for each kind of name, from Person on.
type kindScores [text.Miscellaneous]int32

// hint is the worth of one good piece of evidence from outside the sentence, in the model's scores.
const hint = 150

// excess is how much the model favours Miscellaneous, from having learned on prose about science and the arts.
const excess = 40

func (k *kindScores) add(kind text.Entity, score int32) { k[kind-text.Person] += score }

func (k *kindScores) best() text.Entity {
	best, _ := linear.Best(k[:])
	return text.Person + text.Entity(best)
}

func describeName(f *linear.Features, s []text.Token, start, end int) []uint32 {
	name, join := s[start:end], linear.Join
	opening, last, head := &s[start], &s[end-1], &s[end-1]
	if i := slices.IndexFunc(name, func(t text.Token) bool { return t.Tag == text.IN }); i > 0 {
		head = &name[i-1]
	}
	before, twoBefore, next, twoNext := text.At(s, start-1), text.At(s, start-2), text.At(s, end), text.At(s, end+1)
	var shapes, rarity uint32
	for i := range name[:min(len(name), 4)] {
		shapes = join(shapes, name[i].Shape)
		rarity = join(rarity, linear.Flag(name[i].Cluster == 0)<<1|linear.Flag(name[i].LowerCluster == 0))
	}
	long, the := linear.Flag(len(name) > 1), linear.Flag(before.Lower == "the")
	f.Reset()
	f.Add(Hash(name), 0)
	f.Add(Hash(name), the)
	f.Add(shapes, the)
	f.Add(rarity, the)
	f.Add(uint32(opening.Tag)<<8|uint32(last.Tag), long)
	for _, t := range [...]*text.Token{opening, head, last} {
		f.Add(t.Word, long)
		f.Add(t.Cluster, long)
		f.Add(t.Cluster, 0)
		f.Add(t.LowerCluster, long)
		f.Add(t.Last2, long)
		f.Add(t.Last3, 0)
		f.Add(t.Last4, 0)
	}
	for _, t := range [...]*text.Token{before, next} {
		f.Add(t.Word, 0)
		f.Add(t.Word, long)
		f.Add(t.LowerCluster, 0)
		f.Add(uint32(t.Tag), the)
	}
	f.Add(before.Word, twoBefore.Word)
	f.Add(before.Word, twoBefore.LowerCluster)
	f.Add(before.Word, next.Word)
	f.Add(twoBefore.Word, 0)
	f.Add(next.Word, twoNext.Word)
	f.Add(next.Word, twoNext.Cluster)
	f.Add(before.Word, uint32(twoBefore.Entity)) // names in a list are of one kind
	f.Add(head.Cluster, the)
	f.Add(linear.Hash(opening.Lower[:min(len(opening.Lower), 3)]), long)
	// The words between the ends count the same wherever they stand, so they are not numbered by their place.
	all := f.All()
	for i := 1; i < min(len(name)-1, 8); i++ {
		all = append(all, join(name[i].Word, 0), join(join(name[i].Cluster, 1), 0))
	}
	return all
}
