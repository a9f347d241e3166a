package tui

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/wikitab/wikitab/explorer"
	"github.com/wikitab/wikitab/internal/data/store"
	"github.com/wikitab/wikitab/internal/read/files"
)

// addFile puts a file, unless the path is "", into the selection's dataset, and says what came of it.
func addFile(ctx context.Context, storePath, path string, selection explorer.Selection) (remark string, err error) {
	if path == "" {
		return "", nil
	}
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer func() { _ = file.Close() }()
	lib, err := store.Create(ctx, storePath)
	if err != nil {
		return "", err
	}
	to := store.Addition{Dataset: selection.Datasets[0], File: lib.NameOf(path), Unread: store.UnreadSheets{}}
	added, err := lib.Add(ctx, to, files.Read(path, file, files.Options{OnSheet: to.Unread.Note}))
	remark = filepath.Base(path) + ": " + added.String()
	if errors.Is(err, store.ErrUnsafe) {
		err = fmt.Errorf("%w (with `wikitab add`)", err)
	} else if err == nil && added.Documents() == 0 {
		err = errors.New(path + " has no rows")
	}
	return remark, errors.Join(err, lib.Close())
}
