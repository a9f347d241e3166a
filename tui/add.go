package tui

import (
	"context"
	"errors"
	"os"
	"path/filepath"

	"github.com/wikitab/wikitab/explorer"
	"github.com/wikitab/wikitab/internal/intake"
	"github.com/wikitab/wikitab/internal/label"
	"github.com/wikitab/wikitab/internal/library"
)

// addFile puts a file, unless the path is "", into the selection's dataset, and says what came of it.
func addFile(ctx context.Context, store, path string, selection explorer.Selection) (remark string, err error) {
	if path == "" {
		return "", nil
	}
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer func() { _ = file.Close() }()
	lib, err := library.Create(ctx, store)
	if err != nil {
		return "", err
	}
	added, err := lib.Add(ctx, library.Addition{Dataset: selection.Datasets[0], File: lib.NameOf(path)}, intake.Read(path, file, intake.Options{}))
	if remark = filepath.Base(path) + ": " + added.String(); added.Lacking > 0 {
		remark += "; " + label.Number(added.Lacking) + " that it no longer has stay until `wikitab add --replace`"
	} else if err == nil && added.Documents() == 0 {
		err = errors.New(path + " has no rows")
	}
	return remark, errors.Join(err, lib.Close())
}
