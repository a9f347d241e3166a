package publish

import (
	"bytes"
	"compress/gzip"
	"encoding/csv"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/model/sink"
)

const prefixes = `@prefix dbr: <http://dbpedia.org/resource/> . @prefix dbo: <http://dbpedia.org/ontology/> .
@prefix void: <http://rdfs.org/ns/void#> . @prefix rdf: <http://www.w3.org/1999/02/22-rdf-syntax-ns#> .
@prefix fact: <urn:wikitab:fact:> . @prefix prov: <http://www.w3.org/ns/prov#> . @prefix dcterms: <http://purl.org/dc/terms/> .
`

func TestBadInputIsRefused(t *testing.T) {
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	_, _ = packer.Write([]byte("<urn:s> <urn:p> <urn:o> .\n"))
	must(t, packer.Close())
	for _, c := range [][3]string{
		{"a.nt", "<urn:s> <urn:p> <urn:o> .\n<urn:s> <urn:p", "a.nt"},
		{"a.trig", "<urn:g> { <urn:s> <urn:p> <urn:o> .", "a.trig"},
		{"a.nt.gz", packed.String()[:packed.Len()-4], "cut short"},
		{"a.json", factsLine("A", "B") + `{"doc_name":"B","entity_l`, "line 2"},
		{"a.json", `{"title":"A","tables":[]}`, "no record"},
		{"a.csv", "a,b", "must end in"},
		{"a.nq", "# nothing\n", ErrEmpty.Error()},
		{"a.json", factsLine("A") + `{"doc_name":"B","entity_list":[],"error":"too long"}`, ErrEmpty.Error()},
		{"a.ttl", prefixes + "<urn:d> a void:Dataset ; void:triples 2 .", ErrEmpty.Error()},
		{"a.trig", prefixes + "<urn:g> { <urn:t> prov:wasAttributedTo <urn:wikitab:step:tables> }", "cut short"},
		{"a.trig", prefixes + "<urn:g> { <urn:t> prov:wasAttributedTo <https://example.org/graph/en/all/own_agent> }", "cut short"},
		{"a.ttl", prefixes + "<urn:s> <urn:p> 1 . <urn:d> a void:Dataset ; <urn:wikitab:failedDocuments> 2 .", "2 documents failed"},
		{"a.ttl", "<urn:s> <urn:p> 1 .", "--graph"},
		{"a.ttl", prefixes + "<urn:d> a void:Dataset . <urn:e> a void:Dataset . <urn:s> <urn:p> 1 .", "--graph"},
		{"a.json", factsLine("A", "B"), "takes RDF"},
	} {
		dir := filepath.Join(t.TempDir(), "load")
		fails(t, sink.Sink{Kind: sink.VirtuosoFiles, Address: dir, Mode: sink.Replace}, write(t, c[0], c[1]), c[2])
		if _, err := os.Stat(dir); err == nil {
			t.Errorf("%q touched the sink", c[1])
		}
	}
}

func TestFileThatChangesIsRefused(t *testing.T) {
	path := write(t, "a.json", factsLine("A", "B")+factsLine("B", "C"))
	input, err := Open(t.Context(), []string{path}, quick)
	must(t, err)
	must(t, os.WriteFile(path, []byte(factsLine("A", "B")), 0o666))
	if _, err := input.sortedRecords(t.Context()); err == nil || !strings.Contains(err.Error(), "changed") {
		t.Errorf("got %v", err)
	}
}

func triplesOf(t *testing.T, graphName string, paths ...string) (map[rdf.IRI]string, []graph) {
	input, err := Open(t.Context(), paths, quick)
	must(t, err)
	defer input.Close()
	j := &job{Sink: sink.Sink{Graph: graphName}, input: input}
	plan, err := j.planGraphs(t.Context())
	must(t, err)
	sorted := plan.sorted
	found := map[rdf.IRI]string{}
	must(t, j.eachBatch(t.Context(), sorted, sorted.Summary, "", func(name rdf.IRI, triples []byte) error {
		found[name] += string(triples)
		return nil
	}))
	return found, sorted.Summary
}

