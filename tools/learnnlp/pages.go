package main

import (
	"context"
	"path/filepath"

	"github.com/wikitab/wikitab/explorer"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/run/runner"
)

// eachPage reads the corpus's English pages with their prose, side by side, and hands over what read makes of each in order.
func eachPage[T any](dir string, read func(*doc.Document) T, take func(T)) error {
	folders := []string{filepath.Join(dir, "pages", "en"), filepath.Join(dir, "wtq", "pages")}
	pages, err := explorer.Open(context.Background(), explorer.Selection{Chapter: "en", Pages: folders}, explorer.Options{})
	if err != nil {
		return err
	}
	pages.ReadProse = true
	return runner.Run(context.Background(), pages, &runner.Tally{}, read, func(result runner.Result[T]) error {
		take(result.Value)
		return nil
	})
}
