package value

import (
	"cmp"
	"fmt"
	"strings"
	"unicode"

	"github.com/shopspring/decimal"

	"github.com/wikitab/wikitab/internal/base/lang"
	"github.com/wikitab/wikitab/internal/base/lazy"
	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/model/field"
)

// As gives the XML Schema form of a text that is plainly of a field's type, and "" for one that says there is no value.
// It neither guesses nor drops a part of the text: both are errors.
func (l *Locale) As(kind field.Type, text string) (string, error) { return l.AsIn(kind, text, nil) }

// AsIn is As for a spreadsheet's text. Its style is asked for only if the text leaves something open,
// and has NoClue where it is in doubt.
func (l *Locale) AsIn(kind field.Type, text string, style func() Style) (string, error) {
	text = strings.TrimSpace(text)
	if kind == field.Text {
		return text, nil
	}
	if IsBlank(text) {
		return "", nil
	}
	switch kind {
	case field.Integer, field.Number:
		return l.asNumber(text, kind == field.Integer, style)
	case field.Date:
		lexical, err := l.asDate(text, NoClue)
		if err != nil && style != nil {
			return l.asDate(text, style().Order)
		}
		return lexical, err
	case field.Boolean:
		return asBoolean(text)
	case field.IRI:
		return text, rdf.ValidIRI(text)
	}
	return "", fmt.Errorf("there is no type %q", kind)
}

func misfit(text, why string) error { return fmt.Errorf("%q %s", message.Shorten(text, 60), why) }

var scientific = lazy.Regexp(`^[-+]?\d+(\.\d+)?[eE][-+]?\d{1,3}$`)

func (l *Locale) asNumber(text string, whole bool, style func() Style) (string, error) {
	plain := strings.Map(plainSpace, text)
	if style != nil {
		plain = cmp.Or(Unbracket(plain), plain)
	}
	v := l.Parse(plain, l.Style)
	doubtful := v.Clue == EitherMark && !v.Scaled && (style != nil || l.doubtsMark(v, whole))
	if doubtful && style != nil && style().Mark != NoClue {
		v, doubtful = l.Parse(plain, style()), false
	}
	if v.Kind == Text && scientific().MatchString(text) {
		v = Value{Kind: Number, Lexical: decimal.RequireFromString(text).String()}
	}
	switch {
	case v.Kind == Code:
		return "", misfit(text, "has a leading zero, which a number would lose")
	case v.Kind != Number:
		return "", misfit(text, "is not a number")
	case v.Unit != nil || v.Percent:
		return "", misfit(text, "has a unit, which a number would lose")
	case doubtful:
		return "", misfit(text, "may have a decimal mark or a thousands separator")
	case !whole:
		return v.Lexical, nil
	}
	integer, fraction, _ := strings.Cut(v.Lexical, ".")
	if strings.Trim(fraction, "0") != "" {
		return "", misfit(text, "is not a whole number")
	}
	return integer, nil
}

// doubtsMark tells whether the language fails to settle a number like 1.250. An integer has no decimals,
// and programs write a decimal point in any language.
func (l *Locale) doubtsMark(v Value, whole bool) bool {
	if whole {
		return !v.IsWhole()
	}
	return v.IsWhole() && l.Style.Mark == DecimalComma
}

func plainSpace(r rune) rune {
	if unicode.IsSpace(r) {
		return ' '
	}
	return r
}

func (l *Locale) asDate(text string, order Clue) (string, error) {
	if m, ok := parseXSD(text); ok {
		return m.lexical(), nil
	}
	rest := strings.Map(plainSpace, text)
	v := l.Parse(rest, Style{Order: order})
	switch {
	case v.Kind == Year || v.Kind == Month || v.Kind == Date:
		return v.Lexical, nil
	case v.Kind == Period && v.Clue == EitherOrder:
		return "", misfit(text, "may have the day or the month first")
	}
	if first := nextWord(rest); l.fillers[strings.ToLower(first)] { // a weekday
		rest = strings.TrimLeft(rest[len(first):], ",. ")
	}
	if lexical, size := l.writtenDate(rest, order); size > 0 && size == len(rest) {
		return lexical, nil
	}
	return "", misfit(text, "is not plainly a date")
}

func asBoolean(text string) (string, error) {
	switch word := strings.ToLower(text); {
	case lang.True.Any().Has(word):
		return "true", nil
	case lang.False.Any().Has(word):
		return "false", nil
	}
	return "", misfit(text, "is not true, false, yes, no, 1 or 0")
}
