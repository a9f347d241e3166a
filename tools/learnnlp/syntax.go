package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/text/nlp"
	"github.com/wikitab/wikitab/internal/text/nlp/lexicon"
	"github.com/wikitab/wikitab/internal/text/nlp/linear"
	"github.com/wikitab/wikitab/internal/text/nlp/parser"
	"github.com/wikitab/wikitab/internal/text/nlp/tagger"
	"github.com/wikitab/wikitab/internal/text/nlp/text"
	"github.com/wikitab/wikitab/tools/treebank"
)

// trainSyntax makes the lexicon, the tagger and the parser. EWT's test set and GUM's dev set stay out, for measuring.
func trainSyntax(dir string) (map[string][]byte, error) {
	trees, err := treebank.ReadTrees(inText(dir, "ud-ewt/train.conllu", "ud-ewt/dev.conllu", "gum/train.conllu", "ud-pud/test.conllu")...)
	if err != nil {
		return nil, err
	}
	untagged, err := readProse(dir)
	if err != nil {
		return nil, err
	}
	for _, sentence := range trees {
		untagged = untagged.With(sentence)
	}
	clusters := untagged.Cluster()
	words := lexicon.Build(trees, clusters)
	asTagged := crossTag(trees, clusters)
	for _, sentence := range trees {
		words.Describe(sentence)
	}
	return map[string][]byte{
		"lexicon.bin":  words,
		"tags.bin":     tagger.Train(linear.Plan{Bits: 21, Epochs: 8, Runs: 4}, trees),
		"forward.bin":  new(parser.Parser).Train(linear.Plan{Bits: 22, Epochs: 10, Runs: 4}, 5, asTagged),
		"backward.bin": (&parser.Parser{Backward: true}).Train(linear.Plan{Bits: 21, Epochs: 10, Runs: 4}, 5, asTagged),
		"labels.bin":   parser.TrainLabels(linear.Plan{Bits: 20, Epochs: 6, Runs: 4}, asTagged),
	}, nil
}

func readProse(dir string) (prose lexicon.Corpus, err error) {
	err = eachPage(dir, func(p *doc.Document) (words lexicon.Corpus) {
		for _, paragraph := range p.Prose {
			for sentence := range text.Sentences(text.Tokenize(nil, paragraph.Passage)) {
				words = words.With(sentence)
			}
		}
		return words
	}, func(words lexicon.Corpus) { prose = append(prose, words...) })
	return prose, err
}

// crossTag copies trees with the tags of a tagger that has not seen them, so that the parser learns its mistakes.
func crossTag(trees [][]text.Token, clusters lexicon.Clusters) [][]text.Token {
	const folds, run = 6, 200 // sentences of one document share their words
	tagged := make([][]text.Token, len(trees))
	for fold := range folds {
		var rest [][]text.Token
		for i, sentence := range trees {
			if i/run%folds != fold {
				rest = append(rest, sentence)
			}
		}
		words := lexicon.Build(rest, clusters)
		for _, sentence := range trees {
			words.Describe(sentence)
		}
		model := tagger.Train(linear.Plan{Bits: 21, Epochs: 4, Runs: 2}, rest)
		for i, sentence := range trees {
			if i/run%folds == fold {
				tagged[i] = slices.Clone(sentence)
				tagger.Tag(model, tagged[i])
			}
		}
	}
	return tagged
}

// measureSyntax scores as the CoNLL 2018 task does, with punctuation and without subtypes, on the treebank's own tokens.
func measureSyntax(dir string) (string, error) {
	var lines []string
	for _, name := range []string{"ud-ewt/test.conllu", "gum/dev.conllu"} {
		trees, err := treebank.ReadTrees(inText(dir, name)...)
		if err != nil {
			return "", err
		}
		var reader nlp.Reader
		var all, tags, heads, labels float64
		for _, gold := range trees {
			ours := make([]text.Token, len(gold))
			for i := range gold {
				ours[i] = text.NewToken(gold[i].Text, 0)
			}
			nlp.Tag(ours)
			reader.Parse(ours)
			for i, t := range ours {
				all++
				tags += float64(linear.Flag(t.Tag == gold[i].Tag))
				if t.Head == gold[i].Head {
					heads++
					labels += float64(linear.Flag(typeOf(t.Label) == typeOf(gold[i].Label)))
				}
			}
		}
		lines = append(lines, fmt.Sprintf("%s: tags %.1f, UAS %.1f, LAS %.1f, of %.0f words",
			name, 100*tags/all, 100*heads/all, 100*labels/all, all))
	}
	return strings.Join(lines, "\n"), nil
}

func typeOf(label text.Label) string {
	kind, _, _ := strings.Cut(label.String(), ":")
	return kind
}
