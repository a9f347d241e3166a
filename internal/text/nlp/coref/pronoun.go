package coref

import (
	"slices"

	"github.com/wikitab/wikitab/internal/text/nlp/text"
)

const (
	mostCandidates = 24
	// Below this, "it" and "they" get no referent: they too often stand for a whole event, or for nobody in particular.
	leastChanceOfThing = 0.6
)

// candidate is a mention that a pronoun may repeat. The first of a list has no thing, and stands for none of the others.
type candidate struct {
	*mention
	rank uint32 // how many other things that would fit are mentioned nearer
}

// resolve gives a pronoun the thing whose mentions are likeliest together.
func (r *Resolver) resolve(tokens []text.Token, m *mention) {
	p := m.pronoun
	r.gather(m, p)
	r.describe(tokens, m, p)
	if r.observe != nil {
		r.observe(m.token)
	}
	chances := r.choice.chances(r.pronouns)
	var best *thing
	for i, c := range r.candidates {
		var sum float32
		for j, other := range r.candidates[i:] {
			if other.thing == c.thing {
				sum += chances[i+j] * other.sureness()
			}
		}
		if sum > m.chance {
			best, m.chance = c.thing, sum
		}
	}
	if best == nil {
		best = &thing{gender: p.gender}
	}
	const leastChanceOfGender = 0.7
	m.thing = best
	if best.gender == unknown && m.chance > leastChanceOfGender {
		best.gender = p.gender
	}
	if p.family == heOrShe || m.chance >= leastChanceOfThing && best.kind != text.Person {
		r.referents[m.token] = best.referent(min(m.chance, certain))
	}
}

// sureness is 1 unless a rule was in doubt about the mention. The model has learned how far to trust a pronoun.
func (m *mention) sureness() float32 {
	if m.form != byPronoun && m.chance == doubtful {
		return doubtful
	}
	return 1
}

// gather lists the candidates for a pronoun: those before it, nearest first, then a few after it.
func (r *Resolver) gather(m *mention, p pronoun) {
	r.candidates = append(r.candidates[:0], candidate{mention: &r.nobody})
	subject := r.page.subject
	if subject != nil && (subject.kind == text.Person) == (p.family == heOrShe) && agreement(p, subject) > surelyOther {
		r.page.mention = mention{thing: subject, form: byPage}
		r.candidates = append(r.candidates, candidate{mention: &r.page.mention})
	}
	own := len(r.recent) - 1
	for &r.recent[own] != m {
		own--
	}
	var nearer [4]*thing
	fitting := nearer[:0]
	for i := own - 1; i >= 0 && len(r.candidates) < mostCandidates; i-- {
		c := &r.recent[i]
		if !r.canRepeat(p, c) {
			continue
		}
		rank := slices.Index(fitting, c.thing)
		if rank < 0 {
			rank = len(fitting)
			if rank < len(nearer) && (p.family != heOrShe || c.thing.kind == text.Person && agreement(p, c.thing) >= maybe) {
				fitting = append(fitting, c.thing)
			}
		}
		r.candidates = append(r.candidates, candidate{c, uint32(rank)})
	}
	for i := own + 1; i < min(len(r.recent), own+8); i++ {
		if c := &r.recent[i]; c.form != byPronoun && c.role.IsSubject() && r.canRepeat(p, c) {
			r.candidates = append(r.candidates, candidate{c, uint32(len(nearer) + 1)})
		}
	}
}

// canRepeat rules out what cannot agree with a pronoun, and what is too far back for one of its kind.
func (r *Resolver) canRepeat(p pronoun, m *mention) bool {
	back, plural := r.sentence-m.sentence, m.tag == text.NNS || m.tag == text.NNPS
	switch {
	case m.form == byPronoun:
		isSamePronoun := m.family == p.family && (p.gender == unknown || m.gender == p.gender)
		return isSamePronoun || p.family != heOrShe && m.thing.kind == text.Organization
	case agreement(p, m.thing) <= surelyOther:
		return false
	case m.form == byList:
		return p.family == they && back <= 1
	case p.family == heOrShe && m.form == byNoun:
		isOblique := m.role == text.Nmod || m.role == text.Obl
		return !plural && back <= 1 && (m.thing.gender == p.gender || m.thing.gender == unknown && !isOblique)
	case p.family == heOrShe: // the kind of a name may be a mistake
		return m.thing.kind == text.Person || !m.thing.isImpersonal && (back <= 1 || m.role.IsSubject() || m.role == text.NmodPoss)
	case m.thing.kind == text.Person || back > 2:
		return false
	case p.family == it:
		return m.tag != text.NNS
	}
	return plural || m.thing.kind != text.Miscellaneous && (m.role.IsSubject() || m.thing.name != "")
}

// How well a thing's gender fits a pronoun.
const (
	shownOther uint32 = iota
	surelyOther
	probablyOther
	maybe
	probablySame
	surelySame
	shownSame
)

func agreement(p pronoun, t *thing) uint32 {
	guess := t.guess
	if p.gender == male {
		guess = -guess
	}
	switch {
	case p.gender == unknown:
		return maybe
	case t.gender == p.gender:
		return shownSame
	case t.gender != unknown:
		return shownOther
	case guess <= -sure:
		return surelyOther
	case guess <= -unit:
		return probablyOther
	case guess < unit:
		return maybe
	case guess < sure:
		return probablySame
	}
	return surelySame
}
