package openie

import (
	"strings"

	"github.com/wikitab/wikitab/internal/text/nlp"
	"github.com/wikitab/wikitab/internal/text/nlp/text"
)

// standing is how far a sentence vouches for one of its clauses.
type standing uint8

const (
	asserted standing = iota
	hearsay           // somebody says or finds it
	idle              // it is only supposed, wished, denied or asked, and gives no fact
)

// standingOf goes by the clause's place in the tree, and by quotation marks around it.
func (t *tree) standingOf(i int) standing {
	standing := max(t.byPlace(i), t.byWordBefore(i))
	if t.nodes[i].quoted && (t.nodes[t.nodes[i].first].quoted || t.has(i, text.Nsubj) && t.nodes[t.child(i, text.Nsubj)].quoted) {
		return max(standing, hearsay)
	}
	return standing
}

// byWordBefore finds the clause after "claiming" or "said that", wherever the parser has hung it.
func (t *tree) byWordBefore(i int) standing {
	subject := t.child(i, text.Nsubj, text.NsubjPass)
	if subject == none || subject > i || t.isRelative(subject) || !t.isFinite(i) {
		return asserted
	}
	before := t.nodes[subject].first - 1
	if t.word(before) == "that" {
		before--
	}
	if before >= 0 && sayings[t.word(before)] && t.tag(before).IsVerb() {
		return hearsay
	}
	return asserted
}

func (t *tree) byPlace(i int) standing {
	head := t.head(i)
	if head == text.Root {
		if last := len(t.Tokens) - 1; t.word(last) == "?" || t.word(last-1) == "?" && t.word(last) == `"` && t.nodes[i].quoted {
			return idle
		}
		return t.bySaying(i)
	}
	above := t.standingOf(head)
	switch t.label(i) {
	case text.Ccomp:
		isSaid := sayings[t.word(head)] || t.nodes[i].quoted && !t.nodes[head].quoted
		if !isSaid || t.has(i, text.Mark) && t.marker(i) != "that" || t.verbStance(head) != Plain || t.startsRelative(i) {
			return idle
		}
		return max(above, hearsay)
	case text.Csubj, text.Xcomp:
		return idle
	case text.Advcl:
		mark := t.marker(i)
		isUnreal := mark != "" && !realMarks[mark] || t.isCondition(i) || t.tag(i) == text.VB
		if isUnreal || t.verbStance(head) != Plain && !t.isFinite(i) {
			return idle
		}
		if t.marker(i) == "before" && endings[t.word(head)] && !t.has(head, text.Obj) {
			return idle
		}
		if t.verbStance(head) == Conditional && t.marker(i) != "because" && t.marker(i) != "although" {
			return idle
		}
	case text.Acl:
		if t.has(i, text.Mark) || t.isFinite(i) {
			return idle
		}
		return t.ofModifier(i, above)
	case text.AclRelcl, text.Appos:
		return t.ofModifier(i, above)
	case text.Conj, text.Parataxis:
		if conjunction := t.word(t.child(i, text.Cc)); conjunction == "or" || conjunction == "rather" {
			return idle
		}
	default:
	}
	return max(above, t.bySaying(i))
}

// ofModifier holds that what is said of a name, or in passing, is so even where the clause around it is not.
func (t *tree) ofModifier(i int, above standing) standing {
	noun := t.head(i)
	switch {
	case notions[strings.TrimSuffix(t.word(noun), "s")] && t.has(i, text.Nsubj, text.NsubjPass) && t.word(t.nodes[i].first) == "that":
		return idle
	case t.isName(noun) || t.isSetOff(i) && t.label(i) != text.Acl:
		return asserted
	case generics[t.word(t.child(noun, text.Det))] || generics[t.word(noun)]:
		return idle
	case t.head(noun) != text.Root && t.isPredicate(t.head(noun)) && t.verbStance(t.head(noun)) != Plain, t.verbStance(noun) != Plain:
		return idle
	}
	return above
}

