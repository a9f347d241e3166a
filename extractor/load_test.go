package extractor_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/wikitab/wikitab/explorer"
	"github.com/wikitab/wikitab/extractor"
	"github.com/wikitab/wikitab/internal/data/ingest"
	"github.com/wikitab/wikitab/internal/data/store"
	"github.com/wikitab/wikitab/settings"
)

func TestRulesAloneRunTheSameStepsAsLoad(t *testing.T) {
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	ctx, dir := t.Context(), t.TempDir()
	check(os.CopyFS(dir, os.DirFS("../examples/news")))
	path := filepath.Join(dir, settings.DefaultName)
	db, err := store.Create(ctx, store.Path(path))
	check(err)
	_, err = ingest.AddPath(ctx, db, ingest.File{Name: filepath.Join(dir, "news.jl"), To: store.Addition{Dataset: "news"}})
	check(err)
	check(db.Close())

	file, err := settings.Load(path)
	check(err)
	terms, err := explorer.OntologyOf(file, nil)
	check(err)
	_, err = extractor.Adopt(file, terms, nil)
	check(err)
	pages, err := explorer.Reopen(ctx, file, 0, explorer.Options{})
	check(err)
	var byRules, byLoad strings.Builder
	report, err := extractor.New(pages, extractor.Mapping{Rules: file.Rules(), Ontology: terms}).Write(ctx, &byRules, extractor.NQuads)
	check(err)

	job, err := extractor.Load(ctx, path, extractor.Options{})
	check(err)
	defer job.Close()
	_, err = job.Write(ctx, &byLoad, extractor.NQuads)
	check(err)
	if report.Triples != 46 || byRules.String() != byLoad.String() {
		t.Errorf("%d triples by the rules:\n%s\nby Load:\n%s", report.Triples, &byRules, &byLoad)
	}
}
