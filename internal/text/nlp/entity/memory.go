package entity

import (
	"slices"

	"github.com/wikitab/wikitab/internal/model/passage"
	"github.com/wikitab/wikitab/internal/text/nlp/linear"
	"github.com/wikitab/wikitab/internal/text/nlp/text"
)

// Forget starts another document.
func (r *Recognizer) Forget() {
	clear(r.earlier)
	r.title = nil
}

// Expect makes the title of the document's article one name wherever it stands whole, if it is written as a name.
func (r *Recognizer) Expect(title string) {
	words := text.Tokenize(nil, passage.Passage{Text: passage.Unqualified(title)})
	if len(words) > 1 && IsWrittenAsName(words) && !slices.ContainsFunc(words, func(t text.Token) bool { return t.Text == "," }) {
		r.title = words
	}
}

// IsWrittenAsName is IsInTitleCase, but for the last syllable of a name such as "Song Joong-ki".
func IsWrittenAsName(words []text.Token) bool {
	const longestSyllable = 5
	last := len(words) - 1
	isSyllable := last > 2 && words[last-1].Text == "-" && len(words[last].Text) <= longestSyllable && !words[last].Tag.IsVerb()
	return IsInTitleCase(words) || isSyllable && IsInTitleCase(words[:last-1])
}

func (r *Recognizer) markTitle(s []text.Token) {
	goesOn := func(i int) bool { return text.At(s, i).Entity != text.NoEntity && !text.At(s, i).Begins }
	sameText := func(a, b text.Token) bool { return a.Text == b.Text }
	for start, end := 0, len(r.title); start < end && end <= len(s); start, end = start+1, end+1 {
		if s[start].Text == r.title[0].Text && slices.EqualFunc(s[start:end], r.title, sameText) && !goesOn(start) && !goesOn(end) {
			Mark(s[start:end], text.Miscellaneous)
		}
	}
}

// recall decides a name's kind together with its earlier mentions, and keeps it for the later ones.
func (r *Recognizer) recall(name []text.Token, scores kindScores) text.Entity {
	if r.earlier == nil {
		r.earlier = map[uint32]kindScores{}
	}
	key := Hash(name)
	for i, score := range r.earlier[key] {
		scores[i] += score * 3 / 4
	}
	r.earlier[key] = scores
	kind := scores.best()
	if kind == text.Person && len(name) > 1 {
		var part kindScores // either end of a person's name may stand for it
		part.add(text.Person, 3*hint)
		r.earlier[Hash(name[:1])], r.earlier[Hash(name[len(name)-1:])] = part, part
	}
	return kind
}

// markKnown finds the names of one word that the document has had before, but that were missed at the start of a sentence,
// or were run together with the year before them.
func (r *Recognizer) markKnown(s []text.Token) {
	for i := range s {
		t, before, next := &s[i], text.At(s, i-1), text.At(s, i+1)
		if !text.IsCapitalized(t.Text) || next.Entity != text.NoEntity {
			continue
		}
		isMissed := t.Entity == text.NoEntity && (t.Tag.IsProper() || t.LowerCluster == 0)
		isDated := t.Entity != text.NoEntity && !t.Begins && before.Begins && isDigit(before)
		if !isMissed && !isDated || IsCalendarWord(t) {
			continue
		}
		scores, known := r.earlier[Hash(s[i:i+1])]
		if isDated && known && scores.best() == text.Person {
			Mark(s[i-1:i], text.NoEntity)
			t.Begins = true
		} else if isMissed && known {
			Mark(s[i:i+1], text.Miscellaneous)
		}
	}
}

// Hash is the same for all names of the same words.
func Hash(name []text.Token) (hash uint32) {
	for i := range name {
		hash = linear.Join(hash, name[i].Word)
	}
	return hash
}
