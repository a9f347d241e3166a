package step

import (
	"context"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"errors"
	"io"
	"slices"
	"time"

	"github.com/wikitab/wikitab/internal/data/store"
	"github.com/wikitab/wikitab/internal/model/record"
)

// ErrUpstream is the answer for a document on which a needed step has failed.
var ErrUpstream = errors.New("a step that it needs has failed")

// Chain is steps in their order, with the store of their results.
type Chain struct {
	Steps []Step
	Store *store.Store // nil keeps nothing

	unsaved []store.Change
	since   time.Time
}

// Done is the answers of all steps for a batch.
type Done struct {
	Answers [][]Answer // by step, then by document
	changes []store.Change
}

// Run answers for a batch, from the store where it can. Many goroutines call it at once.
func (c *Chain) Run(ctx context.Context, batch store.Batch, inputs []Input) (done Done, err error) {
	var known store.Outcomes
	if c.Store != nil {
		if known, err = c.Store.Outcomes(ctx, batch); err != nil {
			return done, err
		}
	}
	digests := make([][]byte, len(inputs))
	for i := range inputs {
		digests[i] = inputs[i].digest()
	}
	for _, s := range c.Steps {
		answers, stamps := make([]Answer, len(inputs)), make([]string, len(inputs))
		var asked []Input
		var places []int
		for i, in := range inputs {
			if in.Results, answers[i].Err = c.needed(s, &in, done, i); answers[i].Err != nil {
				continue
			}
			stamps[i] = stamp(s, digests[i], in.Results)
			if old := known[s.Name][in.ID]; old.Stamp == stamps[i] {
				answers[i] = Answer{Result: old.Result, Reused: true}
			} else {
				asked, places = append(asked, in), append(places, i)
			}
		}
		fresh, err := s.Work(ctx, asked)
		if err != nil {
			return done, err
		}
		for i, answer := range fresh {
			answers[places[i]] = answer
		}
		if done.Answers = append(done.Answers, answers); s.Version() != "" {
			done.changes = append(done.changes, changeOf(store.Change{Batch: batch, Step: s.Name}, inputs, answers, stamps, known[s.Name]))
		}
	}
	return done, nil
}

// needed gives the results that a step reads. That of a step which did not select the document is missing, unless it has an empty one.
func (c *Chain) needed(s Step, in *Input, done Done, at int) (results map[string]json.RawMessage, err error) {
	for _, need := range s.Needs {
		i := slices.IndexFunc(c.Steps, func(s Step) bool { return s.Name == need })
		answer := done.Answers[i][at]
		if answer.Err != nil {
			return nil, ErrUpstream
		} else if results == nil {
			results = map[string]json.RawMessage{}
		}
		if answer.Selected {
			results[need] = in.Data(answer.Result)
		} else if finder, ok := c.Steps[i].Worker.(vocabularyWorker); ok {
			results[need] = in.Data(record.Result{Stored: finder.nothing})
		}
	}
	return results, nil
}

func changeOf(change store.Change, inputs []Input, answers []Answer, stamps []string, known map[string]store.Outcome) store.Change {
	change.Put = map[string]store.Outcome{}
	for i, answer := range answers {
		id := inputs[i].ID
		if _, had := known[id]; answer.Err != nil && had {
			change.Drop = append(change.Drop, id)
		} else if answer.Err == nil && !answer.Reused {
			change.Put[id] = store.Outcome{Stamp: stamps[i], Result: answer.Result}
		}
	}
	return change
}

// digest goes by an article's revision, since its HTML differs from download to download.
func (in *Input) digest() []byte {
	sum := sha256.New()
	write := func(texts ...string) {
		for _, text := range texts {
			_, _ = io.WriteString(sum, text+"\x00")
		}
	}
	if write(in.IRI, in.URL); in.Table != nil {
		sum.Write([]byte{byte(in.Table.Decimal)})
		write(in.Table.Headers...)
		write(in.Cells...)
	} else if in.URL == "" || in.Page.Revision == 0 {
		sum.Write(in.Body)
	} else {
		for _, paragraph := range in.Page.Prose { // which templates can change
			write(paragraph.Text)
		}
	}
	return sum.Sum(nil)
}

func stamp(s Step, document []byte, results map[string]json.RawMessage) string {
	all := append([]byte(s.Version()+"\x00"), document...)
	for _, need := range s.Needs {
		all = append(append(all, need...), results[need]...)
	}
	sum := sha256.Sum256(all)
	return base64.RawStdEncoding.EncodeToString(sum[:12])
}

// Keep stores a batch's new results, soon. It and Flush are for one goroutine.
func (c *Chain) Keep(ctx context.Context, done Done) error {
	const most = 2000
	if len(c.unsaved) == 0 {
		c.since = time.Now()
	}
	c.unsaved = append(c.unsaved, done.changes...)
	waiting := 0
	for _, change := range c.unsaved {
		waiting += max(len(change.Put), 1)
	}
	if waiting < most && time.Since(c.since) < time.Second {
		return nil
	}
	return c.Flush(ctx)
}

// Flush stores what Keep still holds.
func (c *Chain) Flush(ctx context.Context) error {
	changes := c.unsaved
	if c.unsaved = nil; c.Store == nil {
		return nil
	}
	return c.Store.Put(ctx, changes...)
}
