package openie

import (
	"slices"

	"github.com/wikitab/wikitab/internal/text/nlp/text"
)

// cue is a word that takes the sentence's word from the claims around it. Cues are found by the words alone,
// because the sentences that have them are those that the parser gets wrong most often.
type cue struct {
	at          int
	stance      Stance
	first, last int // the tokens that it reaches
}

func (t *tree) appendCues(cues []cue) []cue {
	start := 0
	for end := range t.Tokens {
		if end+1 < len(t.Tokens) && t.word(end) != ";" && (t.word(end) != "," || t.word(end+1) != "but") {
			continue
		}
		for i := start; i <= end; i++ {
			if stance := t.stanceAt(i, start, end); stance != Plain && !t.nodes[i].bracketed {
				cues = append(cues, t.confined(cue{i, stance, start, end}))
			}
		}
		start = end + 1
	}
	return cues
}

// confined keeps a cue inside the quotation, or the clause about a noun, that it stands in.
func (t *tree) confined(c cue) cue {
	for i := c.at; i != text.Root && c.at > c.first; i = t.head(i) {
		label := t.label(i)
		isRelativeClause := label == text.AclRelcl && t.isRelative(t.afterComma(t.nodes[i].first))
		isSpeech := label == text.Ccomp && i > t.head(i) || t.nodes[i].quoted
		if isRelativeClause || isSpeech && c.stance != Reported {
			c.first, c.last = t.nodes[i].first, t.nodes[i].last
			break
		}
	}
	return c
}

func (t *tree) afterComma(i int) int {
	if t.word(i) == "," && i+1 < len(t.Tokens) {
		return i + 1
	}
	return i
}

var (
	// After "no", they deny the whole clause: "at no time", "by no means".
	noWays = text.Set("time point stage way means circumstance circumstances account sense case occasion")
	// After "in", they make the clause somebody's word.
	viewpoints = text.Set("opinion view eyes words estimation telling legend legends myth myths mythology folklore")
	// They report, unlike the other sayings, even where the parser has found no clause for them.
	claimings = inflected("claim allege argue assert believe insist contend suggest recall", "say says said thinks thought")
)

// stanceAt reads the word at i, in a part of the sentence from start to end.
func (t *tree) stanceAt(i, start, end int) Stance {
	before, word, next := t.word(i-1), t.word(i), t.word(i+1)
	switch {
	case word == "no" && noWays[next] && i > 0 && t.tag(i-1) == text.IN && (before != "in" || next != "time"),
		word == "yet" && next == "to", word == "not" && next == "once", word == "far" && next == "from" && t.has(i, text.Cop),
		word == "nowhere" && i == start:
		return Negated
	case word == "if" && before != "as" && before != "even" && next != "not" && next != "any", word == "unless",
		word == "long" && next == "as" && (before == "as" || before == "so") && i+2 <= end && t.tag(i+2) != text.CD,
		(word == "provided" || word == "providing") && next == "that" && before != "which",
		(word == "assuming" || word == "supposing") && (next == "that" || i == start && t.hasFiniteBeforeComma(i)),
		word == "case" && before == "in", word == "event" && t.word(i-2) == "in" && (next == "of" || next == "that"),
		word == "condition" && next == "that",
		i == start && text.OneOf(word, "should", "were", "had", "whether"),
		timeMarks[word] && t.tag(i) != text.RB && t.isFuture(start, end) && t.hasFiniteBeforeComma(i),
		word == "once" && i == start && t.isFuture(start, end):
		return Conditional
	case word == "per" && (i == start || before == "as"), word == "so" && before == "or" && t.word(i-2) == ",",
		viewpoints[word] && !t.isName(i) && t.marker(i) == "in" && (t.nodes[i].first == start || t.isSetOff(i) || word == "opinion"),
		claimings[word] && (next == "," || i+1 >= end) && i > start && t.isAttribution(i):
		return Reported
	}
	return Plain
}

// isAttribution tells the "he claims" that is set into a sentence from "the claims" and "was claimed".
func (t *tree) isAttribution(i int) bool {
	isActive := t.tag(i).IsVerb() || t.isName(i-1) || t.tag(i-1) == text.PRP
	return isActive && t.label(i) != text.AclRelcl && !t.has(i, text.AuxPass, text.Det, text.Amod, text.NmodPoss, text.Case)
}

func (t *tree) isFuture(start, end int) bool {
	return slices.ContainsFunc(t.Tokens[start:end+1], func(token text.Token) bool {
		return token.Tag == text.MD && (token.Lower == "will" || token.Lower == "shall" || token.Lower == "wo")
	})
}

func (t *tree) hasFiniteBeforeComma(i int) bool {
	for i++; i < len(t.Tokens) && t.word(i) != ","; i++ {
		if t.tag(i).IsFinite() {
			return true
		}
	}
	return false
}

// heed gives a plain claim the stance of the cues that reach it. It is false for one whose words would not show a
// denial or a condition.
func (t *tree) heed(cues []cue, c *claim) bool {
	for _, cue := range cues {
		if c.stance != Plain || c.verb < cue.first || c.verb > cue.last || t.isInPassing(c.verb, cue.at) {
			continue
		}
		switch {
		case c.shows(cue.at) && (cue.stance == Reported || cue.at > cue.first || t.marker(c.verb) != t.word(cue.at)):
			c.stance = cue.stance
		case cue.stance == Reported:
			c.relation.understood, c.stance = joinWords("reportedly", c.relation.understood), Reported
		default:
			return false
		}
	}
	return true
}

// isInPassing tells whether a verb only describes a noun, in a clause that a token is no part of.
func (t *tree) isInPassing(verb, token int) bool {
	for i := verb; i != text.Root; i = t.head(i) {
		if token >= t.nodes[i].first && token <= t.nodes[i].last {
			return false
		} else if label := t.label(i); label == text.Acl || label == text.AclRelcl {
			return true
		}
	}
	return false
}

func (c *claim) shows(token int) bool {
	has := func(p phrase) bool { return p.words.has(token) || p.preposition.has(token) }
	return c.relation.words.has(token) || has(c.subject) || has(c.object) || slices.ContainsFunc(c.adjuncts, has)
}
