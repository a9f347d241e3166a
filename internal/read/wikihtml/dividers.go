package wikihtml

import (
	"slices"

	"github.com/wikitab/wikitab/internal/model/doc"
)

// isWideDivider finds a divider in several parts, such as "Japan | League | Emperor's Cup | Total" under a header
// of two levels. It echoes the upper level, and no lower level follows it, so it is no new header.
func (g *grid) isWideDivider(p *part, rows []*gridRow, sh shape) bool {
	if len(p.header) < 2 || len(rows) < 2 || sh.headers < sh.filled || sh.filled < 2 || sh.figures > 0 {
		return false
	}
	if sh.inherited > 0 || sh.first.cols == 1 || p.namesLike(sh.first) {
		return false
	}
	echoes := slices.ContainsFunc(rows[0].own, func(s slot) bool { return s.filled() && s.repeats(p.header[:1]) })
	return echoes && g.headerRows(rows) == 1
}

// renames gives the parts of a wide divider, after its label, that differ from the upper headers above them. It may give nil.
func (p *part) renames(row bodyRow) (byHeader map[string]*doc.Cell) {
	for i := 0; row.isWide && i < len(row.own); i++ {
		s := &row.own[i]
		upper := p.header[0].slots[s.col]
		if s == row.label || !s.filled() || !upper.filled() || s.repeats(p.header[:1]) {
			continue
		}
		if byHeader == nil {
			byHeader = map[string]*doc.Cell{}
		}
		byHeader[headerText(upper)] = s.kept
	}
	return byHeader
}

// endsGroup tells whether a row that is set aside parts the rows below it from the divider above.
// After a total they may be outside the group. A bold line that is no divider, as it is too long, heads others.
func (r bodyRow) endsGroup() bool {
	return r.kind == doc.Total || r.kind == doc.Note && r.label.strong() && !r.summary
}

// headsOneValue finds a header across the table over a link across it, with no ordinary row below:
// "Best Goalkeeper" over her name. The header names the value, and divides nothing.
func (g *grid) headsOneValue(rows []*gridRow) bool {
	const mostLines = 2
	if len(rows) < 2 || !rows[0].shape().first.header {
		return false
	}
	lines := 0
	for _, row := range rows[1:min(len(rows), mostLines+2)] {
		sh := row.shape()
		if sh.headers == sh.filled {
			break
		}
		if !g.isBanner(sh) || row.footer || lines == 0 && !sh.first.isOneLink() {
			return false
		}
		lines++
	}
	return lines > 0 && lines <= mostLines
}

// isOneWide tells whether the part's header is one cell across the table.
func (p *part) isOneWide() bool {
	return len(p.header) == 1 && len(p.header[0].own) == 1 && 2*p.header[0].own[0].cols > len(p.names) && len(p.names) > 1
}
