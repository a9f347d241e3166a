package rdf

import (
	"fmt"
	"strings"
	"testing"
)

const dbr IRI = "http://dbpedia.org/resource/"

var testPrefixes = []Prefix{{"dbr", dbr}, {"dbo", DBO}, {"xsd", XSD}, {"rdf", RDF}}

func document(e *Encoder, batches ...[]Triple) string {
	out := e.Head()
	for _, batch := range batches {
		out = e.Append(out, batch)
	}
	return string(out)
}

func TestLayout(t *testing.T) {
	page, row := (dbr + "A").Term(), (dbr + "A__row1").Term()
	triples := []Triple{
		{page, DBO + "careerStation", row},
		{row, RDF + "type", (DBO + "CareerStation").Term()},
		{row, DBO + "team", (dbr + "B").Term()},
		{row, DBO + "team", (dbr + "C").Term()},
	}
	const head = "@prefix dbr: <http://dbpedia.org/resource/> .\n@prefix dbo: <http://dbpedia.org/ontology/> .\n"
	const body = `
dbr:A
    dbo:careerStation dbr:A__row1 .

dbr:A__row1
    a dbo:CareerStation ;
    dbo:team dbr:B ,
        dbr:C .
`
	const line = "<http://dbpedia.org/resource/A> <http://dbpedia.org/ontology/careerStation> <http://dbpedia.org/resource/A__row1>"
	for _, c := range []struct {
		format  Format
		graph   IRI
		triples []Triple
		want    string
	}{
		{Turtle, "urn:g", triples, head + body},
		{Turtle, "", nil, head},
		{TriG, "urn:g", nil, head},
		{TriG, "urn:g", triples, head + "\n<urn:g> {\n" + body + "\n}\n"},
		{TriG, "", triples, head + "\n{\n" + body + "\n}\n"},
		{NTriples, "urn:g", triples[:1], line + " .\n"},
		{NQuads, "urn:g", triples[:1], line + " <urn:g> .\n"},
		{NQuads, "", triples[:1], line + " .\n"},
	} {
		if got := document(NewEncoder(c.format, testPrefixes[:2], c.graph), c.triples); got != c.want {
			t.Errorf("%v in graph %q:\n%s\nwant:\n%s", c.format, c.graph, got, c.want)
		}
	}
}

func TestBatchesOfSeveralGraphsJoinInAnyOrder(t *testing.T) {
	triples := careerPage()[:3]
	for _, format := range allFormats {
		encoder := NewEncoder(format, testPrefixes, "urn:own")
		text, want := encoder.Head(), []Quad{}
		for _, graph := range []IRI{"urn:b", "", "urn:a", "urn:b"} {
			text = append(text, encoder.AppendGraph(nil, graph, triples)...)
			if format == Turtle || format == NTriples {
				graph = ""
			}
			for _, triple := range triples {
				want = append(want, Quad{triple, graph.Term()})
			}
		}
		reader := NewReader(strings.NewReader(string(text)), format, "")
		for _, quad := range want {
			if got, err := reader.Read(); err != nil || got != quad {
				t.Fatalf("%v: read %v, %v, want %v in:\n%s", format, got, err, quad, text)
			}
		}
	}
}

func TestTerms(t *testing.T) {
	want := map[Term]string{
		(dbr + "Kobe_Bryant").Term():             "dbr:Kobe_Bryant",
		(dbr + "1984").Term():                    "dbr:1984",
		(RDF + "type").Term():                    "rdf:type",
		IRI("http://x/100% a{b}").Term():         "<http://x/100%25%20a%7Bb%7D>",
		IRI("http://x/%zz%4").Term():             "<http://x/%25zz%254>",
		IRI("http://x/#a#b").Term():              "<http://x/#a%23b>",
		IRI("http://[::1]:80/[a]").Term():        "<http://[::1]:80/%5Ba%5D>",
		IRI("http://x/\xff\u202e\ue000é").Term(): "<http://x/%FF%E2%80%AE%EE%80%80é>",
		IRI("no scheme").Term():                  "<urn:x-relative:no%20scheme>",
		{Kind: Blank, Value: "a b."}:             "_:a_20b_2E",
		Text("a\"b\\c\n\r\t", ""):                `"a\"b\\c\n\r\t"`,
		Text("\x1b[2J\x7f\u009b\u202e", ""):      `"\u001B[2J\u007F\u009B\u202E"`,
		Text("a\xffé", ""):                       "\"a\uFFFDé\"",
		Text("x", "zh-min-nan"):                  `"x"@zh-min-nan`,
		Text("x", "en_US ."):                     `"x"`,
		Typed("x", RDF+"langString"):             `"x"`,
		Typed("71", XSD+"integer"):               "71",
		Typed("71", XSD+"decimal"):               `"71"^^xsd:decimal`,
		Typed("71", XSD+"nonNegativeInteger"):    `"71"^^xsd:nonNegativeInteger`,
		Typed("71.", XSD+"decimal"):              `"71."^^xsd:decimal`,
		Typed("-0.417", XSD+"decimal"):           "-0.417",
		Typed("1.98", XSD+"double"):              `"1.98"^^xsd:double`,
		Typed("1.98E0", XSD+"double"):            "1.98E0",
		Typed("NaN", XSD+"double"):               `"NaN"^^xsd:double`,
		Typed("INF", XSD+"double"):               `"INF"^^xsd:double`,
		Typed("true", XSD+"boolean"):             "true",
		Typed("1", XSD+"boolean"):                `"1"^^xsd:boolean`,
	}
	want[Typed(strings.Repeat("9", 30), XSD+"integer")] = strings.Repeat("9", 30)
	for _, local := range []IRI{
		"Paris,_Texas", "Mercury_(planet)", "Shaquille_O'Neal", "Apple_Inc.", "AT&T", "C++", "Yahoo!", "-30-",
		"2019–20_Premier_League", "100%25_Love", "AC/DC", "東京都", "",
	} {
		want[(dbr + local).Term()] = "<" + string(dbr+local) + ">"
	}
	encoder := NewEncoder(Turtle, testPrefixes, "")
	for term, text := range want {
		if got := string(encoder.appendObject(nil, &term)); got != text {
			t.Errorf("%+v is written %s, want %s", term, got, text)
		}
	}
}

