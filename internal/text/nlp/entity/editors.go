package entity

import (
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/model/passage"
	"github.com/wikitab/wikitab/internal/text/nlp/text"
)

// followEditors makes one name of each link or stretch of italics that is written as a name.
func followEditors(s []text.Token) {
	var end int
	for start := 0; start < len(s); start = end {
		t := &s[start]
		for end = start + 1; end < len(s) && s[end].Link == t.Link && s[end].Italic == t.Italic; {
			end++
		}
		name := s[start:end]
		if t.Link == 0 && !t.Italic || !IsInTitleCase(name) || len(name) == len(s) && t.Link == 0 {
			continue
		}
		if len(name) == 1 && t.Entity == text.NoEntity && !t.Italic || t.Link == 0 && slices.ContainsFunc(name, isComma) {
			continue // a common word at the start of a sentence, or a list of titles
		}
		Mark(name, text.Miscellaneous)
		if end < len(s) && s[end].Entity != text.NoEntity {
			s[end].Begins = true
			if !StartsName(&s[end]) {
				releaseSmallWords(s[end:])
			}
		}
	}
}

// markQuotedTitles makes one name of several words that stand in quotation marks and are written as a title.
func markQuotedTitles(s []text.Token) {
	open := -1
	for i := range s {
		if s[i].Lower != `"` {
			continue
		}
		if open < 0 {
			open = i
			continue
		}
		title := s[open+1 : i]
		if n := len(title); n > 0 && (title[n-1].Tag == text.Comma || title[n-1].Lower == ".") {
			title = title[:n-1]
		}
		if len(title) > 1 && IsInTitleCase(title) && s[open].Entity == text.NoEntity && s[i].Entity == text.NoEntity {
			Mark(s[open+1:i], text.NoEntity)
			Mark(title, text.Miscellaneous)
		}
		open = -1
	}
}

func isComma(t text.Token) bool { return t.Tag == text.Comma }

// releaseSmallWords makes what is left of a name start at its next capital.
func releaseSmallWords(rest []text.Token) {
	for i := 0; i < len(rest) && rest[i].Entity != text.NoEntity; i++ {
		if StartsName(&rest[i]) {
			rest[i].Begins = true
			return
		}
		Mark(rest[i:i+1], text.NoEntity)
	}
}

// heedEditors adds what italics and the title of a link say about a name's kind.
func (k *kindScores) heedEditors(name []text.Token, links []passage.Link) {
	t := &name[0]
	if t.Italic {
		k.add(text.Miscellaneous, 3*hint)
	}
	if t.Link == 0 || t.Link != name[len(name)-1].Link || t.Tag.IsAdjective() && len(name) == 1 {
		return
	}
	title := links[t.Link-1].Title
	_, region, hasRegion := strings.Cut(title, ", ")
	if kind := KindOfTitle(title); kind != text.NoEntity {
		k.add(kind, 10*hint)
	} else if hasRegion && !strings.ContainsAny(region, ".0123456789") && !strings.Contains(region, " of ") {
		k.add(text.Location, hint)
	}
}

// KindOfTitle is what the last word of an article's title gives away, as in "Queen (band)", or NoEntity.
func KindOfTitle(title string) text.Entity {
	word := strings.TrimSuffix(title[strings.LastIndexAny(title, " (")+1:], ")")
	switch word {
	case "band", "group", "company", "team", "F.C.", "FC", "A.F.C.", "label", "party", "club", "Club",
		"organization", "organisation", "university", "network", "channel", "football", "basketball":
		return text.Organization
	case "film", "album", "song", "novel", "series", "play", "musical", "opera", "game", "book", "language", "season", "election":
		return text.Miscellaneous
	case "actor", "actress", "singer", "musician", "footballer", "politician", "writer", "author", "director", "producer",
		"composer", "artist", "cricketer", "athlete":
		return text.Person
	case "city", "town", "village", "municipality", "state", "river", "island", "country", "region", "province", "constituency", "district":
		return text.Location
	}
	return text.NoEntity
}
