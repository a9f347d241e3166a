package wikihtml

import (
	"cmp"
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/reshape"
)

// outline walks a page in document order, since the dialects nest headings in different ways.
type outline struct {
	page    *doc.Document
	text    textReader
	size    doc.Size
	section doc.Section
	levels  []int       // of the headings in section.Path
	blocks  int         // headings and tables taken so far
	lists   *listReader // nil unless lists are asked for

	glossaries  []glossary
	around      surroundings
	readsAround bool       // titles and legends are looked for between the blocks
	matches     *doc.Table // the last table of match reports
}

func newOutline(page *doc.Document, arena *doc.Arena) *outline {
	return &outline{page: page, text: textReader{page: page, arena: arena, elsewhere: !page.IsArticle()}}
}

// readBlocks parses and reads the blocks that a scan has found.
func (o *outline) readBlocks(data []byte, blocks []block) (err error) {
	parser := tidyParsers.Get().(*tidyParser)
	defer parser.release()
	for i, block := range blocks {
		if o.readsAround {
			o.around.moveTo(data, blocks, i)
		}
		if block.isText && o.lists.inApparatus() {
			continue
		}
		markup := data[block.start:block.end]
		if len(markup) > maxNodes { // in the tidy parser, each node takes at least a byte
			if err := checkNodes(markup); err != nil {
				return err
			}
		}
		root := parser.parse(markup)
		if root == nil {
			if root, err = parseAny(markup); err != nil {
				return err
			}
		}
		if err := o.read(root); err != nil {
			return err
		}
	}
	o.explainHeaders()
	return nil
}

// read takes the headings and tables of a tree: the whole page's, or the next block's. It keeps nothing of the tree.
func (o *outline) read(root *html.Node) error {
	clear(o.text.taken)
	return o.walk(root)
}

func (o *outline) walk(n *html.Node) error {
	if o.lists != nil && o.lists.take(n) {
		return nil
	}
	if n.DataAtom == atom.Div || n.DataAtom == atom.Table {
		isMatch, err := o.match(n)
		if isMatch {
			return err
		}
	}
	switch n.DataAtom {
	case atom.H2, atom.H3, atom.H4, atom.H5, atom.H6:
		o.enter(n)
		return nil
	case atom.Div, atom.Table:
		switch role := nodeRole(n); {
		case role == furniture:
			return nil
		case role == box:
			return o.walkBox(n)
		case n.DataAtom == atom.Table:
			return o.table(n, role)
		}
	}
	return o.walkChildren(n)
}

