package report

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/outline"
)

// Totals are the sums of a run's batches. They survive JSON, for a run that is resumed or spread over processes.
type Totals struct {
	Counts
	Steps     []Step
	OtherRows int
	SetAside  map[doc.Kind]int // those of them that give no triple
	Unread    int              // documents that could not be read, and so have failed in every step
	ByReason  map[Reason]int   // cells
	Places    Places
	Recipes   Recipes

	Labels       Labels
	MatchedRules map[string]bool // by RuleName
	Corrections  Corrections
	Outlines     outline.Sample
}

// Places are the biggest omissions.
type Places map[Omission]LeftOut

// mostPlaces keeps a run's memory flat. The log has every place, and a summary needs only the biggest.
const mostPlaces = 20_000

func (p *Places) add(out LeftOut) {
	if *p == nil {
		*p = Places{}
	}
	if first, known := (*p)[out.Omission]; known || len(*p) < mostPlaces {
		(*p)[out.Omission] = LeftOut{out.Omission, first.Cells + out.Cells, cmp.Or(first.Example, out.Example)}
	}
}

// sorted has the biggest first.
func (p Places) sorted() []LeftOut {
	return slices.SortedFunc(maps.Values(p), func(a, b LeftOut) int {
		return cmp.Or(b.Cells-a.Cells, cmp.Compare(a.Section, b.Section), cmp.Compare(a.Header, b.Header))
	})
}

// MarshalJSON writes a list, since JSON's keys are text.
func (p Places) MarshalJSON() ([]byte, error) { return json.Marshal(slices.Collect(maps.Values(p))) }

// UnmarshalJSON reads that list.
func (p *Places) UnmarshalJSON(data []byte) error {
	var list []LeftOut
	err := json.Unmarshal(data, &list)
	for _, out := range list {
		p.add(out)
	}
	return err
}

// AddBatch takes in the next batch.
func (t *Totals) AddBatch(batch Batch) {
	t.AddTotals(Totals{Counts: batch.Counts, Steps: batch.Steps, Recipes: batch.Recipes, OtherRows: len(batch.OtherRows)})
	for _, row := range batch.OtherRows {
		if !row.Kind.IsKept() {
			t.SetAside[row.Kind]++
		}
	}
	for _, out := range batch.LeftOut {
		t.ByReason[out.Reason] += out.Cells
		t.Places.add(out)
	}
	for _, label := range batch.Labels {
		t.Labels.add(label)
	}
	for _, name := range batch.MatchedRules {
		t.MatchedRules[name] = true
	}
	for _, page := range batch.Outlines {
		t.Outlines.Add(*page)
	}
	for _, outcome := range batch.Corrections {
		t.Corrections.add(outcome.Index, outcome.Problem)
	}
}

// AddTotals takes in the sums of the documents that follow.
func (t *Totals) AddTotals(more Totals) {
	t.Add(more.Counts)
	t.Steps = AddSteps(t.Steps, more.Steps...)
	t.Recipes.Add(more.Recipes)
	t.OtherRows += more.OtherRows
	t.Unread += more.Unread
	if t.ByReason == nil {
		t.ByReason = map[Reason]int{}
	}
	if t.SetAside == nil {
		t.SetAside = map[doc.Kind]int{}
	}
	for kind, rows := range more.SetAside {
		t.SetAside[kind] += rows
	}
	for reason, cells := range more.ByReason {
		t.ByReason[reason] += cells
	}
	if t.MatchedRules == nil {
		t.MatchedRules = map[string]bool{}
	}
	maps.Copy(t.MatchedRules, more.MatchedRules)
	for _, page := range more.Outlines.Pages() {
		t.Outlines.Add(page)
	}
	for index, problem := range more.Corrections {
		t.Corrections.add(index, problem)
	}
	for key, text := range more.Labels {
		t.Labels.add(Label{key, text})
	}
	for _, out := range more.Places.sorted() { // not all may fit
		t.Places.add(out)
	}
}

// DescribeSetAside counts the rows that give no triple, by their kind. It is "" if there are none.
func (t *Totals) DescribeSetAside() string {
	var kinds []string
	all := 0
	for _, kind := range slices.Sorted(maps.Keys(t.SetAside)) {
		all += t.SetAside[kind]
		kinds = append(kinds, string(kind)+": "+message.Number(t.SetAside[kind]))
	}
	if all == 0 {
		return ""
	}
	return message.Count(all, "row") + " set aside, which the counts and the share mapped leave out (" + strings.Join(kinds, ", ") +
		"); the log lists them"
}

// Biggest lists the places where a reason holds, by their cells.
func (t *Totals) Biggest(reason Reason) []LeftOut {
	return slices.DeleteFunc(t.Places.sorted(), func(out LeftOut) bool { return out.Reason != reason })
}
