package tables

import (
	"slices"

	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/model/column"
	"github.com/wikitab/wikitab/internal/step/fit"
	"github.com/wikitab/wikitab/internal/text/linker"
)

// cellLinker holds what the index makes of a column's plain text.
type cellLinker struct {
	titles   map[*column.Value]string // only of those that it is sure of
	text     rdf.IRI                  // keeps a linked cell's own words
	unlinked int
	example  string // the first of them
}

func (l *cellLinker) titleOf(v *column.Value) string {
	if l == nil {
		return ""
	}
	return l.titles[v]
}

// plainValues are a cell's texts, unless an editor has linked any part of it.
func plainValues(cell *column.Cell) (plain []*column.Value) {
	if len(cell.Values) == 0 || len(cell.Source.Spoken().Links) > 0 {
		return nil
	}
	for i := range cell.Values {
		if v := &cell.Values[i]; v.Type == column.Text && v.Title == "" && !v.IsAddress {
			plain = append(plain, v)
		}
	}
	return plain
}

func (t *tableWriter) linkColumns() {
	for i := range t.Columns {
		if p := &t.plans[i]; p.linker != nil && p.role == ordinary {
			p.linker.titles = t.linkedTitles(p.Column.Column, p.index)
		}
	}
}

// linkedTitles gives what the index makes of the plain text of a typed column, which stands at an index of the table.
func (t *tableWriter) linkedTitles(typed *column.Column, index int) map[*column.Value]string {
	if t.Index == nil || t.document.Chapter != t.Index.Chapter() || index >= len(t.Columns) {
		return nil
	}
	var values []*column.Value
	var texts []linker.Cell
	for row := range typed.Cells {
		if row > 0 && sharesValues(&typed.Cells[row], &typed.Cells[row-1]) {
			continue
		}
		for _, v := range plainValues(&typed.Cells[row]) {
			text := v.Core
			if v.Note != "" { // "Paris (Texas)" is not Paris
				text = v.Whole
			}
			values = append(values, v)
			texts = append(texts, linker.Cell{Row: row, Text: text})
		}
	}
	titles := map[*column.Value]string{}
	for i, title := range t.Index.LinkCells(t.document.Document.Document, t.Table, index, texts) {
		titles[values[i]] = title
	}
	t.Stop(t.Index.Err())
	return titles
}

// sharesValues is true of a cell that spans rows.
func sharesValues(cell, above *column.Cell) bool {
	return len(cell.Values) > 0 && len(above.Values) > 0 && &cell.Values[0] == &above.Values[0]
}

// linkedValue writes the resource and the text that it was found by. A property for literals keeps the text,
// and dbp: takes the resource.
func (t *tableWriter) linkedValue(subject rdf.Term, p *plan, v *column.Value, title string, recent int) {
	edge := p.Edge
	if p.Term != nil && !p.Term.Object {
		if converted := p.Convert(v); converted.OK {
			t.AddOnce(p.Between(subject, converted.Term), recent)
		}
		edge = fit.Edge{Property: p.Own}
	}
	t.AddOnce(edge.Between(subject, t.document.Link(title)), recent)
	t.AddOnce(rdf.Triple{Subject: subject, Predicate: p.linker.text, Object: rdf.Text(v.Whole, p.Language)}, recent)
}

// countLinked counts a cell as linked only if all its names are.
func (t *tableWriter) countLinked(p *plan, row int) {
	plain := plainValues(&p.Cells[row])
	if at := slices.IndexFunc(plain, func(v *column.Value) bool { return p.linker.titleOf(v) == "" }); at >= 0 {
		t.Report.UnlinkedCells++
		p.linker.unlinked++
		if p.linker.example == "" {
			p.linker.example = t.example(row, plain[at].Whole)
		}
	} else if len(plain) > 0 {
		t.Report.LinkedCells++
	}
}
