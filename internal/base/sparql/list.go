package sparql

import (
	"cmp"
	"context"
	"crypto/md5"
	"encoding/binary"
	"errors"
	"fmt"
	"iter"
	"slices"
	"strconv"

	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/base/rdf"
)

// largestServerSample is the size past which listing everything costs the server less than a sort for each page.
const largestServerSample = 2 * largestPage

// maxListing is how many resources a listing may have, since all are held in memory.
const maxListing = 4_000_000

var errTooMany = fmt.Errorf("the selection is past the limit of %s resources; narrow it, or use a --limit of up to %s",
	message.Number(maxListing), message.Number(largestServerSample))

// Listing is a request for the resources of a pattern.
type Listing struct {
	Pattern
	Wanted   int             // about how many the caller will take; 0 means all
	Cache    Cache           // may be nil
	Progress func(found int) // hears how far a whole listing is; may be nil
	Unfair   func()          // is called if the server has no time to draw a fair sample; may be nil
}

// Count gives the number of a pattern's resources.
func (c *Client) Count(ctx context.Context, pattern Pattern) (int, error) {
	return c.count(ctx, pattern.countQuery(), "wikitabCount")
}

// CountTriples says how many triples a graph holds. Its name must be a valid IRI.
func (c *Client) CountTriples(ctx context.Context, graph rdf.IRI) (int, error) {
	return c.count(ctx, fmt.Sprintf("SELECT (COUNT(*) AS ?n) WHERE { GRAPH <%s> { ?s ?p ?o } }", graph), "n")
}

func (c *Client) count(ctx context.Context, query, variable string) (int, error) {
	rows, _, err := c.selectSome(ctx, query)
	if err != nil || len(rows) == 0 {
		return 0, err
	}
	count, err := strconv.Atoi(rows[0][variable].Value)
	if err != nil {
		return 0, c.notSPARQL()
	}
	return count, nil
}

// List gives each resource's IRI once, however low the server's row cap. If the loop runs to its end without an
// error, the list was whole. It is sorted or, if only some are wanted, starts with a fair sample.
func (c *Client) List(ctx context.Context, listing Listing) iter.Seq2[string, error] {
	return func(yield func(string, error) bool) {
		p := &pager{client: c, listing: listing, size: largestPage, seen: map[string]bool{}}
		list := p.whole
		if listing.Wanted > 0 && listing.Wanted <= largestServerSample {
			list = p.sample
		}
		err := list(ctx, func(iri string) bool { return yield(iri, nil) })
		if err != nil && !errors.Is(err, errEnough) {
			yield("", err)
		}
	}
}

// sample has the server draw the resources, and takes any that it has at hand if that is too much for it.
func (p *pager) sample(ctx context.Context, yield func(string) bool) error {
	p.size = min(p.listing.Wanted+smallestPage, largestPage) // with some to spare for those that are no pages
	err := p.readSorted(ctx, yield)
	if errors.Is(err, errTimeout) {
		if p.listing.Unfair != nil {
			p.listing.Unfair()
		}
		err = p.readUnsorted(ctx, distinctRows, yield)
	}
	if err != nil {
		return err
	}
	count, err := p.client.Count(ctx, p.listing.Pattern)
	return p.verify(count, err)
}

func (p *pager) whole(ctx context.Context, yield func(string) bool) error {
	var iris []string
	err := p.readAll(ctx, func(iri string) bool {
		iris = append(iris, iri)
		if p.listing.Progress != nil && len(iris)%largestPage == 0 {
			p.listing.Progress(len(iris))
		}
		return len(iris) <= maxListing
	})
	if errors.Is(err, errEnough) {
		return errTooMany
	}
	if err != nil {
		return err
	}
	p.seen = nil
	if p.listing.Wanted > 0 {
		iris = inSampleOrder(iris)
	} else {
		slices.Sort(iris)
	}
	for i, iri := range iris {
		iris[i] = "" // millions of them need not stay beside what the caller makes of them
		if !yield(iri) {
			break
		}
	}
	return nil
}

// readAll tries the ways that are cheapest for the server first. SPARQL promises no order without a sort, so
// unsorted pages may overlap and leave gaps: they are the whole list only if they reach the server's own count.
func (p *pager) readAll(ctx context.Context, yield func(string) bool) error {
	count, countErr := p.client.Count(ctx, p.listing.Pattern)
	if countErr != nil && !errors.Is(countErr, ErrIncomplete) {
		return countErr
	}
	if count > maxListing {
		return errTooMany
	}
	if count > largestPage {
		p.shrinksOnTimeout = true // the pattern was counted in time, so a page's size is what counts
		for _, rows := range []rowChoice{allRows, distinctRows} {
			err := p.readUnsorted(ctx, rows, yield)
			if err == nil && len(p.seen) >= count {
				return nil
			}
			if err != nil && !errors.Is(err, errRepeats) {
				return err
			}
		}
		p.shrinksOnTimeout = false
	}
	if err := p.readSorted(ctx, yield); err != nil {
		return err
	}
	return p.verify(count, countErr)
}

// verify holds the list against the server's own count.
func (p *pager) verify(count int, countErr error) error {
	listed := len(p.seen)
	switch {
	case errors.Is(countErr, ErrIncomplete):
		if notify := p.client.web.Notify; notify != nil {
			notify(fmt.Sprintf("%s listed %d resources in whole replies, but ran out of time counting them as a check.",
				p.client.endpoint.Host, listed))
		}
		return nil
	case countErr == nil && count > listed:
		return p.distrust(fmt.Sprintf("it counts %d resources but listed %d", count, listed))
	}
	return countErr
}

// ranked is an item's place in a list, and the start of its IRI's MD5 hash, by which sortedQuery orders too.
type ranked struct {
	hash  uint64
	index int
}

func rank(items []string, iriOf func(string) string) []ranked {
	ranks := make([]ranked, len(items))
	for i, item := range items {
		sum := md5.Sum([]byte(iriOf(item)))
		ranks[i] = ranked{binary.BigEndian.Uint64(sum[:]), i}
	}
	slices.SortFunc(ranks, func(a, b ranked) int { return cmp.Compare(a.hash, b.hash) })
	return ranks
}

func pick(items []string, ranks []ranked) []string {
	picked := make([]string, len(ranks))
	for i, r := range ranks {
		picked[i] = items[r.index]
	}
	return picked
}

func inSampleOrder(iris []string) []string {
	return pick(iris, rank(iris, func(iri string) string { return iri }))
}

// Sample keeps those n of the items whose IRIs a Listing would give first. They stay in their order.
func Sample(items []string, n int, iriOf func(string) string) []string {
	drawn := rank(items, iriOf)[:n]
	slices.SortFunc(drawn, func(a, b ranked) int { return cmp.Compare(a.index, b.index) })
	return pick(items, drawn)
}
