package tables

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/model/column"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/header"
	"github.com/wikitab/wikitab/internal/model/node"
	"github.com/wikitab/wikitab/internal/model/report"
	"github.com/wikitab/wikitab/ontology"
)

// things is what a table needs whose section has a subject.
type things struct {
	column  *plan          // nil if this table lacks it
	class   rdf.IRI        // may be ""
	rows    map[string]int // how many of its rows link to each title
	section map[string]int // the same, of all tables of its section on the page
	rowOf   map[string]int // the row of each thing, by its IRI
	written []rdf.Triple   // the table's references to those that it describes

	unnamedCells int
	unnamed      string // an example of a row that kept a node of its own
}

func (t *tableWriter) findThings() {
	t.things = &things{rows: map[string]int{}, rowOf: map[string]int{}, class: t.shapeClass()}
	for i := range t.plans {
		if p := &t.plans[i]; t.shape.IsSubject(p.Key) {
			p.role, t.things.column = naming, p
			for _, cell := range p.Cells {
				for _, v := range cell.Values {
					t.things.rows[t.document.Target(v.Title)]++
				}
			}
			t.things.section = t.subjectsOfSection()
			return
		}
	}
	t.leaveOut(report.NoSubjectColumn, t.shape.Subject, t.cells, "")
}

// subjectsOfSection counts the links in the subject columns of a section, once for all its tables.
func (t *tableWriter) subjectsOfSection() map[string]int {
	if t.subjects == nil {
		t.subjects = map[string]map[string]int{}
	}
	key := header.Fold(t.section)
	if t.subjects[key] != nil {
		return t.subjects[key]
	}
	counts := map[string]int{}
	for _, table := range slices.Concat(t.document.Tables, t.document.ListTables()) {
		at := slices.IndexFunc(table.Columns, func(c doc.Column) bool { return t.shape.IsSubject(c.Key) })
		if at < 0 || header.Fold(table.Section.Key()) != key {
			continue
		}
		for _, row := range table.Rows {
			if links := row.Cells[at].Links; len(links) > 0 {
				counts[t.document.Target(links[0].Title)]++
			}
		}
	}
	t.subjects[key] = counts
	return counts
}

// thing gives the subject of a row, and says what the naming cell says of it. A row that is not plainly
// one linked thing keeps its node, since its cells might be false of the resource.
func (t *tableWriter) thing(row int, rowNode rdf.Term) rowSubject {
	var names []column.Value
	p := t.things.column
	if p != nil {
		names = p.Cells[row].Values
	}
	about := rowSubject{Term: rowNode, link: t.link}
	switch {
	case len(names) > 0 && t.isOwnResource(&names[0]) && !slices.ContainsFunc(names[1:], isLink):
		about.Term, about.isThing = t.document.Link(names[0].Title), true
		t.things.rowOf[about.Value] = row
	case len(names) != 1 || names[0].Type == column.Resource || names[0].HidesList():
		// the node is only a row, so the section's property and class are not for it
		about.link = t.ownLink(t.section)
		t.countUnnamed(row, names)
		return about
	default: // a thing without a page
		t.countUnnamed(row, names)
		if about.link.Property == "" {
			about.link = t.ownLink(t.section)
		}
	}
	if t.things.class != "" {
		t.Add(about.Term, rdf.RDF+"type", t.things.class.Term())
	}
	if about.isThing {
		t.name(&about, p, row)
	}
	return about
}

// moveStatements takes the triples between resources, from an index on, out of those about the table and its rows.
func (t *tableWriter) moveStatements(start int) {
	isOwnNode := func(term rdf.Term) bool {
		_, isPart := node.PartName(t.document.IRI, rdf.IRI(term.Value))
		return term.Kind == rdf.Resource && isPart
	}
	kept := start
	triples := t.Since(0)
	for _, triple := range triples[start:] {
		if isOwnNode(triple.Subject) || isOwnNode(triple.Object) {
			triples[kept] = triple
			kept++
		} else if t.Say(triple) {
			t.emitStatement(triple)
		}
	}
	t.Truncate(kept)
}

func isLink(v column.Value) bool { return v.Type == column.Resource }

// isOwnResource is false for a link that several rows share, or that leads to a page about more or less than the row.
func (t *tableWriter) isOwnResource(v *column.Value) bool {
	target := t.document.Target(v.Title)
	isShared := t.things.rows[target] > 1 || t.things.section[target] > 1
	isOther := target != v.Title && target == t.document.Title || (&column.Value{Core: v.Core, Title: target}).HidesList()
	fitsClass := t.things.class == "" || ontology.MayBe(v, t.things.class) && !isTopicOf(v.Core, target)
	return v.Type == column.Resource && !isShared && !isOther && fitsClass
}

// isTopicOf finds "World population" behind "World".
func isTopicOf(name, title string) bool {
	rest, ok := strings.CutPrefix(title, name+" ")
	first, _ := utf8.DecodeRuneInString(rest)
	return ok && unicode.IsLower(first)
}

// name writes what is left of a naming cell once its link is the subject.
func (t *tableWriter) name(about *rowSubject, p *plan, row int) {
	t.Report.Mapped++
	cell := &p.Cells[row]
	notes := []string{cell.Struck, cell.Values[0].Note}
	for _, otherName := range cell.Values[1:] {
		notes = append(notes, otherName.Whole)
	}
	for _, note := range notes {
		if note != "" {
			t.Add(about.Term, p.note, rdf.Text(note, p.Language))
		}
	}
	t.extras(about.Term, p, cell)
	t.things.written = append(t.things.written, rdf.Triple{Subject: t.node, Predicate: rdf.DCTerms + "references", Object: about.Term})
	if t.Wants.Cells {
		written := t.written(about, p, row, t.things.written[len(t.things.written)-1:])
		written.NamesThing = true
		t.Emitter.Cell(t.document.Document, written)
	}
}

func (t *tableWriter) countUnnamed(row int, names []column.Value) {
	if t.things.column == nil {
		return
	}
	for i := range t.plans {
		if p := &t.plans[i]; p.leftOut == "" && p.Cells[row].Filled() {
			t.things.unnamedCells++
		}
	}
	if t.things.unnamed == "" && len(names) > 0 {
		t.things.unnamed = t.example(row, names[0].Whole)
	}
}
