package extractor

import (
	"strings"
	"testing"

	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/model/report"
	"github.com/wikitab/wikitab/internal/read/wikihtml"
	"github.com/wikitab/wikitab/settings"
)

// graphOf maps markup under the heading Data by the keys of that section, and writes each triple in short, without the table's description.
func graphOf(t *testing.T, markup, keys string, steps ...Step) (string, report.Batch) {
	t.Helper()
	data := []byte(`<h2 id="Data">Data</h2>` + markup)
	p, err := wikihtml.Parse(data, "Page", "en")
	if err == nil {
		err = wikihtml.ReadLists(p, data)
	}
	if err != nil {
		t.Fatal(err)
	}
	mapping := Mapping{Steps: steps}
	if keys != "" {
		file, err := settings.Parse("rules.yaml", []byte("sections:\n  Data: {"+keys+"}\n"))
		if err != nil {
			t.Fatal(err)
		}
		mapping.Rules = file.Rules()
	}
	e := New(Pages{Selection: settings.Selection{Chapter: "en"}}, mapping)
	triples, counted := writePage(e, p)
	encoder, short := e.Encoder(Turtle), strings.NewReplacer("dbr:Page__Data__", "", "dbr:", "", "@en", "", "dcterms:", "")
	var lines []string
	for _, triple := range triples {
		if triple.Predicate != rdf.RDFS+"label" && triple.Predicate != rdf.PROV+"wasDerivedFrom" && triple.Predicate != rdf.DCTerms+"isPartOf" {
			lines = append(lines, short.Replace(encoder.Term(triple.Subject)+" "+encoder.Term(triple.Predicate.Term())+" "+encoder.Term(triple.Object)))
		}
	}
	return strings.Join(lines, "\n"), counted
}

