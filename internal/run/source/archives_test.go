package source

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/wikitab/wikitab/internal/model/selection"
	build "github.com/wikitab/wikitab/internal/testkit/archivetest"
)

const (
	wikipedia = "https://en.wikipedia.org/wiki/"
	htmlOK    = "200 OK\r\nContent-Type: text/html"
)

// outcomes reads a source as a run does, and says what became of each document.
func outcomes(t *testing.T, source *Source) (all []string) {
	t.Helper()
	for document := range source.Documents(t.Context(), 0) {
		if document.Superseded {
			all = append(all, document.Title+" superseded")
		} else if html, err := document.Read(t.Context(), nil); err != nil {
			all = append(all, document.Title+" failed: "+err.Error())
		} else {
			all = append(all, document.Title+"="+string(html))
		}
		document.Release()
	}
	if len(all) != source.Len() {
		t.Errorf("%d documents came of %d", len(all), source.Len())
	}
	return all
}

// wantOutcomes compares the start of each.
func wantOutcomes(t *testing.T, source *Source, want ...string) {
	t.Helper()
	if got := outcomes(t, source); !slices.EqualFunc(got, want, strings.HasPrefix) {
		t.Errorf("got %.200q, want %.200q", got, want)
	}
}

// files have names that say nothing of their kind.
func writeFiles(t *testing.T, contents ...string) selection.Selection {
	t.Helper()
	dir := t.TempDir()
	var chosen selection.Selection
	for i, content := range contents {
		chosen.Pages = append(chosen.Pages, writeFile(t, dir, fmt.Sprint("file", i), content))
	}
	return chosen
}

func configured(config string) string {
	return "<html><head><script>RLCONF={" + config + "}</script></head><body>"
}

func TestSnapshotsInEveryWrapping(t *testing.T) {
	nile, po := build.Line("Nile", 1, "<p>é"), build.Line("Po", 1, "<p>Po")
	talk := strings.Replace(build.Line("Talk:Po", 1, "<p>"), `"identifier":0`, `"identifier":1`, 1)
	for _, content := range []string{
		nile + talk + po, "\uFEFF" + nile + "\r\n" + strings.TrimSpace(po), build.Gzip(nile) + build.Gzip(po), build.Zstd(nile + po), build.XZ(nile + po),
		build.Tar(nile, "Read me", po), build.Gzip(build.Tar(nile, po)) + "\x00\x00", build.Zstd(build.Tar(nile + po)),
	} {
		wantOutcomes(t, open(t, writeFiles(t, content), Options{}), "Nile=<p>é", "Po=<p>Po")
	}
	// Go has no writer of bzip2.
	const bzipped = "\x42\x5a\x68\x39\x31\x41\x59\x26\x53\x59\xa7\x36\xfd\xdc\x00\x00\x14\xdb\x80\x00\x10\x10\x04\x00\x15\x40\x00\xbe\x67\xd4" +
		"\x2a\x20\x00\x22\x29\xa6\x26\x02\x68\xc7\xa4\xf5\x0a\x00\x06\x81\x93\x20\xe7\xfb\xee\x29\x12\x94\x9f\x48\xac\x82\xf7\x71" +
		"\x55\xb3\xcb\x46\x9a\xed\x00\xf2\x48\x26\x7c\x17\x72\x45\x38\x50\x90\xa7\x36\xfd\xdc"
	wantOutcomes(t, open(t, writeFiles(t, bzipped), Options{}), "Po=<p>")
}

func TestNewestRevisionCounts(t *testing.T) {
	saved := func(title string, revision int) string {
		return configured(fmt.Sprintf(`"wgPageName":%q,"wgRevisionId":%d`, title, revision))
	}
	selection := writeFiles(t, build.Line("A", 1, "old")+build.Line("B", 5, "new")+build.Line("A", 2, "new")+build.Line("A", 2, "again")+build.Line("C", 1, "old"),
		build.Response(wikipedia+"B", htmlOK, saved("B", 4)), saved("C", 2), saved("C", 3))
	wantOutcomes(t, open(t, selection, Options{}),
		"A superseded", "B=new", "A=new", "A superseded", "C superseded", "B superseded", "C superseded", "C="+saved("C", 3))
	selection.Limit = 1
	wantOutcomes(t, open(t, selection, Options{}), "A superseded", "B=new")
	selection.Single = "a"
	wantOutcomes(t, open(t, selection, Options{}), "A=new")
}

