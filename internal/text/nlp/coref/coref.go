// Package coref finds what pronouns and short names stand for, sentence by sentence through a document.
// Names are matched by rule. For a pronoun, a learned model weighs the mentions near it and the page's subject.
package coref

import (
	_ "embed" // for the models
	"slices"

	"github.com/wikitab/wikitab/internal/model/passage"
	"github.com/wikitab/wikitab/internal/text/nlp"
	"github.com/wikitab/wikitab/internal/text/nlp/linear"
	"github.com/wikitab/wikitab/internal/text/nlp/text"
)

//go:generate go run ../../../../tools/learnnlp -o models pronouns

var (
	//go:embed models/genders.bin
	genderModel linear.Model
	//go:embed models/pronouns.bin
	pronounModel linear.Model
)

// Referent is what a token stands for. The first mention of a name stands for itself.
type Referent struct {
	Text   string // its fullest name
	Title  string // its article, if a link or the page's subject gives one; else ""
	Entity text.Entity
	Chance float32 // that this is right, from 0 to 1

	IsNamesake bool // it has the name of the page's subject, and is somebody else
}

// thing is what some mentions have in common.
type thing struct {
	name, title  string // "" for what only a common noun or a pronoun has mentioned
	kind         text.Entity
	gender       gender // as words such as "Mrs" and "he" have shown it
	guess        int32  // from its name: above 0 for a woman's
	isImpersonal bool   // italics, a title or a lead show that it is no person
	lastSeen     int    // a sentence's number

	mentions, pronouns, asSubject int
}

func (t *thing) referent(chance float32) Referent {
	if t.name == "" {
		return Referent{}
	}
	return Referent{Text: t.name, Title: t.title, Entity: t.kind, Chance: chance}
}

// Resolver follows one document. It is for one goroutine.
type Resolver struct {
	genders, pronouns linear.Model

	page     page
	names    names
	linked   map[string]string // see Know
	recent   []mention         // in the order of the text
	sentence int               // the number of this one, from 1
	passage  *passage.Passage
	opening  int // the number of the passage's first sentence
	words    int // before this sentence

	things     []*thing // by token of this sentence
	referents  []Referent
	candidates []candidate
	nobody     mention // for the first of them
	choice     choice
	features   linear.Features
	observe    func(token int) // sees each pronoun's candidates, in training
}

// New starts on a document. The title is that of its article, or "".
func New(title string, passages []passage.Passage) *Resolver {
	return newResolver(title, passages, genderModel, pronounModel)
}

func newResolver(title string, passages []passage.Passage, genders, pronouns linear.Model) *Resolver {
	r := &Resolver{genders: genders, pronouns: pronouns, names: newNames()}
	if title != "" {
		r.openPage(title, passages)
	}
	return r
}

// Next takes each sentence in order. It gives a referent for each token, which is zero where it knows none.
// They last until the next call.
func (r *Resolver) Next(s *nlp.Sentence) []Referent {
	r.sentence++
	if s.Passage != r.passage {
		r.passage, r.opening = s.Passage, r.sentence
		r.page.otherPerson = nil
	}
	r.things, r.referents = zeroed(r.things, len(s.Tokens)), zeroed(r.referents, len(s.Tokens))
	r.recent = slices.DeleteFunc(r.recent, func(m mention) bool { return r.sentence-m.sentence > reach })
	if r.sentence == 1 && r.page.subject != nil {
		r.readLead(s)
	}
	for i := range s.Tokens {
		if r.things[i] == nil && isName(&s.Tokens[i]) {
			r.identify(s, i)
		} else if r.things[i] == nil && r.isWordlikeName(s.Tokens, i) {
			word := s.Tokens[i].Text
			chance := min(probable, r.chanceOfSubject(s.Tokens, i, word, r.names.byPart[word]))
			r.things[i], r.referents[i] = r.page.subject, r.page.subject.referent(chance)
		}
	}
	first := len(r.recent)
	r.addMentions(s.Tokens)
	for i := first; i < len(r.recent); i++ {
		if m := &r.recent[i]; m.form == byPronoun {
			r.resolve(s.Tokens, m)
		}
		r.recent[i].count()
	}
	r.followTopic(s.Tokens, r.recent[first:])
	r.followRelative(s.Tokens, r.recent[first:])
	r.followNewcomer(s.Tokens, r.recent[first:])
	r.noteRivalInSentence(s.Tokens, r.recent[first:])
	r.words += len(s.Tokens)
	return r.referents
}

func zeroed[E any](list []E, length int) []E {
	list = slices.Grow(list[:0], length)[:length]
	clear(list)
	return list
}
