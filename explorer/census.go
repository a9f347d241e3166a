package explorer

import (
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/header"
	"github.com/wikitab/wikitab/internal/run/runlog"
	"github.com/wikitab/wikitab/internal/run/runner"
)

// pageCounts is what statistics keep of a page.
type pageCounts struct{ tables, lists onPage }

// onPage is one page's tables, or its lists.
type onPage struct {
	count, entries    int
	sections, headers names
}

// names holds each name once, however it is spelt.
type names struct {
	spelt, folded []string
	seen          map[string]bool
}

func (n *names) add(name string) {
	key := header.Fold(name)
	if key == "" || n.seen[key] {
		return
	}
	if n.seen == nil {
		n.seen = map[string]bool{}
	}
	n.spelt = append(n.spelt, name)
	n.folded = append(n.folded, key)
	n.seen[key] = true
}

func (o *onPage) add(section doc.Section, entries int) {
	o.count++
	o.entries += entries
	o.sections.add(section.Key())
}

func countPage(p *doc.Document) (counts pageCounts) {
	for _, table := range p.Tables {
		counts.tables.add(table.Section, len(table.Rows))
		if table.IsSheet() && table.OfSheet.GoesOn {
			counts.tables.count--
		}
		for _, column := range table.Columns {
			counts.tables.headers.add(column.Header)
		}
	}
	for _, list := range p.Lists {
		counts.lists.add(list.Section, list.Items)
	}
	return counts
}

func (o onPage) describe(noun string) string {
	if o.count == 0 {
		return message.Count(0, noun)
	}
	return message.Count(o.count, noun) + ": " + strings.Join(o.sections.spelt, "; ")
}

// logPage writes a document's line: its counts, or why it has none.
func logPage[T any](log *runlog.Log, result runner.Result[T], counts pageCounts) {
	if result.OK() {
		log.Line(result.Title + ": " + counts.tables.describe("table") + " | " + counts.lists.describe("list"))
	} else {
		runlog.Unread(log, result)
	}
}

// census adds pages up, for a survey and for statistics alike.
type census struct{ tables, lists counter }

func (c *census) add(counts pageCounts) {
	c.tables.add(counts.tables)
	c.lists.add(counts.lists)
}

func (c *census) stats(tally Tally, population int) *Stats {
	tally.Failures = slices.Clone(tally.Failures)
	stats := &Stats{Tally: tally, Population: population, Tables: c.tables.structures(), Lists: c.lists.structures()}
	if stats.Sampled() {
		size := answered(tally)
		stats.Tables.Estimate = estimate(c.tables.byCount, size, population)
		stats.Lists.Estimate = estimate(c.lists.byCount, size, population)
	}
	return stats
}

// counter adds up the tables, or the lists.
type counter struct {
	pages, count, entries int
	byCount               []int // how many pages have none, one, two and so on
	sections, headers     ranking
}

func (c *counter) add(found onPage) {
	c.pages += min(found.count, 1)
	c.count += found.count
	c.entries += found.entries
	for len(c.byCount) <= found.count {
		c.byCount = append(c.byCount, 0)
	}
	c.byCount[found.count]++
	c.sections.add(found.sections)
	c.headers.add(found.headers)
}

// classes are the bars of a histogram, each with the least count that falls into it.
var classes = []struct {
	name  string
	least int
}{{"0", 0}, {"1", 1}, {"2", 2}, {"3-5", 3}, {"6-10", 6}, {"11-20", 11}, {"21-50", 21}, {"51+", 51}}

func (c *counter) structures() Structures {
	histogram := make([]Bar, len(classes))
	above := c.byCount
	for i, class := range slices.Backward(classes) {
		histogram[i].Name = class.name
		for ; len(above) > class.least; above = above[:len(above)-1] {
			histogram[i].Count += above[len(above)-1]
		}
	}
	return Structures{
		Pages: c.pages, Count: c.count, Entries: c.entries,
		Histogram: histogram, Sections: c.sections.bars(), Headers: c.headers.bars(),
	}
}

const mostRanked = 20

// ranking counts names, and keeps the commonest in order as it goes, so that a snapshot need not sort them all.
type ranking struct {
	all map[string]*Bar
	top []*Bar
}

func (r *ranking) add(found names) {
	if r.all == nil {
		r.all = map[string]*Bar{}
	}
	for i, key := range found.folded {
		bar := r.all[key]
		if bar == nil {
			bar = &Bar{Name: found.spelt[i]}
			r.all[key] = bar
		}
		bar.Count++
		r.promote(bar)
	}
}

// promote moves a bar that has grown past those that are now smaller.
func (r *ranking) promote(bar *Bar) {
	at := slices.Index(r.top, bar)
	if at < 0 {
		at = len(r.top)
		r.top = append(r.top, bar)
	}
	for ; at > 0 && r.top[at-1].Count < bar.Count; at-- {
		r.top[at-1], r.top[at] = bar, r.top[at-1]
	}
	r.top = r.top[:min(len(r.top), mostRanked)]
}

func (r *ranking) bars() (bars []Bar) {
	for _, bar := range r.top {
		bars = append(bars, *bar)
	}
	return bars
}