func TestGraphs(t *testing.T) {
	path := write(t, "a.trig", prefixes+`<urn:g> { <urn:s> <urn:p> 1, 1, 1.0, "a" ; <urn:q> "a", "b" } <urn:d> a void:Dataset ; void:subset <urn:g> . <urn:g> a void:Dataset .`)
	for given, want := range map[string]rdf.IRI{"": "urn:d", "urn:a": "urn:a"} {
		if _, got := triplesOf(t, given, path); !slices.Equal(got, []graph{{want, 3, 0}, {"urn:g", 5, 2}}) {
			t.Errorf("with the graph %q: %v", given, got)
		}
	}
}

func TestBlankNodesKeepTheirNamesAndStayApart(t *testing.T) {
	a, b := write(t, "a.ttl", "_:x <urn:p> [] ."), write(t, "b.ttl", "_:x <urn:p>  [] .")
	first, _ := triplesOf(t, "urn:g", a)
	both, counts := triplesOf(t, "urn:g", b, a, a)
	has(t, both["urn:g"], first["urn:g"], "!_:")
	if counts[0].Triples != 2 {
		t.Errorf("got %s", both["urn:g"])
	}
}

func recordsOf(t *testing.T, paths ...string) (records []record) {
	input, err := Open(t.Context(), paths, quick)
	must(t, err)
	defer input.Close()
	sorted, err := input.sortedRecords(t.Context())
	must(t, err)
	must(t, new(job).eachRecords(t.Context(), sorted, "", func(batch []record) error {
		records = append(records, batch...)
		return nil
	}))
	return records
}

func TestRecordsFromRDF(t *testing.T) {
	records := recordsOf(t, write(t, "a.ttl", prefixes+`
dbr:Ann_Lee dbo:careerStation dbr:Ann_Lee__Games__row1 .
dbr:Ann_Lee__Games__row1 dbo:goals 7 ; dcterms:isPartOf dbr:Ann_Lee__Games__table1 .
dbr:Ann_Lee__Games__table1 prov:wasDerivedFrom <https://en.wikipedia.org/wiki/Ann_Lee#Games> .
dbr:Nile dbo:length 6650 .
dbr:Rivers__All__table1 dcterms:references dbr:Nile ; prov:wasDerivedFrom <https://en.wikipedia.org/wiki/Rivers?oldid=12#All> .
dbr:Ann_Lee__fact1 a rdf:Statement ; rdf:subject dbr:Ann_Lee ; rdf:predicate dbo:birthPlace ; rdf:object dbr:Ulm ;
  fact:subject "She" ; fact:relation "was born in" ; fact:object "Ulm" ; fact:stance "plain" ; fact:section "Life / Youth" ;
  prov:wasDerivedFrom <https://en.wikipedia.org/wiki/Ann_Lee#Youth> .
<urn:x> a rdf:Statement ; rdf:subject dbr:Ulm .
<urn:d> a void:Dataset ; void:triples 9 ; void:subset <urn:g> . <urn:g> void:triples 8 ; prov:wasAttributedTo <urn:wikitab:step:tables> . <urn:wikitab:step:tables> a prov:Agent .`))
	if len(records) != 3 {
		t.Fatalf("got %+v", records)
	}
	for i, phrases := range [][]string{
		{`"doc_name":"Ann Lee"`, `"relation":"careerStation"`, `"obj_number":7`, `"subject":"She","relation":"was born in","object":"Ulm"`, `"section":["Life","Youth"]`, "!Statement"},
		{`"wiki_url":"https://en.wikipedia.org/wiki/Rivers","revision":12`, `"subject":"Nile","relation":"length"`},
		{`"record":"urn:x"`, `"object":"Statement"`, `"relation":"subject"`},
	} {
		text, err := json.Marshal(records[i])
		must(t, err)
		has(t, string(text), phrases...)
	}
}

