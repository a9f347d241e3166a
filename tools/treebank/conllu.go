// Package treebank reads the public data that the models are trained and measured on.
package treebank

import (
	"fmt"
	"os"
	"strconv"
	"strings"

	"github.com/wikitab/wikitab/internal/text/nlp/text"
)

// ReadTrees reads the sentences of CoNLL-U files, with their tags, heads and labels.
func ReadTrees(paths ...string) ([][]text.Token, error) {
	var sentences [][]text.Token
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		for block := range strings.SplitSeq(string(data), "\n\n") {
			sentence, err := readTree(block)
			if err != nil {
				return nil, fmt.Errorf("%s: %w", path, err)
			}
			if len(sentence) > 0 && len(sentence) <= text.LongestSentence {
				sentences = append(sentences, sentence)
			}
		}
	}
	return sentences, nil
}

func readTree(block string) (sentence []text.Token, err error) {
	for line := range strings.Lines(block) {
		fields := wordFields(line)
		if fields == nil {
			continue
		}
		t := text.NewToken(fields[1], 0)
		if t.Head, err = strconv.Atoi(fields[6]); err != nil {
			return nil, err
		}
		t.Head--
		t.Tag = tagOf(fields[3], fields[4])
		t.Label = text.LabelNamed(fields[7])
		sentence = append(sentence, t)
	}
	return sentence, nil
}

// wordFields gives nil for a comment, and for any other line that is no word of the tree.
func wordFields(line string) []string {
	fields := strings.Split(line, "\t")
	if len(fields) < 10 || strings.ContainsAny(fields[0], "#-.") {
		return nil
	}
	return fields
}

func tagOf(universal, penn string) text.Tag {
	switch {
	case universal == "AUX" && strings.HasPrefix(penn, "VB"):
		penn = "Aux" + penn
	case universal == "SCONJ" && penn == "IN":
		return text.SC
	case penn == "NFP":
		return text.Symbol
	}
	return text.TagNamed(penn)
}
