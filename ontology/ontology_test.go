package ontology

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/wikitab/wikitab/internal/base/rdf"
)

func TestClass(t *testing.T) {
	for _, name := range []string{
		"BasketballPlayer", "basketballplayer", "basketball player", "dbo:BasketballPlayer",
		"<http://dbpedia.org/ontology/BasketballPlayer>", "https://dbpedia.org/ontology/BasketballPlayer",
	} {
		if class, err := Default().Class(name); err != nil || class.Name != "BasketballPlayer" {
			t.Errorf("Class(%q) = %v, %v", name, class, err)
		}
	}
	for name, want := range map[string]string{"dbo:BasketbalPlayer": "did you mean BasketballPlayer", "qqqqqq": "ontology search", "": "no class"} {
		if _, err := Default().Class(name); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("Class(%q): %v, want %q", name, err, want)
		}
	}
}

func TestClassFacts(t *testing.T) {
	player := Default().findClass("BasketballPlayer")
	var line []string
	for _, class := range Default().Ancestors(player) {
		line = append(line, class.Name+" "+class.Wikidata)
	}
	if want := []string{"Athlete Q2066131", "Person Q5", "Agent Q24229398"}; !slices.Equal(line, want) {
		t.Errorf("ancestors %q, want %q", line, want)
	}
	if it, fi := player.Label("it-CH"), player.Label("fi"); it != "giocatore di pallacanestro" || fi != "basketball player" {
		t.Errorf("labels %q and %q", it, fi)
	}
}

func TestUnits(t *testing.T) {
	for name, want := range map[rdf.IRI]string{
		"height": "metre", "weight": "gram", "runtime": "second", "areaTotal": "squareMetre", "volume": "cubicMetre",
		"topSpeed": "kilometrePerHour", "temperature": "kelvin", "powerOutput": "watt", "budget": Currency,
		"density": "kilogramPerCubicMetre", "Person/height": "centimetre", "Work/runtime": "minute", "score": "", "team": "",
	} {
		if p, ok := Default().Property(rdf.DBO + name); !ok || p.Unit != want || (p.Dimension() == "") != (want == "") {
			t.Errorf("%s: %+v, want the unit %q", name, p, want)
		}
	}
}

func TestBuild(t *testing.T) {
	triples, err := rdf.ReadAll(strings.NewReader(`
		@prefix : <http://example.org/zoo#> . @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
		:Cat a rdfs:Class ; rdfs:subClassOf :Pet, :Elsewhere, [] .
		:Pet a rdfs:Class ; rdfs:subClassOf :Cat .
		:chases a <http://www.w3.org/1999/02/22-rdf-syntax-ns#Property> ; rdfs:range :Pet ;
			rdfs:domain <http://www.w3.org/2002/07/owl#Thing> ; rdfs:label "jagt"@de-AT, "runs\tafter\n" ; rdfs:comment "For fun." .`),
		rdf.Turtle, "")
	if err != nil {
		t.Fatal(err)
	}
	built := Build(triples)
	want := []*Property{{
		IRI: "http://example.org/zoo#chases", Name: "http://example.org/zoo#chases", Range: "http://example.org/zoo#Pet", Object: true,
		Comment: "For fun.", labels: "de=jagt\ten=runs after",
	}}
	if !reflect.DeepEqual(built.Properties(), want) {
		t.Errorf("got %+v, want %+v", built.properties[0], want[0])
	}
	if above := built.Ancestors(built.findClass("cat")); len(above) != 1 || ShortName(above[0].IRI) != "Pet" {
		t.Errorf("ancestors in a cycle: %v", above)
	}
	slices.Reverse(triples)
	if loaded := newOntology(parseIndex(Build(triples).Index())); !reflect.DeepEqual(loaded, built) {
		t.Errorf("the index of the reversed triples loads as\n%s\nwant\n%s", loaded.Index(), built.Index())
	}
}

