package report

import (
	"math"
	"strings"

	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/model/outline"
)

// Failure is a document that could not be read, or on which a step has failed.
type Failure struct {
	Name string
	Err  error
}

func (f Failure) String() string { return f.Name + ": " + f.Err.Error() }

// Batch is what became of a page, or of some documents of a dataset.
type Batch struct {
	Counts
	Steps     []Step
	LeftOut   []LeftOut
	OtherRows []OtherRow
	Failures  []Failure
	Recipes   Recipes

	Labels       []Label
	MatchedRules []string // by RuleName; one may come many times
	Corrections  []Correction
	Outlines     []*outline.Page
}

// RuleName tells a header's rule from the others of its settings file.
func RuleName(section, header string) string {
	if section == "" {
		return header
	}
	return Omission{Section: section, Header: header}.Place()
}

// LeaveOut notes some cells that gave no triple, or not the one that the user may expect.
func (r *Batch) LeaveOut(reason Reason, section, header string, cells int, example string) {
	if cells > 0 {
		r.LeftOut = append(r.LeftOut, LeftOut{Omission{reason, section, header}, cells, example})
	}
}

// Example cuts a value to the length at which reports show it.
func Example(text string) string {
	const longest = 60
	return message.Shorten(text, longest)
}

// LogLines says it all, for a run's log.
func (r *Batch) LogLines(title string) []string {
	lines := []string{title + ": " + r.String()}
	if r.Foreign > 0 {
		lines = append(lines, "  not linked, being in another language than the index")
	}
	for _, use := range r.Recipes.Biggest() {
		use.Closest = Closest{} // it is sought only until any worker has used the recipe, so it counts only for the whole run
		if use.Tables == 0 && len(use.Near) == 0 {
			continue
		}
		for _, line := range use.Lines(math.MaxInt) {
			lines = append(lines, "  "+line)
		}
	}
	for _, out := range r.LeftOut {
		line := "  " + out.Place() + ": " + message.Count(out.Cells, "cell") + " " + string(out.Reason)
		if out.Example != "" {
			line += " (" + out.Example + ")"
		}
		lines = append(lines, line)
	}
	for _, failure := range r.Failures {
		lines = append(lines, strings.Split("  failed: "+failure.String(), "\n")...)
	}
	for _, row := range r.OtherRows {
		lines = append(lines, "  "+row.Section+": not a data row ("+string(row.Kind)+"): "+message.Shorten(row.String(), 200))
	}
	return lines
}
