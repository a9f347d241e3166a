package explorer

import (
	"strings"

	"github.com/wikitab/wikitab/internal/advice/infer"
	"github.com/wikitab/wikitab/internal/advice/things"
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
	recipe          string          // the built-in one that takes it, or ""
	proposal        *infer.Proposal // for the table, or for the columns that this recipe leaves; may be nil
	isOfOwnRecipe   bool            // it has a proposal, but a recipe of the settings file takes it
	section         string
	isList, isSheet bool
	goesOn          bool // it is a further stretch of a dataset's rows
	headers         []Header
	links           [][]string // beside headers: some of the pages that each links to, if an endpoint is in use
}

// summarizer reads pages for a survey. Goroutines share it.
type summarizer struct {
	maps         registry.Mapped
	builtIn, own *say.Book
	least        ontology.Strength // of the claims that are proposed
	inquiry      *inquiry
	english      *things.Judge // of the classes in facts
}

func (s *summarizer) summarize(batch doc.Batch) pageSummary {
	var reader column.Reader
	summary := pageSummary{counts: countPage(batch.Joined())}
	add := func(tablesOf func(*doc.Document) []*doc.Table) {
		for _, d := range batch {
			page := s.builtIn.Page(d)
			for _, table := range tablesOf(d) {
				columns := reader.Read(d, table)
				found, match := summarizeTable(d, table, columns, s.inquiry), page.Choose(table)
				if match != nil {
					found.recipe = match.Name
				}
				found.proposal = page.Propose(table, columns, match, s.least)
				found.isOfOwnRecipe = found.proposal != nil && s.own.Page(d).Choose(table) != nil
				summary.tables = append(summary.tables, found)
			}
		}
	}
	if s.maps.Tables {
		add(func(d *doc.Document) []*doc.Table { return d.Tables })
	}
	if s.maps.Lists {
		add((*doc.Document).ListTables)
	}
	if s.maps.Relations {
		summary.facts, summary.relations, summary.err = summarizeFacts(batch, s.english)
	}
	return summary
}

func summarizeTable(p *doc.Document, table *doc.Table, columns []column.Column, inquiry *inquiry) tableSummary {
	summary := tableSummary{document: p, table: table, section: table.Section.Key(), isList: table.IsList(), isSheet: table.IsSheet()}
	summary.goesOn = summary.isSheet && table.OfSheet.GoesOn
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
