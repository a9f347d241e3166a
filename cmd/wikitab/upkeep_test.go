//go:build unix

package main

import (
	"encoding/json"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/wikitab/wikitab/internal/testkit/archivetest"
	"github.com/wikitab/wikitab/internal/testkit/pagetest"
)

const keptJob = `pages: pages
output_format: 1
corrections:
  - page: Ada Quill
    row: {Year: 1992, Team: Owls}
    set: {Goals: 21}
  - page: Bo Reed
    row: {(item): Rumour Cup}
    drop: true
  - page: Somebody Else
    row: {Year: 1990}
    drop: true
sections:
  League:
    sectionProperty: careerStation
    headers: {Year: year, Team: team, Goals: numberOfGoals}
  Cups:
    sectionProperty: dbp:cups
    headers: {Event: dbp:event, Place: dbp:place}
  Honours:
    sectionProperty: dbp:honours
    headers: {(item): dbp:honour}
`

// keeper has two invented pages, and a job that corrects them.
func keeper(t *testing.T) *user {
	u := newUser(t)
	if err := os.RemoveAll(u.path("pages")); err != nil {
		t.Fatal(err)
	}
	league := func(rows ...string) string {
		return `<h2 id="League">League</h2>` + pagetest.Table(append([]string{"! Year|Team|Goals"}, rows...)...)
	}
	u.writeAll(map[string]string{
		"domain_settings.yaml": keptJob,
		"pages/Ada_Quill.html": pagetest.Article(league("1990|[[Larks]]|4", "1991|[[Larks]]|17", "1992|[[Owls]]|12") +
			`<h2 id="Cups">Cups</h2>` + pagetest.Table("! Event|Place", "Spring Cup|Northam", "Autumn Cup|Southam")),
		"pages/Bo_Reed.html": pagetest.Article(league("2001|[[Wrens]]|3", "2002|[[Wrens]]|5") +
			`<h2 id="Honours">Honours</h2><ul><li>Golden Boot</li><li>Rumour Cup</li><li>Silver Ball</li></ul>`),
	})
	return u
}

func (u *user) replace(name, old, with string) {
	u.t.Helper()
	text := u.read(name)
	contains(u.t, text, old)
	u.write(name, strings.ReplaceAll(text, old, with))
}

// snapshot packs those pages for Spark, and gives the flag that selects them.
func (u *user) snapshot() string {
	u.write("dump.ndjson", archivetest.Line("Ada Quill", 1, u.read("pages/Ada_Quill.html"))+
		archivetest.Line("Bo Reed", 1, u.read("pages/Bo_Reed.html")))
	return "--pages=dump.ndjson"
}

func (p *process) warnsOfNothing() *process {
	p.t.Helper()
	if text := p.stderr.String(); strings.Contains(text, "Warning") || strings.Contains(text, "not applied") {
		p.t.Errorf("%q warns:\n%s", p.Args[1:], text)
	}
	return p
}

func TestADatasetIsKeptUpToDate(t *testing.T) {
	u := keeper(t)
	u.run(0, "extract", "-o", "old.nt").warnsOfNothing().says("Corrections: 2 applied, 1 for pages or lists that this run did not read")

	u.replace("pages/Ada_Quill.html", "Goals</th></tr>", "Goals</th></tr><tr><td>1989</td><td>Juniors</td><td>2</td></tr>")
	u.replace("pages/Ada_Quill.html", ">17<", ">18<")
	u.replace("pages/Ada_Quill.html", "Cups", "Tournaments")
	const warning = `the rule for the section "Cups" matched 2 rows before, and matches nothing now. ` +
		`The heading "Cups" seems to be "Tournaments" now, on Ada Quill.`
	u.run(0, "extract", "-o", "new.nt").says(warning, "Corrections: 2 applied")
	u.holds("new.nt", `League__row4> <http://dbpedia.org/ontology/numberOfGoals> "21"`, `!numberOfGoals> "12"`,
		`correction:row> <http://dbpedia.org/resource/Ada_Quill__League__row4>`, `correction:pageText> "12"`,
		`!honour> "Rumour Cup"`, `correction:pageText> "Rumour Cup"`)

	type change struct{ kind, about string }
	wantChanges := func(want ...change) {
		t.Helper()
		lines := slices.Collect(strings.Lines(u.run(0, "diff", "old.nt", "new.nt", "--format", "json").stdout.String()))
		for _, c := range want {
			at := slices.IndexFunc(lines, func(line string) bool {
				var got struct{ Change string }
				return json.Unmarshal([]byte(line), &got) == nil && got.Change == c.kind && strings.Contains(line, c.about)
			})
			if at < 0 {
				t.Fatalf("no %v in %q", c, lines)
			}
			lines = slices.Delete(lines, at, at+1)
		}
		if len(lines) > 0 {
			t.Errorf("more has changed: %q", lines)
		}
	}
	inserted, edited := change{"added", "Juniors"}, change{"changed", `"18"`}
	wantChanges(inserted, edited, change{"removed", "Spring Cup"}, change{"removed", "Autumn Cup"})

	// The warning stays until the rule follows the heading.
	u.run(0, "extract", "-o", "new.nt").says(warning)
	u.replace("domain_settings.yaml", "Cups:", "Tournaments:")
	u.run(0, "extract", "-o", "new.nt").warnsOfNothing()
	wantChanges(inserted, edited, change{"changed", "Tournaments"})
}

