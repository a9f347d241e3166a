package extractor

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"strings"

	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/run/runner"
	"github.com/wikitab/wikitab/internal/step"
)

// Explain writes what every step does with one document: of a dataset, that with the ID, and otherwise the selection's page.
// It runs them afresh and keeps nothing. The tally has the document if it fails.
func (e *Extractor) Explain(ctx context.Context, id string, out io.Writer) (tally runner.Tally, err error) {
	if err := e.check(); err != nil {
		return tally, err
	}
	type explained struct {
		text   []byte
		report PageReport
	}
	err = runner.Run(ctx, e.pages, &tally, func(p *doc.Document) (result explained) {
		result.text, result.report = e.explain(ctx, p, id)
		return result
	}, func(result runner.Result[explained]) error {
		for _, failure := range result.Value.report.Failures {
			tally.FailOne(failure)
		}
		if _, err := out.Write(result.Value.text); err != nil {
			return err
		}
		return cmp.Or(result.Value.report.fatal, result.Value.report.refusal)
	})
	return tally, err
}

func (e *Extractor) explain(ctx context.Context, p *doc.Document, id string) (text []byte, _ PageReport) {
	say := func(indent int, lines ...string) {
		for line := range strings.SplitSeq(strings.Join(lines, "\n"), "\n") {
			text = append(text, strings.TrimRight(strings.Repeat(" ", indent)+message.Printable(line), " ")+"\n"...)
		}
	}
	w := e.newPageWriter(p, nil, nil)
	w.only = id
	traces := w.traceChain()
	w.write()
	w.ownSteps(ctx)
	inputs, _ := w.inputs()
	for _, in := range inputs {
		say(0, "Document "+strings.TrimPrefix(nameOf(&in.Record), "/")+placeIn(&in.Record))
		say(2, "<"+in.IRI+">")
		say(2, message.Shorten(string(in.Content()), 600))
	}
	encoder, triples := e.Encoder(Turtle), w.triples
	for _, counts := range w.Steps {
		say(0, "", fmt.Sprintf("Step %s: %s, %s", counts.Step, verdict(counts), message.Count(counts.Triples, "triple")))
		if trace := traces[counts.Step]; len(trace) > 0 {
			say(2, trace...)
		}
		for _, out := range w.LeftOut {
			if (counts.Step == Tables || counts.Step == Lists) && out.Reason != Unfit && out.Reason != Unmappable {
				say(2, out.Place()+": "+string(out.Reason))
			}
		}
		if counts.Step == Tables || counts.Step == Lists {
			w.LeftOut = nil
		}
		if counts.Triples > 0 {
			say(2, strings.TrimSuffix(string(encoder.Append(nil, triples[:counts.Triples])), "\n"))
		}
		triples = triples[counts.Triples:]
	}
	return text, w.PageReport
}

func verdict(counts StepCounts) string {
	switch {
	case counts.Failed > 0:
		return "failed"
	case counts.Selected > 0:
		return "selected"
	}
	return "not selected"
}

// traceChain gives the writer a chain of its own, whose steps tell what they do.
func (w *pageWriter) traceChain() map[Step][]string {
	traces := map[Step][]string{}
	traced := &step.Chain{}
	for _, s := range w.chain.Steps {
		s.Worker = tracer{s.Worker, func(line string) { traces[Step(s.Name)] = append(traces[Step(s.Name)], line) }}
		traced.Steps = append(traced.Steps, s)
	}
	w.chain = traced
	return traces
}

type tracer struct {
	step.Worker
	trace func(line string)
}

func (t tracer) Work(ctx context.Context, inputs []step.Input) ([]step.Answer, error) {
	if len(inputs) == 0 {
		t.trace(step.ErrUpstream.Error())
	}
	for i := range inputs {
		inputs[i].Trace = t.trace
	}
	answers, err := t.Worker.Work(ctx, inputs)
	for _, answer := range answers {
		if answer.Err != nil {
			t.trace(answer.Err.Error())
		} else if len(answer.Stored) > 0 {
			t.trace("result: " + message.Shorten(string(answer.Stored), 400))
		}
	}
	return answers, err
}
