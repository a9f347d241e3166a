// Package value reads numbers, measures, money and dates from text, in the text's language.
package value

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/wikitab/wikitab/internal/base/charset"
)

// Kind is what a text turned out to be.
type Kind uint8

// The kinds of value. Those after Date could be something else, so their column must speak for them.
const (
	Text     Kind = iota
	Number        // Lexical is an xsd:decimal
	Year          // Lexical is an xsd:gYear
	Month         // Lexical is an xsd:gYearMonth
	Date          // Lexical is an xsd:date
	Season        // 2011–12; Lexical is its first year
	Period        // a time that cannot be pinned down, such as a date that could be two days
	Ordinal       // 3rd; Lexical is the number
	Duration      // 3:45; Lexical is the seconds
	Code          // 007; Lexical is the number
	Span          // 1901–1931; see Ends
	Day           // 18 July; Lexical is an xsd:gMonthDay
	Clock         // 7:30 pm; Lexical is an xsd:time
	Position      // 26°12′S 121°30′W; see LatLong
	Elapsed       // 59 years, 150 days; Lexical is an xsd:duration

	kindCount
)

// Clue is what a text shows of the way in which its column is written.
type Clue uint8

// The clues.
const (
	NoClue       Clue = iota
	DecimalPoint      // 47.3, .895, 1,234,567
	DecimalComma      // 47,3, 1.234.567
	EitherMark        // 12.400
	DayFirst          // 25/12/2001
	MonthFirst        // 12/25/2001
	EitherOrder       // 03/04/2001
)

// Style settles what a text alone leaves open.
type Style struct {
	Mark     Clue // DecimalPoint or DecimalComma
	Order    Clue // DayFirst, MonthFirst, or NoClue to leave 03/04/2001 unread
	Metres   bool // "5m" is five metres, where it might be five million
	Height   bool // "6-2" is feet and inches
	Ranks    bool // "T9" is a shared place
	Exported bool // it is from a spreadsheet, and a Date may have its time
	Dollars  bool // a bare $ is the US dollar
}

// Value is a text's meaning.
type Value struct {
	Lexical string
	Unit    *Unit // of a measure or an amount of money
	Kind    Kind
	Clue    Clue
	Percent bool
	Tied    bool // an Ordinal that several share
	Scaled  bool // it has a scale word of its own, like "million"
	Bare    bool // a Number of digits only, which may be a year
}

// IsWhole tells whether a Number is written without a fraction.
func (v Value) IsWhole() bool { return !strings.Contains(v.Lexical, ".") }

// Parse reads a text that is one value and nothing else. Anything else is Text.
func (l *Locale) Parse(text string, style Style) Value {
	const longest = 100
	if len(text) > longest {
		return Value{}
	}
	if isSmallCount(text) {
		return Value{Kind: Number, Lexical: text, Bare: true}
	}
	text, ok := plainDigits(text)
	if !ok {
		return Value{}
	}
	// The first reader that knows the text decides its kind.
	v := l.quantity(text, style)
	if v.Kind == Text {
		v = l.date(text, style)
	}
	if v.Kind == Text {
		v = duration(text)
	}
	if v.Kind == Text {
		v = primedDuration(text)
	}
	if v.Kind == Text && l.hasDottedClocks {
		v = dottedDuration(text)
	}
	if v.Kind == Text {
		v = twelveHour(text)
	}
	if v.Kind == Text {
		v = l.ordinal(text, style)
	}
	if v.Kind == Text {
		v = l.position(text)
	}
	if v.Kind == Text {
		v = l.elapsed(text)
	}
	if v.Kind == Text && (style.Metres || style.Height) {
		v = l.height(text, style)
	}
	if v.Kind == Text && style.Exported {
		v = l.exported(text, style)
	}
	return v
}

// isSmallCount finds the commonest cell: up to four digits, without a leading zero.
func isSmallCount(text string) bool {
	const mostDigits = 4
	if text == "" || len(text) > mostDigits || len(text) > 1 && text[0] == '0' {
		return false
	}
	for i := range len(text) {
		if !isDigit(text[i]) {
			return false
		}
	}
	return true
}

// plainDigits rewrites the digits of any script in ASCII, and tells whether there are any.
func plainDigits(text string) (string, bool) {
	found, foreign := false, false
	for _, r := range text {
		if r < utf8.RuneSelf {
			found = found || isDigit(byte(r))
		} else if unicode.IsDigit(r) {
			found, foreign = true, true
		}
	}
	if !foreign {
		return text, found
	}
	return strings.Map(func(r rune) rune {
		switch {
		case r == '٫' || r == '．':
			return '.'
		case r == '٬' || r == '，':
			return ','
		case !unicode.IsDigit(r):
			return r
		}
		zero := r // each script's digits are ten in a row
		for unicode.IsDigit(zero - 1) {
			zero--
		}
		return '0' + (r-zero)%10
	}, text), true
}

func isDigit(c byte) bool { return c >= '0' && c <= '9' }

// cutDigits splits text after its leading digits.
func cutDigits(text string) (digits, rest string) {
	n := 0
	for n < len(text) && isDigit(text[n]) {
		n++
	}
	return text[:n], text[n:]
}

const dashes = "-–—−‒―‐‑－"

var (
	dashSigns   = charset.Of(dashes)
	blanks      = charset.Of(dashes + "─ \n")
	dashFigures = charset.Of("-–—− ")
)

// IsBlank tells whether a text says that there is no value: nothing, or only dashes.
func IsBlank(text string) bool {
	if text != "" && text[0] >= '0' && text[0] <= 'z' { // most cells start with a digit or letter
		return false
	}
	return blanks.Fills(text)
}

// IsFigure tells whether a text is a number, score or dash, as opposed to words or a sign like "#".
func IsFigure(text string) bool {
	found := false
	for _, r := range text {
		if unicode.IsLetter(r) {
			return false
		}
		found = found || unicode.IsDigit(r)
	}
	return found || dashFigures.Fills(text)
}
