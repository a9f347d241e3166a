package tui

import (
	"cmp"
	"slices"

	tea "charm.land/bubbletea/v2"

	"github.com/wikitab/wikitab/explorer"
	"github.com/wikitab/wikitab/internal/advice/infer"
	"github.com/wikitab/wikitab/internal/model/recipe"
	"github.com/wikitab/wikitab/settings"
)

// This file shows what is inferred of a kind's tables among the lines of its recipe.

// claim is one line of a proposal.
type claim struct {
	infer.Claim
	of  *explorer.Proposal
	key string // its text
}

// addClaims takes those that the kind lacks. The proposal may be nil.
func (k *kind) addClaims(proposal *explorer.Proposal) {
	const most = 20
	if proposal == nil {
		return
	}
	for _, found := range proposal.Claims {
		key := found.String()
		if len(k.claims) < most && !slices.ContainsFunc(k.claims, func(known claim) bool { return known.key == key }) {
			k.claims = append(k.claims, claim{found, proposal, key})
		}
	}
	slices.SortStableFunc(k.claims, func(a, b claim) int { return cmp.Compare(b.Strength, a.Strength) })
}

// withClaims gives the lines that a claim says too their claim, and adds the other claims as unticked lines.
func (k *kind) withClaims(shown []shownLine, r *settings.Recipe) []shownLine {
	for i := range k.claims {
		c := &k.claims[i]
		line, _ := c.of.Adapt(c.Claim, r)
		saysIt := func(other settings.RecipeLine) bool { return other.Forward().String() == line.String() }
		at := slices.IndexFunc(shown, func(other shownLine) bool { return saysIt(other.RecipeLine) })
		switch {
		case at >= 0:
			shown[at].claim = cmp.Or(shown[at].claim, c)
		case !slices.ContainsFunc(r.Say, saysIt):
			shown = append(shown, shownLine{RecipeLine: line, cases: []settings.RecipeLine{line}, claim: c, isNew: true})
		}
	}
	return shown
}

func (c *claim) describe() string { return "Inferred, " + c.Strength.String() + ": " + c.Reason + "." }

// addColumns gives a recipe those that the claim needs, and words the claim as its line.
// A recipe that is in use keeps its tables, so its new columns are optional.
func (c *claim) addColumns(r *settings.Recipe, isInUse bool) settings.RecipeLine {
	line, gained := c.of.Adapt(c.Claim, r)
	for _, column := range gained {
		column.Optional = isInUse
		column.Holds = nil // the tables of a weaker claim fall short of it, and the line tests each value
		r.Columns = append(r.Columns, column)
	}
	return line
}

// claimants are the proposals of the kind's tables that make a claim, and at least as strongly.
func (k *kind) claimants(c *claim) (proposals []*explorer.Proposal) {
	isSame := func(other infer.Claim) bool { return other.Strength >= c.Strength && other.String() == c.key }
	for _, group := range k.groups {
		for _, p := range group.Proposals {
			if slices.ContainsFunc(p.Claims, isSame) {
				proposals = append(proposals, p)
			}
		}
	}
	return proposals
}

// trialOfClaims is a recipe that says the claims in place of its own lines, and the place of each in it by its key.
func (k *kind) trialOfClaims(r settings.Recipe) (settings.Recipe, map[string]int) {
	r = r.Clone()
	r.Say = nil
	places := map[string]int{}
	for i := range k.claims {
		places[k.claims[i].key] = len(r.Say)
		line := k.claims[i].addColumns(&r, true)
		r.Say = append(r.Say, line)
	}
	return r, places
}

// tickClaim holds the claim to the pages and sections where it was inferred. A new recipe is held there as a whole.
func (k *kindsScreen) tickClaim(r settings.Recipe, c *claim) tea.Cmd {
	isInUse := len(r.Columns) > 0
	line := explorer.HeldToPlaces(c.addColumns(&r, isInUse), k.current().claimants(c))
	for _, condition := range line.When {
		if !isInUse && infer.IsOfPlace(condition) {
			r.When = append(r.When, condition)
		}
	}
	line.When = slices.DeleteFunc(line.When, func(condition recipe.Condition) bool {
		return slices.ContainsFunc(r.When, func(held recipe.Condition) bool {
			return held.Term == condition.Term && slices.Equal(held.Values, condition.Values)
		})
	})
	r.Say = append(r.Say, line)
	return k.commitNewLine("Ticked `"+line.String()+"`", r, line)
}
