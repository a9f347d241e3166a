package store

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/wikitab/wikitab/internal/base/count"
	"github.com/wikitab/wikitab/internal/base/tokenize"
	"github.com/wikitab/wikitab/internal/data/search"
	"github.com/wikitab/wikitab/internal/model/field"
)

// Piece is a stretch of a text, which is marked if it is what was searched for.
type Piece struct {
	Text   string
	Marked bool
}

// matches gives where the query's phrases stand in a text, in order and without overlaps. It stops after so many.
func (q Query) matches(text string, most int) (found []field.Span) {
	if len(q.Phrases) == 0 {
		return nil
	}
	// For each phrase, where the matches under way start, by how many of its words they have had; or -1.
	starts := make([][]int, len(q.Phrases))
	for i, phrase := range q.Phrases {
		starts[i] = slices.Repeat([]int{-1}, len(phrase.Words)+1)
	}
	for word := range tokenize.Words(text) {
		if len(found) >= most {
			break
		}
		for i, phrase := range q.Phrases {
			open := starts[i]
			open[0] = word.Start
			for at := len(phrase.Words) - 1; at >= 0; at-- {
				open[at+1] = -1
				if open[at] >= 0 && phrase.Term(at).Matches(string(word.Folded)) {
					open[at+1] = open[at]
				}
			}
			start := open[len(phrase.Words)]
			if start < 0 {
				continue
			}
			for len(found) > 0 && found[len(found)-1].End >= start {
				start = min(start, found[len(found)-1].Start)
				found = found[:len(found)-1]
			}
			found = append(found, field.Span{Start: start, End: word.End})
		}
	}
	return found
}

// Mark parts a text at the query's phrases.
func (q Query) Mark(text string) []Piece { return piecesOf(text, q.matches(text, len(text))) }

func piecesOf(text string, matches []field.Span) (pieces []Piece) {
	at := 0
	for _, match := range matches {
		pieces = append(pieces, Piece{text[at:match.Start], false}, Piece{text[match.Start:match.End], true})
		at = match.End
	}
	return slices.DeleteFunc(append(pieces, Piece{text[at:], false}), func(p Piece) bool { return p.Text == "" })
}

// Passage cuts a text to about so many bytes on one line, where its first matches are densest.
func (q Query) Passage(text string, size int) string {
	if len(text) <= size {
		return search.OneLine(text)
	}
	const compared = 20
	matches := q.matches(text, compared)
	start, most, last := 0, 0, 0
	for i, match := range matches {
		for last < len(matches) && matches[last].Start < match.Start+size/2 {
			last++
		}
		if last-i > most {
			most = last - i
			start = max(0, min(match.Start-size/4, len(text)-size))
		}
	}
	// A cut falls at a space if one is near, and never inside a character.
	const near = 20
	cut := func(at int) int {
		if space := strings.IndexAny(text[at:min(at+near, len(text))], " \n"); space >= 0 {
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
		start = cut(start)
		before = "… "
	}
	return before + search.OneLine(text[min(start, end):end]) + after
}

// Quote parts the value's context at what was matched.
func (v Value) Quote() []Piece {
	if v.Match.Start < 0 || v.Match.Start >= v.Match.End || v.Match.End > len(v.Context) {
		return piecesOf(v.Context, nil)
	}
	return piecesOf(v.Context, []field.Span{v.Match})
}

// Shown picks up to so many of an entry's values, each once. Those that the query is about are never left out for others.
func (q Query) Shown(e Entry, most int) (values []Value, more int) {
	seen := map[[2]string]bool{}
	var wanted []bool
	spare := most
	for _, v := range e.Values {
		key := search.Key(v.Field)
		if seen[[2]string{key, v.Text}] {
			continue
		}
		seen[[2]string{key, v.Text}] = true
		isFiltered := slices.ContainsFunc(q.Filters, func(f Filter) bool { return search.Key(f.Field) == key })
		isWanted := isFiltered || len(q.matches(v.Text, 1)) > 0
		values = append(values, v)
		wanted = append(wanted, isWanted)
		spare -= count.If(isWanted)
	}
	var kept []Value
	for i, v := range values {
		if len(kept) < most && (wanted[i] || spare > 0) {
			kept = append(kept, v)
			spare -= count.If(!wanted[i])
		}
	}
	return kept, len(values) - len(kept)
}
