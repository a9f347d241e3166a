package source

import "context"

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
