package main

import (
	"fmt"
	"slices"

	"github.com/wikitab/wikitab/internal/text/nlp"
	"github.com/wikitab/wikitab/internal/text/nlp/entity"
	"github.com/wikitab/wikitab/internal/text/nlp/linear"
	"github.com/wikitab/wikitab/internal/text/nlp/text"
	"github.com/wikitab/wikitab/tools/treebank"
)

// trainEntities learns from CrossNER, UNER and GUM's train set. GUM's dev set and WikiGold stay out, for measuring.
func trainEntities(dir string) (map[string][]byte, error) {
	labelled, err := readLabelledNames(dir)
	if err != nil {
		return nil, err
	}
	plan := linear.Plan{Bits: 20, Epochs: 8, Runs: 4}
	return map[string][]byte{"bounds.bin": entity.TrainBounds(plan, labelled), "kinds.bin": entity.TrainKinds(plan, labelled)}, nil
}

func readLabelledNames(dir string) ([][]text.Token, error) {
	documents, err := readGUMNames(dir, "gum/train.conllu")
	if err != nil {
		return nil, err
	}
	sentences := slices.Concat(documents...)
	read := func(name string, column int, mend func([]text.Token)) {
		if err != nil {
			return
		}
		documents, err = treebank.ReadNames(inText(dir, name)[0], column)
		for _, sentence := range slices.Concat(documents...) {
			nlp.Tag(sentence)
			mend(sentence)
			dropTitles(sentence)
			if !hasNameInSmallLetters(sentence) {
				sentences = append(sentences, sentence)
			}
		}
	}
	for _, field := range []string{"ai", "literature", "music", "politics", "science"} {
		for _, part := range []string{"train", "dev", "test"} {
			read("crossner/"+field+"-"+part+".txt", 0, dropTerms)
		}
	}
	for _, part := range []string{"ewt-dev", "ewt-test", "pud-test"} {
		read("uner/"+part+".iob2", 1, addMiscellaneous)
	}
	keepPlaces(sentences)
	return sentences, err
}

// hasNameInSmallLetters tells careless writing, which edited prose is not like.
func hasNameInSmallLetters(sentence []text.Token) bool {
	for start, end := range entity.Names(sentence) {
		if !slices.ContainsFunc(sentence[start:end], entity.HasCapital) {
			return true
		}
	}
	return false
}

func readGUMNames(dir, name string) ([]treebank.Document, error) {
	annotated, err := treebank.ReadGUM(inText(dir, name)[0])
	var documents []treebank.Document
	for _, d := range annotated {
		for i, sentence := range d.Sentences {
			markMentions(sentence, d.Mentions[i])
			nlp.Tag(sentence)
			addMiscellaneous(sentence)
		}
		documents = append(documents, d.Sentences)
	}
	return documents, err
}

// measureEntities counts a name as right if its bounds and its kind both are, on each corpus's own tokens.
func measureEntities(dir string) (string, error) {
	gum, err := readGUMNames(dir, "gum/dev.conllu")
	if err != nil {
		return "", err
	}
	wikiGold, err := treebank.ReadNames(inText(dir, "wikigold/wikigold.conll.txt")[0], 0)
	if err != nil {
		return "", err
	}
	return fmt.Sprintf("gum/dev.conllu, names derived by rule: %v\nwikigold: %v", scoreNames(gum), scoreNames(wikiGold)), nil
}

func scoreNames(documents []treebank.Document) (score tally) {
	var reader nlp.Reader
	for _, document := range documents {
		reader.StartDocument()
		for _, gold := range document {
			ours := make([]text.Token, len(gold))
			for i := range gold {
				ours[i] = text.NewToken(gold[i].Text, 0)
			}
			nlp.Tag(ours)
			reader.FindNames(ours, nil)
			ends := map[int]int{}
			for start, end := range entity.Names(gold) {
				ends[start] = end
				score.wanted++
			}
			for start, end := range entity.Names(ours) {
				score.given++
				if ends[start] == end && ours[start].Entity == gold[start].Entity {
					score.right++
				}
			}
		}
	}
	return score
}
