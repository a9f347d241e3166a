package wikihtml

import (
	"slices"
	"strings"
)

// isEchoedHeading finds a divider that is written out in each column, in place of one cell across them.
func (r *gridRow) isEchoedHeading(sh shape) bool {
	const fewest = 3
	if sh.headers < fewest || sh.headers < len(r.own) || sh.figures > 0 || sh.inherited > 0 {
		return false
	}
	return !slices.ContainsFunc(r.own, func(s slot) bool { return s.Text != sh.first.Text })
}

// continuesDiagram tells whether a row is more of the numbered places above it, as the seats D39 to D48 are.
func (p *part) continuesDiagram(row *gridRow) bool {
	return len(p.header) == 0 && len(p.rows) > 0 && row.isNumberedPlaces() && p.lastRow().isNumberedPlaces()
}

func (r *gridRow) isNumberedPlaces() bool {
	const fewest, longestPrefix = 5, 2
	places := 0
	for i := range r.own {
		text := r.own[i].Text
		prefix := strings.TrimRight(text, "0123456789")
		if prefix != "" && prefix != text && len(prefix) <= longestPrefix {
			places++
		}
	}
	return places >= fewest && 2*places > len(r.own)
}
