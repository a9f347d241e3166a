package coref

import (
	"strings"

	"github.com/wikitab/wikitab/internal/text/nlp/text"
)

// reach is how many sentences back a pronoun can look. The page's subject is always within it.
const reach = 3

// form is how a thing is mentioned.
type form uint8

const (
	byName form = iota
	byNoun
	byPronoun
	byList // "A and B"
	byPage // not at all: it is the page's subject
)

// mention is what later pronouns need to know of a token.
type mention struct {
	thing   *thing // nil until a pronoun is resolved
	chance  float32
	form    form
	pronoun // if it is one

	sentence, token, word int // word counts through the document
	tag                   text.Tag
	role, headRole        text.Label // those of the phrase that it names, if it is in apposition or in a list
	isListed, isAside     bool
	depth                 uint32 // in the tree
	own, cluster          uint32
	before, after, verb   uint32 // words
}

func (m *mention) count() {
	m.thing.mentions++
	m.thing.lastSeen = m.sentence
	if m.form == byPronoun {
		m.thing.pronouns++
	}
	if m.role.IsSubject() {
		m.thing.asSubject++
	}
}

// addMentions lists a sentence's names, nouns and pronouns. Its names have their things already.
func (r *Resolver) addMentions(tokens []text.Token) {
	brackets := 0
	for i := range tokens {
		t := &tokens[i]
		brackets = nest(brackets, t)
		m := mention{thing: r.things[i], chance: r.referents[i].Chance}
		switch {
		case m.thing != nil:
		case t.Tag.IsPronoun() && !isExpletive(tokens, i) && t.Entity == text.NoEntity && pronounOf(t.Lower).family != 0:
			m.form, m.pronoun = byPronoun, pronounOf(t.Lower)
		case t.Tag.IsNoun():
			m.form = byNoun
			if !r.findNoun(tokens, i, &m) {
				continue
			}
		default:
			continue
		}
		r.place(&m, tokens, i)
		m.isAside = brackets > 0
		r.recent = append(r.recent, m)
		if t.Label == text.Conj && text.At(tokens, t.Head).Tag.IsNoun() && isLastOfList(tokens, i) {
			m.form, m.thing = byList, new(thing)
			r.recent = append(r.recent, m)
		}
	}
}

// isExpletive tells the "it" of "it is likely that" and "it seems that", which the parser often misses.
func isExpletive(tokens []text.Token, i int) bool {
	if tokens[i].Lower != "it" || tokens[i].Label == text.Expl {
		return tokens[i].Label == text.Expl
	}
	verb := i + 1
	for text.At(tokens, verb).Tag.IsAuxiliary() || text.At(tokens, verb).Tag == text.RB {
		verb++
	}
	switch t := text.At(tokens, verb); text.At(tokens, verb+1).Lower {
	case "that", "whether", "why", "how":
		isPassive := t.Tag == text.VBN && verb > i+1 && !text.OneOf(text.At(tokens, verb-1).Lower, "has", "had")
		return t.Tag.IsAdjective() || isPassive || strings.HasPrefix(t.Lower, "seem") || strings.HasPrefix(t.Lower, "appear")
	}
	return false
}

func isLastOfList(tokens []text.Token, i int) bool {
	for j := i - 1; j > tokens[i].Head; j-- {
		if tokens[j].Head == i && tokens[j].Lower == "and" {
			return true
		}
	}
	return false
}

// findNoun gives a noun its thing: the page's subject, that of a name beside it, or a new one. It is false of a mere modifier.
func (r *Resolver) findNoun(tokens []text.Token, i int, m *mention) bool {
	t := &tokens[i]
	if m.chance = r.chanceOfDescription(tokens, i); m.chance > 0 {
		m.thing, r.referents[i] = r.page.subject, r.page.subject.referent(m.chance)
		return true
	}
	r.noteRival(tokens, i)
	if t.Label == text.Compound || t.Label == text.NmodDesc || t.Label == text.Flat || t.Label == text.OblUnmarked {
		return false
	}
	if named := r.nameFor(tokens, i); named != nil {
		if named.gender == unknown && named.kind == text.Person {
			named.gender = genderOfNoun(t.Lower)
		}
		return false
	}
	m.thing = &thing{gender: genderOfNoun(t.Lower)}
	r.things[i] = m.thing
	return true
}

// nameFor finds the named thing that a noun describes, as in "her son, Tom" and "Tom is her son".
func (r *Resolver) nameFor(tokens []text.Token, i int) *thing {
	named := func(j int) bool { return r.things[j] != nil && r.things[j].name != "" }
	t := &tokens[i]
	if t.Label == text.Appos && t.Head >= 0 && named(t.Head) {
		return r.things[t.Head]
	}
	for j := range tokens {
		child := &tokens[j]
		isSameThing := child.Label == text.Appos && t.Tag != text.NNS || child.Label == text.Nsubj || child.Label == text.Flat
		if child.Head == i && named(j) && isSameThing {
			return r.things[j]
		}
	}
	return nil
}

// place notes where a mention stands in the document and in its tree.
func (r *Resolver) place(m *mention, tokens []text.Token, i int) {
	t, phrase := &tokens[i], phraseOf(tokens, i)
	head := text.At(tokens, tokens[phrase].Head)
	m.sentence, m.token, m.word, m.tag = r.sentence, i, r.words+i, t.Tag
	m.role, m.headRole, m.isListed = tokens[phrase].Label, head.Label, t.Label == text.Conj
	m.own, m.cluster, m.verb = t.Word, t.LowerCluster, head.Word
	m.before, m.after = text.At(tokens, i-1).Word, text.At(tokens, i+1).Word
	for j := tokens[phrase].Head; j >= 0 && m.depth < 4; j = tokens[j].Head {
		m.depth++
	}
}

// phraseOf gives the word that has a token's role in the sentence: "son" for "Tom" in "her son Tom".
func phraseOf(tokens []text.Token, i int) int {
	for {
		t := &tokens[i]
		if t.Label != text.Appos && t.Label != text.Flat && t.Label != text.Conj || !text.At(tokens, t.Head).Tag.IsNoun() {
			return i
		}
		i = t.Head
	}
}
