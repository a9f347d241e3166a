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
	trust float32
}

var copulas = text.Set("is was are were")

// definingCopula finds the verb of an article's opening "Ana Brill (born 1961) is", or gives none.
func (m *matcher) definingCopula() int {
	if !m.isFirst || m.page.Title == "" {
		return none
	}
	isNamed := m.opensWithPage()
	for i := range m.Tokens {
		switch {
		case m.nodes[i].bracketed:
		case copulas[m.word(i)] && isNamed:
			return i
		case copulas[m.word(i)], m.tag(i) == text.POS && !isNamed:
			return none
		case m.referents != nil && m.referents[i].Title == m.page.Title:
			isNamed = true
		}
	}
	return none
}

// opensWithPage also takes "The 23rd Velmar Games" for the subject of "1994 Velmar Games".
func (m *matcher) opensWithPage() bool {
	opening := strings.TrimPrefix(strings.ToLower(m.Text()), "the ")
	name := strings.TrimPrefix(strings.ToLower(m.page.Text), "the ")
	return name != "" && (strings.HasPrefix(opening, name) || m.word(0) == "the" && startsWithDigit(name) && startsWithDigit(opening))
}

func startsWithDigit(word string) bool { return word != "" && word[0] >= '0' && word[0] <= '9' }

// subjectsAt gives the articles that the pattern which starts at a token would be about.
func (m *matcher) subjectsAt(i int) []candidate {
	page := []candidate{{m.page, 1}}
	switch {
	case i == m.copula, i < m.copula && m.followsOwnName(i), m.continuesDefinition(i):
		return page
	case m.word(i) == "(":
		return nil
	case m.nodes[i].bracketed && m.word(i-1) == "(" && i > 1: // "Ida Marsh (born 1962)"
		return m.candidatesAt(1, i-2)
	case i == 0 && m.tag(i) == text.VBN: // "Born in Velmar, she"
		subject := m.mainSubject()
		if subject == none {
			return nil
		}
		if name := m.child(subject, text.Appos); name != none && m.Tokens[subject].Entity == text.Location { // "…, Norland, Ana Brill"
			subject = name
		}
		return m.subjectOf(m.phraseAt(subject, nil), trustInParticiple)
	case m.tag(i).IsNoun() && !m.isPredicate(i):
		return m.ownerOf(i)
	}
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
			return page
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

// followsOwnName tells that nobody else is named between the lead's first word and a token.
func (m *matcher) followsOwnName(i int) bool {
	for j := range i {
		isOtherPerson := m.Tokens[j].Link != 0 && m.Tokens[j].Entity == text.Person && m.Title(j) != m.page.Title
		isRelation := m.word(j+1) == "of" && m.tag(j) == text.NN // "daughter of"
		if !m.nodes[j].bracketed && (isOtherPerson || isRelation) {
			return false
		}
	}
	return m.nodes[i].bracketed || m.tag(i).IsVerb()
}

// continuesDefinition finds the verb of "is a rock band formed in" and "is a film, directed by", whatever the parser has made of it.
func (m *matcher) continuesDefinition(i int) bool {
	if m.copula == none || i < m.copula || m.tag(i).IsNoun() && m.has(i, text.NmodPoss) {
		return false
	}
	isPlain := true
	for j := m.copula + 1; j < i; j++ {
		bringsInMore := text.OneOf(m.tag(j), text.IN, text.SC, text.TO, text.WPS, text.PRP, text.PRPS, text.WRB) || m.word(j) == ";"
		if m.Tokens[j].Link == 0 && bringsInMore {
			isPlain = false
		}
	}
	before := text.At(m.Tokens, i-2)
	isSetOff := m.word(i-1) == "," && m.tag(i) == text.VBN && !before.Italic && before.Lower != `"` && before.Tag != text.NNS
	return isPlain || isSetOff && !m.namesOtherWork(i)
}

// namesOtherWork finds the "based on" or "of" after which a participle of the lead may be about something else.
func (m *matcher) namesOtherWork(end int) bool {
	return slices.ContainsFunc(m.Tokens[m.copula:end], func(t text.Token) bool {
		return t.Italic || t.Link == 0 && text.OneOf(t.Lower, "of", "on", "about", "for", "which", "who")
	})
}

// isDefinition tells whether the noun that a verb of the lead hangs on stands for the page's subject.
// Parsers hang the verb of "an airline in Norland based in Velmar" on the place.
func (m *matcher) isDefinition(noun, verb int) bool {
	isPlace := m.Tokens[noun].Entity == text.Location && m.marker(noun) == "in" && m.tag(verb) == text.VBN && noun == verb-1
	return noun < m.copula && m.label(noun).IsSubject() || noun == m.head(m.copula) || isPlace && m.head(noun) == m.head(m.copula)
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
		return []candidate{{m.page, trust * leastChanceOfArgument}}
	}
	isEdition := m.isName(p.head) && startsWithDigit(m.word(p.head-1)) && m.Tokens[p.head-1].Link == 0 // "the 23rd [[Velmar Games]]"
	if _, isNamed := m.named(p); isEdition || !isNamed && m.titleOf(p) == "" {
		return nil
	}
	return m.candidatesAt(trust, p.head)
}

