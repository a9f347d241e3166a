package linker

import (
	"slices"
	"sort"
	"strings"

	"github.com/wikitab/wikitab/internal/model/passage"
)

// leastSense is the chance that a sense needs for its places to be looked at.
const leastSense = 0.02

// Mentions chooses among the spots of a ranked reading. An earlier name speaks for a later one.
func (r *Reading) Mentions(model *Model) []Mention {
	var mentions []Mention
	earlier := r.newMemory()
	for rest := r.spots; len(rest) > 0; {
		group := rest[:overlapping(rest)]
		rest = rest[len(group):]
		judged := make([]Mention, len(group))
		for i := range group {
			judged[i] = r.judge(&group[i], earlier, model)
		}
		chosen := bestApart(judged, model.Least)
		for i := range group {
			s, m := &group[i], judged[i]
			switch {
			case slices.Contains(chosen, i):
				earlier.note(s, m)
				if s.Title == "" {
					m.Span = trimStop(r.Passages[m.Passage].Text, m)
					m.Text = r.Passages[m.Passage].Text[m.Start:m.End]
				}
				mentions = append(mentions, m)
			case s.whole && len(chosen) == 0:
				earlier.note(s, Mention{})
			}
		}
	}
	return mentions
}

// overlapping counts the first spots, which a chain of overlaps joins.
func overlapping(spots []spot) (n int) {
	for end := spots[0].End; n < len(spots) && spots[n].Passage == spots[0].Passage && spots[n].Start < end; n++ {
		end = max(end, spots[n].End)
	}
	return max(n, 1)
}

// judge gives a score of 0 to a spot that cannot be linked.
func (r *Reading) judge(s *spot, earlier memory, model *Model) Mention {
	m := s.Mention
	if m.Title != "" {
		return m
	}
	if title, score, settled := earlier.recall(s); settled {
		m.Title, m.Score = title, score
	} else if s.term != nil && s.term.chance >= leastSense {
		m.Title, m.Score = s.term.title(), model.Gate.Chances(r.gateOptions(s))[0]
	}
	return m
}

// bestApart gives the indexes of those mentions that do not overlap, and whose scores pass least by the most in sum.
// The mentions are in the order of their starts.
func bestApart(mentions []Mention, least float32) (chosen []int) {
	after := func(i int) int {
		return sort.Search(len(mentions), func(k int) bool { return k > i && mentions[k].Start >= mentions[i].End })
	}
	gain := make([]float32, len(mentions)+1) // from each on
	for i, m := range slices.Backward(mentions) {
		gain[i] = max(gain[i+1], m.Score-least+gain[after(i)])
	}
	for i := 0; i < len(mentions); i++ {
		if gain[i] > gain[i+1] {
			chosen = append(chosen, i)
			i = after(i) - 1
		}
	}
	return chosen
}

func (r *Reading) gateOptions(s *spot) [][]float32 {
	t := s.term
	features := append(t.asRival(), level(len(t.candidates[t.chosen].extra)), flag(s.outer != nil && s.outer.title() == t.title()),
		flag(s.inner != nil && s.inner.title() == t.title()), ratio(r.known, r.known+r.names), r.sureness, r.cohesion,
		min(ratio(5*r.names, r.tokens), 1), min(ratio(10*r.numbers, r.tokens), 1), min(ratio(100*r.pronouns, r.tokens), 1))
	return [][]float32{slices.Concat(features, s.outer.asRival(), s.inner.asRival(), t.options[t.chosen], s.features)}
}

// asRival tells how good a name is, for itself and for those that it overlaps. It takes nil.
func (t *term) asRival() []float32 {
	if t == nil {
		return make([]float32, 7)
	}
	c := t.candidates[t.chosen]
	return []float32{
		1, t.chance, ratio(t.links.prose+1, t.links.prose+t.plain+2), level(t.links.all()), level(t.links.prose),
		flag(strings.Contains(t.key, ",")), flag(c.traits&redirected != 0),
	}
}

// trimStop leaves out the stop of "Henry V.", which the tokenizer takes for an initial's.
func trimStop(part string, m Mention) passage.Span {
	shown := part[m.Start:m.End]
	last, hasStop := strings.CutSuffix(shown[strings.LastIndexByte(shown, ' ')+1:], ".")
	if hasStop && len(last) == 1 && !strings.Contains(m.Title, last+".") {
		m.End--
	}
	return m.Span
}
