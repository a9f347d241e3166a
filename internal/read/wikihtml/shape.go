package wikihtml

import (
	"github.com/wikitab/wikitab/internal/base/count"
	"github.com/wikitab/wikitab/internal/model/value"
)

// shape counts the kinds of cell that start in a row.
type shape struct {
	filled    int // cells with text; the next five count among these
	headers   int
	strong    int
	shaded    int
	figures   int
	linked    int
	dataCells int   // td cells, with or without text
	inherited int   // columns whose text comes from a row above
	first     *slot // the first with text
}

func (r *gridRow) shape() shape {
	var sh shape
	for i := range r.own {
		s := &r.own[i]
		sh.dataCells += count.If(!s.header)
		if !s.filled() {
			continue
		}
		sh.filled++
		if sh.first == nil {
			sh.first = s
		}
		sh.headers += count.If(s.header)
		sh.strong += count.If(s.strong())
		sh.shaded += count.If(s.shaded)
		sh.figures += count.If(value.IsFigure(s.Text))
		sh.linked += count.If(len(s.Links) > 0)
	}
	for _, s := range r.slots {
		sh.inherited += count.If(s.filled() && s.row != r.index)
	}
	return sh
}

// isBanner tells whether the row is one cell across the table: a title, divider or note.
func (g *grid) isBanner(sh shape) bool {
	return sh.filled == 1 && sh.inherited == 0 && sh.first.cols > 1 && 2*sh.first.cols > g.width
}
