package text

import (
	"iter"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// LongestSentence is in tokens. A longer run without a stop is cut, so that time stays linear.
const LongestSentence = 200

// Sentences parts a passage's tokens.
func Sentences(tokens []Token) iter.Seq[[]Token] {
	return func(yield func([]Token) bool) {
		for len(tokens) > 0 {
			end := sentenceLength(tokens)
			if !yield(tokens[:end:end]) {
				return
			}
			tokens = tokens[end:]
		}
	}
}

func sentenceLength(tokens []Token) int {
	tokens = tokens[:min(len(tokens), LongestSentence)]
	asideEnd := 0
	for i := range len(tokens) - 1 {
		t := &tokens[i]
		if t.Lower == "(" && i > asideEnd {
			asideEnd = i + asideLength(tokens[i:])
		}
		if i < asideEnd || !strings.ContainsRune(".!?", rune(t.Lower[len(t.Lower)-1])) {
			continue
		}
		end := i + 1
		for end < len(tokens) && closes(&tokens[end], &tokens[end-1]) {
			end++
		}
		if end < len(tokens) && endsBefore(t, tokens[end:]) {
			return end
		}
	}
	return len(tokens)
}

// asideLength measures a short bracket after which its sentence goes on, or gives 0. A stop in it ends nothing: "(lit. Low Tide) is".
func asideLength(tokens []Token) int {
	const longest = 40
	end := slices.IndexFunc(tokens[:min(len(tokens), longest)], func(t Token) bool { return t.Lower == ")" })
	if end < 0 || end+1 == len(tokens) || IsCapitalized(tokens[end+1].Text) {
		return 0
	}
	return end
}

// closes tells a closing quotation mark or bracket from one that opens the next sentence.
func closes(t, before *Token) bool {
	isAmbiguous := t.Lower == `"` || t.Lower == "'"
	return t.Lower == ")" || t.Lower == "]" || t.Text == "''" || t.Text == "”" || isAmbiguous && t.Start == before.End
}

func endsBefore(stop *Token, rest []Token) bool {
	next := &rest[0]
	if len(rest) > 1 && (next.Lower == `"` || next.Lower == "'" || next.Lower == "(") {
		next = &rest[1]
	}
	switch {
	case stop.Link != 0 && stop.Link == next.Link, stop.Italic && next.Italic && stop.Lower != ".":
		return false
	case startsWord(stop.Text): // an abbreviation
		return starters[next.Text] && !titles[strings.TrimSuffix(stop.Text, ".")]
	case stop.Lower != "." && (stop.Link != 0 || stop.Italic || stop.Lower[0] == '.'): // Yahoo!, or an ellipsis
		return starters[next.Text]
	}
	return IsCapitalized(next.Text) || isDigit(next.Text[0]) || next.Italic && stop.Lower == "."
}

// IsCapitalized tells whether a word starts with a capital.
func IsCapitalized(word string) bool {
	first, _ := utf8.DecodeRuneInString(word)
	return unicode.IsUpper(first)
}

var starters = Set(`The He She It They We I His Her Its Their This That These Those There In On At As After Before During
	Since From For With By When While Although However But And An Some Many Most Both Other Despite Following According Later
	If`)
