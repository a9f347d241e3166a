package diff

import (
	"cmp"
	"slices"
)

const (
	// Two items are versions of one if they share half of their features, or a quarter with one that no other has.
	leastLikeness       = 0.5
	leastLikenessOfKeys = 0.25
	// A feature that more items have suggests no candidate, which keeps the time linear.
	commonFeature  = 50
	mostCandidates = 4
	unpaired       = -1
)

// features are the hashes of a row's cells or of a table's values, sorted.
type features []uint64

func (f features) sum() (sum uint64) {
	for _, feature := range f {
		sum += feature
	}
	return sum
}

// likeness is the Dice coefficient.
func (f features) likeness(other features) float64 {
	shared := 0
	for i, j := 0, 0; i < len(f) && j < len(other); {
		switch cmp.Compare(f[i], other[j]) {
		case -1:
			i++
		case 1:
			j++
		default:
			shared++
			i++
			j++
		}
	}
	return 2 * float64(shared) / float64(len(f)+len(other))
}

// pairing says which new item each old one has become.
type pairing struct {
	newOf, oldOf []int
}

func (p pairing) join(oldItem, newItem int) { p.newOf[oldItem], p.oldOf[newItem] = newItem, oldItem }

func (p pairing) areFree(oldItem, newItem int) bool {
	return p.newOf[oldItem] == unpaired && p.oldOf[newItem] == unpaired
}

// pairEqual pairs the items that have not changed, in their order.
func pairEqual(before, after []features) pairing {
	p := pairing{slices.Repeat([]int{unpaired}, len(before)), slices.Repeat([]int{unpaired}, len(after))}
	waiting := map[uint64][]int{}
	for i, f := range after {
		waiting[f.sum()] = append(waiting[f.sum()], i)
	}
	for i, f := range before {
		if same := waiting[f.sum()]; len(same) > 0 {
			p.join(i, same[0])
			waiting[f.sum()] = same[1:]
		}
	}
	return p
}

type candidate struct {
	oldItem, newItem int
	likeness         float64
}

func (c candidate) distance() int { return max(c.oldItem-c.newItem, c.newItem-c.oldItem) }

func bestFirst(a, b candidate) int {
	return cmp.Or(cmp.Compare(b.likeness, a.likeness), a.distance()-b.distance(), a.oldItem-b.oldItem, a.newItem-b.newItem)
}

// pair pairs equal items, and then those that are most alike.
func pair(before, after []features) pairing {
	p := pairEqual(before, after)
	holders := map[uint64][]int{} // the unpaired new items that have a feature
	for i, f := range after {
		if p.oldOf[i] == unpaired {
			for _, feature := range f {
				holders[feature] = append(holders[feature], i)
			}
		}
	}
	uses := map[uint64]int{} // of those features, by the items of both sides
	for _, f := range slices.Concat(before, after) {
		for _, feature := range f {
			if holders[feature] != nil {
				uses[feature]++
			}
		}
	}
	var candidates []candidate
	for i, f := range before {
		if p.newOf[i] == unpaired {
			candidates = append(candidates, candidatesFor(i, f, after, holders, uses)...)
		}
	}
	slices.SortFunc(candidates, bestFirst)
	for _, c := range candidates {
		if p.areFree(c.oldItem, c.newItem) {
			p.join(c.oldItem, c.newItem)
		}
	}
	return p
}

func candidatesFor(oldItem int, f features, after []features, holders map[uint64][]int, uses map[uint64]int) (found []candidate) {
	const onceOnEachSide = 2
	sharesKey := map[int]bool{}
	for _, feature := range f {
		if len(holders[feature]) > commonFeature {
			continue
		}
		for _, newItem := range holders[feature] {
			sharesKey[newItem] = sharesKey[newItem] || uses[feature] == onceOnEachSide
		}
	}
	for newItem, hasKey := range sharesKey {
		likeness := f.likeness(after[newItem])
		if likeness >= leastLikeness || hasKey && likeness >= leastLikenessOfKeys {
			found = append(found, candidate{oldItem, newItem, likeness})
		}
	}
	slices.SortFunc(found, bestFirst)
	return found[:min(len(found), mostCandidates)]
}
