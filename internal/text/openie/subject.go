package openie

import "github.com/wikitab/wikitab/internal/text/nlp/text"

// findSubjects tells whether the clause has any, of its own or understood.
func (c *clause) findSubjects() bool {
	c.subjects = c.subjectsOf(c.verb)
	own := c.has(c.verb, text.Nsubj, text.NsubjPass, text.Csubj)
	lead := c.verb
	if c.label(lead) == text.Conj && !own {
		lead = c.head(lead)
		c.shareHelpers(lead)
	}
	if c.isFinite(c.verb) || c.relation.words.size() > 0 {
		return len(c.subjects) > 0
	}
	c.trust *= trustInParticiple
	tag, label := c.tag(c.verb), c.label(c.verb)
	switch helper := c.child(c.verb, text.Aux, text.AuxPass, text.Cop); {
	case helper != none:
		c.relation.participle = helper
	case tag == text.VBG && c.isPast(c.verb) && label != text.Acl:
		c.relation.participle = c.verb
	case tag == text.VB, tag == text.VBG && label == text.Advcl && c.has(c.verb, text.Mark): // "is known for playing"
		return false
	case own:
	case tag == text.VBG, !c.has(c.verb, text.Obj) && (lead == c.verb || !doings[c.word(c.verb)] && !c.isActivePast(lead)):
		isPast := c.isPast(c.verb) || c.word(c.verb) == "born" || tag == text.VBN && c.has(c.verb, text.OblAgent)
		c.relation.understood = c.copulaFor(c.subjects, isPast)
	}
	return len(c.subjects) > 0
}

// A claim is trusted less if its subject is not the verb's own.
const trustInParticiple, trustInRelative = 0.85, 0.9

// isActivePast is true of "led" in "led the series but lost", whose second verb is then no participle.
func (t *tree) isActivePast(verb int) bool {
	return t.tag(verb) == text.VBD && t.has(verb, text.Obj)
}

func (c *clause) subjectsOf(verb int) []phrase {
	head := c.head(verb)
	if subject := c.child(verb, text.Nsubj, text.NsubjPass); subject != none {
		return c.ownSubjects(verb, subject)
	} else if subject := c.child(verb, text.Csubj); subject != none {
		return []phrase{c.clauseAt(subject)}
	}
	switch c.label(verb) {
	case text.Acl, text.AclRelcl:
		return []phrase{c.withoutModifier(verb)}
	case text.Conj, text.Advcl, text.Xcomp:
		namesNoun := namings[c.word(verb)] && c.word(verb-1) == "," && !c.has(verb, text.Cc) && verb > head
		if namesNoun || c.label(verb) == text.Advcl && c.hasOtherSubject(verb) {
			return nil
		} else if c.isPredicate(head) && (c.label(verb) != text.Advcl || !c.isFinite(verb) || !c.has(verb, text.Mark)) {
			c.trust *= 0.9
			return c.subjectsOf(head)
		}
	default:
	}
	return nil
}

// hasOtherSubject finds a participle that is not about the main clause's subject: "…, making it the largest", "…, written by Ada Roe".
func (t *tree) hasOtherSubject(participle int) bool {
	if t.has(participle, text.Mark, text.Aux, text.AuxPass) {
		return false
	}
	object := t.child(participle, text.Obj, text.Iobj)
	hasPronoun := object != none && t.tag(object) == text.PRP
	return results[t.word(participle)] || participle > t.head(participle) && (t.tag(participle) == text.VBN || hasPronoun)
}

