package wikihtml

import (
	"strings"

	"github.com/wikitab/wikitab/internal/base/lang"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/header"
)

// turnoutLabel finds the label of a row about a whole election, such as Turnout or Majority. It is nil in other rows.
// Mostly such a row does not line up with the candidates: it starts late, or with a cell over several columns.
func (r *gridRow) turnoutLabel(sh shape) *slot {
	const mostCells = 7
	linesUp := sh.first.cols == 1 && (sh.first.col == 0 || sh.inherited > 0)
	if linesUp && !r.mayFollowCandidates(sh) || sh.filled > mostCells {
		return nil
	}
	isHeading := sh.headers == sh.filled && sh.figures == 0
	if isHeading {
		return nil
	}
	if isTurnoutLabel(sh.first.Text) {
		return sh.first
	}
	for i := range r.own { // "Harbour hold | Swing | +2.1"
		s := &r.own[i]
		if s.filled() && s.col == sh.first.col+sh.first.cols && sh.first.cols > 1 && isTurnoutLabel(s.Text) {
			return s
		}
	}
	return nil
}

// mayFollowCandidates asks for a label of several words, since a "Majority" may be any row's value.
func (r *gridRow) mayFollowCandidates(sh shape) bool {
	const earliest, fewestCells = 3, 3
	isFigures := sh.figures > 0 && sh.linked == 0 && sh.filled >= fewestCells
	return r.index >= earliest && isFigures && strings.Contains(sh.first.Text, " ")
}

func isTurnoutLabel(text string) bool {
	const longest = 60
	return len(text) <= longest && lang.Turnouts.Any().Has(strings.Join(header.Words(text), " "))
}

// turnout makes one record of the part's turnout rows, with columns such as "Turnout / Votes". It is nil without any.
func (p *part) turnout(title string) *doc.Table {
	var columns []doc.Column
	var record doc.Row
	for _, row := range p.rows {
		if row.kind != doc.Turnout {
			continue
		}
		label := row.turnoutLabel(row.shape())
		for i := range row.own {
			s := &row.own[i]
			if !s.filled() || s == label {
				continue
			}
			columns = append(columns, doc.Column{Header: p.turnoutHeader(label, s)})
			record.Cells = append(record.Cells, s.kept)
		}
	}
	if columns == nil {
		return nil
	}
	doc.AssignKeys(columns)
	return &doc.Table{Title: title, Columns: columns, Rows: []doc.Row{record}}
}

func (p *part) turnoutHeader(label, s *slot) string {
	if s.col < label.col { // "Harbour hold", before Swing
		return header.Note
	}
	name := strings.Trim(headerText(label), "→: ")
	column := p.names[s.col].Header
	if column == "" || p.isAcross(s) {
		return name
	}
	return name + " / " + column
}
