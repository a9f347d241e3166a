//go:build unix

package main

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/wikitab/wikitab/internal/testkit/archivetest"
)

// Each of three documents names one team, in a sentence and in a table, so any command's output shows which were read.
var teams = []string{"Boston Celtics", "Chicago Bulls", "Washington Wizards"}

func teamSentence(i int) string { return "Zoe Marsh joined the " + teams[i] + " in May." }

func teamPage(i int) string {
	return "<html><body><p>" + teamSentence(i) + "</p><table><tr><th>Team</th><th>Games</th></tr>" +
		"<tr><td>" + teams[i] + "</td><td>3</td></tr><tr><td>Reserves</td><td>4</td></tr></table></body></html>"
}

// everyInput writes the three documents in each form, and adds some to datasets.
func (u *user) everyInput() {
	u.run(exitOK, "link", "index", "--pages", "pages", "-o", "en.index")
	files := map[string]string{"rows.csv": "Team,Note\n", "some.txt": "Season 0\nSeason 1\nSeason 2\n"}
	articles := map[string]string{}
	for i, team := range teams {
		articles[fmt.Sprint("A/Season_", i)] = teamPage(i)
		files[fmt.Sprintf("saved/Season_%d.html", i)] = teamPage(i)
		files[fmt.Sprintf("texts/%d.txt", i)] = teamSentence(i)
		files["lines.txt"] += teamSentence(i) + "\n"
		files["crawl.warc.gz"] += webPage(i, teamPage(i))
		files["dump.ndjson"] += archivetest.Line(fmt.Sprint("Season ", i), 1, teamPage(i))
		files["rows.csv"] += team + "," + teamSentence(i) + "\n"
		files["objects.jsonl"] += fmt.Sprintf("{\"raw_content\": %q}\n", teamPage(i))
	}
	files["dump.zim"] = archivetest.ZIM(articles)
	u.writeAll(files)
	u.run(exitOK, "add", "saved", "texts", "crawl.warc.gz", "rows.csv", "objects.jsonl")
}

func teamsIn(output string) (found []string) {
	for _, team := range teams {
		if strings.Contains(output, team) {
			found = append(found, team)
		}
	}
	return found
}

func TestEveryCommandTakesEveryInput(t *testing.T) {
	commands := []struct{ args, output string }{
		{"facts", "out.json"},
		{"link --index en.index --all", "out.tsv"},
		{"tables", "out.txt"},
		{"extract --auto --steps tables,facts", "out.nt"},
	}
	for _, input := range []struct {
		args                 string
		lacksTables, isLocal bool
	}{
		{args: "--pages saved", isLocal: true},
		{args: "--pages dump.ndjson --resources some.txt"},
		{args: "dump.ndjson"},
		{args: "dump.zim"},
		{args: "saved"},
		{args: "crawl.warc.gz"},
		{args: "saved/Season_0.html saved/Season_1.html texts/1.txt crawl.warc.gz"},
		{args: "texts", lacksTables: true},
		{args: "--lines lines.txt", lacksTables: true},
		{args: "-", isLocal: true},
		{args: "rows.csv"},
		{args: "objects.jsonl"},
		{args: "--dataset saved"},
		{args: "--dataset texts", lacksTables: true},
		{args: "--dataset crawl"},
		{args: "--dataset rows"},
		{args: "--dataset objects"},
	} {
		t.Run(input.args, func(t *testing.T) {
			c := standIn(newUser(t))
			c.everyInput()
			run := func(args []string, more ...string) string {
				p := c.command(slices.Concat(args, more)...)
				p.Stdin = strings.NewReader(c.read("crawl.warc.gz"))
				return p.start().exits(exitOK).stdout.String()
			}
			for _, command := range commands {
				args := strings.Fields(command.args + " " + input.args)
				format := strings.TrimPrefix(command.output, "out.")
				all, first := teams, teams[:2]
				if args[0] == "tables" && input.lacksTables {
					all, first = nil, nil
				}
				if got := teamsIn(run(args, "-o", "-")); !slices.Equal(got, all) {
					t.Errorf("%q reads %q", args, got)
				}
				args = append(args, "--limit", "2")
				printed := run(args, "--format", format, "-o", "-")
				if got := teamsIn(printed); !slices.Equal(got, first) {
					t.Errorf("%q reads %q", args, got)
				}
				run(args, "-o", command.output+".gz")
				if c.unpacked(command.output+".gz") != printed {
					t.Errorf("%q writes to a file what it does not print", args)
				}
				job := c.job(append(args, "-o", command.output)...).start()
				if input.isLocal {
					job.exits(exitUsage).says("a cluster reads only")
					continue
				}
				job.exits(exitOK)
				if c.read(command.output) != printed {
					t.Errorf("%q gives other bytes on Spark", args)
				}
			}
		})
	}
}

