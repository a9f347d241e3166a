package wikihtml

import (
	"slices"
	"testing"

	"github.com/wikitab/wikitab/internal/model/doc"
)

func TestProseComesWithTheLinksOfTablesAndListsButNotOfBoxes(t *testing.T) {
	markup := []byte(`<div class="mw-parser-output">
		<table class="infobox"><tr><th>Spouse</th><td><a href="/wiki/Tom_Marsh">Tom Marsh</a></td></tr></table>
		<p>She lives in <a href="/wiki/Velmar">Velmar</a>.</p>
		<table class="wikitable"><tr><th>Film</th></tr><tr><td><a href="/wiki/Low_Tide_(film)"><i>Low Tide</i></a></td></tr></table>
		<ul><li><a class="mw-redirect" href="/wiki/Ida_Roe">Ida Roe</a> of <a href="/wiki/Velmar">Velmar</a></li></ul>
		<div class="navbox"><ul><li><a href="/wiki/Paul_Dorn">Paul Dorn</a></li></ul></div></div>`)
	p, err := ParseKnown(markup, doc.Identity{Chapter: "en", Title: "Ana Brill"}, new(doc.Arena))
	if err == nil {
		err = ReadProse(p, markup)
	}
	if err != nil {
		t.Fatal(err)
	}
	want := []doc.Anchor{
		{Text: "Velmar", Title: "Velmar"}, {Text: "Low Tide", Title: "Low Tide (film)"}, {Text: "Ida Roe", Title: "Ida Roe", Redirect: true},
	}
	if !slices.Equal(p.Named, want) {
		t.Errorf("got %v", p.Named)
	}
}
