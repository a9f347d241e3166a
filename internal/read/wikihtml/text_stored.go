package wikihtml

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"github.com/wikitab/wikitab/internal/model/passage"
)

// This file reads the text that MediaWiki keeps in attributes: formulas and language variants.

func isFormula(n *html.Node, class string) bool {
	return n.DataAtom == atom.Math || hasClass(class, "mwe-math-element")
}

// writeFormula keeps a formula's digits from joining a number before it.
func (r *textReader) writeFormula(tex string) {
	if r.wouldJoinDigits(tex) {
		r.write(`\,`) // a thin space, which no reader of numbers takes for a separator of thousands
	}
	r.write(tex)
	r.Formula = true
}

// formula is the TeX of a formula, without the wrapper that MediaWiki adds.
func formula(n *html.Node) string {
	tex := texOf(n)
	for node := range n.Descendants() {
		if tex != "" {
			break
		}
		tex = texOf(node)
	}
	for _, wrapper := range []string{`{\displaystyle `, `{\textstyle `} {
		if inner, ok := strings.CutPrefix(tex, wrapper); ok {
			return strings.TrimSuffix(inner, "}")
		}
	}
	if tex != "" {
		return tex
	}
	return cmp.Or(sourceOfFormula(n), loneToken(n), passage.Formula)
}

func texOf(n *html.Node) string {
	if attr(n, "encoding") == "application/x-tex" && n.FirstChild != nil {
		return n.FirstChild.Data
	}
	return attr(n, "alttext") + attr(n, "alt")
}

// sourceOfFormula is what the editor wrote between <math> and </math>, which Parsoid keeps.
func sourceOfFormula(n *html.Node) string {
	var call struct{ Body struct{ Extsrc string } }
	_ = json.Unmarshal([]byte(attr(n, "data-mw")), &call) // without it there is no source
	return strings.TrimSpace(call.Body.Extsrc)
}

// loneToken is the text of MathML that is one number or name and no more; else "".
func loneToken(n *html.Node) (token string) {
	for node := range n.Descendants() {
		switch {
		case node.Type == html.ElementNode && !slices.Contains(plainMathML, node.Data):
			return ""
		case node.Type != html.TextNode || strings.TrimSpace(node.Data) == "":
		case token != "":
			return ""
		default:
			token = strings.TrimSpace(node.Data)
		}
	}
	return token
}

var plainMathML = []string{"math", "mrow", "mstyle", "mn", "mi", "mtext"}

// variantAttribute holds what wikitext has between -{ and }-. Parsoid leaves the element empty.
const variantAttribute = "data-mw-variant"

// variantText is HTML, with the variant of the language that it is for.
type variantText struct {
	Language string `json:"l"`
	HTML     string `json:"t"`
	From     string `json:"f"` // of a one-way rule: the text before conversion
}

// variantHTML is what a rule shows in a page's language: that variant's text, or else the first.
func variantHTML(rule, language string) string {
	var parsed struct {
		Disabled, Name, Filter struct{ T string }
		Twoway, Oneway         []variantText
	}
	_ = json.Unmarshal([]byte(rule), &parsed) // a rule that cannot be read shows nothing
	choices := slices.Concat(parsed.Twoway, parsed.Oneway)
	for _, choice := range choices {
		if strings.EqualFold(choice.Language, language) {
			return choice.HTML
		}
	}
	if len(choices) > 0 {
		return cmp.Or(choices[0].From, choices[0].HTML)
	}
	return cmp.Or(parsed.Disabled.T, parsed.Filter.T, parsed.Name.T)
}

// variant writes the text of an empty element that stands for a language variant.
func (r *textReader) variant(n *html.Node) {
	// Its tree is not counted among the page's nodes, so it must be small.
	const mostParsed, deepest = 16 << 10, 3
	rule := attr(n, variantAttribute)
	if rule == "" || n.DataAtom == atom.Meta { // a meta element only changes the rules for what follows
		return
	}
	markup := variantHTML(rule, r.page.Language)
	if !strings.Contains(markup, "<") {
		r.write(html.UnescapeString(markup))
		return
	}
	if len(markup) <= mostParsed && r.variants < deepest {
		if root, err := parseAny([]byte("<body>" + markup)); err == nil {
			r.variants++
			r.children(root)
			r.variants--
			return
		}
	}
	r.write(withoutTags(markup))
}

func withoutTags(markup string) string {
	var text strings.Builder
	t := tags{data: []byte(markup)}
	for from := 0; t.next(); from = t.end {
		text.WriteString(markup[from:t.start])
	}
	return html.UnescapeString(text.String() + markup[t.end:])
}
