package module

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"go.starlark.net/starlark"
	"golang.org/x/net/html"

	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/model/record"
)

// run is one module's work on one document and its children.
type run struct {
	ctx      context.Context
	module   *Module
	input    Input
	thread   *starlark.Thread
	kept     int
	children int
	results  *starlark.Dict // nil until asked for

	markup string // the last that was parsed, as several extractors read one page
	tree   *html.Node
}

// Run gives what the module makes of a document. A failure in its code is an *Error.
func (m *Module) Run(ctx context.Context, in Input) (result record.Result, err error) {
	if err := ctx.Err(); err != nil {
		return result, err
	}
	defer catch(&err)
	thread, memory := newThread()
	defer memory.stop()
	r := &run{ctx: ctx, module: m, input: in, thread: thread}
	defer context.AfterFunc(ctx, func() { r.thread.Cancel("interrupted") })()
	if in.Trace != nil {
		r.thread.Print = func(_ *starlark.Thread, text string) { r.trace("print: %s", text) }
	}
	if result, err = r.process(); err == nil {
		return result, nil
	}
	if ctx.Err() != nil {
		return record.Result{}, ctx.Err()
	}
	return record.Result{Selected: result.Selected}, explain(err)
}

func (r *run) process() (result record.Result, err error) {
	d := &document{run: r, id: r.input.Document.ID}
	if result.Selected, err = r.selects(d); err != nil || !result.Selected {
		return result, err
	}
	returned, err := starlark.Call(r.thread, r.module.process, starlark.Tuple{d}, nil)
	if err != nil {
		return result, err
	}
	if result.Children, err = r.returnedChildren(returned); err != nil {
		return result, &Error{Place: r.module.process.Position().String(), Message: err.Error()}
	}
	result.Values = d.kg.values
	if d.stored != nil {
		result.Stored, err = encode(d.stored)
	}
	if r.tracing() {
		r.traceAt(r.module.process.Position(), fmt.Sprintf("process_document: %s; child documents: %d returned of %d made",
			message.Count(len(result.Values), "value"), len(result.Children), r.children))
	}
	return result, err
}

func (r *run) selects(d *document) (bool, error) {
	selector := r.module.selector
	if selector == nil {
		if r.tracing() {
			r.traceAt(r.module.process.Position(), "no document_selector: selected")
		}
		return true, nil
	}
	answer, err := starlark.Call(r.thread, selector, starlark.Tuple{d}, nil)
	if err != nil {
		return false, err
	}
	if r.tracing() {
		verdict := "not selected"
		if answer.Truth() {
			verdict = "selected"
		}
		r.traceAt(selector.Position(), "document_selector returned "+show(answer)+": "+verdict)
	}
	return bool(answer.Truth()), nil
}

// earlier gives the other steps' results.
func (r *run) earlier() (*starlark.Dict, error) {
	if r.results != nil {
		return r.results, nil
	}
	results := starlark.NewDict(len(r.input.Earlier))
	for _, step := range slices.Sorted(maps.Keys(r.input.Earlier)) {
		if len(r.input.Earlier[step]) == 0 {
			continue
		}
		result, err := decode(r.thread, r.input.Earlier[step])
		if err != nil {
			return nil, fmt.Errorf("the result of %s: %w", step, err)
		}
		put(results, step, result)
	}
	results.Freeze()
	r.results = results
	return results, nil
}
