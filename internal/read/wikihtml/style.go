package wikihtml

import (
	"slices"
	"strconv"
	"strings"

	"golang.org/x/net/html"

	"github.com/wikitab/wikitab/internal/base/lang"
	"github.com/wikitab/wikitab/internal/base/lazy"
)

// look is what an element's class and style say about its text.
type look struct {
	class  string
	*style // shared, and not to be changed
}

// style is what a style attribute says.
type style struct {
	hidden, bold, shaded, struck bool
	block                        bool
	minor                        bool // its type is small or italic
	hasBackground                bool // if only a transparent one, which hides a bgcolor
}

var noStyle style

func lookOf(n *html.Node) look {
	l := look{style: &noStyle}
	hasColour, isHidden := false, false
	for i := range n.Attr {
		switch a := &n.Attr[i]; a.Key {
		case "class":
			l.class = a.Val
		case "style":
			l.style = styleOf(a.Val)
		case "bgcolor":
			hasColour = true
		case "hidden":
			isHidden = a.Val != "until-found"
		}
	}
	if hasColour || isHidden || l.hidden {
		own := *l.style
		opensByClick := hasClass(l.class, "mw-collapsible-content") || hasClass(l.class, "NavContent")
		own.shaded = own.shaded || hasColour && !own.hasBackground
		own.hidden = (own.hidden || isHidden) && !opensByClick
		l.style = &own
	}
	return l
}

// styleOf remembers, since the cells of a column have the same style.
var styleOf = lazy.Memo(readStyle)

func readStyle(attribute string) *style {
	l := &style{}
	for declaration := range strings.SplitSeq(attribute, ";") {
		property, value, _ := strings.Cut(declaration, ":")
		is := func(words ...string) bool {
			value, _, _ := strings.Cut(value, "!")
			return slices.ContainsFunc(words, func(word string) bool { return strings.EqualFold(strings.TrimSpace(value), word) })
		}
		switch strings.ToLower(strings.TrimSpace(property)) {
		case "display":
			l.hidden, l.block = l.hidden || is("none"), is("block")
		case "visibility":
			l.hidden = l.hidden || is("hidden")
		case "font-weight":
			l.bold = is("bold", "bolder", "700")
		case "font-size":
			percent, err := strconv.Atoi(strings.TrimSuffix(strings.TrimSpace(value), "%"))
			l.minor = l.minor || is("smaller", "small", "x-small") || err == nil && percent < 100
		case "font-style":
			l.minor = l.minor || is("italic")
		case "background", "background-color":
			l.shaded, l.hasBackground = !is("", "transparent", "none"), true
		case "text-decoration":
			l.struck = is("line-through")
		}
	}
	return l
}

// isApparatus tells whether a class marks what is not the article's text: footnote marks, sort keys, edit links.
func isApparatus(class string) bool { return lang.NoTextClasses.Any().HasField(class) }
