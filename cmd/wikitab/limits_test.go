package main

import (
	"strings"
	"testing"

	"github.com/wikitab/wikitab/internal/testkit/archivetest"
)

func TestPagePastALimitFailsAlone(t *testing.T) {
	nested := func(depth int) string {
		return strings.Replace(scores(2), "Player 1<", strings.Repeat("<span>", depth)+"deep"+strings.Repeat("</span>", depth)+"<", 1)
	}
	wide := `<html><body><table class="wikitable"><tr><th>A</th><th>B</th></tr>` +
		strings.Repeat(`<tr><td colspan="1000">a</td><td colspan="1000">b</td></tr>`, 1001) + "</table>"
	for limit, page := range map[string]string{
		"32 MB":         padded(scores(2), 32<<20+1),
		"600,000 cells": wide,
		"512":           nested(513),
		"64 MB of text": `<table class="wikitable"><tr><th>A</th><th>B</th></tr><tr><td rowspan="0">` + strings.Repeat("word ", 200_000) + strings.Repeat("<tr><td>1", 140) + "</table>",
	} {
		t.Run(limit, func(t *testing.T) {
			u := newUser(t)
			u.write("pages/Huge.html", page)
			u.write("pages/Within.html", nested(400))
			u.run(exitPartial, "extract", "--auto", "--pages", "pages", "-o", "out.ttl").says("5 pages, 1 failed", "Failed: pages/Huge.html", limit)
			contains(t, u.read("out.ttl"), "dbr:Grace_Kelly", "dbr:Michael_Jordan", "dbr:Within")
			contains(t, u.read("Extractions/*.log"), "FAILED pages/Huge.html", limit)
		})
	}
}

func TestPageAtTheSizeLimitIsRead(t *testing.T) {
	u := newUser(t)
	u.write("Large.html", padded(scores(2), 32<<20))
	contains(t, u.run(exitOK, "tables", "--pages", "Large.html").stdout.String(), "Player 1")
}

func TestSettingsPastTheLimitAreRefused(t *testing.T) {
	u := newUser(t)
	u.write("domain_settings.yaml", padded("version: 1\npages: pages\n", 32<<20+1))
	u.run(exitFailed, "extract").says("domain_settings.yaml", "limit of 32 MB")
}

func TestFilesPastALimitAreRefused(t *testing.T) {
	const mb = 1 << 20
	// of makes a content only when its test runs.
	of := func(start, repeated string, times int, end string) func() string {
		return func() string { return start + strings.Repeat(repeated, times) + end }
	}
	longPrefix := "@prefix : <x:" + strings.Repeat("a", mb) + "> ."
	for _, c := range []struct {
		command, limit string
		code           int
		content        func() string
	}{
		{"add a.csv", "16384 columns", exitFailed, of("", "a,", 16384, "a\n")},
		{"add a.csv", "4 MB for a row", exitFailed, of("a,b\n1,", "x", 4*mb, "\n")},
		{"add a.html", "32 MB", exitFailed, of("<html><p>", " ", 32*mb, "")},
		{"add a.jl", "16 MB", exitFailed, of(`{"a":"`, "x", 16*mb, `"}`)},
		{"facts a.txt", "32 MB", exitPartial, of("", "a ", 16*mb, "a")},
		{"rml a.ttl", "16 MB", exitFailed, of("", " ", 16*mb+1, "")},
		{"rml a.ttl", "512 deep", exitFailed, of("<x:a> <x:b> ", "(", 513, "")},
		{"ontology update a.ttl", "64 MB", exitFailed, of("", " ", 64*mb+1, "")},
		{"ontology update a.ttl", "256 MB of text", exitFailed, of(longPrefix+"<x:a> <x:b> 1", ", :c", 257, ".")},
		{"ontology update a.owl", "256 MB of text", exitFailed, of(`<!DOCTYPE r [<!ENTITY e "`+strings.Repeat("x", 300)+`">]><r><!--`, "&e;", mb, "--></r>")},
		{"publish --neo4j-csv out a.nt", "15 MB", exitFailed, of(`<x:a> <x:b> "`, "x", 15*mb, `" .`)},
		{"tables --pages a.zim", "64 MB", exitPartial, func() string {
			// Its one cluster is made a packed one that ends at 4 GB.
			plain, _, _ := strings.Cut(archivetest.ZIM(map[string]string{"A/A": "<p>"}), "\x01\x08\x00\x00\x00")
			return plain + "\x05" + archivetest.Zstd("\x08\x00\x00\x00\xff\xff\xff\xff") + strings.Repeat("\x00", 16)
		}},
	} {
		t.Run(c.command+" "+c.limit, func(t *testing.T) {
			u, args := newUser(t), strings.Fields(c.command)
			file := args[len(args)-1]
			u.write(file, c.content())
			u.run(c.code, args...).says(file, c.limit)
		})
	}
}

func padded(text string, size int) string { return text + strings.Repeat(" ", size-len(text)) }
