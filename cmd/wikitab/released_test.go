package main

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/wikitab/wikitab/internal/base/compress"
)

// newReleasedUser has the files that commit 5ff6acb wrote for a small job. They are never written anew:
// a later format version adds files of its own.
func newReleasedUser(t *testing.T) *user {
	u := newUser(t)
	for from, to := range map[string]string{
		"domain_settings.yaml": "domain_settings.yaml",
		"saved/Ana_Brill.html": "saved/Ana_Brill.html",
		"dictionary.yaml":      "home/config/wikitab/rules/en.yaml",
		"wikitab.db.gz":        "wikitab.db",
		"names.index.gz":       "names.index",
	} {
		u.copyReleased(from, to)
	}
	return u
}

func (u *user) copyReleased(from, to string) {
	u.t.Helper()
	file, err := os.Open(filepath.Join("testdata", "released", from))
	if err != nil {
		u.t.Fatal(err)
	}
	defer func() { _ = file.Close() }()
	data, err := io.ReadAll(compress.Open(file, compress.CodecOf(file), compress.Point{}))
	if err == nil {
		err = os.MkdirAll(filepath.Dir(u.path(to)), 0o777)
	}
	if err != nil {
		u.t.Fatal(err)
	}
	u.write(to, string(data))
}

func (u *user) prints(args ...string) string {
	u.t.Helper()
	return u.run(exitOK, args...).stdout.String()
}

func TestReleasedSettingsOpen(t *testing.T) {
	u := newReleasedUser(t)
	turtle := u.prints("extract", "-o", "-")
	contains(t, turtle, "dbo:careerStation dbr:Ana_Brill__Career__row1", "dbo:team dbr:Velmar_Gulls", "dbo:numberOfMatches")
	if strings.Contains(turtle, "On loan") {
		t.Error("a skipped column is written")
	}
	u.run(exitOK, "explore", "--pages", "saved")
	contains(t, u.read("domain_settings.yaml"), "sectionProperty: careerStation", "{skip: true}", "# of no use")
}

func TestReleasedDictionaryOpensAndKeepsItsRules(t *testing.T) {
	u := newReleasedUser(t)
	rules := []string{
		`"class":"BasketballPlayer","section":"","header":"GP","property":"dbp:games"`,
		`"class":"BasketballPlayer","section":"","header":"Height","property":"height","unit":"cm"`,
		`"class":"BasketballPlayer","section":"","header":"Notes","property":"","skip":true`,
		`"class":"BasketballPlayer","section":"Career","header":"","property":"careerStation"`,
	}
	contains(t, u.prints("rules", "list", "--format", "json"), rules...)
	u.run(exitOK, "extract")
	contains(t, u.read("home/config/wikitab/rules/en.yaml"), "version: 2")
	contains(t, u.prints("rules", "list", "--format", "json"), rules...)
}

func TestReleasedStoreOpensAndGrows(t *testing.T) {
	u := newReleasedUser(t)
	contains(t, u.prints("datasets"), "metals.csv", "news.jl")
	contains(t, u.prints("search", "gulls"), "win the cup")
	contains(t, u.prints("search", "price>5", "--format", "json"), `"total":1,`, "Copper")
	contains(t, u.prints("extract", "--auto", "--dataset", "metals", "-o", "-", "--format", "nt"),
		`<urn:wikitab:data:metals/5ed5a141d8dc9b01> <http://dbpedia.org/property/price> "8.5"`)
	u.write("more.csv", "Metal,Price,Since\nZinc,6,2022-01-01\n")
	u.run(exitOK, "add", "more.csv", "--dataset", "metals")
	contains(t, u.prints("search", "price>5", "--format", "json"), `"total":2,`, "Copper", "Zinc")
}

func TestReleasedStoreIsIndexedInTheLocale(t *testing.T) {
	u := newReleasedUser(t)
	u.write("domain_settings.yaml", "version: 1\ndatasets: all\ndecimal: comma\n")
	contains(t, u.prints("search", "price<1.000", "price>8,4", "--format", "json"), `"total":1,`, "Copper")
}

func TestReleasedLinkIndexOpens(t *testing.T) {
	u := newReleasedUser(t)
	u.write("news.txt", "The Velmar Gulls beat the Norland Foxes.\n")
	contains(t, u.prints("link", "--index", "names.index", "news.txt"),
		"Velmar Gulls\thttp://dbpedia.org/resource/Velmar_Gulls", "Norland Foxes\thttp://dbpedia.org/resource/Norland_Foxes")
}

func TestReleasedOntologyOpens(t *testing.T) {
	u := newUser(t)
	u.copyReleased("ontology.tsv", "home/config/wikitab/ontology.tsv")
	contains(t, u.prints("ontology", "search", "harbour depth"), "harbourDepth")
}
