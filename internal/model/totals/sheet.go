package totals

import (
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/lang"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/header"
	"github.com/wikitab/wikitab/internal/model/value"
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
			t.Rows = append(t.Rows, row)
			t.OfSheet.Rows = append(t.OfSheet.Rows, i)
			continue
		}
		t.Other = append(t.Other, doc.OtherRow{Kind: kinds[i], Cells: texts(row)})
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
		label := filledTexts(t.Rows[i])[0]
		standsOut := isCapitals(label) && !isCapitals(filledTexts(t.Rows[i-1])[0]) && end-i < NearEnd
		endsInSum := isSumming(words[len(words)-1]) && (len(words) <= 2 || standsOut)
		startsWithTotal := IsWord(words[0]) && !isName(label)
		if (i == end-1 || standsOut) && (endsInSum || startsWithTotal) {
			mark(i, end, doc.Total)
			end = i
		}
	}
}

func texts(r doc.Row) []string {
	all := make([]string, len(r.Cells))
	for i, cell := range r.Cells {
		all[i] = cell.Text
	}
	return all
}

func filledTexts(r doc.Row) []string {
	return slices.DeleteFunc(texts(r), func(text string) bool { return text == "" })
}

// summingWords gives the label of a row that is a label and figures.
func summingWords(r doc.Row) []string {
	name, figures := "", 0
	for _, cell := range r.Cells {
		switch {
		case cell.Text == "":
		case name != "" && value.IsFigure(cell.Text):
			figures++
		case name != "" || value.IsFigure(cell.Text):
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

func isSumming(word string) bool {
	return IsWord(word) || isSummary(word) && !lang.WeakSummaries.Any().Has(word)
}

// isSubtotal is stricter, as a plain "Total" among other rows may be a firm.
func isSubtotal(words []string) bool {
	return lang.Subtotals.Any().PrefixOf(words[0]) != "" || len(words) > 1 && lang.WeakTotals.Any().Has(words[len(words)-1])
}

func isCapitals(text string) bool {
	return text == strings.ToUpper(text) && text != strings.ToLower(text)
}

func isFootnote(text string) bool {
	const shortestSentence = 5
	words := header.Words(text)
	isLabelled := len(words) > 0 && strings.Contains(text, ":") && lang.SheetNotes.Any().Has(words[0])
	return isLabelled || len(words) >= shortestSentence || text[0] == '*'
}
