package extractor_test

import (
	"io"
	"os"
	"path/filepath"
	"testing"

	"github.com/wikitab/wikitab/explorer"
	"github.com/wikitab/wikitab/extractor"
)

// These are for profiling the whole path, and for scripts/pgo.sh. The figures that count come from bench/.

func BenchmarkAuto(b *testing.B) {
	b.Run("en", func(b *testing.B) { extractOften(b, "pages/en", 0, extractor.Mapping{}) })
	b.Run("wtq", func(b *testing.B) { extractOften(b, "wtq/pages", 0, extractor.Mapping{}) })
}

func BenchmarkFacts(b *testing.B) {
	const pages = 200
	extractOften(b, "wtq/pages", pages, extractor.Mapping{Steps: extractor.Steps{extractor.Facts}})
}

func extractOften(b *testing.B, folder string, limit int, mapping extractor.Mapping) {
	corpus := os.Getenv("WIKITAB_CORPUS")
	if corpus == "" {
		b.Skip("WIKITAB_CORPUS is not set")
	}
	selection := explorer.Selection{Pages: []string{filepath.Join(corpus, folder)}, Limit: limit}
	pages, err := explorer.Open(b.Context(), selection, explorer.Options{})
	if err != nil {
		b.Fatal(err)
	}
	for b.Loop() {
		if _, err := extractor.New(pages, mapping).Write(b.Context(), io.Discard, extractor.Turtle); err != nil {
			b.Fatal(err)
		}
	}
}
