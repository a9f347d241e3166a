package main

import (
	"context"
	"path/filepath"
	"slices"

	"github.com/wikitab/wikitab/explorer"
	"github.com/wikitab/wikitab/internal/link"
	"github.com/wikitab/wikitab/internal/nlp/text"
	"github.com/wikitab/wikitab/internal/page"
	"github.com/wikitab/wikitab/internal/runner"
)

type corpus struct{ dir, scratch string }

// pages deals wtq/pages into five parts, and opens some.
func (c corpus) pages(wanted func(part int) bool) runner.Pages {
	var paths []string
	for i, path := range must(filepath.Glob(filepath.Join(c.dir, "wtq", "pages", "*.html"))) {
		if wanted(i % 5) {
			paths = append(paths, path)
		}
	}
	return must(explorer.Open(context.Background(), explorer.Selection{Chapter: "en", Pages: paths}, explorer.Options{}))
}

func (c corpus) index(wanted func(part int) bool) *link.Index {
	pages, path := c.pages(wanted), filepath.Join(c.scratch, "index")
	must(link.Build(context.Background(), path, link.Sources{Pages: &pages}))
	return must(link.Open(path))
}

func (c corpus) eachPage(fifth int, use func(*page.Page)) {
	pages := c.pages(func(part int) bool { return part == fifth })
	pages.ReadProse = true
	check(runner.Run(context.Background(), pages, &runner.Tally{}, func(p *page.Page) *page.Page { return p }, func(r runner.Result[*page.Page]) error {
		if r.OK() {
			use(r.Value)
		}
		return nil
	}))
}

// withoutLinks gives a page's bare prose. Its oracle knows only the places that editors have linked.
func withoutLinks(p *page.Page) (d link.Document, oracle link.Oracle) {
	for _, paragraph := range p.Prose {
		d.Passages = append(d.Passages, text.Passage{Text: paragraph.Text})
	}
	return d, func(m link.Mention) (string, bool) {
		for _, l := range p.Prose[m.Passage].Links {
			if l.Span == m.Span {
				return l.Title, true
			}
		}
		return "", false
	}
}

// eachColumn takes the link from every nth of a column's cells that are one link, and hands over a copy of the table.
func eachColumn(p *page.Page, every int, use func(t *page.Table, column int, texts []link.Cell, titles []string)) {
	for _, table := range p.Tables {
		for column := range table.Columns {
			bare := *table
			bare.Rows = slices.Clone(table.Rows)
			var texts []link.Cell
			var titles []string
			for i, row := range table.Rows {
				cell := row.Cells[column]
				at := slices.IndexFunc(cell.Links, func(l page.Link) bool { return l.Title != "" && l.Start == 0 && l.End == len(cell.Text) })
				if i%every != 0 || at < 0 {
					continue
				}
				bare.Rows[i].Cells = slices.Clone(row.Cells)
				bare.Rows[i].Cells[column] = &page.Cell{Text: cell.Text}
				texts, titles = append(texts, link.Cell{Row: i, Text: cell.Text}), append(titles, cell.Links[at].Title)
			}
			if len(texts) > 0 {
				use(&bare, column, texts, titles)
			}
		}
	}
}
