package linker

import (
	"cmp"
	"maps"
	"slices"

	"github.com/wikitab/wikitab/internal/model/passage"
	"github.com/wikitab/wikitab/internal/text/nlp"
	"github.com/wikitab/wikitab/internal/text/nlp/text"
)

// namesIn gives the names that the recognizer finds, and the runs of proper nouns, which may be longer or shorter.
func namesIn(d Document) []string {
	names := map[string]bool{}
	for _, m := range findNames(d, func(tokens []text.Token) []passage.Span {
		return slices.Concat(recognized(tokens), runs(tokens, isProperNoun, nil))
	}) {
		names[m.Text] = true
	}
	return slices.Sorted(maps.Keys(names))
}

// WithUnlinked adds the recognized names that overlap none of a document's mentions, in order and without a title.
func WithUnlinked(d Document, mentions []Mention) []Mention {
	all, next := slices.Clone(mentions), mentions
	for _, name := range findNames(d, recognized) {
		for len(next) > 0 && cmp.Or(cmp.Compare(next[0].Passage, name.Passage), cmp.Compare(next[0].End, name.Start)) <= 0 {
			next = next[1:]
		}
		overlaps := len(next) > 0 && next[0].Passage == name.Passage && next[0].Start < name.End
		if !overlaps {
			all = append(all, name)
		}
	}
	slices.SortFunc(all, func(a, b Mention) int {
		return cmp.Or(cmp.Compare(a.Passage, b.Passage), cmp.Compare(a.Start, b.Start))
	})
	return all
}

// findNames gives those of each sentence's spans that can be a name.
func findNames(d Document, spans func([]text.Token) []passage.Span) (names []Mention) {
	analyser := analysers.Get().(*nlp.Reader)
	defer analysers.Put(analyser)
	analyser.StartDocument()
	for i := range d.Passages {
		for sentence := range analyser.ReadAllNames(&d.Passages[i]) {
			for _, span := range spans(sentence) {
				name := d.Passages[i].Text[span.Start:span.End]
				if keyOf(name) != "" {
					names = append(names, Mention{Passage: i, Span: span, Text: name})
				}
			}
		}
	}
	return names
}

func recognized(tokens []text.Token) []passage.Span { return runs(tokens, isRecognized, beginsName) }

func isRecognized(t *text.Token) bool { return t.Entity != text.NoEntity }
func beginsName(t *text.Token) bool   { return t.Begins }
func isProperNoun(t *text.Token) bool { return t.Tag.IsProper() && isWord(t) }

// runs gives the stretches of tokens that belong, outside the editors' links. begins, which may be nil, parts a stretch.
func runs(tokens []text.Token, belongs, begins func(*text.Token) bool) (spans []passage.Span) {
	isOpen := false
	for i := range tokens {
		t := &tokens[i]
		switch {
		case t.Link > 0 || !belongs(t):
			isOpen = false
		case isOpen && (begins == nil || !begins(t)):
			spans[len(spans)-1].End = t.End
		default:
			spans = append(spans, t.Span)
			isOpen = true
		}
	}
	return spans
}
