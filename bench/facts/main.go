// Facts draws a seeded sample from the prose of some pages, each with its sentence, for someone to judge.
// It draws the facts of biographies, or with -statements the statements that `extract --auto --steps facts` asserts.
//
//	facts [-statements] [-n 100] [-seed 1] DIR...
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"math/rand/v2"
	"regexp"

	"github.com/wikitab/wikitab/explorer"
	"github.com/wikitab/wikitab/extractor"
	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/emit"
	"github.com/wikitab/wikitab/internal/model/node"
	"github.com/wikitab/wikitab/internal/run/runner"
	"github.com/wikitab/wikitab/internal/text/openie"
	"github.com/wikitab/wikitab/internal/text/relations"
	"github.com/wikitab/wikitab/ontology"
)

// lead is how a biography starts: a name, a birth or a life span in brackets, and what the person is.
var lead = regexp.MustCompile(`^[^.]{5,160}(\bborn .*\d{4}.*| \d{4} ?[–-] ?.*\d{4})\),? (is|was) an? `)

func showFacts(p *doc.Document) (shown []string) {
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

// statements hears those of one page. Each is shown once, with the first sentence that gives it.
type statements struct {
	emit.Discard
	shown []string
}

func (s *statements) Facts(d *node.Document, facts *emit.Facts) {
	short := func(term rdf.Term) string {
		if term.Kind == rdf.Literal {
			return term.Value
		}
		return ontology.Prefixed(rdf.IRI(term.Value), d.Chapter)
	}
	isShown := map[rdf.Triple]bool{}
	for _, f := range facts.Facts {
		for _, t := range f.Direct {
			if !isShown[t] {
				s.shown = append(s.shown, fmt.Sprintf("[%s] %s\n\t%s %s %s (%s)",
					d.Title, f.Sentence, short(t.Subject), short(t.Predicate.Term()), short(t.Object), f.Confidence))
			}
			isShown[t] = true
		}
	}
}

func main() {
	size, seed := flag.Int("n", 100, "how many to draw"), flag.Uint64("seed", 1, "of the draw")
	ofStatements := flag.Bool("statements", false, "draw statements, from all pages")
	flag.Parse()
	ctx := context.Background()
	pages, err := explorer.Open(ctx, explorer.Selection{Chapter: "en", Pages: flag.Args()}, explorer.Options{})
	if err != nil {
		log.Fatal(err)
	}
	pages.ReadProse = true
	show := showFacts
	if *ofStatements {
		job := extractor.New(pages, extractor.Mapping{Steps: extractor.Steps{extractor.Facts}})
		show = func(p *doc.Document) []string {
			var heard statements
			job.Triples(ctx, doc.Batch{p}, &heard)
			return heard.shown
		}
	}
	var all []string
	err = runner.Run(ctx, pages, &runner.Tally{}, show, func(result runner.Result[[]string]) error {
		all = append(all, result.Value...)
		return nil
	})
	if err != nil {
		log.Fatal(err)
	}
	for number, at := range rand.New(rand.NewPCG(*seed, 0)).Perm(len(all))[:min(*size, len(all))] {
		fmt.Println(number+1, all[at])
	}
	log.Printf("drawn from %d", len(all))
}
