package openie

import (
	"math/bits"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/text/nlp/text"
)

// tokenSet is some tokens of a sentence.
type tokenSet [(text.LongestSentence + 63) / 64]uint64

func (s *tokenSet) add(i int)     { s[i/64] |= 1 << (i % 64) }
func (s *tokenSet) remove(i int)  { s[i/64] &^= 1 << (i % 64) }
func (s tokenSet) has(i int) bool { return s[i/64]>>(i%64)&1 == 1 }

func (s tokenSet) all(yield func(int) bool) {
	for at, word := range s {
		for ; word != 0; word &= word - 1 {
			if !yield(64*at + bits.TrailingZeros64(word)) {
				return
			}
		}
	}
}

func (s tokenSet) size() (size int) {
	for _, word := range s {
		size += bits.OnesCount64(word)
	}
	return size
}

func (s tokenSet) with(other tokenSet) tokenSet {
	for i := range s {
		s[i] |= other[i]
	}
	return s
}

// phrase is an argument, or an adjunct of one.
type phrase struct {
	head        int
	preposition tokenSet
	words       tokenSet
	article     bool // it shares the "a" of the phrase that it is joined to
	owner       int  // the noun that its "whose" stands for, or none
}

// bare drops the preposition that a noun has in its own clause.
func (p phrase) bare() phrase {
	p.preposition = tokenSet{}
	return p
}

func (t *tree) whole(set *tokenSet, i int) {
	for j := t.nodes[i].first; j <= t.nodes[i].last; j++ {
		set.add(j)
	}
}

// gather adds a word with what belongs to it, and without the asides that give facts of their own.
func (t *tree) gather(set *tokenSet, i int) {
	set.add(i)
	for child := range t.children(i) {
		if !t.isAside(child) {
			t.gather(set, child)
		}
	}
}

func (t *tree) isAside(i int) bool {
	if head := t.head(i); t.nodes[i].bracketed && !t.nodes[head].bracketed {
		return true
	} else if t.nodes[i].quoted && t.nodes[head].quoted {
		return false
	}
	switch label, head := t.label(i), t.head(i); {
	case i < head: // "Born in Ulm, Einstein"
		last := t.nodes[i].last
		isDescribed := t.isName(head) || (label == text.Acl || label == text.Advcl) && t.tag(head).IsNoun()
		return isDescribed && label != text.Amod && label != text.Compound && label != text.Punct && !t.has(head, text.Cop) &&
			(t.word(last) == "," || t.word(last+1) == "," || t.word(last+1) == "-" && t.Tokens[last].End < t.Tokens[last+1].Start)
	case label == text.AclRelcl && t.isName(head) && t.Tokens[head].Link != 0: // the link says who is meant
		return true
	case label == text.Appos:
		return t.isSetOff(i) && !t.isRegion(i) && t.tag(i) != text.CD
	default:
		return (label == text.AclRelcl || label == text.Acl || label == text.Parataxis || label == text.Advcl) && t.isSetOff(i)
	}
}

// isRegion finds the Ohio of "Dayton, Ohio".
func (t *tree) isRegion(i int) bool {
	return t.isName(i) && t.isName(t.head(i)) && t.Tokens[i].Entity == text.Location && !t.has(i, text.Det)
}

// phraseAt gives a noun with its modifiers. Those that skip picks are left out.
func (t *tree) phraseAt(i int, skip func(child int) bool) phrase {
	p := phrase{head: i, owner: none}
	for child := range t.children(i) {
		switch label := t.label(child); {
		case skip != nil && skip(child), t.isAside(child), label == text.Cc:
		case label == text.CcPreconj && !text.OneOf(t.word(child), "neither", "either"):
		case label == text.Case && child < i, label == text.Mark && t.tag(i) == text.VBG:
			p.preposition, p.words = p.preposition.with(p.words), tokenSet{} // "shortly after"
			t.whole(&p.preposition, child)
		default:
			t.gather(&p.words, child)
		}
	}
	p.words.add(i)
	return p
}

// alone gives a phrase of one token.
func (t *tree) alone(i int) phrase {
	p := phrase{head: i, owner: none}
	p.words.add(i)
	return p
}

// clauseAt gives a whole clause as an argument.
func (t *tree) clauseAt(i int) phrase {
	p := phrase{head: i, owner: none}
	t.gather(&p.words, i)
	return p
}

// withoutModifier gives the noun that a clause or an apposition describes.
func (t *tree) withoutModifier(modifier int) phrase {
	noun := t.head(modifier)
	return t.phraseAt(noun, func(child int) bool {
		isFromModifierOn := child == modifier || child > modifier && modifier > noun
		return isFromModifierOn || t.label(child) == text.Conj || t.has(noun, text.Cop) && t.isOfClause(child)
	})
}

// isOfClause tells what a copula's clause has from what its noun or adjective has.
func (t *tree) isOfClause(child int) bool {
	switch t.label(child) {
	case text.Nsubj, text.NsubjPass, text.Csubj, text.Cop, text.Aux, text.AuxPass, text.Mark, text.Expl,
		text.Obl, text.OblAgent, text.OblUnmarked, text.Advcl, text.Parataxis, text.Discourse, text.Ccomp, text.Xcomp:
		return true
	case text.Conj:
		return t.isPredicate(child) || t.has(child, text.Nsubj)
	case text.Advmod:
		return child < t.child(t.head(child), text.Cop) || negations[t.word(child)] || t.isConnective(child)
	default:
		return child < t.child(t.head(child), text.Cop)
	}
}

