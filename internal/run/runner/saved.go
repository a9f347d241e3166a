package runner

import (
	"errors"
	"slices"

	"github.com/wikitab/wikitab/internal/run/source"
)

// SavedTally is a tally in a form that JSON can hold.
type SavedTally struct {
	Pages, Duplicates, Unlisted, InSteps int
	Failures                             []savedFailure
	Seen                                 []byte
	HasTexts                             bool
}

type savedFailure struct {
	Name, Cause string
	Missing     bool
}

func (f savedFailure) Error() string { return f.Cause }

func (f savedFailure) Is(target error) bool { return f.Missing && target == source.ErrMissing }

// Save gives what Restore needs for a run to go on from here.
func (t Tally) Save() SavedTally {
	saved := SavedTally{Pages: t.Pages, Duplicates: t.Duplicates, Unlisted: t.unlisted, InSteps: t.inSteps, HasTexts: t.HasTexts}
	for _, failure := range t.Failures {
		saved.Failures = append(saved.Failures, savedFailure{failure.Name, failure.Err.Error(), errors.Is(failure.Err, source.ErrMissing)})
	}
	for page := range t.seen {
		saved.Seen = append(saved.Seen, page[:]...)
	}
	return saved
}

// Restore gives the tally back. Of a failure's error only the text is left, and whether the page is missing.
func (s SavedTally) Restore() Tally {
	t := Tally{Pages: s.Pages, Duplicates: s.Duplicates, unlisted: s.Unlisted, inSteps: s.InSteps, seen: map[digest]bool{}}
	t.HasTexts = s.HasTexts
	for _, failure := range s.Failures {
		t.Failures = append(t.Failures, Failure{Name: failure.Name, Err: failure})
	}
	for part := range slices.Chunk(s.Seen, len(digest{})) {
		var page digest
		copy(page[:], part)
		t.seen[page] = true
	}
	return t
}
