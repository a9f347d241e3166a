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

	key     string
	variety int // the most distinct values that one segment has
}

// HasRange tells whether its values are numbers or dates.
func (f Field) HasRange() bool {
	return f.Type == field.Number || f.Type == field.Integer || f.Type == field.Date
}

// Fields lists the declared fields, and then all others in the order of adding.
func (s *Store) Fields(ctx context.Context) ([]Field, error) {
	return fetchIndexed(ctx, s, func(t tx) ([]Field, error) { return t.fields("") })
}

// inSegments limits a query on columns to the segments of a JSON list.
const inSegments = " AND segment IN (SELECT value FROM json_each(?))"

// fields gives the declared fields, and those that the segments of a JSON list have; for "", those of all.
func (t tx) fields(segments string) ([]Field, error) {
	declared, err := t.declared()
	if err != nil {
		return nil, err
	}
	var fields []Field
	for _, f := range declared {
		fields = append(fields, Field{Field: f, Declared: true, key: search.Key(f.Name)})
	}
	condition, args := "", []any{}
	if segments != "" {
		condition, args = inSegments, []any{segments}
	}
	var f Field
	var numbers, dates int
	err = t.each([]any{&f.key, &f.Name, &f.Values, &f.variety, &numbers, &dates}, func() error {
		areMostAmounts := 2*(numbers+dates) > f.Values
		switch {
		case !areMostAmounts:
			f.Type = field.Text
		case dates > 0:
			f.Type = field.Date
		default:
			f.Type = field.Number
		}
		if at := slices.IndexFunc(fields[:len(declared)], func(d Field) bool { return d.key == f.key }); at >= 0 {
			fields[at].Values, fields[at].variety = f.Values, f.variety
		} else {
			fields = append(fields, f)
		}
		return nil
	}, `SELECT key, min(name), sum(filled), max(variety), sum(numbers), sum(dates)
		FROM columns c WHERE key != '`+datasetField+"'"+condition+" GROUP BY key ORDER BY min(c.rowid)", args...)
	return fields, err
}

// checkField says which fields there are, unless the name is one of them.
func (t tx) checkField(name string) error {
	fields, err := t.fields("")
	if err != nil || slices.ContainsFunc(fields, func(f Field) bool { return f.key == search.Key(name) }) {
		return err
	}
	names := []string{datasetField}
	for _, f := range fields {
		names = append(names, strings.TrimSpace(f.Name))
	}
	return queryErrorf("there is no field %q%s", name, message.Choices(name, names))
}
