package main

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/wikitab/wikitab/internal/testkit/archivetest"
)

const peopleMapping = `@prefix rml: <http://w3id.org/rml/> .
<urn:people> rml:logicalSource [ rml:source "people.csv" ] ;
  rml:subjectMap [ rml:template "urn:person:{id}" ; rml:class <urn:Person> ] .
`

// writingCommands take -o. Their inputs are those that fillProject writes.
var writingCommands = [][]string{
	{"extract"},
	{"extract", "--auto", "--pages", "pages"},
	{"facts", "notes.txt"},
	{"link", "--index", "names.index", "notes.txt"},
	{"link", "index", "--pages", "pages"},
	{"rml", "people.rml.ttl"},
}

func (u *user) fillProject() {
	u.write("people.csv", "id,name\n1,Ann\n")
	u.write("people.rml.ttl", peopleMapping)
	u.write("notes.txt", "Larry Bird played for the Boston Celtics.\n")
	u.run(exitOK, "explore", "--pages", "pages")
	u.run(exitOK, "add", "people.csv")
	u.run(exitOK, "link", "index", "--pages", "pages", "-o", "names.index")
}

// keeps runs a command that must be refused, and leave a file as it is.
func (u *user) keeps(name string, code int, args ...string) *process {
	u.t.Helper()
	before := u.read(name)
	p := u.run(code, args...)
	if u.read(name) != before {
		u.t.Fatalf("%q has changed %s", args, name)
	}
	return p
}

func TestNoOutputReplacesAProjectsOwnFiles(t *testing.T) {
	u := newUser(t)
	u.fillProject()
	u.write("em_title.star", "def process_document(doc):\n    pass\n")
	u.write("copy-of-store.nt", u.read("wikitab.db"))
	u.write("copy-of-settings", u.read("domain_settings.yaml"))
	for _, command := range writingCommands {
		for _, name := range []string{"wikitab.db", "domain_settings.yaml", "em_title.star", "copy-of-store.nt", "copy-of-settings"} {
			u.keeps(name, exitUsage, slices.Concat(command, []string{"--force", "-o", name})...).says(name)
		}
		u.run(exitUsage, slices.Concat(command, []string{"-o", "wikitab.db-wal"})...).says("the store")
	}
}

func TestOutputReplacesOtherFilesOnlyByForce(t *testing.T) {
	u := newUser(t)
	u.fillProject()
	u.write("letter.txt", "Dear Ann,\n")
	u.write("prices.tsv", "Name\tPrice\nTin\t3\n")
	u.write("other.rml.ttl", peopleMapping)
	for _, command := range writingCommands {
		for _, name := range []string{"letter.txt", "prices.tsv", "other.rml.ttl", "pages/Larry_Bird.html"} {
			u.keeps(name, exitUsage, slices.Concat(command, []string{"-o", name})...)
		}
	}
	u.keeps("names.index", exitUsage, "facts", "notes.txt", "-o", "names.index").says("--force")
	u.keeps("notes.txt", exitUsage, "facts", "notes.txt", "--force", "-o", "notes.txt").says("own inputs")
	u.keeps("pages/Larry_Bird.html", exitUsage, "link", "index", "--pages", "pages", "--force", "-o", "pages/Larry_Bird.html")
	u.run(exitOK, "facts", "notes.txt", "--force", "-o", "letter.txt")
	contains(t, u.read("letter.txt"), "Boston Celtics")
}

func TestEveryOutputReplacesItsOwnKind(t *testing.T) {
	u := newUser(t)
	u.fillProject()
	for _, command := range slices.Concat(writingCommands[1:], [][]string{
		{"facts", "notes.txt", "--format", "tsv"},
		{"facts", "notes.txt", "--format", "html"},
		{"link", "--index", "names.index", "notes.txt", "--format", "json"},
	}) {
		for _, name := range []string{"result", "result.gz"} {
			u.run(exitOK, slices.Concat(command, []string{"-o", name})...)
			u.run(exitOK, slices.Concat(command, []string{"-o", name})...)
			if err := os.Remove(u.path(name)); err != nil {
				t.Fatal(err)
			}
		}
	}
}

func TestExploreTakesNoOtherFileForItsSettings(t *testing.T) {
	u := newUser(t)
	u.fillProject()
	u.write("compose.yaml", "services:\n  web:\n    image: nginx\n")
	for _, name := range []string{"wikitab.db", "people.csv", "names.index", "compose.yaml", "pages/Larry_Bird.html"} {
		u.keeps(name, exitUsage, "explore", "--pages", "pages", "--settings", name).says("settings file")
	}
	if moved := u.files("*_old*"); len(moved) > 0 {
		t.Errorf("moved aside: %q", moved)
	}
}

