package ontology

import (
	"fmt"

	"github.com/wikitab/wikitab/internal/advice/rank"
)

// explain makes a suggestion of a candidate. Its reason is the plainest evidence for it, and then what speaks against it.
func (r *ranker) explain(query *rank.Query, c *rank.Candidate, strength Strength) Suggestion {
	reason := evidence(query, c)
	switch term := &r.Terms[c.Term]; {
	case query.Values.Total() > 0 && r.fitOf(query, c.Term) < 0.5:
		reason += ", but it takes " + wanted(term)
	case strength < Strong && !r.isOpenTo(query.Class, c.Term):
		reason += ", but it is meant for the class " + term.Domain
	case c.Features[rank.ValueShare] >= 0.3:
		reason += ", and DBpedia has such values for it"
	case query.Values.Total() > 0:
		reason += ", and the values fit"
	}
	return Suggestion{r.properties[c.Term], strength, reason}
}

func evidence(query *rank.Query, c *rank.Candidate) string {
	switch f := &c.Features; {
	case query.Joined[c.Term] >= someJoined:
		return fmt.Sprintf("the endpoint already joins %.0f%% of these links to their pages by it", 100*query.Joined[c.Term])
	case f[rank.LabelIs] > 0:
		return "the label matches"
	case f[rank.KeyShare] > 0.3:
		return "infoboxes map this word to it"
	case f[rank.SynonymIs]+f[rank.InGlossary] > 0:
		return "the header is a word for it"
	case f[rank.TableShare] > 0.3:
		return "other tables have it under this header"
	case f[rank.AnyKeyShare] > 0.3:
		return "infoboxes in other languages map this word to it"
	case f[rank.LabelIsOther]+f[rank.OtherKeyShare] > 0.3:
		return "a part of the header, or what it stands for, matches"
	case f[rank.Abbreviates] == 1:
		return "its name starts like the header"
	case f[rank.HeaderInLabel] > 0.3:
		return "the label shares a word"
	case f[rank.StemShare]+f[rank.GramShare] > 0.2:
		return "similar words map to it"
	case f[rank.KinShare] > 0:
		return "it is used in place of a property that matches"
	case f[rank.ValueShare] > 0:
		return "only the values point to it"
	}
	return "it is common for such things"
}

func (r *ranker) fromGlossary(query *rank.Query, meaning rank.Meaning) Suggestion {
	s := Suggestion{r.properties[meaning.Term], Fair, glossaryReason(meaning)}
	switch fit, term := r.fitOf(query, meaning.Term), &r.Terms[meaning.Term]; {
	case fit >= leastFit || query.Values.Total() == 0:
	case fit >= 0.3:
		s.Reason += fmt.Sprintf("; %.0f%% of the values fit", 100*fit)
	default:
		s.Strength, s.Reason = Weak, s.Reason+", but it takes "+wanted(term)
	}
	return s
}

func glossaryReason(meaning rank.Meaning) string {
	if meaning.Topic != "" {
		return "its usual meaning beside these headers"
	}
	return "its usual meaning in tables"
}

func wanted(term *rank.Term) string {
	switch term.Takes {
	case rank.TakesText:
		return "text without links"
	case rank.TakesResource:
		return "links to the things themselves"
	case rank.TakesInteger:
		return "whole numbers"
	case rank.TakesDecimal:
		return "plain numbers"
	case rank.TakesMeasure:
		return "numbers with a unit of " + term.Dimension
	case rank.TakesYear:
		return "years"
	case rank.TakesDate:
		return "whole dates"
	default:
		return "another kind of value"
	}
}
