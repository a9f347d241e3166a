package coref

import (
	"strings"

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

// isWordlikeSurname finds the subject's surname where it opens a sentence and looks like a common word: "Strong was born in".
func (r *Resolver) isWordlikeSurname(tokens []text.Token, i int) bool {
	t, subject := &tokens[i], r.page.subject
	if i > 0 || subject == nil || subject.kind != text.Person || t.Link != 0 || t.Italic {
		return false
	}
	_, surname := ends(subject.name)
	next := text.At(tokens, i+1)
	return t.Text == surname && (next.Tag.IsFinite() || next.Tag == text.VBN || next.Tag == text.POS)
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
			r.page.otherPerson = m.thing
		}
	}
}

func isOnePerson(m *mention, t *text.Token) bool {
	return m.thing.kind == text.Person || m.form == byNoun && t.Tag == text.NN && isRelative(t.Lower)
}
