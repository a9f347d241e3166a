package wikihtml

import (
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/header"
)

// FootRows is how many of a spreadsheet's last rows Foot needs.
const FootRows = 100

// Foot takes the table for the end of a spreadsheet. It gives each row's kind: Total, Note, or "" for data.
func Foot(t *doc.Table) []doc.Kind {
	const nearest = 50 // rows from the end
	kinds := make([]doc.Kind, len(t.Rows))
	if len(kinds) > 0 {
		markFoot(t, kinds, max(len(t.Rows)-nearest, 0))
	}
	return kinds
}

// SetAside moves a spreadsheet's subtotals, and the rows that have a kind, to Other. It notes in the sheet which stay.
func SetAside(t *doc.Table, kinds []doc.Kind) {
	all := t.Rows
	t.Rows = nil
	for i, row := range all {
		if words := summingWords(row); kinds[i] == "" && len(words) > 0 && isSubtotal(words) {
			kinds[i] = doc.Total
		}
		if kinds[i] == "" {
			t.Rows, t.OfSheet.Rows = append(t.Rows, row), append(t.OfSheet.Rows, i)
			continue
		}
		other := doc.OtherRow{Kind: kinds[i]}
		for _, cell := range row.Cells {
			other.Cells = append(other.Cells, cell.Text)
		}
		t.Other = append(t.Other, other)
	}
}

// markFoot marks the notes and small tables at the end, and the totals above them.
func markFoot(t *doc.Table, kinds []doc.Kind, from int) {
	widths := make([]int, len(t.Rows))
	for i, row := range t.Rows {
		widths[i] = len(filledTexts(row))
	}
	usual := slices.Sorted(slices.Values(widths))[len(widths)/2]
	end := len(t.Rows)
	for i := end - 1; i >= from && (widths[i] == 1 && usual > 1 || 2*widths[i] <= usual); i-- {
		if widths[i] == 1 && isFootnote(filledTexts(t.Rows[i])[0]) {
			end = i
		}
	}
	mark := func(from, to int, kind doc.Kind) {
		for i := from; i < to; i++ {
			kinds[i] = kind
		}
	}
	mark(end, len(kinds), doc.Note)
	for i := end - 1; i > max(from, 1); i-- {
		words := summingWords(t.Rows[i])
		if len(words) == 0 {
			break
		}
		// In capitals among rows that are not, it also ends the data where figures derived from it follow.
		standsOut := isCapitals(filledTexts(t.Rows[i])[0]) && !isCapitals(filledTexts(t.Rows[i-1])[0]) && end-i < nearEnd
		if (i == end-1 || standsOut) && (isSumming(words[len(words)-1]) && (len(words) <= 2 || standsOut) || sumWords()[words[0]] && !isName(filledTexts(t.Rows[i])[0])) {
			mark(i, end, doc.Total)
			end = i
		}
	}
}

func filledTexts(r doc.Row) (texts []string) {
	for _, cell := range r.Cells {
		if cell.Text != "" {
			texts = append(texts, cell.Text)
		}
	}
	return texts
}

// summingWords gives the label of a row that is a label and figures.
func summingWords(r doc.Row) []string {
	name, figures := "", 0
	for _, cell := range r.Cells {
		switch {
		case cell.Text == "":
		case name != "" && isFigure(cell.Text):
			figures++
		case name != "" || isFigure(cell.Text):
			return nil
		default:
			name = cell.Text
		}
	}
	if figures == 0 {
		return nil
	}
	return header.Words(name)
}

func isSumming(word string) bool { return sumWords()[word] || spanWords()[word] && word != "media" }

// isSubtotal is stricter, as a plain "Total" among other rows may be a firm.
func isSubtotal(words []string) bool {
	return strings.HasPrefix(words[0], "subtotal") || len(words) > 1 && words[len(words)-1] == "total"
}

func isCapitals(text string) bool {
	return text == strings.ToUpper(text) && text != strings.ToLower(text)
}

func isFootnote(text string) bool {
	words := header.Words(text)
	return len(words) >= 5 || text[0] == '*' || len(words) > 0 && strings.Contains(text, ":") && slices.Contains([]string{"source", "sources", "note", "notes", "quelle", "fonte", "fuente"}, words[0])
}