func TestEmptyResultLeavesAnOutput(t *testing.T) {
	u := newUser(t)
	u.fillProject()
	u.run(exitOK, "extract", "--auto", "--pages", "pages", "-o", "good.ttl")
	u.write("domain_settings.yaml", "pages: pages\nsections:\n  Nowhere: {sectionProperty: careerStation}\n")
	u.write("people.csv", "id,name\n")
	u.write("notes.txt", "Yes.\n")
	for _, command := range [][]string{{"extract"}, {"rml", "people.rml.ttl"}, {"facts", "notes.txt"}} {
		u.keeps("good.ttl", exitFailed, append(command, "-o", "good.ttl")...).says("No ", "good.ttl stays as it was")
	}
	u.run(exitOK, "extract", "-o", "good.ttl", "--force")
	if strings.Contains(u.read("good.ttl"), "Larry_Bird") {
		t.Error("--force has not replaced it")
	}
	u.run(exitOK, "extract", "-o", "good.ttl") // nothing is lost now
}

func TestPartialResultGoesBesideAWholeOne(t *testing.T) {
	u := newUser(t)
	first := archivetest.Line("Match 1", 1, scores(3)+`<p>See <a href="/wiki/Cup">the Cup</a>.</p>`)
	whole := first + archivetest.Line("Match 2", 1, scores(9))
	u.write("season.ndjson", whole)
	extract := []string{"extract", "--auto", "--pages", "season.ndjson", "-o", "out.nt.gz"}
	index := []string{"link", "index", "--pages", "season.ndjson", "-o", "names.index"}
	u.run(exitOK, extract...)
	u.run(exitOK, index...)

	u.keeps("out.nt.gz", exitPartial, append(extract, "--limit", "1")...).says("a trial, with --limit 1", "out.partial.nt.gz")
	u.write("season.ndjson", whole[:len(whole)-40])
	u.keeps("out.nt.gz", exitPartial, extract...).says("could not be read", "out.partial_2.nt.gz")
	u.keeps("names.index", exitPartial, index...).says("names.index stays as it was", "names.partial.index")

	// A job that always has one bad page goes on replacing its own output.
	u.run(exitPartial, append(extract, "--force")...)
	before := u.read("out.nt.gz")
	u.write("season.ndjson", archivetest.Line("Match 0", 1, scores(5))+whole[:len(whole)-40])
	u.run(exitPartial, extract...)
	if u.read("out.nt.gz") == before {
		t.Error("the earlier partial output is still there")
	}
}

func TestHandWrittenRDFStays(t *testing.T) {
	u := newUser(t)
	u.fillProject()
	const statement = "<urn:x:a> <urn:x:b> \"c\" .\n"
	u.write("cur.ttl", "# ours\n@prefix x: <urn:x:> .\n"+statement)
	for _, command := range writingCommands[:4] {
		u.keeps("cur.ttl", exitUsage, slices.Concat(command, []string{"-o", "cur.ttl"})...).says("--force")
	}
	u.run(exitOK, "extract", "--auto", "--pages", "pages", "-o", "late.nt")
	u.write("late.nt", strings.Repeat(statement, 5000)+u.read("late.nt")) // as after a large first page
	u.run(exitOK, "extract", "--auto", "--pages", "pages", "-o", "late.nt")
}

func TestSmallerTrialGoesBesideAnyOutput(t *testing.T) {
	u := newUser(t)
	u.fillProject()
	u.write("steps.yaml", "pages: pages\nsteps: [tables, facts]\n"+playoffRules)
	for _, c := range []struct{ command, name, larger, smaller string }{
		{"link index --pages pages", "i.index", "--limit 2", "--limit 1"},
		{"facts --pages pages", "f.json", "--limit 2", "--limit 1"},
		{"link --index names.index --pages pages", "l.tsv", "--limit 2", "--limit 1"},
		{"extract --settings steps.yaml", "y.nt", "--steps facts", "--steps tables"},
	} {
		with := func(flags string) []string { return strings.Fields(c.command + " -o " + c.name + " " + flags) }
		u.run(exitOK, with(c.larger)...)
		u.run(exitOK, with(c.smaller)...)
		u.run(exitOK, with("")...)
		u.keeps(c.name, exitPartial, with(c.smaller)...).says("a trial", strings.Replace(c.name, ".", ".partial.", 1))
	}
}

func TestParallelExploresEachKeepTheirSettings(t *testing.T) {
	u := newUser(t)
	names := []string{"Larry_Bird", "Michael_Jordan", "Grace_Kelly", "George_Orwell"}
	u.run(exitOK, "explore", "--pages", "pages")
	var running []*process
	for _, name := range names {
		running = append(running, u.command("explore", "--pages", "pages", "-s", name).start())
	}
	for _, p := range running {
		p.exits(exitOK)
	}
	var all string
	for _, name := range []string{"", "_old", "_old_2", "_old_3", "_old_4"} {
		all += u.read("domain_settings" + name + ".yaml")
	}
	for _, name := range names {
		contains(t, all, "single: "+name)
	}
}

func TestDemoKeepsEditedFiles(t *testing.T) {
	u := newUser(t)
	u.run(exitOK, "demo")
	edited := []string{"wikitab-demo/en/samples/Larry_Bird.html", "wikitab-demo/links.tsv"}
	for _, name := range edited {
		u.write(name, u.read(name)+"mine\n")
	}
	u.run(exitOK, "demo")
	for _, name := range edited {
		if !strings.HasSuffix(u.read(name), "mine\n") {
			t.Errorf("the edit of %s is gone", name)
		}
	}
}
