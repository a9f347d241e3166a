package extractor_test

import (
	"context"
	"fmt"
	"io"
	"log"
	"strings"

	"github.com/wikitab/wikitab/explorer"
	"github.com/wikitab/wikitab/extractor"
	"github.com/wikitab/wikitab/settings"
)

// Without rules, the mapping is automatic.
func Example() {
	ctx := context.Background()
	pages, err := explorer.Open(ctx, explorer.Selection{Pages: []string{"../explorer/testdata/players"}}, explorer.Options{})
	if err != nil {
		log.Fatal(err)
	}
	report, err := extractor.New(pages, extractor.Mapping{}).Write(ctx, io.Discard, extractor.Turtle)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(report.Rows, "rows,", report.Mapped, "of", report.Cells, "cells mapped")
	// Output: 2 rows, 6 of 6 cells mapped
}

func ExampleLoad() {
	ctx := context.Background()
	job, err := extractor.Load(ctx, "testdata/players.yaml", extractor.Options{})
	if err != nil {
		log.Fatal(err)
	}
	defer job.Close()
	report, err := job.Write(ctx, io.Discard, extractor.Turtle)
	fmt.Println(report.Rows, "rows", err)
	// Output: 2 rows <nil>
}

func Example_settings() {
	ctx := context.Background()
	file, err := settings.Parse("job.yaml", []byte(`
pages: ../explorer/testdata/players
sections:
  Career:
    sectionProperty: careerStation
    headers: {Team: team}
`))
	if err != nil {
		log.Fatal(err)
	}
	mapping, _, err := extractor.Open(ctx, file, extractor.Opening{})
	if err != nil {
		log.Fatal(err)
	}
	pages, err := explorer.Reopen(ctx, file, 0, explorer.Options{})
	if err != nil {
		log.Fatal(err)
	}
	var out strings.Builder
	if _, err := extractor.New(pages, mapping).Write(ctx, &out, extractor.NTriples); err != nil {
		log.Fatal(err)
	}
	mapping.Close()
	for line := range strings.Lines(out.String()) {
		if strings.Contains(line, "/ontology/") {
			fmt.Print(line)
		}
	}
	// Output:
	// <http://dbpedia.org/resource/Ada_Example> <http://dbpedia.org/ontology/careerStation> <http://dbpedia.org/resource/Ada_Example__Career__row1> .
	// <http://dbpedia.org/resource/Ada_Example> <http://dbpedia.org/ontology/careerStation> <http://dbpedia.org/resource/Ada_Example__Career__row2> .
	// <http://dbpedia.org/resource/Ada_Example__Career__row1> <http://dbpedia.org/ontology/team> <http://dbpedia.org/resource/Seattle_Storm> .
	// <http://dbpedia.org/resource/Ada_Example__Career__row2> <http://dbpedia.org/ontology/team> <http://dbpedia.org/resource/Chicago_Sky> .
}
