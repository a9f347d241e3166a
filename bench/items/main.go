// Items draws a seeded sample of list items from folders of pages, with the values that become their triples, for someone to judge.
//
//	items [-n 100] [-seed 1] DIR...
//
// The folders take turns, so that a small one counts, and a page gives at most two items.
package main

import (
	"context"
	"flag"
	"fmt"
	"hash/fnv"
	"log"
	"math/rand/v2"
	"strconv"
	"strings"

	"github.com/wikitab/wikitab/explorer"
	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/model/column"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/run/runner"
)

const mostOfPage = 2

// drawFrom shows random items of a page. The same seed draws the same ones in any order of pages.
func drawFrom(p *doc.Document, seed uint64) []string {
	type place struct{ list, row int }
	var places []place
	for i, list := range p.Lists {
		for row := range list.Table.Rows {
			places = append(places, place{i, row})
		}
	}
	hash := fnv.New64()
	_, _ = hash.Write([]byte(p.Title)) // it never fails
	random := rand.New(rand.NewPCG(seed, hash.Sum64()))
	var shown []string
	for _, at := range random.Perm(len(places))[:min(len(places), mostOfPage)] {
		shown = append(shown, show(p, p.Lists[places[at].list], places[at].row))
	}
	return shown
}

func show(p *doc.Document, list doc.List, row int) string {
	var parts []string
	for _, c := range column.Read(p, list.Table) {
		for _, v := range c.Cells[row].Values {
			object := strconv.Quote(v.Whole)
			switch v.Type {
			case column.Resource:
				object = "<" + v.Title + ">"
			case column.Year:
				object = v.Core
			default:
			}
			parts = append(parts, c.Key+" "+object)
		}
	}
	item := message.Printable(list.Texts[row])
	return fmt.Sprintf("%s:%s > %s\n\t%s\n\t%s", p.Language, p.Title, list.Section.Key(), item, strings.Join(parts, "  "))
}

func drawFolder(folder string, seed uint64) ([]string, error) {
	pages, err := explorer.Open(context.Background(), explorer.Selection{Pages: []string{folder}}, explorer.Options{})
	if err != nil {
		return nil, err
	}
	pages.ReadLists = true
	var items []string
	draw := func(p *doc.Document) []string { return drawFrom(p, seed) }
	err = runner.Run(context.Background(), pages, &runner.Tally{}, draw, func(result runner.Result[[]string]) error {
		items = append(items, result.Value...)
		return nil
	})
	rand.New(rand.NewPCG(seed, 0)).Shuffle(len(items), func(i, j int) { items[i], items[j] = items[j], items[i] })
	return items, err
}

func main() {
	size, seed := flag.Int("n", 100, "how many items to draw"), flag.Uint64("seed", 1, "of the draw")
	flag.Parse()
	var folders [][]string
	for _, folder := range flag.Args() {
		items, err := drawFolder(folder, *seed)
		if err != nil {
			log.Fatal(err)
		}
		folders = append(folders, items)
	}
	drawn := 0
	for turn := range *size {
		for _, items := range folders {
			if turn < len(items) && drawn < *size {
				drawn++
				fmt.Println(drawn, items[turn])
			}
		}
	}
}
