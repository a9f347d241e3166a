package source

import (
	"context"
	"fmt"
	"strings"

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
