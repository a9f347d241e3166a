package column

import (
	"strings"

	"github.com/wikitab/wikitab/internal/base/charset"
	"github.com/wikitab/wikitab/internal/base/lang"
	"github.com/wikitab/wikitab/internal/model/value"
)

// Noted is what a value's note means, if that is a number, a year or a date.
type Noted struct {
	Value
	IsAge bool // "aged 26"
}

// typeNotes types the notes of a column's values, as a column of their own that has no header.
func (r *Reader) typeNotes(c *Column, locale *value.Locale) {
	values, owners := r.notes[:0], r.noteOwners[:0]
	for i := range c.values {
		v := &c.values[i]
		if v.Note == "" || v.Type == Text && !v.HasParts { // text keeps its brackets
			continue
		}
		core := v.Note
		if v.Type == Date {
			core = withoutAgeWord(core)
		}
		parsed := locale.Parse(core, c.style)
		if parsed.Kind != value.Text {
			values = append(values, Value{Whole: v.Note, Core: core, Parsed: parsed})
			owners = append(owners, v)
		}
	}
	if len(owners) == 0 {
		return
	}
	r.notes, r.noteOwners = values, owners
	notes := Column{style: c.style, values: values}
	notes.dropLists()
	tally := notes.count()
	notes.settleStyle(tally, value.Tally{}, locale)
	mayBeYears := tally.Years == tally.Numbers && tally.Remote == 0
	if mayBeYears && owners[0].Type != Integer && owners[0].Type != Decimal {
		notes.about = timeWords
	}
	notes.assignTypes(tally, false, locale)
	noted := make([]Noted, len(owners))
	for i, note := range notes.values {
		isDoubtfulYear := note.Type != Year && mayBeYear(note.Parsed)
		if note.Type != Text && note.Type != Gap && !note.Parsed.Tied && !isDoubtfulYear {
			noted[i] = Noted{Value: note, IsAge: note.Core != note.Whole}
			owners[i].Noted = &noted[i]
		}
	}
}

// withoutAgeWord gives the digits of "aged 26" and "26 ans", and any other note as it is.
func withoutAgeWord(note string) string {
	const mostDigits = 3
	word, digits, _ := strings.Cut(note, " ")
	if value.IsFigure(word) {
		word, digits = digits, word
	}
	isAge := digits != "" && len(digits) <= mostDigits && charset.Digits.Fills(digits)
	if isAge && lang.AgeWords.Any().Has(word) {
		return digits
	}
	return note
}
