package wikihtml

import (
	"slices"
	"testing"

	"github.com/wikitab/wikitab/internal/model/doc"
)

func TestReadAbout(t *testing.T) {
	const (
		opening = `<div class="shortdescription nomobile">Swedish actress</div><div class="hatnote"><p>For the town, see the other page.</p></div>
			<p class="mw-empty-elt"></p><p><span id="coordinates">Coordinates: 12 north and 13 east</span></p>`
		box = `<tr><th>Born</th><td><table><tr><td><p>A paragraph inside the infobox.</p></td></tr></table></td></tr>
			<tr><th scope="row"><a href="/wiki/Job">Years</a>&#160;active</th><td>1970</td></tr></table>`
		lead = `<p><b>Ann Oster</b> is a <a href="/wiki/Sweden">Swedish</a> actress.<sup class="reference">[1]</sup></p>
			<p>She lives far away.</p>`
		body = opening + `<table class="infobox biography">` + box + lead
	)
	categories := []string{"1950 births", "Swedish actresses"}
	for name, c := range map[string]struct {
		markup, infobox string
		categories      []string
	}{
		"fragment": {body, "infobox biography", nil},
		"script": {`<html><head><script>RLCONF={"wgCategories":["1950 births","Swedish actresses"]}</script></head><body>` + body,
			"infobox biography", categories},
		"skin": {`<body><p>A notice that the skin shows.</p><div id="mw-content-text"><div class="mw-parser-output">` + body +
			`</div></div><div id="mw-normal-catlinks"><a href="/wiki/Help:Category">Categories</a>
			<a href="/wiki/Category:1950_births">a</a><a href="/wiki/Category:Swedish_actresses">b</a></div>`, "infobox biography", categories},
		"Parsoid": {`<body><section data-mw-section-id="0">` + opening +
			`<table class="infobox" data-mw='{"parts":[{"template":{"target":{"wt":"Infobox person\n"}}}]}'>` + box + lead +
			`<link rel="mw:PageProp/Category" href="./Category:1950_births#Oster">
			<link rel="mw:PageProp/Category" href="./Category:Swedish_actresses">`, "infobox Infobox person", categories},
	} {
		page := &doc.Document{Chapter: "en", Language: "en"}
		data := []byte(c.markup)
		ReadAbout(page, data)
		clear(data)
		about := page.About
		if about.Lead.Text != "Ann Oster is a Swedish actress." || len(about.Lead.Links) != 1 || about.Lead.Links[0].Title != "Sweden" {
			t.Errorf("%s: the lead is %+v", name, about.Lead)
		}
		hasLabels := slices.Equal(about.InfoboxLabels, []string{"Born", "Years active"})
		if about.Description != "Swedish actress" || about.Infobox != c.infobox || !hasLabels || !slices.Equal(about.Categories, c.categories) {
			t.Errorf("%s: %+v", name, about)
		}
		for end := range c.markup { // a page that is cut off anywhere must not crash it
			ReadAbout(page, []byte(c.markup[:end]))
		}
	}
}

func TestLeadEndsAtTheFirstHeading(t *testing.T) {
	page := &doc.Document{Chapter: "en"}
	ReadAbout(page, []byte(`<div id="toc"><h2>Contents</h2></div><h2>Life</h2><p>This paragraph is under a heading.</p>`))
	if page.About.Lead.Text != "" {
		t.Errorf("the lead is %q", page.About.Lead.Text)
	}
}

func TestNamesakes(t *testing.T) {
	const markup = `<div class="hatnote"><a href="/wiki/Grey_Terns_(film)">film</a></div>
		<table class="infobox"><caption><a href="/wiki/Grey_Terns">Grey Terns</a></caption></table>
		<p>This is the <b>discography of Grey Terns</b> from <a href="/wiki/Greyholm">there</a>.</p>
		<p><a href="/wiki/Grey_Terns">They</a> made <a href="/wiki/Grey_Terns_(album)">one</a>.</p>
		<h2>Songs</h2><a href="/wiki/Grey_Terns_(song)">song</a>`
	page := &doc.Document{Chapter: "en", Title: "Grey Terns discography"}
	for end := range len(markup) + 1 { // a page may be cut off anywhere
		ReadAbout(page, []byte(markup[:end]))
	}
	if got := page.About.Namesakes; !slices.Equal(got, []string{"Grey Terns (film)", "Grey Terns", "Grey Terns (album)"}) {
		t.Errorf("got %q", got)
	}
}

func TestLinksOfHeadingsAndTitles(t *testing.T) {
	const (
		link = `<a href="/wiki/Velmar_F.C.">Velmar</a>`
		open = `<table class="wikitable">`
		rows = `<tr><th>Name</th><th>Goals</th></tr><tr><td>Ann</td><td>3</td></tr></table>`
	)
	for markup, want := range map[string][2]string{
		`<h2>` + link + `</h2>` + open + rows:                    {"Velmar F.C.", ""},
		`<h2>Players from ` + link + `</h2>` + open + rows:       {"", ""},
		`<h2>` + link + `</h2><h3>Squad</h3>` + open + rows:      {"", ""},
		open + `<caption>` + link + `</caption>` + rows:          {"", "Velmar F.C."},
		open + `<tr><th colspan=2>` + link + `</th></tr>` + rows: {"", "Velmar F.C."},
		`<p><b>` + link + `:</b></p>` + open + rows:              {"", "Velmar F.C."},
		`<p><b>Goals against ` + link + `</b></p>` + open + rows: {"", ""},
	} {
		page, err := Parse([]byte(markup), "Page", "en")
		if err != nil || len(page.Tables) != 1 {
			t.Fatalf("%s: %v", markup, err)
		}
		got := [2]string{page.Tables[0].Section.Link, page.Tables[0].TitleLink}
		if got != want {
			t.Errorf("%s gives %q", markup, got)
		}
	}
}

func TestALeadPointsToAnotherDollar(t *testing.T) {
	const table = `<table class="wikitable"><tr><th>Name</th><th>Spent</th></tr><tr><td>Ann</td><td>$18,912.01</td></tr></table>`
	for lead, want := range map[string]bool{"Velmar is a district in Manitoba, Canada.": true, "Velmar is a district in Ohio.": false} {
		page, err := Parse([]byte("<p>"+lead+"</p><h2>Results</h2>"+table), "Velmar", "en")
		if err != nil || page.OtherDollars != want {
			t.Errorf("%s: got %v, %v", lead, page.OtherDollars, err)
		}
	}
}