func TestOfCapturesWithoutARevisionTheLatestCounts(t *testing.T) {
	captured := func(year string) string {
		return strings.Replace(build.Response(wikipedia+"A", htmlOK, "<p>"+year), "\r\n", "\r\nWARC-Date: "+year+"-01-02T03:04:05Z\r\n", 1)
	}
	wantOutcomes(t, open(t, writeFiles(t, captured("2020")+captured("2024")+captured("2022")), Options{}), "A superseded", "A=<p>2024", "A superseded")
}

func TestAnArchiveIsNeverTakenForAPage(t *testing.T) {
	for _, content := range []string{build.Line("A", 1, "<p>"), build.Gzip("<p>"), build.Response(wikipedia+"A", htmlOK, "<p>")} {
		piped := &input{path: writeFiles(t, content).Pages[0]} // as a pipe is, whose start cannot be looked at
		if _, err := piped.read(t.Context(), nil); err == nil || !strings.Contains(err.Error(), "pipe") {
			t.Errorf("%.20q gives %v", content, err)
		}
	}
}

func TestRedirects(t *testing.T) {
	moved := func(from, to string) string { return build.Response(wikipedia+from, "301 Moved\r\nLocation: "+to, "") }
	selection := writeFiles(t, build.Line("Nile", 1, "<p>", "Nile river", "Po", "Nile delta")+build.Line("Po", 1, "<p>"),
		moved("The_Nile", wikipedia+"Nile_river")+moved("Nile_delta", "/wiki/Nile#Delta")+moved("Delta", "Nile_delta")+
			moved("Ping", "Pong")+moved("Pong", "Ping")+moved("Nil", "https://de.wikipedia.org/wiki/Nil_(Fluss)"),
		configured(`"wgPageName":"Rhine","wgRedirectedFrom":"Rhein"`),
		configured(`"wgPageName":"Rhine","wgRedirectedFrom":"High_Rhine","wgInternalRedirectTargetUrl":"/wiki/Rhine#High"`))
	source := open(t, selection, Options{})
	for title, want := range map[string]string{
		"Nile river": "Nile", "The Nile": "Nile", "Po": "Po", "Nile delta": "Nile delta", "Delta": "Nile delta", "Ping": "Ping",
		"Nil": "Nil", "Rhein": "Rhine", "High Rhine": "High Rhine", "Amazon": "Amazon",
	} {
		if got := source.Target(title); got != want {
			t.Errorf("%s leads to %s, want %s", title, got, want)
		}
	}
	selection.Resources = writeFile(t, t.TempDir(), "list.txt", "The Nile\nDelta\nPing")
	wantOutcomes(t, open(t, selection, Options{}), "Nile=")
}

func TestDamageFailsAlone(t *testing.T) {
	a, b, c := build.Line("A", 1, "a"), build.Line("B", 1, strings.Repeat("b", 600)), build.Line("C", 1, "c")
	record := func(title string) string { return build.Response(wikipedia+title, htmlOK, strings.Repeat(title, 50)) }
	flipped := func(text string, at int) string { return text[:at] + string([]byte{^text[at]}) + text[at+1:] }
	member := build.Gzip(record("B"))
	const truncated, damaged = " failed: the archive is truncated", " failed: the archive is damaged"
	for _, c := range []struct {
		content string
		want    []string
	}{
		{a + b[:300], []string{"A=a", truncated}},
		{build.Tar(a + b)[:1000], []string{"A=a", truncated}},
		{build.Gzip(a) + build.Gzip(b)[:40], []string{"A=a", truncated}},
		{build.Zstd(a) + build.Zstd(b)[:40], []string{"A=a", truncated}},
		{flipped(build.Gzip(a), len(build.Gzip(a))-6), []string{"A=a", damaged}},
		{a + b[:300] + "\nnonsense\n" + `{"name":"D"}` + "\n" + c, []string{"A=a", "B failed: line 2", " failed: line 3", "D failed: line 4: it has no", "C=c"}},
		{build.Line("A", 1, strings.Repeat("a", 64<<20)) + c, []string{"A failed: line 1: larger than the limit of 64 MB", "C=c"}},
		{record("A") + record("B")[:150], []string{"A=A", truncated}},
		{record("A") + record("B")[:30], []string{"A=A", truncated}},
		{build.Gzip(record("A")) + member[:60], []string{"A=A", truncated}},
		{record("A") + strings.Replace(record("B"), "Length: ", "Length: x", 1) + record("C"), []string{"A=A", damaged, "C=C"}},
		{build.Gzip(record("A")) + flipped(member, 50) + build.Gzip(record("C")), []string{"A=A", damaged, "C=C"}},
		{build.Gzip(record("A")) + flipped(member, len(member)-6) + build.Gzip(record("C")), []string{"A=A", damaged, "C=C"}},
	} {
		wantOutcomes(t, open(t, writeFiles(t, c.content), Options{}), c.want...)
	}
	whole := build.ZIM(map[string]string{"A/A": "<p>a", "A/B": "<p>b"})
	wantOutcomes(t, open(t, writeFiles(t, whole[:len(whole)-70]), Options{}), "A=<p>a", "B failed: its part", truncated)
}

