package wikihtml

import (
	"bytes"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"github.com/wikitab/wikitab/internal/base/count"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/read/lists"
)

// reading is a cell's text with what the layout of the table needs to know of it.
type reading struct {
	doc.Cell
	hints []string // what its abbreviations stand for
	bold  bool     // all of its text is
	icon  bool     // its text is only the label of a flag or tick

	noteDigits  string // raised digits at its end that link to a note
	closingMark string // the picture of a dagger after its text; like a footnote mark, it is no part of that
}

// textReader turns an element into the text that a reader sees.
type textReader struct {
	page  *doc.Document
	arena *doc.Arena
	// taken are the tables that stand on their own, and so are no text of a cell around them.
	taken map[*html.Node]bool

	reading
	linkRoom           []doc.Link // for the links while they are read
	text               []byte
	gap                byte // the space or line break owed before the next character
	icons              []icon
	pictures           []string
	flagEnd            int // one past the position of the last icon that started a line
	markEnd            int
	signStart, signEnd int // of the last picture that was written as a sign
	boldness           int
	minority           int    // how many elements in small or italic type enclose the text
	majorEnd           int    // of the last text outside them
	target             string // of the enclosing link
	fraction           bool
	variants           int // how many enclose the text

	inItem    bool // it reads a list's item: without the lists inside, and noting spans
	inProse   bool // and that item is a paragraph
	elsewhere bool // the page is on another site, so only a whole address leads to an article
	spans     []lists.Span
}

func (r *textReader) leaveOut(table *html.Node) {
	if r.taken == nil {
		r.taken = map[*html.Node]bool{}
	}
	r.taken[table] = true
}

func (r *textReader) read(n *html.Node) reading {
	r.reading = reading{bold: true}
	r.Links = r.linkRoom[:0]
	r.text, r.icons = r.text[:0], r.icons[:0]
	r.pictures = r.pictures[:0]
	r.gap, r.markEnd, r.flagEnd, r.majorEnd = 0, 0, 0, 0
	r.signStart = 0
	r.children(n)
	r.cutClosingMark()
	if len(r.text) == 0 && len(r.icons) > 0 || len(r.icons) > 1 && len(bytes.Trim(r.text, "/,& \n")) == 0 {
		r.writeIcons()
	}
	if r.markEnd != len(r.text) {
		r.Mark = 0
	}
	r.Text = string(r.text)
	r.Minor = r.minorLength()
	if !strings.HasSuffix(r.Text, r.noteDigits) {
		r.noteDigits = ""
	}
	r.Pictures = strings.Join(r.pictures, " ")
	r.OneIcon = len(r.icons) == 1
	var struck []string
	for _, link := range r.Links {
		if link.Aside != nil && link.Aside.Struck {
			struck = append(struck, r.Text[link.Start:link.End])
		}
	}
	r.Struck = strings.Join(struck, " ")
	r.linkRoom = r.Links
	r.Links = r.arena.Links(r.Links)
	return r.reading
}

// minorLength measures the lines after the last one that has ordinary type.
func (r *textReader) minorLength() int {
	if r.majorEnd == 0 || r.majorEnd >= len(r.Text) {
		return 0
	}
	_, minor, _ := strings.Cut(r.Text[r.majorEnd:], "\n")
	return len(minor)
}

func (r *textReader) children(n *html.Node) {
	if n.FirstChild == nil {
		r.variant(n)
	}
	for child := n.FirstChild; child != nil; child = child.NextSibling {
		switch child.Type {
		case html.TextNode:
			r.write(child.Data)
		case html.ElementNode:
			if r.inItem {
				r.itemElement(child)
			} else {
				r.element(child)
			}
		}
	}
}

func (r *textReader) element(n *html.Node) {
	look := lookOf(n)
	switch {
	case look.class == "" && !look.hidden && n.DataAtom != atom.Math:
	case isFormula(n, look.class) && !look.hidden:
		r.writeFormula(formula(n))
		return
	case r.fraction && (hasClass(look.class, "sr-only") || hasClass(look.class, "visualhide")):
		r.write(fractionSign(n))
		return
	case look.hidden || isApparatus(look.class):
		return
	case !r.fraction && (hasClass(look.class, "frac") || hasClass(look.class, "sfrac")):
		if r.gap == 0 && r.endsInDigit() {
			r.gap = ' ' // 18 and a half are not 181⁄2
		}
		r.fraction = true
		r.children(n)
		r.fraction = false
		return
	case n.DataAtom != atom.Sup && hasClass(look.class, "noprint"):
		r.unlessFootnote(n) // the [de] after a red link goes; an age after a date stays
		return
	case hasClass(look.class, "IPA"): // its links explain the notation
		links := len(r.Links)
		r.children(n)
		r.Links = r.Links[:links]
		return
	case hasClass(look.class, "selflink") || hasClass(look.class, "mw-selflink"):
		r.link(n, r.page.Title)
		return
	}
	start, links := len(r.text), len(r.Links)
	isCaption := n.DataAtom == atom.Figcaption || look.class == "thumbcaption"
	minor := count.If(look.minor || isCaption || n.DataAtom == atom.Small || n.DataAtom == atom.I || n.DataAtom == atom.Em)
	r.minority += minor
	if look.bold || n.DataAtom == atom.B || n.DataAtom == atom.Strong {
		r.boldness++
		r.byTag(n, look)
		r.boldness--
	} else {
		r.byTag(n, look)
	}
	r.minority -= minor
	if look.struck || n.DataAtom == atom.S || n.DataAtom == atom.Del || n.DataAtom == atom.Strike {
		r.strike(start, links)
	}
}

