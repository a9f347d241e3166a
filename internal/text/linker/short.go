package linker

import (
	"strings"

	"github.com/wikitab/wikitab/internal/text/nlp/text"
)

// shortening is how a short form comes from a name.
type shortening uint8

const (
	toSurname   shortening = iota // "Federer"
	toNickname                    // "the Celtics", "the Red Sox"
	toFirstWord                   // "Bayern"
	toAcronym                     // "FDA"
)

// shortForm is a key that may stand for a longer name of its document.
type shortForm struct {
	Mention // of that name; without a title if several names have the form, or one that is not linked
	shortening
}

// shortForms gives those of the names that the document has linked, by their keys.
func (r *Reading) shortForms(verdicts []verdict) map[string]shortForm {
	forms := map[string]shortForm{}
	add := func(key string, form shortForm) {
		if earlier, isSeen := forms[key]; !isSeen {
			forms[key] = form
		} else if earlier.Title != form.Title {
			forms[key] = shortForm{}
		}
	}
	for i, v := range verdicts {
		s := &r.spots[i]
		words := strings.Fields(s.key)
		switch {
		case len(words) < 2:
		case s.isPerson && v.isTaken:
			add(words[len(words)-1], shortForm{v.Mention, toSurname})
		case s.isPerson && s.whole: // a namesake
			add(words[len(words)-1], shortForm{})
		case v.isTaken:
			if letters := acronym(words); letters != "" {
				add(letters, shortForm{v.Mention, toAcronym})
			}
			if s.kind == text.Organization {
				add(words[0], shortForm{v.Mention, toFirstWord})
			}
			for _, nickname := range nicknames(words) {
				if s.kind != text.Person {
					add(nickname, shortForm{v.Mention, toNickname})
				}
			}
		}
	}
	return forms
}

// nicknames gives the last word, and the last two, of a name such as "Boston Red Sox".
func nicknames(words []string) (found []string) {
	for _, word := range words {
		if capital(word) == "" {
			return nil
		}
	}
	for start := max(len(words)-2, 1); start < len(words); start++ {
		found = append(found, strings.Join(words[start:], " "))
	}
	return found
}

// shorten takes the short forms of the document's linked names, before or after those. They overrule the index's usual sense.
func (r *Reading) shorten(verdicts []verdict) {
	forms := r.shortForms(verdicts)
	for start, end := range overlaps(r.spots) {
		group := verdicts[start:end]
		for i := len(group) - 1; i >= 0; i-- { // of the names that start together, the longest comes last
			s, v := &r.spots[start+i], &group[i]
			form := forms[s.key]
			if form.Title == "" || v.isSettled || !v.isTaken && overlapsTaken(group, i) || !r.isShortFor(s, form) {
				continue
			}
			v.Title, v.Score, v.isTaken, v.isSettled = form.Title, repeated*form.Score, true, true
		}
	}
}

// isShortFor tells whether a spot's words and neighbours let it be a short form.
func (r *Reading) isShortFor(s *spot, form shortForm) bool {
	switch form.shortening {
	case toSurname:
		isName := s.alone && s.kind == text.Person || s.isInHeadline && s.isRare
		return isName && s.after != afterPlaceWord && !s.hasOwnArticle()
	case toNickname:
		isPlural := strings.HasSuffix(s.key, "s") || strings.HasSuffix(s.key, "x")
		isTeam := r.share(team) > 0 && s.kind == text.Organization && s.isRare
		isName := s.after == afterArticle && s.alone && (isPlural || isTeam) || s.isInHeadline && isPlural
		return isName && s.kind != text.Location && !s.hasOwnArticle()
	case toFirstWord:
		return s.alone && s.whole && s.kind == text.Organization && s.isRare && !s.hasOwnArticle()
	default:
		return s.alone && s.whole && !s.hasOwnArticle()
	}
}

// isHeadline is true of a sentence without a stop. Its capitals may say nothing of where a name ends.
func isHeadline(tokens []text.Token) bool {
	const mostTokens = 20
	return len(tokens) <= mostTokens && !tokens[len(tokens)-1].Tag.IsPunctuation()
}
