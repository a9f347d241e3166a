//go:build unix

package main

import (
	"archive/zip"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/wikitab/wikitab/internal/base/compress"
	"github.com/wikitab/wikitab/internal/testkit/archivetest"
)

// cluster is a user's Spark.
type cluster struct {
	*user
	master       string
	env, options []string
}

var standInHome = sync.OnceValues(func() (string, error) {
	home := filepath.Join(filepath.Dir(program), "spark")
	return home, exec.Command("go", "build", "-buildvcs=false", "-o", filepath.Join(home, "bin", "spark-submit"), "./testdata/spark-submit").Run()
})

// standIn needs no Spark. Every first attempt at a task that reads to an input's end fails there.
func standIn(u *user) cluster {
	home, err := standInHome()
	if err != nil {
		u.t.Fatal(err)
	}
	return cluster{u, "yarn", []string{"SPARK_HOME=" + home, "WIKITAB_PASSWORD=hunter2"}, []string{"--flaky"}}
}

func (c cluster) job(args ...string) *process {
	p := c.command(slices.Concat(args, []string{"--spark", c.master, "--"}, c.options)...)
	p.Env = append(p.Env, c.env...)
	return p
}

func (u *user) writeAll(files map[string]string) {
	u.t.Helper()
	for name, text := range files {
		if err := os.MkdirAll(filepath.Dir(u.path(name)), 0o777); err != nil {
			u.t.Fatal(err)
		}
		u.write(name, text)
	}
}

func (u *user) unpacked(name string) string {
	u.t.Helper()
	packed := u.read(name)
	text, err := io.ReadAll(compress.Open(strings.NewReader(packed), compress.Detect([]byte(packed)), compress.Point{}))
	if err != nil {
		u.t.Fatal(err)
	}
	return string(text)
}

// reportOf gives a run's summary and failures, and its log.
func (u *user) reportOf(p *process) string {
	u.t.Helper()
	said := p.stderr.String()
	parts := regexp.MustCompile(`(?s)(Extracted .*)Output: .*Log: +(\S+)\n(.*)`).FindStringSubmatch(said)
	if parts == nil {
		u.t.Fatalf("no report in:\n%s", said)
	}
	_, log, _ := strings.Cut(u.read(parts[2]), "\n") // the first line has the time
	return parts[1] + parts[3] + log
}

// wantAsLocal compares a job that has ended with the same command on this machine.
func (c cluster) wantAsLocal(job *process, output string, args ...string) string {
	c.t.Helper()
	local := c.run(job.ProcessState.ExitCode(), append(args, "-o", "local-"+filepath.Base(output))...)
	got := c.unpacked(output)
	if want := c.unpacked("local-" + filepath.Base(output)); got != want {
		c.t.Errorf("%q gives %d bytes on Spark and %d without", args, len(got), len(want))
	}
	if got, want := c.reportOf(job), c.reportOf(local); got != want {
		c.t.Errorf("%q reports on Spark:\n%.3000s\nand without:\n%.3000s", args, got, want)
	}
	c.wantNoScratch(filepath.Dir(output))
	return got
}

func (c cluster) wantNoScratch(dir string) {
	c.t.Helper()
	if left, _ := filepath.Glob(filepath.Join(c.path(dir), ".wikitab-*")); len(left) > 0 {
		c.t.Errorf("the job has left %q", left)
	}
}

func (c cluster) compare(code int, output string, args ...string) string {
	c.t.Helper()
	return c.wantAsLocal(c.job(append(slices.Clone(args), "-o", output)...).start().exits(code), output, args...)
}

// seasons is a snapshot whose pages each take 500 kB.
func seasons(count int) string {
	var lines strings.Builder
	for i := range count {
		lines.WriteString(archivetest.Line(fmt.Sprint("Season ", i), 5, scores(2+i%3)+strings.Repeat(" ", 500_000)))
	}
	return lines.String()
}

