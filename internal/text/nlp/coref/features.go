package coref

import (
	"math/bits"

	"github.com/wikitab/wikitab/internal/text/nlp/linear"
	"github.com/wikitab/wikitab/internal/text/nlp/text"
)

// pack makes one value of small ones.
func pack(values ...uint32) (packed uint32) {
	for _, value := range values {
		packed = packed<<6 ^ packed>>26 ^ value
	}
	return packed
}

// size is 0, 1, 2 for 2 or 3, 3 up to 7, and so on up to a limit.
func size(n int, limit uint32) uint32 { return min(uint32(bits.Len(uint(max(n, -n)))), limit) }

// coarse groups roles into subjects, objects, possessors and the rest.
func coarse(role text.Label) uint32 {
	switch {
	case role.IsSubject():
		return 1
	case role == text.Obj || role == text.Iobj:
		return 2
	case role == text.NmodPoss:
		return 3
	}
	return 0
}

// describe fills the choice with the features of each candidate.
func (r *Resolver) describe(tokens []text.Token, m *mention, p pronoun) {
	r.choice.reset()
	f, flag := &r.features, linear.Flag
	family, use := uint32(p.family), coarse(m.role)
	if p.reflexive {
		use = 4
	}
	lead := flag(r.page.hasLead)
	r.describeNobody(tokens, m, pack(family, use))
	for _, c := range r.candidates[1:] {
		t := c.thing
		form, isSubject, fit := uint32(c.form), flag(t == r.page.subject), agreement(p, t)
		f.Reset()
		f.Add(pack(family, form, uint32(t.kind)), uint32(c.tag))
		f.Add(pack(family, fit), flag(c.form == byNoun))
		f.Add(pack(family, fit), pack(uint32(t.kind), size(t.pronouns, 2)))
		f.Add(pack(family, isSubject, lead), form)
		f.Add(pack(family, isSubject, lead), use)
		f.Add(pack(family, size(t.mentions, 4)), flag(t.name == ""))
		f.Add(pack(family, size(t.pronouns, 3)), form)
		f.Add(pack(family, size(t.asSubject, 3)), 0)
		if c.form == byPage {
			f.Add(pack(family, lead), pack(size(r.sentence-t.lastSeen, 3), flag(t.mentions == 0)))
			f.Add(pack(family, lead), pack(fit, flag(r.sentence == r.opening)))
			r.choice.add(f.All())
			continue
		}
		f.Add(0, 0) // in the places of the two above
		f.Add(0, 0)
		back, role, near := uint32(r.sentence-c.sentence), uint32(c.role), size(m.word-c.word, 7)
		if c.word > m.word {
			back = reach + 1
		}
		isHere, rough := flag(back == 0), coarse(c.role)
		f.Add(pack(family, back), flag(c.sentence < r.opening))
		f.Add(pack(back, rough), use)
		f.Add(pack(family, isHere), role)
		f.Add(pack(role, isHere), use)
		f.Add(pack(rough, isHere), uint32(c.headRole))
		f.Add(pack(rough, isHere), c.depth)
		f.Add(pack(family, c.rank), isHere)
		f.Add(pack(c.rank, rough, isHere), use)
		f.Add(pack(near, isHere), use)
		f.Add(pack(family, near), flag(c.form == byPronoun))
		f.Add(pack(family, flag(c.isListed), flag(c.isAside != m.isAside)), flag(c.form == byList))
		f.Add(pack(form, uint32(c.chance*5)), family)
		f.Add(pack(form, rough, back), family)
		f.Add(pack(size(c.token, 3), isHere), flag(r.sentence == 1))
		f.Add(pack(family, flag(c.verb == m.verb), isHere), flag(rough == use))
		f.Add(c.before, 0)
		f.Add(c.after, isHere)
		f.Add(pack(family, form), c.cluster)
		f.Add(family, c.own*flag(c.form == byNoun))
		f.Add(pack(rough, isHere, flag(c.rank == 0)), m.before)
		f.Add(pack(flag(c.rank == 0), isHere, use), uint32(m.headRole))
		f.Add(pack(isSubject, flag(t.asSubject > 0), use), text.At(tokens, tokens[m.token].Head).LowerCluster)
		if c.sentence == r.sentence {
			describePath(f, tokens, c.token, m.token, use)
		}
		r.choice.add(f.All())
	}
}

// describeNobody gives the features by which a pronoun repeats no candidate, as in "it is said that".
func (r *Resolver) describeNobody(tokens []text.Token, m *mention, kind uint32) {
	var clauses uint32
	head := tokens[m.token].Head
	for i := max(head, 0); i < len(tokens); i++ {
		if label := tokens[i].Label; tokens[i].Head == head && text.OneOf(label, text.Ccomp, text.Xcomp, text.Csubj, text.Advcl) {
			clauses |= 1 << label
		}
	}
	f := &r.features
	f.Reset()
	f.Add(kind, 1<<31)
	f.Add(kind, clauses|1<<31)
	f.Add(kind, m.verb)
	f.Add(kind, m.after)
	f.Add(kind, m.before)
	f.Add(kind, uint32(text.At(tokens, head).Tag)|1<<31)
	f.Add(uint32(m.family), pack(size(r.sentence, 3), linear.Flag(r.page.hasLead))|1<<31)
	r.choice.add(f.All())
}

// describePath adds how the tree leads from a candidate to a pronoun in its sentence.
func describePath(f *linear.Features, tokens []text.Token, from, to int, use uint32) {
	from = phraseOf(tokens, from)
	// The two branches below the lowest word that has both under it, each with its label at the top.
	var ups, downs, up, down, route uint32
	top := from
	for ; top >= 0 && !isAbove(tokens, top, to); top = tokens[top].Head {
		ups++
		up = uint32(tokens[top].Label)
	}
	subjects := uint32(0) // of other clauses on the way down
	for i := to; i != top && i >= 0; i = tokens[i].Head {
		downs++
		down = uint32(tokens[i].Label)
		if i != to {
			route = linear.Join(route, down)
			subjects += linear.Flag(hasSubjectBut(tokens, i, to))
		}
	}
	role, after := coarse(tokens[from].Label), linear.Flag(from > to)
	ups, downs = min(ups, 3), min(downs, 4)
	f.Add(pack(ups, downs, after), use)
	f.Add(pack(ups, up, down), after)
	f.Add(pack(min(ups, 2), up, down, after), use)
	f.Add(pack(ups, role, min(subjects, 2), after), use)
	f.Add(pack(min(ups, 2), role, use, after), route)
	f.Add(pack(min(ups, 2), role, use, downs), uint32(tokens[to].Label))
}

func isAbove(tokens []text.Token, top, i int) bool {
	for i >= 0 && i != top {
		i = tokens[i].Head
	}
	return i == top
}

func hasSubjectBut(tokens []text.Token, head, but int) bool {
	for i := range head {
		if tokens[i].Head == head && tokens[i].Label.IsSubject() && !isAbove(tokens, i, but) {
			return true
		}
	}
	return false
}
