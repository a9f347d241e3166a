//go:build unix

package main

import (
	"fmt"
	"strings"
	"syscall"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/wikitab/wikitab/internal/testkit/archivetest"
)

const biography = `<div id="mw-content-text"><p><a href="/wiki/Albert_Einstein">Albert Einstein</a> was born in <a href="/wiki/Ulm">Ulm</a>.</p></div>`

func TestTextAsPeopleSaveIt(t *testing.T) {
	u := newUser(t)
	plain := "Marie Curie was born in Warsaw, and she studied in Paris.\n\nPierre Curie taught physics.\n"
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(plain)
	if err != nil {
		t.Fatal(err)
	}
	u.write("a.txt", plain)
	want := u.run(0, "facts", "a.txt").stdout.String()
	if !strings.Contains(want, `"object":"Warsaw"`) {
		t.Fatal(want)
	}
	for name, text := range map[string]string{
		"BOM": "\uFEFF" + plain, "UTF-16": wide, "CRLF": strings.ReplaceAll(plain, "\n", "\r\n"), "CR": strings.ReplaceAll(plain, "\n", "\r"),
		"wrapped": strings.NewReplacer(" Warsaw", "\nWarsaw", " in Paris", "\nin Paris").Replace(plain), "gzip": archivetest.Gzip(plain),
	} {
		if u.write("a.txt", text); u.run(0, "facts", "a.txt").stdout.String() != want {
			t.Errorf("%s gives other facts", name)
		}
	}
	u.write("a.txt", "One.\ncaf\xe9\nThree.")
	u.run(exitPartial, "facts", "a.txt").says("line 2 is not UTF-8")
	if got := u.run(exitPartial, "facts", "--lines", "a.txt").stdout.String(); strings.Count(got, "\n") != 3 || strings.Count(got, `"error"`) != 1 {
		t.Errorf("each line needs a record:\n%s", got)
	}
}

func TestKilledRunOverLinesResumes(t *testing.T) {
	u := newUser(t)
	var text strings.Builder
	for i := range 20_000 {
		fmt.Fprintf(&text, "The club won %d games.\n", i)
	}
	u.write("a.txt", text.String())
	args := []string{"facts", "--lines", "a.txt", "-o", "out.json.gz"}
	u.run(0, args...)
	want := u.take("out.json.gz")
	u.signalAtCheckpoint("", syscall.SIGKILL, args...).exits(-1)
	if u.run(0, args...).says("Resuming"); u.take("out.json.gz") != want {
		t.Error("the resumed run wrote other bytes")
	}
	u.wantNoPartialFiles()
}

func TestWizardMapsRelations(t *testing.T) {
	u := newUser(t)
	u.write("Ulm.html", biography)
	s := u.wizard()
	s.press("", "Which pages?")
	s.press("<up><left><down>Ulm.html", "1 page")
	s.press("<down><down><down><right>", "● Also facts")
	s.press("<down><enter>", "was born in <place>", "100% of 1 fact", "dbo:birthPlace dbr:Ulm")
	s.press("r", "--steps tables,lists,facts")
	s.press("<enter>", "1 fact (1 mapped)")
	s.leave("q", 0)
	u.holds("Extractions/*.ttl", "dbr:Albert_Einstein\n    dbo:birthPlace dbr:Ulm .", "a rdf:Statement")
	u.sameAsExtract("Extractions/*.ttl")
}
