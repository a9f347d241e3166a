package linker

import "slices"

// repeated is the share of a mention's score that another place of its name gets.
const repeated = 0.95

// dropFlukes leaves a name unlinked if the gate has barely passed some of its places, and refuses them on average.
// A frequent name has many tries at the gate, and repeat would spread one fluke to all its places.
// A name that is the title of its only sense is seldom a fluke, and is kept.
func (r *Reading) dropFlukes(verdicts []verdict, least float32) {
	const barely = 0.2
	type tally struct{ sum, places, highest float32 }
	tallies := map[string]tally{}
	for i, v := range verdicts {
		if s := &r.spots[i]; v.isTaken || s.alone && s.whole && !v.isSettled {
			t := tallies[s.key]
			tallies[s.key] = tally{t.sum + v.Score, t.places + 1, max(t.highest, v.Score)}
		}
	}
	for i, v := range verdicts {
		key := r.spots[i].key
		isFluke := tallies[key].highest < least+barely && tallies[key].sum < least*tallies[key].places
		isPlain := v.Title == key && r.spots[i].term != nil && len(r.spots[i].term.senses) == 1
		if isFluke && !v.isSettled && !isPlain {
			verdicts[i].isTaken = false
		}
	}
}

// repeat takes every other place of a name that the document has linked, before or after that mention.
// It leaves a place that is part of a longer name, and one whose sentence speaks against the sense.
func (r *Reading) repeat(verdicts []verdict) {
	linked := map[string]Mention{} // the surest mention of each key
	for i, v := range verdicts {
		if key := r.spots[i].key; v.isTaken && v.Score > linked[key].Score {
			linked[key] = v.Mention
		}
	}
	for start, end := range overlaps(r.spots) {
		group := verdicts[start:end]
		for i := range slices.Backward(group) { // of the names that start together, the longest comes last
			s, v := &r.spots[start+i], &group[i]
			surest, isLinked := linked[s.key]
			if !isLinked || !s.alone || v.isSettled || overlapsTaken(group, i) {
				continue
			}
			if r.suits(s, aspectOf(s.key, surest.Title)) {
				v.Title = surest.Title
			} else if v.Title == surest.Title {
				continue
			}
			v.Score, v.isTaken = repeated*surest.Score, v.Title != ""
		}
	}
}

// overlapsTaken tells whether one of a group's verdicts is taken, or overlaps one that is.
func overlapsTaken(group []verdict, at int) bool {
	const reach = longestName * longestName // no more spots can start within a name; it keeps a long chain linear
	return slices.ContainsFunc(group[max(at-reach, 0):min(at+reach, len(group))], func(other verdict) bool {
		return other.isTaken && other.Start < group[at].End && group[at].Start < other.End
	})
}
