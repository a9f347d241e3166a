package explorer

import (
	"strings"

	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/model/column"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/step/registry"
	"github.com/wikitab/wikitab/internal/step/say"
	"github.com/wikitab/wikitab/ontology"
)

// longestSample is how many characters of a value stand in the settings file.
const longestSample = 40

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
	document        *doc.Document
	table           *doc.Table
	recipe          string // the built-in one that takes it, or ""
	section         string
	isList, isSheet bool
	goesOn          bool // it is a further stretch of a dataset's rows
	headers         []Header
	links           [][]string // beside headers: some of the pages that each links to, if an endpoint is in use
}

func summarize(batch doc.Batch, maps registry.Mapped, book *say.Book, inquiry *inquiry) pageSummary {
	var reader column.Reader
	summary := pageSummary{counts: countPage(batch.Joined())}
	add := func(tablesOf func(*doc.Document) []*doc.Table) {
		for _, d := range batch {
			page := book.Page(d)
			for _, table := range tablesOf(d) {
				found := summarizeTable(&reader, d, table, inquiry)
				if match := page.Choose(table); match != nil {
					found.recipe = match.Name
				}
				summary.tables = append(summary.tables, found)
			}
		}
	}
	if maps.Tables {
		add(func(d *doc.Document) []*doc.Table { return d.Tables })
	}
	if maps.Lists {
		add((*doc.Document).ListTables)
	}
	if maps.Relations {
		summary.facts, summary.relations, summary.err = summarizeFacts(batch)
	}
	return summary
}

func summarizeTable(reader *column.Reader, p *doc.Document, table *doc.Table, inquiry *inquiry) tableSummary {
	summary := tableSummary{document: p, table: table, section: table.Section.Key(), isList: table.IsList(), isSheet: table.IsSheet()}
	summary.goesOn = summary.isSheet && table.OfSheet.GoesOn
	columns := reader.Read(p, table)
	leader, cells, dated := -1, 0, false
	for i := range columns {
		c := &columns[i]
		header := Header{Name: c.Key, Former: c.FormerKey, Cells: c.Filled(), Hints: c.Hints, Values: ontology.ProfileOf(c)}
		if header.Cells == 0 {
			continue
		}
		for _, v := range c.Values() {
			if len(header.Samples) == mostSamples {
				break
			}
			header.addSample(strings.Clone(message.Shorten(v.Whole, longestSample)))
		}
		if c.Naming && 2*header.Values.Resources > header.Values.Total() && !dated {
			leader = len(summary.headers)
		}
		cells += header.Cells
		dated = dated || 2*header.Values.Dates > header.Values.Total() // rows that start with a day are events
		summary.headers = append(summary.headers, header)
		if inquiry != nil {
			summary.links = append(summary.links, inquiry.sample(c))
		}
	}
	if leader >= 0 {
		summary.headers[leader].leading = cells
	}
	return summary
}
