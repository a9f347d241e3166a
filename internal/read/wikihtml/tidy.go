package wikihtml

import (
	"slices"
	"strings"
	"sync"
	"unsafe"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"github.com/wikitab/wikitab/internal/base/buffer"
)

// tidyParser builds the tree of markup that needs no repair, as nearly all of MediaWiki's output is.
// It is several times faster than html.Parse, to which it leaves everything else.
// Its nodes have only the attributes that this package reads, and last until the next call.
// Their text lies in the caller's data, so whatever is kept of it must be copied.
type tidyParser struct {
	nodes buffer.Slab[html.Node]
	attrs buffer.Slab[html.Attribute]
	open  []openElement
}

type openElement struct {
	*html.Node
	inParagraph, inLink bool
}

var tidyParsers = sync.Pool{New: func() any { return new(tidyParser) }}

// release keeps the parser for another page.
func (p *tidyParser) release() {
	p.reset()
	tidyParsers.Put(p)
}

func (p *tidyParser) reset() {
	p.nodes.Reset()
	p.attrs.Reset()
	clear(p.open[:cap(p.open)])
}

// parse returns nil if the HTML parser would have to add, close or move anything but a tbody.
func (p *tidyParser) parse(data []byte) *html.Node {
	root := &html.Node{Type: html.DocumentNode}
	p.reset()
	p.open = append(p.open[:0], openElement{Node: root})
	markup := unsafe.String(unsafe.SliceData(data), len(data)) // a copy would be a fifth of all that a run allocates
	t := tags{data: data}
	for textStart := 0; t.nextName(); textStart = t.end {
		if !p.text(markup[textStart:t.start]) {
			return nil
		}
		name := atomOf(t.name())
		if t.closing {
			t.end = tagEnd(data, t.end)
		}
		if t.closing && !p.end(name) || !t.closing && !p.start(name, &t, markup) {
			return nil
		}
	}
	if len(p.open) > 1 {
		return nil
	}
	return root
}

func (p *tidyParser) top() *openElement { return &p.open[len(p.open)-1] }

func (p *tidyParser) add(kind html.NodeType, name atom.Atom, data string) *html.Node {
	added := &p.nodes.Take(1)[0]
	added.Type, added.DataAtom, added.Data = kind, name, data
	p.top().AppendChild(added)
	return added
}

func holdsOnlyRowsOrCells(name atom.Atom) bool {
	return name == atom.Tr || name == atom.Tbody || name == atom.Table || name == atom.Thead || name == atom.Tfoot
}

func (p *tidyParser) text(text string) bool {
	switch {
	case text == "":
	case holdsOnlyRowsOrCells(p.top().DataAtom):
		return text == "\n" || strings.Trim(text, " \t\r\n") == ""
	case strings.IndexByte(text, '<') >= 0: // a comment
		return false
	default:
		p.add(html.TextNode, 0, html.UnescapeString(text))
	}
	return true
}

func (p *tidyParser) end(name atom.Atom) bool {
	if name == atom.Table && p.top().DataAtom == atom.Tbody {
		p.open = p.open[:len(p.open)-1]
	}
	if len(p.open) == 1 || p.top().DataAtom != name {
		return false
	}
	p.open = p.open[:len(p.open)-1]
	return true
}

func (p *tidyParser) start(name atom.Atom, t *tags, markup string) bool {
	if name == atom.Tr && p.top().DataAtom == atom.Table {
		p.open = append(p.open, openElement{Node: p.add(html.ElementNode, atom.Tbody, "tbody")})
	}
	element := *p.top()
	if !fitsInside(name, element) || len(p.open) > maxNesting/2 {
		return false
	}
	element.Node = p.add(html.ElementNode, name, name.String())
	if strings.HasPrefix(markup[t.end:], ">") {
		t.end++
	} else {
		element.Attr = p.attributes(name, t, markup)
	}
	switch name {
	case atom.Br, atom.Img, atom.Hr, atom.Link, atom.Meta, atom.Wbr:
		return true
	case atom.Style:
		t.rawText()
	case atom.Td, atom.Th, atom.Caption:
		element.inParagraph, element.inLink = false, false
	case atom.P:
		element.inParagraph = true
	case atom.A:
		element.inLink = true
	}
	p.open = append(p.open, element)
	return true
}

