package coref

import (
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/lang"
	"github.com/wikitab/wikitab/internal/text/nlp/text"
)

// isOfNamesake tells whether the words beside the subject's name bring in somebody else, as a page never has to with its subject:
// "his godfather Tom Brill", "a farmer called Brill", "the cricketer Tom Brill" on an actor's page.
func (r *Resolver) isOfNamesake(tokens []text.Token, i int) bool {
	last := endOfDescription(tokens, i)
	word := text.At(tokens, last)
	isNamesakeWord := isAmong(lang.NamesakeWords, word.Lower) && word.Tag != text.RB
	isDisowned := text.At(tokens, i+2).Lower == "no" && text.At(tokens, i+3).Tag == text.NN && text.At(tokens, i+4).Tag.IsPunctuation()
	if isNamesakeWord || isDisowned || isRelative(word.Lower) && !followsRole(tokens, i) {
		return true
	}
	first := startOfPhrase(tokens, last)
	opener := text.At(tokens, first)
	preposition := startOfOwner(tokens, first) - 1
	followsPreposition := text.OneOf(text.At(tokens, preposition).Tag, text.IN, text.VBG)
	isAdverbial := followsPreposition && (tokens[i].Label.IsSubject() || preposition == 0 && text.At(tokens, i+1).Tag.IsVerb())
	if r.sentence == 1 || isAdverbial || word.Label == text.OblUnmarked { // "In his youth Brill", "The next year Tom Brill"
		return false
	}
	if word.Tag == text.NN && (isIndefinite(opener) || isPossessive(opener)) {
		return true
	}
	isFullName := strings.Contains(tokens[i].Text, " ") && text.At(tokens, i+1).Tag != text.POS && tokens[i].Label != text.Compound
	return isFullName && opener.Tag == text.DT && !slices.Contains(r.page.nouns, word.Lower)
}

// endOfDescription gives the word that a name would be in apposition to: "uncle" in "his uncle, also called Tom Brill,".
func endOfDescription(tokens []text.Token, name int) int {
	i := name - 1
	isCalled := text.OneOf(text.At(tokens, i).Lower, "called", "named")
	if isCalled {
		i--
	}
	if isCalled && text.At(tokens, i).Tag == text.RB {
		i--
	}
	// In "A keen golfer, Brill won", nothing closes the apposition.
	isClosed := text.At(tokens, name+1).Tag.IsPunctuation()
	isOfRelative := tokens[name].Label == text.Appos && isRelative(text.At(tokens, i-1).Lower)
	if text.At(tokens, i).Tag == text.Comma && (isCalled || isOfRelative || isClosed && tokens[name].Label != text.Conj) {
		i--
	}
	return i
}

// startOfPhrase goes back over nouns and their modifiers, to where a determiner or a possessive would stand.
func startOfPhrase(tokens []text.Token, i int) int {
	for ; i >= 0; i-- {
		t := &tokens[i]
		isModifier := t.Tag.IsAdjective() || t.Tag == text.Hyphen || t.Label == text.Compound || t.Label == text.Amod
		if t.Tag != text.NN && !isModifier || isPossessive(t) {
			break
		}
	}
	return i
}

// startOfOwner gives the first word of "the club's", and any other word itself.
func startOfOwner(tokens []text.Token, i int) int {
	if text.At(tokens, i).Tag != text.POS {
		return i
	}
	first := startOfPhrase(tokens, i-2)
	if opener := text.At(tokens, first); opener.Tag == text.DT || opener.Tag == text.PRPS {
		return first
	}
	return first + 1
}

func isIndefinite(t *text.Token) bool { return text.OneOf(t.Lower, "a", "an", "another") }

func isPossessive(t *text.Token) bool { return t.Tag == text.PRPS || t.Tag == text.POS }

// hasIndefiniteArticle tells whether a noun brings in something new.
func hasIndefiniteArticle(tokens []text.Token, noun int) bool {
	return slices.ContainsFunc(tokens[:noun], func(t text.Token) bool { return t.Head == noun && isIndefinite(&t) })
}

// followRelative puts a surname in doubt if the last sentence was about a relative, and this one seems to speak from their side.
func (r *Resolver) followRelative(tokens []text.Token, mentions []mention) {
	subject := r.page.subject
	if subject == nil || subject.kind != text.Person {
		return
	}
	followsRelative := r.page.relativeSeen > 0 && r.page.relativeSeen == r.sentence-1
	for i, m := range mentions {
		isSurname := m.form == byName && m.thing == subject && m.role.IsSubject() && !strings.Contains(tokens[m.token].Text, " ")
		if followsRelative && isSurname && r.looksBackAtSubject(tokens, mentions[i+1:]) {
			r.referents[m.token].Chance = min(r.referents[m.token].Chance, doubtful)
		}
	}
	isRelativeInFocus := func(t text.Token) bool {
		isMain := t.Label.IsSubject() && text.At(tokens, t.Head).Head == text.Root
		return isMain && t.Tag == text.NN && isRelative(t.Lower)
	}
	if slices.ContainsFunc(tokens, isRelativeInFocus) {
		r.page.relativeSeen = r.sentence
	}
}

// looksBackAtSubject finds what shows that a sentence's subject is not the page's, before anybody else is named:
// "leaving him a widower", "when his son was nine", or "her" on a man's page.
func (r *Resolver) looksBackAtSubject(tokens []text.Token, later []mention) bool {
	for _, m := range later {
		switch {
		case m.form == byName && m.thing.kind == text.Person:
			return false
		case m.family != heOrShe || m.reflexive:
		case tokens[m.token].Tag == text.PRPS:
			isOfChild := isAmong(lang.Offspring, text.At(tokens, m.token+1).Lower) && !isName(text.At(tokens, m.token+2))
			if isOfChild || agreement(m.pronoun, r.page.subject) == shownOther {
				return true
			}
		case m.thing == r.page.subject && text.OneOf(tokens[m.token].Lower, "him", "her"):
			return true
		}
	}
	return false
}
