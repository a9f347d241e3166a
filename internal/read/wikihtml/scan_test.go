package wikihtml

import (
	"bytes"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/net/html"
	"pgregory.net/rapid"

	"github.com/wikitab/wikitab/internal/model/doc"
)

func TestMain(m *testing.M) {
	flag.Parse()
	if flag.Lookup("rapid.seed").Value.String() == "0" {
		_ = flag.Set("rapid.seed", "1")
		_ = flag.Set("rapid.nofailfile", "true")
		_ = flag.Set("rapid.checks", "600")
	}
	os.Exit(m.Run())
}

// parseContent gives the tree of the whole article.
func parseContent(data []byte) (*html.Node, error) {
	root, err := parseAny(data)
	if err != nil {
		return nil, err
	}
	for n := range root.Descendants() {
		if n.Type == html.ElementNode && n.Data == "div" && nodeRole(n) == content {
			return n, nil
		}
	}
	return root, nil
}

// parseWhole is the slow way, which the scan and the tidy parser must equal.
func parseWhole(data []byte, scanned *doc.Document) ([]*doc.Table, error) {
	root, err := parseContent(data)
	if err != nil {
		return nil, err
	}
	whole := *scanned
	whole.Tables = nil
	outline := newOutline(&whole, new(doc.Arena))
	err = outline.read(root)
	outline.explainHeaders()
	return whole.Tables, err
}

func sameAsWhole(t rapid.TB, data []byte) {
	t.Helper()
	buffer := bytes.Clone(data)
	scanned, err := parse(buffer, doc.Identity{Title: "Page", Chapter: "en"}, new(doc.Arena), false)
	if err != nil {
		t.Fatal(err)
	}
	clear(buffer) // the next page is read into it
	whole, err := parseWhole(data, scanned)
	if err != nil {
		t.Fatal(err)
	}
	if !reflect.DeepEqual(scanned.Tables, whole) {
		t.Fatalf("of %.2000s\nthe scan gives\n%s\nbut the whole page\n%s", data, show(scanned.Tables), show(whole))
	}
}

func drawInline(t *rapid.T, depth int) string {
	var text strings.Builder
	for range rapid.IntRange(0, 3).Draw(t, "parts") {
		part := rapid.SampledFrom([]string{
			"Tern", "12", " ", "a &amp; b&nbsp;&#91;", "3 < 4", "<br>", "<BR/>", "<!-- <table><tr><th>x -->", `<img alt="Yes" width=12>`,
			`<b>%</b>`, `<i>%</i>`, `<a href="/wiki/A_&amp;_B" title='x > y'>%</a>`, `<span style="display:none">%</span>`, `<sup>%</sup>`,
			`<span data-mw='{"html":"<table><h2></div>"}'>%</span>`, `<style>td > b::after{content:"</td><h2>"}</style>`,
			`<ul><li>%</li><li>x</li></ul>`, `<ul><li>%<li>x</ul>`, `<p>%</p>`, `<SPAN CLASS=reference>%</SPAN>`, `<abbr title="Games">%</abbr>`,
		}).Draw(t, "inline")
		if strings.Contains(part, "%") {
			inner := "x"
			if depth > 0 {
				inner = drawInline(t, depth-1)
			}
			part = strings.Replace(part, "%", inner, 1)
		}
		text.WriteString(part)
	}
	return text.String()
}

func drawTable(t *rapid.T, depth int) string {
	var table strings.Builder
	table.WriteString("<table" + rapid.SampledFrom([]string{
		` class="wikitable"`, ` class='sortable wikitable'`, ` CLASS=wikitable`, ``, ` class="infobox"`, ` class="navbox collapsible"`,
		` class="navbox wikitable"`, ` role="presentation"`,
	}).Draw(t, "class") + ">" + rapid.SampledFrom([]string{"", "\n", "<tbody>", "<caption>Title</caption>"}).Draw(t, "start"))
	closed := rapid.IntRange(0, 4).Draw(t, "closed") > 0
	for row := range rapid.IntRange(0, 4).Draw(t, "rows") {
		table.WriteString("<tr>")
		for range rapid.IntRange(0, 4).Draw(t, "cells") {
			tag := "td"
			if row == 0 != (rapid.IntRange(0, 5).Draw(t, "odd") == 0) {
				tag = "th"
			}
			spans := rapid.SampledFrom([]string{"", "", "", " colspan=2", ` rowspan="2"`, ` rowspan=0 colspan="3x"`}).Draw(t, "spans")
			table.WriteString("<" + tag + spans + ">" + drawInline(t, 1))
			if depth > 0 && rapid.IntRange(0, 7).Draw(t, "nested") == 0 {
				table.WriteString(drawBlocks(t, depth-1))
			}
			if closed {
				table.WriteString("</" + tag + ">\n")
			}
		}
		if closed {
			table.WriteString("</tr>")
		}
	}
	return table.String() + "</table>"
}