// dumps has all that spans pages: copies, a chain of redirects, a bad line, a cut and a file that is no archive.
func (u *user) dumps() {
	cut := archivetest.Gzip(archivetest.Line("Before the cut", 1, scores(1)) + seasons(2))
	u.writeAll(map[string]string{
		"dumps/a.tar.gz": archivetest.Gzip(archivetest.Tar(seasons(40))), // it has a restart point
		"dumps/b.zst": archivetest.Zstd(seasons(12) + archivetest.Line("Season 3", 9, scores(9)) + "{\"name\": \n" +
			archivetest.Line("Ann", 1, scores(1), "Player 0")),
		"dumps/c.warc": archivetest.Response("https://en.wikipedia.org/wiki/Player_1", "301 Moved\r\nLocation: /wiki/Player_0", "") +
			archivetest.Response("https://en.wikipedia.org/wiki/Crawled", "200 OK", scores(2)),
		"dumps/d.gz": cut[:len(cut)-100], "dumps/e.tar.gz": "", "dumps/_SUCCESS": "",
	})
}

func TestSparkEqualsLocalRun(t *testing.T) {
	c := standIn(newUser(t))
	c.dumps()
	all := c.compare(exitPartial, "all.ttl.gz", "extract", "--auto", "--pages", "dumps")
	if contains(t, all, "dbr:Ann", "dbr:Season_3__Scores__row9", "dbr:Crawled", "dbr:Before_the_cut", "void:triples"); strings.Contains(all, "dbr:Player_1") {
		t.Error("a link to a redirect stays")
	}
	c.write("some.txt", "Season 39\nPlayer 1\nSeason 3\nNobody\n")
	c.compare(exitOK, "limit.nq.zst", "extract", "--auto", "--pages", "dumps/a.tar.gz", "--pages", "dumps/b.zst", "--limit", "5")
	c.compare(exitPartial, "some.trig", "extract", "--auto", "--pages", "dumps", "--resources", "some.txt")
}

// wantRecordsAndZIMAsLocal has inputs that take several tasks each.
func (c cluster) wantRecordsAndZIMAsLocal() {
	rows, articles := "Order,Price\n", map[string]string{"A/Player_1": ">A/Season_0"}
	for i := range 2500 { // only the last batch shows that prices are no integers
		rows += fmt.Sprintf("A%d,%d%s\n", i, i, strings.Repeat(".5", i/2400))
	}
	for i := range 25 {
		articles[fmt.Sprint("A/Season_", i)] = "<html><body>" + scores(2+i%3)
	}
	c.writeAll(map[string]string{
		"records/orders.csv": rows, "records/notes.jsonl": "{\"text\": \"Ann joined the Chicago Bulls.\"}\n{\"text\": \n",
		"secrets.csv": "Name,Password\nAnn,hunter2\n", "seasons.zim": archivetest.ZIM(articles),
	})
	c.run(exitOK, "add", "records/orders.csv", "secrets.csv")
	contains(c.t, c.compare(exitPartial, "files.nq", "extract", "--auto", "--steps", "tables,facts", "records"), "2499.5", "Chicago Bulls")
	contains(c.t, c.compare(exitOK, "zim.nt", "extract", "--auto", "seasons.zim"), "Season_24__Scores__row1")
	contains(c.t, c.compare(exitOK, "orders.trig", "extract", "--auto", "--dataset", "orders", "--limit", "2450"), "2449.5")
}

func TestSparkReadsRecordsAndZIMFiles(t *testing.T) {
	c := standIn(newUser(t))
	c.wantRecordsAndZIMAsLocal()
	if shipped := c.read("shipped/wikitab-datasets"); strings.Contains(shipped, "secrets") || !strings.Contains(shipped, "orders") {
		t.Error("other datasets have travelled than the job's")
	}
	c.compare(exitOK, "all.nq", "extract", "--auto", "--dataset", "all")
	c.job("extract", "--auto", "seasons.zim", "-o", "spread.nt").start().exits(exitOK).says("Spark has 3 tasks")
	c.writeAll(map[string]string{"far/in/orders.csv": c.read("records/orders.csv")})
	c.job("extract", "--auto", "far://in/*.csv", "-o", "far.nt").start().exits(exitOK).says("Spark has 3 tasks", "2,500 documents")
}