func (p *tidyParser) attributes(element atom.Atom, t *tags, markup string) []html.Attribute {
	room, found := p.attrs.Peek(mostAttributes), 0
	for key, value := range t.attrs {
		key := wantedAttribute(element, markup[key.start:key.end])
		if key == "" {
			continue
		}
		isRepeated := slices.ContainsFunc(room[:found], func(a html.Attribute) bool { return a.Key == key })
		if !isRepeated { // of two, the first counts
			room[found].Key = key
			room[found].Val = UnescapeAttribute(markup[value.start:value.end])
			found++
		}
	}
	return p.attrs.Take(found)
}

// atomOf spares the commonest tags the hashing.
func atomOf(name []byte) atom.Atom {
	switch string(name) {
	case "td":
		return atom.Td
	case "a":
		return atom.A
	case "span":
		return atom.Span
	case "tr":
		return atom.Tr
	case "th":
		return atom.Th
	case "img":
		return atom.Img
	case "div":
		return atom.Div
	}
	return atom.Lookup(name)
}

func fitsInside(name atom.Atom, parent openElement) bool {
	switch name {
	case atom.Td, atom.Th:
		return parent.DataAtom == atom.Tr
	case atom.Tr:
		return parent.DataAtom == atom.Tbody || parent.DataAtom == atom.Thead || parent.DataAtom == atom.Tfoot
	case atom.Tbody, atom.Thead, atom.Tfoot, atom.Caption:
		return parent.DataAtom == atom.Table
	case atom.Li:
		return parent.DataAtom == atom.Ul || parent.DataAtom == atom.Ol
	case atom.Dd, atom.Dt:
		return parent.DataAtom == atom.Dl
	case atom.H2, atom.H3, atom.H4, atom.H5, atom.H6:
		return parent.Type == html.DocumentNode || parent.DataAtom == atom.Td || parent.DataAtom == atom.Th
	case atom.A:
		return !parent.inLink && !holdsOnlyRowsOrCells(parent.DataAtom)
	case atom.Table, atom.Div, atom.P, atom.Ul, atom.Ol, atom.Dl, atom.Center, atom.Hr, atom.Figure, atom.Figcaption, atom.Blockquote:
		return !parent.inParagraph && !holdsOnlyRowsOrCells(parent.DataAtom)
	case atom.Span, atom.Img, atom.Br, atom.B, atom.I, atom.Sup, atom.Sub, atom.Small, atom.Abbr, atom.Big, atom.Strong, atom.Em, atom.U,
		atom.S, atom.Font, atom.Cite, atom.Code, atom.Tt, atom.Time, atom.Bdi, atom.Style, atom.Link, atom.Meta, atom.Wbr, atom.Q,
		atom.Del, atom.Ins, atom.Strike, atom.Var, atom.Kbd:
		return !holdsOnlyRowsOrCells(parent.DataAtom)
	}
	return false
}

// mostAttributes is more than wantedAttribute has names.
const mostAttributes = 32

// wantedAttribute gives an attribute's name in lower case, or "" if nothing reads it on this element.
func wantedAttribute(element atom.Atom, key string) string {
	switch key {
	case "class", "style", "href", "rowspan", "colspan", "alt", "width", "id", "role", "bgcolor", "hidden", "src",
		variantAttribute:
		return key
	case "title":
		if element == atom.Abbr {
			return key
		}
		return ""
	case "srcset", "height", "align", "scope", "decoding", "data-file-width", "data-file-height", "data-sort-value", "rel", "typeof":
		return "" // the commonest of the others
	}
	if lower := strings.ToLower(key); lower != key {
		return wantedAttribute(element, lower)
	}
	return ""
}