func TestEveryCommandRefusesAlike(t *testing.T) {
	u := newUser(t)
	u.everyInput()
	for _, command := range []string{"facts", "link --index en.index", "tables", "extract --auto"} {
		for _, test := range []struct {
			code       int
			args, want string
		}{
			{exitUsage, "", "say which pages to read"},
			{exitUsage, "-s Larry Bird", "put the name in quotes"},
			{exitUsage, "lines.txt --dataset rows", "do not go with"},
			{exitUsage, "lines.txt --limit -1", "cannot be negative"},
			{exitUsage, "--pages saved --lines", "goes with files"},
			{exitUsage, "lines.txt --format yaml", "format"},
			{exitUsage, "lines.txt -o lines.txt", "own inputs"},
			{exitFailed, "none.txt", "cannot read none.txt"},
			{exitFailed, "lines.txt rows.csv", "each kind in a run of its own"},
			{exitFailed, "--dataset none", "none"},
		} {
			u.run(test.code, strings.Fields(command+" "+test.args)...).says(test.want)
		}
	}
}

// triplesOf leaves out the graphs and the description, which name the run's source.
func (u *user) triplesOf(args ...string) string {
	u.t.Helper()
	output := u.run(exitOK, slices.Concat([]string{"extract", "--auto", "--format", "nq", "-o", "-"}, args)...).stdout.String()
	return regexp.MustCompile(`(?m)^.*:provenance> \.\n| <\S+> \.$`).ReplaceAllString(output, "")
}

func TestFilesGiveTheTriplesOfTheirOtherForms(t *testing.T) {
	u := newUser(t)
	u.everyInput()
	article := u.read("pages/Larry_Bird.html")
	u.write("Larry_Bird.warc", strings.Repeat(archivetest.Response("https://en.wikipedia.org/wiki/Larry_Bird", "200 OK", article), 2))
	for file, other := range map[string]string{
		"rows.csv": "--dataset rows", "pages": "--pages pages", "dump.ndjson": "--pages dump.ndjson",
	} {
		if got := u.triplesOf(file); got == "" || got != u.triplesOf(strings.Fields(other)...) {
			t.Errorf("%s gives other triples than %s:\n%.1000s", file, other, got)
		}
	}
	u.run(exitOK, "extract", "--auto", "Larry_Bird.warc", "-o", "-").says("1 page, 1 duplicate passed over")
}

func TestSpreadsheetAsFileLeavesNothingAndNamesBadLines(t *testing.T) {
	u := newUser(t)
	u.writeAll(map[string]string{"tmp/keep": "", "a.jsonl": "{\"text\": \"Ann was born in Ulm.\"}\n{\"text\n{\"text\": \"Bo left Ulm.\"}\n"})
	p := u.command("facts", "a.jsonl")
	p.Env = append(p.Env, "TMPDIR="+u.path("tmp"))
	p.start().exits(exitPartial).says("2 documents, 1 failed", "a.jsonl:2")
	if left := append(u.files("tmp/wikitab*"), u.files("*.db")...); len(left) > 0 {
		t.Errorf("the run has left %q", left)
	}
}

func TestOwnStepsReadFiles(t *testing.T) {
	u := newUser(t)
	u.everyInput()
	u.writeAll(map[string]string{
		"domain_settings.yaml": "datasets: [rows]\nfields: {team: text}\nsteps: [modules]\n",
		"glossaries/teams.txt": strings.Join(teams, "\n"),
		"modules/em_team.star": "teams = GlossaryExtractor(\"teams.txt\")\n" +
			`def process_document(doc):
    doc.kg.add_value("team", doc.extract(teams, key = "text" if "text" in doc else "raw_content"))
`,
	})
	for _, input := range []string{"texts", "crawl.warc.gz", "objects.jsonl"} {
		output := u.run(exitOK, "extract", input, "--format", "nt", "-o", "-").stdout.String()
		subjects := regexp.MustCompile(`(?m)^<urn:wikitab:\S+> <\S+field/team> `).FindAllString(output, -1)
		if len(slices.Compact(subjects)) != len(teams) {
			t.Errorf("%s gives:\n%s", input, output)
		}
	}
}