func (c cluster) wantCSVAsLocal() {
	c.dumps()
	args := []string{"extract", "--auto", "--steps", "tables,facts", "--pages", "dumps", "--format", "csv", "-o"}
	job := c.job(append(args, "on-spark/")...).start().exits(exitPartial).says("nothing of the step facts")
	local := c.run(exitPartial, append(args, "local")...)
	if got, want := c.reportOf(job), c.reportOf(local); got != want {
		c.t.Errorf("Spark reports:\n%.3000s\nand a local run:\n%.3000s", got, want)
	}
	files := c.files("local/*")
	if len(files) < 3 || len(c.files("on-spark/*")) != len(files) {
		c.t.Errorf("Spark writes %q, and a local run %q", c.files("on-spark/*"), files)
	}
	for _, path := range files {
		if name := filepath.Base(path); c.read("on-spark/"+name) != c.read("local/"+name) {
			c.t.Errorf("%s differs", name)
		}
	}
	c.wantNoScratch(".")
}

func TestSparkWritesTheCSVOfALocalRun(t *testing.T) {
	c := standIn(newUser(t))
	c.wantCSVAsLocal()
	c.job("extract", "--auto", "--pages", "dumps", "--format", "csv", "-o", "on-spark").start().exits(exitFailed).says("on-spark exists")
}

func TestSparkTakesRecipesAlong(t *testing.T) {
	c := standIn(newUser(t))
	recipe := func(name, line string) string {
		return "recipes: {" + name + ": {sections: " + name + ", columns: {who: Player}, key: who, say: [" + line + ", row dbp:who who]}}\n"
	}
	page := func(name string) string {
		return archivetest.Line("Of "+name, 1, strings.Replace(scores(2), "Scores", name, 1))
	}
	c.writeAll(map[string]string{
		"dump.gz":    archivetest.Gzip(page("own") + page("named") + page("given")),
		"job.yaml":   "pages: dump.gz\nrecipe_files: named.yaml\n" + recipe("own", "who a Athlete"),
		"named.yaml": recipe("named", "who a Coach"),
		"given.yaml": recipe("given", "who a Referee"),
	})
	all := c.compare(exitOK, "all.trig", "extract", "--settings", "job.yaml", "--recipes", "given.yaml")
	contains(t, all, ":statements> {", "dbo:Athlete", "dbo:Coach", "dbo:Referee", "dbr:Of_given__given__Player_1")
	only := c.compare(exitOK, "only.nt", "extract", "--auto", "--pages", "dump.gz", "--recipes", "given.yaml", "--only", "statements")
	contains(t, only, "/Referee>")
	if strings.Contains(only, "__") {
		t.Errorf("rows are among the statements:\n%s", only)
	}
}

func TestSparkSpreadsOneSnapshotOfAnotherFileSystem(t *testing.T) {
	c := standIn(newUser(t))
	c.writeAll(map[string]string{"far/in/one.ndjson": seasons(8), "far/in/other.txt": "no input"})
	args := []string{"extract", "--auto", "--pages", "far://in/*.ndjson", "-o", "far://out/all.nt"}
	c.job(args...).start().exits(exitOK).says("Spark has 3 tasks", "Extracted 8 pages", "Output:   far://out/all.nt")
	contains(t, c.read("far/out/all.nt"), "Season_7__Scores__row1")
	contains(t, c.read("shipped/call"), "--flaky --master yarn")

	c.write("far/out/all.nt", "mine")
	c.job(args...).start().exits(exitFailed).says("far://out/all.nt exists")
	contains(t, c.read("far/out/all.nt"), "mine")
}

func (u *user) crawls() {
	u.run(exitOK, "link", "index", "--pages", "pages", "-o", "en.index")
	u.writeAll(map[string]string{
		"crawls/1.warc.gz": webPage(1, "<p>Zoë joined the Boston Celtics in May.") + webPage(2, "<p>He left the Chicago Bulls.")[:60],
		"crawls/2.warc":    archivetest.Response("http://example.org/", "200 OK", "<html><p>She coached the Chicago Bulls."),
		"crawls/3.txt":     "He left the Boston Celtics.",
	})
}

