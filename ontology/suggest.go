package ontology

import (
	"cmp"
	"slices"

	"github.com/wikitab/wikitab/internal/advice/rank"
	"github.com/wikitab/wikitab/internal/base/lang"
	"github.com/wikitab/wikitab/internal/model/header"
)

const maxSuggestions = 5

// The shares of a column's links that an endpoint must join to their pages by a property, for it to go first or to be fair.
const mostJoined, someJoined = 0.5, 0.2

// Suggest gives up to five properties for a column, best first. Only the first can be strong.
// If none is at least fair, the ontology has no good match.
func (o *Ontology) Suggest(column Column) []Suggestion {
	if suggestion, ok := o.ofPart(&column); ok {
		return []Suggestion{suggestion}
	} else if header.IsRelation(column.Header) {
		return o.forRelation(column)
	} else if column.Header == header.Item && !header.IsMadeUp(column.Section) {
		return o.forItem(column)
	}
	r := o.ranker(column.Lang)
	query := o.query(r, &column)
	ranked := r.Rank(query)
	found := r.ofOwnVocabulary(query)
	if column.Listing {
		return best(append(found, r.forListing(query, ranked)...))
	}
	if strong, ok := o.Strong(column); ok {
		found = append(found, strong)
	}
	meanings := r.Lookup(rank.ReadHeading(query.Header, query.Hints), query.Section, query.Neighbours)
	refused := len(meanings) > 0 && meanings[0].Verdict == rank.None
	for i := range ranked {
		if query.Joined[ranked[i].Term] >= mostJoined {
			found = append(found, r.explain(query, &ranked[i], Fair))
		}
	}
	for _, meaning := range meanings {
		if !refused {
			found = append(found, r.fromGlossary(query, meaning))
		}
	}
	for i := range ranked {
		// In a page's table, the rows are seldom of the class that the counts were learned for, so more is asked.
		c := &ranked[i]
		isLikely := c.Chance >= 0.5 && c.IsWorded() || i == 0 && c.Chance >= 0.25 && c.Features[rank.KeyShare] >= 0.6
		isPossible := c.Chance >= 0.03 && c.IsWorded() || c.Chance >= 0.3 && !refused
		switch {
		case isLikely && len(meanings) == 0 && r.fitOf(query, c.Term) >= 0.5 && r.suitsRows(query, c), query.Joined[c.Term] >= someJoined:
			found = append(found, r.explain(query, c, Fair))
		case isPossible:
			found = append(found, r.explain(query, c, Weak))
		}
	}
	return best(found)
}

func (r *ranker) forListing(query *rank.Query, ranked []rank.Candidate) []Suggestion {
	found := make([]Suggestion, min(len(ranked), maxSuggestions))
	for i := range found {
		strength := Weak
		if c := &ranked[i]; i == 0 && c.IsStrong() {
			strength = Strong
		} else if c.IsFair() && (i == 0 || found[i-1].Strength > Weak) {
			strength = Fair
		}
		found[i] = r.explain(query, &ranked[i], strength)
	}
	return found
}

// best orders suggestions by strength, and keeps the first few, each property once.
func best(found []Suggestion) []Suggestion {
	slices.SortStableFunc(found, func(a, b Suggestion) int { return cmp.Compare(b.Strength, a.Strength) })
	var kept []Suggestion
	for _, s := range found {
		if len(kept) > 0 {
			s.Strength = min(s.Strength, Fair)
		}
		if len(kept) < maxSuggestions && !slices.ContainsFunc(kept, func(k Suggestion) bool { return k.Property == s.Property }) {
			kept = append(kept, s)
		}
	}
	return kept
}

// fitOf is the share of the values that a term can take. In a page, a measure needs a unit to be converted from.
func (r *ranker) fitOf(query *rank.Query, index int) float64 {
	term, values := &r.Terms[index], &query.Values
	switch {
	case values.Total() == 0,
		term.Takes == rank.TakesMeasure && values.Dimension != term.Dimension && (!query.Linkless || values.Dimension != ""),
		(term.Takes == rank.TakesInteger || term.Takes == rank.TakesDecimal) && values.Unit != "":
		return 0
	}
	return float64(term.Fitting(values, query.Linkless)) / float64(values.Total())
}

// suitsRows tells whether a property's domain leaves room for the table's rows: those of the page's class,
// of a class that the other headers point to, or of one that stands for a row of anything.
func (r *ranker) suitsRows(query *rank.Query, c *rank.Candidate) bool {
	const likely = 0.15
	return r.isOpenTo(query.Class, c.Term) || c.Features[rank.NeighbourUsage] >= likely
}

func (r *ranker) isOpenTo(class string, term int) bool {
	domain := r.Terms[term].Domain
	return domain == "" || lang.RowTypes.Any().Has(domain) || slices.Contains(r.Lineage(class), domain)
}
