package publish

import (
	"encoding/csv"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/wikitab/wikitab/internal/model/sink"
)

// tableAndProse has one person in a table's statement, in a linked mention, and in a text that only names her.
func tableAndProse(t *testing.T) (table, prose string) {
	table = write(t, "table.ttl", prefixes+`
dbr:Ana_Brill a dbo:SoccerPlayer ; dbo:birthPlace dbr:Velmar ; dbo:height 1.7 .
dbr:Squads__Norland__row1 a dbo:Person ; dcterms:isPartOf dbr:Squads__Norland__table1 .
dbr:Squads__Norland__table1 prov:wasDerivedFrom <https://en.wikipedia.org/wiki/Squads> .`)
	const ana = `"subj_iri":"http://dbpedia.org/resource/Ana_Brill"`
	document := func(name string, facts ...string) string {
		return `{"doc_name":"` + name + `","wiki_url":"","entity_list":[{` + strings.Join(facts, "},{") + "}]}\n"
	}
	prose = write(t, "prose.json", document("page",
		`"subject":"Brill","subj_type":"ORG",`+ana+`,"relation":"married","object":"Pell Dorn","obj_type":"PERSON"`,
		`"subject":"Brill","subj_type":"PERSON","relation":"coached","object":"the team","obj_type":"NOUN_CHUNK"`,
		`"subject":"Marsh","subj_type":"PERSON","relation":"left","object":"Velmar, the capital","obj_type":"LOC","stance":"reported"`,
		`"subject":"Group A","subj_type":"MISC","relation":"ended","object":"1950","obj_type":"DATE"`,
	)+document("note",
		`"subject":"Group A","subj_type":"MISC","relation":"began","object":"1950","obj_type":"DATE"`,
		`"subject":"Ana Brill","subj_type":"PERSON","relation":"met","object":"Pell Dorn","obj_type":"PERSON"`,
		`"subject":"Marsh","subj_type":"PERSON","relation":"founded","object":"the team","obj_type":"NOUN_CHUNK"`,
	))
	return table, prose
}

// readCSV gives each row by the header's names.
func readCSV(t *testing.T, path string) (rows []map[string]string) {
	text, err := os.ReadFile(path)
	must(t, err)
	all, err := csv.NewReader(strings.NewReader(string(text))).ReadAll()
	must(t, err)
	for _, cells := range all[1:] {
		row := map[string]string{}
		for i, name := range all[0] {
			row[name] = cells[i]
		}
		rows = append(rows, row)
	}
	return rows
}

func publishAll(t *testing.T, target sink.Sink, paths ...string) {
	input, err := Open(t.Context(), paths, quick)
	must(t, err)
	defer input.Close()
	_, err = input.To(t.Context(), target)
	must(t, err)
}

// graphOf gives how many nodes have each name, and a line for each edge.
func graphOf(t *testing.T, unlinkedNames string, paths ...string) (counts map[string]int, edges string) {
	dir := t.TempDir()
	publishAll(t, sink.Sink{Kind: sink.Neo4jCSV, Address: dir, UnlinkedNames: unlinkedNames}, paths...)
	shown, counts := map[string]string{}, map[string]int{}
	for _, n := range readCSV(t, filepath.Join(dir, "wikitab-nodes.csv")) {
		shown[n["key:ID"]] = "(" + n["name"] + ":" + strings.TrimPrefix(n[":LABEL"], "Wikitab;") + ")"
		counts[n["name"]]++
		if n["name"] == "Pell Dorn" && n["iri"] != "" {
			t.Errorf("a node has an IRI only if a mention has: %v", n)
		}
	}
	for _, e := range readCSV(t, filepath.Join(dir, "wikitab-relationships.csv")) {
		edges += fmt.Sprintln(shown[e[":START_ID"]], e[":TYPE"], shown[e[":END_ID"]], e["by_name"]+e["sentence"])
	}
	return counts, edges
}

func hasNodes(t *testing.T, counts, want map[string]int) {
	t.Helper()
	for name, count := range want {
		if counts[name] != count {
			t.Errorf("%s is %d nodes, want %d", name, counts[name], count)
		}
	}
}

func TestANameWithoutALinkStaysInItsDocument(t *testing.T) {
	table, prose := tableAndProse(t)
	counts, _ := graphOf(t, "", table, prose)
	hasNodes(t, counts, map[string]int{"Ana Brill": 2, "Brill": 0, "Pell Dorn": 2, "Velmar": 1, "1950": 1})
}

func TestAStatementFromProseIsOneEdge(t *testing.T) {
	fact := func(number, property, value, words string) string {
		return `
dbr:Ana_Brill__fact` + number + ` a rdf:Statement ; rdf:subject dbr:Ana_Brill ; rdf:predicate ` + property + ` ; rdf:object ` + value + ` ;
	fact:subject "Ana Brill" ; fact:relation "was born" ; fact:object "` + words + `" ; fact:sentence "So it is." ; fact:stance "plain" ;
	prov:wasDerivedFrom <https://en.wikipedia.org/wiki/Ana_Brill> .`
	}
	const day = `"1961-03-04"^^<http://www.w3.org/2001/XMLSchema#date>`
	_, edges := graphOf(t, "", write(t, "facts.ttl", prefixes+`
@prefix fact: <urn:wikitab:fact:> .
@prefix rdf: <http://www.w3.org/1999/02/22-rdf-syntax-ns#> .
dbr:Ana_Brill dbo:birthPlace dbr:Velmar, dbr:Norland ; dbo:birthDate `+day+` .`+
		fact("1", "dbo:birthPlace", "dbr:Velmar", "Velmar")+fact("2", "dbo:birthDate", day, "4 March 1961")))
	has(t, edges, "(Velmar:Place) So it is.\n", "(1961-03-04:Value) So it is.\n", "(Norland:Place) \n")
	if strings.Count(edges, "\n") != 3 {
		t.Errorf("got\n%s", edges)
	}
}

