package rml

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"io"
	"runtime"
	"slices"

	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/step/rml/find"
	"github.com/wikitab/wikitab/internal/step/rml/pick"
)

// Step applies a mapping to the results of a step, one document at a time. Goroutines may share it.
type Step struct {
	mapping *Mapping
	name    string
	own     []ownSource
	others  []*source
	indexes []index // of the joins to the others
}

type ownSource struct {
	*source
	match find.Match
}

// ForStep takes the sources of the step's name, or all if they have one name, for the step's results.
// It reads those other sources that joins need.
func (m *Mapping) ForStep(ctx context.Context, name string) (*Step, error) {
	step, names := &Step{mapping: m, name: name}, m.sourceNames()
	for _, s := range m.sources {
		if s.Name != name && len(names) > 1 {
			step.others = append(step.others, s)
			continue
		}
		match, err := s.query.Matcher()
		if err != nil {
			return nil, m.failure(s.Line, "%w", err)
		}
		step.own = append(step.own, ownSource{s, match})
	}
	if step.own == nil {
		return nil, m.failure(0, "no source has the step's name, %q%s", name, message.Choices(name, names))
	}
	for _, j := range m.joins {
		if slices.Contains(step.others, j.child.source) && !slices.Contains(step.others, j.parent.source) {
			return nil, m.failure(j.line, "a step's results cannot be the parent of another source; make them the child of the join")
		}
	}
	w := m.newWorker(nil, step.scope(nil))
	step.indexes = w.indexes
	runtime.AddCleanup(step, (*worker).dropIndexes, w)
	return step, w.indexSources(ctx, step.others)
}

// scope keeps apart the blank nodes of steps, of their documents, and of their other sources, which have no document.
func (s *Step) scope(document []string) string {
	sum := sha256.Sum256(fmt.Appendf(nil, "%q%q", s.name, document))
	return "s" + hex.EncodeToString(sum[:12])
}

// Apply adds the triples of one result, which is JSON, each of them once. Results of different scopes share no
// blank node. After an error, out may hold some of the result's triples.
func (s *Step) Apply(out *Output, result []byte, scope string) error {
	document, err := pick.Decode(result)
	if err != nil {
		return fmt.Errorf("the result of %s is not JSON: %w", s.name, err)
	}
	w := s.mapping.newWorker(out, s.scope([]string{scope}))
	w.inStep = true
	defer w.dropIndexes()
	defer runtime.KeepAlive(s) // its indexes go with it
	copy(w.indexes, s.indexes)
	for _, own := range s.own {
		read := func(each func(*iteration) error) error { return own.read(document, each) }
		if err := w.buildIndex(context.Background(), own.source, read); err != nil {
			return err
		}
	}
	for _, own := range s.own {
		if err := own.read(document, func(from *iteration) error { return w.apply(own.source, from) }); err != nil {
			return err
		}
	}
	out.Warnings = append(out.Warnings, w.warnings()...)
	return nil
}

func (s ownSource) read(document pick.Value, each func(*iteration) error) error {
	return (&reading{source: s.source, each: each}).giveIf(s.match, document)
}

// RunOthers gives the triples of the maps whose source is not the step. They belong to no document, so a run needs them once.
func (s *Step) RunOthers(ctx context.Context, emit Emit) (Report, error) {
	w := s.mapping.newWorker(&Output{}, s.scope(nil))
	w.indexes = s.indexes
	defer runtime.KeepAlive(s)
	return w.run(ctx, s.others, emit)
}

// Digest stands for all that decides the triples besides the results: the mapping, its settings, and the content of
// the other sources.
func (s *Step) Digest(ctx context.Context) (string, error) {
	m, sum := s.mapping, sha256.New()
	_, _ = fmt.Fprintf(sum, "%q %q %q %q %t", s.name, m.text, m.settings.Base, m.settings.Set, m.settings.RawValues) // a hash takes all
	for _, other := range s.others {
		var err error
		content := sha256.New()
		if other.File == "" {
			err = m.settings.Mongo.Find(ctx, other.query, json.NewEncoder(content).Encode)
		} else {
			err = other.withFile(func(in io.Reader) error {
				_, err := io.Copy(content, in)
				return err
			})
		}
		if err != nil {
			return "", m.unreadable(other, err)
		}
		sum.Write(content.Sum(nil))
	}
	return hex.EncodeToString(sum.Sum(nil)), nil
}
