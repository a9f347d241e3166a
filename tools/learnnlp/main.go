// Command learnnlp trains the language models from public data, or measures those that are built in. The same data gives the same models.
//
//	WIKITAB_CORPUS=DIR learnnlp [-o models] MODEL...
//	WIKITAB_CORPUS=DIR learnnlp -measure MODEL...
//
// Each model's file names the data that DIR must hold. A model is learned on top of those that are built in,
// so the order is syntax, entities, pronouns.
package main

import (
	"flag"
	"log"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/wikitab/wikitab/internal/base/atomicfile"
)

// job is how one model is made and measured.
type job struct {
	train   func(corpus string) (files map[string][]byte, err error)
	measure func(corpus string) (figures string, err error)
}

var jobs = map[string]job{
	"syntax":   {trainSyntax, measureSyntax},
	"entities": {trainEntities, measureEntities},
	"pronouns": {trainPronouns, measurePronouns},
}

func main() {
	output := flag.String("o", "models", "the folder for the models")
	measure := flag.Bool("measure", false, "measure, and train nothing")
	flag.Parse()
	log.SetFlags(0)
	corpus := os.Getenv("WIKITAB_CORPUS")
	for _, name := range flag.Args() {
		job, known := jobs[name]
		if !known || corpus == "" {
			log.Fatalf("set WIKITAB_CORPUS, and name some of %v", slices.Sorted(maps.Keys(jobs)))
		}
		if err := job.run(corpus, *output, *measure); err != nil {
			log.Fatal(err)
		}
	}
}

func (j job) run(corpus, output string, measure bool) error {
	if measure {
		figures, err := j.measure(corpus)
		if err == nil {
			_, err = os.Stdout.WriteString(figures + "\n")
		}
		return err
	}
	files, err := j.train(corpus)
	for name, data := range files {
		if err == nil {
			err = atomicfile.Write(filepath.Join(output, name), data)
		}
	}
	return err
}

// inText gives the paths of files among the corpus's text sets.
func inText(corpus string, names ...string) []string {
	paths := make([]string, len(names))
	for i, name := range names {
		paths[i] = filepath.Join(corpus, "text", filepath.FromSlash(name))
	}
	return paths
}
