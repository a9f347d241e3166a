package wikihtml

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/wikitab/wikitab/internal/base/count"
	"github.com/wikitab/wikitab/internal/model/header"
)

// isUnsigned tells whether an item starts with a title, or is too short to be more than one.
func (i *item) isUnsigned() bool {
	const longestTitle = 60
	bare := len(i.byline) == len(i.Text) && len(i.Text) <= longestTitle
	return !i.outside && (bare || !hasLetter(i.byline))
}

// subject is the name by which a citation would give the page's subject as an author.
type subject string

var titleEnding = regexp.MustCompile(`(?i)( \(.*\)|,.*| (bibliography|[JS]r\.|[IVX]+))+$`)

func subjectOf(title string) subject {
	words := header.Words(titleEnding.ReplaceAllString(title, ""))
	switch {
	case len(words) == 0:
		return ""
	case strings.Contains(title, ", ") && unicode.Is(unicode.Cyrillic, []rune(words[0])[0]): // these put the surname first
		return subject(words[0])
	}
	return subject(words[len(words)-1])
}

// wrote tells whether the subject is among the first names of an item.
func (s subject) wrote(i *item) bool {
	const mostWords = 12
	words := header.Words(i.byline)
	return len(words) <= 2*mostWords && slices.Contains(words[:min(len(words), mostWords)], string(s))
}

// isOwn tells the article's matter from its sources and links, by what the headings say and what most items are.
func (r *listReader) isOwn(items []*item, purpose purpose) bool {
	most := func(test func(*item) bool) bool {
		passed := 0
		for _, item := range items {
			passed += count.If(test(item))
		}
		return 2*passed > len(items)
	}
	switch purpose {
	case apparatus:
		return false
	case works:
		return true
	case bibliography:
		// An author's works need no byline, and come before the references.
		return most(func(i *item) bool {
			return r.subject.wrote(i) || i.isUnsigned() && !r.pastSource
		})
	}
	return !most(func(i *item) bool { return i.note || (i.outside || i.cited) && !r.subject.wrote(i) })
}
