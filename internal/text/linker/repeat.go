package linker

import "slices"

// repeated is the share of a mention's score that another place of its name gets.
const repeated = 0.95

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
