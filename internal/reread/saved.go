package reread

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/data/extracted"
	"github.com/wikitab/wikitab/internal/data/search"
	"github.com/wikitab/wikitab/internal/model/emit"
	"github.com/wikitab/wikitab/internal/model/header"
	"github.com/wikitab/wikitab/internal/model/provenance"
	"github.com/wikitab/wikitab/internal/model/rowname"
	"github.com/wikitab/wikitab/internal/output/saved"
)

// putSaved hands over the pages that are left, with their rows as the output has them.
func putSaved(ctx context.Context, path string, found *contents, to destination) error {
	_, err := saved.Read(ctx, path, nil, func(page *saved.Page) error {
		if _, isLeft := found.pages[page.IRI]; !isLeft || len(page.Tables) == 0 {
			return nil
		}
		var findings []extracted.Finding
		for _, table := range page.Tables {
			findings = append(findings, savedFindings(table)...)
		}
		addStatements(findings, page)
		return to.put(extracted.Page{IRI: page.IRI, Part: extracted.Rows, Findings: findings})
	})
	return err
}

func savedFindings(table *saved.Table) []extracted.Finding {
	place := extracted.Place{Page: extracted.NameOf(table.Page), Caption: table.Caption, URL: table.Address, Kind: extracted.TableKind}
	if _, isArticle := provenance.Title(table.Page); !isArticle {
		place.Page = cmp.Or(table.File, place.Page)
	}
	if table.Section != place.Page { // which labels a table in the lead
		place.Section = table.Section
	}
	place.Heading, _ = header.LastLevel(cmp.Or(place.Section, header.Lead))
	page := rowname.Name{Text: place.Page, Thing: rdf.IRI(table.Page)}
	findings := make([]extracted.Finding, len(table.Rows))
	for i, row := range table.Rows {
		findings[i] = extracted.Finding{Place: place, ID: row.IRI}
		for _, cell := range row.Cells {
			findings[i].Cells = appendSaved(findings[i].Cells, cell)
		}
		findings[i].SetName(rowname.OfCells(page, contentsOf(findings[i].Cells)))
	}
	return findings
}

func contentsOf(cells []extracted.Cell) []emit.Content {
	contents := make([]emit.Content, len(cells))
	for i, cell := range cells {
		contents[i].Text = cell.Text
		for _, v := range cell.Values {
			contents[i].Values = append(contents[i].Values, emit.Value{Text: v.Text, Link: rdf.IRI(v.Link), Lexical: v.Plain})
		}
	}
	return contents
}

// appendSaved joins the values of one property into a cell.
func appendSaved(cells []extracted.Cell, cell saved.Cell) []extracted.Cell {
	name := extracted.LocalName(string(cell.Property))
	if cell.Property == saved.ThingProperty {
		name = "name"
	}
	if cell.Entry != "" {
		name += " (" + cell.Entry + ")"
	}
	value := extracted.Value{Text: cell.Value.String(), Link: cell.IRI, Unit: cell.Unit()}
	if cell.Datatype != "" && search.PlainAmount(cell.Text).Scale != search.NoScale {
		value.Plain = cell.Text
	}
	if last := len(cells) - 1; last >= 0 && cells[last].Header == name {
		cells[last].Text += "\n" + value.Text
		cells[last].Values = append(cells[last].Values, value)
		return cells
	}
	return append(cells, extracted.Cell{Header: name, Text: value.Text, Values: []extracted.Value{value}})
}

// addStatements gives each to the first row that has both its ends, of which one may be what the page is about.
// The output does not say which row it is from.
func addStatements(findings []extracted.Finding, page *saved.Page) {
	rowsOf := map[string][]int{} // by resource or literal
	for i, f := range findings {
		for _, cell := range f.Cells {
			for _, v := range cell.Values {
				term := cmp.Or(v.Link, v.Plain, v.Text)
				rowsOf[term] = append(rowsOf[term], i)
			}
		}
	}
	isTopic := func(iri string) bool {
		return iri != "" && strings.Contains(extracted.NameOf(page.IRI), extracted.NameOf(iri))
	}
	for _, triple := range page.Statements {
		s := extracted.StatementOf(triple)
		rows, other := rowsOf[s.Subject], triple.Object.Value
		if isTopic(s.Subject) {
			rows, other = rowsOf[other], ""
		} else if isTopic(s.Object) || triple.Predicate == rdf.RDF+"type" {
			other = ""
		}
		at := slices.IndexFunc(rows, func(row int) bool { return other == "" || findings[row].HasValue(other) })
		if at >= 0 {
			findings[rows[at]].Statements = append(findings[rows[at]].Statements, s)
		}
	}
}
