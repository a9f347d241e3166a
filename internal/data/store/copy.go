package store

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"path/filepath"
)

// CopyDatasets makes a new store at a path with the documents of some datasets, and nothing else: no results and no index.
// It is one file, which can be read where nothing may be written.
func CopyDatasets(ctx context.Context, from, to string, datasets []string) (err error) {
	source, errPath := filepath.Abs(from)
	names, errNames := json.Marshal(datasets)
	if err := cmp.Or(errPath, errNames); err != nil {
		return err
	}
	s, err := Create(ctx, to)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, s.Close()) }()
	s.db.SetMaxOpenConns(1) // only one connection has the source attached
	if _, err := s.db.ExecContext(ctx, "ATTACH ? AS source", source); err != nil {
		return s.explain(err)
	}
	err = s.transact(ctx, "BEGIN", func(t tx) error {
		return cmp.Or(
			t.exec(`INSERT INTO main.datasets (id, name, most)
				SELECT id, name, most FROM source.datasets WHERE name IN (SELECT value FROM json_each(?))`, string(names)),
			t.exec(`INSERT INTO main.files (id, dataset, path)
				SELECT id, dataset, path FROM source.files WHERE dataset IN (SELECT id FROM main.datasets)`),
			t.exec(`INSERT INTO main.sheets (id, file, name, headers, mark)
				SELECT id, file, name, headers, mark FROM source.sheets WHERE file IN (SELECT id FROM main.files)`),
			t.exec(`INSERT INTO main.batches (id, kind, size, dataset, file, sheet)
				SELECT id, kind, size, dataset, file, sheet FROM source.batches WHERE file IN (SELECT id FROM main.files)`),
			t.exec(`INSERT INTO main.contents (batch, roster, data)
				SELECT batch, roster, data FROM source.contents WHERE batch IN (SELECT id FROM main.batches)`))
	})
	if err != nil {
		return err
	}
	return s.outsideTransaction(ctx, "PRAGMA main.journal_mode = delete")
}
