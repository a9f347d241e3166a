package compare

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/ontology"
)

const prefixes = `@prefix : <http://dbpedia.org/resource/> . @prefix o: <http://dbpedia.org/ontology/> .
@prefix dt: <http://dbpedia.org/datatype/> . @prefix x: <http://www.w3.org/2001/XMLSchema#> . @prefix p: <http://dbpedia.org/property/> .
@prefix geo: <http://www.w3.org/2003/01/geo/wgs84_pos#> . @prefix owl: <http://www.w3.org/2002/07/owl#> .
@prefix dc: <http://purl.org/dc/terms/> . @prefix prov: <http://www.w3.org/ns/prov#> .
@prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
`

// verdictCases each have one statement of ours.
var verdictCases = []struct {
	ours, theirs string
	want         Verdict
}{
	{`:A o:starring :B`, `:A o:starring :C, :B`, Known},
	{`:A o:starring :B`, `:A o:starring :C`, New},
	{`:A o:starring :B`, `:B o:starring :A`, New},
	{`:A o:riverMouth :B`, `:A o:riverMouth :C`, Conflict},
	{`:A o:riverMouth :B`, `:A o:riverMouth "C"`, New},
	{`:A p:code "1"`, `:A p:code "2"`, New},
	{`:A p:code "1"`, `:A p:code "2" . p:code a owl:FunctionalProperty`, Conflict},

	{`:A o:riverMouth :B`, `:A o:riverMouth :C . :B o:wikiPageRedirects :C`, Known},
	{`:A o:riverMouth :B`, `:A o:riverMouth :C . :C o:wikiPageRedirects :B`, Known},
	{`:A o:elevation 5`, `:A o:wikiPageRedirects :B . :B o:wikiPageRedirects :C . :C o:elevation 5`, Known},
	{`:A o:elevation 5`, `:A o:wikiPageRedirects :B ; o:elevation 5`, Known},
	{`:A o:elevation 5`, `:B o:wikiPageRedirects :A ; o:elevation 6`, New},
	{`:A o:elevation 5`, `:A o:wikiPageRedirects :B ; o:elevation 5 . :B o:wikiPageRedirects :A`, Known},
	{`:É_\(b\) o:starring :Ö`, `:%C3%89_%28b%29 o:starring :%C3%96`, Known},
	{`:%C3%89 o:starring :B`, `:É o:starring :B`, Known},
	{`<http://dbpedia.org/resource/A\u003E\u007D> o:starring :B`, `:A o:starring :B`, New},

	{`:A a o:Settlement`, `:A a o:City`, Known},
	{`:A a o:City`, `:A a o:Settlement`, New},
	{`:A o:motto "Ad  astra"@en`, `:A o:motto "Ad astra"`, Known},
	{`:A o:iataAirlineCode "AB"`, `:A o:iataAirlineCode "AC"@en`, Conflict},

	{`:A o:birthDate "1961-03-04"^^x:date`, `:A o:birthDate "1961"^^x:gYear`, Known},
	{`:A o:birthDate "1961-03"^^x:gYearMonth`, `:A o:birthDate "1961-03-04+02:00"^^x:date`, Known},
	{`:A o:birthDate "1961-03-04"^^x:date`, `:A o:birthDate "1961-03-05"^^x:date`, Conflict},
	{`:A o:birthDate "1961-03-04"^^x:date`, `:A o:birthDate "1962"^^x:gYear`, Conflict},
	{`:A o:birthDate "1961-03-04"^^x:date`, `:A o:birthDate "unknown"`, New},
	{`:A o:birthYear "1961"^^x:gYear`, `:A o:birthYear 1961`, Known},

	{`:A o:height 1.98e0`, `:A <http://dbpedia.org/ontology/Person/height> "198.0"^^dt:centimetre`, Known},
	{`:A o:height 1.98e0`, `:A o:height "78"^^dt:inch`, Known},
	{`:A o:height 1.9812e0`, `:A o:height 1.97e0`, Known},
	{`:A o:height 1.98e0`, `:A o:height 1.99e0`, Conflict},
	{`:A o:height 2e0`, `:A o:height 2.3e0`, Conflict},
	{`:A o:height 1.98e0`, `:A o:height "5"^^dt:kilogram`, New},
	{`:A o:netIncome "5"^^dt:euro`, `:A o:netIncome "6"^^dt:usDollar`, New},
	{`:A o:netIncome "5"^^dt:euro`, `:A o:netIncome "6"^^dt:euro`, Conflict},
	{`:A o:elevation 4421e0`, `:A o:elevation 4000e0, 4421.12e0`, Known},
	{`:A o:elevation 8848e0`, `:A o:elevation 8848.86e0`, Known},
	{`:A o:elevation 8611e0`, `:A o:elevation 8612e0`, Conflict},
	{`:A o:elevation 3000e0`, `:A o:elevation 3010e0`, Conflict},
	{`:A o:areaLand 27583373.3750784e0`, `:A o:areaLand 2.758e7`, Known},
	{`:A o:populationTotal 257328`, `:A o:populationTotal "257000"^^x:nonNegativeInteger`, Known},
	{`:A o:populationTotal 1234567`, `:A o:populationTotal 1200000`, Known},
	{`:A o:populationTotal 50000`, `:A o:populationTotal 50400`, Conflict},
	{`:A o:populationTotal 1250`, `:A o:populationTotal 1252`, Conflict},
	{`:A geo:lat "35.881389"^^x:float`, `:A geo:lat "35.8825"^^x:float`, Known},
	{`:A geo:lat "35.881389"^^x:float`, `:A geo:lat "-35.881389"^^x:float`, Conflict},
}

