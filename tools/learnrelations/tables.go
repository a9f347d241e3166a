package main

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/advice/infer"
	"github.com/wikitab/wikitab/internal/advice/rank"
	"github.com/wikitab/wikitab/internal/base/count"
	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/model/column"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/read/wikihtml"
)

// labels is a line of 250wt.jsonl. An end of a relation is a column's place, or the text "(page)".
type labels struct {
	Title     string
	Headers   []string
	Links     [][][]string // by row and column
	Relations []struct {
		From, To   any
		Properties []string // any is right; ^ marks one that points back
	}
	Unjudged [][2]any
}

// table is a labelled table, as the page has it today.
type table struct {
	infer.Table
	page      int // its number, by which it is left out
	relations map[[2]int][]string
	unjudged  map[[2]int]bool
	labelled  []int // the columns that the labels know
}

func readTables(corpus string) (tables []*table, err error) {
	data, err := os.ReadFile(filepath.Join(corpus, "relations", "250wt.jsonl"))
	if err != nil {
		return nil, err
	}
	var titles []string
	for line := range strings.Lines(string(data)) {
		var l labels
		if err := json.Unmarshal([]byte(line), &l); err != nil {
			return nil, fmt.Errorf("250wt.jsonl: %w", err)
		}
		name := strings.NewReplacer("%", "%25", "/", "%2F").Replace(l.Title) + ".html"
		html, err := os.ReadFile(filepath.Join(corpus, "pages", "en", name))
		if err != nil {
			return nil, err
		}
		page, err := wikihtml.Parse(html, strings.ReplaceAll(l.Title, "_", " "), wiki.English)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		if !slices.Contains(titles, l.Title) {
			titles = append(titles, l.Title)
		}
		if t := l.find(page); t != nil {
			t.page = slices.Index(titles, l.Title)
			tables = append(tables, t)
		}
	}
	return tables, nil
}

// find takes the page's table that has most of the labelled links. It gives nil if none has any.
func (l *labels) find(page *doc.Document) *table {
	links := map[string]bool{}
	for _, row := range l.Links {
		for _, title := range slices.Concat(row...) {
			links[strings.ReplaceAll(title, "_", " ")] = true
		}
	}
	var best *doc.Table
	most := 0
	for _, candidate := range page.Tables {
		if shared := countLinks(candidate, links); shared > most {
			best, most = candidate, shared
		}
	}
	if best == nil {
		return nil
	}
	return l.layOver(infer.Table{Table: best, Typed: column.Read(page, best), Document: page})
}

func countLinks(t *doc.Table, among map[string]bool) (shared int) {
	for _, row := range t.Rows {
		for _, cell := range row.Cells {
			shared += count.If(slices.ContainsFunc(cell.Links, func(link doc.Link) bool { return among[link.Title] }))
		}
	}
	return shared
}

// layOver finds the labelled columns by their headers, since editors have added and moved some.
func (l *labels) layOver(found infer.Table) *table {
	t := &table{Table: found, relations: map[[2]int][]string{}, unjudged: map[[2]int]bool{}}
	for i, heading := range l.Headers {
		isSame := func(c doc.Column) bool { return rank.Read(c.Header).Key == rank.Read(heading).Key }
		if i >= len(t.Columns) || !isSame(t.Columns[i]) {
			i = slices.IndexFunc(t.Columns, isSame)
		}
		t.labelled = append(t.labelled, i)
	}
	place := func(end any) int {
		if index, isColumn := end.(float64); isColumn {
			return t.labelled[int(index)]
		}
		return -1
	}
	for _, relation := range l.Relations {
		from, to := place(relation.From), place(relation.To)
		for _, property := range relation.Properties {
			pair := [2]int{from, to}
			name, pointsBack := strings.CutPrefix(property, "^")
			if pointsBack {
				pair = [2]int{to, from}
			}
			if from >= 0 && to >= 0 {
				t.relations[pair] = append(t.relations[pair], name)
			}
		}
	}
	for _, pair := range l.Unjudged {
		t.unjudged[[2]int{place(pair[0]), place(pair[1])}] = true
	}
	return t
}

// judge tells whether the labels have a candidate, if they speak of its columns at all.
func (t *table) judge(c *infer.Candidate) (isRight, isJudged bool) {
	pair := [2]int{c.From, c.To}
	isRight = slices.Contains(t.relations[pair], c.Property)
	isKnown := slices.Contains(t.labelled, c.From) && slices.Contains(t.labelled, c.To)
	return isRight, isRight || isKnown && !t.unjudged[pair]
}

// addHeaders counts each header with the first name of each relation that leads to its column. The others are only synonyms.
func (t *table) addHeaders(counts tally) {
	for _, to := range t.labelled {
		if to < 0 {
			continue
		}
		var properties []string
		for from := range t.Columns {
			if names := t.relations[[2]int{from, to}]; len(names) > 0 {
				properties = append(properties, names[0])
			}
		}
		counts.add(infer.Labelled.Place(infer.HeaderKey(t.Columns[to].Header)), properties...)
	}
}
