package store

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/wikitab/wikitab/internal/base/lazy"
	"github.com/wikitab/wikitab/internal/data/search"
)

// QueryError is a query that cannot be answered, as opposed to a failure of the store.
type QueryError struct{ error }

func queryErrorf(format string, args ...any) error { return QueryError{fmt.Errorf(format, args...)} }

// Query asks for the entries that have all its phrases and pass all its filters.
// Of several values that are asked of one field with =, any will do. Every other filter narrows.
type Query struct {
	Phrases       []search.Phrase
	Filters       []Filter
	Offset, Limit int // of the hits

	wordless string // the terms that have no letter or digit, which count only where none has
}

// Filter compares a field with a value. With =, the value may be a range (10..20, 10.. or ..20), a period or a prefix.
type Filter struct{ Field, Operator, Value string }

// Exactly is the operator that takes its value as it is written, as a facet counts it.
const Exactly = "=="

// IsEquality tells whether the operator is = or ==, and so no comparison.
func (f Filter) IsEquality() bool { return f.Operator == "=" || f.Operator == Exactly }

// String writes the filter as Split and ParseQuery read it.
func (f Filter) String() string { return quoted(f.Field, ":") + f.Operator + quoted(f.Value, "") }

// Ends parts the value of a range.
func (f Filter) Ends() (from, to string, isRange bool) {
	from, to, isRange = strings.Cut(f.Value, "..")
	return strings.TrimSpace(from), strings.TrimSpace(to), isRange && f.Operator == "="
}

// quoted puts a text in quotes if it has a space, a sign of the query language, or one of some more.
func quoted(text, moreSigns string) string {
	if text != "" && !strings.ContainsAny(text, `"=<>`+curlyQuotes+moreSigns) && !strings.ContainsFunc(text, unicode.IsSpace) {
		return text
	}
	return `"` + strings.ReplaceAll(text, `"`, `""`) + `"`
}

func unquoted(text string) string {
	text = strings.TrimSpace(text)
	if len(text) > 1 && text[0] == '"' && text[len(text)-1] == '"' {
		return strings.ReplaceAll(text[1:len(text)-1], `""`, `"`)
	}
	return text
}

var filterForm = lazy.Regexp(`(?s)^("(?:[^"]|"")+"|[^"=<>]+)(==|<=|>=|=|<|>)(.*)$`)

// ParseFilter reads a term, if it is a filter. An address with a query is none.
func ParseFilter(term string) (Filter, bool) {
	parts := filterForm().FindStringSubmatch(term)
	if parts == nil || term[0] != '"' && strings.Contains(parts[1], "://") {
		return Filter{}, false
	}
	return Filter{unquoted(parts[1]), parts[2], unquoted(parts[3])}, true
}

// ParseQuery reads terms, each a filter, a word or a phrase. Any text is one of these.
func ParseQuery(terms []string) Query {
	var q Query
	for _, term := range terms {
		term = straightened(term)
		if filter, ok := ParseFilter(term); ok {
			q.Filters = append(q.Filters, filter)
		} else if phrase := search.PhraseOf(strings.TrimRight(term, `" `)); len(phrase.Words) > 0 {
			q.Phrases = append(q.Phrases, phrase)
		} else if strings.Trim(term, "* ") != "" {
			q.wordless += unquoted(term)
		}
	}
	return q
}

// span is the amounts between two bounds, of which either may be missing.
type span struct {
	from, to *search.Bound
	strict   bool
}

// spanOf reads the filter as a range; false if its value is no number, date or range.
func (f Filter) spanOf(locale search.Locale) (s span, ok bool) {
	from, to, isRange := f.Ends()
	switch {
	case f.Operator == Exactly:
		return s, false
	case f.Operator[0] == '<':
		from, to = "", f.Value
	case f.Operator[0] == '>':
		from, to = f.Value, ""
	case !isRange:
		from, to = f.Value, f.Value
	}
	s.from, s.to, ok = locale.Bounds(from, to)
	s.strict = f.Operator == "<" || f.Operator == ">"
	return s, ok
}

func (s span) isBackwards() bool { return s.from != nil && s.to != nil && s.from.IsAfter(*s.to) }

func (s span) holds(amount search.Amount) bool {
	within := func(bound *search.Bound, side int) bool {
		if bound == nil {
			return true
		}
		place, compares := bound.Place(amount)
		return compares && (place == side || place == 0 && !s.strict)
	}
	return within(s.from, 1) && within(s.to, -1)
}