func (c *clause) ownSubjects(verb, subject int) []phrase {
	modifier := c.relativeClause(verb)
	if part := c.child(subject, text.Nmod); part != none && c.isRelative(part) || c.has(subject, text.Case) {
		return nil // "both of which", or a bad parse
	}
	if c.isRelative(subject) {
		c.trust *= trustInRelative
		if modifier == none || c.tag(c.head(modifier)).IsVerb() || c.hasRivalNoun(modifier) {
			return nil
		}
		if noun := c.head(modifier); c.word(subject) == "who" && c.Tokens[noun].Entity == text.Location && c.has(noun, text.Case) {
			return nil // "a club in Velmar, who play"
		}
		return []phrase{c.withoutModifier(modifier)}
	}
	subjects := c.members(subject, nil, c.actTogether(verb))
	if owner := c.child(subject, text.NmodPoss); owner != none && c.isRelative(owner) {
		if modifier == none {
			return nil
		}
		subjects[0].owner = c.head(modifier)
	}
	if negations[c.word(subject)] || negations[c.word(c.child(subject, text.Det, text.CcPreconj))] {
		c.stance = Negated
	}
	// "The film he directed"
	first := c.nodes[verb].first
	lacksRelative := first == c.nodes[subject].first && !c.isRelative(c.afterComma(first)) ||
		c.word(first) == "that" && c.label(first) == text.Mark
	if verb == c.verb && modifier == verb && lacksRelative && !c.has(verb, text.Obj, text.Ccomp, text.Xcomp, text.Cop, text.NsubjPass) {
		c.objects = []phrase{c.withoutModifier(verb).bare()}
	}
	return subjects
}

// hasRivalNoun tells whether a clause after a comma hangs on a common noun although it may be about another:
// "the passing of the Act, which", "an article about bosses, which".
func (t *tree) hasRivalNoun(modifier int) bool {
	noun := t.head(modifier)
	before := t.afterComma(t.nodes[modifier].first) - 2
	if !t.isSetOff(modifier) || t.word(before+2) != "which" || t.isName(noun) {
		return false
	}
	return before > noun && t.isName(before) && t.label(before) == text.Nmod || t.label(noun) == text.Nmod
}

// actTogether tells "A and B married" and "A and B are brothers" from what each does.
func (c *clause) actTogether(verb int) bool {
	if mutual[c.word(verb)] || c.has(verb, text.Cop) && (c.tag(verb) == text.NNS || c.has(verb, text.Nummod)) {
		return true
	}
	for i := verb; i <= c.nodes[verb].last; i++ {
		if mutual[c.word(i)] {
			return true
		}
	}
	return false
}

// relativeClause is the one that a verb heads or is joined to, or none.
func (t *tree) relativeClause(verb int) int {
	if t.label(verb) == text.Conj {
		verb = t.head(verb)
	}
	if t.label(verb) != text.AclRelcl {
		return none
	}
	return verb
}

// antecedent is the relative clause whose noun the clause's relative word stands for, or none.
func (c *clause) antecedent() int { return c.relativeClause(c.verb) }

// shareHelpers gives "raised" the "was" of "was born and raised", and with it any "not" and any condition.
func (c *clause) shareHelpers(first int) {
	tag, turns := c.tag(c.verb), c.word(c.child(c.verb, text.Cc)) == "but"
	mayBePassive := !c.has(c.verb, text.Obj) && !doings[c.word(c.verb)] && !turns
	shares := !c.has(c.verb, text.Aux, text.AuxPass, text.Cop) &&
		(tag == text.VB || tag == text.VBG || tag == text.VBN && (mayBePassive || !c.has(first, text.AuxPass)))
	for child := range c.children(first) {
		switch label := c.label(child); {
		case label == text.Advcl && child < first && c.isCondition(child):
			c.readDependent(child)
		case label == text.Advmod && child < first && (hedges[c.word(child)] || doubts[c.word(child)]) && !turns:
			c.addToRelation(child)
		case !shares:
		case label == text.Aux, label == text.AuxPass, label == text.Cop && tag != text.VB,
			label == text.Advmod && stanceOfWord(c.word(child)) != Plain && !turns:
			c.addToRelation(child)
		}
	}
}

// isPast goes by the nearest finite verb above a word.
func (t *tree) isPast(i int) bool {
	for ; i != text.Root; i = t.head(i) {
		if t.isFinite(i) {
			if helper := t.child(i, text.Aux, text.AuxPass, text.Cop); helper != none {
				i = helper
			}
			return t.tag(i) == text.VBD || t.tag(i) == text.AuxVBD
		}
	}
	return false
}

// copulaFor is the form of "be" that a phrase leaves understood.
func (t *tree) copulaFor(subjects []phrase, past bool) string {
	plural := len(subjects) == 1 && (t.tag(subjects[0].head) == text.NNS || t.word(subjects[0].head) == "they")
	switch {
	case past && plural:
		return "were"
	case past:
		return "was"
	case plural:
		return "are"
	}
	return "is"
}
