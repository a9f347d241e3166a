package store

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/data/search"
)

// findPhrase keeps the hits that have a phrase in any spelling. It counts how often the phrase occurs anywhere.
func (e *execution) findPhrase(phrase search.Phrase) (anywhere int, _ error) {
	for _, spelling := range e.locale.Spellings(phrase) {
		found, err := e.passPhrase(spelling)
		if err != nil {
			return 0, err
		}
		anywhere += found
	}
	e.narrow(float32(math.Log(2 + float64(e.all)/float64(anywhere+1)))) // a rare phrase is worth more
	return anywhere, nil
}

func (e *execution) passPhrase(phrase search.Phrase) (anywhere int, err error) {
	var before map[int64][]search.Occurrence // of the words so far, by segment
	for at := range phrase.Words {
		found := map[int64][]search.Occurrence{}
		err := e.eachSegment(phrase.Term(at), func(segment int64, occurrences []search.Occurrence) {
			if at > 0 {
				occurrences = search.Following(before[segment], occurrences)
			}
			if at < len(phrase.Words)-1 {
				found[segment] = slices.Clone(occurrences)
				return
			}
			anywhere += len(occurrences)
			if b := e.byID[segment]; b != nil {
				for _, o := range occurrences {
					b.pass(int(o.Entry), float32(o.Weight))
				}
			}
		})
		if err != nil {
			return 0, err
		}
		before = found
	}
	return anywhere, nil
}

// eachBlock visits the blocks that may have a term, segment by segment.
func (t tx) eachBlock(term search.Term, visit func(segment int64, block string) error) error {
	var segment int64
	var block string
	// The inner query finds the last block that can match, so that the rest of the segment is not walked.
	return t.each([]any{&segment, &block}, func() error { return visit(segment, block) }, `
		SELECT segment, CAST(data AS TEXT) FROM segments s CROSS JOIN blocks ON segment = s.id AND first <= ?2
		AND last BETWEEN ?1 AND coalesce((SELECT min(last) FROM blocks WHERE segment = s.id AND last >= ?2), ?2)`,
		term.Word, term.Last())
}

// eachSegment visits the segments that have a term. The occurrences last until the next visit.
func (t tx) eachSegment(term search.Term, visit func(segment int64, occurrences []search.Occurrence)) error {
	var current int64
	var found []search.Occurrence
	flush := func() {
		if len(found) > 0 {
			visit(current, found)
		}
		found = found[:0]
	}
	err := t.eachBlock(term, func(segment int64, block string) (err error) {
		if segment != current {
			flush()
			current = segment
		}
		found, err = search.Find(found, block, term)
		return err
	})
	flush()
	return err
}

func (t tx) whyNoPhrase(phrase search.Phrase) (string, error) {
	for at := range phrase.Words {
		term := phrase.Term(at)
		found := false
		if err := t.eachSegment(term, func(int64, []search.Occurrence) { found = true }); err != nil {
			return "", err
		}
		if found {
			continue
		}
		near, err := t.nearWords(term.Word)
		if len(near) > 0 {
			return fmt.Sprintf("Nothing has the word %q; did you mean %s?", term.Word, strings.Join(near, " or ")), err
		}
		return fmt.Sprintf("Nothing has the word %q.", term.Word), err
	}
	return fmt.Sprintf("The words %q occur, but never one after the other. Give them as separate terms.", phrase), nil
}

// nearWords looks among the words with the same first letters.
func (t tx) nearWords(word string) ([]string, error) {
	const most = 20000
	letters := []rune(word)
	start := search.Term{Word: string(letters[:min(2, len(letters))]), Prefix: true}
	words := map[string]bool{}
	err := t.eachBlock(start, func(_ int64, block string) error {
		for other := range search.BlockWords(block) {
			if len(words) < most && start.Matches(other) {
				words[other] = true
			}
		}
		return nil
	})
	return message.Closest(word, slices.Sorted(maps.Keys(words))), err
}
