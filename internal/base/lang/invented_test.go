package lang_test

import (
	"strings"
	"testing"

	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/model/column"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/read/wikihtml"
	"github.com/wikitab/wikitab/ontology"
)

const inventedPage = `<h2>Urbo</h2>
<table class="wikitable">
<tr><th>Nomo<th>Yaro<th>Tago<th>Homo<th>Altumo
<tr><td><a href="/wiki/Ash:Elm">Ash</a><td>1204<td>4 trimo 2001<td>1,5 zillo<td>2 longstep
<tr><td><a href="/wiki/Kesto:Oak">Oak</a><td>1310<td>03/04/2001<td>2 zillo<td>1.250 longstep
<tr><td>Sumsum<td>2<td>2<td>3<td>4
</table>
<div class="vojo"><table class="wikitable"><tr><th>A<th>B<tr><td>1<td>2</table></div>
<ul><li>Ash</ul>
<h2>Vidu plu</h2>
<ul><li>Yew</ul>`

// Nothing but testdata/languages/qaa.txt knows this language.
func TestOneFileAddsALanguage(t *testing.T) {
	const chapter = wiki.Chapter("qaa")
	page, err := wikihtml.Parse([]byte(inventedPage), "Urbo", chapter)
	if err == nil {
		err = wikihtml.ReadLists(page, []byte(inventedPage))
	}
	if err != nil {
		t.Fatal(err)
	}
	if len(page.Tables) != 1 || len(page.Lists) != 1 {
		t.Fatalf("%d tables and %d lists: navigation and further reading must be left out", len(page.Tables), len(page.Lists))
	}
	if other := page.Tables[0].Other; len(other) != 1 || other[0].Kind != doc.Total {
		t.Errorf("the rows set aside are %v", other)
	}
	if !chapter.IsContentNamespace(104) {
		t.Error("its lists' namespace is unknown")
	}

	columns := column.Read(page, page.Tables[0])
	var got []string
	for _, c := range columns {
		for _, v := range c.Values() {
			got = append(got, v.Title+v.Parsed.Lexical)
		}
	}
	if got := strings.Join(got, ","); got != "Ash:Elm,,1204,1310,2001-03-04,2001-04-03,1500000,2000000,2,1250" {
		t.Errorf("the values are %s", got)
	}
	if columns[1].Values()[0].Type != column.Year {
		t.Error("its header for years is unknown")
	}

	terms := ontology.Default()
	height := ontology.Column{Lang: "qaa", Section: "Urbo", Header: "Altumo", Values: ontology.ProfileOf(&columns[4])}
	if found, ok := terms.Strong(height); !ok || found.Property.Name != "elevation" {
		t.Errorf("Altumo is %v", found)
	}
	born := ontology.Column{Lang: "qaa", Class: "Person", Listing: true, Header: "Naskejo"}
	if found := terms.Suggest(born); len(found) == 0 || found[0].Property.Name != "birthPlace" {
		t.Errorf("Naskejo is %v", found)
	}
}
