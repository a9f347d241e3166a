package library

import (
	"context"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/index"
	"github.com/wikitab/wikitab/internal/label"
)

// Found is the answer to a query. Its counts are exact.
type Found struct {
	Total  int
	Hits   []Entry
	Facets []Facet
	Ranges []Field // those of the hits' batches that hold numbers or dates
	Why    string  // there are no hits
}

// Search answers a query over documents, their steps' values and children, and the outputs that have been indexed.
func (l *Library) Search(ctx context.Context, q Query) (Found, error) {
	return fetch(ctx, l, func(t tx) (found Found, err error) {
		set, err := t.everything()
		if err != nil {
			return found, err
		}
		s := &search{tx: t, hitSet: set, all: set.count()}
		if found.Why, err = s.run(q); err != nil || found.Why != "" {
			return found, err
		}
		found.Total = set.count()
		offset := min(max(q.Offset, 0), found.Total)
		if found.Hits, err = t.entries(set.best(offset + min(max(q.Limit, 0), found.Total-offset))[offset:]); err != nil {
			return found, err
		}
		found.Facets, found.Ranges, err = s.facets()
		return found, err
	})
}

type search struct {
	tx
	*hitSet
	all int
}

// run narrows the hits term by term, and says why if one leaves none.
func (s *search) run(q Query) (why string, err error) {
	switch {
	case s.all == 0:
		return "There is nothing to search yet: `wikitab add FILE...` adds documents, and `wikitab extract` table rows.", nil
	case q.wordless != "" && len(q.Phrases)+len(q.Filters) == 0:
		return fmt.Sprintf("Only letters and digits are searched, and %q has none.", q.wordless), nil
	}
	for _, phrase := range q.Phrases {
		before := s.count()
		anywhere, err := s.findPhrase(phrase)
		switch {
		case err != nil:
			return "", err
		case anywhere == 0:
			return s.whyNoPhrase(phrase)
		case len(s.hitSet.batches) == 0:
			return fmt.Sprintf("The terms before %q give %s, and none has it.", phrase, label.Count(before, "hit")), nil
		}
	}
	for _, group := range alternatives(q.Filters) {
		if why, err := s.filter(group); why != "" || err != nil {
			return why, err
		}
	}
	return "", nil
}

// findPhrase keeps the hits that have a phrase. It counts how often the phrase occurs anywhere.
func (s *search) findPhrase(phrase index.Phrase) (anywhere int, err error) {
	var found map[segmentID][]index.Occurrence
	for at := range phrase.Words {
		next, err := s.occurrences(phrase.Term(at))
		if err != nil {
			return 0, err
		}
		for segment := range next {
			if at > 0 {
				next[segment] = index.Following(found[segment], next[segment])
			}
		}
		found = next
	}
	for segment, occurrences := range found {
		anywhere += len(occurrences)
		if b := s.byID[segment.batch]; b != nil {
			for _, o := range occurrences {
				b.pass(int(o.Entry), float32(o.Weight))
			}
		}
	}
	s.narrow(float32(math.Log(2 + float64(s.all)/float64(anywhere+1)))) // a rare phrase is worth more
	return anywhere, nil
}

type segmentID struct{ batch, id int64 }

// eachBlock visits the blocks that may have a term. The vocabulary names the segments to look in.
func (t tx) eachBlock(term index.Term, visit func(segmentID, string) error) error {
	match := `"` + term.Word + `"` // a word has only letters, digits and marks
	if term.Prefix {
		match += "*"
	}
	var segment segmentID
	var block string
	return t.each([]any{&segment.batch, &segment.id, &block}, func() error { return visit(segment, block) }, `
		SELECT s.batch, s.id, CAST(data AS TEXT) FROM vocabulary(?) v CROSS JOIN segments s ON s.id = v.rowid
		CROSS JOIN blocks ON segment = s.id AND last >= ? AND first <= ?`, match, term.Word, term.Last())
}

func (t tx) occurrences(term index.Term) (map[segmentID][]index.Occurrence, error) {
	found := map[segmentID][]index.Occurrence{}
	var scratch []index.Occurrence
	return found, t.eachBlock(term, func(segment segmentID, block string) (err error) {
		scratch, err = index.Find(scratch[:0], block, term)
		found[segment] = append(found[segment], scratch...)
		return err
	})
}

func (t tx) whyNoPhrase(phrase index.Phrase) (string, error) {
	for at := range phrase.Words {
		term := phrase.Term(at)
		if found, err := t.occurrences(term); err != nil {
			return "", err
		} else if len(found) == 0 {
			near, err := t.nearWords(term.Word)
			if len(near) > 0 {
				return fmt.Sprintf("Nothing has the word %q; did you mean %s?", term.Word, strings.Join(near, " or ")), err
			}
			return fmt.Sprintf("Nothing has the word %q.", term.Word), err
		}
	}
	return fmt.Sprintf("The words %q occur, but never one after the other. Give them as separate terms.", phrase), nil
}

// nearWords looks among the words with the same first letters.
func (t tx) nearWords(word string) ([]string, error) {
	const most = 20000
	letters := []rune(word)
	start := index.Term{Word: string(letters[:min(2, len(letters))]), Prefix: true}
	words := map[string]bool{}
	err := t.eachBlock(start, func(_ segmentID, block string) error {
		for other := range index.BlockWords(block) {
			if len(words) < most && start.Matches(other) {
				words[other] = true
			}
		}
		return nil
	})
	return label.Closest(word, slices.Sorted(maps.Keys(words))), err
}
