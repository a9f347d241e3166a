package source

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/base/sparql"
	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/model/selection"
)

// Abstracts asks an endpoint what a chapter's pages are about. Goroutines may share it.
type Abstracts struct {
	collector *collector
	client    *sparql.Client
	asking    sync.Mutex // one query at a time, and none for what another has just brought
	first     sync.Once  // only the first answer can show that an endpoint has no abstracts at all
}

// OpenAbstracts uses the options' endpoint, and no other. It opens no connection yet.
func OpenAbstracts(chapter wiki.Chapter, options Options) (*Abstracts, error) {
	c, err := collectorOf(selection.Selection{Chapter: chapter}, options)
	if err != nil {
		return nil, err
	}
	client, err := c.endpoint(options.Endpoint, options.Retry)
	return &Abstracts{collector: c, client: client}, err
}

// Of gives the abstracts of those titles that have one. The cache also remembers which have none.
func (a *Abstracts) Of(ctx context.Context, titles []string) (map[string]string, error) {
	found, err := a.find(ctx, titles)
	if err == nil && len(titles) > 0 {
		a.first.Do(func() {
			if len(found) == 0 {
				a.collector.options.Notify(a.noneCame(len(titles)))
			}
		})
	}
	return found, err
}

func (a *Abstracts) noneCame(asked int) string {
	return fmt.Sprintf("%s gave no abstract for the first %s; DBpedia's public endpoint is reported to serve none now. "+
		"To link with abstracts, give DBpedia's dump short_abstracts_%s.ttl.bz2 to `wikitab link index`.",
		a.client.Host(), message.Count(asked, "page"), a.collector.Chapter)
}

func (a *Abstracts) find(ctx context.Context, titles []string) (map[string]string, error) {
	const batchSize = 50
	found := map[string]string{}
	titles = a.fromCache(titles, found)
	if len(titles) == 0 {
		return found, nil
	}
	a.asking.Lock()
	defer a.asking.Unlock()
	for batch := range slices.Chunk(a.fromCache(titles, found), batchSize) {
		if err := a.ask(ctx, batch, found); err != nil {
			return nil, fmt.Errorf("cannot get abstracts from --endpoint: %w", err)
		}
	}
	return found, nil
}

func (a *Abstracts) key(title string) string {
	return fmt.Sprintf("abstract %q %s %s", a.collector.options.Endpoint, a.collector.Chapter, title)
}

func (a *Abstracts) fromCache(titles []string, found map[string]string) (missing []string) {
	for _, title := range titles {
		if text, ok := a.collector.client.Cache().Listing(a.key(title)); !ok {
			missing = append(missing, title)
		} else if len(text) > 0 {
			found[title] = string(text)
		}
	}
	return missing
}

// ask numbers the titles, as joinsQuery does. Of several texts it takes the longest, whatever their order.
func (a *Abstracts) ask(ctx context.Context, titles []string, found map[string]string) error {
	chapter := a.collector.Chapter
	var values strings.Builder
	for i, title := range titles {
		fmt.Fprintf(&values, "(%d <%s%s>)\n", i, chapter.Resources(), wiki.LocalName(title))
	}
	rows, err := a.client.Select(ctx, fmt.Sprintf(`SELECT ?page ?text WHERE { VALUES (?page ?s) { %s}
{ ?s <%sabstract> ?text } UNION { ?s <%scomment> ?text }
FILTER(LANG(?text) = "" || LANGMATCHES(LANG(?text), %s)) }`, &values, rdf.DBO, rdf.RDFS, sparql.Quote(chapter.Language())))
	if err != nil {
		return err
	}
	for _, row := range rows {
		if i, err := strconv.Atoi(row["page"].Value); err == nil && i >= 0 && i < len(titles) {
			if text, known := row["text"].Value, found[titles[i]]; len(text) > len(known) || len(text) == len(known) && text < known {
				found[titles[i]] = text
			}
		}
	}
	for _, title := range titles {
		a.collector.client.Cache().SaveListing(a.key(title), []byte(found[title]))
	}
	return nil
}
