package wikihtml

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/wikitab/wikitab/internal/base/count"
	"github.com/wikitab/wikitab/internal/base/lang"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/totals"
	"github.com/wikitab/wikitab/internal/model/value"
)

// emphasis says whether most rows of a body are wholly bold, or wholly header cells, so that such a row is nothing special.
type emphasis struct{ strong, headers bool }

// part is a header and the rows under it. Editors stack several in one table.
type part struct {
	titles []*gridRow
	header []*gridRow
	names  []doc.Column
	rows   []bodyRow
}

type bodyRow struct {
	*gridRow
	kind  doc.Kind // "" for data
	label *slot

	isWide bool // it is a divider in several parts
}

func (g *grid) newPart(titles, header []*gridRow) *part {
	p := &part{titles: titles, header: header, names: make([]doc.Column, g.width)}
	for col := range p.names {
		p.names[col] = nameColumn(header, col)
	}
	return p
}

// split sorts the rows under the first header, and starts a new part at each different header.
func (g *grid) split(first *part, rows []*gridRow) []*part {
	shapes := g.memory.shapes.Take(len(rows))
	strong, headers, banners := 0, 0, 0
	for i, row := range rows {
		sh := row.shape()
		shapes[i] = sh
		if g.isBanner(sh) {
			banners++
			continue
		}
		strong += count.If(sh.strong == sh.filled)
		headers += count.If(sh.headers == sh.filled)
	}
	most := func(n int) bool { return 4*n > 3*(len(rows)-banners) }
	usual := emphasis{strong: most(strong), headers: most(headers)}

	// Where about every second row is one wide cell, and the first is not, each describes the row above.
	alternate := banners > 1 && 5*banners >= 2*len(rows)
	if alternate && !g.isBanner(shapes[0]) {
		for i, row := range rows {
			row.summary = row.summary || g.isBanner(shapes[i]) && !shapes[i].first.strong() && !row.footer
		}
	}

	parts, p := []*part{first}, first
	p.rows = make([]bodyRow, 0, len(rows))
	for i := 0; i < len(rows); i++ {
		row, sh := rows[i], shapes[i]
		below := 0
		for below < totals.NearEnd && i+below+1 < len(rows) && !g.isBanner(shapes[i+below+1]) {
			below++
		}
		kind := g.kindOf(p, row, sh, usual, below)
		isWide := kind == "" && g.isWideDivider(p, rows[i:], sh)
		if isWide {
			kind = doc.Divider
		}
		if kind == doc.Divider && g.headsOneValue(rows[i:]) {
			p = g.newPart(nil, rows[i:i+1])
			parts = append(parts, p)
			continue
		}
		if kind == "" {
			if n := g.newHeaderRows(p, rows[i:], sh, usual); n > 0 {
				p = g.newPart(p.takeClosingDividers(), rows[i:i+n])
				parts = append(parts, p)
				i += n - 1
				continue
			}
			if sh.isHeading(usual) && len(p.header) > 0 {
				switch {
				case p.isBrokenRow(row):
					kind = doc.Note
				case p.namesLike(sh.first):
					kind = doc.RepeatedHeader
				case below > 0: // at the end it divides nothing
					kind = doc.Divider
				}
			}
		}
		p.rows = append(p.rows, bodyRow{gridRow: row, kind: kind, label: sh.first, isWide: isWide})
	}
	return parts
}

// isHeading tells whether a row in the body is all header cells with words.
func (sh shape) isHeading(usual emphasis) bool {
	return sh.headers == sh.filled && !usual.headers && sh.figures == 0 && sh.inherited == 0 && sh.dataCells == 0
}

// newHeaderRows counts the rows of a different header in mid-table: one as fine as the data that follows it.
func (g *grid) newHeaderRows(p *part, rows []*gridRow, sh shape, usual emphasis) int {
	yearsAsNames := sh.headers == sh.filled && sh.dataCells == 0 && sh.inherited == 0 && !usual.headers && p.namesLike(sh.first)
	boldNames := sh.strong == sh.filled && sh.figures == 0 && p.namesLike(sh.first)
	if sh.filled < 2 || !sh.isHeading(usual) && !yearsAsNames && !boldNames {
		return count.If(len(p.header) > 0 && len(p.rows) > 0 && startsGluedTable(sh, rows, usual))
	}
	n := g.headerRows(rows)
	if n == 0 || n == len(rows) || p.continuesDiagram(rows[0]) {
		return 0
	}
	named := 0
	for _, row := range rows[:n] {
		named = max(named, len(row.own)+row.shape().inherited)
	}
	if below := rows[n].shape(); 4*named < 3*below.filled || below.headers == below.filled && !g.isBanner(below) {
		return 0
	}
	return n
}

