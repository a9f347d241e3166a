package wikihtml

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/wikitab/wikitab/internal/base/lang"
	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/header"
)

func isLegendWord(title string) bool {
	title = strings.ToLower(strings.TrimRight(title, ": "))
	title, _, _ = strings.Cut(title, " (") // "Legend (Singles)"
	return lang.Legends.Any().Has(title) || lang.LegendStarts.Any().PrefixOf(title) != ""
}

// isLegend tells whether a table explains another's colours and abbreviations, and so says nothing of the page's subject.
func isLegend(t *doc.Table) bool {
	if isLegendWord(t.Title) {
		return true
	}
	if len(t.Columns) == 0 {
		return false
	}
	isUnnamed := len(t.Rows) > 0 && !slices.ContainsFunc(t.Columns, func(c doc.Column) bool { return c.Header != "" })
	isUnderKey := len(t.Section.Path) > 0 && isLegendWord(t.Section.Path[len(t.Section.Path)-1])
	if isUnderKey && !slices.ContainsFunc(t.Columns, func(c doc.Column) bool { return header.HasName(c.Header) }) {
		return true
	}
	if isUnnamed && (t.IsLegend || startsWithLegendWord(t) || explainsSigns(t)) {
		return true
	}
	if len(t.Columns) > 2 {
		return false
	}
	if len(t.Columns) == 2 && lang.ColourHeaders.Any().Has(strings.ToLower(t.Columns[0].Header)) {
		return lang.MeaningHeaders.Any().Has(strings.ToLower(t.Columns[1].Header))
	}
	last := t.Columns[len(t.Columns)-1].Header
	if isLegendWord(t.Columns[0].Header) && (last == "" || isLegendWord(last)) {
		return true
	}
	lacksMeaning := func(row doc.Row) bool { return !isLegendWord(row.Cells[len(row.Cells)-1].Text) } // as "Denotes a tie"
	if isUnnamed && !slices.ContainsFunc(t.Rows, lacksMeaning) {
		return true
	}
	hasWordFirst := func(row doc.Row) bool { return !isSign(row.Cells[0].Text) }
	return len(t.Columns) == 2 && t.Columns[1].Header == "" && len(t.Rows) > 0 && !slices.ContainsFunc(t.Rows, hasWordFirst)
}

// startsWithLegendWord finds "Key:" before its entries, or "Bold" before its meaning.
// Beside a value and above other rows, "Key" may be a song's.
func startsWithLegendWord(t *doc.Table) bool {
	isOneLine := len(t.Columns) == 1 || len(t.Rows) == 1 && len(t.Columns) > 2
	first := t.Rows[0].Cells[0].Text
	explainsBold := len(t.Columns) == 2 && lang.BoldWords.Any().Has(strings.ToLower(first))
	return isOneLine && isLegendWord(first) || explainsBold
}

// explainsSigns finds one row of signs or codes, each before its meaning: OC, Opening ceremony, ●, Event competitions.
func explainsSigns(t *doc.Table) bool {
	const fewestPairs, longestCode = 3, 2
	cells := t.Rows[0].Cells
	if len(t.Rows) > 1 || len(cells)%2 != 0 || len(cells) < 2*fewestPairs {
		return false
	}
	for pair := range slices.Chunk(cells, 2) {
		if utf8.RuneCountInString(pair[0].Text) > longestCode || len(pair[1].Links) > 0 || len(pair[1].Text) <= 2*longestCode {
			return false
		}
	}
	return slices.ContainsFunc(cells, func(cell *doc.Cell) bool { return isSign(cell.Text) })
}

// isColourColumn tells whether a grid is a few lines of words, each on a colour of its own, as the grades of tournaments are.
func (g *grid) isColourColumn() bool {
	const fewest, most = 2, 12
	if g.width != 1 || len(g.rows) < fewest || len(g.rows) > most {
		return false
	}
	colours := map[string]bool{}
	for _, row := range g.rows {
		s := row.shape().first
		if !s.shaded || s.strong() {
			return false
		}
		colours[cmp.Or(backgroundOf(s.node), backgroundOf(s.node.Parent))] = true
	}
	return len(colours) == len(g.rows)
}

// isColourLine tells whether a grid is one row of words on colours, as Win, Draw, Loss.
func (g *grid) isColourLine() bool {
	if len(g.rows) != 1 || len(g.rows[0].own) < 2 {
		return false
	}
	sh := g.rows[0].shape()
	return sh.shaded >= 2 && sh.shaded >= sh.filled-1 && sh.headers+sh.figures+sh.linked == 0 // a tie may have no colour
}

// isSwatchKey tells whether a grid has nothing but coloured boxes, each before its meaning.
func (g *grid) isSwatchKey() bool {
	const mostRows = 12
	if len(g.rows) == 0 || len(g.rows) > mostRows {
		return false
	}
	for _, row := range g.rows {
		if len(row.own) == 0 || len(row.own)%2 != 0 {
			return false
		}
		for i := 0; i < len(row.own); i += 2 {
			swatch, meaning := &row.own[i], &row.own[i+1]
			if !swatch.shaded || !isSign(swatch.Text) || !meaning.filled() {
				return false
			}
		}
	}
	return true
}

// isSign finds a dagger, or the empty cell that shows a colour.
func isSign(text string) bool {
	isAlphanumeric := func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }
	return utf8.RuneCountInString(text) <= 2 && !strings.ContainsFunc(text, isAlphanumeric)
}

// isSuccession finds the boxes that lead to the page before and the page after: "Preceded by", "Next race".
func isSuccession(t *doc.Table) bool {
	if len(t.Columns) < 3 || t.Columns[0].Header != "" {
		return false
	}
	return slices.ContainsFunc(t.Rows, func(row doc.Row) bool {
		return slices.ContainsFunc([]*doc.Cell{row.Cells[0], row.Cells[len(row.Cells)-1]}, func(cell *doc.Cell) bool {
			words := header.Words(message.Shorten(cell.Text, 30))
			return strings.Contains(cell.Text, "\n") && len(words) > 1 && lang.Successions.Any().Has(words[0])
		})
	})
}

// setAside makes all rows other rows.
func setAside(t *doc.Table, kind doc.Kind) {
	for _, row := range t.Rows {
		texts := make([]string, len(row.Cells))
		for i, cell := range row.Cells {
			texts[i] = cell.Text
		}
		t.Other = append(t.Other, doc.OtherRow{Kind: kind, Cells: texts})
	}
	t.Rows = nil
}
