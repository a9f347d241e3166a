package wikihtml

import (
	"bytes"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/wikitab/wikitab/internal/base/lang"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/header"
)

// A mark is a colour such as "#faeb86", one of the signs, or boldMark.
const (
	boldMark  = "bold"
	markSigns = "†‡*§^¤♦"
)

// markKey says what marks mean, in the page's own words.
type markKey map[string]string

// key reads the legends of a table, the nearest first. Bold type is too common to be explained from afar.
func (s *surroundings) key(table *doc.Table, language string, used map[string]int) markKey {
	key := markKey{}
	boldWords := lang.BoldWords.In(language)
	for _, row := range table.Other {
		if row.Kind == doc.Note {
			for line := range strings.Lines(row.String()) {
				key.learn([]textLine{{text: strings.TrimSpace(line)}}, boldWords)
			}
		}
	}
	cues := cuesOf(used, boldWords)
	if s.opensSection {
		key.learn(linesAbove(ifCued(s.before, cues)), boldWords)
	}
	if s.closesSection {
		key.learn(linesBelow(ifCued(s.after, cues)), boldWords)
	} else {
		below := linesBelow(ifCued(s.after, cues))
		key.learn(slices.DeleteFunc(below, hasSwatch), noWords) // a swatch may be for the next table
	}
	if !s.opensSection {
		above := linesAbove(ifCued(s.before, cues))
		key.learn(slices.DeleteFunc(above, lacksSwatch), noWords) // a footnote is for the table before
		key.learn(linesAbove(ifCued(s.earlier, cues)), noWords)
	}
	key.learn(linesBelow(ifCued(s.legend, cues)), boldWords)
	return key
}

// cuesOf lists texts of which markup must hold one to explain the marks. They spare most tables the reading of it.
func cuesOf(used map[string]int, boldWords *lang.Words) []string {
	var cues []string
	for mark := range used {
		switch {
		case mark == boldMark:
			for _, word := range boldWords.All {
				_, initial := utf8.DecodeRuneInString(word) // it may be a capital
				cues = append(cues, word[initial:])
			}
		case !isColour(mark):
			cues = append(cues, mark, "&#"+strconv.Itoa(int([]rune(mark)[0]))+";", "dagger")
		case !slices.Contains(cues, swatchCues[0]):
			cues = append(cues, swatchCues...)
		}
	}
	return cues
}

var swatchCues = []string{"background", "bgcolor"}

func (s *surroundings) mayHaveSwatches() bool {
	return slices.ContainsFunc([][]byte{s.before, s.after, s.earlier, s.legend}, func(markup []byte) bool {
		return ifCued(markup, swatchCues) != nil
	})
}

func ifCued(markup []byte, cues []string) []byte {
	for _, cue := range cues {
		if bytes.Contains(markup, []byte(cue)) {
			return markup
		}
	}
	return nil
}

var noWords = &lang.Words{}

func hasSwatch(line textLine) bool { return line.colour != "" }

func lacksSwatch(line textLine) bool { return line.colour == "" }

// learn takes the marks that the lines explain, and that have no meaning yet.
// A mark that they explain in two ways is left without one.
func (k markKey) learn(lines []textLine, boldWords *lang.Words) {
	found := markKey{}
	add := func(mark, meaning string) {
		const longest = 160
		meaning = strings.TrimLeft(strings.TrimRight(meaning, " .,;:"), " -–—=:")
		if len(meaning) > longest || !strings.ContainsFunc(meaning, unicode.IsLetter) {
			return
		}
		if known, ok := found[mark]; ok && known != meaning {
			meaning = ""
		}
		found[mark] = meaning
	}
	for _, line := range lines {
		if line.colour != "" {
			add(line.colour, strings.TrimLeft(line.text, markSigns))
		}
		for _, clause := range clausesOf(line.text) {
			sign, size := utf8.DecodeRuneInString(clause)
			rest := clause[size:]
			switch {
			case strings.ContainsRune(markSigns, sign) && !strings.ContainsAny(rest, markSigns):
				add(string(sign), rest)
			case len(boldWords.All) > 0 && slices.ContainsFunc(header.Words(clause), boldWords.Has):
				add(boldMark, clause)
			}
		}
	}
	for mark, meaning := range found {
		if _, known := k[mark]; !known {
			k[mark] = meaning
		}
	}
}

// clausesOf splits a line at semicolons and at the ends of sentences, but not after "St." or "No.".
func clausesOf(line string) []string {
	const longestAbbreviation = 3
	var clauses []string
	start, word := 0, 0
	for i := 1; i < len(line); i++ {
		if line[i] != ' ' {
			continue
		}
		endsSentence := line[i-1] == '.' && i-1-word > longestAbbreviation && !strings.Contains(line[word:i-1], ".")
		if endsSentence || line[i-1] == ';' {
			clauses = append(clauses, withoutLoneBrackets(line[start:i]))
			start = i + 1
		}
		word = i + 1
	}
	return append(clauses, withoutLoneBrackets(line[start:]))
}

// withoutLoneBrackets keeps what is inside a bracket that the clause opens or closes, or both.
func withoutLoneBrackets(clause string) string {
	opens := strings.LastIndexByte(clause, '(')
	closes := strings.LastIndexByte(clause, ')')
	isAside := strings.HasPrefix(clause, "(") && closes == len(clause)-1
	switch {
	case opens > closes:
		return clause[opens+1:]
	case opens < 0 && closes >= 0 || isAside:
		return clause[opens+1 : closes]
	}
	return clause
}

// colourOf is an element's background in one spelling, or "".
func colourOf(style, bgcolor string) string {
	if style == "" && bgcolor == "" {
		return ""
	}
	colour := bgcolor
	for declaration := range strings.SplitSeq(style, ";") {
		property, value, _ := strings.Cut(declaration, ":")
		property = strings.TrimSpace(property)
		if property == "background" || property == "background-color" {
			colour, _, _ = strings.Cut(value, "!")
		}
	}
	colour = strings.ToLower(strings.Trim(colour, " #"))
	if colour == "" || colour == "none" || colour == "transparent" || colour == "inherit" || colour == "white" {
		return ""
	}
	if strings.Trim(colour, "0123456789abcdef") != "" {
		return strings.Clone(colour)
	}
	if len(colour) == 3 {
		colour = string([]byte{colour[0], colour[0], colour[1], colour[1], colour[2], colour[2]})
	}
	if colour == "ffffff" {
		return ""
	}
	return "#" + colour
}
