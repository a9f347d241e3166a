package extractor

import (
	"context"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/emit"
	"github.com/wikitab/wikitab/internal/model/report"
	"github.com/wikitab/wikitab/internal/read/wikihtml"
	"github.com/wikitab/wikitab/internal/testkit/pagetest"
	"github.com/wikitab/wikitab/settings"
)

var table = pagetest.Table

// extract maps the markup, under the heading Data, by the rules for its headers; without rules, automatically.
func extract(t *testing.T, chapter wiki.Chapter, markup, headers string) ([]rdf.Triple, report.Batch, *Extractor) {
	t.Helper()
	p, err := wikihtml.Parse([]byte(`<h2 id="Data">Data</h2>`+markup), "Page", chapter)
	if err != nil {
		t.Fatal(err)
	}
	var mapping Mapping
	if headers != "" {
		file, err := settings.Parse("rules.yaml", []byte("version: 1\nsections:\n  Data:\n    sectionProperty: careerStation\n    headers: {"+headers+"}\n"))
		if err != nil {
			t.Fatal(err)
		}
		mapping.Rules = file.Rules()
	}
	e := New(Pages{Selection: settings.Selection{Chapter: chapter}}, mapping)
	triples, report := writePage(e, p)
	return triples, report, e
}

var namespace = regexp.MustCompile(`^.*[/#]`)

// statements writes the cells' triples in a short form: property=value, with ";" between rows.
func statements(triples []rdf.Triple) string {
	var text []string
	for _, triple := range triples {
		object := triple.Object
		name := namespace.ReplaceAllString(string(triple.Predicate), "")
		if strings.HasPrefix(string(triple.Predicate), string(rdf.DBO)) {
			name = "dbo:" + name
		}
		switch {
		case !strings.Contains(triple.Subject.Value, "__row"):
		case name == "isPartOf":
			text[len(text)-1] += ";"
		case object.Kind == rdf.Resource:
			text = append(text, name+"=<"+namespace.ReplaceAllString(object.Value, "")+">")
		case object.Datatype == rdf.XSD+"integer":
			text = append(text, name+"="+object.Value)
		case object.Datatype != "":
			text = append(text, name+"="+object.Value+"^"+namespace.ReplaceAllString(string(object.Datatype), ""))
		default:
			text = append(text, name+"='"+object.Value+"'")
		}
	}
	return strings.TrimSuffix(strings.Join(text, " "), ";")
}

// columnCase is a table of one column, its cells parted by "|".
type columnCase struct{ lang, header, cells, rule, want string }

func checkColumns(t *testing.T, cases map[string]columnCase) {
	t.Helper()
	for name, c := range cases {
		t.Run(name, func(t *testing.T) {
			markup := table(append([]string{"! " + c.header}, strings.Split(c.cells, "|")...)...)
			if c.rule != "" {
				c.rule = `"` + c.header + `": ` + c.rule
			}
			if triples, _, _ := extract(t, wiki.Chapter(c.lang), markup, c.rule); statements(triples) != c.want {
				t.Errorf("got  %s\nwant %s", statements(triples), c.want)
			}
		})
	}
}

