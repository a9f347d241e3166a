package wikihtml

import (
	"bytes"
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"github.com/wikitab/wikitab/internal/model/doc"
)

// surroundings is the markup around the block being read, which the scan has passed over.
// It may hold a table's title and its legend, and is looked at only when a table asks.
type surroundings struct {
	before, after []byte   // up to the blocks on either side
	closesSection bool     // no table follows in the section, so what stands below is about this one
	earlier       []byte   // what stands between the section's heading and its first table
	legend        []byte   // the page's last table that is a legend
	legendPath    []string // the headings under which that legend holds
	block         []byte
	opensSection  bool
	isTitleTaken  bool
	isKnown       bool // there is a scan; a tree that was parsed whole has no surroundings
}

// farthestLegend is how many bytes of markup are searched on each side of a table.
const farthestLegend = 5000

// moveTo makes them the surroundings of one of the blocks.
func (s *surroundings) moveTo(data []byte, blocks []block, at int) {
	start, end := 0, len(data)
	if at > 0 {
		start = blocks[at-1].end
	}
	if at+1 < len(blocks) {
		end = blocks[at+1].start
	}
	b := blocks[at]
	s.isKnown = true
	s.block = data[b.start:b.end]
	s.isTitleTaken = false
	s.before = data[min(max(start, b.start-farthestLegend), b.start):b.start]
	s.after = data[b.end:max(min(end, b.end+farthestLegend), b.end)]
	s.closesSection = at+1 == len(blocks) || blocks[at+1].level > 0
	s.opensSection = at == 0 || blocks[at-1].level > 0
	if s.opensSection {
		s.earlier = s.before
	}
}

// keepLegend notes that the block is a legend. It holds in its section, or beside it if that is called "Key".
func (s *surroundings) keepLegend(section doc.Section) {
	s.legend = s.block[:min(len(s.block), 2*farthestLegend)]
	s.legendPath = section.Path
	if len(section.Path) > 0 && isLegendWord(section.Path[len(section.Path)-1]) {
		s.legendPath = section.Path[:len(section.Path)-1]
	}
}

func (s *surroundings) isUnderLegend(section doc.Section) bool {
	depth := len(s.legendPath)
	return depth <= len(section.Path) && slices.Equal(section.Path[:depth], s.legendPath)
}

// takeTitle gives the bold line or the term that stands right above the block, once.
func (s *surroundings) takeTitle(page *doc.Document) caption {
	const near, longestMarkup = 120, 1500
	tail := s.before[max(len(s.before)-near, 0):]
	if s.isTitleTaken || !bytes.Contains(tail, []byte("</b>")) && !bytes.Contains(tail, []byte("</dt>")) {
		return caption{}
	}
	s.isTitleTaken = true
	lines := linesAbove(s.before[max(len(s.before)-longestMarkup, 0):])
	if len(lines) == 0 {
		return caption{}
	}
	last := lines[len(lines)-1]
	if last.hasPlainText || last.inItem || last.colour != "" {
		return caption{}
	}
	return asTitle(last.caption(page))
}

// titleAbove is the bold line above a table, which may be inside a cell of a layout table.
func (o *outline) titleAbove(table *html.Node) caption {
	if !o.around.isKnown {
		return caption{}
	}
	if table.Parent.DataAtom == atom.Body || table.Parent.Type == html.DocumentNode {
		return o.around.takeTitle(o.page)
	}
	above := table.PrevSibling
	for above != nil && above.Type == html.TextNode && strings.TrimSpace(above.Data) == "" {
		above = above.PrevSibling
	}
	if above == nil || above.DataAtom != atom.P && above.DataAtom != atom.Dl {
		return caption{}
	}
	line := o.text.read(above)
	isTerm := above.FirstChild != nil && above.DataAtom == atom.Dl && !hasChild(above, atom.Dd)
	if !line.bold && !isTerm || strings.Contains(line.Text, "\n") {
		return caption{}
	}
	return asTitle(captionOf(line))
}

func hasChild(n *html.Node, name atom.Atom) bool {
	for child := range n.ChildNodes() {
		if child.DataAtom == name {
			return true
		}
	}
	return false
}

// asTitle gives nothing for a line that is too long for a title, or is a footnote.
func asTitle(line caption) caption {
	const longest = 120
	if len(line.text) > longest || strings.IndexAny(line.text, markSigns) == 0 {
		return caption{}
	}
	line.text = strings.TrimRight(line.text, ": ")
	return line
}
