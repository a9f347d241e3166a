package nlp

import (
	"testing"

	"github.com/wikitab/wikitab/internal/text/nlp/text"
)

func TestATreeThatNoSentenceHasIsFlawed(t *testing.T) {
	name := func(label text.Label, head int) text.Token {
		return text.Token{Tag: text.NNP, Label: label, Head: head}
	}
	root := func(tag text.Tag) text.Token { return text.Token{Tag: tag, Label: text.RootLabel, Head: text.Root} }
	was := text.Token{Tag: text.AuxVBD, Label: text.AuxPass, Head: 2}
	for what, c := range map[string]struct {
		tree  []text.Token
		flaws int
	}{
		"a subject and a verb": {[]text.Token{name(text.Nsubj, 1), root(text.VBD)}, 0},
		"a passive":            {[]text.Token{name(text.NsubjPass, 2), was, root(text.VBN)}, 0},
		"no subject":           {[]text.Token{name(text.Obl, 1), root(text.VBD)}, 1},
		"two subjects":         {[]text.Token{name(text.Nsubj, 2), name(text.Nsubj, 2), root(text.VBD)}, 1},
		"no tense":             {[]text.Token{name(text.Nsubj, 1), root(text.VBG)}, 1},
	} {
		if got := countFlaws(c.tree); got != c.flaws {
			t.Errorf("%s: got %d, want %d", what, got, c.flaws)
		}
	}
}
