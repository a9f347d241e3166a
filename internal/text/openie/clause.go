package openie

import (
	"slices"

	"github.com/wikitab/wikitab/internal/text/nlp/text"
)

// claim is a fact as tokens.
type claim struct {
	verb           int // the predicate that it comes from, or none
	subject        phrase
	relation       relation
	object         phrase
	adjuncts       []phrase // they follow the object, with their prepositions
	stance         Stance
	isQualified    bool    // see Fact
	isBound        bool    // see Fact
	isOneOfSeveral bool    // its subject was joined to others
	trust          float32 // in the rule that made it, and in the links that it rests on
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
	if c.isBarePassive() {
		c.relation.words.remove(verb)
		c.objects = []phrase{c.alone(verb)}
	}
	for _, subject := range c.subjects {
		if c.word(subject.head) == "it" && c.isExtraposed() || standing == hearsay && speakers[c.word(subject.head)] {
			continue
		}
		claims = c.appendClaims(claims, subject)
	}
	return claims
}

// isBarePassive finds "The mill was demolished", whose participle is all that it has for an object.
func (c *clause) isBarePassive() bool {
	verb := c.verb
	isBare := len(c.objects)+len(c.adjuncts)+len(c.always) == 0 && text.OneOf(c.word(verb+1), ".", ",", ";", "and", "but")
	reports := sayings[c.word(verb)] || opinions[c.word(verb)]
	return isBare && c.has(verb, text.AuxPass) && c.isFinite(verb) && c.word(verb-1) != "-" && !reports && c.antecedent() == none
}

