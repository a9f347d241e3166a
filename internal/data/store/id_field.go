package store

import "context"

const idFieldSchema = `CREATE TABLE IF NOT EXISTS id_fields (
    dataset INTEGER PRIMARY KEY REFERENCES datasets ON DELETE CASCADE,
    field   TEXT NOT NULL -- the column or key that names its documents
);`

// IDField is the one that a dataset's documents were last added with, or "".
func (s *Store) IDField(ctx context.Context, dataset string) (string, error) {
	return fetch(ctx, s, func(t tx) (field string, err error) {
		err = t.row("SELECT coalesce(max(field), '') FROM id_fields JOIN datasets ON id = dataset WHERE name = ?", dataset).Scan(&field)
		return field, err
	})
}

func (a *adder) rememberIDField() error {
	if a.IDField == "" {
		return nil
	}
	return a.exec("INSERT OR REPLACE INTO id_fields (dataset, field) VALUES (?, ?)", a.dataset, a.IDField)
}