func TestLinksAndLines(t *testing.T) {
	checkColumns(t, map[string]columnCase{
		"prose":                {"en", "X", "lost to [[Larks]]|[[Paris]], France", "", "x='lost to Larks' xLink=<Larks>; x=<Paris> xNote='France'"},
		"quoted":               {"en", "X", `"[[Hello]]"|→ [[Larks]] (loan)`, "", "x=<Hello>; x=<Larks> xNote='loan'"},
		"list":                 {"en", "X", "[[A]], [[B]] and [[C]]", "", "x=<A> x=<B> x=<C>"},
		"list with a note":     {"en", "X", "[[A]], [[B]] (2)", "", "x=<A> xNote='A, B (2)' x=<B>"},
		"shared":               {"en", "X", "[[Larks FC~Larks]]|Larks|Larks (loan)|Larks (Remix)", "", "x=<Larks_FC>; x=<Larks_FC>; x=<Larks_FC> xNote='loan'; x='Larks (Remix)'"},
		"two targets":          {"en", "X", "[[A~Larks]]|[[B~Larks]]|Larks", "", "x=<A>; x=<B>; x='Larks'"},
		"linked values":        {"en", "X", "[[2004 Cup~2004]]|[[2005–06 Cup~2005–06]]", "", "x=2004^gYear xLink=<2004_Cup>; x=<2005–06_Cup>"},
		"linked score":         {"en", "X", "[[Final~2–1]]|[[2004 Cup~1st]]", "", "x='2–1'; x=1 xLink=<2004_Cup>"},
		"result as a link":     {"en", "X", "[[2004 Open~QF]]", "", "x='QF' xLink=<2004_Open>"},
		"numbers as names":     {"en", "X", "[[19 (album)~19]]|[[21 (album)~21]]", "", "x=<19_(album)>; x=<21_(album)>"},
		"wrapped":              {"en", "X", "Best Actress in a<br>Leading Role|Los Angeles<br>Lakers", "", "x='Best Actress in a Leading Role'; x='Los Angeles\nLakers'"},
		"lines":                {"en", "X", "Ana Brill<br>Joss Kade", "", "x='Ana Brill' x='Joss Kade'"},
		"a broken date":        {"en", "X", "4 March<br>1961", "", "x=1961-03-04^date"},
		"crossed out":          {"en", "X", "<s>[[Larks]]</s>", "", "xNote='Larks'"},
		"away":                 {"en", "X", "@ [[Larks]]|y – [[Wrens]]", "", "x=<Larks> xNote='@'; x=<Wrens> xNote='y –'"},
		"a place in a region":  {"en", "Ground", "[[Elm Park]], [[Reading]]", "", "ground=<Elm_Park> groundNote='Reading' groundLink=<Reading>"},
		"no country":           {"en", "Country", "[[Sweden at the 2006 Olympics~Sweden]]", "", "country='Sweden' countryLink=<Sweden_at_the_2006_Olympics>"},
		"no country either":    {"en", "Country", "[[Sweden national team~Sweden]]", "", "country='Sweden' countryLink=<Sweden_national_team>"},
		"nor by a rule":        {"en", "X", "[[Sweden at the 2006 Olympics~Sweden]]", "country", "x='Sweden' xLink=<Sweden_at_the_2006_Olympics>"},
		"unless it insists":    {"en", "X", "[[Sweden at the 2006 Olympics~Sweden]]", "{property: country, type: resource}", "dbo:country=<Sweden_at_the_2006_Olympics>"},
		"a list behind a name": {"en", "X", "[[List of prizes~Tony]]|[[List of prizes~Full list]]", "", "x='Tony'; x=<List_of_prizes>"},
		"a list is no country": {"en", "X", "[[List of countries by area~Full list]]", "country", "x=<List_of_countries_by_area>"},
		"a list under a rule":  {"pt", "X", "[[Lista de prêmios~Tony]]", "award", "x='Tony'"},
		"a small line":         {"en", "X", "[[Orm]]<br><small>for the zoo</small>", "", "x=<Orm> xDetail='for the zoo'"},
		"a small link":         {"en", "X", "[[Orm]]<br>[[Vel]]<br><i>[[Bay Line]]</i>", "", "x=<Orm> x=<Vel> xDetail=<Bay_Line>"},
		"all in italics":       {"en", "X", "<i>[[Orm]]</i><br><i>[[Vel]]</i>", "", "x=<Orm> x=<Vel>"},
		"a remark":             {"en", "X", "[[Orm]]<br>Request stop|[[Vel]]<br>Closed 1931", "", "x=<Orm> xDetail='Request stop'; x=<Vel> xDetail='Closed 1931'"},
		"a second name":        {"en", "X", "[[Ida Marsh]]<br>Tom van Orm", "", "x=<Ida_Marsh> x='Tom van Orm'"},
		"small coordinates":    {"en", "X", "[[Orm]]<br><small>12.5°N 3.5°E</small>", "", "x=<Orm> lat=12.5^float long=3.5^float"},
		"a sound":              {"en", "X", `<span class="IPA">[[Alphabet~æ]]</span>`, "", "x='æ'"},
		"an episode":           {"en", "Episode", `"Crumbs"`, "", "episode='Crumbs'"},
		"corrected":            {"en", "X", "<s>[[A]]</s> [[B]]|<s>4</s><br>[[C]]", "", "xNote='A' x=<B>; xNote='4' x=<C>"},
		"two flags":            {"en", "X", `<a href="/wiki/A"><img alt="A"></a> / <a href="/wiki/B"><img alt="B"></a>`, "", "x=<A> x=<B>"},
		"self":                 {"en", "X", `<a class="mw-selflink selflink">Me</a>`, "", "x=<Page>"},
		"outside links": {
			"en", "X", `<a class="external autonumber" href="http://example.org/a">[1]</a>|[[A]] <a class="autonumber" href="//b">[2]</a>`, "",
			"x=<a>; x=<A>",
		},
	})
}

