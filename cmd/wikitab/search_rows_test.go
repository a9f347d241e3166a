package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/wikitab/wikitab/internal/testkit/pagetest"
)

func filmsPage(fee string) string {
	const lead = `<p><b>Ana Brill</b> (born 4 March 1961) is an American film actress. She married <a href="/wiki/Joss_Kade">Joss Kade</a>.</p>`
	return pagetest.Article(lead + "<h2>Filmography</h2>" + pagetest.Table("! Year|Title|Role|Fee (US$)|Released",
		"1990|[[Tide (1990 film)~Flood Water]]|Herself|"+fee+"|March 10, 1990", "1994|[[Heron Bay]]|Ida|n/a|May 2, 1994"))
}

// filmLover has two pages in the folder "saved".
func filmLover(t *testing.T) *user {
	u := newUser(t)
	if err := os.Mkdir(u.path("saved"), 0o777); err != nil {
		t.Fatal(err)
	}
	u.write("saved/Ana_Brill.html", filmsPage("75,000"))
	u.write("saved/Cup.html", scores(3))
	return u
}

// finds wants so many hits, and gives them as text.
func (u *user) finds(hits string, terms ...string) string {
	u.t.Helper()
	terms = append([]string{"search"}, terms...)
	contains(u.t, u.prints(append(terms, "--format", "json")...), `{"total":`+hits+",")
	return u.prints(terms...)
}

func (u *user) remove(name string) {
	u.t.Helper()
	if err := os.RemoveAll(u.path(name)); err != nil {
		u.t.Fatal(err)
	}
}

func TestSearchShowsRowsAsThePageDoes(t *testing.T) {
	u := filmLover(t)
	u.run(exitOK, "extract", "--auto", "--pages", "saved")
	if len(u.files("wikitab.db")) > 0 {
		t.Error("the run has made a store")
	}
	contains(t, u.finds("1", "flood water"), "1. «Flood Water»\n", "Role: Herself | Fee (US$): 75,000 | Released: March 10, 1990",
		"page: Ana Brill (1)", "section: Filmography (1)", "kind: credits (1)")
	for _, term := range []string{"tide", "75,000", "75000", "10 March 1990", "fee (us$)=70000..80000", "released=1990-03", "n/a"} {
		u.finds("1", term)
	}
	u.finds("2", "releaseDate>1980") // the property of Released
	contains(t, u.prints("search", "heron", "--format", "json"), `"about":"http://dbpedia.org/resource/Heron_Bay"`,
		`"property":"http://dbpedia.org/ontology/starring","object":"http://dbpedia.org/resource/Ana_Brill"`)
	contains(t, u.prints("search", "kind=credits", "--format", "csv"), "(name),Year,Title,Role,Fee (US$),Released,(page),(section),(url)\n",
		`Flood Water,1990,Flood Water,Herself,"75,000","March 10, 1990",Ana Brill,Filmography,`, "Heron Bay,1994")
}

func TestSearchFiltersByThePropertyOfARecipesLine(t *testing.T) {
	u := newUser(t)
	u.saveTowns()
	u.run(exitOK, "extract", "--recipes", "towns.yaml", "--pages", "saved")
	contains(t, u.finds("1", "kind=towns", "populationTotal>15000"), "year: 2020 | Population: 16,000\n")
	u.finds("1", "people>15000")
	u.finds("1", "population>15000")
	u.finds("2", "populationDensity<100")
}

func TestSearchFindsFactsBesideRows(t *testing.T) {
	u := filmLover(t)
	u.run(exitOK, "extract", "--auto", "--pages", "saved")
	u.run(exitOK, "extract", "--auto", "--pages", "saved", "--steps", "facts")
	contains(t, u.finds("1", "spouse=Joss Kade"), "Ana Brill · married Joss Kade", "She married Joss Kade.", "kind: prose")
	u.finds("1", "flood")
}

func TestSearchFindsAFactByTheTitlesOfItsEnds(t *testing.T) {
	u := newUser(t)
	u.write("Ana_Brill.html", `<html lang="en"><head><link rel="canonical" href="https://en.wikipedia.org/wiki/Ana_Brill"></head>
<body><h1 id="firstHeading">Ana Brill</h1><div id="mw-content-text"><div class="mw-parser-output">
<p>Ana Maria "Annie" Brill (born 4 March 1961) is a painter. Brill was born in <a href="/wiki/Prague">Prague</a>, Czechoslovakia.</p>
</div></div></body></html>`)
	u.run(exitOK, "extract", "--auto", "--steps", "facts", "Ana_Brill.html")
	u.finds("1", "birthPlace=Prague")
	u.finds("1", "subject=Ana Brill", "birthDate=*")
}

func TestSearchSaysWhyAnOutputIsNotSearched(t *testing.T) {
	u := filmLover(t)
	for _, flags := range [][]string{{"--only", "statements"}, {"--format", "csv"}, {"-o", "graph.html"}} {
		u.remove("Extractions")
		u.remove("wikitab.db")
		extract := []string{"extract", "--auto", "--pages", "saved"}
		u.run(exitOK, append(extract, flags...)...)
		advice := u.run(exitFailed, "search", "flood").stderr.String()
		contains(t, advice, "is not searched", "Extract again")
		if strings.Contains(advice, "wikitab add") {
			t.Errorf("with %q, the advice is to add files: %s", flags, advice)
		}
		u.run(exitOK, extract...)
		u.run(exitOK, append(extract, flags...)...)
		if said := u.run(exitOK, "search", "flood").stderr.String(); strings.Contains(said, "not searched") {
			t.Errorf("with %q, the search has the rows, but says: %s", flags, said)
		}
	}
}

