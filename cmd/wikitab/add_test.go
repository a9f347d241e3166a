package main

import (
	"os"
	"slices"
	"strings"
	"testing"
)

// graphOf adds a file, and gives the sorted triples of its dataset.
func (u *user) graphOf(code int, dataset, name, content string) string {
	u.t.Helper()
	u.write(name, content)
	u.run(code, "add", name, "--dataset", dataset)
	triples := u.run(0, "extract", "--auto", "--dataset", dataset, "--format", "nt", "-o", "-").stdout.String()
	var values []string
	for line := range strings.Lines(triples) {
		if _, value, _ := strings.Cut(line, " "); strings.Contains(value, "dbpedia.org") || strings.Contains(value, "foaf") {
			values = append(values, value)
		}
	}
	slices.Sort(values)
	return strings.Join(values, "")
}

func TestUntidyFilesGiveTheCleanResult(t *testing.T) {
	for name, c := range map[string]struct {
		untidy, clean, has string
		code               int
	}{
		"comments.csv": {"# Units: a, b\nPort,Boats\nArn,12\n# end\n", "Port,Boats\nArn,12\n", `"12"^^`, 0},
		"units.csv":    {"Port,Depth\n,m\nArn,12\nBex,30\n", "Port,Depth (m)\nArn,12\nBex,30\n", `"30`, 0},
		"surplus.csv":  {"Shop,Sum,Count\nA,8.5,5\nB,1,210.5,20\n", "Shop,Sum,Count\nA,8.5,5\n", `"8.5"^^`, 3},
		"negative.csv": {
			"Shop,Profit\nA,\"1,200.50\"\nB,(300.25)\nC,\"(1,045.00)\"\nD,75.10-\n",
			"Shop,Profit\nA,1200.50\nB,-300.25\nC,-1045.00\nD,-75.10\n", `"-300.25"^^`, 0,
		},
		"money.csv":   {"Shop,Loss\nA,($30)\nB,$(4.50)\n", "Shop,Loss\nA,-$30\nB,-$4.50\n", `"-4.5`, 0},
		"years.csv":   {"Ship,Built\nA,2001\nB,(1999)\n", "Ship,Built\nB,(1999)\nA,2001\n", `"(1999)"`, 0},
		"errors.csv":  {"Term,Error\nA,(0.05)\nB,(0.12)\n", "Term,Error\nB,(0.12)\nA,(0.05)\n", `"(0.05)"`, 0},
		"guarded.csv": {"Shop,Code\nA,=\"00123\"\nB,'00456\n", "Shop,Code\nA,00123\nB,00456\n", `"00123"`, 0},
		"page.xls":    {"<div><table><tr><td>Shop<td>Count<tr><td>A<td>12</table></div>", "Shop,Count\nA,12\n", `"12"^^`, 0},
	} {
		t.Run(name, func(t *testing.T) {
			u := newUser(t)
			got, want := u.graphOf(c.code, "a", name, c.untidy), u.graphOf(0, "b", "clean.csv", c.clean)
			contains(t, got, c.has)
			if got != want {
				t.Errorf("got\n%swant\n%s", got, want)
			}
		})
	}
}

func TestAnEditedFileGivesTheGraphOfAFreshOne(t *testing.T) {
	u := newUser(t)
	const prices = "Name,Price\nCopper,8\nTin,3\nZinc,2\nTotal,13\nSource: our own books\n"
	edited := strings.NewReplacer(",8", ",9", "13", "14").Replace(prices)
	u.graphOf(0, "a", "prices.csv", prices)
	got, want := u.graphOf(0, "a", "prices.csv", edited), u.graphOf(0, "b", "fresh.csv", edited)
	contains(t, got, `"9"^^`)
	if got != want || strings.Contains(got, "Total") {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}

func TestAddingAgainLosesNothingElse(t *testing.T) {
	u := newUser(t)
	has := func(documents string) {
		t.Helper()
		contains(t, u.run(0, "datasets", "--format", "json").stdout.String(), `"documents":`+documents+",")
	}
	u.write("n.jl", "{\"doc_id\":1}\n{\"doc_id\":2}\n{\"doc_id\":3}\n")
	u.run(0, "add", "n.jl")
	u.write("n.jl", "{\"doc_id\":1}\n{\"doc_id\":")
	u.run(1, "add", "n.jl", "--replace").says("cannot be read")
	has("3")
	for _, piped := range []string{`{"doc_id":4}`, `{"doc_id":5}`} {
		add := u.command("add", "-", "--dataset", "n")
		add.Stdin = strings.NewReader(piped)
		add.start().exits(0)
	}
	has("5")
}

func TestAFolderNamesWhatIsPassedOver(t *testing.T) {
	u := newUser(t)
	if err := os.Mkdir(u.path("mine"), 0o777); err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"a.csv", "b.pdf", "c.PDF", "d.ods", ".hidden"} {
		u.write("mine/"+name, "a,b\n1,2\n")
	}
	u.write("mine/e.txt", "The river rose in the night, and the town was cut off.\n")
	u.run(0, "add", "mine").says("Passed over 3 files", "2 pdf", "c.PDF", "d.ods", "has 2 documents, 2 of them new")
}

