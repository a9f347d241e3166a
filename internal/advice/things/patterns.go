package things

import (
	"strings"

	"github.com/wikitab/wikitab/internal/base/lang"
	"github.com/wikitab/wikitab/internal/base/rdf"
)

// wildcards are * for any text, @ for any text that is captured, and # for a year or a span of years.
const wildcards = "*@#"

// longestText is MediaWiki's limit for a title. It bounds the backtracking.
const longestText = 255

// patterns is a list of patterns with their classes. The first in the file that matches a text counts.
type patterns struct {
	all      []pattern
	byWord   map[string][]int // by a whole word that a text must have
	wordless []int            // those that have no whole word
	lengths  [256]uint32      // of the words in byWord, as bits, by endsOf; they spare most words the map
}

type pattern struct {
	text    string
	classes []rdf.IRI
	ending  string // what follows its last wildcard
}

func newPatterns(lines []lang.Line) patterns {
	p := patterns{byWord: map[string][]int{}}
	for _, line := range lines {
		classes := classesOf(line.Key)
		for _, text := range line.Words {
			word := longestWord(text)
			if word == "" {
				p.wordless = append(p.wordless, len(p.all))
			} else {
				p.byWord[word] = append(p.byWord[word], len(p.all))
				p.lengths[endsOf(word)] |= lengthBit(word)
			}
			p.all = append(p.all, pattern{text, classes, text[strings.LastIndexAny(text, wildcards)+1:]})
		}
	}
	return p
}

// endsOf mixes a word's first and last byte.
func endsOf(word string) byte { return 31*word[0] + word[len(word)-1] }

func lengthBit(word string) uint32 { return 1 << (len(word) % 32) }

func longestWord(pattern string) string {
	longest := ""
	for word := range strings.SplitSeq(pattern, " ") {
		if len(word) > len(longest) && !strings.ContainsAny(word, wildcards) {
			longest = word
		}
	}
	return longest
}

// find gives the classes of the first pattern that matches, and what it captures.
func (p *patterns) find(text string) (classes []rdf.IRI, captured string) {
	found, captured := p.first(text)
	if found == nil {
		return nil, ""
	}
	return found.classes, captured
}

func (p *patterns) first(text string) (found *pattern, captured string) {
	if len(text) > longestText {
		return nil, ""
	}
	best := len(p.all)
	try := func(candidates []int) {
		for _, index := range candidates {
			if index >= best {
				return
			}
			if !strings.HasSuffix(text, p.all[index].ending) {
				continue
			}
			capture, matches := match(p.all[index].text, text)
			if matches {
				best, found, captured = index, &p.all[index], capture
			}
		}
	}
	for word := range strings.SplitSeq(text, " ") {
		if word != "" && p.lengths[endsOf(word)]&lengthBit(word) != 0 {
			try(p.byWord[word])
		}
	}
	try(p.wordless)
	return found, captured
}

func match(pattern, text string) (captured string, matches bool) {
	for pattern != "" {
		switch pattern[0] {
		case '*', '@':
			return matchWildcard(pattern, text)
		case '#':
			length := yearsLength(text)
			if length == 0 {
				return "", false
			}
			text = text[length:]
		default:
			if text == "" || text[0] != pattern[0] {
				return "", false
			}
			text = text[1:]
		}
		pattern = pattern[1:]
	}
	return "", text == ""
}

// matchWildcard matches a pattern that starts with * or @, which takes as little as it can.
func matchWildcard(pattern, text string) (captured string, matches bool) {
	rest := pattern[1:]
	for taken := 0; taken <= len(text); taken++ {
		switch {
		case rest == "":
			taken = len(text)
		case rest[0] != '#':
			next := strings.IndexByte(text[taken:], rest[0])
			if next < 0 {
				return "", false
			}
			taken += next
		}
		captured, matches = match(rest, text[taken:])
		if matches && pattern[0] == '@' {
			return text[:taken], true
		}
		if matches {
			return captured, true
		}
	}
	return "", false
}

// yearsLength is the length of the "1924", "1924–25" or "1924/1925" that starts a text, or 0.
func yearsLength(text string) int {
	const yearDigits, shortYearDigits = 4, 2
	if leadingDigits(text) != yearDigits || text[0] != '1' && text[0] != '2' {
		return 0
	}
	for _, dash := range [...]string{"–", "-", "/"} {
		end, isSpan := strings.CutPrefix(text[yearDigits:], dash)
		digits := leadingDigits(end)
		if isSpan && (digits == yearDigits || digits == shortYearDigits) {
			return yearDigits + len(dash) + digits
		}
	}
	return yearDigits
}

func leadingDigits(text string) int {
	count := 0
	for count < len(text) && text[count] >= '0' && text[count] <= '9' {
		count++
	}
	return count
}
