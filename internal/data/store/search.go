package store

import (
	"context"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/data/search"
)

// Found is the answer to a query. Its counts are exact.
type Found struct {
	Total  int
	Hits   []Entry
	Facets []Facet
	Ranges []Field // some in which hits have numbers or dates
	Why    string  // there are no hits
}

// Search answers a query over documents, their steps' values and children, and the outputs that have been indexed.
func (s *Store) Search(ctx context.Context, q Query) (Found, error) {
	return fetchIndexed(ctx, s, func(t tx) (found Found, err error) {
		set, err := t.everything()
		if err != nil {
			return found, err
		}
		locale, err := t.locale()
		if err != nil {
			return found, err
		}
		e := &execution{tx: t, hitSet: set, all: set.count(), locale: locale}
		if found.Why, err = e.run(q); err != nil || found.Why != "" {
			return found, err
		}
		found.Total = set.count()
		offset := min(max(q.Offset, 0), found.Total)
		shown := min(max(q.Limit, 0), found.Total-offset)
		places, err := t.places(set.best(offset + shown)[offset:])
		if err != nil {
			return found, err
		}
		if found.Hits, err = t.entries(places); err != nil {
			return found, err
		}
		found.Facets, found.Ranges, err = e.facets()
		return found, err
	})
}

// execution is a query under way.
type execution struct {
	tx
	*hitSet
	all    int // how many entries the index has
	locale search.Locale
}

// run narrows the hits term by term, and says why if one leaves none.
func (e *execution) run(q Query) (why string, err error) {
	switch {
	case e.all == 0:
		return "There is nothing to search yet: `wikitab add FILE...` adds documents, and `wikitab extract` table rows.", nil
	case q.wordless != "" && len(q.Phrases)+len(q.Filters) == 0:
		return fmt.Sprintf("Only letters and digits are searched, and %q has none.", q.wordless), nil
	}
	for _, phrase := range q.Phrases {
		before := e.count()
		anywhere, err := e.findPhrase(phrase)
		switch {
		case err != nil:
			return "", err
		case anywhere == 0:
			return e.whyNoPhrase(phrase)
		case len(e.segments) == 0:
			return fmt.Sprintf("The terms before %q give %s, and none has it.", phrase, message.Count(before, "hit")), nil
		}
	}
	for _, group := range alternatives(q.Filters) {
		if why, err := e.filter(group); why != "" || err != nil {
			return why, err
		}
	}
	return "", nil
}

// findPhrase keeps the hits that have a phrase. It counts how often the phrase occurs anywhere.
func (e *execution) findPhrase(phrase search.Phrase) (anywhere int, err error) {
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
	e.narrow(float32(math.Log(2 + float64(e.all)/float64(anywhere+1)))) // a rare phrase is worth more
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