func TestARemovedPageTakesItsExtractedRowsAlong(t *testing.T) {
	u := newUser(t)
	u.write("team.html", strings.ReplaceAll(scores(3), "Player 1<", "Qzsecret<"))
	u.run(0, "add", "team.html")
	u.run(0, "extract", "--auto", "--dataset", "team")
	contains(t, u.run(0, "search", "qzsecret", "--format", "json").stdout.String(), `"extracted"`)
	u.run(0, "datasets", "remove", "team")
	for range 2 { // a search reads the output again
		if strings.Contains(strings.ToLower(u.read("wikitab.db")), "qzsecret") {
			t.Error("the store still has the word")
		}
		u.run(0, "search", "qzsecret").says("No hits")
	}
}

func TestAFolderLosesTheFilesThatAreGone(t *testing.T) {
	u := newUser(t)
	const prices = "Name,Price\nCopper,8\nTin,3\nZinc,2\n"
	move := func(from, to, content string) {
		if err := os.Remove(u.path(from)); err != nil {
			t.Fatal(err)
		}
		u.write(to, content)
	}
	u.put("fo/a.csv", prices)
	u.run(exitOK, "add", "fo")
	move("fo/a.csv", "fo/b.csv", strings.Replace(prices, "8", "9", 1))
	u.run(exitOK, "add", "fo").says("removed 1 document of files that are gone", "has 3 documents")
	move("fo/b.csv", "fo/c.csv", "Other,Col\nX,1\n")
	u.run(3, "add", "fo").says("fo/b.csv", "--replace", "has 4 documents")
	u.run(exitOK, "add", "fo", "--keep").says("has 4 documents")
	u.write("fo/broken.jl", "{\"a\":1}\n{")
	u.run(3, "add", "fo", "--replace").says("not read whole", "has 5 documents")
	u.write("fo/broken.jl", "{\"a\":1}\n")
	u.run(exitOK, "add", "fo", "--replace").says("has 2 documents")
}

func TestAddingTheStoresFolderKeepsFilesThatMayBeUploads(t *testing.T) {
	u := newUser(t)
	u.write("upload.csv", "Name,Price\nGold,70\n")
	u.write("metals.csv", "Name,Price\nCopper,8\nTin,3\nZinc,2\n")
	u.run(exitOK, "add", "upload.csv", "metals.csv", "--dataset", "prices")
	for _, name := range []string{"upload.csv", "pages"} {
		if err := os.RemoveAll(u.path(name)); err != nil {
			t.Fatal(err)
		}
	}
	u.run(exitOK, "add", ".", "--dataset", "prices").says("has 4 documents")
}

func TestAnEditedCopyIsNamed(t *testing.T) {
	u := newUser(t)
	for dataset, c := range map[string]struct{ path, edited string }{
		"one":   {"p (1).csv", "Name,Price\nCopper,9\nTin,3\n"},
		"every": {"dl/p.csv", "Name,Price\nCopper,9\nTin,4\n"},
	} {
		u.write("p.csv", "Name,Price\nCopper,8\nTin,3\n")
		u.run(exitOK, "add", "p.csv", "--dataset", dataset)
		u.put(c.path, c.edited)
		u.run(exitOK, "add", c.path, "--dataset", dataset).says("edited copy of p.csv", "save it as p.csv")
		u.write("p.csv", c.edited)
		u.run(exitOK, "add", "p.csv", "--dataset", dataset).says("has 2 documents")
	}
}

func TestATextIsCountedAsADocument(t *testing.T) {
	u := newUser(t)
	u.write("notes.txt", "Marie Curie was born in Warsaw.\n")
	u.write("Ana_Brill.html", filmsPage("1"))
	u.run(exitOK, "facts", "notes.txt").says("Extracted 1 document")
	u.run(exitOK, "facts", "Ana_Brill.html").says("Extracted 1 page")
}

func TestWhatAddRecommendsWorksWithoutSettings(t *testing.T) {
	u := newUser(t)
	u.write("a.txt", "Marie Curie was born in Warsaw.\n")
	u.run(exitOK, "add", "a.txt", "--dataset", "notes").says("wikitab extract --auto --steps tables,facts --dataset notes")
	u.run(exitOK, "extract", "--auto", "--steps", "tables,facts", "--dataset", "notes").says("1 fact")
}

func TestAnEmptyRunNamesTheProseToo(t *testing.T) {
	u := newUser(t)
	u.write("empty.txt", "")
	u.run(exitOK, "extract", "--auto", "--steps", "tables,facts", "empty.txt").says("the prose gave nothing, and no data table")
}
