package lists

import (
	"slices"
	"strings"
	"unicode"

	"github.com/wikitab/wikitab/internal/base/count"
	"github.com/wikitab/wikitab/internal/base/lang"
	"github.com/wikitab/wikitab/internal/base/lazy"
	"github.com/wikitab/wikitab/internal/model/header"
)

// isUnsigned tells whether an item starts with a title, or is too short to be more than one.
func (i *Item) isUnsigned() bool {
	const longestTitle = 60
	bare := len(i.byline) == len(i.Text) && len(i.Text) <= longestTitle
	return !i.outside && (bare || !hasLetter(i.byline))
}

// Subject is the name by which a citation would give the page's subject as an author.
type Subject string

var titleEnding = lazy.RegexpOf(func() string {
	return `(?i)( \(.*\)|,.*| (` + lang.TitleEndings.Any().Pattern() + `|[IVX]+))+$`
})

// SubjectOf finds the surname in a page's title.
func SubjectOf(title string) Subject {
	words := header.Words(titleEnding().ReplaceAllString(title, ""))
	switch {
	case len(words) == 0:
		return ""
	case strings.Contains(title, ", ") && unicode.Is(unicode.Cyrillic, []rune(words[0])[0]): // these put the surname first
		return Subject(words[0])
	}
	return Subject(words[len(words)-1])
}

// wrote tells whether the subject is among the first names of an item.
func (s Subject) wrote(i *Item) bool {
	const mostWords = 12
	words := header.Words(i.byline)
	return len(words) <= 2*mostWords && slices.Contains(words[:min(len(words), mostWords)], string(s))
}

// Context is what the page says of a list.
type Context struct {
	Subject     Subject
	Purpose     Purpose
	PastSources bool // a section of references has begun
}

// Adopt tells whether a list is the article's own matter, and if so gives its items their context.
func (c Context) Adopt(items []*Item) bool {
	if len(items) == 0 || !c.isOwn(items) {
		return false
	}
	numbered := areNumbered(items)
	for _, item := range items {
		item.isWork = c.Purpose != SubjectMatter
		item.author = c.Subject
		item.numbered = numbered
	}
	return true
}

// isOwn tells the article's matter from its sources and links, by what the headings say and what most items are.
func (c Context) isOwn(items []*Item) bool {
	most := func(test func(*Item) bool) bool {
		passed := 0
		for _, item := range items {
			passed += count.If(test(item))
		}
		return 2*passed > len(items)
	}
	switch c.Purpose {
	case Apparatus:
		return false
	case Works:
		return true
	case Bibliography:
		// An author's works need no byline, and come before the references.
		return most(func(i *Item) bool {
			return c.Subject.wrote(i) || i.isUnsigned() && !c.PastSources
		})
	}
	return !most(func(i *Item) bool { return i.note || (i.outside || i.cited) && !c.Subject.wrote(i) })
}
