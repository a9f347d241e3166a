package say_test

import (
	"bytes"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/wikitab/wikitab/explorer"
	"github.com/wikitab/wikitab/extractor"
	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/step/say"
	"github.com/wikitab/wikitab/internal/testkit/pagetest"
	"github.com/wikitab/wikitab/ontology"
	"github.com/wikitab/wikitab/settings"
)

var table = pagetest.Table

const (
	actress = "<p><b>Ida Marsh</b> (born 1950) is a Norlandic actress.</p><h2>Career</h2><h3>Film</h3>"
	listing = `<p>The films of <a href="/wiki/Ida_Marsh">Ida Marsh</a>, a Norlandic actress, are these.</p>`
)

// example is a recipe on a page, which is Ida Marsh's unless it has a title and a lead of its own.
type example struct {
	title, markup string
	recipe        string // the keys of the recipe r, in flow style
	rules         string // further keys of the settings file
	want          string // sorted triples, parted by "; "
	report        string // a part of the recipe's report; may be ""
}

// wrapping is namespaces, datatypes, language tags, and the page's name before that of a row.
var wrapping = regexp.MustCompile(`\^\^<[^>]*>|@en\b| \.$|<http://dbpedia.org/resource/(Ida_Marsh__)?|<[^>]*[/#]|>`)

