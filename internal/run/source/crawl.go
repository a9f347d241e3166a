package source

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"iter"

	"github.com/wikitab/wikitab/internal/base/web"
	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/header"
	"github.com/wikitab/wikitab/internal/read/archive"
)

// captures yields the pages of a crawl, and a document that fails for each record that is damaged.
func (f *textFile) captures(ctx context.Context, chapter wiki.Chapter) iter.Seq[Item] {
	return func(yield func(Item) bool) {
		err := f.withFile(func(file io.ReaderAt) error {
			for found := range archive.WebPages(ctx, file, f.codec) {
				if !yield(f.capture(found, chapter)) {
					return nil
				}
			}
			return ctx.Err()
		})
		if err != nil {
			yield(Item{Name: f.name(), read: failing(err)})
		}
	}
}

func (f *textFile) capture(found archive.WebPage, chapter wiki.Chapter) Item {
	name := f.name() + "#" + found.ID
	if found.ID == "" {
		name = fmt.Sprintf("%s@%d", f.name(), found.Offset)
		found.ID = header.PublicPath(name)
	}
	found.Address = web.HideSecrets(found.Address)
	return Item{
		Name: name, IsText: found.IsText,
		Identity: doc.Identity{Chapter: chapter, File: cmp.Or(found.Address, found.ID), Capture: found.Capture},
		read:     func(_ context.Context, buf []byte) ([]byte, error) { return found.Read(buf) },
	}
}
