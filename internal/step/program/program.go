// Package program runs a step that is written in any language, over its standard input and output.
package program

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/model/field"
	"github.com/wikitab/wikitab/internal/model/record"
	"github.com/wikitab/wikitab/internal/model/value"
	"github.com/wikitab/wikitab/internal/step"
)

// Program is a worker in any language: it reads a line of JSON for each document, and answers each with a line.
type Program struct {
	Command  []string
	Dir      string
	Place    string // the file and line that name it
	Stamp    string // its version
	Timeout  time.Duration
	Fields   []field.Field
	Language string

	idle chan *process // nil stands for a copy that is not running
}

// Start allows so many copies, each of which is started when it first has work.
func (p *Program) Start(copies int) {
	p.idle = make(chan *process, copies)
	for range copies {
		p.idle <- nil
	}
}

// Close ends the copies. No work may be under way.
func (p *Program) Close() {
	for range len(p.idle) {
		if running := <-p.idle; running != nil {
			running.end()
		}
	}
}

// Version is the program's Stamp.
func (p *Program) Version() string { return p.Stamp }

// Work fails the document at which the program ends or hangs, and starts it again for the others.
func (p *Program) Work(ctx context.Context, inputs []step.Input) (answers []step.Answer, err error) {
	const mostMishaps = 3
	if len(inputs) == 0 {
		return nil, nil
	}
	var running *process
	select {
	case running = <-p.idle:
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	defer func() { p.idle <- running }()
	for mishaps := 0; len(answers) < len(inputs); {
		if running == nil {
			if running, err = startProcess(p.Command, p.Dir); err != nil {
				return nil, fmt.Errorf("%s: cannot start %s: %w", p.Place, message.Command(p.Command...), err)
			}
		}
		left := inputs[len(answers):]
		err := running.exchange(ctx, len(left), p.Timeout, func(i int) []byte { return request(&left[i]) }, func(i int, line []byte) error {
			answer, err := p.answer(&left[i], line)
			if err == nil {
				answers, mishaps = append(answers, answer), 0
			}
			return err
		})
		if err == nil {
			break
		}
		hadAnswered := running.hasAnswered
		err, running = fmt.Errorf("%s %w%s", message.Command(p.Command...), err, running.kill()), nil
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		// One that never answers is broken, and would cost its start or its timeout for every document.
		mishaps++
		if mishaps == mostMishaps || !hadAnswered && !errors.Is(err, errEnded) {
			return nil, err
		}
		answers = append(answers, step.Answer{Err: err})
	}
	return answers, nil
}

func request(in *step.Input) []byte {
	var parts step.Object
	var texts []string
	for _, part := range in.Parts() {
		parts = step.With(parts, part.Name, part.Text)
		texts = append(texts, part.Text)
	}
	results := in.Results
	if results == nil {
		results = map[string]json.RawMessage{}
	}
	object := step.With(nil, "id", in.ID)
	object = step.With(object, "document", in.Identity())
	object = step.With(object, "text", strings.Join(texts, "\n\n"))
	object = step.With(object, "parts", parts.Close())
	object = step.With(object, "content", in.Content())
	object = step.With(object, "results", results)
	line := append(object.Close(), '\n')
	if in.Trace != nil {
		in.Trace("sent: " + message.Shorten(string(line), 400))
	}
	return line
}

// answer fails, rather than the document, for a line that shows the program to be out of step.
func (p *Program) answer(in *step.Input, line []byte) (step.Answer, error) {
	if in.Trace != nil {
		in.Trace("answered: " + message.Shorten(string(line), 400))
	}
	var reply *struct {
		ID     json.RawMessage            `json:"id"`
		Error  json.RawMessage            `json:"error"`
		Fields map[string]json.RawMessage `json:"fields"`
	}
	if err := json.Unmarshal(line, &reply); err != nil {
		return step.Answer{}, fmt.Errorf("printed %q, and an answer is a JSON object or null on one line; "+
			"messages belong on standard error", message.Shorten(string(line), 80))
	} else if reply == nil {
		return step.Answer{}, nil
	}
	if ids := scalars(reply.ID); len(ids) != 1 { // without it, one line too many would shift all later results
		return step.Answer{}, fmt.Errorf("printed %q, and an answer must repeat the document's id, as in {\"id\": %q}",
			message.Shorten(string(line), 80), in.ID)
	} else if ids[0] != in.ID {
		return step.Answer{}, fmt.Errorf("answered for the id %q where %q was next; it must answer each line once, in order", ids[0], in.ID)
	}
	if why := scalars(reply.Error); len(why) > 0 {
		return step.Answer{Err: errors.New(strings.Join(why, "; "))}, nil
	}
	values, err := p.values(reply.Fields)
	return step.Answer{Result: record.Result{Selected: true, Stored: line, Values: values}, Err: err}, nil
}

func (p *Program) values(fields map[string]json.RawMessage) (values []field.Value, err error) {
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		at := slices.IndexFunc(p.Fields, func(f field.Field) bool { return f.Name == name })
		if at < 0 {
			return nil, fmt.Errorf("the field %q is not declared under `fields` in the settings file", name)
		}
		for _, text := range scalars(fields[name]) {
			locale := value.LocaleOf(p.Language)
			if fields[name][0] != '"' && !strings.Contains(string(fields[name]), `"`) { // JSON's numbers have a point
				locale = value.LocaleOf("en")
			}
			if text, err = locale.As(p.Fields[at].Type, text); err != nil {
				return nil, fmt.Errorf("the field %s: %w", name, err)
			}
			if v := (field.Value{Field: name, Text: text}); text != "" && !slices.Contains(values[max(len(values)-100, 0):], v) {
				values = append(values, v)
			}
		}
	}
	return values, nil
}

// scalars gives the text of a JSON value, or of each in a list. An empty text and null give none.
func scalars(raw json.RawMessage) (texts []string) {
	var list []json.RawMessage
	var text string
	switch {
	case len(raw) == 0:
	case json.Unmarshal(raw, &list) == nil:
		for _, item := range list {
			texts = append(texts, scalars(item)...)
		}
	case json.Unmarshal(raw, &text) != nil:
		return []string{string(raw)}
	case text != "":
		return []string{text}
	}
	return texts
}
