package linker_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/wikitab/wikitab/explorer"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/run/runner"
	"github.com/wikitab/wikitab/internal/text/linker"
)

func TestCellsFollowTheirColumn(t *testing.T) {
	countries := []string{"Chile", "Ghana", "Japan", "Peru", "Wales", "Spain"}
	var saved []string
	for i, ending := range slices.Repeat([]string{"", " national football team"}, 4) {
		var links strings.Builder
		for _, country := range countries {
			fmt.Fprintf(&links, `<li><a href="/wiki/%s">%s</a>`, strings.ReplaceAll(country+ending, " ", "_"), country)
		}
		saved = append(saved, write(t, fmt.Sprint("List", i, ".html"), `<div id="mw-content-text"><ul>`+links.String()+"</ul></div>"))
	}
	pages := must(explorer.Open(t.Context(), explorer.Selection{Chapter: "en", Pages: saved}, explorer.Options{}))
	x, _ := open(t, linker.Sources{Pages: &runner.Corpus{Pages: pages}})

	for _, ending := range []string{"", " national football team"} {
		table := &doc.Table{Columns: []doc.Column{{Header: "Opponent"}}}
		for _, country := range countries[1:] {
			cell := &doc.Cell{Text: country, Links: []doc.Link{{End: len(country), Title: country + ending}}}
			table.Rows = append(table.Rows, doc.Row{Cells: []*doc.Cell{cell}})
		}
		var texts []linker.Cell
		for _, plain := range []string{"Chile", "Atlantis"} {
			texts = append(texts, linker.Cell{Row: len(table.Rows), Text: plain})
			table.Rows = append(table.Rows, doc.Row{Cells: []*doc.Cell{{Text: plain}}})
		}
		for p, want := range map[*doc.Document][]string{{Chapter: "en"}: {"Chile" + ending, ""}, {Chapter: "de"}: {"", ""}} {
			if got := x.LinkCells(p, table, 0, texts); !slices.Equal(got, want) {
				t.Errorf("on a page of %s: got %q, want %q", p.Chapter, got, want)
			}
		}
	}
}
