// Command minepatterns holds the patterns of package phrasing against distant labels: what a page's infobox, or
// DBpedia, says of its subject. The same data gives the same result.
//
//	WIKITAB_CORPUS=DIR minepatterns -o FILE     counts how often each pattern agrees with the labels
//	WIKITAB_CORPUS=DIR minepatterns -paths      lists the wordings of labels that no pattern finds
//	WIKITAB_CORPUS=DIR minepatterns -held-out   lists the pages that neither reads
//
// DIR holds kb/dbpedia-2014.nt, pages/en and wtq/pages.
package main

import (
	"context"
	"crypto/md5"
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"

	"github.com/wikitab/wikitab/explorer"
	"github.com/wikitab/wikitab/internal/advice/things"
	"github.com/wikitab/wikitab/internal/base/atomicfile"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/run/runner"
	"github.com/wikitab/wikitab/ontology"
	"github.com/wikitab/wikitab/tools/graphfile"
)

func main() {
	output := flag.String("o", "", "write the patterns' counts to this file")
	listsPaths := flag.Bool("paths", false, "list the frequent wordings that no pattern finds")
	listsHeldOut := flag.Bool("held-out", false, "list the pages that are kept for measuring")
	flag.Parse()
	log.SetFlags(0)
	if err := run(*output, *listsPaths, *listsHeldOut); err != nil {
		log.Fatal(err)
	}
}

func run(output string, listsPaths, listsHeldOut bool) error {
	corpus := os.Getenv("WIKITAB_CORPUS")
	if corpus == "" || output == "" && !listsPaths && !listsHeldOut {
		return errors.New("set WIKITAB_CORPUS, and give -o FILE, -paths or -held-out")
	}
	learned, heldOut, err := splitPages(corpus)
	if err != nil {
		return err
	}
	if listsHeldOut {
		for _, path := range heldOut {
			fmt.Println(path)
		}
		return nil
	}
	found, err := mine(learned, graphfile.Sample(corpus))
	if err != nil {
		return err
	}
	if listsPaths {
		fmt.Print(found.listPaths())
	}
	if output == "" {
		return nil
	}
	return atomicfile.Write(output, []byte(found.listPatterns()))
}

// splitPages keeps a fifth for measuring against infoboxes, and a quarter for judging statements by their sentences.
// Both go by the file's name, so they overlap.
func splitPages(corpus string) (learned, heldOut []string, err error) {
	for _, folder := range []string{"pages/en", "wtq/pages"} {
		paths, err := filepath.Glob(filepath.Join(corpus, folder, "*.html"))
		if err != nil {
			return nil, nil, err
		}
		for _, path := range paths {
			name := []byte(filepath.Base(path))
			isInFifth, isInQuarter := sha256.Sum256(name)[0]%5 == 0, md5.Sum(name)[md5.Size-1]%4 == 0
			if isInFifth || isInQuarter {
				heldOut = append(heldOut, path)
			} else {
				learned = append(learned, path)
			}
		}
	}
	return learned, heldOut, nil
}

func mine(paths []string, graph string) (*findings, error) {
	known, err := readLabels(paths, graph)
	if err != nil {
		return nil, err
	}
	ctx := context.Background()
	pages, err := explorer.Open(ctx, explorer.Selection{Chapter: "en", Pages: paths}, explorer.Options{})
	if err != nil {
		return nil, err
	}
	pages.ReadProse = true
	judge, all := things.New(ontology.Default(), "en"), newFindings()
	read := func(d *doc.Document) *findings { return examine(judge, d, known[d.Title]) }
	err = runner.Run(ctx, pages, &runner.Tally{}, read, func(result runner.Result[*findings]) error {
		all.add(result.Value)
		return result.Err
	})
	return all, err
}
