package linker

import (
	"maps"
	"slices"
	"sort"

	"github.com/wikitab/wikitab/internal/base/count"
	"github.com/wikitab/wikitab/internal/text/linker/network"
)

// Rank chooses each name's sense. The first round goes by the counts alone for the document's other names,
// and each later one by the round before it.
func (r *Reading) Rank(model *Model) {
	r.Restart()
	for round := range model.Prose {
		r.Describe()
		r.Choose(&model.Prose[round])
	}
}

// Restart goes back to the senses by the counts alone.
func (r *Reading) Restart() {
	for _, t := range r.ordered {
		t.setChances(t.priors())
	}
}

// Choose ends a round that Describe has begun.
func (r *Reading) Choose(round *network.Network) {
	var sum, names float32
	for _, t := range r.ordered {
		t.setChances(round.Chances(t.options))
		sum += t.vote()
		names += flag(t.places > 0)
	}
	r.sureness = sum / (names + 1)
}

func (t *term) setChances(chances []float32) {
	t.chances, t.chosen, t.chance = chances, best(chances), slices.Max(chances)
}

// documentEntities is the entities that a document is taken to have.
type documentEntities struct {
	wide     *topic
	named    map[string][]string // the keys that vouch for a title
	patterns map[string]float32  // how titles differ from their names, as in "_ national football team"
	possible map[string]int      // the same, of all the senses
}

func (r *Reading) documentEntities() documentEntities {
	c := documentEntities{newTopic(), map[string][]string{r.Title: {""}}, map[string]float32{}, map[string]int{}}
	c.wide.add(r.find(r.Title), 1)
	for i := range r.spots {
		title, key, weight := r.spots[i].entity()
		if title == "" {
			continue
		}
		c.wide.add(r.find(title), weight)
		if weight > 0.5 && !slices.Contains(c.named[title], key) {
			c.named[title] = append(c.named[title], key)
		}
	}
	for _, t := range r.ordered {
		c.patterns[pattern(t.key, t.title())] += t.vote()
		for _, s := range t.senses {
			c.possible[pattern(t.key, s.title)]++
		}
	}
	return c
}

// entity gives the title for which a spot vouches so far, or "".
func (s *spot) entity() (title, key string, weight float32) {
	switch t := s.term; {
	case !s.whole:
		return "", "", 0
	case t != nil:
		return t.title(), t.key, t.trust(t.chance)
	}
	return s.Title, s.key, 1
}

// topicOf takes the entities of one passage. The topics of all passages at once would fill the memory.
func (r *Reading) topicOf(passage int) *topic {
	narrow := newTopic()
	first := sort.Search(len(r.spots), func(i int) bool { return r.spots[i].Passage >= passage })
	for i := first; i < len(r.spots) && r.spots[i].Passage == passage; i++ {
		if title, _, weight := r.spots[i].entity(); title != "" {
			narrow.add(r.find(title), weight)
		}
	}
	return narrow
}

// trust is how far the chosen sense can speak for the document. A name that often stands unlinked may be none.
func (n *name) trust(chance float32) float32 {
	return chance * ratio(n.links.all()+1, n.links.all()+1+n.plain/2)
}

func (t *term) vote() float32 { return t.chance * flag(t.places > 0) }

// Describe begins a round. It gives each term its options, in the context of the senses that are chosen so far.
func (r *Reading) Describe() {
	c := r.documentEntities()
	r.cohesion = level(c.wide.cohesion())
	var narrow *topic
	byPassage := slices.SortedStableFunc(slices.Values(r.ordered), func(a, b *term) int { return a.passage - b.passage })
	for k, t := range byPassage {
		if k == 0 || t.passage != byPassage[k-1].passage {
			narrow = r.topicOf(t.passage)
		}
		place := nameContext{r.rarity, &r.words, t.near, c.wide, narrow}
		t.options = place.describe(t.name, t.candidates)
		own := pattern(t.key, t.title())
		for i, s := range t.senses {
			others, shape := len(c.named[s.title])-count.If(slices.Contains(c.named[s.title], t.key)), pattern(t.key, s.title)
			alike := max(c.patterns[shape]-flag(shape == own)*t.vote(), 0) * flag(len(shape) > 1)
			if i == len(t.lifts) {
				t.lifts = append(t.lifts, r.lifts(sortOf(t.key, s.title), t.cues))
			}
			t.options[i] = append(append(append(t.options[i], t.place...), t.lifts[i][:]...), flag(others > 0), level(t.places),
				level(4*alike), flag(shape == "?"), level(c.possible[shape]-1)*flag(len(shape) > 1),
				flag(s.forms&asRespelled != 0), flag(s.forms&asPeople != 0), flag(s.forms&asDated != 0), logShare(t.chances[i]),
				flag(s.forms&asAlike != 0), flag(s.forms&asOneWord != 0), flag(s.forms&asPart != 0), flag(s.isGuess()),
				flag(t.links.all() == 0), flag(s.title == t.key))
			t.options[i] = r.describeScene(t.options[i], t.scene, t.candidates[i].aspect)
			t.options[i] = r.describeHabits(t.options[i], t, t.candidates[i])
		}
	}
}

// likeliest is the sense by the counts alone.
func (n *name) likeliest() (sense int, prior float32) {
	priors := n.priors()
	return best(priors), slices.Max(priors)
}

func (r *Reading) fetchAbstracts() {
	if r.Abstracts == nil {
		return
	}
	wanted := map[string]bool{}
	for _, t := range r.ordered {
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
