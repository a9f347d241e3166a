package store

import (
	"context"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/data/search"
	"github.com/wikitab/wikitab/internal/model/field"
)

// SetFields records the declared fields, in place of the earlier ones.
func (s *Store) SetFields(ctx context.Context, fields []field.Field) error {
	if old, err := fetch(ctx, s, tx.declared); err != nil || slices.Equal(old, fields) {
		return err
	}
	return s.write(ctx, func(t tx) error {
		err := t.exec("DELETE FROM fields")
		for i := 0; i < len(fields) && err == nil; i++ {
			err = t.exec("INSERT INTO fields VALUES (?, ?, ?, ?)", fields[i].Name, fields[i].Type, fields[i].Property, fields[i].Facet)
		}
		return err
	})
}

func (t tx) declared() ([]field.Field, error) {
	var f field.Field
	return collect(t, &f, []any{&f.Name, &f.Type, &f.Property, &f.Facet}, "SELECT name, type, property, facet FROM fields ORDER BY rowid")
}

// Field is a name that a search can filter by: a declared field, a column, an object's key or a property.
type Field struct {
	field.Field // the type of one that is not declared is that of most of its values
	Declared    bool
	Values      int

	key            string
	numbers, dates int
	hits           int         // no more hits than these show it
	segments       segmentList // that have it and a hit
}

// HasRange tells whether its values are numbers or dates.
func (f Field) HasRange() bool {
	return f.Type == field.Number || f.Type == field.Integer || f.Type == field.Date
}

// Fields lists the declared fields, and then all others in the order of adding.
func (s *Store) Fields(ctx context.Context) ([]Field, error) {
	return fetchIndexed(ctx, s, tx.allFields)
}

func (t tx) allFields() ([]Field, error) {
	set, err := t.everything()
	if err != nil {
		return nil, err
	}
	return t.fields(set)
}

// fields gives the declared fields, and those of the segments that have hits.
func (t tx) fields(set *hitSet) ([]Field, error) {
	declared, err := t.declared()
	if err != nil {
		return nil, err
	}
	var fields []Field
	places := map[string]int{}
	for _, f := range declared {
		places[search.Key(f.Name)] = len(fields)
		fields = append(fields, Field{Field: f, Declared: true, key: search.Key(f.Name)})
	}
	var segment int64
	var summaries string
	var before []int32
	err = t.each([]any{&segment, &summaries}, func() error {
		before = set.byID[segment].countBefore(before)
		return search.EachSummary(summaries, func(s *search.Summary) {
			at, isKnown := places[s.Key]
			if !isKnown {
				at, places[s.Key] = len(fields), len(fields)
				fields = append(fields, Field{Field: field.Field{Name: s.Name}, key: s.Key})
			}
			fields[at].add(s, segment, s.Hits(before))
		})
	}, "SELECT segment, CAST(data AS TEXT) FROM summaries WHERE "+inSegments+" ORDER BY segment", set.list().json())
	for i := len(declared); i < len(fields); i++ {
		fields[i].Type = fields[i].commonType()
	}
	return slices.DeleteFunc(fields, func(f Field) bool { return f.key == search.DatasetField }), err
}

func (f *Field) add(s *search.Summary, segment int64, hits int) {
	if f.hits == 0 && hits > 0 && !f.Declared {
		f.Name = s.Name // as a hit spells it
	}
	f.Values += s.Filled
	f.numbers += s.Numbers
	f.dates += s.Dates
	f.hits += hits
	f.segments = append(f.segments, segment)
}

func (f *Field) commonType() field.Type {
	switch {
	case 2*(f.numbers+f.dates) <= f.Values:
		return field.Text
	case f.dates > 0:
		return field.Date
	default:
		return field.Number
	}
}

// checkField says which fields there are, unless the name is one of them.
func (t tx) checkField(name string) error {
	fields, err := t.allFields()
	if err != nil || slices.ContainsFunc(fields, func(f Field) bool { return f.key == search.Key(name) }) {
		return err
	}
	names := []string{search.DatasetField}
	for _, f := range fields {
		names = append(names, strings.TrimSpace(f.Name))
	}
	return queryErrorf("there is no field %q%s", name, message.Choices(name, names))
}