func TestAnyDamageIsSurvived(t *testing.T) {
	lines, crawl := build.Line("A", 1, "<p>a", "Aa")+build.Line("B", 1, "<p>b"), build.Response(wikipedia+"A", htmlOK, "<p>a")
	selection := writeFiles(t, "")
	for _, whole := range []string{
		lines, build.Gzip(build.Tar(lines)), crawl + crawl, build.Gzip(crawl) + build.Gzip(crawl),
		build.ZIM(map[string]string{"A/A": `<a href="B.html">`, "A/B.html": "<p>b", "A/C": "<p>c", "A/D": ">A/A"}),
	} {
		for at := 0; at < len(whole); at += 5 {
			for _, content := range []string{whole[:at], whole[:at] + "\xFF" + whole[at+1:]} {
				writeFile(t, filepath.Dir(selection.Pages[0]), "file0", content)
				if source, err := Open(t.Context(), selection, Options{}); err == nil && len(outcomes(t, source)) == 0 {
					t.Errorf("%q has no document and no error", content)
				}
			}
		}
	}
}

func TestAPartOfATruncatedArchiveSaysSo(t *testing.T) {
	options, traffic := localOptions(t)
	selection := writeFiles(t, build.Line("A", 1, "a")+build.Line("B", 1, "b")+`{"name":"C`)
	selection.Single = "B"
	wantOutcomes(t, open(t, selection, options), "B=b", " failed: the archive is truncated")
	selection.Single, selection.Limit = "", 1
	if wantOutcomes(t, open(t, selection, options), "A=a"); len(traffic.notices) != 1 || !strings.Contains(traffic.notices[0], "truncated") {
		t.Errorf("the notices are %q", traffic.notices)
	}
}

func TestOnlyArticlesOfACrawlArePages(t *testing.T) {
	packed := build.Gzip("<p>packed")
	crawl := build.Response(wikipedia+"Chunks", htmlOK+"\r\nTransfer-Encoding: chunked\r\nContent-Encoding: gzip", fmt.Sprintf("5\r\n%s\r\n%x\r\n%s\r\n0\r\n\r\n", packed[:5], len(packed)-5, packed[5:])) +
		build.Response("<"+wikipedia+"Decoded>", htmlOK+"\r\nTransfer-Encoding: chunked\r\nContent-Encoding: br", "<p>plain\n") +
		build.Response(wikipedia+"Caf%C3%A9", htmlOK+"; charset=ISO-8859-1", "<p>\xE9") +
		build.Response(wikipedia+"Gone", "404 Not Found", "<p>") + build.Response(wikipedia+"Picture", "200 OK\r\nContent-Type: image/png", "PNG") +
		build.Response(wikipedia+"Category:Rivers", htmlOK, "<p>") + build.Response("https://example.org/", htmlOK, "<p>") +
		build.Response("https://en.wiktionary.org/wiki/Cat", htmlOK, "<p>") + build.Response(wikipedia+"Anexo:Po", htmlOK, configured(`"wgNamespaceNumber":104`)) +
		build.Response(wikipedia+"Po?action=history", htmlOK, configured(`"wgPageName":"Po","wgNamespaceNumber":0,"wgAction":"history"`)) +
		build.Response("https://en.wikipedia.org/w/index.php?curid=1", htmlOK, configured(`"wgPageName":"Po","wgNamespaceNumber":0`))
	for _, content := range []string{crawl, build.Gzip(crawl)} {
		wantOutcomes(t, open(t, writeFiles(t, content), Options{}), "Chunks=<p>packed", "Decoded=<p>plain", "Café=<p>é", "Po=")
	}
}

