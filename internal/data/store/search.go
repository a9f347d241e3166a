package store

import (
	"context"
	"fmt"
	"iter"

	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/data/extracted"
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
		e, err := t.newExecution()
		if err != nil {
			return found, err
		}
		if found.Why, err = e.run(q); err != nil || found.Why != "" {
			return found, err
		}
		found.Total = e.count()
		if found.Hits, err = e.bestEntries(found.Total, q.Offset, q.Limit); err != nil {
			return found, err
		}
		found.Facets, found.Ranges, err = e.facets(found.Hits)
		return found, err
	})
}

// Mentions gives some of the findings that name a resource, and the number of all. Those that have given a statement
// about it come first. Each kind is in the order of its pages.
func (s *Store) Mentions(ctx context.Context, iri string, offset, limit int) (Found, error) {
	return fetchIndexed(ctx, s, func(t tx) (Found, error) {
		return t.tagged(offset, limit, extracted.Named.Tag(iri), extracted.Object.Tag(iri), extracted.Subject.Tag(iri))
	})
}

// tagged gives the findings that have any of some tags. Those with a later tag come first.
func (t tx) tagged(offset, limit int, tags ...string) (found Found, err error) {
	set, err := t.withSheets()
	if err != nil {
		return found, err
	}
	for rank, tag := range tags {
		err := t.eachSegment(search.Term{Word: tag}, func(segment int64, occurrences []search.Occurrence) {
			for _, o := range occurrences {
				set.byID[segment].rank(int(o.Entry), float32(rank+1))
			}
		})
		if err != nil {
			return found, err
		}
	}
	set.narrow(1)
	e := &execution{tx: t, hitSet: set}
	found.Total = e.count()
	found.Hits, err = e.bestEntries(found.Total, offset, limit)
	return found, err
}

// eachHit lets a function walk all hits of a query, in the order of adding and as often as it needs. Each walk gives the same.
func (s *Store) eachHit(ctx context.Context, q Query, use func(hits iter.Seq2[Entry, error]) error) error {
	_, err := fetchIndexed(ctx, s, func(t tx) (why string, err error) {
		e, err := t.newExecution()
		if err == nil {
			why, err = e.run(q)
		}
		if err != nil {
			return "", err
		}
		if why != "" {
			e.segments = nil
		}
		return why, use(e.allEntries)
	})
	return err
}

// execution is a query under way.
type execution struct {
	tx
	*hitSet
	all    int // how many entries the index has
	locale search.Locale
}

func (t tx) newExecution() (*execution, error) {
	set, err := t.everything()
	if err != nil {
		return nil, err
	}
	locale, err := t.locale()
	return &execution{tx: t, hitSet: set, all: set.count(), locale: locale}, err
}

func (e *execution) bestEntries(total, offset, limit int) ([]Entry, error) {
	offset = min(max(offset, 0), total)
	return e.entriesOf(e.best(offset + min(max(limit, 0), total-offset))[offset:])
}

func (t tx) entriesOf(hits []hit) ([]Entry, error) {
	places, err := t.places(hits)
	if err != nil {
		return nil, err
	}
	return t.entries(places)
}

// allEntries holds one segment's in memory at a time.
func (e *execution) allEntries(yield func(Entry, error) bool) {
	for _, b := range e.segments {
		var hits []hit
		for slot := range b.scores {
			if b.has(slot) {
				hits = append(hits, hit{segment: b.id, slot: slot})
			}
		}
		entries, err := e.entriesOf(hits)
		if err != nil {
			yield(Entry{}, err)
			return
		}
		for _, entry := range entries {
			if !yield(entry, nil) {
				return
			}
		}
	}
}

// mostTerms bounds the time of a search, and lies above the words of a cell that is pasted whole.
const mostTerms = 500

// run narrows the hits term by term, and says why if one leaves none.
func (e *execution) run(q Query) (why string, err error) {
	switch {
	case e.all == 0:
		return "There is nothing to search yet: " +
			"`wikitab add FILE...` adds spreadsheets and other documents, and `wikitab extract` the rows of pages.", nil
	case len(q.Phrases)+len(q.Filters) > mostTerms:
		return "", queryErrorf("a search takes up to %d terms, and this one has %d", mostTerms, len(q.Phrases)+len(q.Filters))
	case q.wordless != "" && len(q.Phrases) == 0:
		if anywhere, err := e.findPhrase(search.SignsOf(q.wordless)); anywhere == 0 {
			return fmt.Sprintf("No cell is just %q, and within a text only letters and digits are searched.", q.wordless), err
		}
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
	if len(e.segments) == 0 {
		return "The terms have hits, but none in common.", nil
	}
	return "", nil
}
