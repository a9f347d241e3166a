package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"hash/fnv"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/wikitab/wikitab/internal/advice/rank"
	"github.com/wikitab/wikitab/internal/model/column"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/header"
	"github.com/wikitab/wikitab/ontology"
)

// group is an infobox template or a labelled table. It is left out whole, or not at all.
type group struct {
	id       string // of a table, its first rows, so that copies have the same
	family   string // of a table, its headers, which those from one site share
	set      string // t2d, t2d-schema, or a template's language
	class    string
	isTable  bool
	examples []example
}

// example is a key or a column with its property, which is "" for a column that was left unlabelled.
type example struct {
	header, class, property string // one template may serve several classes
	values                  rank.Profile
}

func (g *group) language() string {
	if g.isTable {
		return "en"
	}
	return g.set
}

// hash gives each name a fixed place, whatever else is in the data.
func hash(parts ...string) uint64 {
	h := fnv.New64a()
	_, _ = h.Write([]byte(strings.Join(parts, "\x00")))
	sum := h.Sum64()
	return (sum ^ sum>>29) * 0x9E3779B97F4A7C15 >> 8
}

func readInfoboxes(corpus string) ([]*group, error) {
	data, err := os.ReadFile(filepath.Join(corpus, "ontology", "infobox-mappings.tsv"))
	if err != nil {
		return nil, err
	}
	_, rows, _ := strings.Cut(string(data), "\n")
	groups := map[string]*group{}
	for line := range strings.Lines(rows) {
		f := strings.Split(strings.TrimRight(line, "\r\n"), "\t")
		if len(f) < 9 || f[3] == "" || f[4] == "" {
			continue
		}
		id := f[0] + ":" + f[1]
		if groups[id] == nil {
			groups[id] = &group{id: id, family: id, set: f[0], class: f[2]}
		}
		groups[id].examples = append(groups[id].examples, example{header: f[3], class: f[2], property: generalName(f[4])})
	}
	return slices.SortedFunc(maps.Values(groups), func(a, b *group) int { return cmp.Compare(a.id, b.id) }), nil
}

// generalName makes Person/height height, as the measure does.
func generalName(property string) string { return property[strings.LastIndexByte(property, '/')+1:] }

func readTables(corpus, set string) ([]*group, error) {
	data, err := os.ReadFile(filepath.Join(corpus, "columns", set+".jsonl"))
	if err != nil {
		return nil, err
	}
	var groups []*group
	for line := range strings.Lines(string(data)) {
		var record struct {
			Class string
			Rows  [][]string
			Gold  map[string]string
		}
		if err := json.Unmarshal([]byte(line), &record); err != nil {
			return nil, err
		}
		firstRows := record.Rows[:min(len(record.Rows), 3)]
		g := &group{id: essence(firstRows), family: essence(record.Rows[:1]), set: set, class: record.Class, isTable: true}
		for i, c := range typed(record.Rows) {
			g.examples = append(g.examples, example{c.Header, g.class, generalName(record.Gold[strconv.Itoa(i)]), ontology.ProfileOf(&c)})
		}
		groups = append(groups, g)
	}
	return groups, nil
}

func essence(rows [][]string) string { return header.Camel(strings.ToLower(fmt.Sprint(rows))) }

// typed reads rows of text as the product does.
func typed(rows [][]string) []column.Column {
	table := &doc.Table{}
	table.Columns = make([]doc.Column, len(slices.MaxFunc(rows, func(a, b []string) int { return len(a) - len(b) })))
	for i, header := range rows[0] {
		table.Columns[i].Header = strings.Join(strings.Fields(header), " ")
	}
	for _, row := range rows[1:] {
		cells := make([]*doc.Cell, len(table.Columns))
		for i := range cells {
			cells[i] = &doc.Cell{}
			if i < len(row) {
				cells[i].Text = strings.Join(strings.Fields(row[i]), " ")
			}
		}
		table.Rows = append(table.Rows, doc.Row{Cells: cells})
	}
	return column.Read(&doc.Document{Language: "en"}, table)
}

// neighbours are a few of the group's other headers, from around one of them.
func (g *group) neighbours(index int) []string {
	const most = 10
	own := rank.Read(g.examples[index].header).Key
	var headers []string
	for i := range g.examples {
		other := g.examples[i].header
		if !g.isTable {
			other = g.examples[(index+i)%len(g.examples)].header
		}
		if len(headers) < most && rank.Read(other).Key != own {
			headers = append(headers, other)
		}
	}
	return headers
}
