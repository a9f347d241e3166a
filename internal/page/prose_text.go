package page

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"github.com/wikitab/wikitab/internal/nlp/text"
	"github.com/wikitab/wikitab/internal/wiki"
)

// Formula stands in prose for a formula that is more than plain signs. Without it the sentence would say something else.
const Formula = "[formula]"

// unspoken holds the place of a pronunciation or of coordinates, until the words and marks around it are taken out too.
const unspoken = "\uFFFC"

// proseElement tells whether it has dealt with an element that prose reads otherwise than a cell does.
func (r *textReader) proseElement(n *html.Node) bool {
	switch class := attr(n, "class"); {
	case isSilent(n):
	case isUnspoken(n, class):
		r.write(unspoken)
	case hasClass(class, "mwe-math-element") || hasClass(class, "tex") || n.DataAtom == atom.Math:
		if tex := formula(n); tex == "" || strings.ContainsAny(tex, `\{^_`) {
			r.write(Formula)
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
	case atom.Template, atom.Svg, atom.Button, atom.Select, atom.Textarea, atom.Label, atom.Iframe, atom.Object, atom.Title, atom.Del, atom.S:
		return true
	}
	return attr(n, "id") == "coordinates" || isApparatus(attr(n, "class"))
}

func isUnspoken(n *html.Node, class string) bool {
	for name := range strings.FieldsSeq(class) {
		switch name {
		case "IPA", "IPA-label", "ext-phonos", "haudio", "audiolink", "audiolinkinfo", "geo-inline", "geo-default":
			return true
		}
	}
	href := attr(n, "href")
	return strings.Contains(href, "respelling_key") || strings.Contains(href, "Help:IPA") || strings.Contains(href, "Wikipedia:IPA") ||
		strings.HasSuffix(href, ".ogg") || strings.HasSuffix(href, ".oga") || strings.Contains(attr(n, "title"), "pronunciation respelling")
}

// readPassages reads a run of text, which is one paragraph unless it has empty lines.
func (r *textReader) readPassages(n *html.Node, evenBold, evenLinks bool) []text.Passage {
	read, spans := r.readSpans(n)
	whole := text.Passage{Text: strings.ReplaceAll(read.Text, "\n", " ")}
	linked := 0
	for _, link := range read.Links {
		if linked += link.End - link.Start + len(" | "); link.Title != "" {
			whole.Links = append(whole.Links, text.Link{Span: text.Span{Start: link.Start, End: link.End}, Title: strings.Clone(link.Title)})
		}
	}
	if linked >= len(whole.Text) && !evenLinks || read.bold && !evenBold { // a menu, or a heading
		return nil
	}
	for _, s := range spans {
		if s.kind == italicSpan {
			whole.Italics = slices.DeleteFunc(whole.Italics, func(inner text.Span) bool { return inner.Start >= s.start })
			whole.Italics = append(whole.Italics, text.Span{Start: s.start, End: s.end})
		}
	}
	var passages []text.Passage
	start := 0
	for part := range strings.SplitSeq(whole.Text, "\f") {
		passage := tidyPassage(without(whole, [][]int{{0, start}, {start + len(part), len(whole.Text)}}))
		if start += len(part) + 1; strings.ContainsFunc(strings.ReplaceAll(passage.Text, Formula, ""), unicode.IsLetter) {
			passages = append(passages, passage)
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

func tidyPassage(p text.Passage) text.Passage {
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

// without cuts stretches, which are in order, from a passage.
func without(p text.Passage, cuts [][]int) text.Passage {
	var kept strings.Builder
	at := 0
	for _, cut := range cuts {
		kept.WriteString(p.Text[at:cut[0]])
		at = cut[1]
	}
	kept.WriteString(p.Text[at:])
	move := func(s text.Span) text.Span {
		moved := s
		for _, cut := range cuts {
			moved.Start -= max(0, min(s.Start, cut[1])-cut[0])
			moved.End -= max(0, min(s.End, cut[1])-cut[0])
		}
		return moved
	}
	rest := text.Passage{Text: kept.String()}
	for _, link := range p.Links {
		if link.Span = move(link.Span); link.Start < link.End {
			rest.Links = append(rest.Links, link)
		}
	}
	for _, italic := range p.Italics {
		if italic = move(italic); italic.Start < italic.End {
			rest.Italics = append(rest.Italics, italic)
		}
	}
	return rest
}