func TestColumnTypes(t *testing.T) {
	checkColumns(t, map[string]columnCase{
		"notes and marks":        {"en", "X", "20 (10)|82<sup>a</sup>|12<sup>1</sup>|n/a|–", "", "x=20 xNote=10; x=82; x=12"},
		"a power is no mark":     {"en", "X", "10<sup>6</sup>|5", "", "x='10⁶'; x=5"},
		"one decimal makes all":  {"en", "X", "3|4.5", "", "x=3^decimal; x=4.5^decimal"},
		"a number among words":   {"en", "X", "Ebb|Flow|1984", "", "x='Ebb'; x='Flow'; x='1984'"},
		"quantities, not years":  {"en", "Points", "1990|1950|2001", "", "points=1990; points=1950; points=2001"},
		"years without a header": {"en", "X", "1990|1950|2001", "", "x=1990^gYear; x=1950^gYear; x=2001^gYear"},
		"versions":               {"en", "X", "1.10|1.2|1.2.1", "", "x='1.10'; x='1.2'; x='1.2.1'"},
		"the column's mark":      {"en", "X", "47,3|1,250", "", "x=47.3^decimal; x=1.250^decimal"},
		"a slip":                 {"en", "X", "1,000|2,000|3,000|4,000|5,000|6,00", "", "x=1000; x=2000; x=3000; x=4000; x=5000; x='6,00'"},
		"the column's order":     {"en", "X", "03/04/2001|12/25/2001", "", "x=2001-03-04^date; x=2001-12-25^date"},
		"measures and money":     {"en", "X", "12 km|$5", "", "x=12^kilometre; x=5^usDollar"},
		"a list of numbers":      {"en", "X", "1,2|3", "", "x='1,2'; x=3"},
		"a small digit":          {"en", "X", "12<small>3</small>", "", "x='12 3'"},
		"another era":            {"en", "Year (BC)", "490", "year", "yearBc='490'"},
		"a month with a point":   {"de", "Datum", "10.2001", "", "datum='10.2001'"},
		"millions as m":          {"en", "G (m)", "£12|7", "", "gM=12000000^poundSterling; gM=7000000^poundSterling"},
		"a fall":                 {"en", "+/–", `<img alt="Decrease"> 14|▲ 3`, "", "plusMinus=-14; plusMinus=3"},
		"a fall or a trend":      {"en", "X", `<img alt="Decrease"> 14|3`, "", "x='▼14'; x=3"},
		"a lone point":           {"en", "X", "768,442|857.777|635,525", "", "x=768442; x='857.777'; x=635525"},
		"counts":                 {"pt", "Rebotes", "11,256|10,070", "", "rebotes=11256; rebotes=10070"},
		"scores":                 {"en", "Points", "15.625|100", "", "points=15.625^decimal; points=100^decimal"},
		"serial numbers":         {"en", "Works no.", "1991|1992|2001", "", "worksNo=1991; worksNo=1992; worksNo=2001"},
		"weight classes":         {"en", "Event", "−72 kg", "", "event='−72 kg'"},
		"another dollar":         {"en", "X (CAD)", "$5", "", "xCad='$5'"},
	})
}

