package facts

import (
	"slices"

	"github.com/wikitab/wikitab/internal/nlp/text"
)

// claim is a fact as tokens.
type claim struct {
	subject  phrase
	relation relation
	object   phrase
	adjuncts []phrase // they follow the object, with their prepositions
	stance   Stance
	trust    float32 // in the rule that made it
}

// relation is the verbs of a claim, after any words that the sentence leaves understood.
type relation struct {
	understood string
	words      tokenSet
	participle int // the token to put in the past, or none
}

// clause is a predicate with what it governs.
type clause struct {
	*tree
	verb, last int // the first and the last verb of "began to write"
	relation   relation
	stance     Stance
	trust      float32
	subjects   []phrase
	objects    []phrase // the members of its direct object or its complement
	adjuncts   []int
	always     []phrase // conditions and sources, without which no claim is true
}

// claimsOf appends the claims of the clause around a predicate.
func (t *tree) claimsOf(claims []claim, verb int) []claim {
	standing := t.standingOf(verb)
	if standing == idle || t.label(verb) == text.Parataxis && t.isBareSaying(verb) {
		return claims
	}
	c := clause{tree: t, verb: verb, last: verb, relation: relation{participle: none}, stance: Plain, trust: 1}
	if !c.findSubjects() {
		return claims
	}
	if standing == hearsay {
		c.relation.understood, c.stance = joinWords("reportedly", c.relation.understood), weaker(c.stance, Reported)
	}
	c.readPredicate(verb)
	for _, subject := range c.subjects {
		claims = c.appendClaims(claims, subject)
	}
	return claims
}

func joinWords(a, b string) string {
	if a == "" || b == "" {
		return a + b
	}
	return a + " " + b
}

// readPredicate takes a verb's words and dependents, and goes on to the verb that completes it.
func (c *clause) readPredicate(verb int) {
	c.last = verb
	isCopular := c.has(verb, text.Cop)
	next := c.child(verb, text.Xcomp)
	if next != none && (!c.isPredicate(next) || c.has(verb, text.Obj, text.Iobj) || isCopular && !c.tag(verb).IsAdjective()) {
		next = none
	}
	for child := range c.children(verb) {
		if child != next && (!isCopular || c.isOfClause(child)) {
			c.readDependent(child)
		}
	}
	switch {
	case !isCopular:
		c.relation.words.add(verb)
	case next != none || c.tag(verb).IsAdjective() && c.takesPreposition(verb): // "is able to", "is famous for"
		c.relation.words = c.relation.words.with(c.phraseAt(verb, func(child int) bool { return c.isOfClause(child) || c.label(child) == text.Conj }).words)
	default:
		c.objects = c.members(verb, c.isOfClause, false)
	}
	if next != none {
		if opinions[c.word(verb)] {
			c.stance = weaker(c.stance, Reported)
		}
		c.readPredicate(next)
	}
}

func (c *clause) takesPreposition(adjective int) bool {
	return slices.ContainsFunc(c.adjuncts, func(i int) bool { return c.nodes[i].first == adjective+1 && c.has(i, text.Case, text.Mark) })
}

func (c *clause) readDependent(child int) {
	verb, word := c.head(child), c.word(child)
	switch label := c.label(child); {
	case c.nodes[child].bracketed && !c.nodes[verb].bracketed:
	case label == text.Aux || label == text.AuxPass || label == text.Cop || label == text.CompoundPrt || label == text.Compound || word == "-",
		label == text.Mark && verb != c.verb, label == text.Cc && word == "nor", label == text.CcPreconj && word == "neither":
		c.addToRelation(child)
	case label == text.Advmod:
		c.readAdverb(child)
	case label == text.Obj && c.isRelative(child) && c.antecedent() != none:
		c.objects = append(c.objects, c.withoutModifier(c.antecedent()))
	case label == text.Obj && len(c.objects) == 0:
		c.objects = c.members(child, nil, wholes[c.word(verb)])
	case label == text.Ccomp:
		c.stance = weaker(c.stance, Reported)
		c.adjuncts = append(c.adjuncts, child)
	case label == text.Xcomp && len(c.objects) == 0 && !c.isPredicate(child) && !c.has(verb, text.Obj, text.Iobj):
		c.objects = c.members(child, nil, false)
	case label == text.Advcl && c.isCondition(child):
		c.always, c.stance = append(c.always, c.clauseAt(child)), weaker(c.stance, Conditional)
	case label == text.Advcl:
		if !c.isSetOff(child) && child > verb && (!c.isFinite(child) || c.standingOf(child) == idle) || c.tag(child) == text.VB {
			c.adjuncts = append(c.adjuncts, child)
		}
	case label >= text.Obj && label <= text.OblUnmarked && c.marker(child) != "according":
		c.adjuncts = append(c.adjuncts, child)
	}
}

