package source

import (
	"context"
	"fmt"
	"strings"

	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/base/sparql"
	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/data/dataset"
	"github.com/wikitab/wikitab/internal/model/selection"
)

// collector finds the titles of a resolved selection.
type collector struct {
	selection.Selection
	options Options
	client  *wiki.Client // nil for saved pages alone
	silent  bool         // its endpoints give no notices
}

// titleList gathers distinct titles in their order of arrival.
type titleList struct {
	titles   []string
	seen     map[string]bool
	textSize int // of all titles, in bytes
	limit    int
	progress func(int)
}

// add tells whether more titles are wanted.
func (l *titleList) add(title string) bool {
	if l.seen == nil {
		l.seen = map[string]bool{}
	}
	if title != "" && !l.seen[title] {
		l.seen[title] = true
		l.titles = append(l.titles, title)
		l.textSize += len(title)
		if l.progress != nil && len(l.titles)%500 == 0 {
			l.progress(len(l.titles))
		}
	}
	return !l.isFull()
}

func (l *titleList) isFull() bool { return l.limit > 0 && len(l.titles) >= l.limit }

func (l *titleList) addAll(titles []string) {
	for _, title := range titles {
		if !l.add(wiki.CleanTitle(title)) {
			return
		}
	}
}

func (c *collector) newList(limit int) *titleList {
	return &titleList{limit: limit, progress: c.options.Progress}
}

// titles gives at least one title, and at most limit unless that is 0.
func (c *collector) titles(ctx context.Context, limit int) ([]string, error) {
	list := c.newList(limit)
	var err error
	why := "the list of titles is empty"
	switch {
	case len(c.options.Titles) > 0 && c.Resources != "": // the user's own order counts
		list.addAll(c.options.Titles)
	case len(c.options.Titles) > 0:
		list.addAll(c.drawSample(c.options.Titles, limit))
	case c.Single != "":
		err = c.addSingle(list)
	case c.Resources != "":
		why = c.Resources + " names none"
		err = list.readFile(c.Resources, c.checkPlace)
	case c.Category != "":
		why = fmt.Sprintf("the category %q on %s has no articles; check its spelling and the chapter, "+
			"or reach its subcategories with --depth", c.Title(), c.client.Host())
		err = c.addCategory(ctx, list)
	default:
		return c.queryTitles(ctx, limit)
	}
	if err == nil && len(list.titles) == 0 {
		err = fmt.Errorf("%w: %s", ErrEmpty, why)
	}
	return list.titles, err
}

func (c *collector) addSingle(list *titleList) error {
	page, err := c.locate(c.Single)
	list.add(page.Title)
	return err
}

func (c *collector) locate(text string) (wiki.PageName, error) {
	page, err := wiki.ParseName(text)
	if err != nil {
		return page, err
	}
	return page, c.checkPlace(page)
}

// checkPlace refuses an address on another wiki: the same title here would be another page.
func (c *collector) checkPlace(page wiki.PageName) error {
	if page.Host != "" && len(c.Pages) == 0 && !strings.EqualFold(page.Host, c.client.Host()) {
		return fmt.Errorf("%q is on %s, but pages are read from %s; name that wiki with --wiki", page.Title, page.Host, c.client.Host())
	}
	return page.CheckChapter(c.Chapter)
}

func (c *collector) count(ctx context.Context) (int, error) {
	switch {
	case len(c.Pages) > 0:
		return c.countSaved(ctx)
	case len(c.Datasets) > 0:
		batches, _, err := dataset.List(ctx, c.options.Store, c.Datasets, c.Limit)
		return datasetList(batches).len(), err
	case len(c.options.Titles) == 0 && (c.Topic != "" || c.Where != ""):
		return c.queryCount(ctx)
	}
	titles, err := c.titles(ctx, c.Limit)
	return len(titles), err
}

// extraBatches is how many more replies are read, once a limit is met, to have more articles to draw from.
// The API lists a category alphabetically, and cannot draw a sample itself.
const extraBatches = 20

// addCategory adds a category's articles, or a sample of them if the list has a limit.
func (c *collector) addCategory(ctx context.Context, list *titleList) error {
	category, err := c.locate(c.Category)
	if err != nil {
		return err
	}
	spare := extraBatches
	if c.client.Anonymous() { // its few requests are for the pages
		spare = 0
	}
	pool := c.newList(0)
	for batch, err := range c.client.Category(ctx, category.Title, c.Depth) {
		if err != nil {
			return fmt.Errorf("cannot list the category %q: %w", c.Title(), err)
		}
		pool.addAll(batch.Titles)
		if list.limit == 0 || len(pool.titles) < list.limit || batch.Last {
			continue
		}
		if spare == 0 {
			c.options.Notify(fmt.Sprintf("The category is large, so the pages are drawn from its first %s.",
				message.Count(len(pool.titles), "article")))
			break
		}
		spare--
	}
	list.titles = c.drawSample(pool.titles, list.limit)
	return nil
}

// drawSample keeps a fair and stable sample of the titles, in their order. A size of 0 keeps all.
// It goes by their IRIs, and so draws the same pages as an endpoint does.
func (c *collector) drawSample(titles []string, size int) []string {
	if size == 0 || size >= len(titles) {
		return titles
	}
	iriOf := func(title string) string { return c.Chapter.Resources() + wiki.LocalName(title) }
	return sparql.Sample(titles, size, iriOf)
}
