package advice

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/model/header"
	"github.com/wikitab/wikitab/settings"
)

// mostNear keeps room for the ontology's suggestions among the first few candidates.
const mostNear = 2

// nearRules finds the remembered rules of names that resemble another. A look-up reads only the rules that share a key.
type nearRules struct {
	headers, sections nearIndex
}

// nearIndex has each list in order of preference.
type nearIndex struct {
	byStem  map[string][]*settings.Entry
	byLevel map[string][]*settings.Entry // by the stem of the last of several levels
	byShape map[shape][]spelling
}

// shape is what a slip of the finger leaves nearly alone.
type shape struct {
	first  rune
	length int
}

type spelling struct {
	letters string
	entry   *settings.Entry
}

func newNearRules(dictionary *settings.Dictionary, class string) *nearRules {
	near := &nearRules{newNearIndex(), newNearIndex()}
	if dictionary == nil {
		return near
	}
	remoteness := func(e settings.Entry) int {
		switch {
		case strings.EqualFold(e.Class, class):
			return 0
		case e.Class == settings.AnyClass:
			return 1
		}
		return 2
	}
	entries := dictionary.Entries()
	slices.SortStableFunc(entries, func(a, b settings.Entry) int { return cmp.Compare(remoteness(a), remoteness(b)) })
	for i := range entries {
		switch entry := &entries[i]; {
		case entry.Rule.Property == "" || entry.Rule.Skip:
		case entry.Header == "":
			near.sections.add(entry.Section, entry)
		default:
			near.headers.add(entry.Header, entry)
		}
	}
	return near
}

func newNearIndex() nearIndex {
	return nearIndex{map[string][]*settings.Entry{}, map[string][]*settings.Entry{}, map[shape][]spelling{}}
}

func (x nearIndex) add(name string, entry *settings.Entry) {
	words := coreWords(name)
	addUnder(x.byStem, stem(words), entry)
	if last, ok := header.LastLevel(name); ok {
		addUnder(x.byLevel, stem(coreWords(last)), entry)
	}
	if letters := strings.Join(words, ""); canSlip(letters) {
		x.byShape[shapeOf(letters)] = append(x.byShape[shapeOf(letters)], spelling{letters, entry})
	}
}

// addUnder keeps the first rules of a key that differ, however many sections and classes repeat them.
func addUnder(index map[string][]*settings.Entry, key string, entry *settings.Entry) {
	known := index[key]
	same := func(e *settings.Entry) bool { return e.Rule.Property == entry.Rule.Property }
	if key != "" && len(known) <= mostNear && !slices.ContainsFunc(known, same) {
		index[key] = append(known, entry)
	}
}

func shapeOf(letters string) shape {
	first, _ := utf8.DecodeRuneInString(letters)
	return shape{first, utf8.RuneCountInString(letters)}
}

// like lists the rules of the same name but for a plural, a unit or a number, and then of those a slip away.
func (x nearIndex) like(name string) []*settings.Entry {
	words := coreWords(name)
	found := slices.Clone(x.byStem[stem(words)])
	letters := strings.Join(words, "")
	own := shapeOf(letters)
	for length := own.length - 1; length <= own.length+1; length++ {
		for _, other := range x.byShape[shape{own.first, length}] {
			if isSlip(letters, other.letters) {
				found = append(found, other.entry)
			}
		}
	}
	return found
}

func (n *nearRules) ofHeader(heading string) []Advice {
	found := n.headers.like(heading)
	last, levelled := header.LastLevel(heading)
	if levelled {
		found = append(found, n.headers.like(last)...)
	}
	return adviceOf(append(found, n.headers.byLevel[stem(coreWords(last))]...), heading)
}

// ofSection also finds the remembered names that the section's contains, longest first.
func (n *nearRules) ofSection(section string) []Advice {
	const longest = 8 // words
	found, words := n.sections.like(section), coreWords(section)
	for length := min(len(words)-1, longest); length > 0; length-- {
		for start := 0; start+length <= len(words); start++ {
			found = append(found, n.sections.byStem[stem(words[start:start+length])]...)
		}
	}
	return adviceOf(found, section)
}

func adviceOf(entries []*settings.Entry, name string) []Advice {
	var all []Advice
	for _, entry := range entries {
		// The rule's unit stays behind, since the unit may be just what the two names differ in.
		rule := settings.Rule{Property: entry.Rule.Property, Type: entry.Rule.Type, Origin: settings.Suggested}
		reason := fmt.Sprintf(`your rule for "%s"`, message.Shorten(cmp.Or(entry.Header, entry.Section), 40))
		if entry.Section != "" && header.Fold(entry.Header) == header.Fold(name) {
			reason += fmt.Sprintf(` in "%s"`, message.Shorten(entry.Section, 40))
		}
		all = append(all, Advice{rule, reason})
	}
	return all
}
