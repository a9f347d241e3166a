package wikihtml

import (
	"bytes"
	"strings"
	"unicode"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"github.com/wikitab/wikitab/internal/base/lang"
)

// textLine is a line of the text beside a table. A colour swatch starts a new one.
type textLine struct {
	text         string
	colour       string // of the swatch before it
	hasPlainText bool   // some of its letters are not bold
	inItem       bool   // it is in a list's item or a table's cell
	link         []byte // the opening tag of its last link
	linked       []byte // the markup inside that link
}

// lineReader splits a stretch of markup into lines without building a tree, so the stretch may start anywhere.
type lineReader struct {
	tags
	lines    []textLine
	line     textLine
	text     []byte
	boldness int
	inItem   bool
	swatch   atom.Atom // the open element that has a colour
	colour   string
	linkAt   int // where the content of the open link starts in the markup
	swatchAt int // where its text starts
}

// linesAbove reads the markup above a table, from the last heading on.
func linesAbove(markup []byte) []textLine {
	r := &lineReader{tags: tags{data: markup}}
	isCut := !bytes.HasPrefix(bytes.TrimSpace(markup), []byte("<"))
	for r.readToHeading() {
		r.lines, isCut = nil, false
	}
	if isCut && len(r.lines) > 0 {
		return r.lines[1:]
	}
	return r.lines
}

// linesBelow reads the markup below a table, up to the next heading or navigation box.
func linesBelow(markup []byte) []textLine {
	markup, _, _ = bytes.Cut(markup, []byte("navbox"))
	r := &lineReader{tags: tags{data: markup}}
	r.readToHeading()
	return r.lines
}

// readToHeading tells whether it has stopped at a heading, and not at the end. A line that is cut off is dropped.
func (r *lineReader) readToHeading() bool {
	for start := r.end; r.next(); start = r.end {
		r.write(r.data[start:r.start])
		name := atomOf(r.name())
		switch name {
		case atom.H2, atom.H3, atom.H4, atom.H5, atom.H6:
			r.endLine()
			return true
		}
		if r.closing {
			r.closeElement(name)
		} else {
			r.openElement(name)
		}
	}
	return false
}

func (r *lineReader) write(text []byte) {
	r.text = append(r.text, text...)
	if r.boldness == 0 && !r.line.hasPlainText {
		r.line.hasPlainText = strings.ContainsFunc(html.UnescapeString(string(text)), unicode.IsLetter)
	}
	r.line.inItem = r.line.inItem || r.inItem
}

func (r *lineReader) openElement(name atom.Atom) {
	if name == atom.A {
		r.line.link, r.line.linked = r.data[r.start:r.end], nil
		r.linkAt = r.end
		return
	}
	class, style := r.attr("class"), r.attr("style")
	isAside := name == atom.Style || name == atom.Figure || name == atom.Script || hasClass(class, "thumb")
	if isAside || styleOf(style).hidden || isApparatus(class) {
		r.skip(name)
		return
	}
	r.crossBoundary(name)
	switch name {
	case atom.B, atom.Strong, atom.Dt:
		r.boldness++
	case atom.Img: // a dagger may be a picture
		r.text = append(r.text, pictureSigns[r.attr("alt")]...)
	}
	colour := colourOf(style, r.attr("bgcolor"))
	if colour != "" && name != atom.Table && name != atom.Tr {
		r.swatch, r.colour, r.swatchAt = name, colour, len(r.text)
	}
}

var pictureSigns = map[string]string{"dagger": "†", "double-dagger": "‡"}

func (r *lineReader) closeElement(name atom.Atom) {
	if name == atom.A && r.line.link != nil {
		r.line.linked = r.data[r.linkAt:r.start]
	}
	if name == r.swatch && name != 0 {
		r.closeSwatch()
	}
	if name == atom.B || name == atom.Strong || name == atom.Dt {
		r.boldness = max(r.boldness-1, 0)
	}
	r.crossBoundary(name)
}

// closeSwatch starts a line with the swatch's colour, unless the element has words of its own.
func (r *lineReader) closeSwatch() {
	r.swatch = 0
	at := min(r.swatchAt, len(r.text))
	sign := plainText(r.text[at:])
	if !isSign(sign) {
		return
	}
	r.text = r.text[:at]
	r.endLine()
	r.line.colour = r.colour
	r.text = append(r.text, sign+" "...)
}

func (r *lineReader) crossBoundary(name atom.Atom) {
	switch name {
	case atom.Td, atom.Th:
		r.crossCellBoundary()
	case atom.Li, atom.Tr:
		r.endLine()
		r.inItem = !r.closing
	case atom.P, atom.Div, atom.Br, atom.Dt, atom.Dd, atom.Table, atom.Center, atom.Caption:
		r.endLine()
	}
}

// crossCellBoundary ends the line, unless it has only a mark so far, which the next cell explains.
func (r *lineReader) crossCellBoundary() {
	text := plainText(r.text)
	switch {
	case isSign(text) || !r.closing:
		r.text = append(r.text, ' ')
	case lang.BoldWords.Any().Has(strings.ToLower(text)):
		r.text = append(r.text[:0], text+": "...)
	default:
		r.endLine()
	}
}

// skip moves past the end of the element that has just opened.
func (r *lineReader) skip(name atom.Atom) {
	if name == atom.Img || name == atom.Br || name == atom.Link || name == atom.Meta {
		return
	}
	for depth := 1; depth > 0 && r.next(); {
		switch {
		case atomOf(r.name()) != name:
		case r.closing:
			depth--
		default:
			depth++
		}
	}
}

func (r *lineReader) endLine() {
	r.line.text = plainText(r.text)
	if r.line.text != "" {
		r.lines = append(r.lines, r.line)
	}
	r.line, r.text = textLine{}, r.text[:0]
}

func plainText(markup []byte) string {
	return strings.Join(strings.Fields(html.UnescapeString(string(markup))), " ")
}
