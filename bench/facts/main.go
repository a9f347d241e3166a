// Facts draws a seeded sample of the facts in the biographies among some pages, each with its sentence, for someone to judge.
//
//	facts [-n 100] [-seed 1] DIR...
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"math/rand/v2"
	"regexp"

	"github.com/wikitab/wikitab/explorer"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/run/runner"
	"github.com/wikitab/wikitab/internal/text/openie"
	"github.com/wikitab/wikitab/internal/text/relations"
)

// lead is how a biography starts: a name, a birth or a life span in brackets, and what the person is.
var lead = regexp.MustCompile(`^[^.]{5,160}(\bborn .*\d{4}.*| \d{4} ?[–-] ?.*\d{4})\),? (is|was) an? `)

func show(p *doc.Document) (shown []string) {
	if len(p.Prose) == 0 || !lead.MatchString(p.Prose[0].Text) {
		return nil
	}
	found, _ := relations.Find(p, openie.Options{NoPatterns: true}) // a page past the limit has none to show
	for _, f := range found {
		shown = append(shown, fmt.Sprintf("%s\n\t%s | %s | %s (%s, %.2f)",
			f.Sentence, f.Subject.Text, f.Relation, f.Object.Text, f.Stance, f.Confidence))
	}
	return shown
}

func main() {
	size, seed := flag.Int("n", 100, "how many facts to draw"), flag.Uint64("seed", 1, "of the draw")
	flag.Parse()
	pages, err := explorer.Open(context.Background(), explorer.Selection{Chapter: "en", Pages: flag.Args()}, explorer.Options{})
	if err != nil {
		log.Fatal(err)
	}
	pages.ReadProse = true
	var all []string
	err = runner.Run(context.Background(), pages, &runner.Tally{}, show, func(result runner.Result[[]string]) error {
		all = append(all, result.Value...)
		return nil
	})
	if err != nil {
		log.Fatal(err)
	}
	for number, at := range rand.New(rand.NewPCG(*seed, 0)).Perm(len(all))[:min(*size, len(all))] {
		fmt.Println(number+1, all[at])
	}
}
