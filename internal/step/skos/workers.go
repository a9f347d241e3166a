package skos

import (
	"cmp"
	"context"
	"encoding/json"
	"math"
	"slices"
	"unicode/utf8"

	"github.com/wikitab/wikitab/internal/model/record"
	"github.com/wikitab/wikitab/internal/step"
	"github.com/wikitab/wikitab/internal/step/own"
)

// Concepts is what the steps on a vocabulary store.
type Concepts struct {
	Descriptors []Descriptor `json:"descriptors,omitempty"`
	Annotations []Annotation `json:"annotations,omitempty"`
}

// Descriptor is a concept that a whole text is about.
type Descriptor struct {
	IRI   string  `json:"iri"`
	Label string  `json:"label"`
	Rank  int     `json:"rank"`
	Score float64 `json:"score"` // its share of the first one's weight
}

// Annotation is a concept's label in a part of a document. Its offsets count characters.
type Annotation struct {
	Part  string `json:"part"`
	IRI   string `json:"iri"`
	Label string `json:"label"`
	Text  string `json:"text"`
	Start int    `json:"start"`
	End   int    `json:"end"`
}

func (c Concepts) result() (record.Result, error) {
	if len(c.Descriptors)+len(c.Annotations) == 0 {
		return record.Result{}, nil
	}
	stored, err := json.Marshal(c)
	return record.Result{Selected: true, Stored: stored}, err
}

// What the steps that need them read, where they have found no concept.
const (
	NoAnnotations = `{"annotations":[]}`
	NoDescriptors = `{"descriptors":[]}`
)

// Annotator marks each label. It asks for its vocabulary only when there is work.
func Annotator(version string, vocabulary func() (*Vocabulary, error)) own.Worker {
	return onVocabulary(version, vocabulary, func(v *Vocabulary, in *step.Input) (c Concepts) {
		for _, part := range in.Parts() {
			bytes, characters := 0, 0
			for _, m := range v.find(part.Text) {
				text := part.Text[m.Start:m.End]
				characters += utf8.RuneCountInString(part.Text[bytes:m.Start])
				bytes = m.Start
				end := characters + utf8.RuneCountInString(text)
				c.Annotations = append(c.Annotations, Annotation{part.Name, m.Term.ID, m.Term.Labels[0], text, characters, end})
			}
		}
		return c
	})
}

var partWeights = map[string]float64{"title": 3, "abstract": 2}

// Indexer ranks the concepts of a text by where and how often it names them. One mention in a long body is not enough.
func Indexer(version string, vocabulary func() (*Vocabulary, error), most int) own.Worker {
	const short = 1000
	return onVocabulary(version, vocabulary, func(v *Vocabulary, in *step.Input) Concepts {
		var found []Descriptor
		places, length := map[string]int{}, 0
		for _, part := range in.Parts() {
			length += len(part.Text)
			for _, m := range v.find(part.Text) {
				at, known := places[m.Term.ID]
				if !known {
					at = len(found)
					places[m.Term.ID] = at
					found = append(found, Descriptor{IRI: m.Term.ID, Label: m.Term.Labels[0]})
				}
				found[at].Score += max(partWeights[part.Name], 1)
			}
		}
		found = slices.DeleteFunc(found, func(d Descriptor) bool { return d.Score < 2 && length > short })
		slices.SortStableFunc(found, func(a, b Descriptor) int { return cmp.Compare(b.Score, a.Score) })
		found = found[:min(len(found), most)]
		for i := range slices.Backward(found) {
			found[i].Rank, found[i].Score = i+1, math.Round(100*found[i].Score/found[0].Score)/100
		}
		return Concepts{Descriptors: found}
	})
}

type vocabularyWorker struct {
	own.Worker
	vocabulary func() (*Vocabulary, error)
}

func onVocabulary(version string, vocabulary func() (*Vocabulary, error), find func(*Vocabulary, *step.Input) Concepts) own.Worker {
	return vocabularyWorker{own.Each(version, func(_ context.Context, in *step.Input) (record.Result, error) {
		v, _ := vocabulary() // Work has checked it
		return find(v, in).result()
	}), vocabulary}
}

func (w vocabularyWorker) Work(ctx context.Context, inputs []step.Input) ([]step.Answer, error) {
	if len(inputs) > 0 {
		if _, err := w.vocabulary(); err != nil {
			return nil, err
		}
	}
	return w.Worker.Work(ctx, inputs)
}
