// Command learnrelations makes the model that proposes relations between columns. The same data gives the same model.
//
//	WIKITAB_CORPUS=DIR learnrelations -o FILE
//	WIKITAB_CORPUS=DIR learnrelations -validate
//
// DIR holds kb/dbpedia-2014.nt, relations/250wt.jsonl and pages/en. What infoboxes and T2D mean by a header is read from the
// ranker's model, and the sorts of things from that of names, so learn those first.
// A validation leaves out a fifth of the pages at a time, and prints how often each level of chance is right on them.
package main

import (
	"errors"
	"flag"
	"io"
	"log"
	"os"

	"github.com/wikitab/wikitab/internal/base/atomicfile"
	"github.com/wikitab/wikitab/tools/graphfile"
)

func main() {
	output := flag.String("o", "", "write the model to this file")
	validates := flag.Bool("validate", false, "cross-validate by page")
	flag.Parse()
	log.SetFlags(0)
	if err := run(*output, *validates, os.Stdout); err != nil {
		log.Fatal(err)
	}
}

func run(output string, validates bool, out io.Writer) error {
	corpus := os.Getenv("WIKITAB_CORPUS")
	if corpus == "" || (output != "") == validates {
		return errors.New("set WIKITAB_CORPUS, and give either -o FILE or -validate")
	}
	tables, err := readTables(corpus)
	if err != nil {
		return err
	}
	graph, err := readGraph(graphfile.Sample(corpus))
	if err != nil {
		return err
	}
	if validates {
		return validate(out, graph, tables)
	}
	return atomicfile.Write(output, learn(graph, tables).Pack())
}
