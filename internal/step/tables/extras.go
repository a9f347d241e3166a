package tables

import (
	"slices"

	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/model/column"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/header"
	"github.com/wikitab/wikitab/internal/model/node"
	"github.com/wikitab/wikitab/internal/step/fit"
	"github.com/wikitab/wikitab/settings"
)

// This file writes what a cell says beside its values.

// extraProperties are a column's properties for that. Those that it has no use for are "".
type extraProperties struct {
	ofRole [column.RoleCount]rdf.IRI
	item   rdf.IRI // leads to the node of a value and its note
}

func (p *plan) nameExtras(names fit.OwnNames, chapter wiki.Chapter) {
	for role := range column.RoleCount {
		switch {
		case !p.HasRole(role):
		case role == column.DetailRole && p.DetailName != "":
			p.extra.ofRole[role] = names.Claim(node.Property(chapter, header.OwnName(p.DetailName)), &p.Column)
		default:
			p.extra.ofRole[role] = names.Claim(p.Own+rdf.IRI(role.String()), &p.Column)
		}
	}
	if p.note != "" && slices.ContainsFunc(p.Cells, hasOwnNotes) {
		p.extra.item = names.Claim(p.Own+"Item", &p.Column)
	}
}

// hasOwnNotes tells whether a note of the row would leave open which of the values it is about.
func hasOwnNotes(cell column.Cell) bool {
	isOwn := func(v column.Value) bool { return v.Note != "" && !v.SharesNote }
	return len(cell.Values) > 1 && slices.ContainsFunc(cell.Values, isOwn)
}

// extras writes a cell's extras. The column's unit and its rule are not for them.
func (t *tableWriter) extras(subject rdf.Term, p *plan, cell *column.Cell) {
	if len(cell.Extras) == 0 {
		return
	}
	plain := fit.Column{Column: &noColumn, Language: p.Language}
	for i := range cell.Extras {
		extra := &cell.Extras[i]
		if extra.Role == column.LinkRole && p.Forced == settings.TypeText {
			continue
		}
		object := t.document.Resolve(plain.AsItIs(&extra.Value).Term)
		t.AddOnce(rdf.Triple{Subject: subject, Predicate: p.extra.ofRole[extra.Role], Object: object}, min(i, mostRecent))
	}
}

// obliqueLink keeps the link of a value that was written as its text.
func (t *tableWriter) obliqueLink(subject rdf.Term, p *plan, v *column.Value, recent int) {
	if p.Forced != settings.TypeText {
		link := t.document.Link(v.Title)
		t.AddOnce(rdf.Triple{Subject: subject, Predicate: p.extra.ofRole[column.LinkRole], Object: link}, recent)
	}
}

// items are the nodes of a row that each hold a value with its note. They are written after the row.
type items struct {
	row     rdf.IRI
	count   int
	triples []rdf.Triple
}

// keepsNotesApart tells whether the notes of a cell go on nodes of their own.
func (t *tableWriter) keepsNotesApart(p *plan, cell *column.Cell) bool {
	return p.extra.item != "" && t.Form == doc.GridForm && len(cell.Values) > 1
}

func (t *tableWriter) item(subject rdf.Term, p *plan, object rdf.Term, v *column.Value) {
	note := p.Note(v, p.note)
	t.memory.items.count++
	item := node.Numbered(node.Part(t.memory.items.row, "value"), t.memory.items.count).Term()
	t.Add(subject, p.extra.item, item)
	t.memory.items.triples = append(t.memory.items.triples,
		rdf.Triple{Subject: item, Predicate: rdf.RDF + "value", Object: object},
		rdf.Triple{Subject: item, Predicate: note.Property, Object: note.Term},
		rdf.Triple{Subject: item, Predicate: rdf.DCTerms + "isPartOf", Object: t.node})
}

// noColumn has no unit or style, and is never changed.
var noColumn column.Column