// walkBox takes the wikitables in a box, such as a game's line score or an airport's runways.
// Boxes use that class for layout too, so each must show a header and data.
func (o *outline) walkBox(n *html.Node) error {
	if o.lists != nil {
		return nil
	}
	for child := range n.ChildNodes() {
		role := plain
		if child.DataAtom == atom.Div || child.DataAtom == atom.Table {
			role = nodeRole(child)
		}
		var err error
		switch {
		case role == furniture || role == shell:
		case role == wikitable && !holdsTable(child):
			err = o.table(child, plain)
		default:
			err = o.walkBox(child)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (o *outline) walkChildren(n *html.Node) error {
	for child := n.FirstChild; child != nil; child = child.NextSibling {
		if child.Type == html.ElementNode {
			if err := o.walk(child); err != nil {
				return err
			}
		}
	}
	return nil
}

func (o *outline) enter(heading *html.Node) {
	o.blocks++
	level := int(heading.Data[1] - '0')
	depth := 0
	for depth < len(o.levels) && o.levels[depth] < level {
		depth++
	}
	const longest = 200 // it goes into the name of every row below it
	line := headingOf(o.text.read(heading))
	name := message.Shorten(line.text, longest)
	if name == "" {
		name = "(untitled)"
	}
	o.levels = append(o.levels[:depth], level)
	o.section = doc.Section{
		Path:    append(slices.Clip(o.section.Path[:depth]), name),
		Anchor:  strings.Clone(message.Shorten(anchorOf(heading), 2*longest)),
		Link:    line.link,
		Mention: line.mention,
	}
}

func anchorOf(heading *html.Node) string {
	for child := range heading.ChildNodes() {
		if hasClass(attr(child, "class"), "mw-headline") {
			return attr(child, "id")
		}
	}
	return attr(heading, "id")
}

// table takes the tables inside a table first, because one that holds others may be only their layout.
func (o *outline) table(n *html.Node, role role) error {
	section, place, blocks := o.section, len(o.page.Tables), o.blocks
	var listsBefore listState
	if o.lists != nil {
		listsBefore = o.lists.listState
	}
	if err := o.walkChildren(n); err != nil {
		return err
	}
	// As in the scan, which gives just these tables whole.
	if o.lists != nil && (role == wikitable || role != shell && isHeaded(n)) {
		o.lists.leaveTable(listsBefore)
	}
	isLayout := o.blocks > blocks || role == shell || attr(n, "role") == "presentation"
	if role != wikitable && (isLayout || !isHeaded(n)) {
		return nil
	}
	memory := gridMemories.Get().(*gridMemory)
	defer memory.release()
	grid, err := layOut(n, &o.text, &o.size, memory)
	if err != nil {
		return err
	}
	grid.marker = marker{around: &o.around, language: o.page.Language, size: &o.size}
	if o.around.isKnown && !o.around.isUnderLegend(section) {
		o.around.legend = nil
	}
	if grid.caption.text == "" && !isLayout {
		grid.caption = o.titleAbove(n)
	}
	glosses := grid.glosses()
	if len(glosses) > 0 {
		o.glossaries = append(o.glossaries, glossary{place, glosses})
	}
	var tables []*doc.Table
	for _, table := range grid.tables(role == wikitable && !isLayout, len(section.Path) == 0) {
		table.IsLegend = len(glosses) > 0
		table.Section = section
		isOnlyLegend := isLegend(table) || grid.isSwatchKey() || grid.isColourLine() || grid.isColourColumn()
		if table.IsLegend || isOnlyLegend {
			o.around.keepLegend(section)
		}
		if isOnlyLegend {
			setAside(table, doc.Legend)
		} else if hasClass(attr(n, "class"), "succession-box") || isSuccession(table) {
			setAside(table, doc.Navigation)
		}
		if grid.isLabelled && !table.IsLegend {
			table = reshape.TransposeLabelled(table)
		}
		table = reshape.Normalize(table)
		o.size.AddFrame(table, o.page.Title)
		tables = append(tables, table)
	}
	if len(tables) == 0 && role == plain && len(section.Path) > 0 {
		_, err := o.readMatch(n, true)
		return cmp.Or(err, o.size.Check())
	}
	if err := o.size.Check(); err != nil {
		return err
	}
	if len(tables) > 0 {
		o.blocks++
		o.text.leaveOut(n)
		if o.lists != nil {
			o.lists.listState = listsBefore // what it held is the text of its cells
		}
		o.page.Tables = slices.Insert(o.page.Tables, place, tables...)
	}
	return nil
}

func holdsTable(n *html.Node) bool {
	for inner := range n.Descendants() {
		if inner.DataAtom == atom.Table {
			return true
		}
	}
	return false
}

// isHeaded tells whether a table has a header cell or bold text of its own.
func isHeaded(n *html.Node) bool {
	for child := n.FirstChild; child != nil; child = child.NextSibling {
		if child.DataAtom == atom.Th || child.DataAtom == atom.B || child.DataAtom != atom.Table && isHeaded(child) {
			return true
		}
	}
	return false
}

func nodeRole(n *html.Node) role {
	return roleOf(n.DataAtom == atom.Table, attr(n, "id"), attr(n, "class"), attr(n, "role"))
}

func attr(n *html.Node, key string) string {
	for i := range n.Attr {
		if n.Attr[i].Key == key {
			return n.Attr[i].Val
		}
	}
	return ""
}
