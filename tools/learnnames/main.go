// Command learnnames makes the model that guesses what sort of thing a title names. The same data gives the same model.
//
//	WIKITAB_CORPUS=DIR learnnames -o FILE
//	WIKITAB_CORPUS=DIR learnnames -validate
//
// DIR holds kb/dbpedia-2014.nt. A validation learns from nine titles in ten, and prints how the tenth fares.
package main

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"os"

	"github.com/wikitab/wikitab/internal/advice/names"
	"github.com/wikitab/wikitab/internal/base/atomicfile"
	"github.com/wikitab/wikitab/tools/graphfile"
)

func main() {
	output := flag.String("o", "", "write the model to this file")
	validates := flag.Bool("validate", false, "leave out a tenth of the titles, and score them")
	flag.Parse()
	log.SetFlags(0)
	if err := run(*output, *validates); err != nil {
		log.Fatal(err)
	}
}

func run(output string, validates bool) error {
	corpus := os.Getenv("WIKITAB_CORPUS")
	if corpus == "" || (output != "") == validates {
		return errors.New("set WIKITAB_CORPUS, and give either -o FILE or -validate")
	}
	sorts := readSorts()
	examples, err := sorts.readExamples(graphfile.Sample(corpus))
	if err != nil {
		return err
	}
	if validates {
		validate(sorts.names, examples)
		return nil
	}
	return atomicfile.Write(output, names.Pack(sorts.names, learn(examples)))
}

func validate(sorts []string, examples []example) {
	var learned, left []example
	for i, e := range examples {
		if i%10 == 0 {
			left = append(left, e)
		} else {
			learned = append(learned, e)
		}
	}
	model := names.Unpack(string(names.Pack(sorts, learn(learned))))
	var all, guessed, right [names.SortCount]float64
	allRight := 0
	for _, e := range left {
		chances := model.Guess(e.title)
		all[e.sort]++
		guessed[chances.Best()]++
		if chances.Best() == e.sort {
			right[e.sort]++
			allRight++
		}
	}
	for sort, name := range sorts {
		fmt.Printf("%-24s %6.0f titles  precision %.2f  recall %.2f\n", name, all[sort], right[sort]/guessed[sort], right[sort]/all[sort])
	}
	fmt.Printf("accuracy %.3f of %d titles\n", float64(allRight)/float64(len(left)), len(left))
}
