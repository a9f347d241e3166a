package recipe

import (
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/count"
	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/header"
)

// Pieces is what cleaning makes of a cell. Each piece is a cell again, with its links.
type Pieces struct {
	Own    []*doc.Cell
	Groups [][]*doc.Cell // beside the field's Groups, not yet cleaned by their own keys
}

// Clean gives all the Parts of a cell together.
func (f *Field) Clean(cell *doc.Cell) Pieces {
	all := Pieces{Groups: make([][]*doc.Cell, len(f.Groups))}
	for _, part := range f.Parts(nil, cell) {
		all.Own = append(all.Own, part.Own...)
		for g, found := range part.Groups {
			all.Groups[g] = append(all.Groups[g], found...)
		}
	}
	return all
}

// Parts applies line, split, pattern and replace, in this order, and appends the result.
// Each match of a pattern is a part of its own, since its groups belong together.
func (f *Field) Parts(parts []Pieces, cell *doc.Cell) []Pieces {
	first := len(parts)
	if f.pattern == nil {
		parts = append(parts, Pieces{Own: f.cut(cell)})
	} else {
		for _, piece := range f.cut(cell) {
			parts = f.appendMatches(parts, piece)
		}
	}
	for i := first; i < len(parts) && len(f.Replace) > 0; i++ {
		parts[i].Own = flatten(parts[i].Own, f.replace)
	}
	return parts
}

// cut applies line and split.
func (f *Field) cut(cell *doc.Cell) []*doc.Cell {
	if cell.Text == "" || cell.Across {
		return nil
	}
	pieces := []*doc.Cell{cell.Spoken()}
	if f.labels != nil {
		pieces = f.labelledLines(pieces[0])
	}
	if len(f.Split) > 0 {
		pieces = flatten(pieces, f.split)
	}
	return pieces
}

// PickLinks gives those of some pieces' links and flags that the field asks for, each once. If it asks for none, the pieces stay.
func (f *Field) PickLinks(pieces []*doc.Cell, page Page) (picked []*doc.Cell) {
	if f.links == nil {
		return pieces
	}
	pick := func(text, title string) {
		isPicked := func(cell *doc.Cell) bool { return cell.Links[0].Title == title }
		switch {
		case title == "" || slices.ContainsFunc(picked, isPicked):
		case f.links.Has(title, title, page): // its text may be just "details"
			picked = append(picked, linkedCell(title, title))
		case f.links.Has(text, title, page):
			picked = append(picked, linkedCell(text, title))
		}
	}
	for _, piece := range pieces {
		for _, link := range piece.Links {
			before := piece.Text[:link.Start]
			isInRemark := strings.Count(before, "(") > strings.Count(before, ")") // the flag of a club that has lent a player
			// Icons that show no class stand for a goal or an injury.
			if !isInRemark && f.links.hasClass(link.Flag, link.Flag, page) {
				pick(link.Flag, link.Flag)
			}
			pick(piece.Text[link.Start:link.End], link.Title)
		}
	}
	return picked
}

func flatten(cells []*doc.Cell, cut func(*doc.Cell) []*doc.Cell) (all []*doc.Cell) {
	if len(cells) == 1 {
		return cut(cells[0])
	}
	for _, cell := range cells {
		all = append(all, cut(cell)...)
	}
	return all
}

// appendStretch appends a part of a cell as a cell, unless it is blank. A link survives if its start and half of it do.
func appendStretch(cells []*doc.Cell, cell *doc.Cell, start, end int) []*doc.Cell {
	const space = " \n\u00a0"
	start = end - len(strings.TrimLeft(cell.Text[start:end], space))
	end = start + len(strings.TrimRight(cell.Text[start:end], space))
	if start == end {
		return cells
	}
	part := &doc.Cell{Text: cell.Text[start:end], List: cell.List, OneIcon: cell.OneIcon, Formula: cell.Formula}
	if end == len(cell.Text) && cell.Mark < end-start {
		part.Mark = cell.Mark
	}
	first, _ := slices.BinarySearchFunc(cell.Links, start, func(link doc.Link, at int) int { return link.Start - at })
	for _, link := range cell.Links[first:] {
		if link.Start >= end {
			break
		}
		if 2*(end-link.Start) >= link.End-link.Start {
			link.Start, link.End = link.Start-start, min(link.End, end)-start
			part.Links = append(part.Links, link)
		}
	}
	return append(cells, part)
}

func linesOf(cell *doc.Cell) (lines []*doc.Cell) {
	start := 0
	for line := range strings.Lines(cell.Text) {
		lines = appendStretch(lines, cell, start, start+len(line))
		start += len(line)
	}
	return lines
}

// firstLine stands among labels for a cell's first line, such as an album's title above its details.
const firstLine = "(first)"

