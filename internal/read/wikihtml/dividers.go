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

// endsGroup tells whether a row that is set aside parts the rows below it from the divider above.
// After a total they may be outside the group. A bold line that is no divider, as it is too long, heads others.
func (r bodyRow) endsGroup() bool {
	return r.kind == doc.Total || r.kind == doc.Note && r.label.strong() && !r.summary
}
