package extractor

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/wikitab/wikitab/internal/advice"
	"github.com/wikitab/wikitab/internal/base/count"
	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/model/column"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/header"
	"github.com/wikitab/wikitab/settings"
)

// tableWriter makes the triples of one table, or of a list in the form of one.
type tableWriter struct {
	*pageWriter
	*doc.Table
	section  string
	node     rdf.Term
	class    rdf.IRI // of a spreadsheet's rows; may be ""
	firstRow int
	cells    int
	link     edge // from the page to each row
	plans    []plan
	things   *things // nil unless the section has a subject
	entries  []entry
	links    []rdf.Triple // of the page, which come first but are known last: a row without a triple has no node
}

func (w *pageWriter) table(table *doc.Table) {
	numbers := w.numbering(table)
	numbers.tables++
	t := tableWriter{
		pageWriter: w, Table: table, section: table.Section.Key(), firstRow: numbers.rows + 1,
		node: rdf.IRI(numbers.tableStem + strconv.Itoa(numbers.tables)).Term(),
	}
	numbers.rows += len(table.Rows)
	columns := w.columns.Read(w.page, table)
	t.count(columns)
	if reason := t.plan(columns); reason != "" {
		w.leaveOut(Omission{Reason: reason, Section: t.section}, t.cells, "")
		return
	}
	start := len(w.triples)
	t.links = make([]rdf.Triple, 0, len(table.Rows))
	for row := range table.Rows {
		t.row(row, numbers.rowStem+strconv.Itoa(t.firstRow+row))
	}
	t.reportColumns()
	if len(w.triples) > start || len(t.links) > 0 || t.things != nil && len(t.things.written) > 0 {
		w.insert(start, t.links...)
		w.Written++
		t.describe()
	}
}

// count adds the table to the page's figures.
func (t *tableWriter) count(columns []column.Column) {
	if counts := &t.Counts; t.IsList() {
		counts.Lists, counts.Items = counts.Lists+1, counts.Items+len(t.Rows)
	} else {
		counts.Tables, counts.Rows = counts.Tables+count.If(!t.IsSheet() || !t.OfSheet.GoesOn), counts.Rows+len(t.Rows)
	}
	for i := range columns {
		t.cells += columns[i].Filled()
	}
	t.Cells += t.cells
	for _, row := range t.Other {
		if !row.Kind.IsHeading() {
			t.OtherRows = append(t.OtherRows, OtherRow{Section: t.section, OtherRow: row})
		}
	}
}

// plan decides how each column is written, or says why none is.
func (t *tableWriter) plan(columns []column.Column) (reason Reason) {
	headers := make([]string, min(len(columns), advice.MostNeighbours))
	for i := range headers {
		headers[i] = columns[i].Key
	}
	var shape settings.Shape
	if t.rules != nil {
		shape = t.rules.OnPage(t.page.Title).Shape(t.section)
	}
	if t.IsSheet() { // its rows belong to no page, and name nothing
		shape.Subject = ""
	}
	if !t.IsSheet() || t.rules != nil {
		t.link, reason = t.sectionProperty(t.page, t.section, headers)
	}
	if reason == Skipped || reason != "" && shape.Subject == "" && !t.IsSheet() {
		return reason
	}
	t.plans = make([]plan, len(columns))
	for i := range columns {
		t.plans[i] = plan{Column: &columns[i], index: i, language: t.page.Language}
	}
	if shape.Subject != "" {
		t.findThings(shape)
	}
	if len(shape.Unpivot) > 0 {
		t.findEntries(shape)
	}
	t.choose(t.plans, t.page, t.section, headers)
	t.nameProperties()
	t.linkColumns()
	return ""
}

// nameProperties keeps the dbp: names apart within the row, and within each of its entries.
func (t *tableWriter) nameProperties() {
	ofRow := make([]*plan, 0, len(t.plans)+1)
	if len(t.entries) > 0 {
		ofRow = append(ofRow, &plan{Column: &column.Column{Column: doc.Column{Key: entryName}}})
	}
	for i := range t.plans {
		if t.plans[i].role != unpivoted {
			ofRow = append(ofRow, &t.plans[i])
		}
	}
	nameOwnProperties(ofRow, t.page)
	for _, e := range t.entries {
		nameOwnProperties(append([]*plan{e.dimension}, e.plans...), t.page)
	}
}

