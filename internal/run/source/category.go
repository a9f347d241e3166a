package source

import (
	"context"
	"fmt"

	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/base/sparql"
	"github.com/wikitab/wikitab/internal/base/wiki"
)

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