const paperMapping = `@prefix rml: <http://w3id.org/rml/> .
<#m> rml:logicalSource [ rml:source "papers.csv" ] ; rml:subjectMap [ rml:template "urn:wikitab:data:papers/{doi}" ] ;
  rml:predicateObjectMap [ rml:predicate <https://example.org/year> ;
    rml:objectMap [ rml:reference "year" ; rml:datatype <http://www.w3.org/2001/XMLSchema#integer> ] ] .`

func TestPaperHasOneIRI(t *testing.T) {
	u := newUser(t)
	const paper = "<urn:wikitab:data:papers/10.1%2Fa%3Aé%2B1>"
	u.writeAll(map[string]string{
		"papers.csv":  "doi,year,abstract\n10.1/a:é+1,2001," + teamSentence(0) + "\n7,n.d.,Short\n8,soon,Short\n",
		"later.jsonl": `{"doi": "10.1/a:é+1", "abstract": "` + teamSentence(1) + `"}`,
		"m.ttl":       paperMapping,
	})
	u.run(exitFailed, "rml", "m.ttl").says(`line 3: "n.d." is not a valid xsd:integer`, "--skip-invalid")
	mapped := u.run(exitOK, "rml", "m.ttl", "--format", "nt", "--skip-invalid").says("2 such values left out").stdout.String()
	if !strings.HasPrefix(mapped, paper) || strings.Count(mapped, "\n") != 1 {
		t.Errorf("the mapping gives:\n%s", mapped)
	}
	u.run(exitOK, "add", "papers.csv", "--id", "doi")
	contains(t, u.triplesOf("--dataset", "papers", "--steps", "tables,facts"), paper+" <", "wasDerivedFrom> "+paper)

	u.run(exitOK, "add", "papers.csv").says("3 documents, 0 new") // the dataset remembers its key
	u.run(exitOK, "add", "later.jsonl", "--dataset", "papers").says("1 in place of older ones", "has 3 documents")
	if got := teamsIn(u.run(exitOK, "facts", "--dataset", "papers").stdout.String()); !slices.Equal(got, teams[1:2]) {
		t.Errorf("after the paper was replaced, the facts are of %q", got)
	}
}

func TestKeysOfEachKindOfFile(t *testing.T) {
	u := newUser(t)
	u.writeAll(map[string]string{
		"PMC1.txt": teamSentence(0), "crawl.warc.gz": webPage(1, teamPage(1)),
		"twice.csv": "id,a\n1,x\n2,y\n1,z\n", "blank.csv": "id,a\n1,x\n,y\n", "null.jsonl": `{"id": null}`,
		"two/a.json": `{"id": 1}`, "two/b.json": `{"id": "1"}`,
	})
	for args, want := range map[string]string{
		"twice.csv --id id":  `the id "1" names two documents (twice.csv:2) and (twice.csv:4)`,
		"twice.csv --id Id":  `line 2 has no field "Id", which names the dataset's documents (--id); did you mean id?`,
		"blank.csv --id id":  `line 3 has no text or number in "id"`,
		"null.jsonl --id id": `line 1 has no text or number in "id"`,
		"PMC1.txt --id id":   "--id file",
	} {
		u.run(exitFailed, strings.Fields("add --dataset bad "+args)...).says(want)
	}
	if listed := u.run(exitOK, "datasets").stdout.String(); strings.Contains(listed, "bad") {
		t.Errorf("a refused file has made a dataset:\n%s", listed)
	}
	u.run(exitPartial, "add", "two", "--id", "id").says("(two/a.json:1) and (two/b.json:1)")
	u.run(exitOK, "add", "PMC1.txt", "--id", "file", "--dataset", "texts")
	u.run(exitOK, "add", "crawl.warc.gz", "--id", "url", "--dataset", "texts")
	contains(t, u.run(exitOK, "facts", "--dataset", "texts").stdout.String(), `"texts/PMC1"`, `"texts/http://example.org/1"`)
}

func TestAddCrawlWithDamageAndThroughAPipe(t *testing.T) {
	u := newUser(t)
	unclosed := "<p>" + teamSentence(1) + "<table><tr><th>a<th>b<tr><td>1<td>2"
	crawl := webPage(1, teamPage(0)) + webPage(2, unclosed)
	u.write("cut.warc.gz", crawl+webPage(3, teamPage(2))[:60])
	u.run(exitPartial, "add", "cut.warc.gz").says("cut.warc.gz:3: the record at byte", "2 documents")
	contains(t, u.run(exitOK, "facts", "--dataset", "cut").stdout.String(), `"cut/doc-1"`, teams[0], teams[1])
	piped := u.command("add", "-", "--dataset", "cut")
	piped.Stdin = strings.NewReader(crawl)
	piped.start().exits(exitOK).says("2 documents, 0 new")
}
