package infer

import (
	"maps"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/model/recipe"
	"github.com/wikitab/wikitab/ontology"
)

// This file lets the triples that an endpoint already has confirm or veto a relation.

// Pairing is two linked columns, with some of their rows.
type Pairing struct {
	From, To string      // the columns' names in the proposal
	Titles   [][2]string // beside From and To
}

// The pairs of one pairing that are asked about, and those that an endpoint must know to have a say.
const mostPairs, fewestJoined = 6, 3

// addPairs pairs the columns that a link joins, and the main column with each other linked one.
func (r *reading) addPairs(p *Proposal) {
	for _, object := range r.columns {
		subject := r.main
		if found := r.linkTo(object); found != nil {
			subject = found.subject
		}
		if subject == nil || subject == object || object.field != nil {
			continue
		}
		var pairs [][2]string
		for i, v := range subject.values {
			pair := [2]string{strings.Clone(titleOf(v)), strings.Clone(titleOf(object.values[i]))}
			if pair[0] != "" && pair[1] != "" && pair[0] != pair[1] && len(pairs) < mostPairs && !slices.Contains(pairs, pair) {
				pairs = append(pairs, pair)
			}
		}
		if len(pairs) >= fewestJoined {
			p.Pairs = append(p.Pairs, Pairing{p.nameOf(subject), p.nameOf(object), pairs})
		}
	}
}

// Weigh takes the properties that join each of a pairing's titles, from the first to the second and back.
// One that joins half of them is confirmed. A claim is vetoed if the endpoint joins them only by others.
// It tells whether the endpoint had a say.
func (p *Proposal) Weigh(pairing Pairing, forward, backward [][]rdf.IRI) bool {
	counts := map[string]int{} // by a recipe's line
	count := func(joins [][]rdf.IRI, from, to string) {
		for _, property := range slices.Concat(joins...) {
			if name, ok := strings.CutPrefix(string(property), string(rdf.DBO)); ok {
				counts[recipe.Line{Subject: from, Property: name, Object: to}.String()]++
			}
		}
	}
	count(forward, pairing.From, pairing.To)
	count(backward, pairing.To, pairing.From)
	best := ""
	for _, line := range slices.Sorted(maps.Keys(counts)) {
		if counts[line] > counts[best] {
			best = line
		}
	}
	isEnough := func(line string) bool { return counts[line] >= fewestJoined && 2*counts[line] >= len(pairing.Titles) }
	if !isEnough(best) {
		return false
	}
	has := func(line string) string {
		return "the endpoint has it for " + message.Number(counts[line]) + " of " + message.Count(len(pairing.Titles), "row")
	}
	isConfirmed := false
	for i := range p.Claims {
		claim := &p.Claims[i]
		switch line := claim.String(); {
		case !pairing.isOf(claim.Line):
		case isEnough(line):
			claim.Strength, claim.Reason, isConfirmed = ontology.Strong, has(line), true
		case counts[line] == 0:
			claim.Strength, claim.Reason = ontology.Weak, "the endpoint joins these columns otherwise"
		}
	}
	if !isConfirmed {
		line, _ := recipe.ParseLine(best) // it was made from one
		p.Claims = append(p.Claims, Claim{line, ontology.Strong, has(best)})
	}
	return true
}

func (p Pairing) isOf(line recipe.Line) bool {
	return !line.GivesClass() && (line.Subject == p.From && line.Object == p.To || line.Subject == p.To && line.Object == p.From)
}
