package wikihtml

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"github.com/wikitab/wikitab/internal/base/lang"
	"github.com/wikitab/wikitab/internal/model/passage"
)

// readMasthead gives a page's title and the name of its site. A stray element in the head, such as an iframe,
// moves the rest of it into the body, so only MediaWiki's pages are sure to have them before that.
func readMasthead(document *html.Node, headOnly bool) (title, site string) {
	for n := range document.Descendants() {
		switch {
		case n.DataAtom == atom.Body && headOnly, title != "" && site != "":
			return title, site
		case n.DataAtom == atom.Title && n.Namespace == "" && n.FirstChild != nil: // a drawing has a title too
			title = cmp.Or(title, strings.Join(strings.Fields(n.FirstChild.Data), " "))
		case n.DataAtom == atom.Meta && cmp.Or(attr(n, "property"), attr(n, "name")) == "og:site_name":
			site = cmp.Or(site, strings.TrimSpace(attr(n, "content")))
		}
	}
	return title, site
}

// isFurniture is true of a web page's share bar, newsletter box and the like, by a word in its classes or id.
// A long block is none, since sites also give such names to what holds the story: "has-share-bar".
func isFurniture(n *html.Node, names string) bool {
	const mostText, mostNodes = 600, 1000
	isOfStory := n.DataAtom == atom.Article || n.DataAtom == atom.Main || n.DataAtom == atom.Section && attr(n, "class") == ""
	if isOfStory || !slices.ContainsFunc(strings.Fields(names), namesFurniture) {
		return false
	}
	size, nodes := 0, 0
	for inner := range n.Descendants() {
		nodes++
		if inner.Type == html.TextNode && inner.Parent.DataAtom != atom.Script && inner.Parent.DataAtom != atom.Style {
			size += len(strings.TrimSpace(inner.Data))
		}
		if size > mostText || nodes > mostNodes || inner.DataAtom == atom.H1 || inner.DataAtom == atom.Article {
			return false
		}
	}
	return true
}

func namesFurniture(name string) bool {
	const mostWords = 4 // a longer id is made of a heading: "costs-as-a-share-of-the-budget"
	words := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return !unicode.IsLetter(r) })
	return len(words) <= mostWords && slices.ContainsFunc(words, lang.FurnitureClasses.Any().Has)
}

var furnitureStart = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)^` + lang.FurnitureStarts.Any().WholePattern())
})

// isFurnitureLine is true of a short line such as "Share on Twitter" or a notice of copyright.
func isFurnitureLine(line string) bool {
	const longest = 120
	return len(line) <= longest && furnitureStart().MatchString(line)
}

// closingCall matches a paragraph's last sentence, and what may follow it, if that sends readers to a social site.
var closingCall = sync.OnceValue(func() *regexp.Regexp {
	calls, sites := lang.FurnitureCalls.Any().WholePattern(), lang.SocialSites.Any().WholePattern()
	return regexp.MustCompile(`(?:^|[.!?)] |[-–—] )((?i:` + calls + `)[^!?"“”]{0,70} (?i:on|via|at) (?i:` + sites + `).{0,100})$`)
})

// withoutClosingCall cuts "Follow Ana Brill on Twitter: @brill" from a paragraph's end.
func withoutClosingCall(p passage.Passage) passage.Passage {
	const longest = 250
	start := max(len(p.Text)-longest, 0)
	found := closingCall().FindStringSubmatchIndex(p.Text[start:])
	if found == nil || found[2] == 0 && start > 0 {
		return p
	}
	return partOf(p, 0, len(strings.TrimRight(p.Text[:start+found[2]], " -–—")))
}