func writeTurtle(t *testing.T, turtle string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "graph.ttl")
	if err := os.WriteFile(path, []byte(prefixes+turtle+" .\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func resultsOf(t *testing.T, ours, with string) (results []*Result) {
	t.Helper()
	job := Job{File: writeTurtle(t, ours), With: []string{with}, Ontology: ontology.Default()}
	err := job.Run(t.Context(), func(result *Result) error {
		results = append(results, result)
		return result.FindSources()
	})
	if err != nil {
		t.Fatal(err)
	}
	return results
}

// checkVerdicts runs the cases against graphs that load makes of their Turtle.
func checkVerdicts(t *testing.T, load func(*testing.T, string) string) {
	t.Helper()
	for _, c := range verdictCases {
		results := resultsOf(t, c.ours, load(t, c.theirs))
		if len(results) != 1 {
			t.Fatalf("%s: got %d results", c.ours, len(results))
		}
		if got := results[0].Verdict; got != c.want {
			t.Errorf("%s against %s: got %s, want %s", c.ours, c.theirs, got, c.want)
		}
	}
}

func TestVerdicts(t *testing.T) { checkVerdicts(t, writeTurtle) }

func TestIllTypedValuesRefuteNothing(t *testing.T) {
	const theirs = `:A o:height "1e999999999"^^dt:inch, "NaN"^^x:double, ""^^dt:foot, "2"^^dt:unheardOf, "soon"^^x:date`
	if got := resultsOf(t, `:A o:height 1.98e0`, writeTurtle(t, theirs))[0]; got.Verdict != New {
		t.Errorf("got %+v", got)
	}
}

func TestAStatementComesOnceWithItsRows(t *testing.T) {
	page := func(name string) string {
		return strings.ReplaceAll(`:Elm o:populationTotal 60 . :P p:towns :P__row1, :P__row2 .
			:P__row1 p:town :Oak ; p:near :Elm ; dc:isPartOf :P__table1 .
			:P__row2 p:town :Elm ; p:entry :P__row2__2010, :P__row2__2020 ; dc:isPartOf :P__table1 .
			:P__row2__2010 p:people 50 ; dc:isPartOf :P__table1 . :P__row2__2020 p:people 60 ; dc:isPartOf :P__table1 .
			:P__table1 rdfs:label "Towns" ; prov:wasDerivedFrom <https://en.wikipedia.org/wiki/`+name+`#Towns>`, ":P", ":"+name)
	}
	results := resultsOf(t, page("North")+" .\n"+page("South"), writeTurtle(t, `:Elm o:populationTotal 50`))
	if len(results) != 1 || results[0].Verdict != Conflict || results[0].TheirEntry != "2010" {
		t.Fatalf("got %+v", results)
	}
	var got []string
	for _, source := range results[0].Sources {
		got = append(got, source.Place.String()+": "+source.Row.String())
	}
	if want := []string{"North > Towns: Elm | 50 | 60", "South > Towns: Elm | 50 | 60"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestSpellingsCannotLeaveAQuery(t *testing.T) {
	for _, form := range spellings("http://dbpedia.org/resource/A> } %3E \"\\") {
		if err := rdf.ValidIRI(string(form)); err != nil {
			t.Error(err)
		}
	}
}

func TestSingleValuedPropertiesExist(t *testing.T) {
	for iri := range newVocabulary(ontology.Default()).single {
		if _, exists := ontology.Default().Property(iri); !exists && strings.HasPrefix(string(iri), string(rdf.DBO)) {
			t.Errorf("the ontology has no %s", iri)
		}
	}
}
