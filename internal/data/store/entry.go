package store

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/wikitab/wikitab/internal/data/extracted"
	"github.com/wikitab/wikitab/internal/data/search"
	"github.com/wikitab/wikitab/internal/model/field"
	"github.com/wikitab/wikitab/internal/model/record"
)

// Entry is something that a search finds: a document, a step's child of one, a Wikipedia page, an extracted row or a fact.
type Entry struct {
	Reference string `json:"-"` // for Store.Entry
	Kind      string `json:"kind"`
	Dataset   string `json:"dataset,omitempty"`
	ID        string `json:"id"`
	Parent    string `json:"parent,omitempty"` // the ID of a child's
	Title     string `json:"title,omitempty"`

	File    string `json:"file,omitempty"`
	Sheet   string `json:"sheet,omitempty"`
	Line    int    `json:"line,omitempty"`
	URL     string `json:"url,omitempty"` // as the data has it, which may be anything
	Page    string `json:"page,omitempty"`
	Section string `json:"section,omitempty"`

	About      string                `json:"about,omitempty"` // the resource that its title names
	Statements []extracted.Statement `json:"statements,omitempty"`
	Finding    *extracted.Finding    `json:"-"` // nil unless it is from an output

	Values []Value `json:"values"` // its own, and then its steps'
	Text   string  `json:"-"`      // what it says beside its values
}

// Value is a value of an entry.
type Value struct {
	field.Value
	Step  string `json:"step,omitempty"` // "" if it is the entry's own
	Links []Link `json:"links,omitempty"`
}

// Link is a resource that a cell links to, with the words that name it, if any.
type Link struct {
	Text string `json:"text,omitempty"`
	IRI  string `json:"iri"`
}

var kindNames = map[record.Kind]string{
	record.Row: "row", record.HTML: "html", record.JSON: "json", pageKind: "page", childKind: "child", extractedKind: "extracted",
}

// Source says where the entry stands: its file and line, or its page and section.
func (e Entry) Source() string {
	parts := []string{cmp.Or(e.File, e.Page)}
	if e.Sheet != "" {
		parts = append(parts, "sheet "+e.Sheet)
	}
	if e.Line > 0 {
		parts = append(parts, fmt.Sprint("line ", e.Line))
	}
	if e.Section != "" {
		parts = append(parts, "section "+e.Section)
	}
	return strings.Join(parts, ", ")
}

// Heading is the entry's title, or else its first value that has a letter.
func (e Entry) Heading() string {
	at := slices.IndexFunc(e.Values, func(v Value) bool {
		return v.Field != "doc_id" && v.Text != e.URL && strings.ContainsFunc(v.Text, unicode.IsLetter)
	})
	if e.Title == "" && at >= 0 {
		return e.Values[at].Text
	}
	return cmp.Or(e.Title, e.ID)
}

// placeForm refers to an entry that is no document. No dataset's name starts so.
const placeForm = "@%d.%d"

// Entry reads an entry by its Reference, or a document by what Document takes.
func (s *Store) Entry(ctx context.Context, reference string) (Entry, error) {
	return fetchIndexed(ctx, s, func(t tx) (Entry, error) {
		var at place
		if _, err := fmt.Sscanf(reference, placeForm, &at.batch, &at.slot); err != nil {
			if at, err = t.locate(reference); err != nil {
				return Entry{}, err
			}
		}
		entries, err := t.entries([]place{at})
		if err != nil {
			return Entry{}, err
		}
		err = t.addStatements(&entries[0])
		return entries[0], err
	})
}

// addStatements gives a spreadsheet's row those that extractions have made of it.
func (t tx) addStatements(e *Entry) error {
	if e.Kind != kindNames[record.Row] {
		return nil
	}
	found, err := t.tagged(0, math.MaxInt32, extracted.RowTag(e.Reference))
	for _, hit := range found.Hits {
		e.About = cmp.Or(e.About, hit.About)
		e.Statements = append(e.Statements, hit.Statements...)
	}
	return err
}

