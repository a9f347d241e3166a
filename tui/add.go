package tui

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/wikitab/wikitab/explorer"
	"github.com/wikitab/wikitab/internal/intake"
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
	to := library.Addition{Dataset: selection.Datasets[0], File: lib.NameOf(path), Unread: library.UnreadSheets{}}
	added, err := lib.Add(ctx, to, intake.Read(path, file, intake.Options{OnSheet: to.Unread.Note}))
	remark = filepath.Base(path) + ": " + added.String()
	if errors.Is(err, library.ErrUnsafe) {
		err = fmt.Errorf("%w (with `wikitab add`)", err)
	} else if err == nil && added.Documents() == 0 {
		err = errors.New(path + " has no rows")
	}
	return remark, errors.Join(err, lib.Close())
}
