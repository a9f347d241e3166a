// Package step runs the user's own steps over documents: modules, programs and vocabularies.
// It keeps their results by input and version, so that a later run does only what is new.
package step

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/model/record"
)

// Worker is what a step does. Many goroutines call it at once.
type Worker interface {
	// Version changes when its answers may. With "" they are never kept.
	Version() string
	// Work answers each input. Its own error ends the run.
	Work(ctx context.Context, inputs []Input) ([]Answer, error)
}

// Answer is a step's result for one document, or why it has none.
type Answer struct {
	record.Result
	Err    error
	Reused bool // it is from an earlier run
}

// Step is a worker with its place among others.
type Step struct {
	Name  string
	Needs []string
	Worker
}

// Each makes a worker of a function of one document.
func Each(version string, work func(context.Context, *Input) (record.Result, error)) Worker {
	return each{version, work}
}

type each struct {
	version string
	work    func(context.Context, *Input) (record.Result, error)
}

func (e each) Version() string { return e.version }

func (e each) Work(ctx context.Context, inputs []Input) ([]Answer, error) {
	answers := make([]Answer, len(inputs))
	for i := 0; i < len(inputs) && ctx.Err() == nil; i++ {
		answers[i].Result, answers[i].Err = e.work(ctx, &inputs[i])
	}
	return answers, ctx.Err()
}

// CycleError names steps that each need the next.
type CycleError []string

func (c CycleError) Error() string {
	return fmt.Sprintf("the steps need each other in a circle: %s", strings.Join(c, " needs "))
}

// Order puts each step after those that it needs, and otherwise keeps the order. All that are needed must be among them.
func Order(steps []Step) ([]Step, error) {
	var ordered []Step
	var place func(name string, path []string) error
	place = func(name string, path []string) error {
		named := func(s Step) bool { return s.Name == name }
		if at := slices.Index(path, name); at >= 0 {
			return CycleError(append(path[at:], name))
		} else if slices.ContainsFunc(ordered, named) {
			return nil
		}
		s := steps[slices.IndexFunc(steps, named)]
		for _, need := range s.Needs {
			if err := place(need, append(path, name)); err != nil {
				return err
			}
		}
		ordered = append(ordered, s)
		return nil
	}
	for _, s := range steps {
		if err := place(s.Name, nil); err != nil {
			return nil, err
		}
	}
	return ordered, nil
}
