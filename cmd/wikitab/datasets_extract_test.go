package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func (u *user) takeExample(name string) {
	u.t.Helper()
	if err := os.CopyFS(u.dir, os.DirFS(filepath.Join("..", "..", "examples", name))); err != nil {
		u.t.Fatal(err)
	}
}

// followReadme runs the commands of an example's README, and gives its triples.
func (u *user) followReadme() string {
	u.t.Helper()
	for line := range strings.Lines(u.read("README.md")) {
		if command, ok := strings.CutPrefix(line, "    wikitab "); ok {
			u.run(0, strings.Fields(command)...)
		}
	}
	return u.read("Extractions/*_T_Ext_*")
}

func TestNewsExample(t *testing.T) {
	u := newUser(t)
	u.takeExample("news")
	contains(t, u.followReadme(), "<https://example.org/news/ferry>", "dcterms:title", "dbp:country", "dbp:city", "^^xsd:date")
}

func TestSpreadsheetExample(t *testing.T) {
	u := newUser(t)
	u.takeExample("spreadsheet")
	triples := u.followReadme()
	if contains(t, triples, "dbp:cargo", "^^xsd:date"); strings.Count(triples, "dbp:vessel") != 5 {
		t.Error(triples)
	}
}

func TestALongColumnIsTypedAsAWhole(t *testing.T) {
	u := newUser(t)
	var rows strings.Builder
	rows.WriteString("Key,Day,Code\n")
	for i := range 2500 {
		fmt.Fprintf(&rows, "k%d,03/04/2021,%d\n", i, 100+i)
	}
	u.write("long.csv", rows.String()+"last,25/04/2021,007\n")
	u.run(0, "add", "long.csv")
	triples := u.run(0, "extract", "--auto", "--dataset", "long", "-o", "-").says("2,501 documents", "1 table").stdout.String()
	if strings.Count(triples, `"2021-04-03"`) != 2500 || !strings.Contains(triples, `"100"`) || strings.Count(triples, "rdfs:isDefinedBy") != 1 {
		t.Errorf("%.2000s", triples)
	}
}

func needPython(t *testing.T) {
	if _, err := exec.LookPath("python3"); err != nil {
		t.Skip("python3 is not installed")
	}
}

func TestAddingAStepInPython(t *testing.T) {
	needPython(t)
	u := newUser(t)
	u.takeExample("keywords")
	contains(t, readPage(t, "docs/steps.md"), u.read("keywords.py"), u.read("keywords.ttl"), u.read("domain_settings.yaml"))
	contains(t, u.followReadme(), "<https://example.org/graph/keywords> {\n\n<https://example.org/papers/p1>\n    schema:keywords \"drought\"", "prov:wasAttributedTo")

	u.write("keywords.ttl", strings.Replace(u.read("keywords.ttl"), `"keywords"`, `"../secret.json"`, 1))
	u.run(1, "extract").says("domain_settings.yaml:3: keywords.ttl:4: a step's mapping reads only files in the settings file's folder")
}
