// Package preview keeps what a run would make of one column, or of one relation of the prose.
package preview

import (
	"slices"

	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/emit"
	"github.com/wikitab/wikitab/internal/model/header"
	"github.com/wikitab/wikitab/internal/model/node"
)

// Preview is what a run would make of one column of a page.
type Preview struct {
	Samples        []Sample // the first few different cells, and an awkward one if there is any
	Cells, Misfits int
	Triples        []rdf.Triple // of the first rows that have the column, each after the page's link to it
	Own            []rdf.Triple // those of them that the column gives
	Table          *doc.Table   // that holds those rows; nil if the column gives no triple
	Subject        rdf.Term     // of the first of those rows
	Column         int          // in Table

	awkward bool // such a sample is among them
}

// Sample is a cell and what it becomes.
type Sample struct {
	Text    string
	Triples []rdf.Triple
	Misfit  bool // it does not fit the property, and goes under dbp:
	Inverse bool // its values are the subjects of the triples
}

// Emitter gathers the preview of a header.
type Emitter struct {
	emit.Discard
	section, heading string // folded
	rows             int

	preview   Preview
	subjects  []rdf.Term // of the first rows
	sentences [][]string // of a relation's facts
	factNode  rdf.Term   // of the first of them
}

// For starts a preview that shows the triples of so many rows.
func For(section, heading string, rows int) *Emitter {
	return &Emitter{section: header.Fold(section), heading: header.Fold(heading), rows: rows}
}

func (*Emitter) Wants() emit.Wants { return emit.Wants{Cells: true, ProseTriples: true} }

func (e *Emitter) Cell(_ *node.Document, cell emit.Cell) {
	if header.Fold(cell.Key) != e.heading || header.Fold(cell.Table.Section.Key()) != e.section {
		return
	}
	p := &e.preview
	if p.Table == nil {
		p.Table, p.Column, p.Subject = cell.Table, cell.Column, cell.Subject
	}
	if len(e.subjects) < e.rows && cell.Table == p.Table {
		e.subjects = append(e.subjects, cell.Subject)
		p.Own = append(p.Own, cell.Triples...)
	}
	p.add(Sample{cell.Text, slices.Clone(cell.Triples), cell.Misfit, cell.Inverse && !cell.Misfit})
}

// Facts takes those of the first document that has the relation. Their table has their sentences.
func (e *Emitter) Facts(_ *node.Document, facts *emit.Facts) {
	p := &e.preview
	if e.section != header.Prose || p.Cells > 0 {
		return
	}
	for _, f := range facts.Facts {
		if len(f.Direct) == 0 || header.Fold(f.Key) != e.heading {
			continue
		}
		if p.Cells == 0 {
			e.factNode = f.Node.Term()
		}
		if p.Cells < e.rows && !slices.Contains(p.Own, f.Direct[0]) {
			p.Own = append(p.Own, f.Direct...)
		}
		p.add(Sample{f.Object, f.Direct, f.Misfit, f.Inverse && !f.Misfit})
		e.sentences = append(e.sentences, []string{f.Subject, f.Object, f.Sentence})
	}
}

// Finish gives the preview, from all the triples that the steps have made. A relation's column is named by its key.
func (e *Emitter) Finish(key string, all []rdf.Triple) Preview {
	p := e.preview
	if len(e.sentences) > 0 {
		p.Table, _ = doc.PlainTable([]string{"Subject", key, "Sentence"}, e.sentences) // past its limit there is none to show
		p.Column = 1
		p.Triples = slices.Clone(p.Own)
		e.subjects = []rdf.Term{e.factNode}
	}
	for _, subject := range e.subjects {
		for _, t := range all {
			if t.Subject == subject || t.Object == subject {
				p.Triples = append(p.Triples, t)
			}
		}
	}
	return p
}

func (p *Preview) add(sample Sample) {
	const mostSamples = 8
	p.Cells++
	if sample.Misfit {
		p.Misfits++
	}
	switch {
	case slices.ContainsFunc(p.Samples, func(known Sample) bool { return known.Text == sample.Text }):
	case !p.awkward && (sample.Misfit || len(sample.Triples) > 1): // second in line, so that the smallest screen shows it
		p.awkward = true
		p.Samples = slices.Insert(p.Samples, min(len(p.Samples), 1), sample)
	case len(p.Samples) < mostSamples:
		p.Samples = append(p.Samples, sample)
	}
}