func TestNamesAreDecoded(t *testing.T) {
	for iri, want := range map[string]string{
		"urn:wikitab:data:papers/10.1%2Fa%20%C3%A9_b": "10.1/a é_b", "http://dbpedia.org/resource/Who%3F_Me": "Who? Me", "http://example.org/%FF": "%FF",
	} {
		if r := recordsOf(t, write(t, "a.nt", "<"+iri+"> <urn:p> <urn:o> ."))[0]; r.Name != want || r.Entities[0].Subject != want || r.ID != iri {
			t.Errorf("got %+v", r)
		}
	}
}

func TestLargeRecordHasParts(t *testing.T) {
	records := recordsOf(t, write(t, "a.json", hugeLine("A")+factsLine("B")+factsLine("A", "last")))
	var keys []string
	facts := 0
	for _, r := range records {
		keys, facts = append(keys, r.key()), facts+len(r.Entities)
	}
	if !slices.Equal(keys, []string{"A", "A (part 2)", "A (part 3)", "B"}) || facts != 201 || records[0].Parts != 3 {
		t.Errorf("got %q with %d facts", keys, facts)
	}
}

func TestNeo4jCSV(t *testing.T) {
	const awkward = " say \"hi\",\n\\ -5"
	dir := t.TempDir()
	publishes(t, sink.Sink{Kind: sink.Neo4jCSV, Address: dir, UnlinkedNames: sink.Joined}, write(t, "a.json", factsLine("Al Ek", "Bo Li", awkward)+factsLine("Bo Li", "Al Ek")), "3 nodes and 3 relationships")
	rows := func(name string) [][]string {
		data, err := os.ReadFile(filepath.Join(dir, name))
		must(t, err)
		all, err := csv.NewReader(bytes.NewReader(data)).ReadAll()
		must(t, err)
		return all[1:]
	}
	names := map[string]string{}
	for _, row := range rows("wikitab-nodes.csv") {
		names[row[0]] = row[3]
	}
	var got []string
	for _, row := range rows("wikitab-relationships.csv") {
		got = append(got, names[row[0]]+">"+names[row[1]])
	}
	if !slices.Equal(got, []string{"Al Ek>Bo Li", "Al Ek>" + awkward, "Bo Li>Al Ek"}) {
		t.Errorf("got %q", got)
	}
}

func TestTwoUnderscoresMergeNoRecords(t *testing.T) {
	records := recordsOf(t, write(t, "a.ttl", prefixes+`
<urn:data:my__towns/a> dbo:name "Ulm" ; dcterms:isPartOf <urn:data:my__towns> .
<urn:data:my__towns/b> dbo:name "Graz" ; dcterms:isPartOf <urn:data:my__towns> .
dbr:A__B__Games__row1 dcterms:isPartOf dbr:A__B__Games__table1 .
dbr:A__B__Games__table1 prov:wasDerivedFrom <https://en.wikipedia.org/wiki/A__B> .
dbr:A__C__Games__row1 dcterms:isPartOf dbr:A__C__Games__table1 .
dbr:A__C__Games__table1 prov:wasDerivedFrom <https://en.wikipedia.org/wiki/A__C> .
<urn:part> dcterms:isPartOf <urn:whole> ; dbo:name "other RDF" .
<urn:whole> prov:wasDerivedFrom <urn:book> ; dbo:name "other RDF" .`))
	var ids []string
	for _, r := range records {
		ids = append(ids, strings.TrimPrefix(r.ID, "http://dbpedia.org/resource/"))
		if len(r.Entities) != 2 {
			t.Errorf("got %+v", r)
		}
	}
	if !slices.Equal(ids, []string{"A__B", "A__C", "urn:data:my__towns/a", "urn:data:my__towns/b", "urn:part", "urn:whole"}) {
		t.Errorf("got %q", ids)
	}
}
