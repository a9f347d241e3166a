package main

import (
	"fmt"
	"strings"
	"testing"

	"github.com/wikitab/wikitab/internal/testkit/pagetest"
)

func TestReportLeavesOutNothingThatARecipeSays(t *testing.T) {
	u := withFellows(t)
	u.write("pages/Towns.html", "<h2>Towns</h2>"+pagetest.Table("! Town|Area (km²)", "[[Orm]]|12", "[[Velmar]]|3"))
	const start = "version: 1\npages: pages\nrecipes:\n  towns: {columns: {town: Town, area: Area*}, say: town areaTotal area}\n"
	u.write("domain_settings.yaml", start+"sections:\n  Towns: {subject: Town}\n")
	u.run(0, "extract").neverSays("Towns > Area")
	u.write("domain_settings.yaml", start+"sections:\n  Towns:\n    sectionProperty: dbp:town\n    headers:\n"+
		"      Area (km²): areaTotal  #[ 12, 3 | suggested: areaTotal | its header ]\n")
	u.run(0, "extract").neverSays("Towns > Area")
}

func TestSummaryNamesARecipeThatSaysNothing(t *testing.T) {
	u := withFellows(t)
	file := "version: 1\npages: pages\nrecipes:\n  quiet: {columns: {grade: Grade, fee: Fee}, say: grade dbp:fee fee}\n"
	for i := range 6 {
		u.write(fmt.Sprintf("pages/P%d.html", i), pagetest.Table(fmt.Sprintf("! Film%d|Note", i), "[[Salt]]|a", "[[Tide]]|b"))
		file += fmt.Sprintf("  r%d: {columns: {work: Film%d}, say: work a Film}\n", i, i)
	}
	u.write("domain_settings.yaml", file)
	u.run(0, "extract").says("nothing was said by quiet")

	for i := range 4 {
		u.write(fmt.Sprintf("pages/Q%d.html", i), pagetest.Table(fmt.Sprintf("! Word%d|Note", i), "salt|a", "tide|b"))
		file += fmt.Sprintf("  mute%d: {columns: {word: Word%d}, say: word a Film}\n", i, i)
	}
	u.write("domain_settings.yaml", file)
	u.run(0, "extract").says("and 2 others")
}

func TestTryNamesADatasetAndTheLineOfAFault(t *testing.T) {
	u := newUser(t)
	u.write("shops.csv", "Shop,Town\nhttps://example.org/a,Orm\n")
	u.run(0, "add", "shops.csv")
	const start = "recipes:\n  shops:\n    columns: {shop: Shop}\n    say: [shop dbp:in page, row dbp:of page]\n"
	u.write("r.yaml", start)
	out := u.run(0, "recipes", "try", "r.yaml", "--dataset", "shops").stdout.String()
	if !strings.Contains(out, "dbp:in <urn:wikitab:data:shops>") || !strings.Contains(out, "row dbp:of <urn:") {
		t.Errorf("the dataset is not named in:\n%s", out)
	}
	for _, fault := range []string{"key: [shp]", "when: {pge: x}", "unless: {page: dbo:Flim}", "sections: <nothing>"} {
		u.write("r.yaml", start+"    "+fault+"\n")
		u.run(1, "recipes", "try", "r.yaml", "--dataset", "shops").says("r.yaml:5:")
	}
}
