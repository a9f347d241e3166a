package main

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/read/wikihtml"
	"github.com/wikitab/wikitab/internal/testkit/archivetest"
	"github.com/wikitab/wikitab/internal/testkit/pagetest"
)

// triples gives the sorted lines of an automatic extraction, less the job's name, which only its description has.
func (u *user) triples(pages string) []string {
	u.t.Helper()
	out := u.run(exitOK, "extract", "--auto", "--pages", pages, "-o", "-", "--format", "nt").stdout.String()
	end := strings.LastIndex(out, "<urn:wikitab:en:") // the collection's subset
	job, _, _ := strings.Cut(out[max(end, 0):], ">")
	return slices.Sorted(strings.Lines(strings.ReplaceAll(out, job, "<urn:job")))
}

func (u *user) wantSameTriples(folder string, archives ...string) {
	u.t.Helper()
	want := u.triples(folder)
	for _, name := range archives {
		if got := u.triples(name); len(got) == 0 || !slices.Equal(got, want) {
			first := 0
			for first < min(len(got), len(want))-1 && got[first] == want[first] {
				first++
			}
			u.t.Errorf("%s gives %d triples and the folder %d, from %q", name, len(got), len(want), got[first:min(first+1, len(got))])
		}
	}
}

// pack writes a folder's pages as snapshot.tar.gz and crawl.warc.gz.
func (u *user) pack(folder string) {
	u.t.Helper()
	paths, err := filepath.Glob(filepath.Join(folder, "*.html"))
	if err != nil {
		u.t.Fatal(err)
	}
	var lines, crawl strings.Builder
	for _, path := range paths {
		html, err := os.ReadFile(path)
		if err != nil {
			u.t.Fatal(err)
		}
		head := wikihtml.ReadHead(html)
		if head.Title == "" {
			head.Title = wiki.FileTitle(filepath.Base(path))
		}
		var redirects []string
		if head.RedirectedFrom != "" && !head.ToSection {
			redirects = []string{head.RedirectedFrom}
		}
		lines.WriteString(archivetest.Line(head.Title, int(head.Revision), string(html), redirects...))
		crawl.WriteString(archivetest.Gzip(archivetest.Response("https://en.wikipedia.org/wiki/"+wiki.URLPath(head.Title), "200 OK", string(html))))
	}
	u.write("snapshot.tar.gz", archivetest.Gzip(archivetest.Tar(lines.String())))
	u.write("crawl.warc.gz", crawl.String())
}

func corpusAt(t *testing.T, path string) string {
	corpus := os.Getenv("WIKITAB_CORPUS")
	if corpus == "" {
		t.Skip("WIKITAB_CORPUS is not set")
	}
	return filepath.Join(corpus, path)
}

func TestArchivesGiveTheTriplesOfSavedPages(t *testing.T) {
	u := newUser(t)
	u.pack(u.path("pages"))
	u.wantSameTriples("pages", "snapshot.tar.gz", "crawl.warc.gz")
}

func TestArchivesGiveTheTriplesOfRealPages(t *testing.T) {
	folder := corpusAt(t, "pages/en")
	u := newUser(t)
	u.pack(folder)
	u.wantSameTriples(folder, "snapshot.tar.gz", "crawl.warc.gz")
}

func TestZIMFromZimTools(t *testing.T) {
	if _, err := exec.LookPath("zimwriterfs"); err != nil {
		t.Skip(err)
	}
	u := newUser(t)
	var icon bytes.Buffer
	if err := png.Encode(&icon, image.NewGray(image.Rect(0, 0, 48, 48))); err != nil {
		t.Fatal(err)
	}
	u.write("pages/icon.png", icon.String())
	u.commandOf("zimwriterfs", "--welcome=Larry_Bird.html", "--illustration=icon.png", "--language=eng", "--name=samples",
		"--title=Samples", "--description=Samples", "--creator=wikitab", "--publisher=wikitab", "pages", "samples.zim").start().exits(0)
	u.wantSameTriples("pages", "samples.zim")
	contains(t, u.run(exitOK, "tables", "--pages", "samples.zim", "-s", "Larry Bird").stdout.String(), "Regular season")
}

func TestRealArchives(t *testing.T) {
	bulk := corpusAt(t, "bulk")
	u := newUser(t)
	for name, want := range map[string][]string{
		"crwiki-NS0-20220301-ENTERPRISE-HTML.json.tar.gz": {"180 pages", "<http://cr.dbpedia.org/resource/"},
		"enterprise-articles.ndjson":                      {"3 pages"},
		"whirlwind.warc.gz":                               {"1 page", "https://an.wikipedia.org/wiki/Escopete?oldid=2049929"},
		"wikibooks_be_all_nopic_2017-02.nons.zim":         {"66 pages: 9 tables", "<http://be.dbpedia.org/resource/"},
		"wikibooks_be_all_nopic_2017-02.withns.zim":       {"66 pages: 9 tables", "<http://be.dbpedia.org/resource/"},
		"wikipedia_en_ray_charles.zim":                    {"128 pages", "?oldid="},
	} {
		p := u.run(exitOK, "extract", "--auto", "--pages", filepath.Join(bulk, name), "-o", "-", "--format", "nt")
		contains(t, p.stderr.String()+p.stdout.String(), want...)
	}
	u.run(exitFailed, "tables", "--pages", filepath.Join(bulk, "tinywiki-latest-pages-articles.xml")).says("XML dump", "Enterprise", "ZIM")
}

func TestEveryCommandReadsATruncatedArchive(t *testing.T) {
	u := newUser(t)
	table := pagetest.Table("! River | Length", "[[Nile river]] | 6650", "[[Po]] | 652")
	u.write("cut.ndjson", archivetest.Line("Rivers", 1, table)+archivetest.Line("Nile", 1, "<p>", "Nile river")+`{"name":"P`)
	for _, command := range []string{"tables", "stats", "explore"} {
		u.run(exitPartial, command, "--pages", "cut.ndjson").says("cut.ndjson: the archive is truncated")
	}
	if got := u.read("Resource_lists/*"); got != "Rivers\nNile\n" {
		t.Errorf("the resource list is %q", got)
	}
	contains(t, u.run(exitPartial, "extract", "--auto", "--pages", "cut.ndjson", "-o", "-").says("2 pages, 1 failed").stdout.String(), "dbr:Nile ")
}
