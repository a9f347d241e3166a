package extractor

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/emit"
	"github.com/wikitab/wikitab/internal/model/report"
	"github.com/wikitab/wikitab/internal/run/runner"
	"github.com/wikitab/wikitab/internal/step"
)

// Explain writes what every step does with one document: of a dataset, that with the ID, and otherwise the selection's page.
// It runs them afresh and keeps nothing. The tally has the document if it fails.
func (e *Extractor) Explain(ctx context.Context, id string, out io.Writer) (tally Tally, err error) {
	e, done, err := e.ready(ctx)
	if err != nil {
		return tally, err
	}
	defer done()
	work := func(documents doc.Batch) *explanation { return e.explain(ctx, documents, id) }
	err = runner.RunBatches(ctx, e.pages, &tally, work, func(result runner.Result[*explanation]) error {
		if !result.OK() {
			return nil
		}
		for _, failure := range result.Value.Report.Failures {
			tally.FailOne(failure)
		}
		_, err := out.Write(result.Value.text)
		return cmp.Or(err, result.Value.Fatal, result.Value.Refusal)
	})
	return tally, err
}

type explanation struct {
	*step.Output
	text []byte
}

func (x *explanation) say(indent int, lines ...string) {
	for line := range strings.SplitSeq(strings.Join(lines, "\n"), "\n") {
		x.text = append(x.text, strings.TrimRight(strings.Repeat(" ", indent)+message.Printable(line), " ")+"\n"...)
	}
}

func (e *Extractor) explain(ctx context.Context, documents doc.Batch, id string) *explanation {
	const longestContent = 600
	traces := map[string][]string{}
	trace := func(name, line string) { traces[name] = append(traces[name], line) }
	x := &explanation{Output: e.pipeline.Run(ctx, documents, emit.Discard{}, &step.Explanation{ID: id, Trace: trace})}
	for _, in := range x.Inputs() {
		x.say(0, "Document "+in.Name()+in.Place())
		x.say(2, "<"+in.IRI+">", message.Shorten(string(in.Content()), longestContent))
	}
	encoder := e.Encoder(Turtle)
	for i, counts := range x.Report.Steps {
		made := message.Count(counts.Triples+counts.Statements, "triple")
		x.say(0, "", fmt.Sprintf("Step %s: %s, %s", counts.Name, verdict(counts), made))
		if lines := traces[counts.Name]; len(lines) > 0 {
			x.say(2, lines...)
		}
		for _, out := range x.Steps[i].LeftOut {
			x.say(2, out.Place()+": "+string(out.Reason))
		}
		triples := slices.Concat(x.Steps[i].Statements.Triples, x.Steps[i].Triples)
		if len(triples) > 0 {
			x.say(2, strings.TrimSuffix(string(encoder.Append(nil, triples)), "\n"))
		}
	}
	for _, outcome := range x.Report.Corrections {
		if outcome.Problem != "" {
			x.say(0, "", fmt.Sprintf("The correction on line %d %s", e.mapping.corrections()[outcome.Index].At, outcome.Problem))
		}
	}
	for _, use := range x.Report.Recipes {
		x.say(0, "")
		x.say(0, use.Lines(math.MaxInt)...)
	}
	return x
}

func verdict(counts report.Step) string {
	switch {
	case counts.Failed > 0:
		return "failed"
	case counts.Selected > 0:
		return "selected"
	}
	return "not selected"
}
