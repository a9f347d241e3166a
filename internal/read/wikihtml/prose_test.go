package wikihtml

import (
	"strings"
	"testing"

	"github.com/wikitab/wikitab/internal/model/doc"
)

// showProse writes links as [[Title|text]] and italics in stars, a paragraph a line.
func showProse(t *testing.T, markup string) string {
	t.Helper()
	p, err := Parse([]byte(markup), "Ines Quill", "en")
	if err == nil {
		err = ReadProse(p, []byte(markup))
	}
	if err != nil {
		t.Fatal(err)
	}
	var lines []string
	for _, paragraph := range p.Prose {
		marks := make([]string, len(paragraph.Text)+1)
		for _, link := range paragraph.Links {
			marks[link.Start] += "[[" + link.Title + "|"
			marks[link.End] += "]]"
		}
		for _, italic := range paragraph.Italics {
			marks[italic.Start] += "*"
			marks[italic.End] += "*"
		}
		line := paragraph.Section.Key() + ": "
		for i, mark := range marks {
			line += mark + paragraph.Text[i:min(i+1, len(paragraph.Text))]
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "\n")
}

func TestProseOfArticles(t *testing.T) {
	ulm, ipa := `<a href="/wiki/Ulm">the town</a>`, `<span class="IPA"><a href="/wiki/Help:IPA">/kwɪl/</a></span>`
	for name, c := range map[string][2]string{
		"links and italics": {`<p>She wrote <i>Salt <i>Tide</i></i> in ` + ulm + `.<sup class="reference">[1]</sup></p>` + h2("Life") + `<p>She<br>left.</p>`,
			"(lead): She wrote *Salt Tide* in [[Ulm|the town]].\nLife: She left."},
		"only its own": {`<div class="hatnote"><p>For others.</p></div><table><tr><td><p>A cell.</p></td></tr></table><blockquote><p>Said.</p></blockquote>` +
			`<figure><figcaption>A picture.</figcaption></figure>` + bullets("An item.") + `<p><span id="coordinates">Coordinates: 1°N</span></p>` +
			`<p><b>Goals</b></p><p>She left.</p>` + h2("See also") + `<h3>More</h3><p>Other writers.</p>` + h2("Legacy") + `<p>It lasts.</p>`,
			"(lead): She left.\nLegacy: It lasts."},
		"a pronunciation alone":  {`<p>Quill (` + ipa + `) left ` + ulm + `.</p>`, "(lead): Quill left [[Ulm|the town]]."},
		"pronunciations, a date": {`<p>Quill (UK: ` + ipa + `, US also ` + ipa + `; <small>German:</small> ` + ipa + `; born 1950) left.</p>`, "(lead): Quill (born 1950) left."},
		"a name and its sound":   {`<p>Quill (French: <i>Plume</i>, pronounced ` + ipa + `) left.</p>`, "(lead): Quill (French: *Plume*) left."},
		"formulas": {`<p>If <span class="mwe-math-element"><img alt="{\displaystyle x}"></span> is <span class="mwe-math-element"><img alt="\pi"></span>.</p>`,
			"(lead): If x is [formula]."},
	} {
		for dialect, frame := range map[string]string{
			"skin":    `<body><p>Log in.</p><div id="mw-content-text">@</div><p>Privacy.</p>`,
			"parser":  `<div class="mw-parser-output">@</div>`,
			"Parsoid": `<body class="mw-body-content"><section data-mw-section-id="0">@</section>`,
		} {
			if got := showProse(t, strings.Replace(frame, "@", c[0], 1)); got != c[1] {
				t.Errorf("%s, %s:\n got %q\nwant %q", name, dialect, got, c[1])
			}
		}
	}
}

func TestProseOfOtherPages(t *testing.T) {
	got := showProse(t, `<title>News</title><header>Our site</header><nav><p>Go home.</p></nav><script>a = "b c"</script>
		<div><a href="/a">Home</a> | <a href="/b">About us</a></div><h1>News</h1>
		<div>Ada came.<br> <br>Bo left.<p>Cy stayed.</p>Di sang.<button>Share</button></div>
		<table><tr><td>Ed wrote.</td></tr></table><table><tr><th>Year</th></tr><tr><td>The first</td></tr></table><footer>All rights.</footer>
		<article><header><p>Flo led.</p></header></article>`)
	if want := "(lead): Ada came.\n(lead): Bo left.\n(lead): Cy stayed.\n(lead): Di sang.\n(lead): Ed wrote.\n(lead): Flo led."; got != want {
		t.Errorf("got %q", got)
	}
}

func TestOnlyAnArticleNamesResources(t *testing.T) {
	paragraph := `<p>She left <a href="/wiki/Ulm">Ulm</a> for <a href="https://en.wikipedia.org/wiki/Bern">Bern</a> in the spring.</p>`
	for markup, want := range map[string]string{
		paragraph:                                "a.html Bern",
		`<div id="mw-content-text">` + paragraph: "A Ulm Bern",
		`<link rel="canonical" href="https://fans.example/wiki/B"><div id="mw-content-text">` + paragraph: "a.html Bern",
	} {
		p, err := ParseKnown([]byte(markup), doc.Identity{Title: "A", Chapter: "en", File: "a.html"}, new(doc.Arena))
		if err == nil {
			err = ReadProse(p, []byte(markup))
		}
		if err != nil {
			t.Fatal(err)
		}
		got := p.Name()
		for _, link := range p.Prose[0].Links {
			got += " " + link.Title
		}
		if got != want {
			t.Errorf("%s: got %q, want %q", markup, got, want)
		}
	}
}

func TestParagraphsOfText(t *testing.T) {
	text := "Early life\n\x1b[32mInes Quill\x1b[0m, a well-\nknown writer, was born in\nUlm in  1950.\n \nShe wrote:\n- Salt, a novel about\n  the sea\n- Tide\n"
	text += "\nBoston Celtics\nChicago Bulls\n"
	var got []string
	p, err := OfText([]byte(text), doc.Identity{File: "a.txt"})
	if err != nil {
		t.Fatal(err)
	}
	for _, paragraph := range p.Prose {
		got = append(got, paragraph.Text)
	}
	if want := "Early life|Ines Quill, a well-known writer, was born in Ulm in 1950.|She wrote:|Salt, a novel about the sea|Tide|Boston Celtics|Chicago Bulls"; strings.Join(got, "|") != want {
		t.Errorf("got %q", got)
	}
}
