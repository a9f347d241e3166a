package extractor

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/wikitab/wikitab/explorer"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/read/wikihtml"
	"github.com/wikitab/wikitab/internal/testkit/pagetest"
	"github.com/wikitab/wikitab/settings"
)

const (
	members = `<table class="wikitable"><tr><th>Seat<th>Votes %<tr><td>Elm<td>4<tr><td>Ash<td>5</table>`
	riders  = `<table class="wikitable"><tr><th>Name<th>Date of birth` +
		`<tr><td><a href="/wiki/Ana">Ana</a><td>8 January 1895<tr><td><a href="/wiki/Jo">Jo</a><td>4 March 1891</table>`
)

func rulesOf(t *testing.T, sections string) Mapping {
	t.Helper()
	if sections == "" {
		return Mapping{}
	}
	file, err := settings.Parse("rules.yaml", []byte("sections: {"+sections+"}\n"))
	if err != nil {
		t.Fatal(err)
	}
	return Mapping{Rules: file.Rules()}
}

// runOn extracts saved pages, and gives their Turtle.
func runOn(t *testing.T, sections string, articles ...string) (string, *Report) {
	t.Helper()
	folder := t.TempDir()
	for i, markup := range articles {
		path := filepath.Join(folder, string(rune('A'+i))+".html")
		if err := os.WriteFile(path, []byte(pagetest.Article(markup)), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	chosen := settings.Selection{Chapter: "en", Pages: []string{folder}}
	pages, err := explorer.Open(context.Background(), chosen, explorer.Options{})
	if err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	done, err := New(pages, rulesOf(t, sections)).Write(context.Background(), &out, Turtle)
	if err != nil {
		t.Fatal(err)
	}
	return out.String(), done
}

func TestHeadingsDomainsAndLabels(t *testing.T) {
	under := func(headings ...string) string {
		return "<h2>Members</h2><h3>" + strings.Join(headings, "</h3>"+members+"<h3>") + "</h3>" + members
	}
	cases := map[string]struct{ markup, rules, has, lacks string }{
		"the lead":     {members, "", "dbp:row ", "dbp:lead"},
		"a decade":     {under("1920s"), "", `dbp:heading "1920s"`, "dbp:1920s"},
		"a period":     {under("1990–present"), "", "dbp:members ", "dbp:1990"},
		"a letter":     {"<h2>A–F</h2>" + members, "", "dbp:row ", "dbp:aF"},
		"a country":    {under("New Zealand"), "", "dbp:members ", "dbp:newZealand"},
		"other places": {under("Westmark", "Oster Vale"), "", `dbp:heading "Westmark"`, "dbp:westmark"},
		"an outer year": {
			"<h2>1999</h2><h3>Results</h3>" + members, "", `dbp:heading "1999"^^xsd:gYear`, "dbp:row ",
		},
		"relations":      {under("Current members", "Former members"), "", "dbp:formerMembers ", "dbp:heading"},
		"a dated phrase": {under("1999 results"), "", "dbp:1999Results ", "dbp:heading"},
		"a section's rule": {
			under("1920s"), "1920s: {sectionProperty: 'dbp:1920s', headers: {Seat: 'dbp:seat'}}", "dbp:1920s ", "dbp:heading",
		},
		"a person's property": {riders, "", "dbp:dateOfBirth ", "dbo:birthDate"},
		"the user's choice": {
			riders, "(lead): {sectionProperty: 'dbp:rider', headers: {Date of birth: birthDate}}", "dbo:birthDate ", "dbp:date",
		},
		"a label": {members, "", `"Votes %"@en`, "dbp:seatNote"},
	}
	for name, c := range cases {
		got, _ := runOn(t, c.rules, c.markup)
		if !strings.Contains(got, c.has) || strings.Contains(got, c.lacks) {
			t.Errorf("%s: want %s and no %s in\n%s", name, c.has, c.lacks, got)
		}
	}
}

func TestLabelIsWrittenOnce(t *testing.T) {
	got, _ := runOn(t, "", members+members, members)
	if n := strings.Count(got, `"Votes %"`); n != 1 {
		t.Errorf("%d labels in\n%s", n, got)
	}
}

func TestUnmatchedRulesAreNamed(t *testing.T) {
	_, done := runOn(t, "(lead): {sectionProperty: 'dbp:row', headers: {Seat: 'dbp:seat', Gone: team}}", members)
	if !slices.Equal(done.UnmatchedRules, []string{"(lead) > Gone"}) {
		t.Errorf("the unmatched rules are %q", done.UnmatchedRules)
	}
	if summary := strings.Join(done.Summary(), "\n"); !strings.Contains(summary, "1 rule matched no column") {
		t.Errorf("the summary is\n%s", summary)
	}
}

func TestRulesFollowARenamedColumn(t *testing.T) {
	page, err := wikihtml.Parse([]byte(riders), "Page", "en")
	if err != nil {
		t.Fatal(err)
	}
	page.Tables[0].Columns = []doc.Column{{Key: "Name", FormerKey: "column1"}, {Key: "Born", FormerKey: "column2"}}
	mapping := rulesOf(t, "(lead): {subject: column1, headers: {column2: birthDate}}")
	triples, _ := writePage(New(Pages{Selection: settings.Selection{Chapter: "en"}}, mapping), page)
	first := triples[0]
	if !strings.HasSuffix(first.Subject.Value, "/Ana") || !strings.HasSuffix(string(first.Predicate), "/birthDate") {
		t.Errorf("the first triple is %v", first)
	}
}

func TestSuggestedPropertyTakesNoOtherKindOfThing(t *testing.T) {
	rows := strings.Repeat(`<tr><td>1990<td><a href="/wiki/Orm">Orm</a>`, 12) +
		`<tr><td>1991<td><a href="/wiki/Velmar_F.C.">Velmar</a><tr><td>1992<td><a href="/wiki/Norby_GAA">Norby</a>`
	turtle, _ := runOn(t, "", `<h2>Finals</h2><table class="wikitable"><tr><th>Year<th>City`+rows+`</table>`)
	if !strings.Contains(turtle, "dbo:city dbr:Orm") || strings.Count(turtle, "dbo:city ") != 12 || !strings.Contains(turtle, "dbp:city ") {
		t.Errorf("only the towns should be under dbo:city:\n%s", turtle)
	}
}

func TestByeIsNoGame(t *testing.T) {
	turtle, _ := runOn(t, "", `<h2>Schedule</h2><table class="wikitable"><tr><th>Week<th>Opponent<th>Result<th>Crowd`+
		`<tr><td>1<td>Otters<td>W 7–3<td>500<tr><td>2<td>Bye<td><td><tr><td>3<td colspan="3">Bye<tr><td>4<td>Larks<td>L 0–9<td>700</table>`)
	if got := strings.Count(turtle, "a dbo:SportsEvent"); got != 2 {
		t.Errorf("%d rows are games, want 2:\n%s", got, turtle)
	}
}
