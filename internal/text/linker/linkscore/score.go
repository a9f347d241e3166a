package linkscore

import "strings"

// Score counts distinct links.
type Score struct {
	Gold, Predicted, Correct int
	Hint                     string // why none is correct, if the files cannot be compared
}

// Compare scores our links against the gold ones.
func Compare(gold, ours Links) Score {
	score := Score{Gold: len(gold), Predicted: len(ours)}
	for link := range ours {
		if gold[link] {
			score.Correct++
		}
	}
	switch {
	case score.Correct > 0 || len(ours) == 0:
	case !share(gold, ours, func(l Link) string { return l.Document }):
		score.Hint = "The files have no document id in common."
	case !share(gold, ours, scheme):
		score.Hint = "The files name entities by different kinds of id; see --ids of `wikitab link`."
	}
	return score
}

func scheme(l Link) string {
	for _, start := range []string{ofFreebase, ofWikidata, ofDBpedia} {
		if strings.HasPrefix(l.Entity, start) {
			return start
		}
	}
	return ""
}

func share(a, b Links, part func(Link) string) bool {
	seen := map[string]bool{}
	for link := range a {
		seen[part(link)] = true
	}
	for link := range b {
		if seen[part(link)] {
			return true
		}
	}
	return false
}

// Precision is the share of our links that are correct.
func (s Score) Precision() float64 { return ratio(s.Correct, s.Predicted) }

// Recall is the share of the gold links that we have.
func (s Score) Recall() float64 { return ratio(s.Correct, s.Gold) }

// F1 is their harmonic mean.
func (s Score) F1() float64 { return ratio(2*s.Correct, s.Gold+s.Predicted) }

func ratio(part, whole int) float64 { return float64(part) / float64(max(whole, 1)) }
