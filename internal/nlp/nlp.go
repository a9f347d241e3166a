// Package nlp reads English: it cuts a passage into sentences, and finds their parts of speech, names and syntax.
// Its models are used where they lie in the program, so a run that reads no prose never touches them.
package nlp

import (
	_ "embed" // for the models
	"slices"

	"github.com/wikitab/wikitab/internal/nlp/lexicon"
	"github.com/wikitab/wikitab/internal/nlp/linear"
	"github.com/wikitab/wikitab/internal/nlp/parser"
	"github.com/wikitab/wikitab/internal/nlp/tagger"
	"github.com/wikitab/wikitab/internal/nlp/text"
)

//go:generate go run ./learn syntax

var (
	//go:embed models/lexicon.bin
	words lexicon.Lexicon
	//go:embed models/tags.bin
	tagModel linear.Model
	//go:embed models/trees.bin
	treeModel linear.Model
	//go:embed models/labels.bin
	labelModel linear.Model
)

var search = parser.Search{Width: 12, Slack: 450}

// Sentence is tokens with their tree. A name of several words is one token.
type Sentence struct {
	Passage   *text.Passage
	Tokens    []text.Token
	Certainty float32 // of the tree, from 0 to 1
}

// Text is the sentence as it is written.
func (s *Sentence) Text() string {
	return s.Passage.Text[s.Tokens[0].Start:s.Tokens[len(s.Tokens)-1].End]
}

// Title is the article that a token links to, or "".
func (s *Sentence) Title(token int) string {
	if link := s.Tokens[token].Link; link > 0 {
		return s.Passage.Links[link-1].Title
	}
	return ""
}

// Reader keeps memory from passage to passage. It is for one goroutine.
type Reader struct {
	parser parser.Parser
	tokens []text.Token
}

// Read analyses a passage. Its sentences last until the next call.
func (r *Reader) Read(p *text.Passage) []Sentence {
	r.tokens = text.Tokenize(slices.Grow(r.tokens[:0], len(p.Text)/4), *p)
	var sentences []Sentence
	for tokens := range text.Sentences(r.tokens) {
		Tag(tokens)
		tokens = joinNames(p, tokens)
		sentences = append(sentences, Sentence{p, tokens, r.Parse(tokens)})
	}
	return sentences
}

// Tag gives the tokens of a sentence their Look and Tag.
func Tag(sentence []text.Token) {
	words.Describe(sentence)
	tagger.Tag(tagModel, sentence)
}

// Parse gives the tagged tokens of a sentence their Head and Label, and says how sure it is.
func (r *Reader) Parse(sentence []text.Token) (certainty float32) {
	lead := r.parser.Parse(treeModel, search, sentence)
	r.parser.Label(labelModel, sentence)
	return float32(lead) / float32(search.Slack)
}
