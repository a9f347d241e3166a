package tables

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/wikitab/wikitab/internal/base/count"
	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/model/column"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/node"
	"github.com/wikitab/wikitab/internal/model/recipe"
	"github.com/wikitab/wikitab/internal/model/report"
	"github.com/wikitab/wikitab/internal/step/fit"
	"github.com/wikitab/wikitab/internal/step/say"
	"github.com/wikitab/wikitab/settings"
)

// tableWriter makes the triples of one table, or of a list in the form of one.
type tableWriter struct {
	*documentWriter
	*doc.Table
	section  string
	shape    settings.Shape
	node     rdf.Term
	class    rdf.IRI // of a spreadsheet's rows; may be ""
	firstRow int
	cells    int
	link     fit.Edge // from the page to each row
	plans    []plan
	match    *recipe.Match // nil if no recipe takes the table
	recipe   *say.Table    // that match, once the columns are typed
	things   *things       // nil unless the section has a subject
	entries  []entry
	links    []rdf.Triple // of the page, which come first but are known last: a row without a triple has no node

	writtenRows []writtenRow // only for an emitter that wants rows

	linkHeading     string     // that link is named after, if any
	headings        []rdf.Term // those above the table that are values of its rows
	headingProperty rdf.IRI

	correctedRows map[int]rdf.Term // the subjects of those that are written
}

// newTable reshapes a table as its recipe or the rules say.
func (w *documentWriter) newTable(table *doc.Table) *tableWriter {
	w.tablesSeen++
	t := &tableWriter{documentWriter: w, Table: table, section: table.Section.Key()}
	if w.speaker != nil {
		t.match = w.speaker.Choose(table)
	}
	if w.rules != nil {
		t.readShape()
	}
	switch {
	case t.unpivotsByRecipe():
		t.Table = t.match.Unpivot(table)
	case w.rules == nil:
		t.Table = t.unpivotCross()
	default:
		t.Table = t.shape.Apply(t.layoutOfRules(), func(key string) bool { return w.rules.Header(t.section, key).Skip })
	}
	return t
}

func (t *tableWriter) readShape() {
	t.shape = t.rules.Shape(t.section)
	if t.IsSheet() { // its rows belong to no page, and name nothing
		t.shape.Subject = ""
	}
	t.shape.Subject = t.subjectKey()
	t.noteRules()
}

func (w *documentWriter) table(table *doc.Table) {
	t, numbers := w.newTable(table), w.numbering(table)
	numbers.tables++
	t.node = node.Numbered(numbers.tableStem, numbers.tables).Term()
	t.firstRow = numbers.rows + 1
	numbers.rows += len(t.Rows)
	if !t.prepare() {
		t.emitRows() // none, but an inferred statement may name the table
		return
	}
	start := w.Len()
	w.memory.pageLinks = slices.Grow(w.memory.pageLinks, len(t.Rows))
	t.links = w.memory.pageLinks
	for row := range t.Rows {
		t.row(row, node.Numbered(numbers.rowStem, t.firstRow+row))
	}
	t.reportColumns()
	t.emitRows()
	isWritten := w.Len() > start || len(t.links) > 0 || t.things != nil && len(t.things.written) > 0
	if isWritten {
		w.Insert(start, t.links...)
		w.Report.Written++
		t.reportLabels(w.Since(start))
		t.describe()
	}
	if t.things != nil {
		t.moveStatements(start)
	}
	if isWritten {
		t.describeCorrections()
	}
}

// prepare types and counts the columns, and tells whether any is written.
func (t *tableWriter) prepare() bool {
	columns := t.memory.columns.Read(t.document.Document.Document, t.Table)
	t.count(columns)
	t.openRecipe(columns)
	reason := t.plan(columns)
	t.noteOutline()
	if reason != "" {
		t.leaveOut(reason, "", t.cells, "")
	}
	return reason == ""
}

// count adds the table to the batch's figures.
func (t *tableWriter) count(columns []column.Column) {
	counts := &t.Report.Counts
	if t.IsList() {
		counts.Lists++
		counts.Items += len(t.Rows)
	} else {
		counts.Tables += count.If(!t.OfSheet.GoesOn)
		counts.Rows += len(t.Rows)
	}
	for i := range columns {
		t.cells += columns[i].Filled()
	}
	counts.Cells += t.cells
	for _, row := range t.Other {
		if !row.Kind.IsHeading() {
			t.Report.OtherRows = append(t.Report.OtherRows, report.OtherRow{Section: t.section, OtherRow: row})
		}
	}
}

func (t *tableWriter) leaveOut(reason report.Reason, header string, cells int, example string) {
	t.Report.LeaveOut(reason, t.section, header, cells, example)
}

func (t *tableWriter) example(row int, text string) string {
	if t.IsSheet() && row < len(t.Rows) {
		r := t.record(row)
		return r.File + ":" + strconv.Itoa(r.Line) + ": " + report.Example(text)
	}
	return "row " + strconv.Itoa(t.firstRow+row) + ": " + report.Example(text)
}

func (t *tableWriter) reportColumns() {
	for i := range t.plans {
		p := &t.plans[i]
		switch {
		case p.leftOut == report.NoRule && t.isUsedByRecipe(p):
			t.Report.Mapped += p.Filled()
		case p.leftOut != "":
			t.leaveOut(p.leftOut, p.Key, p.Filled(), "")
		case p.remembered:
			t.leaveOut(report.Remembered, p.Key, p.Filled(), "")
		}
		t.leaveOut(report.Unconverted, p.Key, p.misfits.cells, p.misfits.first)
		t.leaveOut(report.NoUnit, p.Key, p.unitless.cells, p.unitless.first)
		if p.leftOut == "" && p.Forced != settings.TypeText {
			t.leaveOut(report.Ambiguous, p.Key, p.Doubts, p.Doubt)
		}
		if p.linker != nil {
			t.leaveOut(report.Unlinked, p.Key, p.linker.unlinked, p.linker.example)
		}
	}
	if t.things != nil {
		t.leaveOut(report.NoSubject, "", t.things.unnamedCells, t.things.unnamed)
	}
}

// describe says where the table stands and comes from.
func (t *tableWriter) describe() {
	d := t.document
	t.Add(t.node, rdf.RDFS+"label", rdf.Text(cmp.Or(t.Section.Place(), d.Title, d.File), d.Language))
	if t.Title != "" {
		t.Add(t.node, rdf.DCTerms+"title", rdf.Text(t.Title, d.Language))
	}
	t.AddSource(t.node, d, t.Section)
	t.Attribute(t.node)
	if t.things != nil {
		t.Insert(t.Len(), t.things.written...)
	}
}
