package openie

import (
	"strings"

	"github.com/wikitab/wikitab/internal/model/passage"
	"github.com/wikitab/wikitab/internal/text/nlp/text"
)

// titles gives the article of a whole phrase: the page's own name, or the words of an earlier link.
// Package coref sees only names, and "the 1994 Velmar Owls season" is none. Words that link to two articles have "".
type titles map[string]string

func phraseKey(phrase string) string { return strings.TrimPrefix(strings.ToLower(phrase), "the ") }

func newTitles(page string) titles {
	if page == "" {
		return titles{}
	}
	return titles{phraseKey(passage.Unqualified(page)): page}
}

// noteLinks takes a sentence's links that start with a capital.
func (known titles) noteLinks(t *tree) {
	for i := range t.Tokens {
		number := t.Tokens[i].Link
		if number == 0 || text.At(t.Tokens, i-1).Link == number {
			continue
		}
		link := t.Passage.Links[number-1]
		words := t.Passage.Text[link.Start:link.End]
		if !text.IsCapitalized(words) {
			continue
		}
		key := phraseKey(words)
		if earlier, isSeen := known[key]; !isSeen {
			known[key] = link.Title
		} else if earlier != link.Title {
			known[key] = ""
		}
	}
}

// titleOfWords gives the article of a phrase that is written so, or "".
func (w *wording) titleOfWords(p phrase, words string) string {
	key, referent := phraseKey(words), w.referents[p.head]
	isWeighed := referent.Title != "" || referent.Text != "" && referent.Text != words // coref has seen a namesake, and is in doubt
	isCommon := strings.HasSuffix(words, key)                                          // on the page "Bridge", "the bridge" is some bridge
	if isCommon && !startsWithDigit(key) || referent.IsNamesake || isWeighed && !strings.Contains(words, " ") || w.isDate(p.head) {
		return ""
	}
	return w.titles[key]
}