func TestZIM(t *testing.T) {
	refresh := func(to string) string { return `<head><meta http-equiv="refresh" content="0;URL='` + to + `'"></head>` }
	for _, in := range []string{"A/", "C/"} {
		selection := writeFiles(t, build.ZIM(map[string]string{
			in + "AC/DC": `<a href="../Rambo:_II#x"><a href="Live%3F"><a href="https://x.org/"><a href="../../I/a.png">`,
			in + "Nile":  "<p>Nile<!--htdig_noindex--><a href=\"//x?oldid=42\">", in + "Po": "<p>Po", in + "Category:Rivers": "<p>",
			in + "Nil": ">" + in + "Nile", in + "The_Nile": refresh("./Nil"), in + "Delta": refresh("Nile#Delta"),
			"M/Scraper": "mwoffliner 1.14", "M/Language": "ita",
		}))
		if got := ChapterOf(t.Context(), selection.Pages); got != "it" {
			t.Errorf("the chapter is %q", got)
		}
		selection.Chapter = "it"
		options := Options{CacheDir: t.TempDir()}
		one := selection
		one.Single = "The Nile"
		searched := open(t, one, options)
		if indexes, _ := os.ReadDir(options.CacheDir); len(indexes) > 0 {
			t.Error("one page took a first pass")
		}
		all := open(t, selection, options)
		wantOutcomes(t, all, `AC/DC=<a href="/wiki/Rambo:_II#x"><a href="/wiki/AC/Live%3F"><a href="https://x.org/"><a href="../../I/a.png">`, "Nile=", "Po=")
		for _, source := range []*Source{searched, open(t, one, options)} {
			if wantOutcomes(t, source, "Nile="); source.Target("The Nile") != "Nile" || source.Target("Delta") != "Delta" {
				t.Errorf("the redirects lead to %s and %s", source.Target("The Nile"), source.Target("Delta"))
			}
			if got := slices.Collect(source.Documents(t.Context(), 0))[0].Revision; got != 42 {
				t.Errorf("the revision is %d", got)
			}
		}
	}
}

func TestPagesAreReachedWithoutAllBeforeThem(t *testing.T) {
	var lines strings.Builder
	for i := range 40 {
		lines.WriteString(build.Line(fmt.Sprint("P", i), 1, strings.Repeat(fmt.Sprintf("page %02d ", i), 128<<10)))
	}
	for _, content := range []string{build.Gzip(build.Tar(lines.String())), build.Zstd(lines.String())} {
		selection := writeFiles(t, content)
		source := open(t, selection, Options{})
		var last Item
		for last = range source.Documents(t.Context(), 39) {
			last.Keep()
		}
		writeFile(t, filepath.Dir(selection.Pages[0]), "file0", string(make([]byte, 100))+content[100:])
		wantOutcomes(t, source.Only([]string{last.Name}), "P39="+strings.Repeat("page 39 ", 128<<10))
	}
}

func TestIndexLastsUntilTheArchiveChanges(t *testing.T) {
	passes := 0
	selection := writeFiles(t, build.Line("A", 1, "a"))
	options := Options{CacheDir: t.TempDir(), Indexing: func(float64) { passes++ }}
	first := open(t, selection, options).Fingerprint()
	if again := open(t, selection, options).Fingerprint(); passes != 1 || again != first {
		t.Errorf("%d passes, or the fingerprint has changed", passes)
	}
	writeFile(t, filepath.Dir(selection.Pages[0]), "file0", build.Line("Bb", 1, "b"))
	changed := open(t, selection, options)
	if wantOutcomes(t, changed, "Bb=b"); changed.Fingerprint() == first {
		t.Error("the fingerprint is the same")
	}
}

func TestArchivesInAFolder(t *testing.T) {
	dir := t.TempDir()
	for name, content := range map[string]string{
		"a.html": "<p>", "b.json": build.Line("B", 1, "b"), "c/c.warc.gz": build.Gzip(build.Response(wikipedia+"C", htmlOK, "c")),
		"out.nt.gz": build.Gzip("<a> <b> <c> ."), "notes.jsonl": `{"a":1}`, "z.zim": "",
	} {
		writeFile(t, dir, name, content)
	}
	wantOutcomes(t, open(t, selection.Selection{Pages: []string{dir}}, Options{}), "a=", "B=b", "C=c", " failed: it is empty")
}

func TestOtherFilesAreExplained(t *testing.T) {
	const dump = `<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/">`
	for content, words := range map[string]string{
		dump: "Enterprise snapshot", build.Gzip(dump): "XML dump", build.Gzip("<p>"): "unpack it", build.Gzip(dump)[:11]: "cut off",
		build.Response("https://example.org/", htmlOK, "<p>"): "holds no article",
	} {
		_, err := Open(t.Context(), writeFiles(t, content), Options{})
		wantError(t, err, words)
	}
}