func TestPrefixChoice(t *testing.T) {
	prefixes := []Prefix{{"a", "http://x/"}, {"b", "http://x/row_"}, {"a", "http://y/"}, {"no good", "http://z/"}, {"c", "http://z/ "}}
	got := document(NewEncoder(Turtle, prefixes, ""), []Triple{{IRI("http://x/row_1").Term(), "http://y/p", IRI("http://z/o").Term()}})
	if want := "@prefix a: <http://x/> .\n@prefix b: <http://x/row_> .\n\nb:1\n    <http://y/p> <http://z/o> .\n"; got != want {
		t.Errorf("got:\n%s\nwant:\n%s", got, want)
	}
}

func TestClasses(t *testing.T) {
	const letters, digits = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ", "0123456789"
	for class, members := range map[byte]string{
		isLetter:    letters,
		isDigit:     digits,
		isHex:       digits + "abcdefABCDEF",
		inLocalName: letters + digits + "_-",
		inIRI:       letters + digits + "-._~:/?@!$&'()*+,;=",
		inLiteral:   letters + digits + " !#$%&'()*+,-./:;<=>?@[]^_`{|}~",
	} {
		for b := range 256 {
			if want := strings.IndexByte(members, byte(b)) >= 0; is(byte(b), class) != want {
				t.Errorf("byte %#x in class %#x should be %v", b, class, want)
			}
		}
	}
}

func TestValidIRI(t *testing.T) {
	for iri, want := range map[string]string{
		"http://example.org/é?a=b#c": "", "urn:isbn:1": "", "http://[::1]/100%25": "",
		"": "scheme", "example.org/a": "scheme", "http://x/a b": "write %20", "http://x/%zz": "write %25", "http://x/{a}": "write %7B",
	} {
		if err := ValidIRI(iri); (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("ValidIRI(%q) = %v, want %q", iri, err, want)
		}
	}
}

func TestFormatNames(t *testing.T) {
	for _, format := range allFormats {
		if got, ok := FormatOf("a.b/out." + strings.ToUpper(format.Extension())); !ok || got != format {
			t.Errorf("the extension of %v reads as %v, %v", format, got, ok)
		}
	}
	if _, ok := FormatOf("ttl"); ok {
		t.Error("a name without an extension has a format")
	}
	if _, err := ParseFormat("xml"); err == nil {
		t.Error("xml is taken for a format")
	}
}

func careerPage() []Triple {
	var triples []Triple
	for i := range 100 {
		row := (dbr + IRI(fmt.Sprintf("Kobe_Bryant__Regular_season__row%d", i))).Term()
		triples = append(triples,
			Triple{(dbr + "Kobe_Bryant").Term(), DBO + "careerStation", row},
			Triple{row, DBO + "team", (dbr + "1996–97_Los_Angeles_Lakers_season").Term()},
			Triple{row, DBO + "numberOfMatches", Typed("71", XSD+"integer")},
			Triple{row, DBO + "year", Typed("1996", XSD+"gYear")},
			Triple{row, DBO + "notes", Text(`Named "Most Valuable Player"`, "en")})
	}
	return triples
}

func TestAppendDoesNotAllocate(t *testing.T) {
	triples := careerPage()
	for _, format := range allFormats {
		encoder := NewEncoder(format, testPrefixes, "urn:g")
		out := encoder.Append(nil, triples)
		if n := testing.AllocsPerRun(10, func() { out = encoder.Append(out[:0], triples) }); n != 0 {
			t.Errorf("%v: %v allocations", format, n)
		}
	}
}

func BenchmarkAppend(b *testing.B) {
	triples := careerPage()
	for _, format := range allFormats {
		b.Run(format.String(), func(b *testing.B) {
			encoder := NewEncoder(format, testPrefixes, "urn:g")
			var out []byte
			for b.Loop() {
				out = encoder.Append(out[:0], triples)
			}
			b.ReportMetric(float64(b.N*len(triples))/b.Elapsed().Seconds(), "triples/s")
		})
	}
}
