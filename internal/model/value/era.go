package value

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/wikitab/wikitab/internal/base/lang"
)

// era is what the words beside a year say of it.
type era uint8

const (
	noEra era = iota // there are none
	commonEra
	beforeEra
	unknownEra
)

// eraYear is a year as it is written.
type eraYear struct {
	number int
	era    era
}

// counted is the number of an xsd:gYear. As XML Schema 1.1 has a year 0, 44 BC is -43.
func (y eraYear) counted() int {
	if y.era == beforeEra {
		return 1 - y.number
	}
	return y.number
}

func (y eraYear) lexical() string { return fmt.Sprintf("%.4d", y.counted()) }

func (y eraYear) hasEra() bool { return y.era == commonEra || y.era == beforeEra }

// EraYears reads "44 BC" and "AD 14" as a Year, "44–30 BC" and "27 BC – AD 14" as a Span, and any other text as Text.
func (l *Locale) EraYears(text string) Value {
	year := l.eraYear(text)
	if year.hasEra() {
		return Value{Kind: Year, Lexical: year.lexical()}
	}
	at := dashSigns.Index(text)
	if at < 0 {
		return Value{}
	}
	_, size := utf8.DecodeRuneInString(text[at:])
	start, end := l.eraYear(text[:at]), l.eraYear(text[at+size:])
	isShortened := false // "125–24 BC" may end in 124 BC
	switch {
	case start.era == noEra:
		start.era = end.era
		isShortened = end.era == beforeEra && len(strconv.Itoa(end.number)) < len(strconv.Itoa(start.number))
	case start.era == commonEra && end.era == noEra: // but "27 BC – 14" may end in either era
		end.era = commonEra
	}
	if !start.hasEra() || !end.hasEra() || isShortened || start.counted() > end.counted() {
		return Value{}
	}
	return Value{Kind: Span, Lexical: start.lexical() + "/" + end.lexical()}
}

func (l *Locale) eraYear(text string) eraYear {
	start := strings.IndexAny(text, "123456789")
	if start < 0 {
		return eraYear{era: unknownEra}
	}
	digits, after := cutDigits(text[start:])
	number, _ := strconv.Atoi(digits)
	switch words := strings.TrimSpace(text[:start] + after); {
	case len(digits) > len("2001"):
	case words == "":
		return eraYear{number, noEra}
	case lang.CommonEra.In(l.language).Has(words):
		return eraYear{number, commonEra}
	case lang.BeforeEra.In(l.language).Has(words):
		return eraYear{number, beforeEra}
	}
	return eraYear{era: unknownEra}
}
