package main

import (
	"encoding/csv"
	"encoding/json"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/wikitab/wikitab/internal/testkit/pagetest"
)

func (u *user) savePage(title string, content ...string) {
	if err := os.MkdirAll(u.path("saved"), 0o777); err != nil {
		u.t.Fatal(err)
	}
	u.write("saved/"+title+".html", pagetest.Article("<h2>Results</h2>"+strings.Join(content, "")))
}

// frame gives some columns of a file, which must be rectangular, with ";" between cells.
func (u *user) frame(pattern string, columns ...string) (lines []string) {
	u.t.Helper()
	rows, err := csv.NewReader(strings.NewReader(u.read(pattern))).ReadAll()
	if err != nil {
		u.t.Fatal(err)
	}
	for _, row := range rows[1:] {
		var cells []string
		for _, name := range columns {
			at := slices.Index(rows[0], name)
			if at < 0 {
				u.t.Fatalf("%s has no %s among %q", pattern, name, rows[0])
			}
			cells = append(cells, strings.TrimPrefix(row[at], "http://dbpedia.org/resource/"))
		}
		lines = append(lines, strings.Join(cells, ";"))
	}
	return lines
}

func sameFrame(t *testing.T, got []string, want ...string) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Errorf("got  %q\nwant %q", got, want)
	}
}

func (u *user) saveElections() {
	u.savePage("Ashford", pagetest.Table("! Party|Candidate|Votes|%|Swing",
		"[[Oak Party~Oak]]|[[Ann Reed]]|12,345|60.5|−2.5", "[[Elm Party~Elm]]|=1+1|8,060|39.5|+2.5"))
	u.savePage("Bexley", pagetest.Table("! Nominee|Affiliation|Votes|Percentage",
		"[[Cy Moss]]|[[Oak Party~Oak]]|Unopposed|100%", "[[Di Fern]]|[[Elm Party~Elm]]|7|0%"))
}

var toCSV = strings.Fields("extract --auto --pages saved --format csv -o out")

func TestElectionsComeAsOneFrame(t *testing.T) {
	u := newUser(t)
	u.saveElections()
	u.run(0, toCSV...).says("4 rows in 1 file")
	const file = "out/election-candidates.csv"
	contains(t, u.read(file), "page,revision,section,caption,")
	sameFrame(t, u.frame(file, "page", "candidate", "candidate_iri", "party", "votes", "votes_text", "percent", "swing"),
		"Ashford;Ann Reed;Ann_Reed;Oak;12345;;60.5;-2.5", "Ashford;'=1+1;;Elm;8060;;39.5;2.5",
		"Bexley;Cy Moss;Cy_Moss;Oak;;Unopposed;100;", "Bexley;Di Fern;Di_Fern;Elm;7;;0;")
	sameFrame(t, u.frame("out/index.csv", "file", "pages", "rows")[:1], "election-candidates.csv;2;4")
	statements := u.frame("out/statements.csv", "page", "subject", "property", "object", "table_number", "row_number")
	contains(t, strings.Join(statements, "\n"), "Bexley;Di_Fern;http://dbpedia.org/ontology/party;Elm_Party;1;2")
	metadata := u.read("out/csv-metadata.json")
	contains(t, metadata, `{"name":"votes","titles":"votes","datatype":"integer","propertyUrl":"http://dbpedia.org/`)
	if !json.Valid([]byte(metadata)) {
		t.Errorf("no JSON: %s", metadata)
	}
}

func TestKindsLineUpAndComeLong(t *testing.T) {
	u := newUser(t)
	u.savePage("A", pagetest.Table("! Gadget|Mass (kg)|Price (millions)|Page", "Gizmo|12|1.5|x", "Widget|3|2|y"),
		pagetest.Table("! Crop|2000|2010", "Rye|10|20", "Oat|30|"))
	u.savePage("B", pagetest.Table("! Mass (lb)|Gadget|Price|Colour", "5|Sprocket|7|red", "6 lb<br>2.7 kg|Cog|8|blue"),
		"<h2>Tools</h2><ul><li>Hammer</li><li>Saw</li><li>Drill</li></ul>")
	u.run(0, append(toCSV, "--steps", "tables,lists")...)
	sameFrame(t, u.frame("out/table-gadget-mass-price-*.csv", "page", "gadget", "mass", "mass_unit", "price", "page_2", "colour"),
		"A;Gizmo;12;kilogram;1500000;x;", "A;Widget;3;kilogram;2000000;y;", "B;Sprocket;5;pound;7;;red", "B;Cog;6;pound;8;;blue")
	sameFrame(t, u.frame("out/table-crop-*.csv", "crop", "year", "result", "row_number"), "Rye;2000;10;1", "Rye;2010;20;1", "Oat;2000;30;2")
	sameFrame(t, u.frame("out/list-tools-*.csv", "item"), "Hammer", "Saw", "Drill")
}

