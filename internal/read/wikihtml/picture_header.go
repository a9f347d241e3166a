package wikihtml

import (
	"path"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/net/html/atom"
)

// namePictureHeaders gives text to headers that are only pictures, where their files' names differ in one part:
// "Gold medal icon.svg" beside "Silver medal icon.svg" is Gold.
func (g *grid) namePictureHeaders() {
	const deepest, fewest = 3, 3
	for _, row := range g.rows[:min(len(g.rows), deepest)] {
		var pictures []*slot
		var names []string
		hasWords := false
		for i := range row.own {
			s := &row.own[i]
			if s.filled() && !s.strong() {
				return // the data has begun
			}
			hasWords = hasWords || s.filled()
			if name := s.iconFile(); name != "" && (s.header || hasWords && row.index <= 1) {
				pictures, names = append(pictures, s), append(names, name)
			}
		}
		if len(names) < fewest {
			continue
		}
		for i, part := range differingParts(names) {
			pictures[i].Text, pictures[i].bold = strings.Clone(part), true
		}
	}
}

// iconFile is the name, without its ending, of the one small picture in a cell without text.
func (s *slot) iconFile() string {
	if s.filled() || !s.OneIcon {
		return ""
	}
	for n := range s.node.Descendants() {
		if n.DataAtom == atom.Img && fileName().MatchString(attr(n, "alt")) {
			name := attr(n, "alt")
			return strings.TrimSuffix(name, path.Ext(name))
		}
	}
	return ""
}

// differingParts takes off the words that all names start and end with. It gives nil unless distinct words are left.
func differingParts(names []string) []string {
	first := names[0]
	start, end := 0, 0
	for n := 1; n < len(first) && allNames(names, n, func(name string) bool { return name[n-1] == first[n-1] }); n++ {
		if allNames(names, n, func(name string) bool { return partsWords(name, n) }) {
			start = n
		}
	}
	for n := 1; start+n < len(first); n++ {
		if !allNames(names, start+n, func(name string) bool { return name[len(name)-n] == first[len(first)-n] }) {
			break
		}
		if allNames(names, start+n, func(name string) bool { return partsWords(name, len(name)-n) }) {
			end = n
		}
	}
	parts := make([]string, len(names))
	for i, name := range names {
		parts[i] = strings.Trim(name[start:len(name)-end], " -_")
		if !strings.ContainsFunc(parts[i], unicode.IsLetter) {
			return nil
		}
	}
	areDistinct := len(slices.Compact(slices.Sorted(slices.Values(parts)))) == len(parts)
	if start+end == 0 || !areDistinct {
		return nil
	}
	return parts
}

// allNames tells whether all names are longer than a length, and pass a test.
func allNames(names []string, length int, passes func(string) bool) bool {
	return !slices.ContainsFunc(names, func(name string) bool { return len(name) <= length || !passes(name) })
}

// partsWords tells whether a word ends before a position: at a space or hyphen, or where a capital follows.
func partsWords(name string, at int) bool {
	return strings.ContainsAny(name[at-1:at+1], " -_") || name[at] >= 'A' && name[at] <= 'Z'
}

// takeSideLabel makes a header of a picture of a word that stands sideways beside all rows, and names the next column.
func (p *part) takeSideLabel() {
	const fewestRows = 3
	if len(p.header) == 0 || len(p.names) < 2 || len(p.rows) < fewestRows {
		return
	}
	label := p.rows[0].slots[0]
	isPicture := label.filled() && label.header && label.icon && len(label.Links) == 0
	if !isPicture || label != p.lastRow().slots[0] || p.names[0].Header != "" || p.names[1].Header != "" {
		return
	}
	p.names[1].Header = headerText(label)
	for _, row := range p.rows {
		row.slots[0] = nil
	}
}
