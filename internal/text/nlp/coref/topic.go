package coref

import (
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/lang"
	"github.com/wikitab/wikitab/internal/text/nlp/entity"
	"github.com/wikitab/wikitab/internal/text/nlp/text"
)

// shortensSubject finds a name that is made of the words of the subject's: "Ana Brill" of "Ana Maria Brill", "Rovers" of "Velmar Rovers".
func (r *Resolver) shortensSubject(tokens []text.Token, i int, name string) bool {
	t, subject := &tokens[i], r.page.subject
	if !r.page.hasLead || t.Link != 0 {
		return false
	}
	words := 0
	for word := range strings.FieldsSeq(name) {
		if !r.page.words[word] {
			return false
		}
		words++
	}
	if subject.kind == text.Person {
		return words > 1 && t.Entity == text.Person && standsAlone(tokens, i)
	}
	// A season's title has its team's name, and a club's has that of its town.
	isOfYear := subject.name[0] >= '0' && subject.name[0] <= '9'
	isAgent := t.Label.IsSubject() && !text.At(tokens, t.Head).Tag.IsNoun() || t.Label == text.NmodPoss
	return subject.kind == text.Organization && !isOfYear && t.Entity != text.Location && isAgent && !t.Italic
}

// isWordlikeName finds a part of the subject's name that looks like a common word or a month: "Strong was born in", "January won".
func (r *Resolver) isWordlikeName(tokens []text.Token, i int) bool {
	t, before, next := &tokens[i], text.At(tokens, i-1), text.At(tokens, i+1)
	if !r.page.parts[t.Text] || t.Link != 0 || before.Tag.IsProper() || !standsAlone(tokens, i) {
		return false
	}
	if next.Tag == text.RB {
		next = text.At(tokens, i+2)
	}
	isAgent := next.Tag.IsFinite() || next.Tag == text.VBN || next.Tag == text.POS
	if entity.IsCalendarWord(t) {
		opensClause := i == 0 || text.OneOf(before.Tag, text.Comma, text.CC, text.WRB, text.SC)
		followsYear := before.Tag == text.CD && len(before.Text) == len("1990")
		return isAgent && (opensClause || followsYear) && !entity.IsCalendarWord(text.At(tokens, i-2))
	}
	hasOwnCapital := i > 0 && before.Lower != `"` && before.Tag != text.Colon
	return isAgent || hasOwnCapital && !next.Tag.IsNoun() && (before.Tag.IsVerb() || before.Tag == text.IN) && t.Tag.IsNoun()
}

// followTopic puts a pronoun for the page's subject in doubt while the paragraph speaks of another person whom it fits too:
// "His father was a miner. He died in 1950." The model, which favours the subject, cannot tell whose death that is.
func (r *Resolver) followTopic(tokens []text.Token, mentions []mention) {
	subject := r.page.subject
	if subject == nil || subject.kind != text.Person {
		return
	}
	other := r.page.otherPerson
	for i := range mentions {
		m := &mentions[i]
		isMain := m.role.IsSubject() && m.headRole == text.RootLabel
		switch {
		case m.form == byPronoun:
			if m.thing == subject && other != nil && agreement(m.pronoun, other) > probablyOther {
				r.referents[m.token].Chance = min(r.referents[m.token].Chance, doubtful)
			} else if isMain && m.thing == subject {
				other, r.page.otherPerson = nil, nil
			}
		case m.thing == subject && m.role != text.NmodPoss && m.chance > doubtful:
			other, r.page.otherPerson = nil, nil
		case isMain && !m.isListed && m.thing != subject && isOnePerson(m, &tokens[m.token]):
			r.page.otherPerson, r.page.otherWords = m.thing, tokens[m.token].Text
			if headsList(tokens, m.token) || isNewborn(tokens, m.token) { // "His son Tom Brill and two others left" turns to nobody
				r.page.otherWords = ""
			}
		}
	}
}

func isOnePerson(m *mention, t *text.Token) bool {
	return m.thing.kind == text.Person || m.form == byNoun && t.Tag == text.NN && isRelative(t.Lower)
}

// isNewborn finds the name in "Her daughter, Ida Brill, was born".
func isNewborn(tokens []text.Token, i int) bool {
	noun := &tokens[phraseOf(tokens, i)]
	return isAmong(lang.Offspring, noun.Lower) && text.At(tokens, noun.Head).Lower == "born"
}

func headsList(tokens []text.Token, i int) bool {
	phrase := phraseOf(tokens, i)
	return slices.ContainsFunc(tokens[i:], func(t text.Token) bool {
		return t.Label == text.Conj && t.Tag.IsNoun() && (t.Head == i || t.Head == phrase)
	})
}