func TestCSVFollowsTheSettings(t *testing.T) {
	u := newUser(t)
	u.savePage("A", pagetest.Table("! Peak|Height (ft)|Secret|Range", "[[Mount Ash]]|1000|a|Alps", "[[Mount Elm]]|2000|b|Andes"),
		"<h2>Sales</h2>", pagetest.Table("! Shop|North / Sold|South / Sold", "Ash (main)|1|2", "Shut (old)|3|4"))
	u.write("domain_settings.yaml", `version: 1
chapter: en
pages: [saved]
recipes:
  sales:
    columns:
      shop: {headers: Shop, pattern: '\((?P<branch>\w+)\)'}
      branch: {drop: old}
      sold: "{side} / Sold"
    say: [row dbp:sold sold]
sections:
  Results:
    sectionProperty: dbp:peak
    subject: Peak
    headers:
      Height (ft): dbo:elevation
      Secret: {skip: true}
`)
	u.run(0, "extract", "--format", "csv", "-o", "out")
	sameFrame(t, u.frame("out/sales.csv", "branch", "side", "sold"), "main;North;1", "main;South;2")
	sameFrame(t, u.frame("out/table-*.csv", "peak_iri", "height", "height_unit"), "Mount_Ash;304.8;metre", "Mount_Elm;609.6;metre")
	contains(t, strings.Join(u.frame("out/statements.csv", "subject", "object", "row_number"), "\n"), "Mount_Elm;609.6;2")
	sameFrame(t, u.frame("out/table-*.csv", "range"), "Alps", "Andes")
	if strings.Contains(u.read("out/table-*.csv"), "secret") {
		t.Error("a skipped column is written")
	}
	if strings.Contains(u.read("out/statements.csv"), "Alps") {
		t.Error("a column without a rule has made a statement")
	}
}

// saveTowns saves a page and a recipe, which does not name the column Mayor.
func (u *user) saveTowns() {
	u.savePage("Towns", pagetest.Table("! Name|Mayor|Code|Density|Population (2010)|Population (2020)",
		"[[Ashford]]|Ann Reed|1,200|120.5|14,000|16,000", "[[Bexley]]|Cy Moss|34|80.5|9,000|9,500"))
	u.write("towns.yaml", `recipes:
  towns:
    columns:
      town: Name
      code: {headers: Code, type: text}
      density: {headers: Density, unit: /km2}
      people: Population ({year})
    say:
      - {say: town populationTotal people, newest: year}
      - town populationDensity density
`)
}

func TestCSVHasAllColumnsAsTheRecipeReadsThem(t *testing.T) {
	u := newUser(t)
	u.saveTowns()
	for _, flags := range []string{"", "--auto"} {
		u.run(exitOK, strings.Fields("extract --recipes towns.yaml --pages saved --format csv -o out "+flags)...)
		sameFrame(t, u.frame("out/towns.csv", "town", "mayor", "density", "density_unit", "people")[:1],
			"Ashford;Ann Reed;120.5;inhabitantsPerSquareKilometre;14000")
		sameFrame(t, u.frame("out/towns.csv", "code")[:1], "1,200")
	}
}

func TestCSVGoesOnlyToAFolder(t *testing.T) {
	u := newUser(t)
	u.saveElections()
	for _, output := range []string{"-", "out.csv", "out.gz"} {
		u.run(2, append(toCSV, "-o", output)...).says("CSV is a folder")
	}
	u.write("index.csv", "mine")
	u.run(2, append(toCSV, "-o", ".")...).says("index.csv exists")
	u.run(0, toCSV[:len(toCSV)-2]...)
	contains(t, u.read("Extractions/*_csv/index.csv"), "election-candidates.csv")
}

func TestTablesAndStatsToFiles(t *testing.T) {
	u := newUser(t)
	u.saveElections()
	u.run(0, "tables", "--pages", "saved", "-o", "out").says("2 tables")
	sameFrame(t, u.frame("out/ashford-*-01.csv", "(page)", "Candidate", "Votes"), "Ashford;Ann Reed;12,345", "Ashford;'=1+1;8,060")
	sameFrame(t, u.frame("out/index.csv", "page", "rows"), "Ashford;2", "Bexley;2")
	u.run(0, "tables", "--pages", "saved/Bexley.html", "-o", "out", "--format", "json")
	if files := u.files("out/*"); len(files) != 2 {
		t.Errorf("a second run leaves %q", files)
	}
	contains(t, u.run(0, "tables", "--pages", "saved", "--format", "json", "--values").stdout.String(),
		`{"text":"12,345","values":[{"text":"12,345","value":"12345","type":"integer"}]}`, `"iri":"http://dbpedia.org/resource/Oak_Party"`)
	for name, start := range map[string]string{"s.json": `{"selection":`, "s.csv": "of,figure", "s.txt": "Read 2"} {
		for range 2 {
			u.run(0, "stats", "--pages", "saved", "-o", name)
		}
		contains(t, u.read(name), start)
	}
	u.run(2, "stats", "--pages", "saved", "-o", "saved/Ashford.html").says("inputs")
}

