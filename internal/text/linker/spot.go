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
	scene    scene

	isRare       bool // its last word is no common one
	isInHeadline bool
	// alone is true of a name that the recognizer takes for no part of a longer one, and for no common word.
	alone bool
	// outer is the longest known name that holds this one, and inner the longest that this one holds. Either may be nil.
	outer, inner *term
	// left and right are the longest known names that touch this one, as "English" does "Premier League". Either may be nil.
	left, right *term
	whole       bool   // it is in no longer name, known or not
	features    packed // of its words and their neighbours
}

// extent is where a name stands in its sentence, in tokens.
type extent struct {
	start, end int
	term       *term
}

func (e extent) holds(other extent) bool {
	return e != other && e.start <= other.start && e.end >= other.end
}

// spotSentence takes all the known names between the editors' links, and the unknown ones that may be short for another.
func (r *Reading) spotSentence(part int, tokens []text.Token) {
	const mostRivals = 2 * longestName // on each side; it keeps a long list of names linear
	var found []extent
	for start := range tokens {
		first := len(found)
		found = r.appendNames(found, tokens, start)
		for _, end := range [...]int{unknownWord(tokens, start), unknownName(tokens, start)} {
			if end > start && !slices.ContainsFunc(found[first:], func(e extent) bool { return e.end == end }) {
				found = append(found, extent{start, end, nil})
			}
		}
		t := &tokens[start]
		r.names += count.If(t.Begins)
		r.numbers += count.If(t.Tag == text.CD)
		r.pronouns += count.If(isPersonal(t))
	}
	scenes := r.scenesOf(tokens)
	r.themes = append(r.themes, themeOf(part, tokens))
	for i, e := range found {
		s := spot{term: e.term, key: keyOfTokens(tokens[e.start:e.end]), kind: tokens[e.end-1].Entity}
		s.Passage, s.Span = part, passage.Span{Start: tokens[e.start].Start, End: tokens[e.end-1].End}
		s.isPerson, s.after = isPerson(tokens[e.start:e.end]), wordBefore(tokens, e.start)
		s.isRare, s.isInHeadline = tokens[e.end-1].LowerCluster == 0, isHeadline(tokens)
		s.noteRivals(e, found[max(i-mostRivals, 0):min(i+mostRivals, len(found))])
		isCut := isInsideName(tokens, e.start) || isInsideName(tokens, e.end)
		s.whole = s.outer == nil && !isCut
		s.alone = !isCut && !isCommonStart(tokens, e)
		s.scene = scenes.at(e.start, e.end)
		if t := e.term; t != nil {
			place := describePlace(tokens, e.start, e.end)
			place = append(place, flag(s.whole), flag(t.places == 0), level(t.places), level(r.sentences))
			around := cuesAround(tokens, e.start, e.end)
			s.features = pack(place, r.describeBorders(tokens, e.start, e.end, around))
			t.notePlace(&s, place, tokens, e, around)
			r.known += count.If(s.whole)
		}
		r.spots = append(r.spots, s)
	}
	r.sentences++
	r.tokens += len(tokens)
}

// notePlace prefers the places where the name is whole.
func (t *term) notePlace(s *spot, place []float32, tokens []text.Token, e extent, around cues) {
	const mostPlaces = 4
	t.places += count.If(s.whole)
	t.habits.note(s, tokens, e)
	t.calledAs |= s.scene.called()
	if t.place == nil || s.whole && t.places == 1 {
		t.passage, t.place, t.scene, t.near, t.cues = s.Passage, place, s.scene, nil, nil
	} else if !s.whole || t.places > mostPlaces {
		return
	}
	t.near = distinct(append(t.near, wordsAround(tokens, e.start, e.end)...))
	t.cues = append(t.cues, around)
}

// isPersonal is true of the pronouns of talk and advice, whose names are more often of things that have no article.
func isPersonal(t *text.Token) bool {
	return t.Lower == "we" || t.Lower == "you" || t.Lower == "i" && t.Tag == text.PRP
}

// noteRivals finds the longest known names around, within and beside a spot's extent.
func (s *spot) noteRivals(e extent, near []extent) {
	longer := func(t, than *term) *term {
		if t != nil && (than == nil || len(t.key) > len(than.key)) {
			return t
		}
		return than
	}
	for _, other := range near {
		switch {
		case other.holds(e):
			s.outer = longer(other.term, s.outer)
		case e.holds(other):
			s.inner = longer(other.term, s.inner)
		case other.end == e.start:
			s.left = longer(other.term, s.left)
		case other.start == e.end:
			s.right = longer(other.term, s.right)
		}
	}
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
		if t := r.term(tokens, start, at+1); t != nil || r.edited[string(r.key)] {
			found = append(found, extent{start, at + 1, t})
		}
	}
	return found
}

// term is that of tokens[start:end], whose key is r.key. It is nil for a name of which not even a guess is known.
func (r *Reading) term(tokens []text.Token, start, end int) *term {
	if t, isTried := r.terms[string(r.key)]; isTried {
		return t
	}
	n := r.name(r.key)
	if n == nil && !isFullName(tokens, start, end) && !bytes.HasSuffix(r.key, []byte("s")) {
		return nil // guesses for every run of words would take too long
	}
	if n == nil {
		n = r.unaccented(string(r.key[len(nameKey):]))
	}
	r.guessSenses(n)
	if len(n.senses) == 0 {
		r.terms[string(r.key)] = nil
		return nil
	}
	t := &term{name: n, candidates: r.candidates(n), lastWord: tokens[end-1].Word}
	r.terms[string(r.key)] = t
	r.ordered = append(r.ordered, t)
	return t
}

// isFullName is true of a word, and of words that are no part of a longer name.
func isFullName(tokens []text.Token, start, end int) bool {
	return end == start+1 || !isInsideName(tokens, start) && !isInsideName(tokens, end) && tokens[start].Entity != text.NoEntity
}

// isCommonStart is true of a word that may have its capital only because it starts the sentence.
func isCommonStart(tokens []text.Token, e extent) bool {
	return e.end == 1 && tokens[0].Entity == text.NoEntity && !tokens[0].Tag.IsProper()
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

// unknownWord gives the end of a headline's word with a capital, or else start.
func unknownWord(tokens []text.Token, start int) int {
	return start + count.If(isHeadline(tokens) && isProper(tokens[start].Text) && tokens[start].Link == 0)
}

// unknownName gives the end of the recognizer's name that starts at a token, or else start.
func unknownName(tokens []text.Token, start int) int {
	if !tokens[start].Begins {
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