func TestSparkLinks(t *testing.T) {
	c := standIn(newUser(t))
	c.crawls()
	args := []string{"link", "--index", "en.index", "--salient", "1"}
	job := c.job(append(args, "crawls/*", "-o", "links.nt")...).start().exits(exitPartial)
	contains(t, c.wantAsLocal(job, "links.nt", append(args, "crawls/1.warc.gz", "crawls/2.warc", "crawls/3.txt")...), celtics, "crawls/2.warc@")
	c.pack(c.path("pages"))
	contains(t, c.compare(exitOK, "pages.tsv", "link", "--index", "en.index", "--pages", "snapshot.tar.gz"), celtics)
}

const ownVocabulary = `@prefix owl: <http://www.w3.org/2002/07/owl#> . @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
<https://example.org/goals> a owl:DatatypeProperty ; rdfs:range <http://www.w3.org/2001/XMLSchema#double> .
`

func TestSparkTakesTheProjectAlong(t *testing.T) {
	c := standIn(newUser(t))
	c.crawls()
	c.writeAll(map[string]string{
		"one.ndjson": archivetest.Line("Season 1", 1, strings.Replace(scores(3), "<h2>", "<p>The Boston Celtics won in Lima by defence.</p><h2>", 1)) +
			archivetest.Line("Season 2", 1, scores(1)),
		"terms/ours.ttl": ownVocabulary,
		"terms/skos.ttl": `<https://example.org/defence> a <http://www.w3.org/2004/02/skos/core#Concept> ; <http://www.w3.org/2004/02/skos/core#prefLabel> "defence"@en .`,
		"job/s.yaml": `pages: ../one.ndjson
endpoint: http://me:hunter2@127.0.0.1:1/sparql
ontology: ../terms/ours.ttl
index: ../en.index
fields: {city: text, mood: text}
steps:
  - tables
  - link
  - modules
  - {name: terms, annotate: ` + c.path("terms/skos.ttl") + `}
  - {name: moods, exec: sh mood.sh, mapping: mood.ttl}
sinks:
  store: {sparql: "http://127.0.0.1:1/hunter2"}
sections:
  Scores:
    sectionProperty: careerStation
    headers: {Goals: "https://example.org/goals", Player: coach}
`,
		"job/modules/em_city.star":  "cities = GlossaryExtractor(\"cities.txt\")\ndef process_document(doc):\n    doc.kg.add_value(\"city\", doc.extract(cities))\n",
		"job/glossaries/cities.txt": "Lima\n",
		"job/mood.sh":               `while read -r line; do case $line in *"Season 2"*) echo '{"id": "Season 2", "error": "no mood"}' ;; *) cat data/answer ;; esac; done`,
		"job/data/answer":           `{"id": "Season 1", "word": "cheerful"}` + "\n",
		"job/data/.env":             "hunter2", "job/notes.txt": "hunter2",
		"job/mood.ttl": `@prefix rml: <http://w3id.org/rml/> .
<#m> rml:logicalSource [ rml:source "moods" ; rml:referenceFormulation rml:JSONPath ] ; rml:subjectMap [ rml:reference "$.document.iri" ] ;
  rml:predicateObjectMap [ rml:predicate <https://example.org/mood> ; rml:objectMap [ rml:reference "$.word" ] ] .`,
	})
	c.run(exitOK, "config", "contact", "hunter2@example.org")
	c.job("extract", "--settings", "job/s.yaml", "-o", "own.nt").start().exits(exitFailed).says("not allowed")
	args := []string{"extract", "--settings", "job/s.yaml", "--allow-programs"}
	job := c.job(append(args, "--spark-file", "job/data", "-o", "own.nt")...).start().exits(exitPartial).says("no mood")
	if stores := c.files("job/*.db"); len(stores) > 0 {
		t.Errorf("the job has made %q", stores)
	}
	contains(t, c.wantAsLocal(job, "own.nt", args...), `"Lima"`, `"cheerful"`, "https://example.org/defence", "#double", celtics)
	if strings.Contains(c.shipped(), "hunter2") {
		t.Errorf("a secret has travelled:\n%s", c.shipped())
	}

	c.run(exitOK, "rules", "import", "job/s.yaml")
	c.write("small.ttl", ownVocabulary+"<http://dbpedia.org/ontology/coach> a owl:ObjectProperty .\n")
	contains(t, c.compare(exitOK, "auto.nt", "extract", "--auto", "--ontology", "small.ttl", "--pages", "one.ndjson"), "ontology/coach", "#double")
}

