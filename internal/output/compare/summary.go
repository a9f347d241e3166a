package compare

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/count"
	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/output/saved"
)

const (
	mostListed       = 40 // properties
	mostWithExamples = 10
	longestValues    = 100 // characters
	longestRow       = 130
)

var mostExamples = map[Verdict]int{Conflict: 3, New: 1, Known: 1}

// Summary counts the verdicts by property, and keeps examples.
type Summary struct {
	Counts     map[Verdict]int
	updates    int // conflicts whose row has their value too
	properties map[rdf.IRI]*tally
}

type tally struct {
	property rdf.IRI
	total    int
	counts   map[Verdict]int
	examples map[Verdict][]*Result
}

// Add takes a result while the job runs.
func (s *Summary) Add(result *Result) error {
	if s.properties == nil {
		s.Counts, s.properties = map[Verdict]int{}, map[rdf.IRI]*tally{}
	}
	t := s.properties[result.Property]
	if t == nil {
		t = &tally{property: result.Property, counts: map[Verdict]int{}, examples: map[Verdict][]*Result{}}
		s.properties[result.Property] = t
	}
	s.Counts[result.Verdict]++
	t.counts[result.Verdict]++
	t.total++
	s.updates += count.If(result.TheirEntry != "")
	if len(t.examples[result.Verdict]) == mostExamples[result.Verdict] {
		return nil
	}
	t.examples[result.Verdict] = append(t.examples[result.Verdict], result)
	return result.FindSources()
}

// Lines are safe to print on a terminal.
func (s *Summary) Lines() []string {
	if s.properties == nil {
		return []string{"The output has no statements to compare. Recipes make them, and so does a section's subject."}
	}
	tallies := slices.SortedFunc(maps.Values(s.properties), func(a, b *tally) int {
		return cmp.Or(b.total-a.total, cmp.Compare(a.property, b.property))
	})
	total := s.Counts[New] + s.Counts[Known] + s.Counts[Conflict]
	lines := []string{
		fmt.Sprintf("%s: %s new, %s known, %s", message.Count(total, "statement"),
			message.Number(s.Counts[New]), message.Number(s.Counts[Known]), message.Count(s.Counts[Conflict], "conflict")),
	}
	if s.updates > 0 {
		lines = append(lines, "In "+message.Count(s.updates, "conflict")+" the source row has their value too, as for an earlier year.")
	}
	lines = append(append(lines, ""), countLines(tallies)...)
	lines = append(lines, exampleLines("Conflicts", Conflict, tallies)...)
	lines = append(lines, exampleLines("New", New, tallies)...)
	lines = append(lines, exampleLines("Known", Known, tallies)...)
	for i, line := range lines {
		lines[i] = message.Printable(line)
	}
	return lines
}

func countLines(tallies []*tally) []string {
	const layout = "%9s %9s %9s  %s"
	lines := []string{fmt.Sprintf(layout, New, Known, Conflict, "property")}
	for _, t := range tallies[:min(len(tallies), mostListed)] {
		number := func(verdict Verdict) string { return message.Number(t.counts[verdict]) }
		lines = append(lines, fmt.Sprintf(layout, number(New), number(Known), number(Conflict), saved.TermName(t.property)))
	}
	if more := len(tallies) - mostListed; more > 0 {
		lines = append(lines, "and "+message.Number(more)+" more; --format json lists every statement")
	}
	return lines
}

func exampleLines(title string, verdict Verdict, tallies []*tally) (lines []string) {
	tallies = slices.DeleteFunc(slices.Clone(tallies), func(t *tally) bool { return t.counts[verdict] == 0 })
	slices.SortStableFunc(tallies, func(a, b *tally) int { return b.counts[verdict] - a.counts[verdict] })
	if len(tallies) > 0 {
		lines = []string{"", title + ", for example"}
	}
	for _, t := range tallies[:min(len(tallies), mostWithExamples)] {
		for _, example := range t.examples[verdict] {
			lines = append(lines, example.lines()...)
		}
	}
	return lines
}

func (r *Result) lines() []string {
	ours, theirs := r.Object.String(), saved.Join(r.Theirs)
	parts := []string{"", saved.Value{IRI: r.Subject}.String(), saved.TermName(r.Property), message.Shorten(ours, longestValues)}
	if r.TheirEntry != "" {
		theirs += ", as the row has for " + r.TheirEntry
	}
	if theirs != "" && theirs != ours {
		parts = append(parts, "(theirs: "+message.Shorten(theirs, longestValues)+")")
	}
	lines := []string{strings.Join(parts, "  ")}
	if len(r.Sources) > 0 {
		source := r.Sources[0]
		lines = append(lines, "      "+source.Place.String(), "      "+message.Shorten(source.Row.String(), longestRow))
	}
	return lines
}
