package webpage

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"golang.org/x/net/html"

	"github.com/wikitab/wikitab/internal/read/wikihtml"
)

func parse(t *testing.T, markup string) *html.Node {
	t.Helper()
	root, err := wikihtml.Tree([]byte(markup))
	if err != nil {
		t.Fatal(err)
	}
	return root
}

func TestTexts(t *testing.T) {
	story := strings.Repeat("The barge came in at dawn, and the readers were waiting. ", 12) + "End."
	root := parse(t, `<title>Tab</title><style>p{}</style><header>Site</header><nav>Home</nav><article><header><h1>Barge</h1></header><p>`+story+
		`<sup class="reference">[1]</sup><span hidden>key</span><script>x()</script></p></article>`+
		`<div class="comments"><a href="/a">Nice</a><br><a href="/b">Thanks</a></div><footer>Imprint</footer>`)
	before := Markup(root)
	strict, err := StrictText(root, "en")
	if err != nil {
		t.Fatal(err)
	}
	for got, want := range map[string]string{
		Text(root, "en"):        "Site\nHome\nBarge\nSTORY\nNice\nThanks\nImprint",
		RelaxedText(root, "en"): "Barge\nSTORY\nNice\nThanks",
		strict:                  "Barge\nSTORY",
	} {
		if got = strings.ReplaceAll(got, story, "STORY"); got != want {
			t.Errorf("text is %q, want %q", got, want)
		}
	}
	if Markup(root) != before {
		t.Error("the tree has changed")
	}
}

func TestMetadata(t *testing.T) {
	m, err := ReadMetadata(parse(t, `<html lang="pt"><title> A
		barge </title><link rel="canonical" href="/barge"><meta name="Author" content="Desk">
		<meta property="og:image" content="a.png"><meta property="og:image" content="b.png">
		<script type="application/ld+json">{"@graph": [{"@type": "Event"}]}</script><script type="application/ld+json">{broken</script>
		<div itemscope itemtype="https://schema.org/Event" itemref="when"><a itemprop="url" href="e">x</a>
			<p id="place" itemprop="location" itemscope itemref="place"><b itemprop="name">Quay</b></p></div>
		<time id="when" itemprop="startDate" datetime="2019-07-20">Saturday</time>
		<div vocab="https://schema.org/"><p typeof="Boat" resource="#b"><i property="name">Tern</i>
			<span property="owner" typeof="Organization"><b property="name">Library</b></span></p></div>
		<span typeof="mw:Transclusion"></span>`), "https://example.org/news/1")
	if err != nil {
		t.Fatal(err)
	}
	got, err := json.Marshal(m)
	want := `{"title":"A barge","language":"pt","canonical":"https://example.org/barge","meta":{"author":"Desk","og:image":["a.png","b.png"]},` +
		`"opengraph":{"image":["a.png","b.png"]},"json_ld":[{"@type":"Event"}],` +
		`"microdata":[{"@type":"https://schema.org/Event","location":{"name":"Quay"},"startDate":"2019-07-20","url":"https://example.org/news/e"}],` +
		`"rdfa":[{"@id":"https://example.org/news/1#b","@type":"https://schema.org/Boat","name":"Tern","owner":{"@type":"https://schema.org/Organization","name":"Library"}}]}`
	if err != nil || string(got) != want {
		t.Errorf("metadata is %s, %v", got, err)
	}
}

func TestItemsThatMultiplyAreRefused(t *testing.T) {
	if _, err := ReadMetadata(parse(t, "<div itemscope>"+strings.Repeat(`<div itemprop="a b c" itemscope>`, 40)), ""); err == nil {
		t.Error("there is no error")
	}
}

func TestHyperlinks(t *testing.T) {
	got := Hyperlinks(parse(t, `<base href="/docs/"><a href="a b?q=c d">One</a><a href="#top">Top</a><a href="JavaScript:x()">Run</a><a href="//example.com/">Two</a>`), "https://example.org/x")
	if want := []Hyperlink{{"https://example.org/docs/a%20b?q=c%20d", "One"}, {"https://example.com/", "Two"}}; !slices.Equal(got, want) {
		t.Errorf("links are %v", got)
	}
}
