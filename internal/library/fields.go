package library

import (
	"context"
	"slices"

	"github.com/wikitab/wikitab/internal/document"
)

// SetFields records the declared fields, in place of the earlier ones.
func (l *Library) SetFields(ctx context.Context, fields []document.Field) error {
	if old, err := fetch(ctx, l, tx.declared); err != nil || slices.Equal(old, fields) {
		return err
	}
	return l.write(ctx, func(t tx) error {
		err := t.exec("DELETE FROM fields")
		for i := 0; i < len(fields) && err == nil; i++ {
			err = t.exec("INSERT INTO fields VALUES (?, ?, ?, ?)", fields[i].Name, fields[i].Type, fields[i].Property, fields[i].Facet)
		}
		return err
	})
}

func (t tx) declared() ([]document.Field, error) {
	var f document.Field
	return collect(t, &f, []any{&f.Name, &f.Type, &f.Property, &f.Facet}, "SELECT name, type, property, facet FROM fields ORDER BY rowid")
}
