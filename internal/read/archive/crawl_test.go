package archive_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/wikitab/wikitab/internal/base/compress"
	"github.com/wikitab/wikitab/internal/read/archive"
	"github.com/wikitab/wikitab/internal/testkit/archivetest"
)

func TestWebPages(t *testing.T) {
	record := func(head, block string) string {
		return fmt.Sprintf("WARC/0.18\n%s\nContent-Length: %d\n\n%s\n\n", head, len(block), block)
	}
	packed := archivetest.Gzip("<p>packed")
	records := []string{
		record("WARC-Type: warcinfo\nContent-Type: text/plain", "a crawler"),
		record("WARC-Type: response\nWARC-Record-ID: <urn:1>\nWARC-TREC-ID: trec-1", "HTTP/1.1 200 OK\nContent-Type: text/html; charset=iso-8859-1\n\n<p>Z\xfcrich"),
		record("WARC-Type: conversion\nWARC-Record-ID: <urn:2>\nContent-Type: text/plain", "converted"),
		record("WARC-Type: response\nWARC-Target-URI: dns:example.org", "20200101\nexample.org. 60 IN A"),
		record("WARC-Type: response\nWARC-Record-ID: <urn:3>", "no response"),
		archivetest.Response("http://a.example/", "404 Not Found", "<p>missing"),
		archivetest.Response("http://a.example/", "200 OK\r\nContent-Type: image/png", "PNG"),
		"WARC/1.0\r\nWARC-Type: response\r\nContent-Length: many\r\n\r\nlost\r\n\r\n",
		archivetest.Response("http://a.example/", "200 OK\r\nTransfer-Encoding: chunked\r\nContent-Encoding: gzip", fmt.Sprintf("%x\r\n%s\r\n0\r\n\r\n", len(packed), packed)),
		"WARC/1.0\r\nContent-Length: 30\r\n\r\nshorter than it says",
		record("WARC-Type: resource\nWARC-Record-ID: <urn:4>", "<p>swallowed"),
		"WARC/1.0\r\nContent-Length: 99999\r\n\r\nfar shorter",
		archivetest.Response("http://a.example/", "200 OK\r\nContent-Type: text/plain; charset=koi8-r", "\xf2\xc9\xcd"),
		archivetest.Response("http://a.example/", "200 OK\r\nno colon\r\nX-Odd: \x01\r\nContent-Type: text/html", "<p>S\xe3o"),
		"WRAC/1.0\r\nContent-Length: 4\r\n\r\nlost\r\n\r\n",
	}
	want := []string{"trec-1 html <p>Zürich", "<urn:2> text converted", "<urn:3> failed", " failed", " html <p>packed",
		" failed", "<urn:4> html <p>swallowed", " failed", " text Рим", " html <p>São", " failed"}
	var members string
	for _, r := range records {
		members += archivetest.Gzip(r)
	}
	for codec, file := range map[compress.Codec]string{compress.None: strings.Join(records, ""), compress.Gzip: members} {
		var got []string
		// Collecting first shows that a page outlasts the reading of later ones.
		for _, p := range slices.Collect(archive.WebPages(t.Context(), strings.NewReader(file), codec)) {
			data, err := p.Read(nil)
			switch {
			case err != nil:
				got = append(got, p.ID+" failed")
			case p.IsText:
				got = append(got, p.ID+" text "+string(data))
			default:
				got = append(got, p.ID+" html "+string(data))
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("codec %d: got %q, want %q", codec, got, want)
		}
	}
}

func TestRecordsThatAllClaimTooMuchAreNotRereadForEver(t *testing.T) {
	const records = 5000
	crawl := strings.Repeat("WARC/1.1\r\nContent-Length: 9000000\r\n\r\n"+strings.Repeat("x", 100), records) + archivetest.Response("http://a.example/", "200 OK", "<p>")
	pages := slices.Collect(archive.WebPages(t.Context(), strings.NewReader(crawl), compress.None))
	if _, err := pages[len(pages)-1].Read(nil); err == nil {
		t.Error("the scan went back for every record")
	}
}
