// Statements prints every statement that the automatic mapping makes of some pages, with the row that it comes from,
// and every table with the recipe that takes it. Both are for people who write recipes or judge their statements.
//
//	statements [-c LANG] [-recipes GLOB] [-lists] DIR...
//
// A line has tabs between its fields, and starts with S for a statement or T for a table:
//
//	S  page  headings  recipe  subject  property  object  row
//	T  page  headings  recipe  rows  statements  headers  first row
package main

import (
	"bufio"
	"context"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/wikitab/wikitab/explorer"
	"github.com/wikitab/wikitab/extractor"
	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/emit"
	"github.com/wikitab/wikitab/internal/model/header"
	"github.com/wikitab/wikitab/internal/model/node"
	"github.com/wikitab/wikitab/internal/run/runner"
	"github.com/wikitab/wikitab/ontology"
)

// listing is the lines of one page.
type listing struct {
	emit.Discard
	text    strings.Builder
	recipes map[*doc.Row]string // by the first row of a table, which reshaping keeps
	counts  map[*doc.Row]int
}

func (*listing) Wants() emit.Wants { return emit.Wants{Statements: true} }

func (l *listing) line(fields ...string) {
	for i, field := range fields {
		fields[i] = message.Printable(header.OneLine(field))
	}
	l.text.WriteString(strings.Join(fields, "\t") + "\n")
}

func (l *listing) Statement(d *node.Document, said emit.Statement) {
	first := &said.Table.Rows[0]
	l.recipes[first] = said.Recipe
	if said.OfRow {
		return
	}
	l.counts[first]++
	short := func(term rdf.Term) string {
		if term.Kind == rdf.Literal {
			return strconv.Quote(term.Value)
		}
		return ontology.Prefixed(rdf.IRI(term.Value), d.Chapter)
	}
	l.line("S", d.Title, place(said.Table), said.Recipe,
		short(said.Subject), short(said.Predicate.Term()), short(said.Object), rowText(said.Table, said.Row))
}

func (l *listing) table(d *doc.Document, table *doc.Table) {
	var keys []string
	for _, column := range table.Columns {
		keys = append(keys, column.Key)
	}
	first := &table.Rows[0]
	l.line("T", d.Title, place(table), l.recipes[first],
		strconv.Itoa(len(table.Rows)), strconv.Itoa(l.counts[first]), strings.Join(keys, " | "), rowText(table, 0))
}

func place(table *doc.Table) string {
	return strings.TrimSuffix(table.Section.Place()+" // "+table.Title, " // ")
}

// rowText gives each cell after its header, and its links in double brackets.
func rowText(table *doc.Table, row int) string {
	const longestCell = 120
	var cells []string
	add := func(key string, cell *doc.Cell) {
		if cell == nil || cell.Text == "" {
			return
		}
		text := key + ": " + message.Shorten(cell.Text, longestCell)
		for _, link := range cell.Links {
			text += " [[" + link.Title + "]]"
		}
		cells = append(cells, text)
	}
	for i, cell := range table.Rows[row].Cells {
		add(table.Columns[i].Key, cell)
	}
	for _, beside := range []doc.Beside{doc.Groups, doc.Marks} {
		add(beside.Key, beside.Cell(table.Rows[row]))
	}
	return strings.Join(cells, " | ")
}

func list(selection explorer.Selection, mapping extractor.Mapping) error {
	ctx := context.Background()
	pages, err := explorer.Open(ctx, selection, explorer.Options{})
	if err != nil {
		return err
	}
	e := extractor.New(pages, mapping)
	work := func(batch doc.Batch) string {
		l := &listing{recipes: map[*doc.Row]string{}, counts: map[*doc.Row]int{}}
		e.Triples(ctx, batch, l)
		for _, table := range append(batch[0].Tables, batch[0].ListTables()...) {
			if len(table.Rows) > 0 {
				l.table(batch[0], table)
			}
		}
		return l.text.String()
	}
	out := bufio.NewWriter(os.Stdout)
	err = runner.RunBatches(ctx, e.Pages(), &runner.Tally{}, work, func(result runner.Result[string]) error {
		_, err := out.WriteString(result.Value)
		return err
	})
	if err != nil {
		return err
	}
	return out.Flush()
}

func main() {
	language := flag.String("c", "en", "the chapter")
	pattern := flag.String("recipes", "", "files of recipes, which replace the built-in ones of their names")
	withLists := flag.Bool("lists", false, "read lists too")
	flag.Parse()
	chapter := wiki.Chapter(*language)
	files, err := filepath.Glob(*pattern)
	if err != nil {
		log.Fatal(err)
	}
	recipes, warnings, err := extractor.OpenRecipes(files, nil, chapter)
	if err != nil {
		log.Fatal(err)
	}
	for _, warning := range warnings {
		fmt.Fprintln(os.Stderr, warning)
	}
	mapping := extractor.Mapping{Recipes: recipes}
	if *withLists {
		mapping.Steps = extractor.Steps{extractor.Tables, extractor.Lists}
	}
	if err := list(explorer.Selection{Chapter: chapter, Pages: flag.Args()}, mapping); err != nil {
		log.Fatal(err)
	}
}