func TestWarningsOfLosses(t *testing.T) {
	const ada, bo, job = "pages/Ada_Quill.html", "pages/Bo_Reed.html", "domain_settings.yaml"
	t.Run("none where the pages are as they were", func(t *testing.T) {
		u := keeper(t)
		for _, flags := range [][]string{nil, {"--limit", "1"}, {"--pages", bo}, {"--steps", "tables"}, {"--only", "statements"}, nil} {
			p := u.command(append([]string{"extract", "-o", "-"}, flags...)...).start()
			_ = p.Wait() // a run without statements fails
			p.warnsOfNothing().says("Extracted")
		}
		u.replace(job, "dbp:cups", "{skip: true}")
		u.replace(job, "Goals: numberOfGoals", "Goals: {skip: true}")
		u.replace(ada, "Cups", "Tournaments")
		u.replace(ada, "Team", "Team[1]")
		if err := os.Remove(u.path(bo)); err != nil {
			t.Fatal(err)
		}
		u.run(0, "extract").warnsOfNothing()
	})
	t.Run("a header on one page, until that is accepted", func(t *testing.T) {
		u := keeper(t)
		u.run(0, "extract")
		u.replace(bo, "Goals", "Scored")
		const warning = `the rule for the header "Goals" of the section "League" matched 5 rows before, and matches 3 rows now. ` +
			`The header "Goals" seems to be "Scored" now, under "League" on Bo Reed.`
		u.run(0, "extract").says(warning)
		u.run(0, "extract", "--pages", ada).warnsOfNothing()
		standIn(u).job("extract", u.snapshot(), "-o", "spark.nt").start().exits(0).says(warning, "Corrections: 2 applied")
		u.run(0, "extract", "--accept-losses").warnsOfNothing()
		u.run(0, "extract").warnsOfNothing()
	})
	t.Run("none once the new heading has rules beside the old", func(t *testing.T) {
		u := keeper(t)
		u.run(0, "extract")
		u.replace(bo, "League", "Seasons")
		u.run(0, "extract").says(`The heading "League" seems to be "Seasons" now, on Bo Reed`)
		u.replace(job, "sections:\n", "sections:\n  Seasons:\n    sectionProperty: careerStation\n    headers: {Year: year, Team: team}\n")
		u.run(0, "extract").says(`header "Goals" of the section "League"`, `seems to be "Seasons"`)
		u.replace(job, "Team: team}", "Team: team, Goals: numberOfGoals}")
		u.run(0, "extract").warnsOfNothing()
	})
	t.Run("a recipe, until it is changed", func(t *testing.T) {
		u := keeper(t)
		u.write(job, "pages: pages\nrecipes:\n  career:\n    columns: {team: Team, goals: Goals}\n    say:\n      - page team team\n")
		u.run(0, "extract")
		u.replace(ada, "Team", "Club")
		u.run(0, "extract").says("the recipe career matched 5 rows before, and matches 2 rows now", `"Team" seems to be "Club"`)
		u.replace(job, "goals: Goals", "year: Year")
		u.run(0, "extract", "--pages", bo).warnsOfNothing()
		u.run(0, "extract").warnsOfNothing()
	})
	t.Run("a built-in recipe's column and an automatic property", func(t *testing.T) {
		u := keeper(t)
		u.write(bo, pagetest.Article(`<h2 id="Poll">Poll</h2>`+
			pagetest.Table("! Party|Candidate|Votes|%", "[[Oak Party]]|[[Bo Reed]]|1,200|60.0", "[[Elm Party]]|[[Cy Vale]]|800|40.0")+
			`<h2 id="Mayors">Mayors</h2>`+
			pagetest.Table("! Name|Took office|Left office", "[[Bo Reed]]|1990|1994", "[[Cy Vale]]|1994|1998")))
		auto := []string{"extract", "--auto", "--pages", "pages"}
		u.run(0, auto...)
		u.run(0, auto...).warnsOfNothing()
		u.replace(bo, "Votes", "Ballots cast")
		u.replace(bo, "Left office", "Bowed out")
		u.run(0, append(auto, "--limit", "1")...).warnsOfNothing()
		u.run(0, auto...).says("the column votes of the recipe election-candidates", `"Votes" seems to be "Ballots cast"`,
			"the automatic mapping to dbo:activeYearsEndYear", `"Left office" seems to be "Bowed out"`)
	})
	t.Run("a table that is gone, and a note of a newer version", func(t *testing.T) {
		u := keeper(t)
		u.run(0, "extract")
		u.replace(bo, "<ul>", "<ul hidden style=\"display:none\">")
		u.run(0, "extract").says(`"Honours" matched 3 rows before, and matches nothing now. It lost rows on Bo Reed.`)
		note := strings.TrimPrefix(u.files("Extractions/.outputs/outlines/*")[0], u.dir)
		u.replace(note, `"version":1`, `"version":9`)
		u.run(0, "extract").says("not compared with the last one", "newer wikitab")
		u.holds(note, `"version":9`)
	})
}

