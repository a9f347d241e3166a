package glossary

import (
	"bytes"
	"fmt"
	"unicode"
	"unicode/utf8"
)

// MaxSize limits a glossary's file. With the limits below, its index fits in memory.
const MaxSize = 64 << 20

const (
	maxLabels     = 1_500_000
	maxTokens     = 4_000_000
	maxLabelBytes = 10_000
)

// checkSize counts before anything is built, and errs on the high side.
func checkSize(data []byte, isJSON bool) error {
	if len(data) > MaxSize {
		return fmt.Errorf("it is larger than the limit of %d MB", MaxSize>>20)
	}
	count := func(separator string) int { return bytes.Count(data, []byte(separator)) }
	labels := count("\n") + count("\r") - count("\r\n") + count("\t")
	if isJSON {
		labels = count(",") + count(`\t`) + count(`\u0009`)
	}
	if labels > maxLabels {
		return fmt.Errorf("it is past the limit of %.1f million lines and labels", maxLabels/1e6)
	}
	return nil
}

// checkLabels keeps the trie within bounds.
func checkLabels(terms []Term) error {
	tokens := 0
	for i, term := range terms {
		for _, label := range term.Labels {
			if len(label) > maxLabelBytes {
				return fmt.Errorf("a label of term %d is longer than the limit of %d bytes", i+1, maxLabelBytes)
			}
			tokens += mostTokens(label)
		}
	}
	if tokens > maxTokens {
		return fmt.Errorf("it is past the limit of %d million words and signs", maxTokens/1_000_000)
	}
	return nil
}

// mostTokens is quicker than cutting the label.
func mostTokens(label string) (n int) {
	inWord := false
	for _, r := range label {
		joins := isWordRune(r) || r >= utf8.RuneSelf && unicode.IsMark(r)
		joins = joins && !isUnspaced(r)
		if !unicode.IsSpace(r) && (!joins || !inWord) {
			n++
		}
		inWord = joins
	}
	return n
}
