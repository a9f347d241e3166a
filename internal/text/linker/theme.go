package linker

import (
	"slices"

	"github.com/wikitab/wikitab/internal/base/lang"
	"github.com/wikitab/wikitab/internal/text/nlp/text"
)

// theme is what a sentence's own words show it to be about.
type theme struct {
	passage             int32
	isSport, isOfAState bool
}

func themeOf(passage int, tokens []text.Token) theme {
	found := theme{passage: int32(passage)}
	sport, state := lang.SportWords.In(lang.English), lang.StateWords.In(lang.English)
	for i := range tokens {
		t, next := &tokens[i], text.At(tokens, i+1)
		isModifier := t.Tag.IsAdjective() && next.Tag.IsNoun() && !isProper(t.Text) // "the final offer"
		playsForSide := text.OneOf(t.Lower, "played", "plays", "playing", "play") && text.OneOf(next.Lower, "for", "against")
		isNationalTeam := t.Lower == "national" && text.OneOf(next.Lower, "team", "side")
		found.isSport = found.isSport || sport.Has(t.Lower) && !isModifier || playsForSide || isNationalTeam || isResult(tokens, i)
		found.isOfAState = found.isOfAState || state.Has(t.Lower)
	}
	return found
}

// showsSport tells whether a country's name may be its team. Its sentence must be about sport,
// or else have a word such as "defeated" and stand near one that is.
func (r *Reading) showsSport(s scene) bool {
	const reach = 3 // sentences, within the paragraph
	at := int(s.sentence)
	own, isCalled := r.themes[at], s.asBody&team != 0
	switch {
	case own.isOfAState:
		return own.isSport && isCalled && s.setting&team != 0
	case own.isSport:
		return true
	case !isCalled && s.setting&team == 0:
		return false
	}
	near := r.themes[max(at-reach, 0):min(at+reach+1, len(r.themes))]
	return slices.ContainsFunc(near, func(t theme) bool { return t.isSport && t.passage == own.passage })
}