func TestAPageExtractedAgainReplacesItsRows(t *testing.T) {
	u := filmLover(t)
	again := []string{"extract", "--auto", "--pages", "saved/Ana_Brill.html", "-o", "one.ttl"}
	u.run(exitOK, "extract", "--auto", "--pages", "saved", "-o", "all.ttl")
	u.finds("5")
	u.write("saved/Ana_Brill.html", filmsPage("90,000"))
	u.run(exitOK, again...)
	u.finds("5")
	u.finds("0", "75,000")
	u.remove("one.ttl")
	contains(t, u.finds("1", "75,000"), "Flood Water")

	// The newer output counts, whichever is read first.
	u.run(exitOK, again...)
	u.remove("wikitab.db")
	contains(t, u.finds("1", "herself"), "90,000")
}

func TestRowsOfChangedAndLostPagesComeFromTheOutput(t *testing.T) {
	u := filmLover(t)
	u.run(exitOK, "extract", "--auto", "--pages", "saved", "-o", "all.nq.gz")
	u.write("saved/Ana_Brill.html", filmsPage("90,000"))
	u.write("saved/New.html", scores(9))
	u.run(exitOK, "search").says("1 page of all.nq.gz cannot be read again")
	u.finds("5")
	u.finds("0", "90,000")
	u.finds("1", "10", "March", "1990")
	contains(t, u.finds("1", "75,000"), "1. Tide (1990 film)", "Ana Brill, section Filmography")
	contains(t, u.prints("search", "heron", "--format", "json"), "ontology/starring")

	u.remove("saved")
	contains(t, u.finds("1", "player 2"), "Goals: 2") // what is indexed needs no page
	u.remove("wikitab.db")
	u.run(exitOK, "search").says("2 pages of all.nq.gz", "gone")
	contains(t, u.finds("1", "player 2"), "goals: 2")

	u.write("all.nq.gz", "<a> broken")
	u.run(exitOK, "search").says("cannot be searched", "No hits")
}

func TestSearchAsksNoServer(t *testing.T) {
	u := newUser(t)
	u.write("names.txt", "Larry Legend\nMatch 1\n") // a redirect, and a page
	u.run(exitOK, "extract", "--auto", "--resources", "names.txt", "--wiki", u.site.URL)
	u.remove("names.txt")
	u.site.take()
	yearAgo := time.Now().AddDate(-1, 0, 0)
	for _, path := range u.files("home/cache/wikitab/*/*/*.page") {
		if err := os.Chtimes(path, yearAgo, yearAgo); err != nil {
			t.Fatal(err)
		}
	}
	if said := u.run(exitOK, "search").stderr.String(); strings.Contains(said, "cannot") {
		t.Errorf("the cache is not used: %s", said)
	}
	contains(t, u.finds("1", "player 19"), "Goals: 5")
	u.remove("home/cache")
	u.remove("wikitab.db")
	u.run(exitOK, "search").says("2 pages of")
	u.finds("1", "player 19")
	if asked := u.site.take(); len(asked) > 0 {
		t.Errorf("the search has asked for %q", asked)
	}
}

func TestSearchFollowsTheSettingsAndStartsNoProgram(t *testing.T) {
	u := filmLover(t)
	const rules = "version: 1\npages: saved\nsections:\n  Filmography:\n    sectionProperty: dbp:film\n" +
		"    headers:\n      Title: dbp:title\n      Role: {skip: true}\n"
	u.write("domain_settings.yaml", rules)
	u.run(exitOK, "extract")
	u.write("domain_settings.yaml", rules+"steps:\n  - tables\n  - {name: own, exec: no-such-program}\n")
	if said := u.run(exitOK, "search").stderr.String(); strings.Contains(said, "cannot") {
		t.Errorf("the pages are not read again: %s", said)
	}
	contains(t, u.finds("1", "flood"), "Title: «Flood» Water\n")
	u.finds("0", "herself")
}

func TestSearchFindsTheTablesOfWebPages(t *testing.T) {
	u := newUser(t)
	u.write("boats.html", "<title>Boats</title><h2>Fleet</h2><table><tr><th>Name<th>Weight<tr><td>Heron<td>1,200<tr><td>Gull<td>3</table>")
	u.run(exitOK, "extract", "--auto", "boats.html")
	contains(t, u.finds("1", "heron"), "Weight: 1,200", "boats.html, section Fleet")
	u.remove("boats.html")
	u.remove("wikitab.db")
	contains(t, u.finds("1", "heron"), "1200", "boats.html, section Fleet")
}

// The files of testdata/store3 were written with format 3 of the store, which had indexed the output. They are never written anew.
func TestAStoreOfFormat3OpensWithItsOutput(t *testing.T) {
	u := newUser(t)
	for from, to := range map[string]string{"wikitab.db.gz": "wikitab.db", "career.ttl": "career.ttl", "note.json": "Extractions/.outputs/a.json"} {
		u.copyReleased(filepath.Join("..", "store3", from), to)
	}
	u.run(exitOK, "search").says("an earlier version")
	contains(t, u.finds("2", "gulls"), "win the cup", "Ana Brill, section Career")
	contains(t, u.finds("1", "price>5"), "Copper")
	u.finds("5")
}
