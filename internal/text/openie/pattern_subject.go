package openie

import (
	"cmp"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/text/nlp/text"
)

// candidate is an argument, with the trust that it is the one which the sentence means.
type candidate struct {
	Argument
	trust       float32
	followsName bool // after a comma, in a list of objects
}

// subjectsAt gives the articles that the pattern which starts at a token would be about.
func (m *matcher) subjectsAt(i int) []candidate {
	page := []candidate{{Argument: m.page, trust: 1}}
	switch {
	case m.word(i) == "and": // "He and Ida Marsh were married"
		if i == 0 || i-1 != m.mainSubject() {
			return nil
		}
		return m.candidatesAt(1, i-1)
	case i == m.copula, i < m.copula && m.followsOwnName(i), m.continuesDefinition(i), m.tag(i) == text.VBD && m.restatesTitle(i):
		return page
	case m.word(i) == "(":
		return nil
	case m.nodes[i].bracketed && m.word(i-1) == "(" && i > 1: // "Ida Marsh (born 1962)"
		if m.Tokens[i-2].Text == strings.ToUpper(m.Tokens[i-2].Text) { // letters after a name are honours
			return nil
		}
		return m.candidatesAt(1, i-2)
	case m.word(i) == "stars" && m.kindBeforeStars() == i-1 && i > 0, i == 0 && m.tag(i) == text.VBN && m.kindBeforeStars() != none:
		return []candidate{{Argument: m.page, trust: leastChanceOfArgument}}
	case i == 0 && m.tag(i) == text.VBN, m.opensDescription(i): // "Born in Velmar, she"
		return m.describedAtOpening()
	case m.tag(i).IsNoun() && !m.isPredicate(i), m.tag(i).IsAdjective() && m.tag(max(i-1, 0)) == text.PRPS: // "its main office"
		return m.ownerOf(i)
	}
	if m.describesNounBefore(i) {
		return nil
	}
	found := m.subjectsOfClause(i)
	if len(found) == 0 && m.continuesMainClause(i) {
		return m.subjectOf(m.phraseAt(m.mainSubject(), nil), trustInParticiple)
	}
	return found
}

// describesNounBefore finds the participle of "won in the final, held in", which parsers give to the sentence's subject.
func (t *tree) describesNounBefore(verb int) bool {
	noun := verb - 1
	if t.word(noun) == "," {
		noun--
	}
	if noun < 0 || !text.OneOf(t.tag(verb), text.VBN, text.VBD) || !text.OneOf(t.tag(noun), text.NN, text.JJ) {
		return false
	}
	isParticiple := t.tag(verb) == text.VBN || !t.has(verb, text.Nsubj, text.Obj)
	return isParticiple && text.OneOf(t.label(noun), text.Obl, text.Nmod, text.Obj) && t.word(t.child(noun, text.Det)) == "the"
}

// opensDescription finds the noun of "A native of Velmar, she".
func (m *matcher) opensDescription(i int) bool {
	return i == 1 && m.word(0) == "a" && m.tag(i) == text.NN && m.word(i+1) == "of" && m.pageAfterOpening() != none
}

// pageAfterOpening finds a person's own name or pronoun between a comma and the first verb, or gives none.
// It goes by the words, since parsers take "Born in Velmar, Norland, Ana Brill is" for a list.
func (m *matcher) pageAfterOpening() int {
	verb := slices.IndexFunc(m.Tokens, func(t text.Token) bool { return t.Tag.IsFinite() })
	if verb < 2 || m.word(verb-2) != "," {
		return none
	}
	person, isKnown := m.candidateAt(verb - 1)
	if !isKnown || person.Type != Person || person.Title != m.page.Title {
		return none
	}
	return verb - 1
}

// describedAtOpening gives what a sentence's opening phrase is about.
func (m *matcher) describedAtOpening() []candidate {
	if person := m.pageAfterOpening(); person != none {
		return m.candidatesAt(trustInParticiple, person)
	}
	subject := m.mainSubject()
	if subject == none {
		return nil
	}
	if name := m.child(subject, text.Appos); name != none && m.Tokens[subject].Entity == text.Location {
		subject = name
	}
	return m.subjectOf(m.phraseAt(subject, nil), trustInParticiple)
}

// continuesMainClause finds the last verb of "The Owls competed in the east, and played at", if no other subject has come between.
func (m *matcher) continuesMainClause(verb int) bool {
	subject := m.mainSubject()
	if subject == none || subject > verb || m.word(verb-1) != "and" || !text.OneOf(m.tag(verb), text.VBD, text.VBZ, text.VBP) {
		return false
	}
	hasOtherSubject := slices.ContainsFunc(m.Tokens[subject+1:verb], func(t text.Token) bool { return t.Label.IsSubject() })
	return !hasOtherSubject && m.verbStance(m.head(subject)) == Plain && !m.has(m.head(subject), text.AuxPass)
}

