// Package parser finds the dependency tree of a tagged sentence: its shape by a beam search over arc-standard
// transitions, and then each link's label with the whole tree in view.
package parser

import (
	"slices"

	"github.com/wikitab/wikitab/internal/text/nlp/linear"
	"github.com/wikitab/wikitab/internal/text/nlp/text"
)

type action uint8

const (
	shift   action = iota
	left           // the top of the stack takes the word below it
	right          // the word below takes the top
	subject        // the later word of the two takes the earlier as its subject: a clause has only one
	actionCount
)

// word is a token as the features see it.
type word struct{ word, tag, cluster, commas, verbs uint32 }

// subtree is a word on the stack, with what it has taken. Its numbers are indexes in Parser.words, where 0 is none.
type subtree struct {
	head, first, last          uint8
	left, left2, right, right2 uint8 // its outermost children
	marker, helper             uint8 // its preposition or conjunction; its outermost auxiliary
	lefts, rights              uint8
	hasSubject, hasConjunction bool
}

// state is a stack, as its top and the state whose top is below that, and the place in the sentence.
type state struct {
	subtree
	action          action
	next            uint8
	below, previous int32
	score           int32
}

// Parser keeps memory from sentence to sentence. It is for one goroutine.
type Parser struct {
	// Backward reads from the end, with a model of its own. Its mistakes are other ones.
	Backward bool

	words    []word // the sentence, with none before it and three after
	states   []state
	heads    []int
	moves    []move
	features linear.Features
	scores   [linear.MostClasses]int32
	children []children
}

type move struct {
	from   int32
	score  int32
	action action
}

// Search says how wide the beam is, and how far behind the best a state may fall.
type Search struct {
	Width int
	Slack int32

	// Advice is another parser's heads, or nil. Each move against them costs Dissent.
	Advice  []int
	Dissent int32
}

// Parse gives the head of each token. They last until the next call.
func (p *Parser) Parse(model linear.Scorer, search Search, sentence []text.Token) []int {
	p.start(sentence)
	beam := 0
	for range 2*len(sentence) - 1 {
		beam = p.advance(model, search, beam)
	}
	p.heads = append(p.heads[:0], make([]int, len(sentence))...)
	place := func(word uint8) int { return p.turn(int(word)-1, len(sentence)) }
	p.heads[place(p.states[beam].head)] = text.Root
	for s := &p.states[beam]; s != &p.states[0]; s = &p.states[s.previous] {
		switch p.side(s.action) {
		case left:
			p.heads[place(s.left)] = place(s.head)
		case right:
			p.heads[place(s.right)] = place(s.head)
		default:
		}
	}
	return p.heads
}

// turn goes between a token's place in the sentence and its place in the order of reading.
func (p *Parser) turn(i, length int) int {
	if p.Backward && i != text.Root {
		return length - 1 - i
	}
	return i
}

// side is left or right for the subject's action, and any other action itself.
func (p *Parser) side(a action) action {
	switch {
	case a != subject:
		return a
	case p.Backward:
		return right
	}
	return left
}

func (p *Parser) start(sentence []text.Token) {
	p.words = append(p.words[:0], word{})
	var commas, verbs uint32
	for i := range sentence {
		t := &sentence[p.turn(i, len(sentence))]
		commas += linear.Flag(t.Tag == text.Comma || t.Tag == text.Colon)
		verbs += linear.Flag(t.Tag.IsVerb())
		p.words = append(p.words, word{t.Word, uint32(t.Tag), t.Cluster, commas, verbs})
	}
	p.words = append(p.words, word{}, word{}, word{})
	p.states = append(p.states[:0], state{next: 1})
}

// advance adds the best successors of the states from an index on, best first, and gives the index of these.
func (p *Parser) advance(model linear.Scorer, search Search, beam int) int {
	end := len(p.states)
	p.moves = p.moves[:0]
	for i := beam; i < end; i++ {
		s := &p.states[i]
		canShift, canReduce := int(s.next) < len(p.words)-3, p.states[s.below].head != 0
		scores := p.scores[:actionCount]
		p.describe(s)
		model.Score(p.features.All(), scores)
		if search.Advice != nil {
			p.heed(search, s, scores)
		}
		for a, score := range scores {
			if action(a) == shift && canShift || action(a) != shift && canReduce {
				p.offer(move{int32(i), s.score + score, action(a)}, search.Width)
			}
		}
	}
	for _, m := range p.moves {
		if m.score >= p.moves[0].score-search.Slack {
			p.states = append(p.states, p.after(m))
		}
	}
	return end
}

// heed lowers the scores of the moves that go against the advice. It is for a parser that reads forward.
func (p *Parser) heed(search Search, s *state, scores []int32) {
	top, below := int(s.head)-1, int(p.states[s.below].head)-1
	if below < 0 {
		return
	}
	topTakesBelow, belowTakesTop := search.Advice[below] == top, search.Advice[top] == below
	if !topTakesBelow {
		scores[left] -= search.Dissent
		scores[subject] -= search.Dissent
	}
	if !belowTakesTop {
		scores[right] -= search.Dissent
	}
	awaitsChild := belowTakesTop && slices.Contains(search.Advice[s.next-1:], top)
	if topTakesBelow || belowTakesTop && !awaitsChild {
		scores[shift] -= search.Dissent
	}
}

// offer keeps the best moves, in order.
func (p *Parser) offer(m move, width int) {
	if len(p.moves) < width {
		p.moves = append(p.moves, m)
	} else if m.score <= p.moves[width-1].score {
		return
	}
	at := len(p.moves) - 1
	for ; at > 0 && p.moves[at-1].score < m.score; at-- {
		p.moves[at] = p.moves[at-1]
	}
	p.moves[at] = m
}

func (p *Parser) after(m move) state {
	from := &p.states[m.from]
	below := &p.states[from.below]
	s := state{action: m.action, next: from.next, below: below.below, previous: m.from, score: m.score}
	child := below.head
	switch p.side(m.action) {
	case shift:
		s.subtree, s.next, s.below = subtree{head: from.next, first: from.next, last: from.next}, from.next+1, m.from
		return s
	case right:
		s.subtree, child = below.subtree, from.head
		s.last, s.right, s.right2, s.rights = from.last, from.head, below.right, min(below.rights+1, 4)
	default:
		s.subtree = from.subtree
		s.first, s.left, s.left2, s.lefts = below.first, below.head, from.left, min(from.lefts+1, 4)
	}
	switch tag := text.Tag(p.words[child].tag); {
	case m.action == subject:
		s.hasSubject = true
	case p.side(m.action) != p.side(subject): // small words stand before their heads
	case tag == text.CC:
		s.hasConjunction = true
	case tag >= text.IN && tag <= text.WRB:
		s.marker = child
	case tag.IsAuxiliary():
		s.helper = child
	}
	return s
}
