package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/wikitab/wikitab/explorer"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/passage"
	"github.com/wikitab/wikitab/internal/run/runner"
	"github.com/wikitab/wikitab/internal/text/linker"
)

type corpus struct {
	dir, scratch string
	asDumps      bool // its indexes are as those from dumps
}

func (c corpus) dumps() corpus { return corpus{c.dir, c.scratch, true} }

// parts is how many wtq/pages are dealt into. Those of the first fifth are the test.
const parts = 10

func isTest(part int) bool { return part%5 == 0 }

func (c corpus) pages(wanted func(part int) bool) runner.Pages {
	var paths []string
	for i, path := range must(filepath.Glob(filepath.Join(c.dir, "wtq", "pages", "*.html"))) {
		if wanted(i % parts) {
			paths = append(paths, path)
		}
	}
	return must(explorer.Open(context.Background(), explorer.Selection{Chapter: "en", Pages: paths}, explorer.Options{}))
}

// index leaves out the test, and one more part.
func (c corpus) index(without int) *linker.Index {
	pages := c.pages(func(part int) bool { return !isTest(part) && part != without })
	path := filepath.Join(c.scratch, fmt.Sprint("index", without, c.asDumps))
	if _, err := os.Stat(path); err != nil {
		must(linker.Build(context.Background(), path, linker.Sources{Pages: &runner.Corpus{Pages: pages}, AsDumps: c.asDumps}))
	}
	return must(linker.Open(path))
}

func (c corpus) eachPage(wanted func(part int) bool, use func(*doc.Document)) {
	pages := c.pages(wanted)
	pages.ReadProse = true
	asItIs := func(p *doc.Document) *doc.Document { return p }
	check(runner.Run(context.Background(), pages, &runner.Tally{}, asItIs, func(r runner.Result[*doc.Document]) error {
		if r.OK() {
			use(r.Value)
		}
		return nil
	}))
}

// article is a page's bare prose, with the links that its editors gave it.
type article struct {
	*linker.Reading
	index *linker.Index
	prose []passage.Passage
}

func readArticle(x *linker.Index, p *doc.Document) article {
	a, bare := article{index: x}, linker.Document{}
	for _, paragraph := range p.Prose {
		a.prose = append(a.prose, paragraph.Passage)
		bare.Passages = append(bare.Passages, passage.Passage{Text: paragraph.Text})
	}
	a.Reading = x.Read(bare)
	return a
}

// oracle knows only the places that editors have linked. There, any other span than theirs is no mention.
func (a article) oracle(m linker.Mention) (title string, known bool) {
	for _, l := range a.prose[m.Passage].Links {
		if l.Span == m.Span {
			return l.Title, true
		}
		known = known || l.Start < m.End && m.Start < l.End
	}
	return "", known
}

// eachColumn takes the link from every nth of a column's cells that are one link, and hands over a copy of the table.
func eachColumn(p *doc.Document, every int, use func(t *doc.Table, column int, texts []linker.Cell, titles []string)) {
	for _, table := range p.Tables {
		for column := range table.Columns {
			bare := *table
			bare.Rows = slices.Clone(table.Rows)
			var texts []linker.Cell
			var titles []string
			for i, row := range table.Rows {
				cell := row.Cells[column]
				fillsCell := func(l doc.Link) bool { return l.Title != "" && l.Start == 0 && l.End == len(cell.Text) }
				at := slices.IndexFunc(cell.Links, fillsCell)
				if i%every != 0 || at < 0 {
					continue
				}
				bare.Rows[i].Cells = slices.Clone(row.Cells)
				bare.Rows[i].Cells[column] = &doc.Cell{Text: cell.Text}
				texts = append(texts, linker.Cell{Row: i, Text: cell.Text})
				titles = append(titles, cell.Links[at].Title)
			}
			if len(texts) > 0 {
				use(&bare, column, texts, titles)
			}
		}
	}
}
