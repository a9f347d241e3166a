package tui

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"

	"github.com/wikitab/wikitab/explorer"
	"github.com/wikitab/wikitab/internal/data/ingest"
	"github.com/wikitab/wikitab/internal/data/store"
)

// addFile puts a file, unless the path is "", into the selection's dataset, and says what came of it.
func addFile(ctx context.Context, storePath, path string, selection explorer.Selection) (remark string, err error) {
	if path == "" {
		return "", nil
	}
	db, err := store.Create(ctx, storePath)
	if err != nil {
		return "", err
	}
	added, err := ingest.AddPath(ctx, db, ingest.File{Name: path, To: store.Addition{Dataset: selection.Datasets[0]}})
	remark = filepath.Base(path) + ": " + added.String()
	if errors.Is(err, store.ErrUnsafe) {
		err = fmt.Errorf("%w (with `wikitab add`)", err)
	} else if err == nil && added.Documents() == 0 {
		err = errors.New(path + " has no rows")
	}
	return remark, errors.Join(err, db.Close())
}
