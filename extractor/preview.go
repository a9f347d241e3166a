package extractor

import (
	"slices"

	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/header"
)

// writtenCell is a cell with the triples that it has just given.
type writtenCell struct {
	table   *doc.Table
	plan    *plan
	row     int
	subject rdf.Term
	triples []rdf.Triple
	misfit  bool
}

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

// PageTriples gives all triples of a page.
func (e *Extractor) PageTriples(p *doc.Document) []rdf.Triple {
	return e.page(p, nil)
}

// Preview extracts a page, and keeps what concerns one header of a section.
func (e *Extractor) Preview(p *doc.Document, section, heading string, rows int) Preview {
	if section == header.Prose {
		return e.previewRelation(p, heading, rows)
	}
	var preview Preview
	var subjects []rdf.Term
	section, heading = header.Fold(section), header.Fold(heading)
	all := e.page(p, func(cell writtenCell) {
		if header.Fold(cell.plan.Key) != heading || header.Fold(cell.table.Section.Key()) != section {
			return
		}
		if preview.Table == nil {
			preview.Table, preview.Column, preview.Subject = cell.table, cell.plan.index, cell.subject
		}
		if len(subjects) < rows && cell.table == preview.Table {
			subjects, preview.Own = append(subjects, cell.subject), append(preview.Own, cell.triples...)
		}
		preview.add(Sample{cell.plan.Cells[cell.row].Source.Text, slices.Clone(cell.triples), cell.misfit, cell.plan.inverse && !cell.misfit})
	})
	for _, subject := range subjects {
		for _, t := range all {
			if t.Subject == subject || t.Object == subject {
				preview.Triples = append(preview.Triples, t)
			}
		}
	}
	return preview
}

func (p *Preview) add(sample Sample) {
	const mostSamples = 8
	if p.Cells++; sample.Misfit {
		p.Misfits++
	}
	switch {
	case slices.ContainsFunc(p.Samples, func(known Sample) bool { return known.Text == sample.Text }):
	case !p.awkward && (sample.Misfit || len(sample.Triples) > 1): // second in line, so that the smallest screen shows it
		p.awkward, p.Samples = true, slices.Insert(p.Samples, min(len(p.Samples), 1), sample)
	case len(p.Samples) < mostSamples:
		p.Samples = append(p.Samples, sample)
	}
}

// previewRelation shows the direct triples of the first few facts, and the node of the first. Its table has their sentences.
func (e *Extractor) previewRelation(p *doc.Document, key string, rows int) (preview Preview) {
	w := e.newPageWriter(p, nil, nil)
	var sentences [][]string
	var claims []claim
	for range w.turns {
		if claims = w.claims(); slices.ContainsFunc(claims, func(c claim) bool { return header.Fold(c.Key()) == header.Fold(key) }) {
			break
		}
	}
	for _, c := range claims {
		if len(c.direct) == 0 || header.Fold(c.Key()) != header.Fold(key) {
			continue
		}
		if preview.Cells == 0 {
			w.describeClaim(w.stem("fact"), &c)
		}
		if preview.Cells < rows && !slices.Contains(preview.Own, c.direct[0]) {
			preview.Own = append(preview.Own, c.direct...)
		}
		preview.add(Sample{c.Object.Text, c.direct, c.misfit, c.inverse && !c.misfit})
		sentences = append(sentences, []string{c.Subject.Text, c.Object.Text, c.Sentence})
	}
	if preview.Triples = slices.Concat(preview.Own, w.triples); preview.Cells > 0 {
		preview.Table, _ = doc.PlainTable([]string{"Subject", key, "Sentence"}, sentences) // past its limit there is none to show
		preview.Column = 1
	}
	return preview
}
