package linker_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/wikitab/wikitab/explorer"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/read/wikihtml"
	"github.com/wikitab/wikitab/internal/run/runner"
	"github.com/wikitab/wikitab/internal/text/linker"
)

func BenchmarkIndex(b *testing.B) {
	corpus := os.Getenv("WIKITAB_CORPUS")
	if corpus == "" {
		b.Skip("needs WIKITAB_CORPUS")
	}
	pages := must(explorer.Open(b.Context(), explorer.Selection{Chapter: "en", Pages: []string{filepath.Join(corpus, "wtq", "pages")}}, explorer.Options{}))
	path := filepath.Join(b.TempDir(), "index")
	must(linker.Build(b.Context(), path, linker.Sources{Pages: &runner.Corpus{Pages: pages}}))
	b.Run("open", func(b *testing.B) {
		for b.Loop() {
			_ = must(linker.Open(path)).Close()
		}
	})
	var documents []linker.Document
	words := 0
	for _, file := range must(filepath.Glob(filepath.Join(corpus, "pages", "en", "A*.html"))) {
		p, d := &doc.Document{Chapter: "en"}, linker.Document{}
		if err := wikihtml.ReadProse(p, must(os.ReadFile(file))); err != nil {
			b.Fatal(err)
		}
		for _, paragraph := range p.Prose {
			paragraph.Links = nil
			d.Passages, words = append(d.Passages, paragraph.Passage), words+len(strings.Fields(paragraph.Text))
		}
		documents = append(documents, d)
	}
	x := must(linker.Open(path))
	defer func() { _ = x.Close() }()
	b.Run("link", func(b *testing.B) {
		for b.Loop() {
			for _, d := range documents {
				_, _ = x.Link(d)
			}
		}
		b.ReportMetric(float64(words*b.N)/b.Elapsed().Seconds(), "words/s")
	})
}
