// Strong lists the strong suggestions that cover most cells in folders of pages, for someone to judge.
//
//	strong [-top 200] DIR...
package main

import (
	"cmp"
	"context"
	"flag"
	"fmt"
	"log"
	"maps"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/explorer"
	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/model/column"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/run/runner"
	"github.com/wikitab/wikitab/ontology"
)

type suggestion struct{ language, header, property string }

// use is a column that has a suggestion.
type use struct {
	suggestion
	cells   int
	example string
}

func strongIn(p *doc.Document) []use {
	var uses []use
	for _, table := range p.Tables {
		columns := column.Read(p, table)
		var headers []string
		for i := range columns {
			headers = append(headers, columns[i].Key)
		}
		for i := range columns {
			c := &columns[i]
			about := ontology.Column{
				Lang: p.Language, Section: table.Section.Key(), Header: c.Key, Neighbours: headers, Values: ontology.KindsOf(c),
			}
			if strong, ok := ontology.Default().Strong(about); ok {
				first := c.Values()[0]
				place := message.Shorten(p.Title, 28) + " > " + message.Shorten(about.Section, 18)
				example := message.Printable(place + ": " + message.Shorten(cmp.Or(first.Title, first.Whole), 24))
				uses = append(uses, use{suggestion{p.Language, strings.ToLower(c.Key), strong.Property.Name}, c.Filled(), example})
			}
		}
	}
	return uses
}

func main() {
	top := flag.Int("top", 200, "how many to list")
	flag.Parse()
	pages, err := explorer.Open(context.Background(), explorer.Selection{Pages: flag.Args()}, explorer.Options{})
	if err != nil {
		log.Fatal(err)
	}
	cells, uses := map[suggestion]int{}, map[suggestion][]use{}
	err = runner.Run(context.Background(), pages, &runner.Tally{}, strongIn, func(result runner.Result[[]use]) error {
		for _, u := range result.Value {
			cells[u.suggestion] += u.cells
			uses[u.suggestion] = append(uses[u.suggestion], u)
		}
		return nil
	})
	if err != nil {
		log.Fatal(err)
	}
	order := slices.SortedFunc(maps.Keys(cells), func(a, b suggestion) int {
		return cmp.Or(cells[b]-cells[a], cmp.Compare(fmt.Sprint(a), fmt.Sprint(b)))
	})
	for i, s := range order[:min(len(order), *top)] {
		all := uses[s]
		examples := slices.Compact([]string{all[0].example, all[len(all)/2].example, all[len(all)-1].example})
		fmt.Printf("%d\t%d\t%s\t%s\t%s\t%s\n", i+1, cells[s], s.language, s.header, s.property, strings.Join(examples, " | "))
	}
}
