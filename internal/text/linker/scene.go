package linker

import (
	"strings"

	"github.com/wikitab/wikitab/internal/base/count"
	"github.com/wikitab/wikitab/internal/base/lang"
	"github.com/wikitab/wikitab/internal/text/nlp/text"
)

// scene is what a sentence says of a name in it: whether it is a place or a body named after one, and of which year.
type scene struct {
	asPlace  bool   // "in Italy"
	asEither bool   // "from Italy"
	asBody   bodies // "against Italy"
	isActor  bool   // "Italy had the ball"
	setting  bodies // the kinds that the sentence is about
	year     string // the nearest before the name in its sentence, or after it, or else the latest before the sentence
	isDated  bool   // the year is the sentence's own
	sentence int32  // its number in the document
}

// called gives the kinds of body for which both the words beside the name and the setting speak.
func (s scene) called() bodies { return s.asBody & s.setting }

// scenes has what the names of one sentence share.
type scenes struct {
	tokens  []text.Token
	setting bodies
	years   []string // at each token
	isDated bool
	number  int32
}

// scenesOf also notes the sentence's year and setting for the document.
func (r *Reading) scenesOf(tokens []text.Token) scenes {
	s := scenes{tokens: tokens, years: make([]string, len(tokens)), number: int32(r.sentences)}
	for i := range tokens {
		s.setting |= bodyWords().settings[tokens[i].Lower]
		if isResult(tokens, i) {
			s.setting |= team
		}
		if year := yearIn(tokens[i].Text); year != "" {
			for k := 0; k < i && !s.isDated; k++ {
				s.years[k] = year
			}
			r.year, s.isDated = year, true
		}
		s.years[i] = r.year
	}
	for kind := range r.about {
		r.about[kind] += count.If(s.setting&(1<<kind) != 0)
	}
	return s
}

// isResult is true at the start of "2–1", be that one token or three.
func isResult(tokens []text.Token, at int) bool {
	score := tokens[at].Lower
	if score == "" || score[0] < '0' || score[0] > '9' {
		return false
	}
	if text.At(tokens, at+1).Lower == "-" {
		score += "-" + text.At(tokens, at+2).Lower
	}
	ours, theirs, _ := strings.Cut(score, "-")
	isGoals := func(s string) bool { return len(s) == 1 && hasDigit(s) }
	return isGoals(ours) && isGoals(theirs)
}

// yearIn gives the first number of a text if that is a year, and else "".
func yearIn(s string) string {
	const digits = "0123456789"
	s = s[max(strings.IndexAny(s, digits), 0):]
	rest := strings.TrimLeft(s, digits)
	if year := s[:len(s)-len(rest)]; len(year) == 4 && year >= "1800" && year < "2100" && !strings.HasPrefix(rest, "s") {
		return year
	}
	return ""
}

func (s scenes) at(start, end int) scene {
	found := scene{setting: s.setting, year: s.years[start], isDated: s.isDated, sentence: s.number}
	governor, next := beforeList(s.tokens, start), text.At(s.tokens, end)
	if next.Tag.IsVerb() && text.At(s.tokens, start-1).Tag == text.Comma { // "In Rome, Italy won" is no list
		governor = start - 1
	}
	before := text.At(s.tokens, governor).Lower
	found.asBody = bodyWords().before[before] | bodyWords().after[next.Lower]
	found.isActor = next.Tag.IsVerb() && text.At(s.tokens, governor).Tag != text.IN
	isModifier := next.Tag == text.POS || next.Tag.IsNoun() // "in Italy's first match"
	if !isModifier {
		found.asPlace = lang.BeforePlace.In(lang.English).Has(before)
		found.asEither = lang.BeforeEither.In(lang.English).Has(before)
	}
	if before == "to" && isLoss(s.tokens, governor) {
		found.asEither, found.asBody, found.setting = false, team, found.setting|team
	}
	return found
}

// isLoss is true of the "to" in "lost to" and in "lost 2–0 to".
func isLoss(tokens []text.Token, to int) bool {
	at := to - 1
	for at > 0 && (tokens[at].Tag == text.CD || tokens[at].Lower == "-") {
		at--
	}
	return text.OneOf(text.At(tokens, at).Lower, "lost", "losing", "loss", "defeat")
}

// longestList bounds the tokens of a list of names that are looked through.
const longestList = 24

// beforeList gives the index of the word before the list that a name is in: the "from" of "from Italy, Poland and the USA".
// It may be -1. It goes by capitals, since an index is built without tags.
func beforeList(tokens []text.Token, start int) int {
	at := start - 1
	for start-at < longestList {
		if text.At(tokens, at).Lower == "the" {
			at--
		}
		name := at
		for joinsNames(text.At(tokens, name)) {
			name--
		}
		if name == at || name < 1 || !isProper(tokens[name].Text) {
			break
		}
		for at = name; at > 0 && start-at < longestList && isProper(tokens[at].Text); {
			at--
		}
	}
	return at
}

// afterList gives the index of the word after the list: the "counties" of "Alameda and Contra Costa counties".
func afterList(tokens []text.Token, end int) int {
	at := end
	for at-end < longestList {
		name := at
		for joinsNames(text.At(tokens, name)) {
			name++
		}
		if name == at || !isProper(text.At(tokens, name).Text) {
			break
		}
		for at = name; at-end < longestList && isProper(text.At(tokens, at).Text); {
			at++
		}
	}
	return at
}

func joinsNames(t *text.Token) bool { return t.Lower == "," || t.Lower == "and" || t.Lower == "or" }

// describeScene appends how a sense fits a scene.
func (r *Reading) describeScene(features []float32, s scene, a aspect) []float32 {
	isBody, isSet, isCalled := a.body != 0, a.body&s.setting != 0, a.body&s.asBody != 0
	isOfYear := a.year != "" && a.year == s.year
	return append(features, flag(a.isPlace), flag(isBody), flag(a.body == team), flag(isSet), flag(isCalled), flag(isSet && isCalled),
		flag(isBody && s.asPlace), flag(isBody && s.asEither), flag(a.isPlace && s.asPlace), flag(a.isPlace && s.asEither),
		flag(a.isPlace && s.called() != 0), flag(s.setting&team != 0), r.share(a.body), r.share(team),
		flag(a.year != ""), flag(isOfYear), flag(isOfYear && s.isDated), flag(a.year != "" && !isOfYear && s.isDated))
}

// share is that of the document's sentences that are about some kinds of body.
func (r *Reading) share(kinds bodies) (share float32) {
	for kind, sentences := range r.about {
		share += flag(kinds&(1<<kind) != 0) * ratio(sentences, r.sentences)
	}
	return share
}
