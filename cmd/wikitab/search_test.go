package main

import (
	"strings"
	"testing"
)

func TestSearchTypesValuesAsExtractDoes(t *testing.T) {
	u := newUser(t)
	u.write("cidades.csv", "cidade;habitantes;fundada\nAlvor;12.400;03/04/2001\nBorba;870;5 de março de 1999\n")
	u.run(exitOK, "add", "cidades.csv")
	type expectation struct{ query, literal string }
	all := []expectation{
		{"habitantes>1000", `"12400"^^`}, {"habitantes<13", `"12.400"^^`},
		{"fundada=2001-04-03", `"2001-04-03"^^`}, {"fundada=2001-03-04", `"2001-03-04"^^`},
		{"fundada=1999-03-05", `"1999-03-05"^^`},
	}
	for _, c := range []struct{ settings, want string }{
		{"chapter: pt", "habitantes>1000 fundada=1999-03-05"},
		{"chapter: pt\ndates: day-first", "habitantes>1000 fundada=2001-04-03 fundada=1999-03-05"},
		{"chapter: en", ""},
		{"decimal: comma\ndates: month-first", "habitantes>1000 fundada=2001-03-04"},
		{"decimal: point", "habitantes<13"},
	} {
		u.write("domain_settings.yaml", "version: 1\ndatasets: all\n"+c.settings+
			"\nsections:\n  cidades:\n    headers:\n      habitantes: dbp:habitantes\n      fundada: dbp:fundada\n")
		triples := u.prints("extract", "-o", "-", "--format", "nt")
		for _, e := range all {
			isFound := strings.Contains(u.prints("search", e.query, "--format", "json"), `"total":1,`)
			isExtracted := strings.Contains(triples, e.literal)
			if want := strings.Contains(c.want, e.query); isFound != want || isExtracted != want {
				t.Errorf("with %q, %s is found: %t, and extracted: %t", c.settings, e.query, isFound, isExtracted)
			}
		}
	}
	u.write("domain_settings.yaml", "version: [")
	contains(t, u.prints("search", "habitantes<13"), "Alvor")
}

func TestDottedDatesFollowALanguageThatPutsTheDayFirst(t *testing.T) {
	u := newUser(t)
	u.write("seen.csv", "See;Gemessen\nAlpsee;03.04.2021\nBergsee;05.06.2021\n")
	u.run(exitOK, "add", "seen.csv")
	auto := []string{"extract", "--auto", "--dataset", "seen", "-o", "-"}
	contains(t, u.prints(append(auto, "-c", "de")...), `"2021-04-03"^^`)
	contains(t, u.prints(append(auto, "-c", "en")...), `"03.04.2021"`)

	u.write("domain_settings.yaml", "version: 1\nchapter: de\ndatasets: all\n")
	contains(t, u.prints("search", "gemessen=2021-04-03"), "Alpsee")
}

func TestAutoTakesTheOrderOfDatesFromNamedSettings(t *testing.T) {
	u := newUser(t)
	u.write("lakes.csv", "Lake,Measured\nAlp,03/04/2021\nElm,05/06/2021\n")
	u.run(exitOK, "add", "lakes.csv")
	u.run(exitOK, "extract", "--auto", "--dataset", "lakes").says("with --auto, name it by --settings")
	u.write("mine.yaml", "version: 1\ndates: month-first\n")
	contains(t, u.prints("extract", "--auto", "--settings", "mine.yaml", "--dataset", "lakes", "-o", "-"), `"2021-03-04"^^`)
}
