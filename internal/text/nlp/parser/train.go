package parser

import (
	"math"

	"github.com/wikitab/wikitab/internal/text/nlp/linear"
	"github.com/wikitab/wikitab/internal/text/nlp/text"
)

// Train learns the shapes of trees, with an update where the beam's best is furthest ahead of the truth (Huang et al., 2012).
func (p *Parser) Train(plan linear.Plan, width int, sentences [][]text.Token) linear.Model {
	type sample struct {
		sentence []text.Token
		actions  []action
	}
	samples := make([]sample, len(sentences))
	for i, sentence := range sentences {
		samples[i] = sample{sentence, p.oracle(sentence)}
	}
	return linear.Train(plan, samples, func(t *linear.Trainer) func(sample) {
		p := Parser{Backward: p.Backward}
		return func(one sample) { p.learn(t, width, one.sentence, one.actions) }
	})
}

// handicapped makes the truth win by a margin. It holds back the right action, wherever the search is.
type handicapped struct {
	*linear.Trainer
	right action
}

const margin = 40

func (h *handicapped) Score(features []uint32, scores []int32) {
	h.Trainer.Score(features, scores)
	scores[h.right] -= margin
}

func (p *Parser) learn(t *linear.Trainer, width int, sentence []text.Token, actions []action) {
	p.start(sentence)
	for i := range sentence { // some words are hidden, as those of new text will be unknown
		if t.Random.Uint32()%10 == 0 && p.words[i+1].tag <= uint32(text.VBG) {
			p.words[i+1].word = t.Random.Uint32()
		}
	}
	var gold, worstGold, worstBest, worst int32
	model := &handicapped{Trainer: t}
	beam := 0
	for _, a := range actions {
		model.right = a
		next := p.advance(model, Search{Width: width, Slack: math.MaxInt32 / 2}, beam)
		gold = p.follow(model, gold, next)
		if lead := p.states[next].score - p.states[gold].score; gold != int32(next) && lead >= worst {
			worst, worstGold, worstBest = lead, gold, int32(next)
		}
		beam = next
	}
	for ; worstGold != worstBest; worstGold, worstBest = p.states[worstGold].previous, p.states[worstBest].previous {
		p.update(t, worstGold, 1)
		p.update(t, worstBest, -1)
	}
	t.Step()
}

// update changes the weights of the action that led to a state.
func (p *Parser) update(t *linear.Trainer, state, by int32) {
	s := &p.states[state]
	p.describe(&p.states[s.previous])
	t.Update(p.features.All(), int(s.action), by)
}

// follow finds the true successor of the true state. If the beam has lost it, it takes the last place there.
func (p *Parser) follow(model *handicapped, gold int32, beam int) int32 {
	for i := beam; i < len(p.states); i++ {
		if s := &p.states[i]; s.previous == gold && s.action == model.right {
			return int32(i)
		}
	}
	p.describe(&p.states[gold])
	model.Score(p.features.All(), p.scores[:actionCount])
	last := len(p.states) - 1
	p.states[last] = p.after(move{gold, p.states[gold].score + p.scores[model.right], model.right})
	return int32(last)
}

// oracle gives the actions that build a tree, once its crossing links are lifted. A word takes its left children first.
func (p *Parser) oracle(sentence []text.Token) []action {
	heads := make([]int, len(sentence))
	for i, head := range projective(sentence) {
		heads[p.turn(i, len(heads))] = p.turn(head, len(heads))
	}
	taking := func(child int, side action) action {
		if side == p.side(subject) && sentence[p.turn(child, len(heads))].Label.IsSubject() {
			return subject
		}
		return side
	}
	waiting := make([]int, len(heads))
	for _, head := range heads {
		if head != text.Root {
			waiting[head]++
		}
	}
	var actions []action
	var stack []int
	for next := 0; next < len(heads) || len(stack) > 1; {
		top := len(stack) - 1
		switch {
		case top > 0 && heads[stack[top-1]] == stack[top]:
			waiting[stack[top]]--
			actions = append(actions, taking(stack[top-1], left))
			stack = append(stack[:top-1], stack[top])
		case top > 0 && heads[stack[top]] == stack[top-1] && waiting[stack[top]] == 0:
			waiting[stack[top-1]]--
			actions = append(actions, taking(stack[top], right))
			stack = stack[:top]
		default:
			actions = append(actions, shift)
			stack = append(stack, next)
			next++
		}
	}
	return actions
}

func projective(sentence []text.Token) []int {
	heads := make([]int, len(sentence))
	for i := range sentence {
		heads[i] = sentence[i].Head
	}
	crosses := func(child int) bool {
		for i := min(child, heads[child]) + 1; i < max(child, heads[child]); i++ {
			above := i
			for above != text.Root && above != heads[child] {
				above = heads[above]
			}
			if above != heads[child] {
				return true
			}
		}
		return false
	}
	for lifted := true; lifted; {
		lifted = false
		for child := range heads {
			if heads[child] != text.Root && crosses(child) {
				heads[child], lifted = heads[heads[child]], true
			}
		}
	}
	return heads
}
