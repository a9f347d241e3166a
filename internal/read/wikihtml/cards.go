package wikihtml

import (
	"cmp"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/count"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/header"
)

const fewestCards, tallestCard = 2, 6

// card is a header that names a thing, and the cells under it: Genoa, Stadio Luigi Ferraris, "Capacity: 36,703".
type card struct {
	head  *slot
	cells []*slot
}

// cardTable reads a grid of cards, such as a tournament's venues, with a row for each. It gives nil for any other.
func (g *grid) cardTable(titles, rows []*gridRow) *doc.Table {
	label := sharedLabel(rows)
	if label == "" {
		return nil
	}
	cards, strays := g.cards(rows)
	labelled, linked, tallest := 0, 0, 0
	for _, c := range cards {
		labelled += count.If(slices.ContainsFunc(c.cells, func(s *slot) bool { return s.label() == label }))
		linked += count.If(len(c.head.Links) > 0)
		tallest = max(tallest, len(c.cells))
	}
	areAlike := 4*min(labelled, linked) >= 3*len(cards)
	if len(cards) < fewestCards || !areAlike || tallest > tallestCard || len(strays) > len(cards) {
		return nil
	}

	table := &doc.Table{Reshaped: doc.Transposed}
	g.entitle(table, titles)
	addOther(table, doc.TitleRow, titles...)
	width := 0
	for _, c := range cards {
		cells := c.row(label)
		width = max(width, len(cells))
		table.Rows = append(table.Rows, doc.Row{Cells: cells})
	}
	for i := range table.Rows {
		row := &table.Rows[i]
		row.Cells = append(row.Cells, slices.Repeat([]*doc.Cell{doc.NoCell}, width-len(row.Cells))...)
	}
	for _, s := range strays {
		texts := make([]string, width)
		texts[0] = s.Text
		table.Other = append(table.Other, doc.OtherRow{Kind: doc.Note, Cells: texts})
	}
	table.Columns = make([]doc.Column, width)
	table.Columns[0].Header, table.Columns[1].Header = header.Column, label
	doc.AssignKeys(table.Columns)
	return table
}

// sharedLabel finds the word that starts two cells in the first rows under linked headers.
func sharedLabel(rows []*gridRow) string {
	if !slices.ContainsFunc(rows[0].own, func(s slot) bool { return s.header && len(s.Links) > 0 }) {
		return ""
	}
	previous := ""
	for _, row := range rows[1:min(len(rows), 2*tallestCard)] {
		for i := range row.own {
			label := row.own[i].label()
			if label != "" && label == previous {
				return label
			}
			previous = cmp.Or(label, previous)
		}
	}
	return ""
}

// label is "Capacity" of "Capacity: 36,703".
func (s *slot) label() string {
	const longest = 30
	label, _, found := strings.Cut(s.Text[:min(len(s.Text), longest)], ": ")
	if !found || strings.ContainsAny(label, "\n0123456789") {
		return ""
	}
	return label
}

// cards goes through the grid in reading order. Strays are the cells of no card, such as a map between them.
func (g *grid) cards(rows []*gridRow) (cards []*card, strays []*slot) {
	heads := make([]*slot, g.width) // the last header in each column
	open := make([]*card, g.width)
	for _, row := range rows {
		for i := range row.own {
			s := &row.own[i]
			head := heads[s.col]
			switch {
			case !s.filled():
			case s.header:
				strays = append(strays, s) // until a cell stands under it
				for col := s.col; col < s.col+s.cols; col++ {
					heads[col], open[col] = s, nil
				}
			case head == nil || s.rows > 2 || s.col+s.cols > head.col+head.cols:
				strays = append(strays, s)
			case open[s.col] == nil:
				open[s.col] = &card{head: head, cells: []*slot{s}}
				cards = append(cards, open[s.col])
			default:
				open[s.col].cells = append(open[s.col].cells, s)
			}
		}
	}
	isHead := map[*slot]bool{}
	for _, c := range cards {
		isHead[c.head] = true
	}
	return cards, slices.DeleteFunc(strays, func(s *slot) bool { return isHead[s] })
}

// row gives the card's header, what follows the label, and then the other cells.
func (c *card) row(label string) []*doc.Cell {
	head := *c.head.kept // two cards may share a header, which is no cell that spans rows
	cells := []*doc.Cell{&head, doc.NoCell}
	for _, s := range c.cells {
		if s.label() == label && cells[1] == doc.NoCell {
			cells[1] = s.from(len(label + ": "))
		} else {
			cells = append(cells, s.kept)
		}
	}
	return cells
}

// from is the cell without the start of its text.
func (s *slot) from(start int) *doc.Cell {
	rest := &doc.Cell{Text: s.Text[start:]}
	rest.Mark = min(s.Mark, len(rest.Text))
	for _, link := range s.Links {
		if link.Start >= start {
			link.Start, link.End = link.Start-start, link.End-start
			rest.Links = append(rest.Links, link)
		}
	}
	return rest
}
