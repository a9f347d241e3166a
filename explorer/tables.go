package explorer

import (
	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/read/wikihtml"
)

// Table is a data table as the extractor sees it: spans expanded, headers joined, footnotes and totals gone.
type Table struct {
	Section []string // the headings above it, outermost first
	Title   string
	Headers []string
	Rows    [][]Cell // each has a cell for every header
}

// Cell is a cell's text, and the titles of the articles that it links to.
type Cell struct {
	Text  string
	Links []string
}

// Tables gives the data tables of some HTML, which counts as English unless it states its language.
// Infoboxes, navboxes and layout tables are left out.
func Tables(html []byte) ([]Table, error) {
	html, err := wikihtml.ToUTF8(html, "")
	if err != nil {
		return nil, err
	}
	page, err := wikihtml.Parse(html, "", wiki.English)
	if err != nil {
		return nil, err
	}
	tables := make([]Table, len(page.Tables))
	for i, found := range page.Tables {
		table := Table{Section: found.Section.Path, Title: found.Title}
		for _, column := range found.Columns {
			table.Headers = append(table.Headers, column.Header)
		}
		for _, row := range found.Rows {
			table.Rows = append(table.Rows, plainCells(row))
		}
		tables[i] = table
	}
	return tables, nil
}

func plainCells(row doc.Row) []Cell {
	cells := make([]Cell, len(row.Cells))
	for i, cell := range row.Cells {
		cells[i].Text = cell.Text
		for _, link := range cell.Links {
			if link.Title != "" {
				cells[i].Links = append(cells[i].Links, link.Title)
			}
		}
	}
	return cells
}