func TestALeadAndAQualifierTellAKind(t *testing.T) {
	_, edges := graphOf(t, "", write(t, "facts.ttl", prefixes+`
@prefix fact: <urn:wikitab:fact:> .
@prefix rdf: <http://www.w3.org/1999/02/22-rdf-syntax-ns#> .
dbr:Zorvik__fact1 a rdf:Statement ; rdf:subject dbr:Zorvik ; rdf:predicate dbo:genre ; rdf:object dbr:Punk_rock ;
	fact:subject "Zorvik" ; fact:relation "has the genre" ; fact:object "punk rock" ; fact:sentence "Zorvik is a punk rock band." ;
	fact:stance "plain" ; prov:wasDerivedFrom <https://en.wikipedia.org/wiki/Zorvik> .
<http://dbpedia.org/resource/Low_Tide_(U.S._TV_series)> dbo:network dbr:NTN .`))
	has(t, edges, "(Zorvik:Organisation) GENRE", "(Low Tide (U.S. TV series):Work) NETWORK")
}

func TestJoinedNamesAreOneNode(t *testing.T) {
	table, prose := tableAndProse(t)
	counts, edges := graphOf(t, sink.Joined, table, prose)
	hasNodes(t, counts, map[string]int{
		"Ana Brill": 1, "Brill": 0, "Pell Dorn": 1, "Velmar": 1, "Marsh": 2, "the team": 2, "Group A": 2, "1950": 1,
	})
	has(t, edges,
		"(Ana Brill:Person) BIRTH_PLACE (Velmar:Place) \n", "(Ana Brill:Person) HEIGHT (1.7:Value)", "TYPE (SoccerPlayer:Class)",
		"(Ana Brill:Person) MARRIED (Pell Dorn:Person) object", "(Ana Brill:Person) MET (Pell Dorn:Person) both",
		"(Ana Brill:Person) COACHED (the team:Phrase) \n", "LEFT_REPORTED (Velmar, the capital:Phrase)", "row1:Part) IS_PART_OF")
}

func TestNeo4jGetsLabelsAndTypes(t *testing.T) {
	mock := &neo4jMock{t: t, edges: map[string]mockEdge{}}
	table, prose := tableAndProse(t)
	hostile := write(t, "a.json", strings.Replace(factsLine("Ana Brill", "Pell Dorn"), "knows", "x`]->() DELETE s //\\\\u0060", 1))
	publishAll(t, withLogin(t, sink.Neo4j, serve(t, mock.ServeHTTP)), table, prose, hostile)
	var got []string
	for _, e := range mock.edges {
		got = append(got, e.sentence)
	}
	for _, want := range []string{"Person BIRTH_PLACE Place", "Person MARRIED Person", "Person X_DELETE_S_U0060 Person"} {
		if !slices.Contains(got, want) {
			t.Errorf("no %q among %q", want, got)
		}
	}
}

func TestEdgeTypesAreLimited(t *testing.T) {
	var types edgeTypes
	for i := range mostTypes {
		types.of(entity{Relation: fmt.Sprint("won ", i)})
	}
	for want, e := range map[string]entity{
		"WON_7": {Relation: "won 7"}, otherType: {Relation: "lost"}, "SPOUSE": {RelationIRI: "http://dbpedia.org/ontology/spouse"},
	} {
		if got := types.of(e); got != want {
			t.Errorf("%+v has the type %s, want %s", e, got, want)
		}
	}
}

func TestALinkedTextIsAGraphOfItsEntities(t *testing.T) {
	fact := func(number, predicate, relation, object, tag string) string {
		return `
d:fact` + number + ` a rdf:Statement ; rdf:subject "Brill" ; rdf:predicate ` + predicate + ` ; rdf:object "` + object + `"@en ;
	fact:subject "Brill" ; fact:relation "` + relation + `" ; fact:object "` + object + `" ; fact:subjectType "PERSON" ;
	fact:objectType "` + tag + `" ; fact:sentence "So it is." ; fact:stance "plain" ; dcterms:source "a.txt" .`
	}
	counts, edges := graphOf(t, "", write(t, "text.ttl", prefixes+`
@prefix fact: <urn:wikitab:fact:> . @prefix rdf: <http://www.w3.org/1999/02/22-rdf-syntax-ns#> .
@prefix oa: <http://www.w3.org/ns/oa#> . @prefix d: <urn:wikitab:text:6463267badcf55f6f23ef52d:> .`+
		fact("1", "<http://dbpedia.org/property/wasBornIn>", "was born in", "London", "LOC")+
		fact("2", "<http://dbpedia.org/property/married>", "married", "Tom Marsh in the film", "PERSON")+
		fact("3", "dbo:spouseName", "has a spouse named", "Shiri", "PERSON")+`
d:paragraph1 rdf:value "Brill was born in London." ; dcterms:source "a.txt" .
d:link1 a oa:Annotation ; oa:hasBody dbr:Ana_Brill ; oa:hasTarget d:link1_target .
d:link1_target oa:hasSource d:paragraph1 ; oa:hasSelector d:link1_target_quote .
d:link1_target_quote oa:exact "Brill" ; oa:suffix " was born" .`))
	has(t, edges, "(Ana Brill:Person) BIRTH_PLACE (London:Place)", "(a.txt:Part) MENTIONS (Ana Brill:Person)",
		"MARRIED (Tom Marsh in the film:Phrase)", "SPOUSE_NAME (Shiri:Person)")
	if len(counts) != 5 {
		t.Errorf("got the nodes %v", counts)
	}
}
