package extractor

import (
	"cmp"
	"context"

	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/report"
	"github.com/wikitab/wikitab/internal/output/preview"
	"github.com/wikitab/wikitab/internal/run/runner"
)

// Tried is what recipes have made of some documents: each line's count and examples, and each recipe's report.
type Tried struct {
	StatementPreview
	Recipes RecipeUses
}

type (
	// StatementPreview is the counts and examples of recipes' lines.
	StatementPreview = preview.Statements
	// RecipeUses is a RecipeUse for each recipe.
	RecipeUses = report.Recipes
)

// Add takes in what was made of further documents.
func (t *Tried) Add(more *Tried) {
	t.StatementPreview.Add(&more.StatementPreview)
	t.Recipes.Add(more.Recipes)
}

// TryOn applies the mapping to documents that are at hand, and writes nothing.
func (e *Extractor) TryOn(ctx context.Context, documents Documents) (*Tried, error) {
	tried := &Tried{}
	out := e.pipeline.Run(ctx, documents, &tried.StatementPreview, nil)
	defer out.Release()
	tried.Recipes = out.Report.Recipes
	return tried, cmp.Or(out.Fatal, out.Refusal)
}

// Try is TryOn for all the extractor's pages. The tally grows as they are read, and progress may look at it.
func (e *Extractor) Try(ctx context.Context, tally *Tally, progress func()) (*Tried, error) {
	e, done, err := e.ready(ctx)
	if err != nil {
		return nil, err
	}
	defer done()
	type outcome struct {
		tried *Tried
		err   error
	}
	work := func(documents doc.Batch) outcome {
		tried, err := e.TryOn(ctx, documents)
		return outcome{tried, err}
	}
	all := &Tried{}
	err = runner.RunBatches(ctx, e.pages, tally, work, func(result runner.Result[outcome]) error {
		progress()
		switch {
		case !result.OK():
		case result.Value.err != nil:
			tally.FailOne(report.Failure{Name: result.Name, Err: result.Value.err})
		default:
			all.Add(result.Value.tried)
		}
		return nil
	})
	return all, err
}
