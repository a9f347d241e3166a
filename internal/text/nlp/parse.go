package nlp

import (
	"cmp"
	_ "embed" // for the models
	"slices"

	"github.com/wikitab/wikitab/internal/text/nlp/linear"
	"github.com/wikitab/wikitab/internal/text/nlp/parser"
	"github.com/wikitab/wikitab/internal/text/nlp/text"
)

var (
	//go:embed models/forward.bin
	forwardModel linear.Model
	//go:embed models/backward.bin
	backwardModel linear.Model
	//go:embed models/labels.bin
	labelModel linear.Model
)

// Parse gives the tagged tokens of a sentence their Head and Label, and returns the share of them that are not Doubtful.
// It reads backward first, and then forward with that tree as advice. A link on which they still differ is Doubtful.
func (r *Reader) Parse(sentence []text.Token) (certainty float32) {
	search := parser.Search{Width: 6, Slack: 450, Dissent: 100}
	r.backward.Backward = true
	backward := r.backward.Parse(backwardModel, search, sentence)
	search.Advice = backward
	forward := r.forward.Parse(forwardModel, search, sentence)
	sure := 0
	for i := range sentence {
		sentence[i].Doubtful = forward[i] != backward[i]
		if !sentence[i].Doubtful {
			sure++
		}
	}
	r.adopt(sentence, forward)
	if flaws := countFlaws(sentence); flaws > 0 && !slices.Equal(forward, backward) {
		r.adopt(sentence, backward)
		if countFlaws(sentence) >= flaws {
			r.adopt(sentence, forward)
		}
	}
	return float32(sure) / float32(len(sentence))
}

// adopt gives the tokens some heads, and labels these links.
func (r *Reader) adopt(sentence []text.Token, heads []int) {
	for i, head := range heads {
		sentence[i].Head = head
	}
	r.forward.Label(labelModel, sentence)
}

// countFlaws counts what a well-formed tree lacks: a main clause without a tense, and a finite clause without just one subject.
func countFlaws(sentence []text.Token) (flaws int) {
	type clause struct {
		subjects uint8
		helper   text.Tag // of its first auxiliary or copula
	}
	clauses := make([]clause, len(sentence))
	for i := range sentence {
		switch t := &sentence[i]; {
		case t.Head == text.Root:
		case t.Label.IsSubject():
			clauses[t.Head].subjects++
		case isHelper(t) && clauses[t.Head].helper == text.NoTag:
			clauses[t.Head].helper = t.Tag
		}
	}
	for i, c := range clauses {
		t := &sentence[i]
		isFinite := cmp.Or(c.helper, t.Tag).IsFinite() && !isHelper(t)
		if t.Head == text.Root && !isFinite {
			flaws++
		}
		if c.subjects > 1 || c.subjects == 0 && isFinite && t.Label != text.Conj {
			flaws++
		}
	}
	return flaws
}

func isHelper(t *text.Token) bool { return text.OneOf(t.Label, text.Aux, text.AuxPass, text.Cop) }