// isBrokenRow finds a lone header cell among rows that start with one. It has lost its other cells, and heads nothing.
func (p *part) isBrokenRow(row *gridRow) bool {
	isLone := len(row.own) == 1 && row.own[0].cols == 1 && len(p.names) > 2
	return isLone && p.endsInData() && !p.isDivided() && len(p.lastRow().own) > 1 && p.lastRow().own[0].header
}

// namesLike tells whether a cell has the text of a header above it.
func (p *part) namesLike(s *slot) bool { return s.repeats(p.header) }

// takeClosingDividers removes the dividers at the part's end, which are the next part's title.
func (p *part) takeClosingDividers() []*gridRow {
	var titles []*gridRow
	for len(p.rows) > 0 && p.lastRow().kind == doc.Divider {
		titles = append(titles, p.lastRow().gridRow)
		p.rows = p.rows[:len(p.rows)-1]
	}
	slices.Reverse(titles)
	return titles
}

// kindOf sorts a row. Below counts the rows between it and the end of its table or group.
func (g *grid) kindOf(p *part, row *gridRow, sh shape, usual emphasis, below int) doc.Kind {
	const longestDivider = 120
	lead := sh.first
	switch {
	case row.repeats(p.header):
		return doc.RepeatedHeader
	case p.isOneWide() && !lead.header && sh.filled == 1:
		return ""
	case sh.filled == 1 && lead.cols > 1 && p.endsInData() && (row.summary || g.isBanner(sh) && p.isAboutLastRow(lead.Text)):
		return doc.Remark
	case g.isBanner(sh):
		long := utf8.RuneCountInString(lead.Text) > longestDivider
		isSmallFigure := value.IsFigure(lead.Text) && len(lead.Text) < len("2001")
		// An ordinary cell divides only a table that starts with a divider; elsewhere it remarks on what came before.
		mayDivide := lead.header || p.isDivided()
		if row.footer || row.summary || long || isSmallFigure || !mayDivide {
			return doc.Note
		}
		return doc.Divider
	case len(p.header) > 0 && row.isEchoedHeading(sh):
		return doc.Divider
	case p.isSum(row, sh, usual, below == 0):
		return doc.Total
	case row.turnoutLabel(sh) != nil:
		return doc.Turnout
	case row.isTotal(sh, usual, below):
		return doc.Total
	case sh.filled == 1 && sh.inherited == 0 && p.isAcross(lead) && !lead.isOneLink() && !lead.header:
		return doc.Note
	}
	return ""
}

func (p *part) lastRow() *bodyRow { return &p.rows[len(p.rows)-1] }

func (p *part) endsInData() bool { return len(p.rows) > 0 && p.lastRow().kind == "" }

// isAboutLastRow tells a sentence on a match or a fight from a heading. In a part that starts with such words, they are headings.
func (p *part) isAboutLastRow(text string) bool {
	startsWithOutcome := p.rows[0].kind == doc.Divider && isOutcome(p.rows[0].label.Text)
	return p.lastRow().isNamedIn(text) || isOutcome(text) && !startsWithOutcome
}

func isOutcome(text string) bool {
	lower := strings.ToLower(text)
	return strings.Count(text, " ") > 2 && (lang.OutcomeStarts.Any().PrefixOf(lower) != "" || lang.OutcomeWords.Any().FoundIn(lower))
}

// isNamedIn tells whether a sentence is about one of the row's links: "Larks won 4–3 on penalties".
func (r *gridRow) isNamedIn(sentence string) bool {
	return strings.Count(sentence, " ") > 2 && slices.ContainsFunc(r.own, func(s slot) bool {
		return len(s.Links) > 0 && !value.IsFigure(s.Text) && strings.HasPrefix(sentence, s.Text+" ")
	})
}

// isDivided tells whether the part starts with a divider, or is about to.
func (p *part) isDivided() bool { return len(p.rows) == 0 || p.rows[0].kind == doc.Divider }

// isAcross tells whether a cell spans columns with different names.
func (p *part) isAcross(s *slot) bool {
	name := ""
	for _, column := range p.names[s.col : s.col+s.cols] {
		if name != "" && column.Header != "" && column.Header != name {
			return true
		}
		if column.Header != "" {
			name = column.Header
		}
	}
	return false
}
