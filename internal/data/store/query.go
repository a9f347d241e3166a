package store

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/wikitab/wikitab/internal/base/lazy"
	"github.com/wikitab/wikitab/internal/data/search"
)

// datasetField is the one filter that is no field of the data.
const datasetField = "dataset"

// QueryError is a query that cannot be answered, as opposed to a failure of the store.
type QueryError struct{ error }

func queryErrorf(format string, args ...any) error { return QueryError{fmt.Errorf(format, args...)} }

// Query asks for the entries that have all its phrases and pass all its filters.
// Of several values that are asked of one field with =, any will do.
type Query struct {
	Phrases       []search.Phrase
	Filters       []Filter
	Offset, Limit int // of the hits

	wordless string // a term that has no letter or digit
}

// Filter compares a field with a value. With =, the value may be a range: 10..20, 10.. or ..20.
type Filter struct{ Field, Operator, Value string }

// String writes the filter as Split and ParseQuery read it.
func (f Filter) String() string {
	return quoted(f.Field, `"=<> `) + f.Operator + quoted(f.Value, `"=<> `)
}

func quoted(text, signs string) string {
	if text != "" && !strings.ContainsAny(text, signs) && !strings.ContainsFunc(text, unicode.IsSpace) {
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

// Split parts a line into terms, at the spaces that are not in quotes.
func Split(line string) []string {
	inQuotes := false
	return strings.FieldsFunc(line, func(r rune) bool {
		inQuotes = inQuotes != (r == '"')
		return !inQuotes && unicode.IsSpace(r)
	})
}

var filterForm = lazy.Regexp(`(?s)^("(?:[^"]|"")+"|[^"=<>]+)(<=|>=|=|<|>)(.*)$`)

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
		if filter, ok := ParseFilter(term); ok {
			q.Filters = append(q.Filters, filter)
		} else if phrase := search.PhraseOf(strings.TrimRight(term, `" `)); len(phrase.Words) > 0 {
			q.Phrases = append(q.Phrases, phrase)
		} else if strings.Trim(term, "* ") != "" {
			q.wordless = term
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
func (f Filter) spanOf(locale search.Locale) (span, bool) {
	from, to := f.Value, f.Value
	switch f.Operator[0] {
	case '<':
		from = ""
	case '>':
		to = ""
	default:
		if low, high, isRange := strings.Cut(f.Value, ".."); isRange {
			from, to = strings.TrimSpace(low), strings.TrimSpace(high)
		}
	}
	ok := from+to != ""
	bound := func(text string) *search.Bound {
		if text == "" {
			return nil
		}
		b, isAmount := locale.Bound(text)
		ok = ok && isAmount
		return &b
	}
	s := span{bound(from), bound(to), f.Operator == "<" || f.Operator == ">"}
	return s, ok
}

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