// members gives a phrase for each of the things that "and" joins, unless only all together are meant.
func (t *tree) members(i int, skip func(int) bool, together bool) []phrase {
	isMember := func(child int) bool { return t.label(child) == text.Conj && (skip == nil || !skip(child)) }
	var others []int
	joined := false
	for child := range t.children(i) {
		if isMember(child) {
			conjunction := t.word(t.child(child, text.Cc))
			others = append(others, child)
			joined = joined || conjunction == "and" || conjunction == "as"
			// "her friend and rival"
			isSameThing := t.has(i, text.NmodPoss) && t.tag(child) == text.NN && !t.has(child, text.NmodPoss, text.Det)
			isOtherKind := t.tag(child).IsVerb() != t.tag(i).IsVerb()
			together = together || isSameThing || isOtherKind || text.OneOf(conjunction, "or", "nor", "but", "/")
		}
	}
	// "Its income comes from fish and timber" is true of neither alone. Names and dates are still worth a fact each.
	isEntity := func(member int) bool {
		return t.isName(member) || t.tag(member) == text.CD || t.Tokens[member].Link != 0
	}
	together = together || t.has(i, text.Case) && !isEntity(i) && !slices.ContainsFunc(others, isEntity)
	if !joined || together || t.marker(i) == "between" || t.marker(i) == "among" || t.isRespective(i) {
		return []phrase{t.withName(t.phraseAt(i, skip))}
	}
	all := []phrase{t.withName(t.phraseAt(i, func(child int) bool { return isMember(child) || skip != nil && skip(child) }))}
	// In "creator and producer of the series", both are of it.
	last := others[len(others)-1]
	owner, firstOwner := t.child(last, text.Nmod), t.child(i, text.Nmod)
	if owner != none && firstOwner == none && !t.isName(i) && !t.has(last, text.Det, text.NmodPoss, text.Nummod, text.Case) {
		t.gather(&all[0].words, owner)
	}
	for _, other := range others {
		if t.Tokens[other].Entity == text.Location && t.Tokens[i].Entity != text.Location && !t.has(other, text.Cc) {
			continue // it is where the one before it is
		}
		isBareName := t.isName(other) && !t.has(other, text.Det, text.Case)
		if isBareName && !t.isName(i) && firstOwner != none && t.isName(t.nodes[firstOwner].last) {
			continue // in "the designer of A, B and C", it goes with A
		}
		for _, p := range t.members(other, nil, false) {
			if p.preposition.size() == 0 {
				p.preposition = all[0].preposition
			}
			article := t.word(t.child(i, text.Det))
			p.article = text.OneOf(article, "a", "an") && t.tag(p.head) == text.NN && !t.has(p.head, text.Det, text.NmodPoss, text.Nummod)
			all = append(all, p)
		}
	}
	return all
}

// isRespective tells whether "respectively" pairs the members of a list with those of another.
func (t *tree) isRespective(i int) bool {
	last := t.nodes[i].last
	return t.word(last) == "respectively" || t.word(last+1) == "respectively" || t.word(last+2) == "respectively"
}

// withName puts the name back into "his second wife, Ada Roe", and makes it the head.
func (t *tree) withName(p phrase) phrase {
	name := t.child(p.head, text.Appos)
	isNamed := name != none && t.tag(p.head) == text.NN && t.isName(name)
	if isNamed && p.head == 0 && t.word(1) == ":" { // "Note: The Leeds Open"
		return t.phraseAt(name, nil)
	}
	if isNamed && t.Tokens[name].Entity == text.Location && t.has(p.head, text.Nmod) && !placeNouns[t.word(p.head)] {
		return p // "an inscription at the church, Dorset" only lies there
	}
	if isNamed && !t.nodes[name].bracketed && !t.has(name, text.Conj, text.Det) && !t.followsOtherName(name) {
		p.words, p.head = p.words.with(t.phraseAt(name, nil).words), name
	}
	return p
}

// write adds tokens as the sentence has them, without loose punctuation at their ends. Spell may put other words for one.
func (t *tree) write(out *strings.Builder, set tokenSet, spell func(token int) string) {
	t.trim(&set)
	last := none
	for i := range set.all {
		token := &t.Tokens[i]
		switch {
		case last == i-1 && last != none:
			out.WriteString(t.Passage.Text[t.Tokens[last].End:token.Start])
		case token.Tag == text.Comma && last != none && t.word(i-1) != ")": // it closes an aside that is left out
			continue
		case out.Len() > 0 && (last == none || token.Start > t.Tokens[i-1].End || !token.Tag.IsPunctuation() && token.Tag != text.POS):
			out.WriteByte(' ')
		}
		out.WriteString(spell(i))
		last = i
	}
}

func (t *tree) trim(set *tokenSet) {
	first, last, quotes := none, none, 0
	for i := range set.all {
		if t.word(i) == `"` {
			quotes++
		}
		if !t.tag(i).IsPunctuation() {
			last = i
			if first == none {
				first = i
			}
		}
	}
	inner := 0 // quotation marks between the words, which those at the ends must pair
	for i := range set.all {
		if i > first && i < last && t.word(i) == `"` {
			inner++
		}
	}
	for i := range set.all {
		isQuote := t.word(i) == `"`
		closesBracket := t.word(i) == ")" && first != none && !t.nodes[first].bracketed && t.nodes[last].bracketed
		pairs := isQuote && inner%2 == 1 && quotes%2 == 0 || closesBracket
		if (i < first || i > last) && !pairs || isQuote && quotes%2 == 1 {
			set.remove(i)
		}
	}
}
