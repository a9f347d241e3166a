package source

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	build "github.com/wikitab/wikitab/internal/testkit/archivetest"
)

func TestADamagedIndexIsMadeAnew(t *testing.T) {
	selection := writeFiles(t, build.Line("Nile", 7, "a", "Nil")+build.Line("Po", 8, "b"))
	options := Options{CacheDir: t.TempDir()}
	describe := func() string {
		source := open(t, selection, options)
		documents := slices.Collect(source.Documents(t.Context(), 0))
		return fmt.Sprint(outcomes(t, source), source.Target("Nil"), documents[0].Identity, documents[1].Identity)
	}
	want, indexes := describe(), 0
	err := filepath.WalkDir(options.CacheDir, func(path string, _ fs.DirEntry, err error) error {
		if filepath.Ext(path) != ".index" {
			return err
		}
		indexes++
		sound, err := os.ReadFile(path)
		for at := 0; at < len(sound); at += 7 {
			flipped := slices.Clone(sound)
			flipped[at] ^= 1 << (at % 8)
			writeFile(t, filepath.Dir(path), filepath.Base(path), string(flipped))
			if got := describe(); got != want {
				t.Fatalf("a flip in byte %d gives %s, want %s", at, got, want)
			}
		}
		return err
	})
	if err != nil || indexes != 2 {
		t.Errorf("%d indexes, %v", indexes, err)
	}
}

func TestAnArchiveThatChangesUnderItsOldTimeGivesNoStaleTitle(t *testing.T) {
	padding := build.Line("Pad", 1, strings.Repeat("x", 20<<10))
	for _, c := range []struct{ around, want string }{{"", "Po=new"}, {padding, "Ob failed: the archive no longer"}} {
		selection := writeFiles(t, c.around+build.Line("Ob", 1, "old")+c.around)
		options := Options{CacheDir: t.TempDir()}
		open(t, selection, options)
		path := selection.Pages[0]
		before, err := os.Stat(path)
		if err != nil {
			t.Fatal(err)
		}
		writeFile(t, filepath.Dir(path), "file0", c.around+build.Line("Po", 1, "new")+c.around)
		if err := os.Chtimes(path, before.ModTime(), before.ModTime()); err != nil {
			t.Fatal(err)
		}
		got := outcomes(t, open(t, selection, options))
		if !strings.HasPrefix(got[len(got)/2], c.want) {
			t.Errorf("got %.80q, want %q", got, c.want)
		}
	}
}

func scraped(title string, namespace int) string {
	return fmt.Sprintf(`<html><head><script id="mwoffliner-jsConfigVars">`+
		`RLCONF = {"wgNamespaceNumber":%d,"wgPageName":"%s"}</script></head><body>`, namespace, title)
}

func TestZIMOfMwoffliner2(t *testing.T) {
	selection := writeFiles(t, build.ZIM(map[string]string{
		`C/"Kings"_(album)`: scraped(`\\"Kings\\"_(album)`, 0),
		`C/A\B`:             scraped(`A\\\\B`, 0),
		"C/Index.html":      scraped("Index.html", 0),
		"C/Lost":            `<head><link href="../download_error_placeholder.css"></head><body><h1>Oups.</h1>`,
		"C/index":           `<head></head><body class="page-list-home">`,
		"M/Scraper":         "mwoffliner 2.0.0",
		"M/Language":        "eng",

		"C/_categories_partials_Category:Bands_pages_1": `<div id="mw-pages">`,
	}))
	all := open(t, selection, Options{})
	wantOutcomes(t, all, `"Kings" (album)=`, `A\B=`, "Index.html=", "Lost failed: the ZIM file has only a placeholder")
	if first := slices.Collect(all.Documents(t.Context(), 0))[0]; !first.Named {
		t.Error("the page's own name counts for more than its path")
	}
	selection.Single = `"Kings" (album)`
	wantOutcomes(t, open(t, selection, Options{}), `"Kings" (album)=`)
}

func TestAPageSavedFromAZIMGoesByItsAddress(t *testing.T) {
	link := `<link rel="canonical" href="` + wikipedia + `%22Kings%22"></head>`
	saved := strings.Replace(scraped(`\\"Kings\\"`, 0), "</head>", link, 1)
	wantOutcomes(t, open(t, writeFiles(t, saved), Options{}), `"Kings"=`)
}

