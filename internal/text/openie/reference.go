package openie

import (
	"strings"

	"github.com/wikitab/wikitab/internal/text/nlp/coref"
	"github.com/wikitab/wikitab/internal/text/nlp/text"
)

// leastChance is that of a referent which takes a word's place. Inside a longer phrase, the pronoun can as well stay.
const leastChance, leastChanceInside = 0.6, 0.75

// referent is what a token stands for, if that is known well enough.
func (w *wording) referent(i int) (coref.Referent, bool) {
	if w.referents == nil || w.nodes[i].quoted && !w.isName(i) { // a quotation's pronouns are its speaker's
		return coref.Referent{}, false
	}
	referent := w.referents[i]
	if referent.Entity != text.Person && (w.tag(i) == text.PRP || w.tag(i) == text.PRPS) { // "it" and "they" are wrong more often
		return referent, referent.Chance >= 0.8
	}
	return referent, referent.Chance >= leastChance
}

// isInDoubt tells whether a token has a referent on which no statement may rest.
func (w *wording) isInDoubt(i int) bool {
	return w.referents != nil && w.Title(i) == "" && w.referents[i].Title != "" && w.referents[i].Chance < leastChanceOfArgument
}

// named is what a whole phrase stands for: a pronoun, a name with what is beside it, or "the band".
func (w *wording) named(p phrase) (coref.Referent, bool) {
	referent, ok := w.referent(p.head)
	for i := range p.words.all {
		isListed := w.label(i) == text.Conj && w.head(i) == p.head && !w.isRegionAsConjunct(i)
		narrowsNoun := i != p.head && !w.isName(p.head) && w.label(i) != text.Det && !w.tag(i).IsPunctuation()
		if isListed || narrowsNoun || w.changesName(i, p.head) {
			return referent, false
		}
	}
	return referent, ok
}

// isRegionAsConjunct finds the Norland of "born in Velmar, Norland, to", which parsers may take for a list without "and".
func (t *tree) isRegionAsConjunct(i int) bool {
	place := t.head(i)
	if !t.isRegion(i) || i != place+2 || t.word(i-1) != "," || t.Tokens[place].Entity != text.Location {
		return false
	}
	next := text.At(t.Tokens, i+2)
	goesOn := t.word(i+1) == "," && (next.Tag.IsProper() || next.Tag == text.CC || next.Tag == text.DT || next.Lower == "etc.")
	return !goesOn && t.tag(i+1).IsPunctuation() && whereabouts[t.marker(place)]
}

// changesName finds a word after a name that makes the phrase something else: "the Bob Dylan of our age".
// Where a place lies, or whom a person is of, does not.
func (t *tree) changesName(i, name int) bool {
	return i > name && t.head(i) == name && t.label(i) == text.Nmod && !t.isName(i) && !t.isDate(i) &&
		(t.Tokens[name].Link == 0 || t.Tokens[i].Link != t.Tokens[name].Link)
}

// spell writes a pronoun as what it stands for. Those for the fact's own subject are clear as they are.
func (w *wording) spell(i int, subject string) string {
	referent, ok := w.referent(i)
	switch tag := w.tag(i); {
	case !ok, !tag.IsPronoun(), referent.Chance < leastChanceInside,
		plurals[w.word(i)] && referent.Entity == text.Organization,
		subject != "" && strings.HasSuffix(subject, referent.Text):
		return w.Tokens[i].Text
	case tag == text.PRPS:
		return referent.Text + "'s"
	}
	return referent.Text
}

// dangles tells whether a phrase only points back to something that was not found, so that its fact would say nothing alone.
func (w *wording) dangles(p phrase) bool {
	if _, known := w.named(p); known || w.referents == nil || w.isFirst {
		return false
	}
	isBare := p.words.size() <= 3 && !w.has(p.head, text.Nmod)
	return isBare && (pointers[w.word(p.head)] || w.inArticle && demonstratives[w.word(w.child(p.head, text.Det))])
}

// lacksOwner finds "their mother", where an article's "they" are not known.
func (w *wording) lacksOwner(p phrase) bool {
	owner := w.child(p.head, text.NmodPoss)
	return owner != none && w.tag(owner) == text.PRPS && w.referents != nil && w.inArticle && w.spell(owner, "") == w.Tokens[owner].Text
}

// isVague tells whether an article's sentence has a subject that only its neighbours explain: "the team", "her mother", "two of them".
func (w *wording) isVague(c *claim) bool {
	subject := c.subject
	if _, known := w.named(subject); known || w.referents == nil || !w.inArticle {
		return false
	}
	if c.verb != none && w.head(c.verb) == subject.head && !w.hasName(subject) { // only the clause itself says which are meant
		return true
	}
	vague := w.nodes[subject.head].bracketed || w.has(subject.head, text.Acl, text.AclRelcl) && subject.words.size() == 1
	for i := range subject.words.all {
		_, known := w.referent(i)
		if known || w.isName(i) || w.Tokens[i].Entity != text.NoEntity {
			return false
		}
		vague = vague || w.tag(i) == text.PRP || w.tag(i) == text.PRPS || w.tag(i) == text.DT || w.word(i) == "other"
	}
	return vague
}

func (t *tree) hasName(p phrase) bool {
	for i := range p.words.all {
		if t.isName(i) {
			return true
		}
	}
	return false
}
