// Package relations finds the facts of a page, and gives those that can be mapped the form of a table's cells.
package relations

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/model/column"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/header"
	"github.com/wikitab/wikitab/internal/model/passage"
	"github.com/wikitab/wikitab/internal/text/nlp"
	"github.com/wikitab/wikitab/internal/text/openie"
)

// Fact is a fact with its place on the page.
type Fact struct {
	openie.Fact
	Section doc.Section
	IsOpen  bool // it is in the sentence's own words; a pattern may have found it too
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
func CheckPage(p *doc.Document) error {
	if !isEnglish(p.Language) {
		return fmt.Errorf("facts are found only in English prose, and the page's language is %s", p.Language)
	}
	if !p.IsArticle() && nlp.IsForeign(Passages(p)) {
		return errors.New("facts are found only in English prose, and most of these words are not English")
	}
	return nil
}

// Passages gives the text of a page's paragraphs.
func Passages(p *doc.Document) []passage.Passage {
	passages := make([]passage.Passage, len(p.Prose))
	for i, paragraph := range p.Prose {
		passages[i] = paragraph.Passage
	}
	return passages
}

// Find gives the facts of a page whose prose has been read. One in another language has none.
func Find(p *doc.Document, options openie.Options) ([]Fact, error) {
	if len(p.Prose) == 0 || CheckPage(p) != nil {
		return nil, nil
	}
	document := openie.Document{Passages: Passages(p)}
	if p.IsArticle() {
		document.Title, document.Linked = p.Title, titlesByWords(p.Named)
	}
	extracted, err := openie.Extract(document, options)
	found := make([]Fact, len(extracted))
	for i, fact := range extracted {
		found[i] = Fact{fact, p.Prose[fact.Passage].Section, len(fact.Known) == 0}
	}
	return merge(found), err
}

// titlesByWords gives "" for words that link to several articles.
func titlesByWords(anchors []doc.Anchor) map[string]string {
	titles := make(map[string]string, len(anchors))
	for _, anchor := range anchors {
		earlier, isSeen := titles[anchor.Text]
		if isSeen && earlier != anchor.Title {
			anchor.Title = ""
		}
		titles[anchor.Text] = anchor.Title
	}
	return titles
}

// merge makes one fact of those that say the same in one sentence. Those of patterns come last.
func merge(facts []Fact) []Fact {
	if len(facts) == 0 || facts[len(facts)-1].IsOpen {
		return facts
	}
	type identity struct{ sentence, subject, key, object string }
	merged, places := facts[:0], map[identity]int{}
	for _, f := range facts {
		if !f.Mappable() {
			merged = append(merged, f)
			continue
		}
		id := identity{f.Sentence, f.Subject.Title, f.Key(), cmp.Or(f.Object.Title, f.Object.Core)}
		at, isSeen := places[id]
		if isSeen && !f.IsOpen {
			merged[at].Known = append(merged[at].Known, f.Known...)
			continue
		}
		places[id] = len(merged)
		merged = append(merged, f)
	}
	return merged
}

// Mappable tells whether a rule may make a triple of the fact: the sentence vouches for it as it stands, and it is about a resource.
func (f *Fact) Mappable() bool {
	isVouchedFor := f.Stance == openie.Plain && !f.Qualified && !f.InDoubt
	return isVouchedFor && f.Subject.Title != "" && f.Object.Text != "" && f.Object.Type != openie.Clause &&
		!strings.Contains(f.Object.Text, passage.Formula)
}

// ObjectAndDetail splits "Paris in 1921" into the object "Paris" and the detail "in 1921".
// Only an object that is a linked resource, a name or a date is split.
// It stays whole if the fact might not hold without the detail.
func (f *Fact) ObjectAndDetail() (object, detail string) {
	isName := f.Object.Type == openie.Person || f.Object.Type == openie.Organization || f.Object.Type == openie.Location
	isEntity := f.Object.Title != "" || isName || f.Object.Type == openie.Date
	if !isEntity || f.Bound || f.Stance != openie.Plain {
		return f.Object.Text, ""
	}
	return f.Object.Core, strings.TrimLeft(strings.TrimPrefix(f.Object.Text, f.Object.Core), ", ")
}

// Key is the name that rules know the fact's relation by.
func (f *Fact) Key() string { return header.Relation(f.Relation, f.slot()) }

func (f *Fact) slot() header.Slot {
	if len(f.Known) > 0 {
		_, slot := header.SplitRelation(f.Known[0].Relation.Key)
		return slot
	}
	switch f.Object.Type {
	case openie.Location:
		return header.PlaceSlot
	case openie.Date:
		return header.DateSlot
	case openie.Person:
		return header.PersonSlot
	case openie.Organization:
		return header.OrganizationSlot
	case openie.Number:
		return header.NumberSlot
	default:
		return header.ThingSlot
	}
}

// Column reads the object as a column of one cell. In a longer one it could take another object's link.
func (f *Fact) Column(p *doc.Document) *column.Column {
	cell, name := &doc.Cell{Text: f.Object.Core}, doc.Column{Key: f.Key()}
	switch slot := f.slot(); {
	case slot == header.DateSlot:
		name.Header = "Date" // under which 1879 is a year
	case slot == header.NumberSlot:
	case f.Object.Title != "":
		cell.Links = []doc.Link{{End: len(cell.Text), Title: f.Object.Title}}
	default:
		cell.Text = f.Object.Text
	}
	return &column.Read(p, &doc.Table{Columns: []doc.Column{name}, Rows: []doc.Row{{Cells: []*doc.Cell{cell}}}})[0]
}