func (c *clause) addToRelation(i int) {
	if c.word(i) == "not" && c.word(i+1) == "only" || c.word(i) == "only" && c.word(i-1) == "not" {
		return
	}
	c.gather(&c.relation.words, i)
	c.stance = weaker(c.stance, stanceOfWord(c.word(i)))
}

func (c *clause) readAdverb(i int) {
	verb, word := c.head(i), c.word(i)
	switch {
	case connectives[word] && c.nodes[i].child == none:
	case c.isRelative(i):
		if word == "where" && c.antecedent() != none {
			c.adjuncts = append(c.adjuncts, i)
		}
	case stanceOfWord(word) != Plain, i < verb && i > c.child(verb, text.Nsubj, text.NsubjPass) && !c.isSetOff(i) && c.nodes[i].first > 0:
		c.addToRelation(i)
	case i > verb:
		c.adjuncts = append(c.adjuncts, i)
	}
}

// adjunctsAt gives the members of an adjunct. A relative word gives the noun that it stands for.
func (c *clause) adjunctsAt(i int, split bool) []phrase {
	switch label := c.label(i); {
	case c.isRelative(i) && c.antecedent() != none:
		p := c.withoutModifier(c.antecedent())
		if c.word(i) != "where" {
			p.preposition = c.phraseAt(i, nil).preposition
		} else if !places[c.marker(p.head)] {
			return nil
		}
		return []phrase{p}
	case label == text.Ccomp, (label == text.Xcomp || label == text.Advcl) && c.tag(i) != text.VBG:
		return []phrase{c.clauseAt(i)}
	}
	return c.members(i, nil, !split || wholes[c.word(c.last)])
}

var places = text.Set("in at on")

func (c *clause) appendClaims(claims []claim, subject phrase) []claim {
	add := func(object phrase, adjuncts []int, without int) {
		next := claim{subject, c.relation, object, nil, c.stance, c.trust}
		for _, late := range [...]bool{true, false} { // what opens the sentence goes last
			for _, i := range adjuncts {
				if i != without && i > c.verb == late {
					next.adjuncts = append(next.adjuncts, c.adjunctsAt(i, false)...)
				}
			}
		}
		next.adjuncts = append(next.adjuncts, c.always...)
		claims = append(claims, next)
	}
	if len(c.objects) > 0 {
		for _, object := range c.objects {
			add(object, c.adjuncts, none)
		}
		return claims
	}
	if len(c.adjuncts) == 0 {
		if len(c.always) > 0 {
			claims = append(claims, claim{subject, c.relation, c.always[0], c.always[1:], c.stance, c.trust})
		}
		return claims
	}
	if c.areApart() {
		for _, i := range c.adjuncts {
			for _, object := range c.adjunctsAt(i, true) {
				add(object, nil, none)
			}
		}
		return claims
	}
	main := c.adjuncts[max(slices.IndexFunc(c.adjuncts, func(i int) bool { return i > c.last || c.label(i) == text.Ccomp }), 0)]
	for _, object := range c.adjunctsAt(main, true) {
		add(object, c.adjuncts, main)
	}
	return claims
}

// areApart tells whether each adjunct makes a fact by itself, as the place and the day of a birth do.
func (c *clause) areApart() bool {
	return c.stance == Plain && c.has(c.last, text.AuxPass) || c.stance == Plain && (c.word(c.last) == "born" || c.word(c.last) == "died")
}
