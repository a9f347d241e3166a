package reshape

import (
	"slices"

	"github.com/wikitab/wikitab/internal/model/header"
)

// Offer is a rule that would suit some tables, with the points that it finds in the table that has most.
type Offer struct {
	Rule   Rule
	Points []string
}

// IsLikely tells whether the columns look like a dimension. Those under an upper header are as often different properties.
func (o Offer) IsLikely() bool { return kindOf(o.Rule[0]) != "" && len(o.Points) >= 3 }

// Offers lists the rules that would pick two points or more in one of the tables, each given by its headers. The likeliest come first.
func Offers(tables [][]string) []Offer {
	const most = 12
	var offers []Offer
	for _, headers := range tables {
		names := []string{Years, Numbers}
		for _, heading := range headers {
			if levels := header.Levels(heading); len(levels) > 1 && len(names) < most && !slices.Contains(names, levels[0]) {
				names = append(names, levels[0])
			}
		}
		for _, name := range names {
			offer := Rule{name}.On(headers)
			at := slices.IndexFunc(offers, func(known Offer) bool { return known.Rule[0] == name })
			switch {
			case len(offer.Points) < 2:
			case at < 0:
				offers = append(offers, offer)
			case len(offer.Points) > len(offers[at].Points):
				offers[at] = offer
			}
		}
	}
	slices.SortStableFunc(offers, func(a, b Offer) int { return b.weight() - a.weight() })
	return offers[:min(len(offers), most)]
}

func (o Offer) weight() int {
	if o.IsLikely() {
		return 1000 * len(o.Points)
	}
	return len(o.Points)
}

// On finds the points that the rule makes of some headers.
func (r Rule) On(headers []string) Offer {
	var points []string
	seen := map[string]bool{}
	for _, header := range headers {
		if part, ok := r.Split(header); ok && !seen[part.Point] {
			points, seen[part.Point] = append(points, part.Point), true
		}
	}
	return Offer{r, points}
}