// fractionSign is what a fraction's hidden part stands for: its bar, or the space that keeps 1 1⁄2 from being 11⁄2.
func fractionSign(hidden *html.Node) string {
	if text := hidden.FirstChild; text != nil && (text.Data == "/" || text.Data == "⁄") {
		return "⁄"
	}
	return " "
}

// strike makes an aside of what was written since a position, in place of its links.
func (r *textReader) strike(start, links int) {
	start = r.pastGap(start)
	if start < len(r.text) {
		r.Links = append(r.Links[:links], doc.Link{Start: start, End: len(r.text), Aside: &doc.Aside{Struck: true}})
	}
}

// pastGap moves the start of an element's text past the space or line break that was owed before it.
func (r *textReader) pastGap(start int) int {
	if start < len(r.text) && r.text[start] <= ' ' {
		return start + 1
	}
	return start
}

// wouldJoinDigits tells whether a text would go on with the number that was written last.
func (r *textReader) wouldJoinDigits(text string) bool {
	return r.endsInDigit() && strings.IndexFunc(text, unicode.IsDigit) == 0
}

func (r *textReader) endsInDigit() bool {
	return len(r.text) > 0 && unicode.IsDigit(rune(r.text[len(r.text)-1]))
}

func (r *textReader) byTag(n *html.Node, look look) {
	switch n.DataAtom {
	case atom.Style, atom.Script, atom.Rt, atom.Rp, atom.Noscript, atom.Audio, atom.Video, atom.Map:
	case atom.Br, atom.Hr:
		r.gap = '\n'
	case atom.A:
		var title string
		if address := attr(n, "href"); !r.elsewhere || isOnWikipedia(address) {
			title, _ = r.page.Chapter.LinkTarget(address, r.page.Host)
		}
		if len(title) > maxTitle {
			title = ""
		}
		switch {
		case title == "" && leadsToOtherLanguage(n):
			r.unlessMarker(n)
		case title == "" && isMissingFlag(n):
			r.addIcon(n.FirstChild.Data, "")
		default:
			r.link(n, title)
		}
	case atom.Img:
		r.image(n)
	case atom.Sup:
		r.superscript(n)
	case atom.Sub, atom.Small:
		if text := n.FirstChild; text != nil && text.Type == html.TextNode && !r.fraction && r.wouldJoinDigits(text.Data) {
			r.write(" ") // 12 and a small 3 are not 123
		}
		r.children(n)
	case atom.Td, atom.Th:
		r.write(" ")
		r.children(n)
	case atom.Table:
		if !r.taken[n] && !nodeRole(n).isApart() {
			r.line(n)
		}
	case atom.Li, atom.P, atom.Tr, atom.Dd:
		r.List = r.List || len(r.text) > 0
		r.line(n)
	case atom.Div, atom.Ul, atom.Ol, atom.Dl, atom.Dt, atom.Center, atom.Caption, atom.Blockquote, atom.Pre, atom.Figcaption,
		atom.H2, atom.H3, atom.H4, atom.H5, atom.H6:
		r.line(n)
	default:
		if n.DataAtom == atom.Abbr {
			r.hints = append(r.hints, strings.Clone(attr(n, "title")))
		}
		if look.block && !r.fraction {
			r.line(n)
		} else {
			r.children(n)
		}
	}
}

func (r *textReader) line(n *html.Node) {
	r.gap = '\n'
	r.children(n)
	r.gap = '\n'
}

func (r *textReader) link(n *html.Node, title string) {
	start, links, outer := len(r.text), len(r.Links), r.target
	r.target = title
	r.children(n)
	r.target = outer
	flagged, flag := r.flagEnd == start+1, r.flagBefore(start)
	start = r.pastGap(start)
	switch {
	case start == len(r.text) && len(r.icons) > 0 && r.icons[len(r.icons)-1].title == "":
		r.icons[len(r.icons)-1].title = title // a flag, and then a link whose text is hidden
	case start < len(r.text) && len(r.Links) == links:
		link := doc.Link{Start: start, End: len(r.text), Title: title, Flagged: flagged, Flag: flag}
		if title == "" && !r.inItem {
			link.Address = outsideAddress(n)
		}
		if r.text[start] == '[' && hasClass(attr(n, "class"), "autonumber") {
			link.Aside = &doc.Aside{Address: strings.Clone(attr(n, "href"))}
		}
		r.Links = append(r.Links, link)
	}
}

// write adds text, with each run of white space as one space, and without what cannot be seen.
func (r *textReader) write(text string) {
	for len(text) > 0 {
		size := 0
		for size < len(text) && isPrinted(text[size]) {
			size++
			if size+1 < len(text) && text[size] == ' ' && isPrinted(text[size+1]) {
				size++
			}
		}
		if size == 0 {
			var c rune
			c, size = utf8.DecodeRuneInString(text)
			if isUnseen(c) {
				if r.gap == 0 && unicode.IsSpace(c) {
					r.gap = ' '
				}
				text = text[size:]
				continue
			}
		}
		if r.gap != 0 && len(r.text) > 0 {
			r.text = append(r.text, r.gap)
		}
		r.gap = 0
		joinsWords := len(r.text) > 0 && text[:size] == "/" // as in <b>Owner</b> / <b>Operator</b>
		r.bold = r.bold && (r.boldness > 0 || joinsWords)
		r.text = append(r.text, text[:size]...)
		if r.minority == 0 {
			r.majorEnd = len(r.text)
		}
		text = text[size:]
	}
}

func isPrinted(c byte) bool { return c > ' ' && c < 0x7F }

func isUnseen(c rune) bool {
	switch c {
	case '\u00AD', '\u200B', '\u2060', '\uFEFF': // soft hyphen, zero-width space, word joiners
		return true
	}
	return c <= 0xA0 || unicode.IsSpace(c) || unicode.Is(unicode.Bidi_Control, c)
}