func TestSparkTakesAnUpdatedOntology(t *testing.T) {
	c := standIn(newUser(t))
	c.writeAll(map[string]string{
		"next.ttl": nextRelease(), "one.ndjson": archivetest.Line("Match", 1, scores(2)),
		"domain_settings.yaml": "pages: one.ndjson\nsections: {Scores: {sectionProperty: 'dbp:score', headers: {Goals: zorbs}}}",
	})
	c.run(exitOK, "ontology", "update", "next.ttl")
	contains(t, c.compare(exitOK, "next-release.ttl", "extract"), "dbo:zorbs")
}

// shipped is the text of all that the stand-in has got, but for the binaries.
func (c cluster) shipped() string {
	bundle, err := zip.OpenReader(c.path("shipped/wikitab-bundle.zip"))
	if err != nil {
		c.t.Fatal(err)
	}
	defer func() { _ = bundle.Close() }()
	text := c.read("shipped/call")
	for _, file := range bundle.File {
		content, err := file.Open()
		if err != nil {
			c.t.Fatal(err)
		}
		data, _ := io.ReadAll(content)
		text += string(data)
	}
	return text
}

func TestSparkRefusals(t *testing.T) {
	c := standIn(newUser(t))
	c.crawls()
	c.writeAll(map[string]string{"a.ndjson": seasons(1), "a.csv": "Name,Age\nAnn,30\n"})
	for _, test := range []struct {
		code       int
		args, want string
	}{
		{exitUsage, "extract --auto --pages a.ndjson", "needs -o FILE"},
		{exitUsage, "extract --auto --pages a.ndjson -o g.html", "a drawing"},
		{exitUsage, "extract --auto --pages a.ndjson -o a.nt --explain Ann", "--explain is for one page"},
		{exitUsage, "extract --auto --pages a.ndjson -o s3a://me:pass@bucket/a.nt", "a password"},
		{exitUsage, "extract --auto -s Ann -o a.nt", "rate limits"},
		{exitFailed, "extract --auto --dataset news -o a.nt", "nothing has been added"},
		{exitUsage, "extract --auto --pages pages -o a.nt", "is a saved page"},
		{exitUsage, "link --index en.index - -o a.nt", "standard input"},
		{exitUsage, "link --index en.index crawls/3.txt -o a.nt --endpoint http://127.0.0.1:1/", "no endpoint"},
		{exitFailed, "link --index en.index crawls/3.txt a.ndjson -o a.nt", "each kind in a run of its own"},
		{exitFailed, "facts a.csv crawls/3.txt -o a.nt", "each kind in a run of its own"},
		{exitFailed, "extract --auto --pages b*.gz -o a.nt", "no such file"},
		{exitFailed, "extract --auto --pages a.ndjson -o a.nt --spark-binary none", "cannot send none"},
	} {
		c.job(strings.Fields(test.args)...).start().exits(test.code).says(test.want)
	}
	args := strings.Fields("extract --auto --pages a.ndjson -o a.nt")
	for options, want := range map[string]string{"--deploy-mode cluster": "is client", "--master=local": "leave it out", "b.ndjson": "is none"} {
		c.options = strings.Fields(options)
		c.job(args...).start().exits(exitUsage).says(want)
	}
	c.options = []string{"--unknown"}
	c.job(args...).start().exits(exitFailed).says("spark-submit has ended", "Unrecognized option")
	c.env = []string{"PATH=" + c.dir}
	c.job(args...).start().exits(exitFailed).says("no spark-submit on the PATH")
	c.run(exitUsage, append(args, "--spark-binary", program)...).says("go with --spark")
	c.run(exitFailed, "spark-worker", ".", `{"Version": "0.1"}`).says("the job's of 0.1")
	if c.wantNoScratch("."); len(c.files("a.nt")) > 0 {
		t.Error("a job that failed has left an output")
	}
}
