package explorer

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/model/column"
	"github.com/wikitab/wikitab/internal/run/source"
)

const (
	linksPerHeader   = 10
	headersPerQuery  = 10
	headersAsked     = 30 // the biggest linked ones
	pairingsPerQuery = 8
	pairingsAsked    = 24              // those of the biggest proposals
	patience         = 3 * time.Second // with the endpoint, once the last page is read
)

// earlyRounds are the numbers of pages after which a query starts. They do not depend on timing,
// so that the same pages give the same queries, which the cache can answer.
var earlyRounds = []int{16, 64, 256, 1024}

// inquiry asks the endpoint, in the background, which properties already join pages to the links in their tables,
// and those links to each other.
// Its methods are for the survey's goroutine, except sample. On a nil inquiry, advance and finish do nothing.
type inquiry struct {
	perPage int // links that one page may give a header: few, unless there are few pages
	links   map[*Header][]source.Link
	asked   map[*Header]bool
	rounds  []*round

	queue  chan *round
	cancel context.CancelFunc
	done   chan struct{}
	err    error // why the queries ended early; to be read after done
}

// round is one query.
type round struct {
	headers  []*Header
	counts   []int          // of each header's links
	pairings []askedPairing // in place of headers
	links    []source.Link
	joins    [][]rdf.IRI // beside links; nil until answered
}

func startInquiry(ctx context.Context, pages Pages) *inquiry {
	graph := pages.Graph()
	if graph == nil {
		return nil
	}
	q := &inquiry{
		perPage: max(2, 1+(linksPerHeader-1)/max(pages.Len(), 1)),
		links:   map[*Header][]source.Link{}, asked: map[*Header]bool{},
		queue: make(chan *round, len(earlyRounds)+headersAsked/headersPerQuery+pairingsAsked/pairingsPerQuery), done: make(chan struct{}),
	}
	ctx, q.cancel = context.WithCancel(ctx)
	go func() {
		defer close(q.done)
		for r := range q.queue {
			if r.joins, q.err = graph.Joins(ctx, r.links); q.err != nil {
				return
			}
		}
	}()
	return q
}

// sample gives the first few pages that a column links to. They are copies, so that its table can be freed.
func (q *inquiry) sample(c *column.Column) []string {
	var titles []string
	for _, v := range c.Values() {
		if v.Type == column.Resource && !slices.Contains(titles, v.Title) {
			titles = append(titles, strings.Clone(v.Title))
			if len(titles) == q.perPage {
				break
			}
		}
	}
	return titles
}

func (q *inquiry) collect(header *Header, page string, targets []string) {
	for _, target := range targets {
		link := source.Link{From: page, To: target}
		if known := q.links[header]; len(known) < linksPerHeader && target != page && !q.asked[header] && !slices.Contains(known, link) {
			q.links[header] = append(known, link)
		}
	}
}

// advance starts a query if it is time for one, about headers that have all their links.
func (q *inquiry) advance(survey *Survey) {
	if q != nil && slices.Contains(earlyRounds, survey.Pages) {
		q.ask(survey, linksPerHeader)
	}
}

// ask queues a query about the next of the biggest linked headers that have so many links, if there are any.
func (q *inquiry) ask(survey *Survey, least int) {
	var linked []*Header
	for _, section := range survey.Sections {
		for _, header := range section.Headers {
			if len(q.links[header]) > 0 {
				linked = append(linked, header)
			}
		}
	}
	slices.SortStableFunc(linked, func(a, b *Header) int { return cmp.Compare(b.Values.Resources, a.Values.Resources) })
	r := &round{}
	for _, header := range linked[:min(len(linked), headersAsked)] {
		if links := q.links[header]; !q.asked[header] && len(links) >= least && len(r.headers) < headersPerQuery {
			q.asked[header] = true
			r.headers = append(r.headers, header)
			r.counts = append(r.counts, len(links))
			r.links = append(r.links, links...)
		}
	}
	if len(r.headers) > 0 {
		q.rounds = append(q.rounds, r)
		q.queue <- r
	}
}

// finish asks about the rest if the survey is whole, waits a little, and gives the headers what has arrived.
// It returns a line for the log, or "" if nothing was asked.
func (q *inquiry) finish(survey *Survey, whole bool) string {
	if q == nil {
		return ""
	}
	defer q.cancel()
	if whole {
		for range headersAsked / headersPerQuery {
			q.ask(survey, 1)
		}
		q.askAboutPairings(survey)
	} else {
		q.cancel()
	}
	close(q.queue)
	defer time.AfterFunc(patience, q.cancel).Stop()
	<-q.done

	if errors.Is(q.err, context.Canceled) {
		q.err = errors.New("it had not answered when the survey ended")
	}
	return strings.TrimSpace(q.applyToHeaders() + " " + q.weighProposals())
}

// applyToHeaders returns a sentence for the log, or "" if nothing was asked.
func (q *inquiry) applyToHeaders() string {
	asked, answered, joined := len(q.asked), 0, 0
	for _, r := range q.rounds {
		if r.joins != nil {
			answered += len(r.headers)
			joined += r.apply()
		}
	}
	switch {
	case asked == 0:
		return ""
	case answered == asked:
		headers := message.Count(asked, "header")
		return fmt.Sprintf("The endpoint was asked about the links of %s, and has properties for %d.", headers, joined)
	}
	return fmt.Sprintf("No evidence from the endpoint for %d of %s: %v.", asked-answered, message.Count(asked, "linked header"), q.err)
}

// apply fills in the headers' Joined, and counts those that have any.
func (r *round) apply() (joined int) {
	joins := r.joins
	for i, header := range r.headers {
		shares := map[rdf.IRI]float64{}
		for _, properties := range joins[:r.counts[i]] {
			for _, property := range properties {
				shares[property]++
			}
		}
		for property := range shares {
			shares[property] /= float64(r.counts[i])
		}
		joins = joins[r.counts[i]:]
		if len(shares) > 0 {
			header.Joined = shares
			joined++
		}
	}
	return joined
}