func drawBlocks(t *rapid.T, depth int) string {
	var blocks strings.Builder
	for range rapid.IntRange(1, 5).Draw(t, "blocks") {
		switch kind := rapid.IntRange(0, 6).Draw(t, "kind"); {
		case kind < 2:
			level := rapid.IntRange(2, 4).Draw(t, "level")
			fmt.Fprintf(&blocks, `<h%d id="a%d">%s</h%[1]d>`, level, blocks.Len(), rapid.SampledFrom([]string{"Career", "<i>Films</i>", ""}).Draw(t, "name"))
		case kind < 5:
			blocks.WriteString(drawTable(t, depth))
		case kind == 5 && depth > 0:
			open := rapid.SampledFrom([]string{`<div>`, `<div class="navbox">`, `<div role=navigation>`, `<section>`}).Draw(t, "open")
			name, _, _ := strings.Cut(strings.Trim(open, "<>"), " ")
			blocks.WriteString(open + drawBlocks(t, depth-1) + "</" + name + ">")
		default:
			blocks.WriteString(`<script>"<table class=wikitable><tr><td>no"</script><!-- <h2>No</h2> --><p data-mw='"<h2>"'>Prose</p>`)
		}
	}
	return blocks.String()
}

func TestScanEqualsWholeParse(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		markup := drawBlocks(t, 2)
		if rapid.Bool().Draw(t, "skin") {
			skin := `<h2>Tools</h2><table class="wikitable"><tr><th>Skin</th></tr><tr><td>x</td></tr></table>`
			markup = "<body>" + skin + `<div id="mw-content-text">` + markup + "</div>" + skin + "</body>"
		}
		sameAsWhole(t, []byte(markup))
	})
}

func TestScanEqualsWholeParseOnOddMarkup(t *testing.T) {
	for _, cell := range []string{
		`<a href="/wiki/A&copy=1">a</a>`, `<img alt='a&notb &not; "' src="x" width=9>`, "<span\x01 hidden>a</span>b", `<span = hidden>a</span>b`,
		`<span style="color:red" style="display:none">a</span>b`, `<!-- a --!>b`, `<!--!>a-->b`, `<!-->a`, `<textarea></table></textarea>`,
		`<img alt="Norway" src="x" width=20> <a href="/wiki/Ann_Oster">Ann Oster</a>`,
	} {
		sameAsWhole(t, []byte(`<table class="wikitable" class="navbox"><tr><th>A</th><th>B</th></tr><tr><td>`+cell+`</td><td>1</td></tr></table>`))
	}
}

func TestScanEqualsWholeParseOnRealPages(t *testing.T) { onRealPages(t, sameAsWhole) }

func corpus(t testing.TB) string {
	dir := os.Getenv("WIKITAB_CORPUS")
	if dir == "" {
		t.Skip("WIKITAB_CORPUS is not set")
	}
	return dir
}

func onRealPages(t *testing.T, check func(rapid.TB, []byte)) {
	for _, pattern := range []string{"pages/*/*.html", "variants/*/*.html", "wtq/pages/*.html"} {
		paths, _ := filepath.Glob(filepath.Join(corpus(t), pattern))
		if len(paths) == 0 {
			t.Fatalf("the corpus has no %s", pattern)
		}
		for _, path := range paths {
			data, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			t.Run(filepath.Base(path), func(t *testing.T) { check(t, data) })
		}
	}
}
