package archive

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"testing"
	"unicode/utf8"

	"github.com/wikitab/wikitab/internal/base/compress"
	"github.com/wikitab/wikitab/internal/read/zim"
	"github.com/wikitab/wikitab/internal/testkit/archivetest"
)

const fuzzPage = `<html lang="en"><title>A b</title><body><div class="mw-parser-output"><p>é</p></div>`

// fuzzArchive makes the first pass over each input, and then fetches every page that it found.
func fuzzArchive(f *testing.F, seeds ...string) {
	for _, seed := range seeds {
		f.Add([]byte(seed))
	}
	path := filepath.Join(f.TempDir(), "archive")
	f.Fuzz(func(t *testing.T, content []byte) {
		file, err := os.Create(path)
		if err != nil {
			t.Fatal(err)
		}
		defer func() { _ = file.Close() }()
		if _, err := file.Write(content); err != nil {
			t.Fatal(err)
		}
		a, err := recognise(file, int64(len(content)), path)
		if err != nil {
			return
		}
		var entries []Entry
		err = a.format.scan(t.Context(), scanHooks{progress: func(float64) {}, entry: func(entry Entry) error {
			entries = append(entries, entry)
			return nil
		}})
		if err != nil {
			return
		}
		a.index = new(index)
		fetch := a.Pass()
		for _, entry := range entries {
			checkEntry(t, a, fetch, entry)
		}
		last := int64(-1)
		for found := range WebPages(t.Context(), bytes.NewReader(content), compress.Detect(content)) {
			if _, err := found.Read(nil); err != nil {
				continue
			} else if found.Offset <= last {
				t.Fatalf("the page at %d follows that at %d", found.Offset, last)
			}
			last = found.Offset
		}
	})
}

func checkEntry(t *testing.T, a *Archive, fetch Fetcher, entry Entry) {
	stored, err := Decode(entry.Encode())
	if err != nil || stored.Title != entry.Title || stored.Chapter != entry.Chapter || stored.Offset != entry.Offset || entry.Kind == Damaged && entry.Detail == "" {
		t.Fatalf("%+v is stored as %+v, %v", entry, stored, err)
	}
	if entry.Kind != Page {
		return
	}
	record, err := fetch(t.Context(), stored, nil)
	if _, isZIM := a.format.(*kiwix); err != nil && !isZIM { // a ZIM's first pass reads only its directory
		t.Fatalf("%+v was found, and cannot be fetched: %v", entry, err)
	} else if err == nil {
		_, _ = a.HTML(stored, record, nil) // it may be damaged
	}
}

func FuzzZIM(f *testing.F) {
	fuzzArchive(f,
		archivetest.ZIM(map[string]string{"A/A_b": fuzzPage, "A/C": ">A/A_b"}),
		archivetest.ZIM(map[string]string{"C/A_b": `<a href="../C#d">c</a>` + fuzzPage, "C/C": ">C/D", "C/D": ">C/A_b", "M/Language": "eng", "M/Source": "en.wikipedia.org",
			"C/E": `<meta http-equiv="refresh" content="0;URL='./A_b#c'">`}),
		zim.Magic)
}

func FuzzWARC(f *testing.F) {
	const address, html = "https://en.wikipedia.org/wiki/", "200 OK\r\nContent-Type: text/html; charset="
	crawl := archivetest.Response(address+"A_b", html+"utf-8", fuzzPage) + archivetest.Response(address+"C", "301 Moved\r\nLocation: /wiki/A_b#c", "")
	fuzzArchive(f, crawl, archivetest.Gzip(crawl),
		archivetest.Response(address+"D", html+"latin1\r\nTransfer-Encoding: chunked", "4\r\n<p>\xe9\r\n0\r\n\r\n"),
		archivetest.Response(address+"E", html+"utf-8\r\nContent-Encoding: gzip", archivetest.Gzip(fuzzPage)))
}

func FuzzSnapshot(f *testing.F) {
	lines := archivetest.Line("A b", 7, fuzzPage, "C") + "{\n" + archivetest.Line("D", 8, "\\\"😀")
	fuzzArchive(f, lines, archivetest.Tar(lines), archivetest.Gzip(lines), archivetest.Zstd(lines))
}

func FuzzSkimmingAgreesWithJSON(f *testing.F) {
	f.Add(`[1, {"a": "}\\"}, null, -1.5e3]`, `<p class=\"a\">\u00e9\ud83d\ude00\n\/`)
	f.Fuzz(func(t *testing.T, other, html string) {
		var want string
		if !utf8.ValidString(html) || !json.Valid([]byte(other)) || json.Unmarshal([]byte(`"`+html+`"`), &want) != nil {
			return
		}
		line := []byte(`{"other":` + other + `,"name":"A","article_body":{"other":` + other + `,"html":"` + html + `"}}`)
		found, err := skimArticle(line)
		if err != nil || found.name != "A" {
			t.Fatalf("got %+v, %v", found, err)
		}
		if got, err := unescape(nil, line[found.html.start:found.html.end]); err != nil || string(got) != want {
			t.Fatalf("got %q, %v; want %q", got, err, want)
		}
	})
}