// isExtraposed finds "it is hard to say" and "it was reported that", whose "it" stands for nothing.
func (c *clause) isExtraposed() bool {
	return (c.tag(c.verb).IsAdjective() || c.has(c.verb, text.AuxPass)) && c.has(c.verb, text.Ccomp, text.Csubj) ||
		c.tag(c.verb).IsAdjective() && c.has(c.verb, text.Xcomp)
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
	if isCopular && c.tag(verb).IsVerb() && c.has(verb, text.Mark) { // "The aim is to win"
		c.readClauseAsComplement(verb)
		return
	}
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
		c.readShared(verb)
		c.relation.words.add(verb)
	case next != none || c.tag(verb).IsAdjective() && c.takesPreposition(verb): // "is able to", "is famous for"
		isOutside := func(child int) bool { return c.isOfClause(child) || c.label(child) == text.Conj }
		c.relation.words = c.relation.words.with(c.phraseAt(verb, isOutside).words)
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

// readShared gives both verbs of "wrote and directed the film" what follows the second, whichever of them has it.
func (c *clause) readShared(verb int) {
	first, second := verb, verb+2
	if c.label(verb) == text.Conj && c.head(verb) == verb-2 {
		first, second = verb-2, verb
	}
	arePaired := c.word(first+1) == "and" && second < len(c.Tokens) && c.head(second) == first && c.tag(second).IsVerb()
	if !arePaired || intransitives[c.word(first)] {
		return
	}
	for child := range c.children(first + second - verb) {
		label := c.label(child)
		if child > second && (label == text.Obj && len(c.objects) == 0 || label == text.Obl || label == text.OblAgent) {
			c.readDependent(child)
		}
	}
}

func (c *clause) readClauseAsComplement(verb int) {
	copula, object := c.child(verb, text.Cop), c.alone(verb)
	for child := range c.children(verb) {
		if child <= copula || negations[c.word(child)] && child == copula+1 {
			c.readDependent(child)
		} else if !c.isAside(child) {
			c.gather(&object.words, child)
		}
	}
	c.objects = []phrase{object}
}

func (c *clause) takesPreposition(adjective int) bool {
	return slices.ContainsFunc(c.adjuncts, func(i int) bool { return c.nodes[i].first == adjective+1 && c.has(i, text.Case, text.Mark) })
}

func (c *clause) readDependent(child int) {
	verb, word := c.head(child), c.word(child)
	switch label := c.label(child); {
	case c.nodes[child].bracketed && !c.nodes[verb].bracketed:
	case text.OneOf(label, text.Aux, text.AuxPass, text.Cop, text.CompoundPrt, text.Compound), word == "-",
		label == text.Mark && verb != c.verb, label == text.Cc && word == "nor", label == text.CcPreconj && word == "neither":
		c.addToRelation(child)
	case label == text.Advmod:
		c.readAdverb(child)
	case label == text.Ccomp && !c.isComplement(child), label >= text.Obj && label <= text.Advcl && c.isStray(child):
	case label == text.Obj && c.isRelative(child) && c.antecedent() != none:
		c.objects = append(c.objects, c.withoutModifier(c.antecedent()).bare())
	case label == text.Obj && child == verb+1 && (word == "place" || word == "part") && takes[c.word(verb)] && c.nodes[child].child == none:
		c.addToRelation(child) // "took place"
	case label == text.Iobj && child > verb && len(c.objects) == 0: // what is given follows it, as an adjunct
		c.objects = c.members(child, nil, true)
	case label == text.Obj && len(c.objects) == 0:
		c.objects = c.members(child, nil, wholes[c.word(verb)])
	case label == text.Ccomp:
		c.stance = weaker(c.stance, Reported)
		c.adjuncts = append(c.adjuncts, child)
	case label == text.Xcomp && len(c.objects) == 0 && !c.isPredicate(child) && !c.has(verb, text.Obj, text.Iobj):
		c.objects = c.members(child, nil, false)
	case label == text.Advcl && c.isCondition(child):
		c.always = append(c.always, c.clauseAt(child))
		c.stance = weaker(c.stance, Conditional)
	case label == text.Advcl:
		if !c.isSetOff(child) && child > verb && (c.has(child, text.Mark) || c.standingOf(child) == idle) || c.tag(child) == text.VB {
			c.adjuncts = append(c.adjuncts, child)
		}
	case label == text.Obl && child < verb && transitions[word] && !c.has(child, text.Nmod):
	case label >= text.Obj && label <= text.OblUnmarked && c.marker(child) != "according":
		c.adjuncts = append(c.adjuncts, child)
	}
}

// isComplement tells what a verb says or thinks from a clause that only stands beside it.
func (c *clause) isComplement(i int) bool {
	verb := c.head(i)
	followsClosely := i > verb && !c.isSetOff(i)
	return sayings[c.word(verb)] || c.nodes[i].quoted || followsClosely && (c.has(i, text.Mark) || !c.has(verb, text.Obj, text.Obl))
}

// isStray finds what probably belongs to another word than the verb that it hangs on.
func (c *clause) isStray(i int) bool {
	verb := c.head(i)
	if c.label(i) == text.Ccomp {
		isUnderParticiple := c.label(verb) == text.Acl && c.tag(verb) == text.VBN && !sayings[c.word(verb)]
		last := c.nodes[i].last
		return isUnderParticiple || i < verb && (c.word(last) == ";" || c.word(last+1) == ";")
	} else if i < verb || c.isCondition(i) {
		return false
	} else if c.label(i) == text.Obj && c.word(verb+1) == "," && !c.nodes[i].quoted && c.label(verb) == text.AclRelcl {
		return true
	}
	for between := verb + 1; between < c.nodes[i].first; between++ {
		if c.word(between) == ";" || c.label(i) == text.Obl && c.runsOnInto(between, i) {
			return true
		}
	}
	for sibling := range c.children(verb) { // beyond another clause
		isBetween := verb < sibling && sibling < i && !c.nodes[sibling].bracketed
		if isBetween && text.OneOf(c.label(sibling), text.Parataxis, text.Conj) && c.has(sibling, text.Nsubj, text.NsubjPass) {
			return true
		}
	}
	isBare := c.label(i) != text.Advcl && c.label(i) != text.Xcomp && !c.has(i, text.Case)
	return c.isSetOff(i) && c.nodes[i].first > verb+2 && (isBare || c.Tokens[i].Doubtful)
}

// runsOnInto finds an apposition that no comma parts from a phrase, which is then its own: "married Ida, his girlfriend for 10 years".
func (t *tree) runsOnInto(noun, phrase int) bool {
	n := &t.nodes[noun]
	isSetOff := t.word(n.first) == "," || t.word(n.first-1) == ","
	return t.label(noun) == text.Appos && !t.isName(noun) && t.tag(noun).IsNoun() && isSetOff && noun == t.nodes[phrase].first-1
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
	case c.isConnective(i):
	case word == "yet" && c.word(i+1) == "to":
		c.addToRelation(i)
	case particles[word] && i == verb+1 && c.nodes[i].child == none:
		c.addToRelation(i)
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
	add := func(object phrase, adjuncts ...int) {
		next := claim{
			verb: c.verb, isQualified: c.isQualified(object.head), isBound: c.isBound(object.head),
			subject: subject, relation: c.relation, object: object, stance: c.stance, isOneOfSeveral: len(c.subjects) > 1,
			trust: c.trust * c.trustBetween(subject.head, object.head, c.verb),
		}
		for _, i := range adjuncts {
			next.adjuncts = append(next.adjuncts, c.adjunctsAt(i, false)...)
		}
		if len(c.objects)+len(c.adjuncts) > 0 {
			next.adjuncts = append(next.adjuncts, c.always...)
		}
		claims = append(claims, next)
	}
	objects, main := c.objects, none
	if len(objects) == 0 {
		main = c.mainAdjunct()
		if main != none && c.label(main) == text.Advmod && c.label(c.verb) == text.Acl { // "listed above"
			return claims
		} else if main != none {
			objects = c.adjunctsAt(main, true)
		} else if len(c.always) > 0 {
			objects = c.always
		}
	}
	beside, apart := c.sortAdjuncts(main)
	for i, object := range objects {
		if i == len(objects)-1 || c.isName(object.head) && c.isName(objects[len(objects)-1].head) && !c.has(object.head, text.Det) {
			add(object, beside...)
		} else { // what follows the last of a list may be true of that alone
			isLater := func(adjunct int) bool {
				return adjunct > object.head && c.stance == Plain && c.label(adjunct) == text.Obl
			}
			add(object, slices.DeleteFunc(slices.Clone(beside), isLater)...)
		}
	}
	for _, i := range apart {
		for _, object := range c.adjunctsAt(i, true) {
			add(object)
		}
	}
	return claims
}

// sortAdjuncts orders those that follow the object in its fact, and parts them from those that make a fact by themselves.
func (c *clause) sortAdjuncts(main int) (beside, apart []int) {
	if main != none && c.label(main) == text.Ccomp { // anything after it would read as a part of what was said
		return nil, nil
	}
	var opening, clauses []int
	for _, i := range c.adjuncts {
		switch label := c.label(i); {
		case i == main:
		case main != none && c.standsAlone(main) && c.standsAlone(i):
			apart = append(apart, i)
		case label == text.Ccomp || label == text.Advcl && i > c.verb && c.tag(i) != text.VB:
			clauses = append(clauses, i)
		case i < c.verb:
			opening = append(opening, i)
		default:
			beside = append(beside, i)
		}
	}
	return slices.Concat(beside, opening, clauses), apart
}

// mainAdjunct is the one that serves as the object of a verb which has none.
func (c *clause) mainAdjunct() int {
	main := none
	for _, i := range c.adjuncts {
		switch {
		case examples[c.marker(i)]:
		case i > c.last || c.label(i) == text.Ccomp:
			return i
		case main == none:
			main = i
		}
	}
	return main
}

// standsAlone tells whether an adjunct makes a fact without the others, as the place and the day of a birth do.
func (c *clause) standsAlone(i int) bool {
	isEvent := c.has(c.last, text.AuxPass) || c.word(c.last) == "born" || c.word(c.last) == "died"
	isPlaceOrTime := (places[c.marker(i)] || c.label(i) == text.OblUnmarked) && (c.isName(i) || c.tag(i) == text.CD)
	return isEvent && c.stance == Plain && (c.label(i) == text.OblAgent || isPlaceOrTime)
}
