package library

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/wikitab/wikitab/internal/index"
)

// Piece is a stretch of a text, which is marked if it is what was searched for.
type Piece struct {
	Text   string
	Marked bool
}

type stretch struct{ start, end int }

// matches gives where the query's phrases stand in a text, in order and without overlaps.
func (q Query) matches(text string) (found []stretch) {
	if len(q.Phrases) == 0 {
		return nil
	}
	var words []string
	var starts []int
	for word := range index.Words(text) {
		words, starts = append(words, string(word.Folded)), append(starts, word.Start)
		for _, phrase := range q.Phrases {
			first, at := len(words)-len(phrase.Words), 0
			for first >= 0 && at < len(phrase.Words) && phrase.Term(at).Matches(words[first+at]) {
				at++
			}
			if at < len(phrase.Words) {
				continue
			}
			start := starts[first]
			for len(found) > 0 && found[len(found)-1].end >= start {
				start, found = min(start, found[len(found)-1].start), found[:len(found)-1]
			}
			found = append(found, stretch{start, word.End})
		}
	}
	return found
}

// Mark parts a text at the query's phrases.
func (q Query) Mark(text string) (pieces []Piece) {
	at := 0
	for _, match := range q.matches(text) {
		pieces = append(pieces, Piece{text[at:match.start], false}, Piece{text[match.start:match.end], true})
		at = match.end
	}
	return slices.DeleteFunc(append(pieces, Piece{text[at:], false}), func(p Piece) bool { return p.Text == "" })
}

// Passage cuts a text to about so many bytes on one line, where it has the most matches.
func (q Query) Passage(text string, size int) string {
	text = strings.Join(strings.Fields(text), " ")
	if len(text) <= size {
		return text
	}
	matches := q.matches(text)
	start, most, last := 0, 0, 0
	for i, match := range matches {
		for last < len(matches) && matches[last].start < match.start+size/2 {
			last++
		}
		if last-i > most {
			start, most = max(0, min(match.start-size/4, len(text)-size)), last-i
		}
	}
	// A cut falls at a space if one is near, and never inside a character.
	const near = 20
	cut := func(at int) int {
		if space := strings.IndexByte(text[at:min(at+near, len(text))], ' '); space >= 0 {
			return at + space
		}
		for at < len(text) && !utf8.RuneStart(text[at]) {
			at++
		}
		return at
	}
	end, before, after := cut(start+size), "", ""
	if end < len(text) {
		after = " …"
	}
	if start > 0 {
		start, before = cut(start), "… "
	}
	return before + strings.TrimSpace(text[min(start, end):end]) + after
}

// Shown picks up to so many of an entry's values, each once. Those that the query is about are never left out for others.
func (q Query) Shown(e Entry, most int) (values []Value, more int) {
	seen := map[[2]string]bool{}
	var wanted []bool
	spare := most
	for _, v := range e.Values {
		key := index.Key(v.Field)
		if seen[[2]string{key, v.Text}] {
			continue
		}
		seen[[2]string{key, v.Text}] = true
		is := len(q.matches(v.Text)) > 0 || slices.ContainsFunc(q.Filters, func(f Filter) bool { return index.Key(f.Field) == key })
		if values, wanted = append(values, v), append(wanted, is); is {
			spare--
		}
	}
	all, kept := len(values), values[:0]
	for i, v := range values {
		if len(kept) < most && (wanted[i] || spare > 0) {
			if kept = append(kept, v); !wanted[i] {
				spare--
			}
		}
	}
	return kept, all - len(kept)
}
