package linker

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"github.com/wikitab/wikitab/internal/base/lang"
	"github.com/wikitab/wikitab/internal/model/passage"
	"github.com/wikitab/wikitab/internal/text/nlp/text"
)

// bodies is a set of the kinds of body that are named after places.
type bodies uint8

const (
	team bodies = 1 << iota
	school
	company
	bodyKinds = iota
)

// bodyLexicon gives the kinds that a word speaks for.
type bodyLexicon struct{ titles, before, after, settings map[string]bodies }

var bodyWords = sync.OnceValue(func() *bodyLexicon {
	byKey := map[string]bodies{"team": team, "school": school, "company": company}
	read := func(list *lang.List) map[string]bodies {
		kinds := map[string]bodies{}
		for _, line := range list.In(lang.English).Lines {
			for _, word := range line.Words {
				kinds[word] |= byKey[line.Key]
			}
		}
		return kinds
	}
	return &bodyLexicon{read(lang.BodyTitles), read(lang.BeforeBody), read(lang.AfterBody), read(lang.BodySettings)}
})

// aspect is what a title makes of a name, were that a place's.
type aspect struct {
	isPlace bool   // "Georgia (country)", "Republic of Ireland"
	body    bodies // "Italy national football team", "University of Leeds"
	year    string // "2011 Spanish Grand Prix"

	isNationalTeam bool // also under another name of its country, such as "Holland"
}

func aspectOf(name, title string) (a aspect) {
	if title == name {
		return aspect{isPlace: true}
	}
	if yearIn(name) == "" {
		a.year = yearIn(title)
	}
	a.isNationalTeam = isNationalTeam(title) && !strings.Contains(strings.ToLower(name), "team")
	before, after, holdsName := strings.Cut(passage.Unqualified(title), name)
	if !holdsName || a.year != "" {
		return a
	}
	after, _, _ = strings.Cut(after, ",") // "Harris County, Texas"
	added := strings.Fields(strings.ToLower(strings.ReplaceAll(before+" "+after, ".", "")))
	for _, word := range added {
		a.body |= bodyWords().titles[word]
	}
	const mostAdded = 3 // "People's Republic of China"
	isOfPlace := slices.ContainsFunc(added, lang.PlaceTitles.In(lang.English).Has) && len(added) <= mostAdded
	a.isPlace = a.body == 0 && (len(added) == 0 || isOfPlace)
	isNickname := before == "" && strings.HasPrefix(after, " ") && isProper(after) && strings.HasSuffix(after, "s") // "Chicago Bulls"
	if a.body == 0 && !a.isPlace && isNickname && len(added) < mostAdded {
		a.body = team
	}
	return a
}

// isNationalTeam takes "Italy national football team" and "England cricket team", but no college's season.
func isNationalTeam(title string) bool {
	return strings.HasSuffix(passage.Unqualified(title), " team") && yearIn(title) == ""
}

// suits is false of a sense that a spot's sentence speaks against.
func (r *Reading) suits(s *spot, a aspect) bool {
	switch {
	case a.year != "":
		return !s.scene.isDated || a.year == s.scene.year
	case a.isNationalTeam && (a.body != 0 || s.kind == text.Location) && !r.showsSport(s.scene):
		return false
	case a.body != 0:
		return !r.isPlace(s, a.body)
	case a.isPlace:
		return r.calledBody(s) < 0
	}
	return true
}

// isPlace tells whether a spot names a place, and not a body of some kinds.
func (r *Reading) isPlace(s *spot, kinds bodies) bool {
	const leastShare = 0.05 // of the sentences, in a document that speaks of teams
	switch {
	case s.kind != text.Location:
		return false
	case s.scene.asPlace:
		return true
	case kinds&team == 0 || s.scene.setting&team != 0:
		return false
	}
	return s.scene.asEither || r.share(team) < leastShare
}

// calledBody gives the likeliest of the bodies that a spot's sentence calls for, or -1.
func (r *Reading) calledBody(s *spot) int {
	const leastChance = 0.03 // of the usual sense's
	if s.term == nil || s.scene.asPlace || s.kind != text.Location {
		return -1
	}
	called := s.scene.called()
	if s.scene.isActor {
		called |= s.term.calledAs & s.scene.setting
	}
	if called == 0 {
		return -1
	}
	// The chances are those of the name's first place, which may have been no body's.
	t := s.term
	return t.likeliestOf(func(i int) bool {
		c := t.candidates[i]
		if c.isNationalTeam && !r.showsSport(s.scene) {
			return false
		}
		isKnownSchool := c.body == school && c.sense.links.all() > 0 && !s.scene.asEither // unlike a team, it needs no sport named
		return c.body&called != 0 && (t.chances[i] >= leastChance*t.chance || isKnownSchool || r.hasRarest(c.extra))
	})
}

// hasRarest tells whether the document has the rarest of some words: the "rugby" of "national rugby team".
func (r *Reading) hasRarest(words []word) bool {
	return len(words) > 0 && r.words.has(slices.MaxFunc(words, func(a, b word) int { return cmp.Compare(r.rarity[a], r.rarity[b]) }))
}

// senseAt gives a spot's sense: the document's, unless its sentence speaks against that. The chance is 0 if none suits.
func (r *Reading) senseAt(s *spot) (sense int, chance float32) {
	t := s.term
	if t == nil {
		return -1, 0
	}
	usual := t.candidates[t.chosen]
	switch {
	case r.suits(s, usual.aspect):
		return t.chosen, t.chance
	case usual.year != "":
		sense = t.senseOf(editionOf(usual.sense.title, usual.year, s.scene.year))
		if sense < 0 {
			sense = t.senseOf(strings.TrimPrefix(usual.sense.title, usual.year+" "))
		}
	case usual.body != 0, usual.isNationalTeam:
		sense = t.likeliestOf(func(i int) bool { return t.candidates[i].isPlace })
	default:
		sense = r.calledBody(s)
	}
	if sense < 0 || sense == t.chosen {
		return -1, 0
	}
	return sense, t.chance + t.chances[sense]
}

// likeliestOf is -1 if no sense is wanted.
func (t *term) likeliestOf(wanted func(sense int) bool) int {
	likeliest := -1
	for i := range t.candidates {
		if wanted(i) && (likeliest < 0 || t.chances[i] > t.chances[likeliest]) {
			likeliest = i
		}
	}
	return likeliest
}
