package wikihtml

import (
	"bytes"
	"slices"

	"golang.org/x/net/html/atom"

	"github.com/wikitab/wikitab/internal/base/count"
)

// listScanner finds the top-level lists too. It drives a scanner from outside, so that a scan for tables pays nothing for it.
type listScanner struct {
	scanner
	outer  outerElement
	starts []int // of the lists and headings

	paragraph int  // where the open paragraph starts, if it matters; else -1
	afterList bool // no prose has come since the last list or bold line
}

// outerElement is the open list, or the open element in which no list counts. Its depth is 0 if there is none.
type outerElement struct {
	name          atom.Atom
	depth         int // of elements with its name
	isList        bool
	start         int
	blocks, level int // how many blocks came before it, and how many containers are around it
}

// scanLists gives the lists, the headings, and the tables that have either inside and so may be only layout.
// Of paragraphs it gives those that may head a list, or part it from the next.
func scanLists(data []byte) []block {
	s := &listScanner{scanner: scanner{tags: tags{data: data}}, paragraph: -1}
	for !s.done && s.next() {
		if s.closing {
			s.closeElement()
		} else {
			s.openElement()
		}
	}
	s.endOuter(len(data))
	slices.Sort(s.starts)
	return withoutIdleParagraphs(data, slices.DeleteFunc(s.blocks, func(b block) bool {
		next, _ := slices.BinarySearch(s.starts, b.start)
		return b.level == 0 && !b.isText && (next == len(s.starts) || s.starts[next] >= b.end)
	}))
}

// withoutIdleParagraphs drops the paragraphs that no list follows in their section.
func withoutIdleParagraphs(data []byte, blocks []block) []block {
	kept, needed := blocks[:0], 0
	for _, b := range blocks {
		if b.level > 0 {
			kept = kept[:needed]
		}
		kept = append(kept, b)
		if data[b.start+1]|0x20 != 'p' {
			needed = len(kept)
		}
	}
	return kept[:needed]
}

// element is the current tag's name, if it has a bearing on lists.
func (s *listScanner) element() atom.Atom {
	switch s.name()[0] | 0x20 {
	case 'l', 's', 'i', 'b', 'p': // most tags
		return 0
	}
	if len(s.name()) > 1 {
		for _, name := range listElements {
			if s.is(name.String()) {
				return name
			}
		}
	}
	return 0
}

func (s *listScanner) openElement() {
	switch name := s.element(); {
	case name == 0:
		if s.outer.depth == 0 && s.is("p") {
			s.openParagraph()
		}
	case s.outer.depth > 0:
		s.outer.depth += count.If(name == s.outer.name)
	default:
		s.paragraph = -1
		if barred := barsLists(name, s.attr("id"), s.attr("class"), s.attr("role")); barred || isList(name) {
			s.outer = outerElement{name: name, depth: 1, isList: !barred, start: s.start, blocks: len(s.blocks), level: len(s.open)}
		}
	}
	if s.name()[0]|0x20 == 'h' && s.headingLevel() > 0 {
		s.starts = append(s.starts, s.start)
	}
	inSkin := !s.inContent
	s.openTag()
	if inSkin && s.inContent {
		s.outer = outerElement{}
	}
}

func (s *listScanner) openParagraph() {
	rest := s.data[s.end:]
	bold := bytes.HasPrefix(rest, []byte("<b>")) || bytes.HasPrefix(rest, []byte("<b "))
	s.paragraph = -1
	if bold || s.afterList {
		s.paragraph = s.start
		s.afterList = len(rest) == 0 || !isLetter(rest[0]) || len(s.tables) > 0
	}
}

func (s *listScanner) closeElement() {
	if s.paragraph >= 0 && s.is("p") {
		s.blocks = append(s.blocks, block{start: s.paragraph, end: s.end, isText: true})
		s.paragraph = -1
	}
	if name := s.element(); s.outer.depth == 1 && name == s.outer.name {
		s.endOuter(s.end)
	} else if s.outer.depth > 1 && name == s.outer.name {
		s.outer.depth--
	} else if closesContainer := name == atom.Div || name == atom.Table; closesContainer && len(s.open) == s.outer.level {
		s.endOuter(s.start) // it was never closed
	}
	s.closeTag()
}

func (s *listScanner) endOuter(end int) {
	if outer := s.outer; outer.isList {
		s.starts = append(s.starts, outer.start)
		s.afterList = true
		s.blocks = append(s.blocks[:min(outer.blocks, len(s.blocks))], block{start: outer.start, end: end, isText: true})
	}
	s.outer = outerElement{}
}