func checkGraph(t *testing.T, got, want string) {
	t.Helper()
	if want = strings.TrimSpace(strings.ReplaceAll(want, "\t", "")); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestRowsDescribeTheirSubject(t *testing.T) {
	rivers := table("! River|Length (km)", "[[Nile]] (White)<br>Iteru|6,650", "Ob|5,410", "[[Amazon]], [[Ucayali]]|6,400")
	got, counted := graphOf(t, rivers, "subject: river, class: river, headers: {River: river, Length (km): length}")
	checkGraph(t, got, `
		Nile rdf:type dbo:River
		Nile dbp:riverNote "White"
		Nile dbp:riverNote "Iteru"
		Nile dbo:length "6650000"^^xsd:double
		Page dbp:data row2
		Page dbp:data row3
		row2 rdf:type dbo:River
		row2 dbp:river "Ob"
		row2 dbo:length "5410000"^^xsd:double
		row3 dbp:river Amazon
		row3 dbp:river Ucayali
		row3 dbo:length "6400000"^^xsd:double
		table1 references Nile`)
	if out := counted.LeftOut; counted.Mapped != counted.Cells || len(out) != 1 || out[0].Reason != report.NoSubject || out[0].Cells != 4 {
		t.Errorf("counted: %+v", counted)
	}
}

func TestRowsThatShareALinkDoNotPileOnIt(t *testing.T) {
	awards := table("! Award|Year", "[[Oscar]]|1990", "[[Oscar]]|1994", "[[Emmy]]|1999", "[[List of prizes~Tony]]|2001")
	got, _ := graphOf(t, awards, "sectionProperty: award, subject: Award, headers: {Year: dbp:won}")
	checkGraph(t, got, `
		Page dbo:award Emmy
		Emmy dbp:won "1999"^^xsd:gYear
		Page dbp:data row1
		Page dbp:data row2
		Page dbp:data row4
		row1 dbp:award Oscar
		row1 dbp:won "1990"^^xsd:gYear
		row2 dbp:award Oscar
		row2 dbp:won "1994"^^xsd:gYear
		row4 dbp:award "Tony"
		row4 dbp:won "2001"^^xsd:gYear
		table1 references Emmy`)
}

func TestThingsInTwoTablesOfASectionDoNotMix(t *testing.T) {
	votes := table("! Party|Votes", "[[Greens]]|7", "[[World population~World]]|9") + table("! Party|Votes", "[[Greens]]|8", "[[Reds]]|2")
	got, _ := graphOf(t, votes, "subject: Party, class: PoliticalParty, headers: {Votes: dbp:votes}")
	if strings.Contains(got, "\nGreens ") || strings.Contains(got, "\nWorld_population ") || !strings.Contains(got, "\nReds dbp:votes 2") {
		t.Error(got)
	}
}

func TestAShapeThatFindsNoColumnIsReported(t *testing.T) {
	_, counted := graphOf(t, table("! City|2001", "[[Graz]]|7"), "subject: Citty, unpivot: yeras")
	log := strings.Join(counted.LogLines("Page"), "\n")
	if !strings.Contains(log, "Data > Citty: 2 cells in tables where `subject` names no column") || !strings.Contains(log, "Data > yeras: 2 cells") {
		t.Error(log)
	}
}

func TestATableWithoutTheSubjectKeepsItsRows(t *testing.T) {
	got, _ := graphOf(t, table("! Lake|Depth", "[[Como]]|425"), "sectionProperty: river, subject: River, class: River, headers: {Depth: dbp:depth}")
	checkGraph(t, got, "Page dbp:data row1\nrow1 dbp:depth 425")
}

func TestAutomaticRowsAreNeverThings(t *testing.T) {
	if got, _ := graphOf(t, table("! River|Bridges", "[[Nile]]|7", "[[Ob]]|4"), ""); strings.Contains(got, "\nNile ") || !strings.Contains(got, "row1 dbp:bridges 7") {
		t.Error(got)
	}
}

func TestUnpivotedValuesKeepTheirYear(t *testing.T) {
	timeline := table("! Event|2001|2002|2003|Wins", "[[Wimbledon]]|QF|–|F|9", "[[Olympics]]|>2 Not held|W|6")
	got, counted := graphOf(t, timeline, "sectionProperty: dbp:record, unpivot: years, headers: {Wins: dbp:wins, (year): year}")
	checkGraph(t, got, `
		Page dbp:record row1
		Page dbp:record row2
		row1 dbp:wins 9
		row1 dbp:entry row1__2001
		row1 dbp:entry row1__2003
		row1__2001 dbp:value "QF"
		row1__2001 dbo:year "2001"^^xsd:gYear
		row1__2003 dbp:value "F"
		row1__2003 dbo:year "2003"^^xsd:gYear
		row2 dbp:wins 6
		row2 dbp:entry row2__2001
		row2 dbp:entry row2__2002
		row2 dbp:entry row2__2003
		row2__2001 dbp:note "Not held"
		row2__2001 dbo:year "2001"^^xsd:gYear
		row2__2002 dbp:note "Not held"
		row2__2002 dbo:year "2002"^^xsd:gYear
		row2__2003 dbp:value "W"
		row2__2003 dbo:year "2003"^^xsd:gYear`)
	if counted.Cells != 8 || counted.Mapped != 6 {
		t.Errorf("counts: %+v", counted.Counts)
	}
}

func TestUnpivotingThingsWithSeveralMeasures(t *testing.T) {
	cities := table("! v2 City|>2 2000|>2 2010", "! Population|Rank|Population|Rank", "[[Graz]]|226,000|2|257,000|2")
	got, _ := graphOf(t, cities, "subject: City, unpivot: years, headers: {Population: populationTotal, Rank: {skip: true}}")
	checkGraph(t, got, `
		Graz dbp:entry row1__2000
		Graz dbp:entry row1__2010
		row1__2000 dbo:populationTotal "226000"^^xsd:nonNegativeInteger
		row1__2000 dbp:year "2000"^^xsd:gYear
		row1__2010 dbo:populationTotal "257000"^^xsd:nonNegativeInteger
		row1__2010 dbp:year "2010"^^xsd:gYear
		table1 references Graz`)
}

func TestUnpivotingChartsKeepsTheirLinks(t *testing.T) {
	singles := table("! v2 Entry|>2 Peak", "! [[Hot 100~US]]|UK", "Go|3|12")
	got, _ := graphOf(t, singles, "sectionProperty: dbp:single, unpivot: Peak, headers: {Entry: {type: text}, (column): dbp:chart}")
	checkGraph(t, got, `
		Page dbp:single row1
		row1 dbp:entry_2 "Go"
		row1 dbp:entry row1__US
		row1 dbp:entry row1__UK
		row1__US dbp:peak 3
		row1__US dbp:chart Hot_100
		row1__UK dbp:peak 12
		row1__UK dbp:chart "UK"`)
}

const novels = `<ul><li><i><a href="/wiki/Emma">Emma</a></i> (1815)</li><li><i>Sanditon</i> (1817)</li></ul>`

func TestListsAreAStepWithNumbersOfTheirOwn(t *testing.T) {
	markup := novels + table("! Prize|Wins", "Booker|2")
	tables, _ := graphOf(t, markup, "")
	checkGraph(t, tables, "Page dbp:data row1\nrow1 dbp:prize \"Booker\"\nrow1 dbp:wins 2")
	both, counted := graphOf(t, markup, "", Tables, Lists)
	checkGraph(t, both, tables+`
		Page dbp:data item1
		Page dbp:data item2
		item1 dbp:item Emma
		item1 dbo:year "1815"^^xsd:gYear
		item2 dbp:item "Sanditon"
		item2 dbo:year "1817"^^xsd:gYear`)
	if counted.Lists != 1 || counted.Items != 2 || counted.Rows != 1 {
		t.Errorf("counts: %+v", counted.Counts)
	}
}

func TestItemsCanBeThings(t *testing.T) {
	got, _ := graphOf(t, novels, "sectionProperty: notableWork, subject: (item), headers: {(year): year}")
	checkGraph(t, got, `
		Page dbo:notableWork Emma
		Emma dbo:year "1815"^^xsd:gYear
		Page dbo:notableWork item2
		item2 dbp:item "Sanditon"
		item2 dbo:year "1817"^^xsd:gYear
		list1 references Emma`)
}
