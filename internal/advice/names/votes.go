package names

import (
	"slices"

	"github.com/wikitab/wikitab/internal/base/rdf"
)

// Votes counts the sorts that some titles most look like.
type Votes [SortCount]int32

// Add lets a title vote.
func (v *Votes) Add(title string) {
	chances := Learned().Guess(title)
	v[chances.Best()]++
}

// Join adds the votes of other titles.
func (v *Votes) Join(other Votes) {
	for sort, count := range other {
		v[sort] += count
	}
}

// Winner is the sort that has four votes in five, or "" if none has, or there are too few.
func (v *Votes) Winner() rdf.IRI {
	const fewest = 4
	var all int32
	for _, count := range v {
		all += count
	}
	most := slices.Max(v[:])
	if most < fewest || 5*most < 4*all {
		return ""
	}
	return Learned().Sorts[slices.Index(v[:], most)]
}