// labelledLines takes what follows the field's labels. A label that stands alone has the lines below it, up to the next.
func (f *Field) labelledLines(cell *doc.Cell) (found []*doc.Cell) {
	isBelowLabel := false
	for i, line := range linesOf(cell) {
		label, end := labelOf(line.Text)
		switch {
		case i == 0 && slices.Contains(f.Labels, firstLine):
			found = append(found, line)
		case label == "" && isBelowLabel:
			found = append(found, line)
		case f.labels.HasText(label):
			isBelowLabel = end == len(line.Text)
			found = appendStretch(found, line, end, len(line.Text))
		default:
			isBelowLabel = false
		}
	}
	return found
}

// labelOf gives what stands before a line's first colon, and where the rest starts.
func labelOf(line string) (label string, end int) {
	for _, colon := range []string{":", "："} {
		label, rest, ok := strings.Cut(line, colon)
		if ok {
			return strings.TrimSpace(label), len(line) - len(rest)
		}
	}
	return "", 0
}

// split cuts at the separators outside links and brackets, so "AC/DC" and "(voice/motion)" stay whole.
func (f *Field) split(cell *doc.Cell) (pieces []*doc.Cell) {
	text, links := cell.Text, cell.Links
	start, depth := 0, 0
	for at := 0; at < len(text); at++ {
		if len(links) > 0 && at >= links[0].Start {
			at = max(at, links[0].End) - 1
			links = links[1:]
			continue
		}
		found := slices.IndexFunc(f.Split, func(separator string) bool { return strings.HasPrefix(text[at:], separator) })
		if found < 0 || depth > 0 {
			depth = max(depth+count.If(text[at] == '(')-count.If(text[at] == ')'), 0)
			continue
		}
		pieces = appendStretch(pieces, cell, start, at)
		start = at + len(f.Split[found])
		at = start - 1
	}
	return appendStretch(pieces, cell, start, len(text))
}

// appendMatches matches the pattern in each line or else, since a phrase may be wrapped, in all of them together.
func (f *Field) appendMatches(parts []Pieces, cell *doc.Cell) []Pieces {
	first := len(parts)
	staysWhole := len(f.Groups) > 0 && f.pattern.SubexpIndex(f.Name) < 0 // the pattern is only for other columns
	match := func(text *doc.Cell) {
		at := f.pattern.FindStringSubmatchIndex(header.OneLine(text.Text))
		if at == nil {
			return
		}
		part := f.partAt(text, at)
		if staysWhole {
			part.Own = []*doc.Cell{text}
		}
		parts = append(parts, part)
	}
	var unmatched []*doc.Cell
	if strings.Contains(cell.Text, "\n") {
		for _, line := range linesOf(cell) {
			before := len(parts)
			match(line)
			if len(parts) == before {
				unmatched = append(unmatched, line)
			}
		}
	}
	if len(parts) == first {
		match(cell)
		unmatched = nil
	}
	if len(parts) == first {
		unmatched = []*doc.Cell{cell}
	}
	if staysWhole && len(parts) == first+1 { // only several matches need to be kept apart
		parts[first].Own = []*doc.Cell{cell}
	} else if staysWhole && len(unmatched) > 0 {
		parts = append(parts, Pieces{Own: unmatched})
	}
	return parts
}

// partAt hands each group its stretch of a match. Without named groups the field takes the first group, or else the match.
func (f *Field) partAt(cell *doc.Cell, at []int) Pieces {
	part := Pieces{Groups: make([][]*doc.Cell, len(f.Groups))}
	names := f.pattern.SubexpNames()
	hasNames := len(f.Groups) > 0 || slices.Contains(names, f.Name)
	for i, name := range names {
		start, end := at[2*i], at[2*i+1]
		group := slices.IndexFunc(f.Groups, func(g *Field) bool { return g.Name == name })
		switch {
		case start < 0:
		case name == f.Name || !hasNames && i == min(1, len(names)-1):
			part.Own = appendStretch(part.Own, cell, start, end)
		case group >= 0:
			part.Groups[group] = appendStretch(part.Groups[group], cell, start, end)
		}
	}
	return part
}

// replace compares the whole piece or else each of its lines. A new text keeps the link, and dbr:Title is one.
func (f *Field) replace(cell *doc.Cell) []*doc.Cell {
	isFrom := func(from *Values) bool { return from.HasText(cell.Text) }
	at := slices.IndexFunc(f.replacements, isFrom)
	switch {
	case at < 0 && cell.List && strings.Contains(cell.Text, "\n"):
		return flatten(linesOf(cell), f.replace)
	case at < 0:
		return []*doc.Cell{cell}
	}
	text := f.Replace[at].To
	title, isLink := strings.CutPrefix(text, titlePrefix)
	switch {
	case text == "":
		return nil
	case isLink:
		title = wiki.DecodeTitle(title)
		return []*doc.Cell{linkedCell(title, title)}
	case len(cell.Links) == 1:
		return []*doc.Cell{linkedCell(text, cell.Links[0].Title)}
	}
	return []*doc.Cell{{Text: text}}
}
