package source

import (
	"context"

	"github.com/wikitab/wikitab/internal/base/wiki"
)

// NotFromWikipedia lists the saved pages and archives at a path that do not say that they come from Wikipedia,
// and so may be private. It opens only the files that are wanted.
func NotFromWikipedia(ctx context.Context, path string, wanted func(file string) bool) []string {
	inputs, _ := findInputs(ctx, []string{path}) // what cannot be listed here fails when it is read
	var files []string
	for _, in := range inputs {
		if wanted(in.path) && !in.isFromWikipedia(ctx) {
			files = append(files, in.path)
		}
	}
	return files
}

func (in *input) isFromWikipedia(ctx context.Context) bool {
	if in.archive != nil {
		return in.archive.Chapter(ctx) != ""
	}
	return in.head(ctx).Chapter() != ""
}

// ChapterOf is the chapter of the first saved page or archive at some paths, or "".
// Whatever is wrong with them shows when they are read.
func ChapterOf(ctx context.Context, paths []string) wiki.Chapter {
	inputs, _ := findInputs(ctx, paths)
	for _, in := range inputs {
		if in.archive != nil {
			if chapter := in.archive.Chapter(ctx); chapter != "" {
				return chapter
			}
		} else if in.saved == nil {
			return in.head(ctx).LikelyChapter()
		}
	}
	return ""
}
