package extractor

import (
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/shopspring/decimal"

	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/model/tabular"
	"github.com/wikitab/wikitab/internal/read/wikihtml"
	"github.com/wikitab/wikitab/settings"
)

type caseResult struct {
	Lang   wiki.Chapter
	Why    string
	Tables []struct {
		Section, Headers []string
		Rows             [][]string
	}
	Has, Lacks     []string
	Matches, Never []string // patterns of a triple's line; see shortLine
}

func TestCases(t *testing.T) {
	paths, _ := filepath.Glob("testdata/cases/*.json")
	if len(paths) < 50 {
		t.Fatalf("found %d cases", len(paths))
	}
	for _, path := range paths {
		name := strings.TrimSuffix(path, ".json")
		t.Run(filepath.Base(name), func(t *testing.T) {
			var want, got caseResult
			if err := json.Unmarshal(readFile(t, path), &want); err != nil {
				t.Fatal(err)
			}
			p, err := wikihtml.Parse(readFile(t, name+".html"), filepath.Base(name), want.Lang)
			if err != nil {
				t.Fatal(err)
			}
			if err := json.Unmarshal(tabular.JSON(p), &got); err != nil {
				t.Fatal(err)
			}
			if want.Tables != nil && !reflect.DeepEqual(got.Tables, want.Tables) {
				t.Errorf("%s\ngot  %q\nwant %q", want.Why, got.Tables, want.Tables)
			}
			triples, _ := writePage(New(Pages{Selection: settings.Selection{Chapter: want.Lang}}, Mapping{}), p)
			found := map[string]bool{}
			var lines []string
			for _, triple := range triples {
				found[normal(objectKey(triple.Object, want.Lang))] = true
				lines = append(lines, shortLine(triple, want.Lang))
			}
			for _, pattern := range want.Matches {
				if !slices.ContainsFunc(lines, regexp.MustCompile(pattern).MatchString) {
					t.Errorf("%s\nnothing like %s", want.Why, pattern)
				}
			}
			for _, pattern := range want.Never {
				if at := slices.IndexFunc(lines, regexp.MustCompile(pattern).MatchString); at >= 0 {
					t.Errorf("%s\nhas %s", want.Why, lines[at])
				}
			}
			for _, object := range want.Has {
				if !found[normal(object)] {
					t.Errorf("%s\nno %s", want.Why, object)
				}
			}
			for _, object := range want.Lacks {
				if found[normal(object)] {
					t.Errorf("%s\nhas %s", want.Why, object)
				}
			}
		})
	}
}

// shortLine writes a triple as: Ana_Brill dbo:team iri:Velmar_Otters.
func shortLine(triple rdf.Triple, chapter wiki.Chapter) string {
	short := strings.NewReplacer(chapter.Resources(), "", chapter.Properties(), "dbp:", string(rdf.DBO), "dbo:")
	return short.Replace(triple.Subject.Value + " " + string(triple.Predicate) + " " + objectKey(triple.Object, chapter))
}

func readFile(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func objectKey(term rdf.Term, chapter wiki.Chapter) string {
	if term.Kind == rdf.Resource {
		return "iri:" + strings.TrimPrefix(term.Value, chapter.Resources())
	}
	switch term.Datatype {
	case rdf.XSD + "integer", rdf.XSD + "nonNegativeInteger", rdf.XSD + "positiveInteger", rdf.XSD + "decimal", rdf.XSD + "double", rdf.XSD + "float":
		return "number:" + term.Value
	case rdf.XSD + "gYear":
		return "year:" + term.Value
	case rdf.XSD + "gYearMonth":
		return "month:" + term.Value
	case rdf.XSD + "date":
		return "date:" + term.Value
	}
	return "text:" + term.Value
}

// normal makes equal numbers the same text.
func normal(key string) string {
	if lexical, ok := strings.CutPrefix(key, "number:"); ok {
		return "number:" + decimal.RequireFromString(lexical).String()
	}
	return key
}