// What follows these is their content.
var notions = text.Set(`rumour rumor claim belief idea theory allegation accusation possibility suggestion report hope fear
	notion view impression myth story statement assertion speculation argument assumption suspicion concern opinion
	misconception hypothesi charge chance risk`)

var generics = text.Set("no any every anyone anything those whoever nobody nothing none someone something everyone everything")

// bySaying finds the clause that ", he said" or "according to" hangs on.
func (t *tree) bySaying(i int) standing {
	if t.head(i) == text.Root && t.word(0) == "according" {
		return hearsay
	}
	for child := range t.children(i) {
		if t.label(child) == text.Parataxis && t.isBareSaying(child) || t.marker(child) == "according" {
			return hearsay
		}
	}
	return asserted
}

func (t *tree) isBareSaying(i int) bool {
	return (sayings[t.word(i)] || opinions[t.word(i)]) && !t.has(i, text.Ccomp, text.Obj, text.Xcomp, text.Obl)
}

func (t *tree) isCondition(i int) bool {
	for child := range t.children(i) {
		if label := t.label(child); (label == text.Mark || label == text.Case) && t.contains(child, conditions) {
			return true
		}
	}
	helper, subject := t.child(i, text.Aux, text.AuxPass, text.Cop), t.child(i, text.Nsubj, text.NsubjPass)
	inverted := helper != none && helper < subject && (t.word(helper) == "had" || t.word(helper) == "should" || t.word(helper) == "were")
	return inverted || conditions[t.word(i)] || t.word(i) == "long" && t.word(i-1) == "as"
}

func (t *tree) startsRelative(i int) bool {
	first := t.nodes[i].first
	return t.isRelative(first) && t.word(first) != "that"
}

// isStatement is false for a heading or an entry of a list, which has no verb of its own.
func (t *tree) isStatement() bool {
	for i := range t.Tokens {
		if !t.nodes[i].bracketed && (t.isFinite(i) || t.tag(i) == text.VBN && t.has(i, text.Nsubj)) {
			return true
		}
	}
	return false
}

func (t *tree) isFinite(i int) bool {
	if helper := t.child(i, text.Aux, text.AuxPass, text.Cop); helper != none {
		i = helper
	}
	return t.tag(i).IsFinite()
}

// verbStance is what a predicate's own auxiliaries and adverbs say.
func (t *tree) verbStance(i int) Stance {
	stance := Plain
	for child := range t.children(i) {
		if label := t.label(child); label == text.Advmod || label == text.Aux || label == text.Cc || label == text.CcPreconj {
			stance = weaker(stance, stanceOfWord(t.word(child)))
		}
	}
	return stance
}

func stanceOfWord(word string) Stance {
	switch {
	case negations[word]:
		return Negated
	case unreal[word] || doubts[word]:
		return Conditional
	case hedges[word]:
		return Reported
	}
	return Plain
}

// weaker keeps a negation above all, since to lose it would turn a fact round.
func weaker(a, b Stance) Stance {
	if a == Plain || b == Negated {
		return b
	}
	return a
}

// startsQuoted tells whether a quotation that an earlier sentence has opened is still open.
func startsQuoted(s *nlp.Sentence) bool {
	const longest = 2000
	before := s.Passage.Text[max(s.Tokens[0].Start-longest, 0):s.Tokens[0].Start]
	at := strings.LastIndexAny(before, `"“”`)
	return at >= 0 && opensQuotation(s.Passage.Text, s.Tokens[0].Start-len(before)+at, true)
}

// opensQuotation goes by the form of the mark at an offset or the spaces around it, and else by turns.
func opensQuotation(passage string, at int, isOpen bool) bool {
	mark := passage[at:]
	if mark[0] != '"' {
		return strings.HasPrefix(mark, "“") || strings.HasPrefix(mark, "«") || strings.HasPrefix(mark, "„") || mark[0] == '`'
	}
	spaceBefore := at == 0 || strings.ContainsRune(" ([", rune(passage[at-1]))
	spaceAfter := len(mark) == 1 || strings.ContainsRune(" ,.;:)", rune(mark[1]))
	if spaceBefore != spaceAfter {
		return spaceBefore
	}
	return !isOpen
}
