package own

import (
	"context"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"errors"

	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/data/store"
	"github.com/wikitab/wikitab/internal/model/record"
	"github.com/wikitab/wikitab/internal/step"
)

// ErrUpstream is the answer for a document on which a needed step has failed.
var ErrUpstream = errors.New("a step that it needs has failed")

// Prepare answers for all inputs of a batch at once, from the store where it can. A program would be slow one by one.
func (s *Step) Prepare(ctx context.Context, batch *step.Batch) error {
	inputs, kept := batch.Inputs(), batch.Kept[s.Name]
	stamps := make([]string, len(inputs))
	var asked []step.Input
	for i, in := range inputs {
		results, err := s.needed(in)
		if err != nil {
			in.Answers[s.Name] = step.Answer{Err: err}
			continue
		}
		stamps[i] = s.stamp(in, results)
		if old := kept[in.ID]; old.Stamp == stamps[i] {
			in.Answers[s.Name] = step.Answer{Result: old.Result, Reused: true}
			continue
		}
		question := *in
		question.Results = results
		asked = append(asked, question)
	}
	answers, err := s.ask(ctx, asked, batch.Trace)
	if err != nil {
		return err
	}
	for i, answer := range answers {
		asked[i].Answers[s.Name] = answer
	}
	if s.Worker.Version() != "" {
		batch.Changes = append(batch.Changes, s.change(batch, inputs, stamps))
	}
	return nil
}

// needed gives the results that the step reads.
func (s *Step) needed(in *step.Input) (map[string]json.RawMessage, error) {
	if len(s.After) == 0 {
		return nil, nil
	}
	results := map[string]json.RawMessage{}
	for _, need := range s.After {
		switch answer := in.Answers[need.Name]; {
		case answer.Err != nil:
			return nil, ErrUpstream
		case answer.Selected:
			results[need.Name] = in.Data(answer.Result)
		case need.Otherwise != nil:
			results[need.Name] = in.Data(record.Result{Stored: need.Otherwise})
		}
	}
	return results, nil
}

// stamp stands for all that decides an answer.
func (s *Step) stamp(in *step.Input, results map[string]json.RawMessage) string {
	const stampBytes = 12
	all := append([]byte(s.Worker.Version()+"\x00"), in.Digest()...)
	for _, need := range s.After {
		all = append(all, need.Name...)
		all = append(all, results[need.Name]...)
	}
	sum := sha256.Sum256(all)
	return base64.RawStdEncoding.EncodeToString(sum[:stampBytes])
}

// ask has the worker tell what it does, unless traceStep is nil.
func (s *Step) ask(ctx context.Context, inputs []step.Input, traceStep func(name, line string)) ([]step.Answer, error) {
	if traceStep == nil {
		return s.Worker.Work(ctx, inputs)
	}
	const longestResult = 400
	trace := func(line string) { traceStep(s.Name, line) }
	if len(inputs) == 0 {
		trace(ErrUpstream.Error())
	}
	for i := range inputs {
		inputs[i].Trace = trace
	}
	answers, err := s.Worker.Work(ctx, inputs)
	for _, answer := range answers {
		if answer.Err != nil {
			trace(answer.Err.Error())
		} else if len(answer.Stored) > 0 {
			trace("result: " + message.Shorten(string(answer.Stored), longestResult))
		}
	}
	return answers, err
}

// change is what the store must learn of the answers.
func (s *Step) change(batch *step.Batch, inputs []*step.Input, stamps []string) store.Change {
	change := store.Change{Batch: batch.Stored, Step: s.Name, Put: map[string]store.Outcome{}}
	for i, in := range inputs {
		answer := in.Answers[s.Name]
		_, wasKept := batch.Kept[s.Name][in.ID]
		if answer.Err != nil && wasKept {
			change.Drop = append(change.Drop, in.ID)
		} else if answer.Err == nil && !answer.Reused {
			change.Put[in.ID] = store.Outcome{Stamp: stamps[i], Result: answer.Result}
		}
	}
	return change
}
