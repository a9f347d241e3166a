package extractor

import (
	"maps"
	"slices"

	"github.com/wikitab/wikitab/internal/run/resumable"
	"github.com/wikitab/wikitab/settings"
)

// recipe is what must be the same for a run to go on from an earlier one.
func (e *Extractor) recipe() resumable.Recipe {
	var rules, remembered []string
	if e.rules != nil {
		rules = digests(slices.Collect(e.rules.All()))
		for _, entry := range e.rules.Shapes() {
			entry.Line = 0
			rules = append(rules, resumable.Digest(entry))
		}
		slices.Sort(rules)
	} else if e.dictionary != nil {
		remembered = digests(e.dictionary.Entries())
	}
	return resumable.Recipe{
		"the settings":         resumable.Digest(rules) + resumable.Digest(e.rules.Output()),
		"the remembered rules": resumable.Digest(remembered),
		"the steps":            resumable.Digest(e.steps) + e.project.digest(),
		"--no-coref":           resumable.Digest(e.finding),
		"the linking":          e.linking.digest(),
		"the ontology":         resumable.Digest(e.adviser.Ontology.Index()),
	}
}

// digests leaves out where the rules stand, which a new comment changes. It never gives nil.
func digests(entries []settings.Entry) []string {
	all := make([]string, len(entries))
	for i, entry := range entries {
		entry.Line = 0
		all[i] = resumable.Digest(entry)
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
