package coref

import (
	"maps"
	"slices"

	"github.com/wikitab/wikitab/internal/model/passage"
	"github.com/wikitab/wikitab/internal/text/nlp"
	"github.com/wikitab/wikitab/internal/text/nlp/linear"
)

// Train learns a model that guesses a gender from a name.
func (g Genders) Train() linear.Model {
	var samples []sample
	var f linear.Features
	for _, name := range slices.Sorted(maps.Keys(g)) {
		if g[name] != 0 {
			one := sample{right: []bool{g[name] < 0, g[name] > 0}}
			one.add(nil)
			one.add(describeGender(&f, name))
			samples = append(samples, one)
		}
	}
	return fit(samples, 17, 10, 0.3, 0.03)
}

// Example is a document in which some pronouns have known answers.
type Example struct {
	Title     string
	Passages  []passage.Passage
	Sentences []nlp.Sentence
	Answers   map[Position]Answer // by the start of the pronoun
	Genders   linear.Model        // one that has not learned from this document
}

// Position is a byte of a passage.
type Position struct {
	Passage *passage.Passage
	Offset  int
}

// Answer says what a pronoun stands for, by a position in each name or noun.
type Answer struct {
	Right []Position
	Wrong []Position // if Right is empty, anything but these may be right
	// Whole is true if Right has every mention, so that nothing else can be right.
	Whole bool
}

// Train learns to resolve pronouns. Each round reads the examples with the last one's model,
// so that it learns how far its own earlier answers can be trusted.
func Train(examples []Example) linear.Model {
	const rounds, bits = 3, 17
	model := fit(nil, bits, 0, 0, 0)
	for range rounds {
		var samples []sample
		for i := range examples {
			samples = append(samples, examples[i].samples(model)...)
		}
		model = fit(samples, bits, 4, 0.08, 0.02)
	}
	return model
}

func (e *Example) samples(model linear.Model) (samples []sample) {
	type placed struct {
		passage.Span
		thing *thing
	}
	type question struct {
		sample
		Answer
		things []*thing
	}
	var questions []question
	mentions := map[*passage.Passage][]placed{}
	r := newResolver(e.Title, e.Passages, e.Genders, model)
	for _, s := range e.Sentences {
		r.observe = func(token int) {
			if answer, known := e.Answers[Position{s.Passage, s.Tokens[token].Start}]; known {
				offered := choice{features: slices.Clone(r.choice.features), ends: slices.Clone(r.choice.ends)}
				q := question{sample: sample{choice: offered}, Answer: answer}
				for _, c := range r.candidates {
					q.things = append(q.things, c.thing)
				}
				questions = append(questions, q)
			}
		}
		r.Next(&s)
		for _, m := range r.recent {
			// A pronoun's own answer may be wrong, so it names only what has no other mention.
			if m.sentence == r.sentence && (m.form != byPronoun || m.thing.mentions == m.thing.pronouns && m.thing.name == "") {
				span := s.Tokens[m.token].Span
				if m.form == byList { // its annotators give a list the head of its first part
					span = s.Tokens[s.Tokens[m.token].Head].Span
				}
				mentions[s.Passage] = append(mentions[s.Passage], placed{span, m.thing})
			}
		}
	}
	isAt := func(t *thing, positions []Position) bool {
		return slices.ContainsFunc(positions, func(p Position) bool {
			covers := func(m placed) bool { return m.thing == t && m.Start <= p.Offset && p.Offset < m.End }
			return slices.ContainsFunc(mentions[p.Passage], covers)
		})
	}
	for _, q := range questions {
		for _, t := range q.things {
			q.right = append(q.right, isAt(t, q.Right) || len(q.Right) == 0 && !q.Whole && !isAt(t, q.Wrong))
		}
		found := slices.Contains(q.right, true)
		q.right[0] = q.right[0] || !found
		if found || q.Whole {
			samples = append(samples, q.sample)
		}
	}
	return samples
}
