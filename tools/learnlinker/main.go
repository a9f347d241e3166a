// Command learnlinker writes the linker's weights.json from the corpus in WIKITAB_CORPUS, or measures them.
// It never learns from the first of every five pages of wtq/pages, nor from GUM's dev set.
package main

import (
	"encoding/json"
	"flag"
	"fmt"
	"log"
	"os"

	"github.com/wikitab/wikitab/internal/text/linker"
)

func main() {
	measuring := flag.Bool("measure", false, "print the figures for GUM and for table cells")
	validating := flag.Bool("validate", false, "print the figures of a cross-validation, for each threshold of the gate")
	cache := flag.String("cache", "", "a folder that keeps the indexes for the next run; empty it when the way that they are built changes")
	flag.Parse()
	c := corpus{dir: os.Getenv("WIKITAB_CORPUS"), scratch: *cache}
	if c.scratch == "" {
		c.scratch = must(os.MkdirTemp("", "link"))
		defer func() { _ = os.RemoveAll(c.scratch) }()
	}
	switch {
	case *measuring:
		c.measure()
		fmt.Println("With only titles and words, as from dumps:")
		c.dumps().measure()
	case *validating:
		c.lessons().validate()
	default:
		check(os.WriteFile("weights.json", must(json.Marshal(linker.Models{Pages: c.learn(), Dumps: c.dumps().learn()})), 0o644))
	}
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
