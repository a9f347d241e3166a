package link

import "math"

// topic is what a group of entities have in common: the pages that link to them.
type topic struct {
	pages   map[pageID]float32
	members map[string]float32 // by title, each with its weight
	weight  float32
}

func newTopic() *topic { return &topic{pages: map[pageID]float32{}, members: map[string]float32{}} }

// share is an entity's weight on each of its pages. One that is linked from everywhere says little of any.
func (e *entity) share() float32 { return 1 / float32(math.Sqrt(float64(max(len(e.pages), 1)))) }

func (t *topic) add(e *entity, weight float32) {
	more := weight - t.members[e.title]
	if more <= 0 {
		return
	}
	t.members[e.title] = weight
	t.weight += more
	more *= e.share()
	for _, page := range e.pages {
		t.pages[page] += more
	}
}

// closeness sums an entity's cosines with the other members, and also gives the most that one page adds.
func (t *topic) closeness(e *entity) (sum, most float32) {
	share := e.share()
	own := t.members[e.title] * share
	for _, page := range e.pages {
		others := max(t.pages[page]-own, 0)
		sum, most = sum+others, max(most, others)
	}
	return sum * share, most
}