func (t *tableWriter) row(row int, name string) {
	before := len(t.triples)
	about := rowSubject{Term: rdf.IRI(name).Term(), link: t.link}
	if t.things != nil {
		about = t.thing(row, about.Term)
	}
	for i := range t.plans {
		if p := &t.plans[i]; p.role == ordinary || p.role == naming && !about.isLinked {
			t.cell(about.Term, p, row)
		}
	}
	end := len(t.triples) // of the row's own triples, which stay together
	links := t.writeEntries(about.Term, name, row)
	if !about.isLinked {
		if len(t.triples) == before {
			return
		}
		t.insert(end, rdf.Triple{Subject: about.Term, Predicate: rdf.DCTerms + "isPartOf", Object: t.node})
	}
	t.insert(end, links...)
	if t.class != "" {
		t.insert(before, rdf.Triple{Subject: about.Term, Predicate: rdf.RDF + "type", Object: t.class.Term()})
	}
	if about.link.property != "" {
		t.links = append(t.links, about.link.between(rdf.IRI(t.subject).Term(), about.Term))
	}
}

// cell writes one of the table's cells.
func (t *tableWriter) cell(subject rdf.Term, p *plan, row int) {
	if p.Cells[row].Filled() && p.leftOut == "" {
		t.Mapped++
		t.values(subject, p, row)
	}
}

// values writes what a column has at an index. A value that does not convert is counted.
func (t *tableWriter) values(subject rdf.Term, p *plan, at int) {
	cell, first, misfit := &p.Cells[at], len(t.triples), ""
	if cell.Across != "" {
		t.note(subject, cell.Across)
	}
	if cell.Struck != "" {
		t.add(subject, p.note, rdf.Text(cell.Struck, p.language))
	}
	for i := range cell.Values {
		v := &cell.Values[i]
		recent := min(3*i, 100)
		if title := p.linker.titleOf(v); title != "" {
			t.linkedValue(subject, p, v, title, recent)
			continue
		}
		fitted := p.convert(v)
		if fitted.ok {
			t.addEdge(subject, p.edge, t.named(fitted.term), recent)
		} else {
			misfit = v.Whole
		}
		if !fitted.ok || fitted.lossy && p.property != p.own {
			fitted = p.asItIs(v)
			t.addOnce(subject, p.own, t.named(fitted.term), recent)
		}
		if v.Note != "" && !fitted.whole {
			t.addOnce(subject, p.note, rdf.Text(v.Note, p.language), recent+2)
		}
	}
	if p.linker != nil {
		t.countLinked(p, at)
	}
	if misfit != "" {
		if p.misfits++; p.misfit == "" {
			p.misfit = t.example(at, misfit)
		}
	}
	if t.watch != nil && first < len(t.triples) {
		t.watch(writtenCell{t.Table, p, at, subject, t.triples[first:], misfit != ""})
	}
}

// note writes the text of a cell that spans differently named columns.
func (t *tableWriter) note(subject rdf.Term, text string) {
	t.addOnce(subject, ownProperty(t.page.Chapter, "note"), rdf.Text(header.OneLine(text), t.page.Language), min(len(t.plans), 100))
}

func (t *tableWriter) example(row int, text string) string {
	if t.IsSheet() && row < len(t.Rows) {
		d := &t.page.Added.Documents[t.OfSheet.Rows[row]]
		return d.File + ":" + strconv.Itoa(d.Line) + ": " + message.Shorten(text, 60)
	}
	return "row " + strconv.Itoa(t.firstRow+row) + ": " + message.Shorten(text, 60)
}

func (t *tableWriter) reportColumns() {
	for i := range t.plans {
		p := &t.plans[i]
		if p.leftOut != "" {
			t.leaveOut(Omission{p.leftOut, t.section, p.Key}, p.Filled(), "")
		} else if p.remembered {
			t.leaveOut(Omission{Remembered, t.section, p.Key}, p.Filled(), "")
		}
		t.leaveOut(Omission{Unconverted, t.section, p.Key}, p.misfits, p.misfit)
		if p.leftOut == "" && p.forced != settings.TypeText {
			t.leaveOut(Omission{Ambiguous, t.section, p.Key}, p.Doubts, p.Doubt)
		}
		if p.linker != nil {
			t.leaveOut(Omission{Unlinked, t.section, p.Key}, p.linker.unlinked, p.linker.example)
		}
	}
	if t.things != nil {
		t.leaveOut(Omission{Reason: NoSubject, Section: t.section}, t.things.unnamedCells, t.things.unnamed)
	}
}

// describe says where the table stands and comes from.
func (t *tableWriter) describe() {
	place := cmp.Or(placeOf(t.Section), t.page.Title, t.page.File)
	t.add(t.node, rdf.RDFS+"label", rdf.Text(place, t.page.Language))
	if t.Title != "" {
		t.add(t.node, rdf.DCTerms+"title", rdf.Text(t.Title, t.page.Language))
	}
	t.addSource(t.node, t.Section)
	if t.IsList() {
		t.attribute(t.node, Lists)
	} else {
		t.attribute(t.node, Tables)
	}
	if t.things != nil {
		t.triples = append(t.triples, t.things.written...)
	}
}

// placeOf is a section's headings on one line; "" in the lead.
func placeOf(section doc.Section) string { return strings.Join(section.Path, " / ") }
