package sparql

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
)

// Sizes of a listing's pages.
const (
	largestPage  = 5000
	smallestPage = 50
)

// maxRowsPerResource is how often unsorted pages may name each resource before another way is tried.
const maxRowsPerResource = 4

var (
	errEnough  = errors.New("the caller has left the loop")
	errRepeats = fmt.Errorf("%w: the same resources come again and again", ErrIncomplete)
)

// pager reads a listing page by page, and passes each resource on once.
type pager struct {
	client           *Client
	listing          Listing
	size             int
	shrinksOnTimeout bool
	seen             map[string]bool
	cacheKeys        []string
}

// page is one reply of a listing.
type page struct {
	IRIs    []string `json:"iris"`
	LastKey string   `json:"lastKey"` // of a sorted page
}

// readSorted goes through the resources in the order of their keys. The server sorts them all for each page.
func (p *pager) readSorted(ctx context.Context, yield func(string) bool) error {
	for after := ""; ; {
		next, err := p.page(ctx, func(size int) string { return p.listing.sortedQuery(after, size) })
		// A short page proves nothing, since the server's cap may be lower than ours.
		if err != nil || len(next.IRIs) == 0 {
			return err
		}
		if next.LastKey <= after {
			return p.distrust(fmt.Sprintf("the listing does not advance after %d resources", len(p.seen)))
		}
		if !p.passOn(next, yield) {
			return errEnough
		}
		after = next.LastKey
	}
}

// readUnsorted goes through the rows in whatever order the server has them.
func (p *pager) readUnsorted(ctx context.Context, rows rowChoice, yield func(string) bool) error {
	for offset := 0; offset <= maxRowsPerResource*len(p.seen); {
		next, err := p.page(ctx, func(size int) string { return p.listing.unsortedQuery(rows, offset, size) })
		if err != nil || len(next.IRIs) == 0 {
			return err
		}
		if !p.passOn(next, yield) {
			return errEnough
		}
		offset += len(next.IRIs)
	}
	p.forget()
	return fmt.Errorf("%s: %w", p.client.Host(), errRepeats)
}

// passOn yields a page's new resources, and tells whether more are wanted.
func (p *pager) passOn(next page, yield func(string) bool) bool {
	for _, iri := range next.IRIs {
		if p.seen[iri] {
			continue
		}
		p.seen[iri] = true
		if !yield(iri) {
			return false
		}
	}
	return true
}

// page gives the reply to a query from the cache, whatever its size was, or else from the server.
func (p *pager) page(ctx context.Context, query func(size int) string) (page, error) {
	cache := p.listing.Cache
	if cache == nil {
		return p.fetch(ctx, query)
	}
	key := p.client.endpoint.Redacted() + " " + query(0)
	p.cacheKeys = append(p.cacheKeys, key)
	var found page
	if data, ok := cache.Listing(key); ok && json.Unmarshal(data, &found) == nil {
		return found, ctx.Err()
	}
	found, err := p.fetch(ctx, query)
	if err != nil || len(found.IRIs) == 0 {
		return found, err
	}
	data, err := json.Marshal(found)
	if err == nil {
		cache.SaveListing(key, data)
	}
	return found, err
}

// fetch discards an incomplete page and asks for a smaller one, unless that would take the server as long.
func (p *pager) fetch(ctx context.Context, query func(size int) string) (page, error) {
	for {
		// The row cap does no harm here: what it lets through is the start of the same order.
		rows, _, err := p.client.selectSome(ctx, query(p.size))
		smallerMayDo := errors.Is(err, ErrIncomplete) && (p.shrinksOnTimeout || !errors.Is(err, errTimeout))
		if smallerMayDo && p.size > smallestPage {
			p.size = max(p.size/5, smallestPage)
			continue
		}
		if err != nil {
			return page{}, err
		}
		var found page
		for _, row := range rows {
			// Virtuoso can answer a pattern that leaves the variable unbound with an empty row.
			if iri := row[p.listing.Variable].Value; iri != "" {
				found.IRIs = append(found.IRIs, iri)
				found.LastKey = row[keyVariable].Value
			}
		}
		return found, nil
	}
}

func (p *pager) distrust(why string) error {
	p.forget()
	return p.client.incomplete(why)
}

// forget drops the cached pages, so that the next try starts afresh.
func (p *pager) forget() {
	for _, key := range p.cacheKeys {
		p.listing.Cache.ForgetListing(key)
	}
	p.cacheKeys = nil
}
