package explorer

import (
	"github.com/wikitab/wikitab/internal/column"
	"github.com/wikitab/wikitab/internal/label"
	"github.com/wikitab/wikitab/internal/page"
	"github.com/wikitab/wikitab/ontology"
)

// pageSummary is what a survey keeps of a page.
type pageSummary struct {
	counts pageCounts
	tables []tableSummary
}

// tableSummary is what a survey keeps of a table.
type tableSummary struct {
	section string
	headers []Header
	links   [][]string // beside headers: some of the pages that each links to, if an endpoint is in use
}

func summarize(p *page.Page, inquiry *inquiry) pageSummary {
	tables := make([]tableSummary, len(p.Tables))
	for i, table := range p.Tables {
		tables[i] = tableSummary{section: table.Section.Key()}
		columns := column.Read(p, table)
		for j := range columns {
			c := &columns[j]
			header := Header{Name: c.Key, Cells: c.Filled(), Hints: c.Hints, Values: ontology.ProfileOf(c)}
			for _, v := range c.Values() {
				if len(header.Samples) == mostSamples {
					break
				}
				header.addSample(label.Shorten(v.Whole, 40))
			}
			if header.Cells == 0 {
				continue
			}
			if tables[i].headers = append(tables[i].headers, header); inquiry != nil {
				tables[i].links = append(tables[i].links, inquiry.sample(c))
			}
		}
	}
	return pageSummary{countPage(p), tables}
}
