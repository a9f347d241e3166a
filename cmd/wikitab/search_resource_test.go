//go:build unix

package main

import (
	"io"
	"net/http"
	"regexp"
	"strings"
	"testing"

	"github.com/charmbracelet/x/vt"
)

func TestAResourceHasTheStatementsOfSpreadsheets(t *testing.T) {
	const dbr = "http://dbpedia.org/resource/"
	const films = "Film,Star,Note\n" + dbr + "Iron_Gate," + dbr + "Ana_Brill,remade\n"
	u := filmLover(t)
	u.write("films.csv", films+dbr+"Salt_Road,"+dbr+"Ana_Brill,confidential\n")
	u.write("mine.yaml", "version: 1\nrecipes:\n  cast:\n    columns:\n      film: {headers: Film, type: resource}\n"+
		"      star: {headers: Star, type: resource}\n    say: [film starring star]\n")
	u.run(exitOK, "add", "films.csv")
	u.run(exitOK, "extract", "--auto", "--pages", "saved")
	u.run(exitOK, "extract", "--auto", "--dataset", "films", "--recipes", "mine.yaml")
	u.finds("1", "confidential")
	u.finds("7") // five rows of pages, and two of the spreadsheet
	_, address := u.serving()
	resource := address + "/resource?iri=" + dbr + "Ana_Brill"
	page := fetched(t, resource)
	contains(t, page, "Ana Brill › Filmography", "Salt Road", "confidential", "films.csv, line 3")
	row := regexp.MustCompile(`/document\?id=films[^"]+`).FindString(page)
	contains(t, fetched(t, address+row), "remade", "1 statement", "/resource?iri=http%3A%2F%2Fdbpedia.org%2Fresource%2FIron_Gate")

	film := fetched(t, address+"/resource?iri="+dbr+"Heron_Bay")
	if strings.Count(film, ">Ida<") != 1 || !strings.Contains(film, "As above") {
		t.Errorf("a row of several statements is not shown once:\n%s", film)
	}

	u.write("films.csv", films)
	u.run(exitOK, "add", "--replace", "films.csv")
	if page := fetched(t, resource); strings.Contains(page, "confidential") || !strings.Contains(page, "remade") {
		t.Errorf("the page does not follow the spreadsheet:\n%s", page)
	}
}

func TestTheFirstSearchShowsItsProgress(t *testing.T) {
	u := filmLover(t)
	u.run(exitOK, "extract", "--auto", "--pages", "saved")
	s := u.wizard("search", "flood")
	s.press("", "1 hit")
	s.leave("", exitOK)
	s.Look(func(_ *vt.Emulator, output []byte) { contains(t, string(output), "/2 pages") })
}

func fetched(t *testing.T, address string) string {
	t.Helper()
	response, err := http.Get(address)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = response.Body.Close() }()
	page, err := io.ReadAll(response.Body)
	if err != nil {
		t.Fatal(err)
	}
	return string(page)
}
