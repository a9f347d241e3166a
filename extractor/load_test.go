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

func TestRulesAloneApplyAMappingOfABuiltInStep(t *testing.T) {
	dir := t.TempDir()
	for name, text := range map[string]string{
		"Cup.html": `<table class="wikitable"><tr><th>Team<th>Goals<tr><td>Otters<td>2</table>`,
		"job.yaml": "pages: Cup.html\nsteps: [{name: tables, mapping: title.ttl}]\n",
		"title.ttl": `@prefix rml: <http://w3id.org/rml/> .
<#m> rml:logicalSource [ rml:source "tables" ; rml:referenceFormulation rml:JSONPath ] ;
  rml:subjectMap [ rml:reference "$.document.iri" ] ;
  rml:predicateObjectMap [ rml:predicate <urn:title> ; rml:objectMap [ rml:reference "$.title" ] ] .`,
	} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	file, err := settings.Load(filepath.Join(dir, "job.yaml"))
	if err != nil {
		t.Fatal(err)
	}
	pages, err := explorer.Reopen(t.Context(), file, 0, explorer.Options{})
	if err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	_, err = extractor.New(pages, extractor.Mapping{Rules: file.Rules()}).Write(t.Context(), &out, extractor.NTriples)
	if err != nil || !strings.Contains(out.String(), `<urn:title> "Cup"`) {
		t.Errorf("%v\n%s", err, &out)
	}
}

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
	if report.Triples != 49 || byRules.String() != byLoad.String() {
		t.Errorf("%d triples by the rules:\n%s\nby Load:\n%s", report.Triples, &byRules, &byLoad)
	}
}
