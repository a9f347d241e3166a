//go:build linux

package search

import (
	"context"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/wikitab/wikitab/internal/base/outputs"
	"github.com/wikitab/wikitab/internal/data/extracted"
	"github.com/wikitab/wikitab/internal/data/store"
)

// tableMaker invents tables as unlike as Wikipedia's: a few headers are common, and thousands are rare.
type tableMaker struct {
	*rand.Rand
	skewed *rand.Zipf
}

func (m tableMaker) word(stem string) string { return stem + strconv.FormatUint(m.skewed.Uint64(), 10) }

func (m tableMaker) cell(header string, column int) extracted.Cell {
	value := extracted.Value{Text: m.word("word")}
	switch column % 3 {
	case 0:
		value.Text = m.word("First") + " " + m.word("Last")
		value.Link = "http://dbpedia.org/resource/" + value.Text
	case 1:
		value.Text = strconv.Itoa(1900 + m.IntN(120))
		value.Plain = value.Text
	}
	return extracted.Cell{Header: header, Text: value.Text, Values: []extracted.Value{value}}
}

// page has five tables of twenty rows and eight columns.
func (m tableMaker) page(number int) extracted.Page {
	title := fmt.Sprint("Page ", number)
	page := extracted.Page{IRI: title, Part: extracted.Rows}
	for range 5 {
		section := m.word("Section")
		place := extracted.Place{Page: title, Section: section, Heading: section, Kind: fmt.Sprint("recipe", m.IntN(40))}
		headers := []string{"Name", "Year"}
		for column := len(headers); column < 8; column++ {
			headers = append(headers, m.word(fmt.Sprint("Header", column%3, "x")))
		}
		for range 20 {
			row := extracted.Finding{Place: place}
			for column, header := range headers {
				row.Cells = append(row.Cells, m.cell(header, column))
			}
			row.Name, row.Thing = row.Cells[0].Text, row.Cells[0].Values[0].Link
			page.Findings = append(page.Findings, row)
		}
	}
	return page
}

func inventedOutput(_ context.Context, _ outputs.Output, _ func(string) bool, put func(extracted.Page) error) error {
	random := rand.New(rand.NewPCG(1, 1))
	m := tableMaker{random, rand.NewZipf(random, 1.1, 1, 5000)}
	for number := range rows / 100 {
		check(put(m.page(number)))
	}
	return nil
}

func BenchmarkTables(b *testing.B) {
	path, output := filepath.Join(b.TempDir(), "wikitab.db"), filepath.Join(b.TempDir(), "out.ttl")
	check(os.WriteFile(output, nil, 0o666))
	s := must(store.Create(b.Context(), path))
	measure(b, "index", 1, func() {
		check(s.IndexOutputs(b.Context(), []outputs.Output{{Selection: "all", Path: output}}, inventedOutput, func(string) {}))
	})
	for _, terms := range []string{
		"", "word4321", "word300", "word0", `"first0 last0"`, "word1*", "page year=1950..1960", "kind==recipe7 word0", `page=="Page 7"`,
	} {
		query := store.ParseQuery(store.Split(terms))
		query.Limit = 20
		total := must(s.Search(b.Context(), query)).Total
		measure(b, fmt.Sprintf("%s (%d)", terms, total), 5, func() { must(s.Search(b.Context(), query)) })
	}
	check(s.Close())
	reportSize(b, path)
}
