package column

import (
	"strings"
	"sync"
	"unicode"

	"github.com/wikitab/wikitab/internal/base/charset"
	"github.com/wikitab/wikitab/internal/base/count"
	"github.com/wikitab/wikitab/internal/base/lang"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/value"
)

// This file knows the texts that stand in for a value: ditto marks and placeholders.

const longestStandIn = 32 // bytes

// standIns judges the texts of one column of a page's table. A nil one finds none.
type standIns struct {
	table        *doc.Table
	index        int
	placeholders *lang.Words // of the page's language

	counted bool
	looks   [lookCount]int // of the column's other cells
}

// look is what a stand-in has in common with real values: "TBA" with an airport's code, "···" with Morse code.
type look uint8

const (
	ordinaryLook look = iota
	codeLook
	signLook
	lookCount
)

func lookOf(text string) look {
	const codeLength = 3
	switch {
	case !strings.ContainsFunc(text, func(r rune) bool { return !unicode.IsPunct(r) && r != ' ' }):
		return signLook
	case len(text) == codeLength && strings.Trim(text, "ABCDEFGHIJKLMNOPQRSTUVWXYZ") == "":
		return codeLook
	}
	return ordinaryLook
}

func mayStandIn(text string) bool {
	return text != "" && len(text) <= longestStandIn && (text[0] < '0' || text[0] > '9')
}

// startsWithLetter spares most words the search for signs.
func startsWithLetter(text string) bool {
	return text != "" && (text[0] >= 'A' && text[0] <= 'Z' || text[0] >= 'a' && text[0] <= 'z')
}

// isDitto tells whether a cell repeats the one above it.
func (s *standIns) isDitto(cell *doc.Cell) bool {
	return s != nil && IsDitto(cell) && !s.isUsual(cell.Text)
}

// IsDitto tells whether a cell is a mark that may repeat the one above it.
func IsDitto(cell *doc.Cell) bool {
	return len(cell.Links) == 0 && mayStandIn(cell.Text) && isDittoMark(cell.Text)
}

var aroundDitto = charset.Of("-–— ")

// isDittoMark also knows a mark between dashes, and one for each word above.
func isDittoMark(text string) bool {
	marks := lang.DittoMarks.Any()
	if startsWithLetter(text) {
		return marks.Has(text)
	}
	text = aroundDitto.Trim(text)
	first, _, _ := strings.Cut(text, " ")
	isMark := first == `"` || marks.Has(first) // a language file cannot hold the plain quotation mark
	return marks.Has(text) || isMark && strings.Trim(text, first+" ") == ""
}

// isPlaceholder tells whether a text says only that the value is missing.
func (s *standIns) isPlaceholder(text string) bool {
	return s != nil && mayStandIn(text) && s.spellsPlaceholder(text) && !s.isUsual(text)
}

func (s *standIns) spellsPlaceholder(text string) bool {
	switch {
	case text == "NA": // as often North America or Namibia
		return false
	case s.placeholders.Has(text) || englishPlaceholders().Has(text):
		return true
	case startsWithLetter(text):
		return false
	case strings.HasSuffix(text, "%"):
		return text != "%" && value.IsBlank(text[:len(text)-1])
	}
	isDots := strings.Trim(text, "?？…⋯.·・ ") == ""
	isOneDot := text == "." || text == "·" || text == "・" // a mark
	return isDots && !isOneDot || text == "/"
}

// englishPlaceholders are used on pages of every language.
var englishPlaceholders = sync.OnceValue(func() *lang.Words { return lang.Placeholders.In(lang.English) })

// isUsual tells whether the column's real values look like a text, which is then one of them.
func (s *standIns) isUsual(text string) bool {
	own := lookOf(text)
	if own == ordinaryLook {
		return false
	}
	if !s.counted {
		s.countLooks()
	}
	const fewest = 2
	return s.looks[own] >= fewest && (own == signLook || s.looks[own] > s.looks[ordinaryLook])
}

func (s *standIns) countLooks() {
	s.counted = true
	for _, row := range s.table.Rows {
		if s.index >= len(row.Cells) {
			return
		}
		text := row.Cells[s.index].Text
		if !value.IsBlank(text) {
			s.looks[lookOf(text)] += count.If(!s.spellsPlaceholder(text) && !isDittoMark(text))
		}
	}
}
