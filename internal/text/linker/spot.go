package linker

import (
	"bytes"
	"slices"

	"github.com/wikitab/wikitab/internal/base/count"
	"github.com/wikitab/wikitab/internal/model/passage"
	"github.com/wikitab/wikitab/internal/text/nlp/text"
)

// spot is a place that may be a mention. Spots may overlap.
type spot struct {
	Mention              // with a title only if an editor has linked it
	key      string      // of its text
	term     *term       // nil if the index lacks the name
	kind     text.Entity // of its last word
	isPerson bool        // in all its words
	after    before
	// outer is the longest known name that holds this one, and inner the longest that this one holds. Either may be nil.
	outer, inner *term
	whole        bool      // it is in no longer name, known or not
	features     []float32 // of its words and their neighbours
}

// extent is where a name stands in its sentence, in tokens.
type extent struct {
	start, end int
	term       *term
}

func (e extent) holds(other extent) bool {
	return e != other && e.start <= other.start && e.end >= other.end
}

// spotSentence takes all the known names between the editors' links, and the unknown names of people.
func (r *Reading) spotSentence(part int, tokens []text.Token) {
	const mostRivals = 2 * longestName // on each side; it keeps a long list of names linear
	var found []extent
	for start := range tokens {
		first := len(found)
		found = r.appendNames(found, tokens, start)
		end := unknownPerson(tokens, start)
		if end > start && !slices.ContainsFunc(found[first:], func(e extent) bool { return e.end == end }) {
			found = append(found, extent{start, end, nil})
		}
		t := &tokens[start]
		r.names += count.If(t.Begins)
		r.numbers += count.If(t.Tag == text.CD)
		r.pronouns += count.If(isPersonal(t))
	}
	for i, e := range found {
		s := spot{term: e.term, key: keyOfTokens(tokens[e.start:e.end]), kind: tokens[e.end-1].Entity}
		s.Passage, s.Span = part, passage.Span{Start: tokens[e.start].Start, End: tokens[e.end-1].End}
		s.isPerson, s.after = isPerson(tokens[e.start:e.end]), wordBefore(tokens, e.start)
		s.outer, s.inner = rivals(e, found[max(i-mostRivals, 0):min(i+mostRivals, len(found))])
		s.whole = s.outer == nil && !isInsideName(tokens, e.start) && !isInsideName(tokens, e.end)
		if t := e.term; t != nil {
			s.features = describePlace(tokens, e.start, e.end)
			s.features = append(s.features, flag(s.whole), flag(t.places == 0), level(t.places), level(r.sentences))
			t.notePlace(&s, tokens, e)
			r.known += count.If(s.whole)
		}
		r.spots = append(r.spots, s)
	}
	r.sentences++
	r.tokens += len(tokens)
}

// notePlace prefers the places where the name is whole.
func (t *term) notePlace(s *spot, tokens []text.Token, e extent) {
	const mostPlaces = 4
	t.places += count.If(s.whole)
	if t.place == nil || s.whole && t.places == 1 {
		t.passage, t.place, t.near, t.cues = s.Passage, s.features, nil, nil
	} else if !s.whole || t.places > mostPlaces {
		return
	}
	t.near = distinct(append(t.near, wordsAround(tokens, e.start, e.end)...))
	t.cues = append(t.cues, cuesAround(tokens, e.start, e.end))
}

// isPersonal is true of the pronouns of talk and advice, whose names are more often of things that have no article.
func isPersonal(t *text.Token) bool {
	return t.Lower == "we" || t.Lower == "you" || t.Lower == "i" && t.Tag == text.PRP
}

// rivals gives the longest known names around and within an extent.
func rivals(e extent, near []extent) (outer, inner *term) {
	longer := func(t, than *term) bool { return t != nil && (than == nil || len(t.key) > len(than.key)) }
	for _, other := range near {
		if other.holds(e) && longer(other.term, outer) {
			outer = other.term
		} else if e.holds(other) && longer(other.term, inner) {
			inner = other.term
		}
	}
	return outer, inner
}

// appendNames adds the known names that start at a token.
func (r *Reading) appendNames(found []extent, tokens []text.Token, start int) []extent {
	const mostSmallWords = 6 // in a row
	if first := &tokens[start]; !isProper(first.Text) && first.Tag != text.CD {
		return found
	}
	r.key = append(r.key[:0], nameKey...)
	small, proper := 0, false
	for at := start; at < min(start+longestName, len(tokens)) && tokens[at].Link == 0 && small <= mostSmallWords; at++ {
		r.key = appendName(r.key, &tokens[at], at == start)
		small++
		if isProper(tokens[at].Text) {
			small, proper = 0, true
		}
		if !proper || !endsName(&tokens[at]) {
			continue
		}
		if t := r.term(r.key); t != nil {
			found = append(found, extent{start, at + 1, t})
		}
	}
	return found
}

// term is nil for a name that the index lacks, and whose singular it lacks too.
func (r *Reading) term(key []byte) *term {
	if t := r.terms[string(key)]; t != nil {
		return t
	}
	n, plural := r.name(key), false
	if singular, cut := bytes.CutSuffix(key, []byte("s")); n == nil && cut && !bytes.HasSuffix(singular, []byte("'")) {
		n, plural = r.name(singular), true
	}
	if n == nil || len(n.senses) == 0 {
		return nil
	}
	t := &term{name: n, plural: plural, candidates: r.candidates(n)}
	r.terms[string(key)] = t
	r.ordered = append(r.ordered, t)
	return t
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
