package main

import (
	"os"
	"testing"
)

func TestTheEmbeddedIndexIsWhatTheGeneratorGives(t *testing.T) {
	corpus := os.Getenv("WIKITAB_CORPUS")
	if corpus == "" {
		t.Skip("WIKITAB_CORPUS is not set")
	}
	want, err := generate(corpus)
	if err != nil {
		t.Fatal(err)
	}
	if got, err := os.ReadFile("../../ontology/dbo.tsv"); err != nil || string(got) != want {
		t.Errorf("dbo.tsv differs (%v); run go generate ./ontology", err)
	}
}
