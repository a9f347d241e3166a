package link

import (
	"slices"
	"strings"

	recognizer "github.com/wikitab/wikitab/internal/nlp/entity"
	"github.com/wikitab/wikitab/internal/nlp/text"
)

// spot is a place that may be a mention.
type spot struct {
	Mention         // with a title only if an editor has linked it
	key      string // of its text
	term     *term  // nil if the index lacks the name
	kind     text.Entity
	features []float32 // of its words and their neighbours
}

// spotSentence takes the editors' links, the longest known names between them, and the unknown names of people.
func (r *reader) spotSentence(passage int, tokens []text.Token) {
	for start := 0; start < len(tokens); {
		end, t := r.longestName(tokens, start)
		if end == start {
			end = unknownPerson(tokens, start)
		}
		if end == start {
			start++
			continue
		}
		s := spot{term: t, key: keyOfTokens(tokens[start:end]), kind: tokens[end-1].Entity}
		s.Passage, s.Span = passage, text.Span{Start: tokens[start].Start, End: tokens[end-1].End}
		if t != nil {
			s.features = describePlace(tokens, start, end)
			if t.places++; t.places == 1 {
				t.passage, t.kind, t.near = passage, s.kind, wordsAround(tokens, start, end)
			}
		}
		r.spots, start = append(r.spots, s), end
	}
}

// longestName gives start if no known name starts there.
func (r *reader) longestName(tokens []text.Token, start int) (end int, found *term) {
	const mostSmallWords = 3 // in a row
	if first := &tokens[start]; !isProper(first.Text) && first.Tag != text.CD {
		return start, nil
	}
	shortest := start
	if isInsideName(tokens, start) {
		if !isRole(&tokens[start-1]) {
			return start, nil
		}
		shortest++
	}
	end, r.key = start, append(r.key[:0], nameKey...)
	small, proper := 0, false
	for at := start; at < min(start+longestName, len(tokens)) && tokens[at].Link == 0 && small <= mostSmallWords; at++ {
		r.key = appendName(r.key, &tokens[at], at == start)
		if small++; isProper(tokens[at].Text) {
			small, proper = 0, true
		}
		if !proper || at < shortest || !endsName(&tokens[at]) || isInsideName(tokens, at+1) {
			continue
		}
		if t := r.term(r.key); t != nil && (found == nil || tokens[end].Tag != text.Comma || r.isOneName(t)) {
			end, found = at+1, t
		}
	}
	return end, found
}

// isRole is true of the "Coach" or "QB" that the recognizer has taken for the start of a name.
func isRole(t *text.Token) bool {
	return t.Begins && (t.Tag.IsAdjective() || t.Entity == text.Person && t.LowerCluster != 0 || len(t.Text) == 2 && strings.ToUpper(t.Text) == t.Text)
}

// isOneName tells "Newark, New Jersey", which is an article's title, from "Paris, France", which is two names.
func (r *reader) isOneName(t *term) bool {
	title, _ := t.likeliest()
	return strings.Contains(title, ",") && r.find(title).traits&redirected == 0
}

func endsName(t *text.Token) bool {
	switch t.Tag {
	case text.IN, text.DT, text.CC, text.TO, text.Comma, text.OpenBracket, text.Hyphen, text.Colon:
		return isProper(t.Text)
	}
	return t.Text != "."
}

// isInsideName tells whether the gap before a token lies between two words of one name.
func isInsideName(tokens []text.Token, at int) bool {
	if at == 0 || at == len(tokens) || tokens[at].Entity == text.NoEntity || tokens[at].Begins {
		return false
	}
	return !separates(&tokens[at-1]) && !separates(&tokens[at])
}

// separates is true of what may stand between two names that the recognizer has taken for one.
func separates(t *text.Token) bool { return !isWord(t) || t.Lower == "and" || t.Lower == "the" }

// unknownPerson gives the end of a person's name that starts at a token, or else start.
func unknownPerson(tokens []text.Token, start int) int {
	if first := &tokens[start]; !first.Begins || first.Entity != text.Person {
		return start
	}
	end := start + 1
	for isInsideName(tokens, end) {
		end++
	}
	if slices.ContainsFunc(tokens[start:end], func(t text.Token) bool { return t.Link > 0 }) {
		return start
	}
	return end
}

func describePlace(tokens []text.Token, start, end int) []float32 {
	const room = 48
	var before, after text.Token
	if start > 0 {
		before = tokens[start-1]
	}
	if end < len(tokens) {
		after = tokens[end]
	}
	first, last := &tokens[start], &tokens[end-1]
	return append(kindFeatures(make([]float32, 0, room), last.Entity),
		flag(start == 0), flag(end == start+1), flag(first.Begins), flag(after.Entity != text.NoEntity && !after.Begins),
		flag(first.Entity != text.NoEntity && !first.Begins), flag(last.Tag.IsProper()), flag(last.Tag.IsAdjective()), flag(last.Tag.IsNoun()),
		flag(last.Tag == text.NNPS), flag(!isProper(last.Text)), flag(recognizer.IsCalendarWord(first)), flag(len(last.Text) <= 2),
		flag(first.LowerCluster != 0), flag(last.LowerCluster != 0), flag(strings.ToUpper(last.Text) == last.Text),
		flag(isProper(before.Text) && start > 1), flag(isProper(after.Text)), flag(before.Tag == text.DT), flag(before.Tag == text.IN),
		flag(after.Tag.IsNoun()), flag(after.Lower == "of"), flag(after.Tag == text.CD), flag(before.Tag == text.Hyphen || after.Tag == text.Hyphen))
}