// entries reads each batch once.
func (t tx) entries(places []place) ([]Entry, error) {
	byBatch := map[int64][]int{}
	for i, at := range places {
		byBatch[at.batch] = append(byBatch[at.batch], i)
	}
	entries := make([]Entry, len(places))
	for batch, wanted := range byBatch {
		b, err := t.loadBatch(batch)
		var parents *loadedBatch
		if err == nil && b.parents != 0 {
			parents, err = t.loadBatch(b.parents)
		}
		if err != nil {
			return nil, err
		}
		ids := map[string]bool{}
		for _, i := range wanted {
			if places[i].slot < 0 || places[i].slot >= b.len() {
				return nil, errNoEntry
			}
			ids[b.idAt(places[i].slot)] = true
		}
		values, err := b.values(func(id string) bool { return ids[id] })
		if err != nil {
			return nil, err
		}
		for _, i := range wanted {
			entries[i] = b.entry(places[i].slot, parents, values)
		}
	}
	return entries, nil
}

var errNoEntry = fmt.Errorf("that entry is %w any more", ErrNotFound)

func (b *loadedBatch) entry(slot int, parents *loadedBatch, values map[string][]Value) Entry {
	if b.kind == sheetsKind { // which leads to its document
		return entryOfFinding(&b.findings[slot], b.findings[slot].ID)
	}
	if b.findings != nil {
		return entryOfFinding(&b.findings[slot], fmt.Sprintf(placeForm, b.id, slot))
	}
	e := Entry{Kind: kindNames[b.kind], ID: b.idAt(slot), Values: []Value{}}
	e.addContent(b.appendContent(nil, slot))
	if b.derived == nil {
		e.Reference = b.documents[slot].Dataset + "/" + e.ID
		e.setSource(b.documents[slot])
	} else {
		r := b.derived[slot]
		e.Reference = fmt.Sprintf(placeForm, b.id, slot)
		e.Parent, e.Title, e.URL = r.parent, r.title, r.url
		if parents != nil {
			e.setParent(parents)
		}
		e.Values = appendValues(e.Values, b.step, r.values)
	}
	e.Values = append(e.Values, values[e.ID]...)
	for _, v := range e.Values {
		switch search.Key(v.Field) {
		case titleField:
			e.Title = cmp.Or(e.Title, v.Text)
		case "url":
			e.URL = cmp.Or(e.URL, v.Text)
		}
	}
	return e
}

func entryOfFinding(f *extracted.Finding, reference string) Entry {
	e := Entry{
		Reference: reference, Kind: kindNames[extractedKind], ID: f.ID, Title: f.Title(), URL: f.URL, Page: f.Page, Section: f.Section,
		About: f.Thing, Statements: f.Statements, Finding: f, Values: []Value{}, Text: f.Sentence,
	}
	if f.Sentence != "" {
		e.Kind = "fact"
	}
	for _, cell := range f.Cells {
		if cell.IsExcerpt {
			continue
		}
		shown := Value{Value: field.Value{Field: cell.Header, Text: cell.Text, Path: cell.Property}}
		for _, v := range cell.Values {
			if v.Link != "" {
				shown.Links = append(shown.Links, Link{v.Text, v.Link})
			}
			shown.Context = cmp.Or(shown.Context, v.Unit)
		}
		e.Values = append(e.Values, shown)
	}
	return e
}

func (e *Entry) setSource(doc record.Record) {
	e.Dataset, e.File, e.Line = doc.Dataset, doc.File, doc.Line
	if doc.Table != nil {
		e.Sheet = doc.Table.Sheet
	}
}

func (e *Entry) setParent(parents *loadedBatch) {
	if at := slices.IndexFunc(parents.documents, func(doc record.Record) bool { return doc.ID == e.Parent }); at >= 0 {
		e.setSource(parents.documents[at])
	} else {
		e.Page = e.Parent
	}
}

func (e *Entry) addContent(fields []search.Field) {
	var texts []string
	for _, f := range fields {
		if f.Name == "" {
			texts = append(texts, f.Text)
		} else {
			e.Values = append(e.Values, Value{Value: field.Value{Field: f.Name, Text: f.Text}})
		}
	}
	e.Text = strings.Join(texts, "\n")
}
