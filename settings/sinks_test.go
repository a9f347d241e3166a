package settings

import (
	"path/filepath"
	"strings"
	"testing"
)

func TestSinks(t *testing.T) {
	const sinks = "sinks:\n  store:   # ours\n    mode: replace\n    sparql: http://localhost:8890/sparql\n  files: {neo4j-csv: out}\n"
	f, err := Parse(filepath.Join("job", "s.yaml"), []byte("version: 1\ntopic: River\n"+sinks))
	must(t, err)
	same(t, "first", f.Sinks[0], Sink{Name: "store", Kind: "sparql", Address: "http://localhost:8890/sparql", Mode: "replace"})
	same(t, "second", f.Sinks[1], Sink{Name: "files", Kind: "neo4j-csv", Address: filepath.Join("job", "out")})
	same(t, "kept", strings.Contains(rendered(t, f), sinks), true)
}

func TestFaultySinks(t *testing.T) {
	for entry, want := range map[string]string{
		"{mode: append}":                                      "needs its address",
		"{neo4j-csv: a, virtuoso-files: b}":                   "a name of its own",
		"{neo4j-csv: a, mode: wipe}":                          "neither append nor replace",
		"{neo4j-csv: a, search-index: b}":                     "has no search-index",
		"{opensearch: 'http://localhost', search-index: '*'}": "must start with a letter",
		"{sparql: 'http://ann:s3cret@localhost'}":             "WIKITAB_SPARQL_PASSWORD",
		"{sparql: 'http://localhost', password: s3cret}":      "does not belong",
		"{sparql: 'http://localhost', password_env: KEY}":     "does not belong",
		"{sparql: 'http://localhost', graph: 'urn:a> b'}":     "not an IRI",
	} {
		_, err := Parse("s.yaml", []byte("version: 1\nsinks:\n  one: "+entry))
		if err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "s.yaml:3") || strings.Contains(err.Error(), "s3cret") {
			t.Errorf("%s: %v", entry, err)
		}
	}
}