func TestConversion(t *testing.T) {
	checkColumns(t, map[string]columnCase{
		"to the unit":        {"en", "H", "198 cm|6 ft 6 in (1.98 m)", "height", "dbo:height=1.98^double; dbo:height=1.98^double h=78^inch hNote=1.98^metre"},
		"the header's unit":  {"en", "A (km²)", "2.5", "areaTotal", "dbo:areaTotal=2500000^double"},
		"the rule's unit":    {"en", "W", "96", "{property: weight, unit: kg}", "dbo:weight=96000^double"},
		"no unit":            {"en", "H", "198", "height", "h=198"},
		"a class's own unit": {"en", "H", "1.98 m", "Person/height", "dbo:height=198^centimetre"},
		"the header's scale": {"en", "P (millions)", "1.5", "populationTotal", "dbo:populationTotal=1500000^nonNegativeInteger"},
		"out of range":       {"en", "P", "-3|2.5|many", "populationTotal", "p=-3^decimal; p=2.5^decimal; p='many'"},
		"a clock":            {"en", "L", "3:45", "runtime", "dbo:runtime=225^double"},
		"money":              {"en", "B", "£2 million|7", "budget", "dbo:budget=2000000^poundSterling; b=7"},
		"a season's year":    {"en", "S", "2011–12|1990–1995", "year", "dbo:year=2011^gYear s='2011–12' sStart=2011^gYear sEnd=2012^gYear; sStart=1990^gYear sEnd=1995^gYear"},
		"precision":          {"en", "B", "4 March 1961|1961", "birthDate", "dbo:birthDate=1961-03-04^date; b=1961^gYear"},
		"no guess":           {"en", "T", "[[Larks]]|Boston", "team", "dbo:team=<Larks>; t='Boston'"},
		"a link as text":     {"en", "T", "[[Ebb (film)~Ebb]]", "title", "dbo:title='Ebb' t=<Ebb_(film)>"},
		"a set type":         {"en", "N", "3rd|007", "{type: number}", "n=3; n=7"},
		"kept as text":       {"en", "N", "12", "{type: text}", "n='12'"},
		"never invented":     {"en", "N", "12", "stolePerGame", "stolePerGame=12"},
		"auto fits":          {"en", "Year", "1999|2000", "", "dbo:year=1999^gYear; dbo:year=2000^gYear"},
		"auto would lose":    {"en", "Year", "1999|2000|2001|2002|2003|2004–05", "", "year=1999^gYear; year=2000^gYear; year=2001^gYear; year=2002^gYear; year=2003^gYear; year='2004–05' yearStart=2004^gYear yearEnd=2005^gYear"},
	})
}

func TestWholeTables(t *testing.T) {
	for name, c := range map[string]struct{ lang, markup, rules, want string }{
		"across":               {"en", table("! A|B|C", "x|>2 Did not play"), "", "a='x' note='Did not play'"},
		"names":                {"en", table("! FG%|+/-|#|†||A b|A-B", "1|2|3|4|5|6|7"), "", "fgPercent=1 plusMinus=2 number=3 column4=4 column5=5 aB=6 aB_2=7"},
		"no two alike":         {"en", table("! Team|Team", "[[A]]|[[B]]"), "", "team=<A> team2=<B>"},
		"a scale in the title": {"en", table("! >2 In millions", "! A|Area (km²)", "$12|3"), "", "a='$12' areaKm2=3"},
		"dollars in prose":     {"en", "<p>In Australian dollars.</p>" + table("! A", "$5"), "", "a='$5'"},
		"summaries":            {"en", table("! A|B", "x|1", ">2 It rains.", "y|2", ">2 It stops."), "", "a='x' b=1 note='It rains.'; a='y' b=2 note='It stops.'"},
		"a remark":             {"en", table("! A|B", "[[Larks]]|1", ">2 <b>Larks won on penalties</b>", "y|2"), "", "a=<Larks> b=1 note='Larks won on penalties'; a='y' b=2"},
		"group":                {"en", table("! A|B", "! >2 [[Spain]]", "x|1"), `"(group)": country`, "dbo:country=<Spain>"},
		"votes":                {"pt", table("! Votos|P", "12.345|45.2", "9.876|36.1"), "", "votos=12345 p=45.2^decimal; votos=9876 p=36.1^decimal"},
	} {
		if triples, _, _ := extract(t, wiki.Chapter(c.lang), c.markup, c.rules); statements(triples) != c.want {
			t.Errorf("%s:\ngot  %s\nwant %s", name, statements(triples), c.want)
		}
	}
}

