package linker

import "math"

// topic is what a group of entities have in common: the pages that link to them.
type topic struct {
	pages   map[pageID]float32
	words   map[word]float32   // of the members
	members map[string]float32 // by title, each with its weight
	weight  float32
	// square is the sum of the squares in pages, and own is what the members alone would give.
	square, own float32
}

func newTopic() *topic {
	return &topic{pages: map[pageID]float32{}, words: map[word]float32{}, members: map[string]float32{}}
}

// share is an entity's weight on each of its pages. One that is linked from everywhere says little of any.
func (e *entity) share() float32 { return 1 / float32(math.Sqrt(float64(max(len(e.pages), 1)))) }

func (t *topic) add(e *entity, weight float32) {
	more := weight - t.members[e.title]
	if more <= 0 {
		return
	}
	t.own += flag(len(e.pages) > 0) * more * (2*weight - more)
	t.members[e.title] = weight
	t.weight += more
	for _, w := range e.words {
		t.words[w] += more
	}
	more *= e.share()
	for _, page := range e.pages {
		t.square += more * (2*t.pages[page] + more)
		t.pages[page] += more
	}
}

// closeness sums an entity's cosines with the other members, and also gives the most that one page adds.
func (t *topic) closeness(e *entity) (sum, most float32) {
	share := e.share()
	own := t.members[e.title] * share
	for _, page := range e.pages {
		others := max(t.pages[page]-own, 0)
		sum += others
		most = max(most, others)
	}
	return sum * share, most
}

// cohesion is the mean of the members' closeness.
func (t *topic) cohesion() float32 { return max(t.square-t.own, 0) / (t.weight + 1) }

// likeness weighs the context words that an entity shares with the other members.
func (t *topic) likeness(e *entity, r *rarity) (sum float32) {
	own := t.members[e.title]
	for _, w := range e.words {
		sum += r.of(w) * r.of(w) * max(t.words[w]-own, 0)
	}
	return 40 * sum / (float32(len(e.words)+8) * float32(math.Sqrt(float64(t.weight+1))))
}