// goesOnWithPage finds the "It", "The team" or "The Owls" by which the first paragraph goes on about a subject that is no person.
func (m *matcher) goesOnWithPage(i int) bool {
	if !m.inLead || m.page.Type == Person || m.Title(i) != "" || i != m.mainSubject() && m.tag(i) != text.PRPS {
		return false
	}
	isNarrowed := m.has(i, text.Nmod, text.Appos, text.AclRelcl) || text.At(m.Tokens, i+1).Tag.IsProper()
	isKind := kindsOfPage[m.word(i)] && m.word(i-1) == "the" && !isNarrowed
	isNickname := m.isName(i) && m.word(i-1) == "the" && strings.HasSuffix(m.word(i), "s") &&
		strings.Contains(m.page.Text, " "+m.Tokens[i].Text)
	return isKind || isNickname || m.wasTopic && i == 0 && text.OneOf(m.word(i), "it", "they", "its", "their")
}

var kindsOfPage = text.Set(`team club band group series show program programme film album song company website station event
	tournament race game`)

// mainSubject is that of the sentence's root, or none.
func (t *tree) mainSubject() int {
	root := slices.IndexFunc(t.Tokens, func(token text.Token) bool { return token.Head == text.Root })
	return t.child(root, text.Nsubj, text.NsubjPass)
}

func (m *matcher) isAboutPage() bool {
	if m.isFirst {
		return m.copula != none || m.opensWithPage()
	}
	i := m.mainSubject()
	if i == none {
		return false
	}
	subject, isKnown := m.candidateAt(i)
	return isKnown && subject.Title == m.page.Title || m.goesOnWithPage(i)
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
		return []candidate{{m.page, leastChanceOfArgument}}
	case m.tag(owner) == text.PRPS && !m.hasRivalOwner(owner):
		return m.candidatesAt(1, owner)
	case m.tag(owner) == text.POS && owner > 0:
		return m.candidatesAt(1, owner-1)
	}
	return nil
}

var ownerQualifiers = text.Set("first second third fourth eldest oldest elder youngest younger only late home head corporate current")

// hasRivalOwner finds another person before a pronoun in its sentence, as in "He met Tom Marsh and his wife".
func (m *matcher) hasRivalOwner(pronoun int) bool {
	meant, _ := m.candidateAt(pronoun)
	for i := range pronoun {
		other, _ := m.candidateAt(i)
		if m.Tokens[i].Entity == text.Person && other.Title != meant.Title {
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
		return candidate{Argument{name, name, m.Title(i), m.typeOf(m.alone(i))}, 1}, true
	case referent.Title == "" || referent.Chance < leastChanceOfArgument:
		return found, false
	}
	kind := cmp.Or(entityTypes[referent.Entity], OtherName)
	return candidate{Argument{referent.Text, referent.Text, referent.Title, kind}, referent.Chance}, true
}
