package linker

import (
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/lang"
	"github.com/wikitab/wikitab/internal/text/nlp/text"
)

// matchSides makes teams of both sides of a match if one is a team: "Italy beat Spain 2–0".
func (r *Reading) matchSides(verdicts []verdict) {
	previous := -1
	for i := range verdicts {
		if !verdicts[i].isTaken {
			continue
		}
		if previous >= 0 && r.areSides(&r.spots[previous], &r.spots[i]) {
			r.followOpponent(&r.spots[previous], &verdicts[previous], r.spots[i].key, verdicts[i].Title)
			r.followOpponent(&r.spots[i], &verdicts[i], r.spots[previous].key, verdicts[previous].Title)
		}
		previous = i
	}
}

func (r *Reading) areSides(first, second *spot) bool {
	const longest = 30 // bytes between them
	if first.Passage != second.Passage || second.Start < first.End || second.Start-first.End > longest || first.scene.asPlace {
		return false
	}
	between := strings.Fields(r.Passages[first.Passage].Text[first.End:second.Start])
	words := strings.Join(slices.DeleteFunc(between, hasDigit), " ")
	return lang.BetweenSides.In(lang.English).Has(strings.TrimSuffix(strings.TrimSuffix(words, " the"), "."))
}

// followOpponent turns a place into the team that is like its opponent. A country whose team the index lacks stays unlinked.
func (r *Reading) followOpponent(s *spot, v *verdict, opponent, itsTitle string) {
	other := aspectOf(opponent, itsTitle)
	isEdited := s.Title != ""
	if isEdited || s.term == nil || other.body&team == 0 || s.kind == text.Person || !aspectOf(s.key, v.Title).isPlace {
		return
	}
	if other.isNationalTeam { // it must be of the same sport
		v.Title = strings.Replace(itsTitle, opponent, s.key, 1)
		v.isTaken = r.find(v.Title).isKnown()
		return
	}
	isClub := func(i int) bool { return s.term.candidates[i].body&team != 0 && !s.term.candidates[i].isNationalTeam }
	if club := s.term.likeliestOf(isClub); club >= 0 {
		v.Title = s.term.senses[club].title
	}
}
