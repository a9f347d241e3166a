package store

import (
	"fmt"
	"path/filepath"
	"testing"

	"github.com/wikitab/wikitab/internal/model/field"
	"github.com/wikitab/wikitab/internal/model/record"
)

// BenchmarkPut loads 200,000 rows, and stores five values for each.
func BenchmarkPut(b *testing.B) {
	ctx := b.Context()
	l := must(Create(ctx, filepath.Join(b.TempDir(), "wikitab.db")))
	defer func() { _ = l.Close() }()
	must(l.Add(ctx, Addition{Dataset: "a", File: "a.csv"}, read("a.csv", numbered(200_000))))
	for b.Loop() {
		for _, batch := range must(l.Batches(ctx, "a", 0)) {
			change := Change{Batch: batch, Step: "em_a", Put: map[string]Outcome{}}
			for _, doc := range must(l.Load(ctx, batch)) {
				n := doc.Line
				change.Put[doc.ID] = Outcome{"v1:" + doc.ID, record.Result{Selected: true, Values: []field.Value{
					{Field: "name", Text: doc.Cells[0]},
					{Field: "price", Text: fmt.Sprintf("%d.%02d", n%997, n%100)},
					{Field: "day", Text: fmt.Sprintf("%d-%02d-%02d", 2000+n%23, 1+n%12, 1+n%28), Extractor: "date", Path: "$.day", End: 10},
					{Field: "town", Text: fmt.Sprint("Town ", n%499), Extractor: "glossary", Path: "$.note", Start: 4, End: 12, Context: "for " + doc.Cells[0]},
					{Field: "land", Text: fmt.Sprint("Land ", n%10)},
				}}}
			}
			if err := l.Put(ctx, change); err != nil {
				b.Fatal(err)
			}
		}
	}
}
