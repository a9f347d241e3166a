package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/wikitab/wikitab/internal/advice/infer"
	"github.com/wikitab/wikitab/internal/testkit/pagetest"
	"github.com/wikitab/wikitab/ontology"
)

// inventCorpus has pages whose tables are labelled with a party, under a header that no infobox has.
func inventCorpus(t *testing.T) string {
	corpus := t.TempDir()
	write := func(name, text string) {
		path := filepath.Join(corpus, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	page := pagetest.Article(pagetest.Table("! Name|Zorblat|Age", "[[John Oster]]|[[Velmar Labour Party]]|41",
		"[[Mary Brill]]|[[Velmar Socialist Party]]|52", "[[Peter Saltby]]|[[Velmar Democratic Party]]|63"))
	var lines strings.Builder
	for i := range 12 {
		title := fmt.Sprint("Council_", i)
		write("pages/en/"+title+".html", page)
		line, _ := json.Marshal(map[string]any{
			"title": title, "headers": []string{"Zorblat", "Name", "Age"}, "links": [][][]string{{{}, {"John_Oster"}, {}}},
			"relations": []map[string]any{{"from": 1, "to": 0, "properties": []string{"party"}}},
		})
		lines.WriteString(string(line) + "\n")
	}
	write("relations/250wt.jsonl", lines.String())
	write("kb/dbpedia-2014.nt", "")
	return corpus
}

func TestLearnsAHeaderFromMovedColumnsAndRepeatsItself(t *testing.T) {
	corpus := inventCorpus(t)
	t.Setenv("WIKITAB_CORPUS", corpus)
	var models [2][]byte
	for i := range models {
		path := filepath.Join(t.TempDir(), "model.bin")
		if err := run(path, false, nil); err != nil {
			t.Fatal(err)
		}
		models[i], _ = os.ReadFile(path)
	}
	if !bytes.Equal(models[0], models[1]) {
		t.Error("two runs differ")
	}
	tables, err := readTables(corpus)
	if err != nil {
		t.Fatal(err)
	}
	chosen := infer.Choose(infer.WithModel(ontology.Default(), "en", infer.Unpack(string(models[0]))).Candidates(tables[0].Table))
	if len(chosen) != 1 || chosen[0].Property != "party" || chosen[0].From != 0 || chosen[0].To != 1 {
		t.Errorf("got %+v", chosen)
	}
	var out strings.Builder
	if err := run("", true, &out); err != nil || !strings.Contains(out.String(), "12 of  12 right") {
		t.Errorf("got %s%v", &out, err)
	}
}
