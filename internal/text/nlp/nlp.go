// Package nlp reads English: it cuts a passage into sentences, and finds their parts of speech, names and syntax.
// Its models are used where they lie in the program, so a run that reads no prose never touches them.
package nlp

import (
	_ "embed" // for the models
	"iter"
	"slices"
	"sort"

	"github.com/wikitab/wikitab/internal/model/passage"
	"github.com/wikitab/wikitab/internal/text/nlp/entity"
	"github.com/wikitab/wikitab/internal/text/nlp/lexicon"
	"github.com/wikitab/wikitab/internal/text/nlp/linear"
	"github.com/wikitab/wikitab/internal/text/nlp/parser"
	"github.com/wikitab/wikitab/internal/text/nlp/tagger"
	"github.com/wikitab/wikitab/internal/text/nlp/text"
)

//go:generate go run ../../../tools/learnnlp syntax
//go:generate go run ../../../tools/learnnlp entities

var (
	//go:embed models/lexicon.bin
	words lexicon.Lexicon
	//go:embed models/tags.bin
	tagModel linear.Model
	//go:embed models/bounds.bin
	boundModel linear.Model
	//go:embed models/kinds.bin
	kindModel linear.Model
)

// Sentence is tokens with their tree. A name of several words is one token.
type Sentence struct {
	Passage   *passage.Passage
	Tokens    []text.Token
	Certainty float32 // the share of its links that are not in doubt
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
	forward, backward parser.Parser
	names             entity.Recognizer
	inDocument        bool
	tokens            []text.Token
}

// StartDocument makes the passages up to its next call one document, whose earlier names help to tell the later ones.
// A Reader on which it is never called takes each passage alone.
func (r *Reader) StartDocument() {
	r.names.Forget()
	r.inDocument = true
}

// Read analyses a passage. Its sentences last until the next call.
func (r *Reader) Read(p *passage.Passage) []Sentence {
	var sentences []Sentence
	for _, tokens := range r.ReadNames(p) {
		tokens = joinNames(p, tokens)
		tagger.FindVerb(tagModel, tokens)
		sentences = append(sentences, Sentence{p, tokens, r.Parse(tokens)})
	}
	return sentences
}

// ReadNames gives a passage's sentences with their tags and entities, a token for each word, and parses nothing.
// They last until the next call of it or of Read.
func (r *Reader) ReadNames(p *passage.Passage) [][]text.Token {
	if !r.inDocument {
		r.names.Forget()
	}
	r.tokens = text.Tokenize(slices.Grow(r.tokens[:0], len(p.Text)/4), *p)
	sentences := slices.Collect(text.Sentences(r.tokens))
	for _, tokens := range sentences {
		Tag(tokens)
		r.FindNames(tokens, p.Links)
	}
	return sentences
}

// ReadAllNames is ReadNames for a passage of any length, which it reads piece by piece.
// A sentence lasts only until the next.
func (r *Reader) ReadAllNames(p *passage.Passage) iter.Seq[[]text.Token] {
	return func(yield func([]text.Token) bool) {
		start := 0
		for _, piece := range passage.Pieces([]passage.Passage{*p}) {
			linksBefore := sort.Search(len(p.Links), func(i int) bool { return p.Links[i].Start >= start })
			for _, sentence := range r.ReadNames(piece) {
				shift(sentence, start, linksBefore)
				if !yield(sentence) {
					return
				}
			}
			start += len(piece.Text)
		}
	}
}

// shift gives the tokens of a piece their places in its passage.
func shift(tokens []text.Token, bytes, links int) {
	for i := range tokens {
		token := &tokens[i]
		token.Start += bytes
		token.End += bytes
		if token.Link > 0 {
			token.Link += links
		}
	}
}

// FindNames gives the tagged tokens of a sentence their Entity and Begins. Links are those of its passage.
func (r *Reader) FindNames(sentence []text.Token, links []passage.Link) {
	r.names.Find(entity.Models{Bounds: boundModel, Kinds: kindModel}, sentence, links)
}

// Describe gives tokens their Look.
func Describe(tokens []text.Token) { words.Describe(tokens) }

// Tag gives the tokens of a sentence their Look and Tag.
func Tag(sentence []text.Token) {
	words.Describe(sentence)
	tagger.Tag(tagModel, sentence)
}
