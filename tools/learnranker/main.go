// Command learnranker makes the ranker's model from public data, or cross-validates it. The same data gives the same model.
//
//	WIKITAB_CORPUS=DIR learnranker -o FILE
//	WIKITAB_CORPUS=DIR learnranker -validate tables|headers|classes [-misses]
//
// DIR holds ontology/infobox-mappings.tsv, columns/t2d.jsonl, columns/t2d-schema.jsonl and kb/dbpedia-2014.nt.
package main

import (
	"errors"
	"flag"
	"io"
	"log"
	"os"

	"github.com/wikitab/wikitab/internal/advice/rank"
	"github.com/wikitab/wikitab/internal/base/atomicfile"
	"github.com/wikitab/wikitab/internal/base/lang"
	"github.com/wikitab/wikitab/ontology"
)

// data is all that is learned from.
type data struct {
	groups   []*group
	graph    *graph
	lineage  func(string) []string
	alike    map[rank.Takes][]string // the properties that the graph has values of
	sampling map[string]float64      // the share of each language's keys that become lessons
	weights  map[string]float32      // of a table's column, where a key has 1
}

func main() {
	output := flag.String("o", "", "write the model to this file")
	validate := flag.String("validate", "", "leave out tables, headers or classes")
	misses := flag.Bool("misses", false, "list the misses of a validation on standard error")
	flag.Parse()
	log.SetFlags(0)
	if err := run(*output, *validate, *misses); err != nil {
		log.Fatal(err)
	}
}

func run(output, validate string, listMisses bool) error {
	corpus := os.Getenv("WIKITAB_CORPUS")
	if corpus == "" || (output != "") == (validate == "tables" || validate == "headers" || validate == "classes") {
		return errors.New("set WIKITAB_CORPUS, and give either -o FILE or -validate tables|headers|classes")
	}
	d, err := read(corpus)
	if err != nil {
		return err
	}
	if output != "" {
		return atomicfile.Write(output, d.learn(d.groups).Pack())
	}
	misses := io.Discard
	if listMisses {
		misses = os.Stderr
	}
	return d.validate(os.Stdout, validate, misses)
}

func read(corpus string) (*data, error) {
	groups, err := readInfoboxes(corpus)
	if err != nil {
		return nil, err
	}
	for _, set := range []string{"t2d", "t2d-schema"} {
		tables, err := readTables(corpus, set)
		if err != nil {
			return nil, err
		}
		groups = append(groups, tables...)
	}
	graph, err := readGraph(corpus)
	if err != nil {
		return nil, err
	}
	return newData(groups, graph), nil
}

func newData(groups []*group, graph *graph) *data {
	const lessonsALanguage = 500
	vocabulary := ontology.Default().Vocabulary("en")
	d := &data{
		groups: groups, graph: graph, lineage: vocabulary.Lineage, alike: map[rank.Takes][]string{}, sampling: map[string]float64{},
		weights: map[string]float32{"t2d": 8, "t2d-schema": 3, "unlabelled": 0.5},
	}
	keys := map[string]int{}
	for _, g := range groups {
		keys[g.set] += len(g.examples)
	}
	for set, count := range keys {
		d.sampling[set] = lessonsALanguage / float64(count)
		for range lang.Synonyms(set) { // only these can teach what synonyms are worth
			d.sampling[set] *= 6
			break
		}
	}
	for _, term := range vocabulary.Terms {
		if len(graph.samples[term.Name]) >= 5 {
			d.alike[term.Takes] = append(d.alike[term.Takes], term.Name)
		}
	}
	return d
}

// rankers makes the rankers of a model as they are needed.
func (d *data) rankers(model *rank.Model) func(language string) *rank.Ranker {
	made := map[string]*rank.Ranker{}
	return func(language string) *rank.Ranker {
		if made[language] == nil {
			made[language] = rank.NewRanker(ontology.Default().Vocabulary(language), model, language)
		}
		return made[language]
	}
}
