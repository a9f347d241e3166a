package own

import (
	"context"

	"github.com/wikitab/wikitab/internal/model/record"
	"github.com/wikitab/wikitab/internal/step"
)

// Worker is what a step does. Many goroutines call it at once.
type Worker interface {
	// Version changes when its answers may. With "" they are never kept.
	Version() string
	// Work answers each input. Its own error ends the run.
	Work(ctx context.Context, inputs []step.Input) ([]step.Answer, error)
}

// Each makes a worker of a function of one document.
func Each(version string, work func(context.Context, *step.Input) (record.Result, error)) Worker {
	return each{version, work}
}

type each struct {
	version string
	work    func(context.Context, *step.Input) (record.Result, error)
}

func (e each) Version() string { return e.version }

func (e each) Work(ctx context.Context, inputs []step.Input) ([]step.Answer, error) {
	answers := make([]step.Answer, len(inputs))
	for i := 0; i < len(inputs) && ctx.Err() == nil; i++ {
		answers[i].Result, answers[i].Err = e.work(ctx, &inputs[i])
	}
	return answers, ctx.Err()
}

// BuiltIn is the worker of a built-in step whose result another step or a mapping reads. That step has run before.
func BuiltIn(name string) Worker {
	return Each("", func(_ context.Context, in *step.Input) (record.Result, error) {
		stored := in.Document.Results[name]
		return record.Result{Selected: stored != nil, Stored: stored}, nil
	})
}