func parse(t *testing.T, text string) *settings.File {
	t.Helper()
	file, err := settings.Parse("s.yaml", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return file
}

// run gives the triples in a short form, and the recipe's report.
func (e example) run(t *testing.T, onlyStatements bool) (triples []string, report string) {
	if e.title == "" {
		e.title, e.markup = "Ida_Marsh", actress+e.markup
	}
	path := filepath.Join(t.TempDir(), e.title+".html")
	if err := os.WriteFile(path, []byte(pagetest.Article(e.markup)), 0o600); err != nil {
		t.Fatal(err)
	}
	pages, err := explorer.Open(t.Context(), explorer.Selection{Chapter: wiki.English, Pages: []string{path}}, explorer.Options{})
	if err != nil {
		t.Fatal(err)
	}
	file := parse(t, "recipes: {r: {"+e.recipe+"}}\n"+e.rules)
	mapping := extractor.Mapping{Rules: file.Rules(), Recipes: file.Recipes(), OnlyStatements: onlyStatements}
	var out bytes.Buffer
	result, err := extractor.New(pages, mapping).Write(t.Context(), &out, extractor.NTriples)
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(out.String()) {
		triples = append(triples, wrapping.ReplaceAllString(strings.TrimSpace(line), ""))
	}
	slices.Sort(triples)
	return triples, strings.Join(result.Recipes.Of("r").Lines(math.MaxInt), "\n")
}

func TestStatements(t *testing.T) {
	credits := table("! Title|Role", "[[Salt]]|Eve", "[[Tide]]|Producer", "[[Salt]]|Ann", "Fen|Mara")
	towns := table("! Town|Year|People", "[[Orm]]|2010|120", "[[Orm]]|2000|100", "[[Elm]]|2000|50")
	staff := table("! Club|Staff", "[[Orm]]|[[Al Roe]] (coach), [[Bo Roe]] (chairman)")
	unaired := table("! Title|Date", "[[Salt]]|4 May 2001 (UK)", "[[Tide]]|1 June 2001 (unaired)", "[[Fen]]|8 June 2001 (Scheduled)")
	const ofStaff = `columns: {club: Club, staff: {headers: Staff, split: ",", pattern: '(?P<who>.*) \((?P<job>\w+)\)'}`
	const ofCredits, ofTowns = "columns: {work: Title, role: Role}, ", "columns: {town: Town, year: Year, people: People}, "
	for name, e := range map[string]example{
		"once a page, and never of text": {
			markup: credits, recipe: ofCredits + "say: work starring topic",
			want: "Salt starring Ida_Marsh; Tide starring Ida_Marsh", report: "not said 1 time, for text with no link; `link: true` with an --index may find one (Fen)",
		},
		"a dropped record": {
			markup: credits, recipe: `columns: {work: Title, role: {headers: Role, drop: "*producer"}}, say: work a Film`,
			want: "Salt type Film", report: "1 statement, 1 record dropped",
		},
		"conditions": {
			markup: credits, want: "Salt type Film; Tide producer Ida_Marsh",
			recipe: ofCredits + "say: [{say: work producer page, when: {role: producer}}, {say: work a Film, unless: {role: Prod*}}, " +
				"{say: work a Book, when: {section: Books}}]",
		},
		"conditions that no record meets": {
			markup: credits, want: "Tide type Work", report: "no record meets the conditions of `work a Book`, `work a Film`\n",
			recipe: ofCredits + "say: [{say: work a Film, when: {role: Nobody}}, {say: work a Book, when: {section: Books}}, " +
				"{say: work a Work, when: {role: Producer}}, {say: work a Play, when: {role: Mara}}]",
		},
		"constants and the inverse sign": {
			markup: table("! Title|Role", "[[Salt]]|Eve"), want: `Salt comment "a b"; Salt country Norway; Salt n "12"`,
			recipe: ofCredits + `say: ["dbr:Norway ^country work", "work dbp:n 12", 'work rdfs:comment "a b"']`,
		},
		"the topic of a listing": {
			title: "Ida_Marsh_filmography", markup: listing + table("! Title|Role", "[[Salt]]|Eve"),
			recipe: ofCredits + `say: [work starring topic, "work dbp:in page"]`, want: "Salt in Ida_Marsh_filmography; Salt starring Ida_Marsh",
		},
		"a listing without a link to its topic": {
			title: "Ida_Marsh_filmography", markup: credits, recipe: ofCredits + "say: work starring topic", report: "does not link to its topic",
		},
		"a line that the page shows to point backwards": {
			markup: credits, recipe: ofCredits + "say: topic starring work", report: "write `work starring topic` at s.yaml:1 (Ida Marsh)",
		},
		"a line that the links show to point backwards": {
			markup: table("! Title|Director", "[[Salt (film)]]|[[John Marsh]]", "[[The Long Tide]]|[[Mary Quill]]"),
			recipe: "columns: {work: Title, who: Director}, say: who director work", report: "write `work director who` at s.yaml:1",
		},
		"one stray link does not turn a line": {
			markup: table("! Title|Director", "[[The Salt Road]]|[[Ebb (film)]]", "[[The Long Tide]]|[[Mary Quill]]"),
			recipe: "columns: {work: Title, who: Director}, say: work director who", want: "The_Long_Tide director Mary_Quill",
		},
		"section and group": {
			markup: table("! Town|People", "!>2 [[Northshire]]", "[[Orm]]|12", "!>2 Elsewhere", "[[Elm]]|5"),
			recipe: `columns: {town: Town}, say: [town isPartOf group, "town dbp:under section"]`,
			want:   `Elm under "Film"; Orm isPartOf Northshire; Orm under "Film"`,
		},
		"units and coordinates": {
			markup: table("! Town|Area (km²)|Site", "[[Orm]]|1.5|26°30′S 121°15′E"),
			recipe: `columns: {town: Town, area: Area*, site: Site}, say: [town areaTotal area, "town geo:lat site", "town geo:long site"]`,
			want:   `Orm areaTotal "1500000"; Orm lat "-26.5"; Orm long "121.25"`,
		},
		"a year is no date": {
			markup: table("! Title|Details", "[[Salt]]|Released: 13 June 2000<br>Label: [[Heron]]", "[[Tide]]|Released: 2002"),
			recipe: "columns: {work: Title, day: {headers: Details, line: Released}}, say: work releaseDate day",
			want:   `Salt releaseDate "2000-06-13"`, report: "does not fit the property's range or unit (2002)",
		},
		"a day takes its year": {
			markup: table("! Title|Year|Day", "[[Salt]]|1999|4 March"),
			recipe: "columns: {work: Title, year: Year, day: {headers: Day, year: year}}, say: work releaseDate day",
			want:   `Salt releaseDate "1999-03-04"`,
		},
		"only a country comes from text": {
			markup: table("! Name|Nation", "[[Bo Lind]]|Norway", "[[Al Orm]]|[[Sweden at the 2006 Winter Olympics~Sweden]]", "[[Cy Fen]]|Atlantis"),
			recipe: "columns: {who: Name, nation: Nation}, say: who nationality nation", want: "Al_Orm nationality Sweden; Bo_Lind nationality Norway",
		},
		"a cell that the pattern misses is reported": {
			markup: table("! Club|Goals", "[[Orm F.C.~Orm]]|some", "[[Elm F.C.~Elm]]|2 goals"),
			recipe: `columns: {club: Club, goals: {headers: Goals, pattern: '\d+'}}, say: club dbp:goals goals`,
			want:   `Elm_F.C. goals "2"`, report: "pattern does not match",
		},
		"a cell that gives the groups nothing is reported": {
			markup: table("! Club|Goals", "[[Orm F.C.~Orm]]|some", "[[Elm F.C.~Elm]]|2 goals"),
			recipe: `columns: {club: Club, goals: {headers: Goals, pattern: '(?P<n>\d+)'}}, say: club dbp:goals n`,
			want:   `Elm_F.C. goals "2"`, report: "pattern does not match (some)",
		},
		"a season is no club": {
			markup: table("! Club|Goals", "[[1998–99 Orm F.C. season~Orm]]|1", "[[Elm F.C.~Elm]]|2"),
			recipe: "columns: {club: Club}, say: page team club", want: "Ida_Marsh team Elm_F.C.", report: "another kind of thing",
		},
		"a part or a version is not the thing that it links to": {
			markup: table("! Model|Designer", "[[Velmar 6~Velmar Z9]]|[[Bo Lind]]", "[[Velmar Elm~Elm Concept]]|[[Bo Lind]]",
				"[[Orm~Orm East]]|[[Bo Lind]]", "[[Fen~Fen III]]|[[Bo Lind]]", "[[Velmar X5~X5 Coupé]]|[[Bo Lind]]"),
			recipe: "columns: {car: Model, who: Designer}, say: car designer who", want: "Velmar_X5 designer Bo_Lind", report: "another kind of thing",
		},
		"a side summit's height is not the massif's": {
			markup: table("! Name|Height (m)", "[[Orm~Orm Dakshin]]|7219", "[[Elm~Elm Mountain]]|900"),
			recipe: `columns: {peak: Name, height: Height*}, say: peak elevation height`, want: `Elm elevation "900"`,
		},
		"one height in two units, and two heights": {
			markup: table("! Name|Height", "[[Orm]]|14,252 ft<br>4344 m", "[[Elm]]|3,000 ft<br>800 m"),
			recipe: `columns: {peak: Name, height: Height}, say: peak elevation height`, want: `Orm elevation "4344"`,
		},
		"each of a cell's values must have the look": {
			markup: table("! Front row", "[[Louis Brandt]], [[Velmar Motor Company]]"),
			recipe: `columns: {who: Front row}, say: [{say: who a Person, when: {who: "like:Person"}}]`, want: "Louis_Brandt type Person",
		},
		"several values on both sides": {
			markup: table("! Title|Director", "[[Salt]], [[Tide]]|[[Bo Lind]], [[Al Orm]]", "[[Fen]]|[[Bo Lind]], [[Al Orm]]"),
			recipe: "columns: {work: Title, who: Director}, say: work director who",
			want:   "Fen director Al_Orm; Fen director Bo_Lind", report: "nothing to tell which goes with which",
		},
		"the groups of one match belong together": {
			markup: staff, want: `Al_Roe job "coach"; Bo_Roe job "chairman"; Orm chairman Bo_Roe; Orm coach Al_Roe; Orm other Bo_Roe`,
			recipe: ofStaff + `}, say: [{say: club coach who, when: {job: coach}}, {say: club chairman who, when: {job: chairman}}, ` +
				`{say: "club dbp:other who", unless: {job: coach}}, "who dbp:job job"]`,
		},
		"keep on a group holds for each match": {
			markup: staff, recipe: ofStaff + ", job: {keep: coach}}, say: club coach who", want: "Orm coach Al_Roe",
		},
		"each line is a match, whose groups may be split or missing": {
			markup: table("! Club|Staff", "[[Orm]]|[[Ed Fox]] ()<br>[[Al Roe]] and [[Cy Moss]] (coach)<br>[[Bo Roe]] (chairman)"),
			recipe: `columns: {club: Club, staff: {headers: Staff, pattern: '(?P<who>.*) \((?P<job>\w*)\)'}, who: {split: " and "}}, ` +
				"say: {say: club coach who, when: {job: coach}}",
			want: "Orm coach Al_Roe; Orm coach Cy_Moss",
		},
		"the newest match": {
			markup: table("! Town|People", "[[Orm]]|120 (2010); 100 (2000)"), want: `Orm populationTotal "120"`,
			recipe: `columns: {town: Town, counts: {headers: People, split: ;, pattern: '(?P<people>\d+) \((?P<year>\d+)\)'}}, ` +
				"say: {say: town populationTotal people, newest: year}",
		},
		"a condition that only some values meet, beside several others": {
			markup: table("! Club|Name|Job", "[[Orm]]|[[Al Roe]], [[Bo Roe]]|coach, chairman", "[[Elm]]|[[Cy Moss]]|coach, chairman",
				"[[Fen]]|[[Di Fern]], [[Ed Fox]]|coach"),
			recipe: `columns: {club: Club, who: Name, job: {headers: Job, split: ","}}, say: {say: club coach who, when: {job: coach}}`,
			want:   "Elm coach Cy_Moss; Fen coach Di_Fern; Fen coach Ed_Fox", report: "nothing to tell which goes with which",
		},
		"two conditions that may be met by different values": {
			markup: table("! Title|Prize|Result", "[[Salt]]|Heron/Crane|Lost/Won", "[[Tide]]|Heron|Won"), want: "Tide award Heron",
			recipe: "columns: {work: Title, prize: {headers: Prize, split: /}, result: {headers: Result, split: /}}, " +
				`say: {say: "work award dbr:Heron", when: {prize: Heron, result: Won}}`,
		},
		"a condition on the line's own term": {
			markup: table("! Title|Staff", "[[Salt]]|[[Al Roe]] (director)<br>[[Bo Roe]] (writer)"), want: "Salt director Al_Roe",
			recipe: `columns: {work: Title, who: Staff}, say: {say: work director who, when: {who: "*(director)"}}`,
		},
		"a link among other words": {
			markup: `<h3>With <a href="/wiki/The_Herons">The Herons</a></h3>` +
				table("!>2 Albums by [[Ann Lee]]", "! Title|US", "!>2 [[Elm Records]] years", "[[Salt]]|1", "!>2 [[Fen]] or [[Orm]] years", "[[Tide]]|2"),
			recipe: "columns: {work: Title}, say: [work artist section, work producer caption, work recordLabel group]",
			want: "Salt artist The_Herons; Salt producer Ann_Lee; Salt recordLabel Elm_Records; " +
				"Tide artist The_Herons; Tide producer Ann_Lee",
		},
		"a date that did not come about": {
			markup: unaired, recipe: "columns: {work: Title, day: Date}, say: work releaseDate day",
			want: `Salt releaseDate "2001-05-04"`, report: "not said 2 times, for a value with a note that it is only planned",
		},
		"a pattern does not hide such a note": {
			markup: unaired, recipe: `columns: {work: Title, day: {headers: Date, pattern: '^\d+ \w+ \d+'}}, say: work releaseDate day`,
			want: `Salt releaseDate "2001-05-04"`,
		},
		"a pattern for other columns leaves its own cell whole": {
			markup: table("! Club|Staff", "[[Velmar]]|Al Roe (coach)<br>formerly of Neap"),
			recipe: `columns: {club: Club, staff: {headers: Staff, pattern: '\((?P<job>\w+)\)'}}, say: club dbp:staff staff`,
			want:   `Velmar staff "Al Roe (coach) formerly of Neap"`,
		},
		"two letters are no country on Wikipedia": {
			markup: table("! Name|From", "[[Bo Lind]]|CA"), recipe: "columns: {who: Name, nation: From}, say: who nationality nation",
			report: "text with no link",
		},
		"a condition on a value's note": {
			markup: table("! Title|UK", "[[Salt]]|#8 (Indie Chart)", "[[Tide]]|37"), want: `Tide peak "37"`,
			recipe: `columns: {work: Title, uk: UK}, say: {say: "work dbp:peak uk", unless: {uk: "*(*)"}}`,
		},
		"columns that never have a value": {
			markup: table("! Title|Details|UK", "[[Salt]]|Released: 2000|4"),
			recipe: `columns: {work: Title, day: {headers: Details, line: Relased}, cat: {headers: Details, pattern: Cat}, ` +
				`uk: {headers: UKK, optional: true}, by: {headers: Director, optional: true}}, ` +
				`say: [work releaseDate day, "work dbp:cat cat", "work dbp:uk uk", work director by]`,
			report: "  the column day never had a value: no cell has a `line` labelled \"Relased\"; did you mean \"Released\"?\n" +
				"  the column cat never had a value: the `pattern` of cat matches no cell, such as \"Released: 2000\"\n" +
				"  the column uk never had a value: no table has the header \"UKK\"; did you mean \"UK\"?\n" +
				"  no table that it took has a column for `by`",
		},
		"the closest of the tables": {
			markup: towns + credits, recipe: "columns: {work: Titel}, say: work a Film",
			report: `the closest table has "Title" where the column work wants "Titel"`,
		},
		"rows that contradict": {
			markup: towns, recipe: ofTowns + "say: town populationTotal people", want: `Elm populationTotal "50"`, report: "another row contradicts",
		},
		"the newest row": {
			markup: towns, recipe: ofTowns + "say: {say: town populationTotal people, newest: year}",
			want: `Elm populationTotal "50"; Orm populationTotal "120"`,
		},
		"the newest of any property, with all its values": {
			markup: table("! Town|Year|Mayor", "[[Orm]]|2000|[[Ann Reed]]", "[[Orm]]|2010|[[Bo Fern]], [[Cy Moss]]"),
			recipe: `columns: {town: Town, year: Year, mayor: Mayor}, say: {say: town dbp:head mayor, newest: year}`,
			want:   `Orm head Bo_Fern; Orm head Cy_Moss`,
		},
		"money that may count in millions": {
			markup: table("! Firm|Sales (MM €)", "[[Orm Mills]]|120", "[[Elm Works]]|50"),
			recipe: `columns: {firm: Firm, sales: Sales*}, say: [firm a Company, firm revenue sales]`,
			want:   `Elm_Works type Company; Orm_Mills type Company`,
		},
		"the newest of unpivoted years": {
			markup: table("! Town|People 2010|People 2000", "[[Orm]]|120|100", "[[Elm]]||50"),
			recipe: `columns: {town: Town, people: "People {year}"}, say: town populationTotal people`,
			want:   `Elm populationTotal "50"; Orm populationTotal "120"`,
		},
		"a list": {
			markup: `<ul><li><a href="/wiki/Grey_Sea">Grey Sea</a> (1990)</li><li>Red Sea (1993)</li></ul>`,
			recipe: "sections: Career, columns: {book: (item)}, say: book author topic", want: "Grey_Sea author Ida_Marsh",
		},
		"a list is no thing to be a part of": {
			title: "List of quarters in Velmar", markup: table("! Quarter|Ward", "[[Orm]]|1", "[[Elm]]|2"),
			recipe: "columns: {quarter: Quarter}, say: quarter isPartOf topic", report: "a list whose title names no topic",
		},
		"an international firm is no national team": {
			markup: table("! Company (country)|Staff", `<a href="/wiki/Orm_International_Mills">OIM</a>|10`, "[[Elm Works]]|20"),
			recipe: "columns: {firm: Company*}, say: firm a Company", want: "Elm_Works type Company; Orm_International_Mills type Company",
		},
		"a section's subject is the row": {
			markup: table("! Title|Role", "[[Salt]]|Eve"), rules: "sections: {Film: {subject: Title, class: Film}}",
			recipe: ofCredits + "say: row starring topic", want: "Salt starring Ida_Marsh; Salt type Film",
		},
		"a table that nearly matches": {
			markup: table("! Title|Part", "[[Salt]]|Eve"), recipe: ofCredits + "say: work a Film",
			report: "nearly took 1 table without the column role (Ida Marsh > Film: Title | Part)",
		},
	} {
		t.Run(name, func(t *testing.T) {
			triples, report := e.run(t, true)
			if got := strings.Join(triples, "; "); got != e.want || !strings.Contains(report, e.report) {
				t.Errorf("got  %s\nwant %s\nwith %q in\n%s", got, e.want, e.report, report)
			}
		})
	}
}

func TestRows(t *testing.T) {
	credits := table("! Title|Role|Notes", "[[Salt]]|Eve / Ann|Debut", "Fen|Mara|", "Fen|Una|")
	const ofCredits = "columns: {work: Title, role: {headers: Role, split: /}}, "
	for name, e := range map[string]example{
		"a key names them, and a repeat is numbered": {
			markup: credits, recipe: ofCredits + `key: work, say: "row dbp:part role"`,
			want: `r__Fen part "Mara"; r__Fen title "Fen"; r__Fen__(2) part "Una"; r__Fen__(2) title "Fen"; ` +
				`r__Salt part "Ann"; r__Salt part "Eve"; r__Salt title Salt`,
		},
		"other columns follow the rules": {
			markup: table("! Title|Role|Notes", "Fen|Mara|Debut"), recipe: ofCredits + `say: "row dbp:work work"`,
			rules: "sections: {Film: {sectionProperty: dbp:credit, headers: {Notes: dbp:remark}}}",
			want:  `Film__row1 remark "Debut"; Film__row1 role "Mara"; Film__row1 work "Fen"; Ida_Marsh credit Film__row1`,
		},
		"a note stands under its line's property, and a column's name keeps its case": {
			markup: table("! Title|US|UK|Sold", "Fen|8 (Indie)|3|7"),
			recipe: `columns: {chartPlace: "{theChart=US|U*K}"}, say: "row dbp:peakPlace chartPlace"`,
			want: `Film__row1 entry Film__row1__UK; Film__row1 entry Film__row1__US; Film__row1__UK peakPlace "3"; Film__row1__UK theChart "UK"; ` +
				`Film__row1__US peakPlace "8"; Film__row1__US peakPlaceNote "Indie"; Film__row1__US theChart "US"`,
		},
		"a record for each point that has a value": {
			markup: table("! v2 Season|>3 Goals", "! League|Cup|Total", "1999|3||3"),
			recipe: `columns: {goals: "Goals / {in}", in: {drop: Total}}, say: [row numberOfGoals goals, page careerStation row]`,
			want: `Film__row1 entry Film__row1__League; Film__row1__League in "League"; Film__row1__League numberOfGoals "3"; ` +
				"Ida_Marsh careerStation Film__row1__League",
		},
	} {
		t.Run(name, func(t *testing.T) {
			triples, _ := e.run(t, false)
			triples = slices.DeleteFunc(triples, func(triple string) bool {
				isOfRow := strings.Contains(triple, "r__") || strings.Contains(triple, "__row")
				return !isOfRow || strings.Contains(triple, " isPartOf ")
			})
			if got := strings.Join(triples, "; "); got != e.want {
				t.Errorf("got  %s\nwant %s", got, e.want)
			}
		})
	}
}

func TestCheckBlamesNeitherOfTwoLinesThatDisagree(t *testing.T) {
	file := parse(t, "recipes: {r: {columns: {work: Title, who: Director}, say: [topic starring work, work director who]}}")
	warnings, err := say.Check(file.Recipes(), ontology.Default(), wiki.English)
	if err != nil || len(warnings) != 2 {
		t.Fatalf("got %q and %v", warnings, err)
	}
	for i, inverse := range []string{"work starring topic", "who director work"} {
		if !strings.HasSuffix(warnings[i], "if it is this one, write `"+inverse+"`") {
			t.Errorf("got %s", warnings[i])
		}
	}
}

func TestCheck(t *testing.T) {
	for line, want := range map[string]string{
		"work starring topic":    "",
		"topic ^starring work":   "",
		"topic starring work":    "s.yaml:6: `topic starring work` points against its property: work has the class Film",
		"who director work":      "write `work director who`",
		"work birthPlace who":    "does not fit its property",
		"work a Flim":            `s.yaml:6: the ontology has no class "Flim"; did you mean Film`,
		"work staring topic":     "s.yaml:6: staring is not in the ontology",
		"work foo:bar topic":     "unknown prefix",
		"work country foo:bar":   "unknown prefix",
		`work starring "Eve"`:    "takes a resource",
		"work runtime topic":     "takes a literal",
		"topic dbp:credit row .": "",
		"who runtime work":       "runtime takes a literal, and the recipe gives work a class; write `work runtime who`",
		"work ^runtime who":      "write `work runtime who`",
		"work foaf:name work":    "",
		"row title work":         "",

		`work releaseDate "soon"`:       `s.yaml:6: "soon" does not fit the range or the unit of releaseDate`,
		`work releaseDate "2001-05-04"`: "",
		`work runtime "90 min"`:         "",
		`work foaf:name "1984"`:         "",
		"row year 1999":                 "",
		"row geo:lat 12.5":              "",
		"row numberOfGoals 1.5":         "does not fit the range",

		"{say: who a Person, when: {who: like:actor}}": "write like:actor as like:Actor",
		`{say: who a Person, when: {who: ">20"}}`:      "not compared as numbers",
	} {
		file := parse(t, "recipes:\n  r:\n    columns: {work: Title, who: Name}\n    say:\n      - work a Film\n      - "+line)
		said, err := say.Check(file.Recipes(), ontology.Default(), wiki.English)
		if err != nil {
			said = append(said, err.Error())
		}
		if got := strings.Join(said, "\n"); !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("%s:\ngot  %s\nwant %s", line, got, want)
		}
	}
}
