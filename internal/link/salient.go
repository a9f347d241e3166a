package link

import (
	"cmp"
	"math"
	"slices"
	"strings"
)

// Salient is one of a document's main entities.
type Salient struct {
	Title    string
	Score    float32 // from 0 to 1
	Mentions int
}

// What each sign adds to an entity's salience.
const (
	byTitle     = 0.3
	byPosition  = 0.25
	byFrequency = 0.4
	byCoherence = 0.05
)

// Salient gives up to n of the entities that Link has found in a document, the most salient first.
func (x *Index) Salient(d Document, mentions []Mention, n int) []Salient {
	type signs struct {
		*entity
		mentions, first int
		sureness        float32
		inTitle         bool
	}
	var found []*signs
	byName, all, title, most := map[string]*signs{}, newTopic(), " "+keyOfTokens(tokenize(d.Title))+" ", 0
	for _, m := range mentions {
		s := byName[m.Title]
		if s == nil {
			s = &signs{entity: x.entity(m.Title), first: len(found), inTitle: m.Title == d.Title}
			byName[m.Title], found = s, append(found, s)
			all.add(s.entity, 1)
		}
		s.mentions++
		s.sureness, most = max(s.sureness, m.Score), max(most, s.mentions)
		s.inTitle = s.inTitle || strings.Contains(title, " "+keyOf(m.Text)+" ")
	}
	ranked := make([]Salient, len(found))
	for i, s := range found {
		closeness, _ := all.closeness(s.entity)
		score := byTitle*flag(s.inTitle) + byPosition/(1+float32(s.first)/3) +
			byFrequency*float32(math.Log1p(float64(s.mentions))/math.Log1p(float64(most))) + byCoherence*closeness/(closeness+1)
		ranked[i] = Salient{s.title, score * (1 + s.sureness) / 2, s.mentions}
	}
	slices.SortStableFunc(ranked, func(a, b Salient) int { return cmp.Compare(b.Score, a.Score) })
	return ranked[:min(max(n, 0), len(ranked))]
}
