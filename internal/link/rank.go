package link

import (
	"maps"
	"slices"
)

// rank chooses each term's sense. Coherence is with the editors' links and with each other name's likeliest sense.
func (r *reader) rank() {
	var terms []*term
	wide, narrow := newTopic(), map[int]*topic{}
	named := map[string][]string{} // the keys that vouch for a title
	for i := range r.spots {
		s := &r.spots[i]
		title, weight := s.Title, float32(1)
		if t := s.term; t != nil {
			if t.candidates == nil {
				t.candidates, terms = r.candidates(t.name), append(terms, t)
			}
			title, weight = t.likeliest()
		}
		if title == "" {
			continue
		}
		if narrow[s.Passage] == nil {
			narrow[s.Passage] = newTopic()
		}
		wide.add(r.find(title), weight)
		narrow[s.Passage].add(r.find(title), weight)
		if weight > 0.5 && !slices.Contains(named[title], s.key) {
			named[title] = append(named[title], s.key)
		}
	}
	wide.add(r.find(r.Title), 1)
	named[r.Title] = append(named[r.Title], "")
	r.fetchAbstracts(terms)
	for _, t := range terms {
		place := setting{r.rarity, &r.words, t.near, wide, narrow[t.passage]}
		t.options = place.describe(t.name, t.candidates)
		for i, s := range t.senses {
			others := len(named[s.title]) - count(slices.Contains(named[s.title], t.key))
			t.options[i] = append(kindFeatures(t.options[i], t.kind), flag(others > 0), level(t.places))
		}
		chances := r.model.Prose.Chances(t.options)
		t.chosen = best(chances)
		t.chance = chances[t.chosen]
	}
}

// likeliest is the sense by the counts alone, and how far it can be trusted.
func (n *name) likeliest() (title string, weight float32) {
	for _, s := range n.senses {
		if prior := n.prior(s); prior > weight {
			title, weight = s.title, prior
		}
	}
	return title, weight * ratio(n.links.all()+1, n.links.all()+1+n.plain/2)
}

func (r *reader) fetchAbstracts(terms []*term) {
	if r.Abstracts == nil {
		return
	}
	wanted := map[string]bool{}
	for _, t := range terms {
		for _, c := range t.candidates {
			if len(t.candidates) > 1 && len(c.words) == 0 {
				wanted[c.sense.title] = true
			}
		}
	}
	if len(wanted) == 0 {
		return
	}
	for title, abstract := range r.Abstracts(slices.Sorted(maps.Keys(wanted))) {
		if wanted[title] {
			counted := map[word]int{}
			for _, w := range wordsOf(abstract) {
				counted[w] = 1
			}
			r.find(title).words = r.rarity.typical(counted)
		}
	}
}
