package store

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/wikitab/wikitab/internal/model/record"
)

// hitSet is the entries that a search has not ruled out yet, with their scores.
type hitSet struct {
	segments []*segmentHits // in the order of adding
	byID     map[int64]*segmentHits
}

type segmentHits struct {
	id      int64
	dataset string
	kind    record.Kind
	scores  []float32 // by slot; 0 for an entry that is ruled out
	passed  []float32 // what the test under way has said of each
}

// everything starts with all entries that can be hits.
func (t tx) everything() (*hitSet, error) {
	return t.entriesOfKinds(func(kind record.Kind) bool { return kind != sheetsKind })
}

// withSheets also has the findings of spreadsheets' rows.
func (t tx) withSheets() (*hitSet, error) {
	return t.entriesOfKinds(func(record.Kind) bool { return true })
}

func (t tx) entriesOfKinds(isWanted func(record.Kind) bool) (*hitSet, error) {
	set := &hitSet{byID: map[int64]*segmentHits{}}
	var b segmentHits
	var size int
	return set, t.each([]any{&b.id, &b.dataset, &b.kind, &size}, func() error {
		if !isWanted(b.kind) {
			return nil
		}
		hits := &segmentHits{b.id, b.dataset, b.kind, slices.Repeat([]float32{1}, size), make([]float32, size)}
		set.segments = append(set.segments, hits)
		set.byID[b.id] = hits
		return nil
	}, "SELECT s.id, coalesce(name, ''), kind, size FROM segments s LEFT JOIN datasets d ON d.id = dataset WHERE size > 0 ORDER BY s.id")
}

// has tells whether an entry is still a hit.
func (b *segmentHits) has(slot int) bool {
	return slot >= 0 && slot < len(b.scores) && b.scores[slot] > 0
}

// pass lets an entry through the test under way, with a weight.
func (b *segmentHits) pass(slot int, weight float32) {
	if b.has(slot) {
		b.passed[slot] += weight
	}
}

// rank is pass for a weight that does not add up.
func (b *segmentHits) rank(slot int, weight float32) {
	if b.has(slot) {
		b.passed[slot] = weight
	}
}

func (b *segmentHits) count() (n int) {
	for _, score := range b.scores {
		if score > 0 {
			n++
		}
	}
	return n
}

// narrow ends a test: it keeps the entries that passed, and adds up to worth to their scores.
func (s *hitSet) narrow(worth float32) {
	const half = 64 // the weight that earns half of it
	s.segments = slices.DeleteFunc(s.segments, func(b *segmentHits) bool {
		empty := true
		for slot, weight := range b.passed {
			if weight == 0 {
				b.scores[slot] = 0
			} else {
				b.scores[slot] += worth * weight / (weight + half)
				empty = false
			}
		}
		clear(b.passed)
		if empty {
			delete(s.byID, b.id)
		}
		return empty
	})
}

func (s *hitSet) count() (n int) {
	for _, b := range s.segments {
		n += b.count()
	}
	return n
}

// segmentList is the numbers of some segments.
type segmentList []int64

// inSegments limits a query to the segments of a list, which json gives.
const inSegments = "segment IN (SELECT value FROM json_each(?))"

func (l segmentList) json() string {
	text := []byte("[0")
	for _, id := range l {
		text = strconv.AppendInt(append(text, ','), id, 10)
	}
	return string(text) + "]"
}

func (s *hitSet) list() (list segmentList) {
	for _, b := range s.segments {
		list = append(list, b.id)
	}
	return list
}

// countBefore gives the number of hits before each slot, and then all. It uses the memory of the list again.
func (b *segmentHits) countBefore(before []int32) []int32 {
	before = append(before[:0], 0)
	for slot, score := range b.scores {
		before = append(before, before[slot])
		if score > 0 {
			before[slot+1]++
		}
	}
	return before
}

type hit struct {
	segment int64
	slot    int
	score   float32
}

// best gives the first n hits: by score, and then in the order of adding.
func (s *hitSet) best(n int) []hit {
	var hits []hit
	var floor float32
	trim := func() {
		slices.SortStableFunc(hits, func(a, b hit) int { return cmp.Compare(b.score, a.score) })
		if n > 0 && len(hits) >= n {
			floor = hits[n-1].score
		}
		hits = hits[:min(n, len(hits))]
	}
	for _, b := range s.segments {
		for slot, score := range b.scores {
			if score <= floor {
				continue
			}
			hits = append(hits, hit{b.id, slot, score})
			if len(hits)/2 > n {
				trim()
			}
		}
	}
	trim()
	return hits
}