func TestAZIMsChapterIsThatOfItsSource(t *testing.T) {
	for _, c := range []struct{ name, source, want string }{
		{"wikipedia_nb_all", "no.wikipedia.org", "no"},
		{"wikipedia_nan_all", "https://zh-min-nan.wikipedia.org/", "zh-min-nan"},
		{"wikipedia_en-simple_all", "", "simple"},
		{"wikipedia_de_all", "example.org", "de"},
	} {
		selection := writeFiles(t, build.ZIM(map[string]string{"C/A": "<p>", "M/Name": c.name, "M/Source": c.source}))
		if got := ChapterOf(t.Context(), selection.Pages); string(got) != c.want {
			t.Errorf("%s is of %q, want %q", c.name, got, c.want)
		}
	}
}

func TestListsInAContentNamespaceArePages(t *testing.T) {
	line := func(title string, namespace int) string {
		spanish := strings.Replace(build.Line(title, 1, "<p>"), "enwiki", "eswiki", 1)
		return strings.Replace(spanish, `"identifier":0`, fmt.Sprint(`"identifier":`, namespace), 1)
	}
	html := func(title string, namespace int) string {
		return strings.Replace(scraped(title, namespace), "<html>", `<html lang="es">`, 1)
	}
	const spanish = "https://es.wikipedia.org/wiki/"
	for _, content := range []string{
		line("Anexo:Ríos", 104) + line("Otro:Ríos", 102),
		build.ZIM(map[string]string{
			"C/Anexo:Ríos": html("Anexo:Ríos", 104), "C/Otro:Ríos": html("Otro:Ríos", 102), "M/Source": "es.wikipedia.org",
		}),
		build.Response(spanish+"Anexo:Ríos", htmlOK, html("Anexo:Ríos", 104)) +
			build.Response(spanish+"Otro:Ríos", htmlOK, html("Otro:Ríos", 102)),
	} {
		wantOutcomes(t, open(t, writeFiles(t, content), Options{}), "Anexo:Ríos=")
	}
}

func TestASnapshotsRedirectThatIsNamedAfterASectionStays(t *testing.T) {
	const html = `<h2 id="Delta">Delta</h2><h3 id="Floods_&amp;_dams"></h3><tr id="Río_Azul"><p id="mwAg" class="river">`
	toSections := []string{
		"Delta", "Delta (Egypt)", "Nile delta", "Nile's delta", "Delta of the Nile", "Floods & dams", "Río Azul",
	}
	toPage := []string{"Nil", "River Nile", "Nile river", "NILE", "Nile (river)"}
	selection := writeFiles(t, build.Line("Nile", 1, html, slices.Concat(toSections, toPage)...))
	source := open(t, selection, Options{})
	for _, title := range slices.Concat(toSections, toPage) {
		if got := source.Target(title); (got == "Nile") != slices.Contains(toPage, title) {
			t.Errorf("%s leads to %s", title, got)
		}
	}
	selection.Single = "Nile delta"
	wantOutcomes(t, open(t, selection, Options{}), "Nile=") // under the page's own name, so its tables stay the page's
}

func TestAHugePartOfAnArchiveFailsAlone(t *testing.T) {
	record := func(title string) string { return build.Response(wikipedia+title, htmlOK, title) }
	long := "X: " + strings.Repeat("x", 2<<20) + "\r\n"
	const hugeWindow = "\x28\xb5\x2f\xfd\x00\xa8\x09\x00\x00x" // zstd: 2 GB
	hugeDictionary := []byte(build.XZ("<p>"))
	hugeDictionary[16] = 40
	for _, c := range []struct{ content, want string }{
		{strings.Replace(record("B"), "WARC-Type", long+"WARC-Type", 1), " failed: a record's header is larger"},
		{build.Response(wikipedia+"B", "200 OK\r\n"+long+"Y: y", "B"), "B failed: a record's header is larger"},
		{build.Response(wikipedia+"B", htmlOK, hugeWindow), "B failed: its compression has a window"},
		{build.Response(wikipedia+"B", htmlOK, string(hugeDictionary)), "B failed: its compression has a window"},
	} {
		wantOutcomes(t, open(t, writeFiles(t, record("A")+c.content+record("C")), Options{}), "A=A", c.want, "C=C")
	}
	zim := build.ZIM(map[string]string{"C/A": "A", "C/B": "B", "C/C": strings.Repeat("c", 70<<20), "C/D": "D"})
	wantOutcomes(t, open(t, writeFiles(t, zim), Options{}), "A=A", "B=B", "C failed: larger than the limit of 32 MB", "D=D")
}
