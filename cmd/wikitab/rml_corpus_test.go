package main

import (
	"encoding/csv"
	"errors"
	"fmt"
	"hash/fnv"
	"io"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/wikitab/wikitab/internal/base/rdf"
)

func rmlCorpus(t *testing.T, path ...string) string {
	corpus := os.Getenv("WIKITAB_CORPUS")
	if corpus == "" {
		t.Skip("WIKITAB_CORPUS is not set")
	}
	return filepath.Join(append([]string{corpus, "rml"}, path...)...)
}

func fileText(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// canonical gives a dataset's statements, sorted, each once, with every blank node named by what surrounds it.
func canonical(t *testing.T, text string, format rdf.Format) []string {
	t.Helper()
	var quads []rdf.Quad
	for reader := rdf.NewReader(strings.NewReader(text), format, ""); ; {
		quad, err := reader.Read()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			t.Fatalf("%v in:\n%.2000s", err, text)
		}
		quads = append(quads, quad)
	}
	names := map[string]string{}
	spell := func(q rdf.Quad) string {
		for _, term := range []*rdf.Term{&q.Subject, &q.Object} {
			if term.Kind == rdf.Blank {
				term.Value = names[term.Value]
			}
		}
		return fmt.Sprintf("%q", q)
	}
	for range 5 { // deeper than any chain of blank nodes here
		around := map[string][]string{}
		for _, q := range quads {
			for side, term := range []rdf.Term{q.Subject, q.Object} {
				if term.Kind == rdf.Blank {
					around[term.Value] = append(around[term.Value], fmt.Sprint(side, spell(q)))
				}
			}
		}
		for blank, lines := range around {
			sum := fnv.New64()
			_, _ = fmt.Fprint(sum, slices.Compact(slices.Sorted(slices.Values(lines))))
			names[blank] = fmt.Sprint(sum.Sum64())
		}
	}
	distinct := map[rdf.Quad]string{}
	for _, q := range quads {
		distinct[q] = spell(q)
	}
	return slices.Sorted(maps.Values(distinct))
}

func wantSameGraph(t *testing.T, got, want []string) {
	t.Helper()
	for i := range max(len(got), len(want)) {
		if i >= min(len(got), len(want)) || got[i] != want[i] {
			t.Fatalf("%d statements, want %d; they part at\n%s\nwant\n%s", len(got), len(want), got[i:min(i+1, len(got))], want[i:min(i+1, len(want))])
		}
	}
}

func TestRMLSuites(t *testing.T) {
	// The case for UnsafeIRI expects a space in an IRI, which no parser takes. It stands for the IRI with %20.
	iri := regexp.MustCompile(`(?m)^<[^>]*>`)
	escapeSpaces := func(text string) string { return strings.ReplaceAll(text, " ", "%20") }
	for _, suite := range []struct {
		dir, errorColumn string
		cases            int
	}{{"rml-test-cases", "error expected?", 80}, {"rml-core", "error", 76}} {
		reader := csv.NewReader(strings.NewReader(fileText(t, rmlCorpus(t, suite.dir, "metadata.csv"))))
		reader.FieldsPerRecord = -1
		rows, err := reader.ReadAll()
		if err != nil {
			t.Fatal(err)
		}
		dirs, err := filepath.Glob(rmlCorpus(t, suite.dir, "RMLTC*"))
		if err != nil || len(dirs) != suite.cases {
			t.Fatalf("%s has %d cases, want %d (%v)", suite.dir, len(dirs), suite.cases, err)
		}
		for _, dir := range dirs {
			row := make([]string, len(rows[0])) // one case is not listed
			if at := slices.IndexFunc(rows, func(row []string) bool { return row[0] == filepath.Base(dir) }); at >= 0 {
				row = rows[at]
			}
			t.Run(suite.dir+"/"+filepath.Base(dir), func(t *testing.T) {
				args := []string{"rml", filepath.Join(dir, "mapping.ttl"), "--format", "nq"}
				if at := slices.Index(rows[0], "base_iri"); at >= 0 && row[at] != "" {
					args = append(args, "--base", row[at])
				}
				p := newUser(t).command(args...)
				if row[slices.Index(rows[0], suite.errorColumn)] == "true" {
					wantSameGraph(t, canonical(t, p.start().exits(exitFailed).says("mapping.ttl:").stdout.String(), rdf.NQuads), nil)
					return
				}
				// Some cases of the older suite have a wrong mapping, and expect an empty file in place of an error.
				want := fileText(t, filepath.Join(dir, "output.nq"))
				if err := p.Run(); err != nil && (want != "" || p.ProcessState.ExitCode() != exitFailed) {
					t.Fatalf("%v\n%s", err, &p.stderr)
				}
				wantSameGraph(t, canonical(t, p.stdout.String(), rdf.NQuads), canonical(t, iri.ReplaceAllStringFunc(want, escapeSpaces), rdf.NQuads))
			})
		}
	}
}

func TestXR2RMLExample(t *testing.T) {
	got := newUser(t).run(exitOK, "rml", rmlCorpus(t, "xr2rml", "movies-mapping.ttl")).stdout.String()
	wantSameGraph(t, canonical(t, got, rdf.Turtle), canonical(t, fileText(t, rmlCorpus(t, "xr2rml", "movies-expected.ttl")), rdf.Turtle))
}

func issaArgs(template, collection, part string) []string {
	return []string{"rml", template, "--set", "namespace=http://data-issa.cirad.fr/", "--set", "dataset=issa-agritrop",
		"--set", "collection=" + collection, "--set", "documentpart=" + part}
}

// wantISSA runs the three annotation templates on each part of the article. from gives the flags for a tool's results.
func wantISSA(t *testing.T, from func(tool, file string) []string) {
	u, total := newUser(t), 0
	for tool, target := range map[string]string{"spotlight": "dbpedia", "entityfishing": "wikidata", "geonames": "geonames"} {
		flags := from(tool, rmlCorpus(t, "issa", "reconstructed", tool+".json"))
		for part, short := range map[string]string{"title": "title", "abstract": "abstract", "body_text": "body"} {
			args := issaArgs(rmlCorpus(t, "issa", "templates", "xr2rml_"+tool+"_annot.tpl.ttl"), tool, part)
			got := u.run(exitOK, slices.Concat(args, flags, []string{"--format", "nt"})...).stdout.String()
			want := fileText(t, rmlCorpus(t, "issa", "expected", "article1_ne_"+target+"_"+short+".ttl"))
			wantSameGraph(t, canonical(t, got, rdf.NTriples), canonical(t, want, rdf.Turtle))
			total += strings.Count(got, "\n")
		}
	}
	if total != 13_017 {
		t.Errorf("%d triples, want 13,017", total)
	}
}

func TestISSAFromFiles(t *testing.T) {
	wantISSA(t, func(tool, file string) []string { return []string{"--source", tool + "=" + file} })
}

func TestISSATemplatesLoad(t *testing.T) {
	templates, err := filepath.Glob(rmlCorpus(t, "issa", "templates", "*.ttl"))
	if err != nil || len(templates) != 11 {
		t.Fatalf("%d templates, %v", len(templates), err)
	}
	u := newUser(t)
	u.write("none.jsonl", "")
	for _, template := range templates {
		u.run(exitOK, append(issaArgs(template, "papers", "title"), "--source", "papers=none.jsonl")...).says("No triples", "document")
	}
}
