package linker

import (
	"slices"
	"strings"

	recognizer "github.com/wikitab/wikitab/internal/text/nlp/entity"
	"github.com/wikitab/wikitab/internal/text/nlp/text"
)

// describePlace gives the features of tokens[start:end] and their neighbours.
func describePlace(tokens []text.Token, start, end int) []float32 {
	const room = 64
	before, first, last, after := text.At(tokens, start-1), text.At(tokens, start), text.At(tokens, end-1), text.At(tokens, end)
	has := func(tag text.Tag) float32 {
		return flag(slices.ContainsFunc(tokens[start:end], func(t text.Token) bool { return t.Tag == tag }))
	}
	cutBefore, cutAfter := isInsideName(tokens, start), isInsideName(tokens, end)
	kind := last.Entity
	followsPlace := before.Tag == text.Comma && text.At(tokens, start-2).Entity == text.Location
	precedesPlace := after.Tag == text.Comma && text.At(tokens, end+1).Entity == text.Location
	return append(make([]float32, 0, room),
		flag(kind == text.Person), flag(kind == text.Organization), flag(kind == text.Location), flag(kind == text.Miscellaneous),
		flag(start == 0), flag(end == start+1), flag(first.Begins), flag(after.Entity != text.NoEntity && !after.Begins),
		flag(first.Entity != text.NoEntity && !first.Begins), flag(cutBefore), flag(cutAfter), flag(cutBefore && isRole(before)),
		flag((cutBefore || cutAfter) && kind == text.Person), has(text.Comma), has(text.CD), has(text.POS),
		flag(last.Tag.IsProper()), flag(last.Tag.IsAdjective()), flag(last.Tag.IsNoun()),
		flag(last.Tag == text.NNPS), flag(!isProper(last.Text)), flag(recognizer.IsCalendarWord(first)), flag(len(last.Text) <= 2),
		flag(first.LowerCluster != 0), flag(last.LowerCluster != 0),
		flag(strings.ToUpper(last.Text) == last.Text), flag(first.Tag == text.DT),
		// The word before:
		flag(isProper(before.Text) && start > 1), flag(before.Tag == text.DT), flag(before.Tag == text.IN), flag(before.Tag == text.CD),
		flag(text.OneOf(before.Lower, "a", "an")), flag(before.Lower == "in"), flag(text.OneOf(before.Lower, "against", "for")),
		flag(before.Tag == text.OpenBracket), flag(before.Tag == text.Comma), flag(followsPlace),
		// The word after:
		flag(isProper(after.Text)), flag(after.Tag.IsNoun()), flag(after.Tag.IsAdjective()), flag(after.Tag.IsVerb()),
		flag(after.Lower == "of"), flag(after.Tag == text.CD), flag(after.Lower == ":"), flag(after.Tag == text.OpenBracket),
		flag(after.Tag == text.POS), flag(after.Tag == text.Comma || after.Tag == text.CC), flag(precedesPlace),
		flag(before.Tag == text.Hyphen || after.Tag == text.Hyphen))
}

// describeBorders tells how well a name may start after the word before it, and end before the next.
// A word that often stands beside links does not belong to them: "President", "Stadium".
func (c catalog) describeBorders(tokens []text.Token, start, end int, around cues) []float32 {
	features := []float32{level(end - start - 1)}
	for side, at := range [...]int{start - 1, end} {
		t := text.At(tokens, at)
		isCapital, beside := flag(isProper(t.Text)), level(c.counted(around[side]).links.prose)
		var rarity float32
		for _, w := range appendWords(nil, []text.Token{*t}) {
			rarity = c.rarity.of(w)
		}
		features = append(features, beside, isCapital*beside, isCapital*rarity, isCapital*flag(t.LowerCluster != 0),
			isCapital*flag(t.Tag.IsAdjective()), flag(t.Entity == text.Person), flag(t.Entity == text.Location),
			flag(t.Entity == text.Organization), flag(t.Entity == text.Miscellaneous),
			flag(t.Tag == text.OpenQuote || t.Tag == text.CloseQuote))
	}
	return features
}

// isRole is true of the "Coach" or "QB" that the recognizer has taken for the start of a name.
func isRole(t *text.Token) bool {
	isCommonWord := t.Entity == text.Person && t.LowerCluster != 0
	return t.Begins && (t.Tag.IsAdjective() || isCommonWord || len(t.Text) == 2 && strings.ToUpper(t.Text) == t.Text)
}