// subjectsOfClause goes by the tree.
func (m *matcher) subjectsOfClause(i int) []candidate {
	predicate := m.predicateOf(i)
	if !m.isPredicate(predicate) {
		return nil
	}
	c := clause{tree: m.tree, verb: predicate, last: predicate, relation: relation{participle: none}, stance: Plain, trust: 1}
	c.subjects = c.subjectsOf(predicate)
	if c.label(predicate) == text.Conj && !c.has(predicate, text.Nsubj, text.NsubjPass) {
		c.shareHelpers(c.head(predicate))
	}
	if c.stance != Plain {
		return nil
	}
	var found []candidate
	for _, p := range c.subjects {
		trust := c.trust * m.trustBetween(p.head, predicate, predicate)
		if m.copula != none && m.isDefinition(p.head, i) {
			return []candidate{{Argument: m.page, trust: 1}}
		}
		if !m.isFarFrom(p.head, predicate) {
			found = append(found, m.subjectOf(p, trust)...)
		}
	}
	return found
}

// isFarFrom finds another name between a noun and the clause that is said to describe it.
func (t *tree) isFarFrom(noun, verb int) bool {
	if !text.OneOf(t.label(verb), text.Acl, text.AclRelcl) || t.has(noun, text.Cop) {
		return false
	}
	for i := noun + 1; i < verb; i++ {
		if t.isName(i) && !t.nodes[i].bracketed {
			return true
		}
	}
	return false
}

func (m *matcher) subjectOf(p phrase, trust float32) []candidate {
	if m.has(p.head, text.Cop) { // "He is a striker who plays for"
		subject := m.child(p.head, text.Nsubj)
		if subject == none || m.verbStance(p.head) != Plain {
			return nil
		}
		p = m.phraseAt(subject, nil)
	}
	if m.goesOnWithPage(p.head) {
		return []candidate{{Argument: m.page, trust: trust * leastChanceOfArgument}}
	}
	isEdition := m.isName(p.head) && startsWithDigit(m.word(p.head-1)) && m.Tokens[p.head-1].Link == 0 // "the 23rd [[Velmar Games]]"
	before, next := text.At(m.Tokens, p.head-1), text.At(m.Tokens, p.head+1)
	isVersion := m.isName(p.head) && next.Tag == text.CD && next.Link == 0 && next.Head == p.head // "Perl 5.0"
	isLinkedInPart := before.Tag.IsProper() && before.Link == 0 && m.Tokens[p.head].Link != 0 && m.Tokens[p.head].Entity != text.Person
	followsName := before.Lower == "and" && text.At(m.Tokens, p.head-2).Tag.IsProper()
	mayEndList := followsName && m.isName(p.head) && m.label(p.head) != text.Conj // "a merger of A and B was formed"
	if _, isNamed := m.named(p); isEdition || isVersion || isLinkedInPart || mayEndList || !isNamed && m.titleOf(p) == "" {
		return nil
	}
	return m.candidatesAt(trust, p.head)
}

// mainSubject is that of the sentence's root, or none.
func (t *tree) mainSubject() int {
	root := slices.IndexFunc(t.Tokens, func(token text.Token) bool { return token.Head == text.Root })
	return t.child(root, text.Nsubj, text.NsubjPass)
}

// ownerOf gives the "his" of "his second wife", but not that of "his wife's father" or "his brother and wife".
func (m *matcher) ownerOf(noun int) []candidate {
	owner := noun - 1
	for owner > 0 && ownerQualifiers[m.word(owner)] {
		owner--
	}
	switch {
	case owner < 0:
		return nil
	case m.tag(owner) == text.PRPS && m.goesOnWithPage(owner):
		return []candidate{{Argument: m.page, trust: leastChanceOfArgument}}
	case m.tag(owner) == text.PRPS && !m.hasRivalOwner(owner):
		return m.candidatesAt(1, owner)
	case m.tag(owner) == text.POS && owner > 0:
		return m.candidatesAt(1, owner-1)
	}
	return nil
}

// ownerQualifiers may stand between an owner and its noun, as in "her eldest son" and "its head office".
var ownerQualifiers = text.Set(`first second third fourth
	twin eldest oldest elder youngest younger only late
	home head corporate current`)

// hasRivalOwner finds another person before a pronoun in its sentence, as in "He met Tom Marsh and his wife".
func (m *matcher) hasRivalOwner(pronoun int) bool {
	meant, _ := m.candidateAt(pronoun)
	for i := range pronoun {
		other, _ := m.candidateAt(i)
		isCompanion := m.isName(i) && m.label(i) == text.Obj && i == pronoun-2 // the recognizer may take "Queen Victoria" for a place
		if (m.Tokens[i].Entity == text.Person || isCompanion) && other.Title != meant.Title {
			return true
		}
	}
	return false
}

func (m *matcher) candidatesAt(trust float32, i int) []candidate {
	found, isKnown := m.candidateAt(i)
	if !isKnown {
		return nil
	}
	found.trust *= trust
	return []candidate{found}
}

// candidateAt gives the article that a token links to or stands for.
func (m *matcher) candidateAt(i int) (found candidate, isKnown bool) {
	referent, _ := m.referent(i)
	switch {
	case m.Title(i) != "" && text.IsCapitalized(m.Tokens[i].Text), m.Title(i) != "" && m.isName(i):
		name := m.Tokens[i].Text
		return candidate{Argument: Argument{name, name, m.Title(i), m.typeOf(m.alone(i))}, trust: 1}, true
	case referent.Title == "" || referent.Chance < leastChanceOfArgument:
		return found, false
	}
	kind := cmp.Or(entityTypes[referent.Entity], OtherName)
	return candidate{Argument: Argument{referent.Text, referent.Text, referent.Title, kind}, trust: referent.Chance}, true
}