func TestCorrectionsReachEveryOutput(t *testing.T) {
	u := keeper(t)
	auto := []string{"extract", "--auto", "--settings", "domain_settings.yaml", "-o"}
	u.run(0, append(auto, "auto.nt")...).warnsOfNothing().says("Corrections: 1 applied, 2 for pages or lists")
	u.holds("auto.nt", `"21"^^`, `!"12"^^`)
	standIn(u).job(append(auto, "spark.nt", u.snapshot())...).start().exits(0).says("Corrections: 1 applied")
	u.holds("spark.nt", `"21"^^`, `!"12"^^`)
	contains(t, u.run(0, "search", "Owls").stdout.String(), "21")
	u.run(0, "extract", "--format", "csv", "-o", "csv")
	var all string
	for _, path := range u.files("csv/*.csv") {
		all += u.read(strings.TrimPrefix(path, u.dir))
	}
	if !strings.Contains(all, ",21") || strings.Contains(all, ",12") || strings.Contains(all, "Rumour") {
		t.Errorf("the CSV is not corrected:\n%s", all)
	}

	u.replace("pages/Ada_Quill.html", ">1992<", ">1993<")
	u.run(0, "extract").says(`domain_settings.yaml:4: the correction of Ada Quill is not applied: ` +
		`it finds no row {Year: "1992", Team: "Owls"}. The nearest is {Year: "1993", Team: "Owls", Goals: "12"} under "League".`)
}

func TestWizardCorrectsTheSourceTable(t *testing.T) {
	u := keeper(t)
	u.write("domain_settings.yaml", "pages: pages\n# mine\ncorrections:\n  # by the yearbook\n"+
		"  - page: Ada Quill\n    row: {Year: 1992}\n    set: {Goals: 21}\n"+keptJob[strings.Index(keptJob, "sections:"):])
	s := u.wizard("map")
	s.press("", "[Kinds]")
	s.press("v", "Ada Quill › League", "✎ 21", "e edit")
	s.press("jjlle", "The right text of Goals", "the page has: 12")
	s.press("<backspace>3<enter>", "✎ 23", "Corrected Goals")
	s.press("khL", "The right article for Team")
	s.press(strings.Repeat("<backspace>", len("Larks"))+"Northam Town<enter>", "Larks → Northam Town")
	s.press("kx", "Dropped the row", "✗ 1990")
	s.press("u", "Undid: Dropped the row")
	s.leave("q", 0)
	u.holds("domain_settings.yaml", "# mine\ncorrections:\n  # by the yearbook\n  - page: Ada Quill\n", `set: {Goals: "23"}`,
		"row: {Year: \"1991\", Team: Larks}\n    link: {Team: Northam Town}", "!drop:")
	contains(t, u.run(0, "extract", "-o", "-").warnsOfNothing().stdout.String(), "dbo:team dbr:Northam_Town", `"23"`)
}
