// Package prose finds the facts of a page, and gives those that can be mapped the form of a table's cells.
package prose

import (
	"errors"
	"fmt"
	"strings"

	"github.com/wikitab/wikitab/internal/column"
	"github.com/wikitab/wikitab/internal/facts"
	"github.com/wikitab/wikitab/internal/label"
	"github.com/wikitab/wikitab/internal/nlp"
	"github.com/wikitab/wikitab/internal/nlp/text"
	"github.com/wikitab/wikitab/internal/page"
	"github.com/wikitab/wikitab/internal/wiki"
)

// Fact is a fact with its place on the page.
type Fact struct {
	facts.Fact
	Section page.Section
}

func isEnglish(tag string) bool { return wiki.SameLanguage(tag, "en") }

// CheckChapter refuses a Wikipedia that is not in English.
func CheckChapter(chapter wiki.Chapter) error {
	if !isEnglish(chapter.Language()) {
		return fmt.Errorf("facts are found only in English prose, and these pages are of the chapter %s", chapter)
	}
	return nil
}

// CheckPage refuses a page that says that it is not in English, or a file whose words are not.
func CheckPage(p *page.Page) error {
	if !isEnglish(p.Language) {
		return fmt.Errorf("facts are found only in English prose, and the page's language is %s", p.Language)
	}
	if p.File != "" && nlp.IsForeign(Passages(p)) {
		return errors.New("facts are found only in English prose, and most of these words are not English")
	}
	return nil
}

// Passages gives the text of a page's paragraphs.
func Passages(p *page.Page) []text.Passage {
	passages := make([]text.Passage, len(p.Prose))
	for i, paragraph := range p.Prose {
		passages[i] = paragraph.Passage
	}
	return passages
}

// Find gives the facts of a page whose prose has been read. One in another language has none.
func Find(p *page.Page, options facts.Options) ([]Fact, error) {
	if len(p.Prose) == 0 || CheckPage(p) != nil {
		return nil, nil
	}
	document := facts.Document{Passages: Passages(p)}
	if p.File == "" {
		document.Title = p.Title
	}
	extracted, err := facts.Extract(document, options)
	found := make([]Fact, len(extracted))
	for i, fact := range extracted {
		found[i] = Fact{fact, p.Prose[fact.Passage].Section}
	}
	return found, err
}

// Mappable tells whether a rule may make a triple of the fact: the sentence vouches for it as it stands, and it is about a resource.
func (f *Fact) Mappable() bool {
	return f.Stance == facts.Plain && !f.Qualified && f.Subject.Title != "" && f.Object.Text != "" && f.Object.Type != facts.Clause &&
		!strings.Contains(f.Object.Text, page.Formula)
}

// Key is the name that rules know the fact's relation by.
func (f *Fact) Key() string { return label.Relation(f.Relation, f.slot()) }

func (f *Fact) slot() label.Slot {
	switch f.Object.Type {
	case facts.Location:
		return label.PlaceSlot
	case facts.Date:
		return label.DateSlot
	case facts.Person:
		return label.PersonSlot
	case facts.Organization:
		return label.OrganizationSlot
	case facts.Number:
		return label.NumberSlot
	default:
		return label.ThingSlot
	}
}

// Column reads the object as a column of one cell. In a longer one it could take another object's link.
func (f *Fact) Column(p *page.Page) *column.Column {
	cell, name := &page.Cell{Text: f.Object.Core}, page.Column{Key: f.Key()}
	switch slot := f.slot(); {
	case slot == label.DateSlot:
		name.Header = "Date" // under which 1879 is a year
	case slot == label.NumberSlot:
	case f.Object.Title != "":
		cell.Links = []page.Link{{End: len(cell.Text), Title: f.Object.Title}}
	default:
		cell.Text = f.Object.Text
	}
	return &column.Read(p, &page.Table{Columns: []page.Column{name}, Rows: []page.Row{{Cells: []*page.Cell{cell}}}})[0]
}
