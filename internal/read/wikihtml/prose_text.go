package wikihtml

import (
	"regexp"
	"sort"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"github.com/wikitab/wikitab/internal/base/lang"
	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/model/passage"
	"github.com/wikitab/wikitab/internal/read/lists"
)

// unspoken holds the place of a pronunciation or of coordinates, until the words and marks around it are taken out too.
const unspoken = "\uFFFC"

// proseElement tells whether it has dealt with an element that prose reads otherwise than a cell does.
func (r *textReader) proseElement(n *html.Node) bool {
	switch class := attr(n, "class"); {
	case isSilent(n):
	case isUnspoken(n, class):
		r.write(unspoken)
	case isFormula(n, class) || hasClass(class, "tex"):
		if tex := formula(n); strings.ContainsAny(tex, `\{^_`) {
			r.write(passage.Formula)
		} else {
			r.write(tex)
		}
	case n.DataAtom == atom.Br && (r.gap == '\n' || r.gap == '\f'):
		r.gap = '\f' // an empty line parts paragraphs
	default:
		return false
	}
	return true
}

func isOnWikipedia(address string) bool {
	host, _ := wiki.SplitHost(address)
	_, ok := wiki.ChapterOfHost(host)
	return ok
}

func isSilent(n *html.Node) bool {
	switch n.DataAtom {
	case atom.Template, atom.Svg, atom.Button, atom.Select, atom.Textarea, atom.Label,
		atom.Iframe, atom.Object, atom.Title, atom.Del, atom.S:
		return true
	}
	return attr(n, "id") == "coordinates" || isApparatus(attr(n, "class"))
}

func isUnspoken(n *html.Node, class string) bool {
	if lang.UnspokenClasses.Any().HasField(class) {
		return true
	}
	href := attr(n, "href")
	return strings.Contains(href, "respelling_key") || strings.Contains(href, "Help:IPA") || strings.Contains(href, "Wikipedia:IPA") ||
		strings.HasSuffix(href, ".ogg") || strings.HasSuffix(href, ".oga") || strings.Contains(attr(n, "title"), "pronunciation respelling")
}

// readPassages reads a run of text, which is one paragraph unless it has empty lines.
func (r *textReader) readPassages(n *html.Node, evenBold, evenLinks bool) []passage.Passage {
	read, spans := r.readSpans(n)
	whole := passage.Passage{Text: strings.ReplaceAll(read.Text, "\n", " ")}
	linked := 0
	for _, link := range read.Links {
		linked += link.End - link.Start + len(" | ")
		if link.Title != "" {
			place := passage.Span{Start: link.Start, End: link.End}
			whole.Links = append(whole.Links, passage.Link{Span: place, Title: strings.Clone(link.Title)})
		}
	}
	if linked >= len(whole.Text) && !evenLinks || read.bold && !evenBold { // a menu, or a heading
		return nil
	}
	for _, s := range spans {
		if s.Kind == lists.ItalicSpan {
			inner := sort.Search(len(whole.Italics), func(i int) bool { return whole.Italics[i].Start >= s.Start })
			whole.Italics = append(whole.Italics[:inner], passage.Span{Start: s.Start, End: s.End})
		}
	}
	var passages []passage.Passage
	start := 0
	for part := range strings.SplitSeq(whole.Text, "\f") {
		joined := tidyPassage(partOf(whole, start, start+len(part)))
		start += len(part) + 1
		if strings.ContainsFunc(strings.ReplaceAll(joined.Text, passage.Formula, ""), unicode.IsLetter) {
			passages = append(passages, joined)
		}
		if len(passages) > maxParagraphs { // the page fails anyway
			break
		}
	}
	return passages
}

const (
	// soundLabel is what introduces a pronunciation: "German:", "US also", "locally pronounced".
	soundLabel = `(?:(?:\pL+ ){0,2}[Pp]ronunciation:?|(?:\pL+ly |also )?[Pp]ronounced:?|\b(?:\p{Lu}\pL+ ){0,2}\p{Lu}\pL+(?: also)?:|` +
		`\b(?:UK|US|IPA|also|or|locally|commonly)\b:?)`
)

// leftovers are taken out in this order: what is unspoken with its labels, then the separators and brackets around nothing.
var leftovers = sync.OnceValue(func() []*regexp.Regexp {
	return []*regexp.Regexp{
		regexp.MustCompile(`( ?\([ ,;]*(?:` + unspoken + `[ ,;]*)+(?:listen)?\))`),
		regexp.MustCompile(`(,?(?: ?` + soundLabel + `)* ?` + unspoken + `)`),
		regexp.MustCompile(`[(\[]([ ,;]+)`),
		regexp.MustCompile(`([ ,;]+)[)\]]`),
		regexp.MustCompile(`( ?(?:\(\)|\[\]))`),
		regexp.MustCompile(`((?:[,;] ?)+)[,;]`),
		regexp.MustCompile(`^([ ,;]+)`),
	}
})

func tidyPassage(p passage.Passage) passage.Passage {
	if !strings.Contains(p.Text, unspoken) && !strings.Contains(p.Text, " ()") {
		return p
	}
	for _, pattern := range leftovers() {
		var cuts [][]int
		for _, match := range pattern.FindAllStringSubmatchIndex(p.Text, -1) {
			cuts = append(cuts, match[2:])
		}
		p = without(p, cuts)
	}
	return p
}

// partOf gives a stretch of a passage, and looks only at the links and italics that reach into it.
func partOf(p passage.Passage, start, end int) passage.Passage {
	return moved(p.Text[start:end],
		overlapping(p.Links, start, end, func(link passage.Link) passage.Span { return link.Span }),
		overlapping(p.Italics, start, end, func(italic passage.Span) passage.Span { return italic }),
		func(at int) int { return min(max(at, start), end) - start })
}

// overlapping gives those of some things in order whose spans reach into a stretch.
func overlapping[T any](things []T, start, end int, spanOf func(T) passage.Span) []T {
	things = things[sort.Search(len(things), func(i int) bool { return spanOf(things[i]).End > start }):]
	return things[:sort.Search(len(things), func(i int) bool { return spanOf(things[i]).Start >= end })]
}

// without cuts stretches, which are in order, from a passage.
func without(p passage.Passage, cuts [][]int) passage.Passage {
	var kept strings.Builder
	at := 0
	keptBefore := make([]int, len(cuts)) // how much text stays before each cut
	for i, cut := range cuts {
		kept.WriteString(p.Text[at:cut[0]])
		keptBefore[i] = kept.Len()
		at = cut[1]
	}
	kept.WriteString(p.Text[at:])
	return moved(kept.String(), p.Links, p.Italics, func(at int) int {
		last := sort.Search(len(cuts), func(i int) bool { return cuts[i][0] >= at }) - 1
		if last < 0 {
			return at
		}
		return keptBefore[last] + max(at-cuts[last][1], 0)
	})
}

// moved makes a passage of edited text. Move gives each position's new place; a span that has no text left is dropped.
func moved(edited string, links []passage.Link, italics []passage.Span, move func(int) int) passage.Passage {
	p := passage.Passage{Text: edited}
	for _, link := range links {
		link.Span = passage.Span{Start: move(link.Start), End: move(link.End)}
		if link.Start < link.End {
			p.Links = append(p.Links, link)
		}
	}
	for _, italic := range italics {
		italic = passage.Span{Start: move(italic.Start), End: move(italic.End)}
		if italic.Start < italic.End {
			p.Italics = append(p.Italics, italic)
		}
	}
	return p
}
