package tables

import (
	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/model/column"
	"github.com/wikitab/wikitab/internal/model/emit"
	"github.com/wikitab/wikitab/internal/model/header"
	"github.com/wikitab/wikitab/internal/model/node"
	"github.com/wikitab/wikitab/internal/step/fit"
	"github.com/wikitab/wikitab/internal/step/say"
)

// rowSubject is what a row's triples are about.
type rowSubject struct {
	rdf.Term
	link    fit.Edge  // from the page
	isThing bool      // it is the resource that the row links to, and not a node for the row
	point   string    // of an entry
	said    *say.Said // by the table's recipe
}

func (t *tableWriter) row(row int, name rdf.IRI) {
	if !t.keeps(row, say.NoPoint) {
		return
	}
	name = t.rowName(row, name)
	before := t.Len()
	t.memory.items = items{row: name, triples: t.memory.items.triples[:0]}
	about := rowSubject{Term: name.Term(), link: t.link}
	if t.things != nil {
		about = t.thing(row, about.Term)
	}
	t.say(&about, row, say.NoPoint)
	for i := range t.plans {
		if p := &t.plans[i]; p.role == ordinary || p.role == naming && !about.isThing {
			t.cell(&about, p, row)
		}
	}
	t.writeSaid(&about, before)
	end := t.Len() // of the row's own triples, which stay together
	links := t.writeEntries(about.Term, name, row)
	if !about.isThing {
		if t.Len() == before {
			return
		}
		t.Insert(end, rdf.Triple{Subject: about.Term, Predicate: rdf.DCTerms + "isPartOf", Object: t.node})
		t.writeHeadings(end, about.Term)
	}
	t.noteRow(row, say.NoPoint, about.Term)
	t.noteCorrectedRow(row, about.Term)
	t.Insert(end, links...)
	t.Insert(t.Len(), t.memory.items.triples...)
	if t.class != "" {
		t.Insert(before, rdf.Triple{Subject: about.Term, Predicate: rdf.RDF + "type", Object: t.class.Term()})
	}
	if about.link.Property != "" {
		t.addLink(about.link.Between(t.document.IRI.Term(), about.Term))
	}
}

// cell writes one of the table's cells.
func (t *tableWriter) cell(about *rowSubject, p *plan, row int) {
	if !p.Cells[row].Filled() || p.leftOut != "" {
		return
	}
	t.Report.Mapped++
	if p.isUnasked && about.isThing { // a thing is given only what the user has said
		return
	}
	t.unsaidValues(about, p, row)
}

// A repeated value is looked for only among the most recent triples, so that a huge cell takes linear time.
const (
	mostTriplesOfValue = 4
	mostRecent         = 100
)

// values writes what a column has at an index. A value that does not convert is counted.
func (t *tableWriter) values(about *rowSubject, p *plan, at int) {
	cell, first := &p.Cells[at], t.Len()
	var misfit *column.Value
	if cell.Across != "" {
		t.note(about.Term, cell.Across)
	}
	if cell.Struck != "" {
		t.Add(about.Term, p.note, rdf.Text(cell.Struck, p.Language))
	}
	notesApart := t.keepsNotesApart(p, cell)
	for i := range cell.Values {
		v, recent := &cell.Values[i], min(mostTriplesOfValue*i, mostRecent)
		if title := p.linker.titleOf(v); title != "" {
			t.linkedValue(about.Term, p, v, title, recent)
		} else if !t.value(about.Term, p, v, recent, notesApart) {
			misfit = v
		}
	}
	t.extras(about.Term, p, cell)
	if p.linker != nil {
		t.countLinked(p, at)
	}
	if misfit != nil {
		t.countMisfit(p, at, misfit)
	}
	if t.Wants.Cells && first < t.Len() {
		written := t.written(about, p, at, t.Since(first))
		written.Misfit = misfit != nil
		t.Emitter.Cell(t.document.Document, written)
	}
}

func (t *tableWriter) countMisfit(p *plan, at int, v *column.Value) {
	counted := &p.misfits
	if p.LacksUnit(v) {
		counted = &p.unitless
	}
	counted.cells++
	if counted.first == "" {
		counted.first = t.example(at, v.Whole)
	}
}

// value tells whether the property has taken the value. What it cannot hold goes under the header's own.
func (t *tableWriter) value(subject rdf.Term, p *plan, v *column.Value, recent int, notesApart bool) (fits bool) {
	converted := p.Convert(v)
	fits = converted.OK
	parts, replaced := p.Parts(v)
	if fits && (!replaced || p.Property != p.Own) {
		t.AddOnce(p.Between(subject, t.document.Resolve(converted.Term)), recent)
	}
	needsOwn := !fits || converted.IsLossy && p.Property != p.Own
	if needsOwn && !replaced {
		converted = p.AsItIs(v)
		t.AddOnce(rdf.Triple{Subject: subject, Predicate: p.Own, Object: t.document.Resolve(converted.Term)}, recent)
	}
	for _, part := range parts {
		t.AddOnce(rdf.Triple{Subject: subject, Predicate: part.Property, Object: part.Term}, recent)
	}
	if v.Oblique && converted.Term.Kind == rdf.Literal {
		t.obliqueLink(subject, p, v, recent)
	}
	switch {
	case v.Note == "" || converted.IsWhole && !replaced:
	case notesApart && !v.SharesNote:
		t.item(subject, p, t.document.Resolve(converted.Term), v)
	default:
		note := p.Note(v, p.note)
		t.AddOnce(rdf.Triple{Subject: subject, Predicate: note.Property, Object: note.Term}, recent+mostTriplesOfValue-1)
	}
	return fits
}

func (t *tableWriter) written(about *rowSubject, p *plan, at int, triples []rdf.Triple) emit.Cell {
	return emit.Cell{
		Table: t.Table, Row: at, Column: p.index, Key: p.Key, Text: p.Cells[at].Source.Text,
		Subject: about.Term, OfThing: about.isThing, Point: about.point, IsPoint: p.role == dimension,
		Triples: triples, Inverse: p.Inverse,
	}
}

// note writes the text of a cell that spans differently named columns.
func (t *tableWriter) note(subject rdf.Term, text string) {
	object := rdf.Text(header.OneLine(text), t.document.Language)
	triple := rdf.Triple{Subject: subject, Predicate: node.Property(t.document.Chapter, "note"), Object: object}
	t.AddOnce(triple, min(len(t.plans), mostRecent))
}
