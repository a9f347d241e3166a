// Command learn writes the linker's weights.json from the corpus in WIKITAB_CORPUS, or measures them.
// It never learns from the first of every five pages of wtq/pages, nor from GUM's dev set.
package main

import (
	"encoding/json"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"

	"github.com/wikitab/wikitab/internal/link"
	"github.com/wikitab/wikitab/internal/link/network"
	"github.com/wikitab/wikitab/internal/page"
)

func main() {
	measuring := flag.Bool("measure", false, "print the figures for GUM and for table cells")
	flag.Parse()
	scratch := must(os.MkdirTemp("", "link"))
	defer func() { _ = os.RemoveAll(scratch) }()
	c := corpus{os.Getenv("WIKITAB_CORPUS"), scratch}
	if *measuring {
		c.measure()
	} else {
		check(os.WriteFile("weights.json", must(json.Marshal(c.learn())), 0o644))
	}
}

func (c corpus) learn() *link.Model {
	const cellsPerColumn, gumWeight = 12, 2
	type labelled struct {
		index  *link.Index
		text   link.Document
		oracle link.Oracle
	}
	var documents []labelled
	var senses, cells, gates []network.Example
	var x *link.Index
	model := &link.Model{}
	for _, fifth := range []int{1, 2, 4} {
		x = c.index(func(part int) bool { return part != 0 && part != fifth })
		c.eachPage(fifth, func(p *page.Page) {
			d, oracle := withoutLinks(p)
			documents = append(documents, labelled{x, d, oracle})
			found, _ := x.Examples(d, model, oracle)
			senses = append(senses, found...)
			for _, every := range []int{1, 2} {
				eachColumn(p, every, func(t *page.Table, column int, texts []link.Cell, titles []string) {
					found := x.CellExamples(p, t, column, texts, titles)
					cells = append(cells, found[:min(len(found), cellsPerColumn)]...)
				})
			}
		})
	}
	model.Prose, model.Cells = network.Train(senses), network.Train(cells)
	for _, d := range documents {
		_, found := d.index.Examples(d.text, model, d.oracle)
		gates = append(gates, found...)
	}
	// Editors' links show what a name means; only GUM shows what is no mention at all.
	for _, d := range readGUM(filepath.Join(c.dir, "text", "gum", "train.conllu")) {
		_, found := x.Examples(d.Document, model, func(m link.Mention) (string, bool) { return d.find(m).title, true })
		for range gumWeight {
			gates = append(gates, found...)
		}
	}
	model.Gate = network.Train(gates)
	fmt.Println("examples:", len(senses), "senses,", len(gates), "gates,", len(cells), "cells")
	return model
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}
