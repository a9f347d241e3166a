package extractor

import (
	"maps"
	"slices"

	"github.com/wikitab/wikitab/internal/batch"
	"github.com/wikitab/wikitab/settings"
)

// recipe is what must be the same for a run to go on from an earlier one.
func (e *Extractor) recipe() batch.Recipe {
	var rules, remembered []string
	if e.rules != nil {
		rules = digests(slices.Collect(e.rules.All()))
		for _, entry := range e.rules.Shapes() {
			entry.Line = 0
			rules = append(rules, batch.Digest(entry))
		}
		slices.Sort(rules)
	} else if e.dictionary != nil {
		remembered = digests(e.dictionary.Entries())
	}
	return batch.Recipe{
		"the settings":         batch.Digest(rules) + batch.Digest(e.rules.Output()),
		"the remembered rules": batch.Digest(remembered),
		"the steps":            batch.Digest(e.steps) + e.project.digest(),
		"--no-coref":           batch.Digest(e.finding),
		"the linking":          e.linking.digest(),
		"the ontology":         batch.Digest(e.adviser.Ontology.Index()),
	}
}

// digests leaves out where the rules stand, which a new comment changes. It never gives nil.
func digests(entries []settings.Entry) []string {
	all := make([]string, len(entries))
	for i, entry := range entries {
		entry.Line = 0
		all[i] = batch.Digest(entry)
	}
	return all
}

// savedReport is what a report has gathered, besides its tally.
type savedReport struct {
	Counts            Counts
	Steps             []StepCounts
	OtherRows, Unread int
	ByReason          map[Reason]int
	Places            []LeftOut
}

func (r *Report) save() savedReport {
	return savedReport{r.Counts, r.Steps, r.OtherRows, r.unread, r.byReason, slices.Collect(maps.Values(r.byPlace))}
}

func (r *Report) restore(saved savedReport) {
	r.Counts, r.OtherRows, r.byReason, r.byPlace = saved.Counts, saved.OtherRows, saved.ByReason, map[Omission]LeftOut{}
	r.Steps, r.unread = saved.Steps, saved.Unread
	for _, place := range saved.Places {
		r.byPlace[place.Omission] = place
	}
}
