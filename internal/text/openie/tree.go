package openie

import (
	"iter"
	"slices"

	"github.com/wikitab/wikitab/internal/text/nlp"
	"github.com/wikitab/wikitab/internal/text/nlp/text"
)

// none stands for no token.
const none = -1

// tree is a parsed sentence that can be walked downward.
type tree struct {
	*nlp.Sentence
	nodes []node
}

type node struct {
	child, sibling int // the first, and the next
	first, last    int // of its subtree
	bracketed      bool
	quoted         bool
}

func (t *tree) reset(s *nlp.Sentence) {
	repair(s.Tokens)
	t.Sentence, t.nodes = s, t.nodes[:0]
	brackets, quoted := 0, startsQuoted(s)
	for i := range s.Tokens {
		switch s.Tokens[i].Lower {
		case "(", "[":
			if slices.ContainsFunc(s.Tokens[i:], isClosing) { // one that is never closed would hide the rest
				brackets++
			}
		case `"`:
			quoted = opensQuotation(s.Passage.Text, s.Tokens[i].Start, quoted)
		}
		t.nodes = append(t.nodes, node{none, none, i, i, brackets > 0, quoted})
		if isClosing(s.Tokens[i]) {
			brackets = max(brackets-1, 0)
		}
	}
	for i := range slices.Backward(s.Tokens) {
		if head := s.Tokens[i].Head; head != text.Root {
			t.nodes[i].sibling, t.nodes[head].child = t.nodes[head].child, i
		}
		for above := s.Tokens[i].Head; above != text.Root; above = s.Tokens[above].Head {
			t.nodes[above].first, t.nodes[above].last = min(t.nodes[above].first, i), max(t.nodes[above].last, i)
		}
	}
}

func isClosing(t text.Token) bool { return t.Lower == ")" || t.Lower == "]" }

func (t *tree) label(i int) text.Label { return t.Tokens[i].Label }
func (t *tree) tag(i int) text.Tag     { return t.Tokens[i].Tag }
func (t *tree) head(i int) int         { return t.Tokens[i].Head }

// word is in small letters, and "" for none.
func (t *tree) word(i int) string {
	if i < 0 || i >= len(t.Tokens) {
		return ""
	}
	return t.Tokens[i].Lower
}

func (t *tree) children(i int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for child := t.nodes[i].child; child != none && yield(child); {
			child = t.nodes[child].sibling
		}
	}
}

// child is the first that has one of the labels.
func (t *tree) child(i int, labels ...text.Label) int {
	for child := range t.children(i) {
		if slices.Contains(labels, t.label(child)) {
			return child
		}
	}
	return none
}

func (t *tree) has(i int, labels ...text.Label) bool { return t.child(i, labels...) != none }

// marker is a phrase's preposition or conjunction, or "".
func (t *tree) marker(i int) string { return t.word(t.child(i, text.Mark, text.Case)) }

// contains tells whether a subtree has one of some words.
func (t *tree) contains(i int, words map[string]bool) bool {
	return slices.ContainsFunc(t.Tokens[t.nodes[i].first:t.nodes[i].last+1], func(token text.Token) bool { return words[token.Lower] })
}

// isSetOff tells whether a comma, dash or bracket parts a phrase from what it follows.
func (t *tree) isSetOff(i int) bool {
	first := t.nodes[i].first
	for _, word := range [...]string{t.word(first), t.word(first - 1)} {
		if word == "," || word == "--" || word == "(" || word == ";" || word == ":" {
			return true
		}
	}
	return false
}

// isPredicate is true of a verb, and of what a copula says of its subject.
func (t *tree) isPredicate(i int) bool {
	label := t.label(i)
	if t.tag(i).IsVerb() {
		return text.OneOf(label, text.RootLabel, text.Conj, text.Parataxis, text.Ccomp, text.Xcomp, text.Advcl, text.Acl,
			text.AclRelcl, text.Csubj) || t.has(i, text.Nsubj, text.NsubjPass)
	}
	return t.has(i, text.Cop)
}

// isName is true of a proper noun.
func (t *tree) isName(i int) bool { return t.tag(i).IsProper() }

func (t *tree) isConnective(i int) bool {
	atEdge := i == t.nodes[t.head(i)].first || i+1 < len(t.Tokens) && t.tag(i+1).IsPunctuation()
	return t.nodes[i].child == none && (connectives[t.word(i)] || edgeWords[t.word(i)] && atEdge)
}

func (t *tree) isRelative(i int) bool {
	tag := t.tag(i)
	return tag >= text.WDT && tag <= text.WRB || t.word(i) == "that" && t.label(i) != text.Det
}
