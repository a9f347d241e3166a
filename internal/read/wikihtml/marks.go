package wikihtml

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/net/html"

	"github.com/wikitab/wikitab/internal/base/count"
	"github.com/wikitab/wikitab/internal/base/lang"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/reshape"
	"github.com/wikitab/wikitab/internal/model/value"
)

// markedCell is a cell with a colour, bold type or a sign.
type markedCell struct {
	*slot
	mark string
}

// marker gives rows the meaning of their marks.
type marker struct {
	around   *surroundings
	language string
	size     *doc.Size

	part *part
	key  markKey
	rows int
	used map[string]int // how many rows have each mark

	boldColumns []bool
	hasSwatches bool // without a legend, only the colour of a whole row counts
}

// markRows fills the column "(mark)" of the part's table.
func (m marker) markRows(p *part, table *doc.Table) {
	if m.around == nil || !m.around.isKnown || len(table.Rows) < 2 {
		return
	}
	var marked [][]markedCell
	data := make([]*gridRow, 0, len(table.Rows))
	for _, row := range p.rows {
		if row.kind == "" {
			data = append(data, row.gridRow)
		}
	}
	m.boldColumns = boldColumns(data)
	m.hasSwatches = slices.ContainsFunc(data, (*gridRow).isShaded) && m.around.mayHaveSwatches()
	var all []markedCell
	for i, row := range data {
		start := len(all)
		all = m.appendMarked(all, row)
		cells := all[start:]
		if len(cells) == 0 {
			continue
		}
		if marked == nil {
			marked, m.used = make([][]markedCell, len(data)), map[string]int{}
		}
		marked[i] = cells
		for _, mark := range marksOf(cells) {
			m.used[mark]++
		}
	}
	if marked == nil || len(data) != len(table.Rows) {
		return
	}
	m.part, m.rows = p, len(data)
	m.key = m.around.key(table, m.language, m.used)
	for i, cells := range marked {
		var lines []string
		for _, mark := range marksOf(cells) {
			if mark != boldMark || m.key[mark] != "" || leadsNominees(data, i) {
				lines = m.appendMeanings(lines, data[i], cells, mark)
			}
		}
		if len(lines) > 1 { // that it has a colour adds nothing to words
			lines = slices.DeleteFunc(lines, func(line string) bool { return line == m.highlighted() })
		}
		if len(lines) > 0 {
			table.Rows[i].Mark = &doc.Cell{Text: strings.Join(lines, "\n"), List: true}
			m.size.AddContent(table.Rows[i].Mark, 1)
		}
	}
}

// leadsNominees tells whether a row is the first of several for one year, where bold type needs no legend.
func leadsNominees(rows []*gridRow, i int) bool {
	year := rows[i].label()
	_, isYear := reshape.YearOf(year[:min(len(year), len("2001"))])
	return isYear && i+1 < len(rows) && rows[i+1].label() == year && (i == 0 || rows[i-1].label() != year)
}

// boldColumns finds those that are bold in nearly every row, as points often are. There it marks nothing.
func boldColumns(rows []*gridRow) []bool {
	plain := make([]int, len(rows[0].slots))
	for _, row := range rows {
		for i := range row.own {
			s := &row.own[i]
			plain[s.col] += count.If(s.filled() && !s.strong())
		}
	}
	isBold := make([]bool, len(plain))
	for col := range plain {
		isBold[col] = 4*plain[col] < len(rows)
	}
	return isBold
}

// appendMarked passes over a cell that reaches into further rows, as a year over a winner and the nominees does.
func (m marker) appendMarked(cells []markedCell, r *gridRow) []markedCell {
	span := r.leastSpan()
	rowColour := ""
	if r.own[0].shaded { // a row's colour shades all its cells
		rowColour = backgroundOf(r.own[0].node.Parent)
	}
	for i := range r.own {
		s := &r.own[i]
		if !s.filled() || s.rows > span {
			continue
		}
		if s.shaded {
			colour := ""
			if m.hasSwatches || rowColour != "" {
				colour = backgroundOf(s.node)
			}
			if colour == "" && !s.header {
				colour = rowColour
			}
			if colour != "" {
				cells = append(cells, markedCell{s, colour})
			}
		}
		if s.bold && !s.header && !s.icon && s.cols == 1 && !m.boldColumns[s.col] {
			cells = append(cells, markedCell{s, boldMark})
		}
		for _, sign := range closingSigns(s.Text) + s.closingMark {
			cells = append(cells, markedCell{s, string(sign)})
		}
	}
	return cells
}

