package explorer

import (
	"strings"

	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/model/column"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/ontology"
	"github.com/wikitab/wikitab/settings"
)

// pageSummary is what a survey keeps of a page.
type pageSummary struct {
	counts    pageCounts
	tables    []tableSummary
	facts     int
	relations []*Header
	err       error
}

// tableSummary is what a survey keeps of a table or list.
type tableSummary struct {
	section         string
	isList, isSheet bool
	goesOn          bool // it is a further stretch of a dataset's rows
	headers         []Header
	links           [][]string // beside headers: some of the pages that each links to, if an endpoint is in use
}

func summarize(p *doc.Document, steps settings.Steps, inquiry *inquiry) pageSummary {
	var reader column.Reader
	summary := pageSummary{counts: countPage(p), tables: make([]tableSummary, 0, len(p.Tables)+len(p.Lists))}
	if steps.Has(settings.Tables) {
		for _, table := range p.Tables {
			summary.tables = append(summary.tables, summarizeTable(&reader, p, table, inquiry))
		}
	}
	if steps.Has(settings.Lists) {
		for _, list := range p.Lists {
			summary.tables = append(summary.tables, summarizeTable(&reader, p, list.Table, inquiry))
		}
	}
	if steps.Has(settings.Facts) {
		summary.facts, summary.relations, summary.err = summarizeFacts(p)
	}
	return summary
}

func summarizeTable(reader *column.Reader, p *doc.Document, table *doc.Table, inquiry *inquiry) tableSummary {
	summary := tableSummary{section: table.Section.Key(), isList: table.IsList(), isSheet: table.IsSheet()}
	summary.goesOn = summary.isSheet && table.OfSheet.GoesOn
	columns := reader.Read(p, table)
	leader, cells, dated := -1, 0, false
	for i := range columns {
		c := &columns[i]
		header := Header{Name: c.Key, Cells: c.Filled(), Hints: c.Hints, Values: ontology.ProfileOf(c)}
		if header.Cells == 0 {
			continue
		}
		for _, v := range c.Values() {
			if len(header.Samples) == mostSamples {
				break
			}
			header.addSample(strings.Clone(message.Shorten(v.Whole, 40)))
		}
		if c.Naming && 2*header.Values.Resources > header.Values.Total() && !dated {
			leader = len(summary.headers)
		}
		cells, dated = cells+header.Cells, dated || 2*header.Values.Dates > header.Values.Total() // rows that start with a day are events
		if summary.headers = append(summary.headers, header); inquiry != nil {
			summary.links = append(summary.links, inquiry.sample(c))
		}
	}
	if leader >= 0 {
		summary.headers[leader].leading = cells
	}
	return summary
}
