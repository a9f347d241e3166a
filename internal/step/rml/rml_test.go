package rml

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/wikitab/wikitab/internal/base/rdf"
)

// The heads take no line, and let the tests write every term as :name.
const (
	shared    = `@prefix x: <x:> . @prefix xsd: <http://www.w3.org/2001/XMLSchema#> . `
	coreHead  = shared + `@prefix : <http://w3id.org/rml/> . `
	olderHead = shared + `@prefix : <http://www.w3.org/ns/r2rml#> . @prefix rml: <http://semweb.mmlab.be/ns/rml#> . @prefix xrr: <http://i3s.unice.fr/xr2rml#> . `
)

type files map[string]string

func load(t *testing.T, mapping string, beside files, settings Settings) (*Mapping, error) {
	t.Helper()
	t.Chdir(t.TempDir())
	write(t, "m.ttl", mapping)
	for name, text := range beside {
		write(t, name, text)
	}
	return Load("m.ttl", settings)
}

func write(t *testing.T, name, text string) {
	t.Helper()
	if err := os.WriteFile(name, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
}

// run gives N-Quads in short, and then the messages.
func run(t *testing.T, mapping string, beside files, settings Settings) string {
	t.Helper()
	m, err := load(t, mapping, beside, settings)
	if err != nil {
		return "error: " + err.Error()
	}
	var out strings.Builder
	report, err := m.Write(t.Context(), &out, rdf.NQuads)
	if err != nil {
		return "error: " + err.Error()
	}
	return shorten(out.String()) + strings.Join(append(report.Warnings, report.WhyEmpty...), "\n")
}

func shorten(quads string) string {
	return strings.NewReplacer("<x:", "", "<"+string(rdf.XSD), "", "<"+string(rdf.RDF), "", ">", "", " .\n", "|").Replace(quads)
}

// simple has its source on line 1, its subject on line 2, and the object map on line 3.
func simple(source, object string) string {
	return coreHead + `x:M :logicalSource [ ` + source + ` ] ;
		:subjectMap [ :template "x:{id}" ] ;
		:predicateObjectMap [ :predicate x:p ; :objectMap [ ` + object + ` ] ] .`
}

func TestTablesAsPeopleSaveThem(t *testing.T) {
	const clean = "id,name\n1,\" Al  \"\"A\"\"\n\nx\"\n2,a;b\n3,\n"
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	if _, err := packer.Write([]byte(clean)); err != nil || packer.Close() != nil {
		t.Fatal(err)
	}
	const semicolons = "id;name\n1;\" Al  \"\"A\"\"\n\nx\"\n2;\"a;b\"\n3;\n"
	for name, text := range map[string]string{
		"clean": clean, "gzip": packed.String(), "semicolons": semicolons,
		"BOM and CRLF":   "\uFEFF" + strings.ReplaceAll(clean, "\n", "\r\n"),
		"CR":             strings.ReplaceAll(clean, "\n", "\r"),
		"title and gaps": "Our \"best\" people;\n;\n" + semicolons + ";\n\n",
		"sep":            "sep=;\n" + semicolons,
		"spaced header":  strings.Replace(clean, ",", ", ", 1),
	} {
		got := run(t, simple(`:source "a.csv"`, `:reference "name"`), files{"a.csv": text}, Settings{})
		if want := `1 p " Al  \"A\"\n\nx"|2 p "a;b"|`; got != want {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
	}
}

func TestWorkbook(t *testing.T) {
	book, err := filepath.Abs("../../read/sheet/testdata/towns.xlsx")
	if err != nil {
		t.Fatal(err)
	}
	mapping := coreHead + `[] :logicalSource [ :source "a.xlsx" ] ; :subjectMap [ :template "x:{Town}" ; :class x:T ] .`
	if got := run(t, mapping, nil, Settings{Files: map[string]string{"a.xlsx": book}}); strings.Count(got, " type T|") < 2 {
		t.Errorf("got %s", got)
	}
}

func TestValues(t *testing.T) {
	data := files{"a.jsonl": `{"id": 1, "n": 1e-05, "whole": 3.0, "a": ["p q", "r"], "b": [1, 2], "no": "NULL", "lang": null}` + "\n" + `{"id": null}`}
	for object, want := range map[string]string{
		`:reference "$.n"`:                                       `1 p "1e-05"^^double|`,
		`:reference "$.n" ; :datatype xsd:decimal`:               `1 p "0.00001"^^decimal|`,
		`:reference "$.whole" ; :datatype xsd:integer`:           `1 p "3"^^integer|`,
		`:template "x:{$.a[*]}/{$.b[*]}"`:                        `1 p p%20q/1|1 p p%20q/2|1 p r/1|1 p r/2|`,
		`:template "x:/{$.a[0]}" ; :termType :UnsafeIRI`:         `1 p /p%20q|`,
		`:reference "a[1]" ; :languageMap [ :reference "lang" ]`: `1 p "r"|`,
		`:template "{$.no}" ; :termType :Literal`:                `m.ttl:1: a.jsonl has 2 records, but none with values for both a subject and an object`,
	} {
		if got := run(t, simple(`:source "a.jsonl" ; :null "NULL"`, object), data, Settings{}); got != want {
			t.Errorf("%s: got %s, want %s", object, got, want)
		}
	}
}

func TestMessages(t *testing.T) {
	data := files{
		"a.csv": "id,name,born\n1,Al,2001-02-30\n", "a.json": `{"all": [{"id": 1, "name": "Al", "tags": []}]}`,
		"quote.csv": "id,name\n1,Al\n2,\"Bo\n", "latin.csv": "id,name\n1,Zo\xeb\n", "twice.csv": "id,name,name\n1,a,b\n",
		"bad.json": "[\n{\"id\": 1},\n{\"id\": 2,\n oops}\n]\n", "cut.json": `[{"id": 1}`,
	}
	const table, list, name = `:source "a.csv"`, `:source "a.json" ; :iterator "$.all[*]"`, `:reference "name"`
	for _, c := range [][3]string{
		{table, `:reference "nmae"`, `error: m.ttl:3: a.csv has no column "nmae"; did you mean name?`},
		{table, `:reference "height"`, `there are id, name, born`},
		{table, `:refrence "name"`, `error: m.ttl:3: RML has no term "refrence"; did you mean reference`},
		{table, name + `; :termType :Litteral`, `did you mean Literal`},
		{table, name + `; :class x:C`, `m.ttl:3: class does not belong on an object map`},
		{table, name + `; :template "a"`, `m.ttl:3: this template is one too many`},
		{table, name + `; :language "english"`, `m.ttl:3: "english" is not a language tag`},
		{table, name + `; :language "en" ; :termType :IRI`, `only a literal`},
		{table, ``, `m.ttl:3: an object map needs a constant or reference or template`},
		{table, `:reference name`, `m.ttl:3: expected an object`},
		{table, `:template "x:{name"`, `never closed`},
		{table, `:template "{name}"`, `m.ttl:3: a.csv, line 2: "Al" is a relative IRI`},
		{table, `:constant <here>`, `m.ttl:3: <here> is a relative IRI`},
		{table, `:reference "born" ; :datatype xsd:date`, `error: m.ttl:3: a.csv, line 2: "2001-02-30" is not a valid xsd:date`},
		{table, `:parentTriplesMap x:N`, `m.ttl:3: no triples map is named`},
		{table + `; :referenceFormulation :XPath`, name, `m.ttl:1: XPath: XML and HTML sources are not supported`},
		{`:source "none.csv"`, name, `m.ttl:1: none.csv: no such file`},
		{`:source "papers"`, name, `give --source papers=FILE or --mongo URI`},
		{`:source "https://example.org/a.csv"`, name, `only local files`},
		{`:source "quote.csv"`, name, `quote.csv: line 3 has a stray quote`},
		{`:source "latin.csv"`, name, `line 2`},
		{`:source "twice.csv"`, name, `several columns named "name"`},
		{`:source "bad.json" ; :iterator "$[*]"`, name, `bad.json: line 4 is not JSON`},
		{`:source "cut.json" ; :iterator "$[*]"`, name, `ends before all is closed`},
		{`:source "a.json" ; :iterator "$.al[*]"`, name, `the iterator "$.al[*]" selects nothing in a.json`},
		{list, `:reference "$.nam"`, `m.ttl:3: no record of a.json has the key "nam"; did you mean name?`},
		{list, `:reference "$.tags"`, `error: m.ttl:3: a.json, record 1: "$.tags" is an array`},
		{list, `:reference "$.tags["`, `m.ttl:3: "$.tags[" is not a JSONPath`},
	} {
		if got := run(t, simple(c[0], c[1]), data, Settings{}); !strings.Contains(got, c[2]) {
			t.Errorf("%s, %s:\n got %s\nwant %s", c[0], c[1], got, c[2])
		}
	}
}

func TestOlderRMLLeavesOutBadIRIs(t *testing.T) {
	mapping := olderHead + `[] rml:logicalSource [ rml:source "a.csv" ] ; :subjectMap [ rml:reference "id" ; :class x:C ] .`
	got := run(t, mapping, files{"a.csv": "id\na b\nc\nd e\nc\n"}, Settings{Base: "x:"})
	if want := `c type C|m.ttl:1: a.csv, line 2: "x:a b" is not an IRI: write %20 for " " (2 such values left out)`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestXR2RML(t *testing.T) {
	mapping := olderHead + `[] xrr:logicalSource [ xrr:query "db.{{from}}.find({ kind: '{{kind}}' })" ; rml:iterator "$.parts.*" ;
			xrr:pushDown [ xrr:reference "$.id" ; xrr:as "paper" ] ] ;
		:subjectMap [ :template "x:{$.paper}/sha1(a{$.n}c)" ] ;
		:predicateObjectMap [ :predicate x:by ; :objectMap [ xrr:reference "JSONPath($.by)/JSONPath($.*)" ; :termType xrr:RdfSeq ] ] ,
			[ :predicate x:kind ; :objectMap [ :template "{{kind}}" ; :termType :Literal ] ] .`
	const kind = `{$.n}' " . sha1()`
	data := files{"papers.jl": fmt.Sprintf(`{"id": "1/2", "kind": %q, "parts": [{"n": "b", "by": "['Al', 'Bo']"}]} {"id": 3, "parts": [{"n": "b"}]}`, kind)}
	for raw, id := range map[bool]string{false: "1%2F2", true: "1/2"} {
		got := run(t, mapping, data, Settings{Set: map[string]string{"from": "papers", "kind": kind}, RawValues: raw})
		subject := id + "/a9993e364706816aba3e25717850c26c9cd0d89d"
		if want := fmt.Sprintf(`_:m3r1n0 type Seq|_:m3r1n0 _1 "Al"|_:m3r1n0 _2 "Bo"|%s by _:m3r1n0|%[1]s kind %q|`, subject, kind); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

// A join that compared all pairs, or listed a subject for each of its records, would take minutes here.
func TestJoinsAreLinear(t *testing.T) {
	var table strings.Builder
	table.WriteString("id,next,team\n")
	const rows = 30_000
	for i := range rows {
		fmt.Fprintf(&table, "%d,%d,red\n", i, i+1)
	}
	mapping := simple(`:source "a.csv"`, `:parentTriplesMap x:M ; :joinCondition [ :child "next" ; :parent "id" ], [ :child "team" ; :parent "team" ] ],
		[ :parentTriplesMap x:T ; :joinCondition [ :child "team" ; :parent "team" ]`) +
		`x:T :logicalSource [ :source "a.csv" ] ; :subjectMap [ :template "x:{team}" ; :class x:Team ] .`
	got := run(t, mapping, files{"a.csv": table.String()}, Settings{})
	if !strings.HasPrefix(got, "0 p 1|0 p red|red type Team|1 p 2|") || strings.Count(got, "|") != 2*rows {
		t.Errorf("%d triples: %.100s", strings.Count(got, "|"), got)
	}
}

func TestSeenStartsAgainWhenFull(t *testing.T) {
	var s seen
	key := func(i int) []byte { return []byte{byte(i), byte(i >> 8), byte(i >> 16)} }
	for i := range Remembered - 1 {
		if !s.addKey(key(i)) {
			t.Fatalf("%d is taken for an earlier key", i)
		}
	}
	if s.addKey(key(0)) || !s.addKey(key(Remembered)) || s.forgot {
		t.Error("the set forgets before it is full")
	}
	if !s.addKey(key(0)) || !s.forgot || len(s.slots) != mostSlots {
		t.Error("the full set does not start again")
	}
}