func TestResolve(t *testing.T) {
	const dbp = "http://it.dbpedia.org/property/"
	for _, c := range []struct {
		name       string
		iri        rdf.IRI
		kind, near string
	}{
		{"team", rdf.DBO + "team", "known", ""},
		{" Birth date ", rdf.DBO + "birthDate", "known", ""},
		{"Person/height", rdf.DBO + "Person/height", "known", ""},
		{"<http://dbpedia.org/ontology/team>", rdf.DBO + "team", "known", ""},
		{"foaf:name", rdf.FOAF + "name", "known", ""},
		{"geo:lat", rdf.Geo + "lat", "known", ""},
		{"homepage", dbp + "homepage", "guessed", "foaf:homepage"},
		{"taem", dbp + "taem", "guessed", "team"},
		{"FG%", dbp + "fgPercent", "guessed", ""},
		{"Person", dbp + "Person", "guessed", "person"},
		{"dbo:birthDat", rdf.DBO + "birthDat", "unknown", "birthDate"},
		{"dbo:Country", rdf.DBO + "Country", "unknown", "country"},
		{"https://dbpedia.org/ontology/team", "https://dbpedia.org/ontology/team", "unknown", "team"},
		{"dbp:team", dbp + "team", "other", ""},
		{"schema:name", "http://schema.org/name", "other", ""},
		{"http://example.org/p#é", "http://example.org/p#é", "other", ""},
	} {
		got, err := Default().Resolve(c.name, "it")
		if err != nil || got.IRI != c.iri || (got.Property != nil) != (c.kind == "known") || got.Guessed != (c.kind == "guessed") ||
			got.Unknown != (c.kind == "unknown") || c.near != "" && slices.Index(got.Near(), c.near) != 0 {
			t.Errorf("Resolve(%q) = %+v, %v; want %+v", c.name, got, err, c)
		}
	}
	for _, name := range []string{"", "???", "nope:team", "dbo:", "dbp:two words", "<relative>", "http://x/{a}"} {
		if got, err := Default().Resolve(name, "it"); err == nil {
			t.Errorf("Resolve(%q) = %+v, want an error", name, got)
		}
	}
}

func TestSearch(t *testing.T) {
	for _, c := range []struct{ query, lang, first string }{
		{"country", "en", "country"},
		{"Country", "en", "Country"},
		{"dbo:birthDate", "en", "birthDate"},
		{"numberOfMat", "en", "numberOfMatches"},
		{"foaf:na", "en", "foaf:name"},
		{"http://xmlns.com/foaf/0.1/nick", "en", "foaf:nick"},
		{"latitude", "en", "geo:lat"},
		{"goals number", "en", "numberOfGoals"},
		{"beds", "en", "bedCount"},
		{"brith date", "en", "birthDate"},
		{"giocatore di pallac", "it", "BasketballPlayer"},
		{"Geburtsdatum", "de", "birthDate"},
		{"birth date", "ja", "birthDate"},
	} {
		if got := Default().Search(c.query, c.lang, 3); len(got) == 0 || len(got) > 3 || got[0].Name() != c.first {
			t.Errorf("Search(%q) = %v, want %s first", c.query, got, c.first)
		}
	}
	if got := Default().Search(" ? ", "en", 3); got != nil {
		t.Errorf("a query without words finds %v", got)
	}
}

func TestSearchKeepsLooseMatchesForPoorQueries(t *testing.T) {
	for _, match := range Default().Search("goals", "en", 0) {
		if !strings.Contains(strings.ToLower(match.Name()+match.Label("en")), "goal") {
			t.Errorf("goals finds %s", match.Name())
		}
	}
	if got := Default().Search("nmbrgoals", "en", 1); len(got) == 0 || got[0].Name() != "numberOfGoals" {
		t.Errorf("nmbrgoals finds %v", got)
	}
}

func TestEveryNameResolvesToItsProperty(t *testing.T) {
	for _, property := range Default().Properties() {
		if got, err := Default().Resolve(property.Name, "en"); err != nil || got.Property != property {
			t.Errorf("Resolve(%q) = %+v, %v", property.Name, got, err)
		}
	}
}

func BenchmarkLoad(b *testing.B) {
	for b.Loop() {
		withCommon(parseIndex(embeddedIndex))
	}
}

func BenchmarkLoadWithLabels(b *testing.B) {
	for b.Loop() {
		withCommon(parseIndex(embeddedIndex)).lexicon("de")
	}
}

func BenchmarkSearch(b *testing.B) {
	for _, query := range []string{"s", "birth date"} {
		b.Run(query, func(b *testing.B) {
			for b.Loop() {
				Default().Search(query, "de", 20)
			}
		})
	}
}

func TestCommonClassesHaveTheirWikidataIDs(t *testing.T) {
	for name, want := range map[string]string{"Film": "Q11424", "Company": "Q4830453", "Hospital": "Q16917"} {
		if _, id, err := Default().Topic(name); id != want {
			t.Errorf("%s has %q, %v", name, id, err)
		}
	}
}

func TestTermsThatDBpediaHasDroppedStillResolve(t *testing.T) {
	const classes = "Abbey Birth Boxing BoxingCategory BoxingStyle Celebrity Creek Death Divorce Fiefdom " +
		"FillingStation Gate HorseRiding Host HumanDevelopmentIndex Marriage Orphan Polyhedron RaceHorse Ratio " +
		"Soccer TelevisionPersonality"
	const properties = "added atcSupplemental boxerCategory codeLandRegistry davisCup different mergedIntoParty " +
		"proPeriod proSince proYear rival tu"
	for name := range strings.FieldsSeq(classes) {
		if _, err := Default().Class(name); err != nil {
			t.Error(err)
		}
	}
	for name := range strings.FieldsSeq(properties) {
		if resolved, err := Default().Resolve(name, "en"); resolved.Property == nil {
			t.Errorf("%s gives %+v, %v", name, resolved, err)
		}
	}
}