func TestALongSpreadsheetStaysOneTable(t *testing.T) {
	u := newUser(t)
	u.writeInputs()
	u.run(0, "add", "towns.csv")
	u.run(0, "extract", "--auto", "--dataset", "towns", "--format", "csv", "-o", "out")
	sameFrame(t, u.frame("out/index.csv", "tables", "rows", "first_page")[:1], "1;1100;towns.csv")
	u.run(0, "tables", "--dataset", "towns", "-o", "each")
	sameFrame(t, u.frame("each/towns-*.csv", "name")[999:1001], "Town999", "Town1000")
}

func TestOneKindOfFolderReplacesAnotherOnlyByForce(t *testing.T) {
	u := newUser(t)
	u.saveElections()
	toTables := strings.Fields("tables --pages saved -o out")
	u.run(exitOK, toCSV...)
	u.keeps("out/election-candidates.csv", exitUsage, toTables...).says("out holds the output of extract", "--force")
	u.run(exitOK, append(toTables, "--force")...)
	sameFrame(t, u.files("out/election-*"))
	u.keeps("out/ashford-*.csv", exitUsage, toCSV...).says("out holds the output of tables", "--force")
	u.run(exitOK, append(toCSV, "--force")...)
	sameFrame(t, u.files("out/ashford-*"))
	u.run(exitOK, toCSV...)
}

func TestATrialOfStatsReplacesOnlyATrial(t *testing.T) {
	u := newUser(t)
	u.saveElections()
	u.savePage("Cray") // adds nothing, so a sample's figures are longer than those of all pages
	stats := func(flags string) []string { return strings.Fields("stats --pages saved -o s.json " + flags) }
	u.run(exitOK, stats("--limit 2")...)
	u.run(exitOK, stats("--limit 1")...)
	u.run(exitOK, stats("")...)
	u.keeps("s.json", exitPartial, stats("--limit 1")...).says("a trial, with --limit 1", "s.partial.json")
	contains(t, u.read("s.partial.json"), `"population":1,`)
	u.keeps("s.json", exitPartial, stats("--limit 2")...)
	u.keeps("s.json", exitPartial, stats("--sample 2 --seed 1")...).says("a trial, with --sample 2")
	u.run(exitOK, stats("--limit 1 --force")...)
	contains(t, u.read("s.json"), `"population":1,`)
}

func TestSeveralTablesInOneCSVPointToAFolder(t *testing.T) {
	u := newUser(t)
	u.saveElections()
	several := u.run(exitOK, "tables", "--pages", "saved", "--format", "csv")
	several.says("-o DIR writes a file for each table")
	contains(t, several.stdout.String(), "\n\n(page),(section),")
	for _, flags := range []string{"--pages saved/Bexley.html --format csv", "--pages saved --format json"} {
		if said := u.run(exitOK, strings.Fields("tables "+flags)...).stderr.String(); said != "" {
			t.Errorf("%s says %q", flags, said)
		}
	}
}

func TestOnlyARecipeOfTheSettingsNamesEveryColumn(t *testing.T) {
	u := newUser(t)
	u.savePage("List of ministers of Norland", pagetest.Table("! Name|Took office|Left office|Party",
		"[[Ann Reed]]|1990|1994|[[Oak Party]]", "[[Cy Moss]]|1994|1998|[[Elm Party]]", "[[Di Fern]]|1998|2002|[[Oak Party]]"))
	u.run(exitOK, toCSV...)
	sameFrame(t, u.frame("out/office-holders.csv", "holder", "took_office")[:1], "Ann Reed;1990")
	u.run(exitOK, "explore", "--pages", "saved")
	u.run(exitOK, "extract", "--format", "csv", "-o", "out")
	sameFrame(t, u.frame("out/office-holders.csv", "holder", "start")[:1], "Ann Reed;1990")
}

func TestANumberThatLacksAUnitSaysSo(t *testing.T) {
	u := newUser(t)
	u.saveTowns()
	u.write("towns.yaml", strings.Replace(u.read("towns.yaml"), ", unit: /km2", "", 1))
	u.write("domain_settings.yaml", `version: 1
chapter: en
pages: [saved]
sections:
  Results:
    headers:
      Density: dbo:populationDensity
`)
	u.run(exitOK, "extract", "--recipes", "towns.yaml").
		says("for a number with no unit; give its column a `unit:` (120.5)", "2 cells kept under dbp:, as the number has no unit")
}

func TestARecipeThatLosesATableSaysWhy(t *testing.T) {
	u := newUser(t)
	u.saveTowns()
	u.write("towns.yaml", u.read("towns.yaml")+`  places:
    columns: {place: Name, mayor: Mayor}
    say: [place dbp:mayor mayor]
`)
	u.run(exitOK, "extract", "--recipes", "towns.yaml", "--pages", "saved").
		says("lost 1 table to the recipe towns, as only one recipe can take a table")
}
