package tui

import (
	"context"
	"errors"
	"os"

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
	added, err := lib.Add(ctx, library.Addition{Dataset: selection.Datasets[0], File: path}, intake.Read(path, file, intake.Options{}))
	return "Added " + label.Count(added.New, "document"), errors.Join(err, lib.Close())
}
