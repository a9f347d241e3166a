package wikihtml

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/wikitab/wikitab/internal/model/doc"
)

func bullets(items ...string) string {
	return "<ul><li>" + strings.Join(items, "</li><li>") + "</li></ul>"
}

func h2(name string) string { return "<h2>" + name + "</h2>" }

func withLists(t rapid.TB, data []byte) *doc.Document {
	t.Helper()
	p, err := Parse(data, "Ines Quill (writer)", "en")
	if err == nil {
		err = ReadLists(p, data)
	}
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func showLists(lists []doc.List) string {
	var shown []string
	for _, list := range lists {
		shown = append(shown, fmt.Sprint(list.Section.Key(), " ", list.Items))
	}
	return strings.Join(shown, "; ")
}

func TestLists(t *testing.T) {
	two := bullets("a", "b")
	link, site := `<a href="/wiki/Salt">Salt</a>`, `<a class="external text" href="https://example.org/">Her site</a>`
	own, others := bullets("<i>Salt</i> (1990)", "1999: <i>Tide</i>"), bullets("Marsh, Al (2001). <i>Quill's Life</i>.")
	cited := func(author string) string {
		return bullets(`<cite class="citation">` + author + ` (1990). <i>Salt</i></cite>`)
	}
	for name, c := range map[string][2]string{
		"lead and sections": {two + h2("Life") + "<h3>Prizes</h3><ol><li>a</li></ol>", "(lead) 2; Prizes 1"},
		"old headings":      {`<h2><span class="mw-headline">Films</span><span class="mw-editsection">[edit]</span></h2>` + two, "Films 2"},
		"wrapped headings":  {`<div class="mw-heading"><h2 id="Films">Films</h2><span class="mw-editsection">[edit]</span></div>` + two, "Films 2"},
		"Parsoid":           {`<section><h2>Films</h2><ul data-mw='{"html":"</ul>"}'><li>a</li></ul></section>`, "Films 1"},
		"nested":            {bullets("a"+two, two, " "), "(lead) 5"},
		"unclosed":          {"<div><ul><li>a<li>b</div>" + h2("Next") + "<UL><LI>c", "(lead) 2; Next 1"},
		"definitions":       {"<dl><dt>a</dt><dd>1</dd><dt>b</dt><dd>2</dd></dl>", "(lead) 2"},
		"indented lines":    {"<dl>" + strings.Repeat("<dd>"+link+"</dd>", 3) + "</dl>", "(lead) 3"},
		"indented list":     {"<dl><dd>" + two + "</dd></dl>", "(lead) 2"},
		"poem":              {"<dl><dd>a</dd><dd>b</dd><dd>c</dd></dl>", ""},
		"small headings":    {"<dl><dt>Sources</dt></dl>" + two + "<dl><dt>Clubs</dt></dl>" + bullets("a"), "(lead) 1"},
		"columns":           {`<div class="div-col">` + two + `</div><table><tr><td><b>Men</b>` + two + `</td><td>` + two + `</td></tr></table>`, "(lead) 6"},
		"data tables":       {table("! A|B", "x|"+two) + "<table><tr><th>A<th>B<tr><td>x<td>" + two + "<tr><td>y<td>z</table>", ""},
		"indented table":    {"<dl><dd>" + table("! A|B", "x|"+two) + "</dd></dl>", ""},
		"boxes":             {`<table class="infobox"><tr><td>` + two + `</table><div class="navbox"><div></div>` + two + `</div><div id="toc">` + two + "</div>", ""},
		"pictures":          {`<ul class="gallery"><li>a</li></ul><figure><figcaption>` + two + `</figcaption></figure>`, ""},
		"skin":              {`<div class="noprint">` + two + `</div>` + two + `<div id="mw-content-text">` + bullets("a") + "</div>" + two, "(lead) 1"},
		"references":        {h2("Viited") + `<ol class="references"><li>a</li></ol>` + cited("Marsh"), ""},
		"outside links":     {h2("Välislingid") + bullets(site+" with more to say about it", "At "+site, "b"), ""},
		"links as sources":  {bullets("The Heron Prize, given in 1990 for her first novel (" + site + ")"), "(lead) 1"},
		"footnotes":         {bullets("<sup>1</sup> On loan.", "† Died.", "Note 2: Replayed."), ""},
		"under references":  {h2("Notes and references") + "<h3>Books</h3>" + own + h2("Legacy") + two, "Legacy 2"},
		"like references":   {h2("References in film") + two + h2("Sources and tributaries") + two, "References in film 2; Sources and tributaries 2"},
		"own works":         {h2("Bibliography") + own, "Bibliography 2"},
		"own works, signed": {h2("Notes") + h2("Bibliografia") + cited("Quill, Ines"), "Bibliografia 1"},
		"shared papers":     {h2("Selected publications") + cited("Marsh et al."), "Selected publications 1"},
		"works of others":   {h2("Bibliography") + others + "<h3>Books</h3>" + others, ""},
		"late bibliography": {h2("References") + h2("Bibliography") + own, ""},
	} {
		if got := showLists(withLists(t, []byte(c[0])).Lists); got != c[1] {
			t.Errorf("%s: got %q, want %q", name, got, c[1])
		}
	}
	for name := range strings.SplitSeq("See also,Voci correlate,Siehe auch,Voir aussi,Véase también,Ver também,Zie ook,См. также,関連項目,參見,Notes et références", ",") {
		if lists := withLists(t, []byte(h2(name)+two)).Lists; len(lists) > 0 {
			t.Errorf("the list under %q counts", name)
		}
	}
}

func sameListsAsWhole(t rapid.TB, data []byte) {
	t.Helper()
	buffer := bytes.Clone(data)
	scanned := withLists(t, buffer)
	clear(buffer)
	whole := *scanned
	whole.Tables, whole.Lists = nil, nil
	root, err := parseContent(data)
	if err == nil {
		o := newListOutline(&whole)
		if err = o.read(root); err == nil {
			whole.Lists, err = o.lists.finish(&doc.Size{})
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	if got, want := showLists(scanned.Lists), showLists(whole.Lists); got != want {
		t.Fatalf("of %.500s\nthe scan gives\n%s\nbut the whole page\n%s", data, got, want)
	}
	for i, list := range scanned.Lists {
		if !reflect.DeepEqual(list, whole.Lists[i]) {
			t.Fatalf("the scan gives\n%.300s\nbut the whole page\n%.300s", showItems(list.Table), showItems(whole.Lists[i].Table))
		}
	}
}

func TestListScanEqualsWholeParse(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		sameListsAsWhole(t, []byte(drawBlocks(t, 2)+bullets(drawInline(t, 1))+drawBlocks(t, 1)+drawInline(t, 0)))
	})
}

func TestListScanEqualsWholeParseOnRealPages(t *testing.T) { onRealPages(t, sameListsAsWhole) }

func TestDialectsGiveTheSameLists(t *testing.T) {
	var shown []string
	for _, name := range []string{"Dog.html", "Dog.parsoid.html"} {
		data, err := os.ReadFile(filepath.Join(corpus(t), "variants", "en", name))
		if err != nil {
			t.Fatal(err)
		}
		var sections []string
		for _, list := range withLists(t, data).Lists {
			sections = append(sections, list.Section.Key())
		}
		shown = append(shown, strings.Join(sections, ", "))
	}
	if shown[0] != "Terminology, Range" || shown[1] != shown[0] {
		t.Errorf("got %q", shown)
	}
}

func BenchmarkReadLists(b *testing.B) {
	names, _ := filepath.Glob(filepath.Join(corpus(b), "pages", "en", "*.html"))
	var pages [][]byte
	size := 0
	for _, name := range names {
		data, err := os.ReadFile(name)
		if err != nil {
			b.Fatal(err)
		}
		pages, size = append(pages, data), size+len(data)
	}
	b.SetBytes(int64(size))
	b.ReportAllocs()
	for b.Loop() {
		for _, data := range pages {
			if err := ReadLists(&doc.Document{Chapter: "en", Language: "en"}, data); err != nil {
				b.Fatal(err)
			}
		}
	}
}
