// Package lang holds the words of each language, from one file a language in the folder languages.
//
// A caller names a list, and says whose words it wants:
//
//	lang.Totals.Any().Has(word)    // in any language
//	lang.Totals.In("de").Has(word) // in German
//
// The files are read on first use, so no list may be asked for while a package starts.
package lang

import (
	"math"
	"regexp"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
)

// English is the language whose months and namespaces are known on every page.
const English = "en"

// List is one kind of word, such as the words for a total, in all languages.
type List struct {
	name       string
	pooled     atomic.Pointer[Words]
	byLanguage sync.Map              // of a language's code to *Words
	recent     atomic.Pointer[Words] // of those, the last that was asked for; most runs have one language
}

// lists has every List by its name in the files.
var lists = map[string]*List{}

func newList(name string) *List {
	list := &List{name: name}
	lists[name] = list
	return list
}

// Any gives the words of all languages together.
func (l *List) Any() *Words {
	if l.pooled.Load() == nil {
		l.pooled.CompareAndSwap(nil, l.gather(func(string) bool { return true }))
	}
	return l.pooled.Load()
}

// In gives the words of one language, after those that all languages share. The code has no region: "pt", not "pt-BR".
func (l *List) In(code string) *Words {
	if words := l.recent.Load(); words != nil && words.code == code {
		return words
	}
	known, ok := l.byLanguage.Load(code)
	if !ok {
		words := l.gather(func(language string) bool { return language == code || isShared(language) })
		words.code = strings.Clone(code)
		known, _ = l.byLanguage.LoadOrStore(words.code, words)
	}
	l.recent.Store(known.(*Words))
	return known.(*Words)
}

func (l *List) gather(wanted func(language string) bool) *Words {
	words, size := &Words{}, 0
	for _, line := range linesByList()[l.name] {
		if wanted(line.language) {
			parsed := Line{Key: line.key, Words: splitWords(line.words)}
			words.Lines = append(words.Lines, parsed)
			size += len(parsed.Words)
		}
	}
	set := make(map[string]bool, size)
	words.All = slices.Grow(words.All, size)
	for _, line := range words.Lines {
		for _, word := range line.Words {
			if !set[word] {
				set[word] = true
				words.starts[word[0]] |= secondByte(word)
				words.All = append(words.All, word)
			}
		}
	}
	words.set = NewIndex(set)
	return words
}

// Words is what a list holds in one language, or in all. Callers share it, and must not change it.
type Words struct {
	All    []string // each word once, in the order of the files
	Lines  []Line   // for a list with keys, or one whose words count by their place
	code   string   // of the language; "" for all
	set    Index[bool]
	starts [256]uint32 // by a word's first byte, a bit for its second; they rule out most texts cheaply
}

// Line is a line of a file. In "scale 6 = million | millions", the key is "6".
type Line struct {
	Key   string
	Words []string
}

// Has tells whether a text is one of the words, letter for letter.
func (w *Words) Has(text string) bool { return w.set.Find(text) }

// HasLower is Has for the text in lower case.
func (w *Words) HasLower(text string) bool { return w.set.FindLower(text) }

func (w *Words) mayStart(text string) bool {
	return text != "" && w.starts[text[0]]&secondByte(text) != 0
}

// secondByte has all bits for a word of one byte, which any may follow.
func secondByte(word string) uint32 {
	if len(word) < 2 {
		return math.MaxUint32
	}
	return 1 << (word[1] % 32)
}

// HasField tells whether one of the words is among those of a text, such as an element's classes.
func (w *Words) HasField(text string) bool {
	for field := range strings.FieldsSeq(text) {
		if w.Has(field) {
			return true
		}
	}
	return false
}

// FoundIn tells whether a text holds one of the words, even inside a longer word.
func (w *Words) FoundIn(text string) bool {
	for at := range len(text) {
		if w.mayStart(text[at:]) && w.PrefixOf(text[at:]) != "" {
			return true
		}
	}
	return false
}

// PrefixOf gives the first of the words that a text starts with, or "".
func (w *Words) PrefixOf(text string) string {
	if !w.mayStart(text) {
		return ""
	}
	for _, word := range w.All {
		last := len(word) - 1
		if last < len(text) && word[last] == text[last] && strings.HasPrefix(text, word) {
			return word
		}
	}
	return ""
}

// Pattern is a regular expression for any of the words. It has no group of its own.
func (w *Words) Pattern() string { return w.pattern("") }

// WholePattern is Pattern for words that stand apart from others. Only an ASCII letter or digit at a word's end can tell.
func (w *Words) WholePattern() string { return w.pattern(`\b`) }

func (w *Words) pattern(boundary string) string {
	choices := make([]string, len(w.All))
	for i, word := range w.All {
		choices[i] = regexp.QuoteMeta(word)
		if isAlphanumeric(word[0]) {
			choices[i] = boundary + choices[i]
		}
		if isAlphanumeric(word[len(word)-1]) {
			choices[i] += boundary
		}
	}
	return "(?:" + strings.Join(choices, "|") + ")"
}

func isAlphanumeric(c byte) bool {
	return c >= '0' && c <= '9' || c >= 'a' && c <= 'z' || c >= 'A' && c <= 'Z'
}