func TestShapeAndReport(t *testing.T) {
	markup := table("! Other|B", "x|1") + table("! >3 Cups", "! Team|GP|X", "[[Larks]]|7|a", "Wrens|–|b", "Total|7|")
	triples, report, e := extract(t, "en", markup, "Team: team, GP: numberOfMatches, B: {skip: true}")
	const want = `
dbr:Page
    dbo:careerStation dbr:Page__Data__row2 ,
        dbr:Page__Data__row3 .

dbr:Page__Data__row2
    dbo:team dbr:Larks ;
    dbo:numberOfMatches 7 ;
    dcterms:isPartOf dbr:Page__Data__table2 .

dbr:Page__Data__row3
    dbp:team "Wrens"@en ;
    dcterms:isPartOf dbr:Page__Data__table2 .

dbr:Page__Data__table2
    rdfs:label "Data"@en ;
    dcterms:title "Cups"@en ;
    prov:wasDerivedFrom <https://en.wikipedia.org/wiki/Page#Data> .
`
	if got := string(e.Encoder(Turtle).Append(nil, triples)); got != want {
		t.Errorf("got\n%s", got)
	}
	const log = `Page: 2 tables, 3 rows, 7 cells (42% mapped), 10 triples
  Data > Other: 1 cell left out, as the header has no property
  Data > B: 1 cell skipped by a rule
  Data > Team: 1 cell kept under dbp:, as the value does not fit the property's range or unit (row 3: Wrens)
  Data > X: 2 cells left out, as the header has no property
  Data: not a data row (total): Total | 7`
	if got := strings.Join(report.LogLines("Page"), "\n"); got != log {
		t.Errorf("got\n%s", got)
	}
}

func TestAFilledInRuleStaysOnItsTopic(t *testing.T) {
	markup := table("! G|PIM", "27|4") + table("! G|RBI", "162|80")
	p, err := wikihtml.Parse([]byte(markup), "Page", "en")
	if err != nil {
		t.Fatal(err)
	}
	for origin, want := range map[settings.Origin]string{
		settings.Suggested: "dbo:numberOfGoals=27; g=162", settings.User: "dbo:numberOfGoals=27; dbo:numberOfGoals=162",
	} {
		rules := settings.New("rules.yaml", settings.Selection{}, 2).Rules().With(
			settings.Change{Section: "(lead)", Rule: settings.Rule{Property: "careerStation"}},
			settings.Change{Section: "(lead)", Header: "G", Rule: settings.Rule{Property: "numberOfGoals", Origin: origin}})
		if got := statements(New(Pages{Selection: settings.Selection{Chapter: "en"}}, Mapping{Rules: rules}).Triples(t.Context(), doc.Batch{p}, emit.Discard{})); got != want {
			t.Errorf("%v: %s", origin, got)
		}
	}
}

// writePage leaves out the provenance, which is the same for all tables.
func writePage(e *Extractor, p *doc.Document) ([]rdf.Triple, report.Batch) {
	out := e.pipeline.Run(context.Background(), doc.Batch{p}, emit.Discard{}, nil)
	var said []rdf.Triple
	for _, made := range out.Steps {
		said = append(said, made.Statements.Triples...)
	}
	triples := slices.DeleteFunc(append(said, out.Triples...), func(t rdf.Triple) bool {
		return t.Predicate == rdf.PROV+"wasAttributedTo" || t.Predicate == rdf.RDFS+"isDefinedBy"
	})
	out.Report.Triples = len(triples)
	return triples, out.Report
}