// newcomer is a person besides the page's subject whom "he" or "she" may mean.
type newcomer struct {
	*thing
	chance   float32 // that such a pronoun is the subject's all the same
	sentence int     // that has brought them in
	isFocus  bool    // they are its subject, who that is said to be, or by whom its deed was done
}

// followNewcomer puts the subject's pronouns in doubt from a sentence that brings in such a person, until the subject is named again:
// "Brill was taught by Mary Stone. She died in 1999."
func (r *Resolver) followNewcomer(tokens []text.Token, mentions []mention) {
	subject := r.page.subject
	if subject == nil || subject.kind != text.Person {
		return
	}
	if r.sentence == r.opening {
		r.openParagraph(mentions)
	}
	earlier, isInDoubt := r.page.newcomer, false
	for i := range mentions {
		m := &mentions[i]
		switch {
		case m.form == byPronoun:
			if m.thing == subject && earlier.thing != nil && agreement(m.pronoun, earlier.thing) > probablyOther {
				r.referents[m.token].Chance = min(r.referents[m.token].Chance, earlier.chance)
				isInDoubt = true
			}
		case m.thing == subject && m.chance > doubtful && !isInDoubt: // "He died when Tom was nine" is still about the other
			earlier, r.page.newcomer = newcomer{}, newcomer{}
		case m.thing != subject && isNewcomer(tokens, m) && agreement(pronoun{gender: subject.gender}, m.thing) > probablyOther:
			isFocus := m.role == text.RootLabel || m.role == text.OblAgent || m.role.IsSubject() && m.headRole == text.RootLabel
			isFocus = isFocus || r.page.newcomer.isFocus && r.page.newcomer.sentence == r.sentence // "His mentor was a man called"
			// After "She beat Mary Stone", the next "she" is seldom Stone.
			r.page.newcomer = newcomer{m.thing, disputed, r.sentence, isFocus}
			isIntroduced := m.role == text.OblAgent || m.role == text.RootLabel || m.role == text.Nmod && m.headRole == text.RootLabel
			if isIntroduced || earlier.chance == doubtful {
				r.page.newcomer.chance = doubtful
			}
		}
	}
}

// openParagraph forgets the last one's newcomer, unless it ended by introducing them.
// If it had none, a "She" at the start is the subject's, unless the model is against that.
func (r *Resolver) openParagraph(mentions []mention) {
	const leastChance = 0.6
	if len(mentions) > 0 && r.page.newcomer.thing == nil {
		m := &mentions[0]
		if m.form == byPronoun && m.family == heOrShe && m.thing == r.page.subject && m.chance >= leastChance {
			r.referents[m.token].Chance = max(r.referents[m.token].Chance, probable)
		}
	}
	last := r.page.newcomer
	r.page.newcomer = newcomer{}
	if last.isFocus && last.sentence == r.sentence-1 {
		r.page.newcomer = newcomer{thing: last.thing, chance: disputed}
	}
}

// isNewcomer leaves out those of a list, and a noun that says what somebody is: "as a teacher", "the youngest son".
func isNewcomer(tokens []text.Token, m *mention) bool {
	t := &tokens[m.token]
	switch {
	case m.isListed, m.isAside:
		return false
	case m.form == byName:
		return m.thing.kind == text.Person && !headsList(tokens, m.token)
	case m.form != byNoun || t.Tag != text.NN:
		return false
	case hasIndefiniteArticle(tokens, m.token) && tellsOfWork(tokens): // "Her novel follows a detective"
		return true
	case !isPersonNoun(t.Lower):
		return false
	}
	isOwned := slices.ContainsFunc(tokens[:m.token], func(t text.Token) bool { return t.Head == m.token && t.Label == text.NmodPoss })
	isRole := slices.ContainsFunc(tokens[:m.token], func(t text.Token) bool { return t.Head == m.token && t.Lower == "as" })
	hasPreposition := slices.ContainsFunc(tokens[:m.token], func(t text.Token) bool { return t.Head == m.token && t.Tag == text.IN })
	isObject := text.OneOf(m.role, text.Obj, text.OblAgent, text.Nmod) || (m.role == text.Obl || hasPreposition) && !isRole
	isNewSubject := m.role.IsSubject() && hasIndefiniteArticle(tokens, m.token)
	return (isOwned || isObject || isNewSubject) && !headsList(tokens, m.token)
}

// tellsOfWork finds a sentence whose subject is a story.
func tellsOfWork(tokens []text.Token) bool {
	return slices.ContainsFunc(tokens, func(t text.Token) bool {
		return t.Label == text.Nsubj && text.At(tokens, t.Head).Head == text.Root && isAmong(lang.Frames, t.Lower)
	})
}
