package store

import (
	"cmp"
	"context"
	"io"
	"iter"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/data/search"
	"github.com/wikitab/wikitab/internal/model/tabular"
)

// mostCSVColumns keeps a file of many kinds of table readable. The cells of rarer fields share one further column.
const mostCSVColumns = 200

// csvColumn is a field of the hits.
type csvColumn struct {
	key, name string
	filled    int
}

// csvSource is a column that says what a hit is, or where it stands.
type csvSource struct {
	name string
	of   func(*Entry) string
}

// csvSources have brackets, which tell them from the hits' fields.
var csvSources = []csvSource{
	{"(name)", (*Entry).Heading},
	{"(page)", func(e *Entry) string { return cmp.Or(e.Page, e.Source()) }},
	{"(section)", func(e *Entry) string { return e.Section }},
	{"(dataset)", func(e *Entry) string { return e.Dataset }},
	{"(text)", func(e *Entry) string { return e.Text }},
	{"(url)", func(e *Entry) string { return e.URL }},
}

// longestCSVText is what a cell of a spreadsheet can hold.
const longestCSVText = 32_000

// WriteCSV writes all hits of a query in the order of adding, a line each. No cell is a spreadsheet's formula.
// It writes nothing if the query cannot be answered.
func (s *Store) WriteCSV(ctx context.Context, q Query, out io.Writer) error {
	return s.eachHit(ctx, q, func(hits iter.Seq2[Entry, error]) error {
		layout, err := newCSVLayout(hits)
		if err != nil {
			return err
		}
		const bufferSize = 64 << 10
		text := tabular.AppendCSVRow(nil, layout.headers)
		for e, err := range hits {
			if err == nil && len(text) > bufferSize {
				_, err = out.Write(text)
				text = text[:0]
			}
			if err != nil {
				return err
			}
			text = tabular.AppendCSVRow(text, layout.line(&e))
		}
		_, err = out.Write(text)
		return err
	})
}

// csvLayout is the columns: the hit's name, its fields in the order in which they are met, and then its sources.
type csvLayout struct {
	headers []string
	keys    search.Keys
	places  map[string]int // of the fields, by key
	other   int            // the place of all other fields
	sources map[int]csvSource
}

func newCSVLayout(hits iter.Seq2[Entry, error]) (*csvLayout, error) {
	l := &csvLayout{keys: search.Keys{}, places: map[string]int{}, sources: map[int]csvSource{}}
	var columns []*csvColumn
	byKey, hasSource := map[string]*csvColumn{}, make([]bool, len(csvSources))
	for e, err := range hits {
		if err != nil {
			return nil, err
		}
		for _, v := range e.Values {
			key := l.keys.Of(v.Field)
			if byKey[key] == nil {
				byKey[key] = &csvColumn{key: key, name: strings.Clone(v.Field)}
				columns = append(columns, byKey[key])
			}
			byKey[key].filled++
		}
		for i, source := range csvSources {
			hasSource[i] = hasSource[i] || source.of(&e) != ""
		}
	}
	l.addSource(csvSources[0])
	l.addFields(columns)
	for i := 1; i < len(csvSources); i++ {
		if hasSource[i] {
			l.addSource(csvSources[i])
		}
	}
	return l, nil
}

func (l *csvLayout) addSource(source csvSource) {
	l.sources[len(l.headers)] = source
	l.headers = append(l.headers, source.name)
}

func (l *csvLayout) addFields(columns []*csvColumn) {
	common := slices.SortedStableFunc(slices.Values(columns), func(a, b *csvColumn) int { return b.filled - a.filled })
	common = common[:min(len(common), mostCSVColumns)]
	for _, c := range columns {
		if slices.Contains(common, c) {
			l.places[c.key] = len(l.headers)
			l.headers = append(l.headers, c.name)
		}
	}
	if len(common) < len(columns) {
		l.other = len(l.headers)
		l.headers = append(l.headers, "(other cells)")
	}
}

func (l *csvLayout) line(e *Entry) []string {
	line := make([]string, len(l.headers))
	for at, source := range l.sources {
		line[at] = message.Shorten(source.of(e), longestCSVText)
	}
	for _, v := range e.Values {
		at, hasColumn := l.places[l.keys.Of(v.Field)]
		if !hasColumn {
			at, v.Text = l.other, v.Field+": "+v.Text
		}
		if line[at] != "" {
			line[at] += "\n"
		}
		line[at] += v.Text
	}
	return line
}