func (r *gridRow) isShaded() bool {
	for i := range r.own {
		if r.own[i].shaded {
			return true
		}
	}
	return false
}

func (r *gridRow) leastSpan() int {
	least := r.own[0].rows
	for i := range r.own {
		least = min(least, r.own[i].rows)
	}
	return least
}

func backgroundOf(n *html.Node) string { return colourOf(attr(n, "style"), attr(n, "bgcolor")) }

// closingSigns are the signs that end a text, as in "*†". The same one twice, as in "**", is another mark than one.
func closingSigns(text string) string {
	last := text[len(text)-1]
	if last < utf8.RuneSelf && last != '*' && last != '^' {
		return ""
	}
	rest := strings.TrimRight(text, markSigns)
	signs := text[len(rest):]
	isRepeated := func(sign rune) bool { return strings.Count(signs, string(sign)) > 1 }
	if signs == "" || strings.ContainsAny(rest, markSigns) || strings.ContainsFunc(signs, isRepeated) {
		return ""
	}
	return signs
}

func marksOf(cells []markedCell) []string {
	const mostMarks = 8
	var marks []string
	for _, cell := range cells {
		if len(marks) < mostMarks && !slices.Contains(marks, cell.mark) {
			marks = append(marks, cell.mark)
		}
	}
	return marks
}

// appendMeanings says what a mark means in a row. On a figure it means that figure only, so it names the column.
func (m marker) appendMeanings(lines []string, row *gridRow, cells []markedCell, mark string) []string {
	add := func(line string) {
		if !slices.Contains(lines, line) {
			lines = append(lines, line)
		}
	}
	meaning := m.key[mark]
	if meaning == "" && !m.standsOut(mark) {
		return lines
	}
	cells = slices.DeleteFunc(slices.Clone(cells), func(cell markedCell) bool { return cell.mark != mark })
	filled, isName := 0, false
	for i := range row.own {
		filled += count.If(row.own[i].filled())
	}
	for _, cell := range cells {
		isName = isName || isMarkedName(cell.slot)
	}
	coversRow := 2*len(cells) > filled
	namesRow := cells[0].col == 0 || len(cells) == 1 && isName && isFirstName(row, cells[0].slot)
	switch {
	case meaning == "" && isName && (coversRow || !isColour(mark)):
		add(m.nameOf(mark))
	case meaning == "" || slices.Contains(lines, meaning):
	case coversRow || namesRow:
		add(meaning)
	default:
		const mostCells = 30
		for _, cell := range cells[:min(len(cells), mostCells)] {
			add(strings.TrimPrefix(m.part.names[cell.col].Header+": "+meaning, ": "))
		}
	}
	return lines
}

// isMarkedName tells a linked name from a figure, and from a word such as "Won" whose colour only repeats it.
func isMarkedName(s *slot) bool {
	return len(s.Links) > 0 && !value.IsFigure(s.Text) && !strings.ContainsFunc(s.Text, unicode.IsDigit)
}

func isFirstName(row *gridRow, s *slot) bool {
	return !slices.ContainsFunc(row.slots[:s.col], func(left *slot) bool { return left.filled() && isMarkedName(left) })
}

// standsOut tells whether a mark that nothing explains is worth saying: few rows have it, and it is no mere stripe.
func (m marker) standsOut(mark string) bool {
	switch {
	case mark == "†" || mark == "‡":
		return true
	case strings.Contains(markSigns, mark) || isGrey(mark):
		return false
	case mark == boldMark:
		return 2*m.used[mark] <= m.rows
	}
	for other := range m.used {
		if other != mark && isColour(other) && !isGrey(other) { // a palette, as for parties
			return false
		}
	}
	return 5*m.used[mark] <= 2*m.rows
}

func isColour(mark string) bool { return mark != boldMark && !strings.Contains(markSigns, mark) }

func isGrey(colour string) bool {
	return len(colour) == len("#eeeeee") && colour[0] == '#' && colour[1] == colour[3] && colour[3] == colour[5]
}

// nameOf stands for a mark that the page does not explain.
func (m marker) nameOf(mark string) string {
	words := lang.BoldWords.In(m.language).All
	switch {
	case isColour(mark):
		return m.highlighted()
	case mark == boldMark && len(words) > 0:
		return words[0]
	}
	return mark
}

// highlighted is the word for any colour, whose code would tell a reader nothing.
func (m marker) highlighted() string {
	return slices.Concat(lang.Highlighted.In(m.language).All, lang.Highlighted.In(lang.English).All)[0]
}
