package extractor

import (
	"fmt"
	"slices"

	"github.com/wikitab/wikitab/internal/base/count"
	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/run/runner"
)

// StepCounts says what one step did. It selects the documents that give it something.
type StepCounts struct {
	Step                            Step
	Read, Selected, Failed, Triples int
	Apart                           int // more triples, which its mapping sends to other graphs
	Idle                            int // selected documents of which its mapping makes no triple
	Reused                          int // documents whose result is from an earlier run
}

func addSteps(all, more []StepCounts) []StepCounts {
	for _, c := range more {
		at := slices.IndexFunc(all, func(known StepCounts) bool { return known.Step == c.Step })
		if at < 0 {
			all = append(all, c)
			continue
		}
		sum := &all[at]
		sum.Read, sum.Selected, sum.Failed = sum.Read+c.Read, sum.Selected+c.Selected, sum.Failed+c.Failed
		sum.Triples, sum.Apart, sum.Reused = sum.Triples+c.Triples, sum.Apart+c.Apart, sum.Reused+c.Reused
		sum.Idle += c.Idle
	}
	return all
}

// countUnread is called for each result without a value.
func (r *Report) countUnread(result runner.Result[*encoded]) { r.unread += count.If(result.Err != nil) }

// StepLines gives a line to each step. A document that could not be read has failed in all.
func (r *Report) StepLines() (lines []string) {
	width := 0
	for _, c := range r.Steps {
		width = max(width, len([]rune(c.Step)))
	}
	for _, c := range r.Steps {
		line := fmt.Sprintf("  %-*s %s read, %s selected, %s failed", width+1, c.Step+":", message.Number(c.Read+r.unread), message.Number(c.Selected), message.Number(c.Failed+r.unread))
		if r.makesTriples {
			line += ", " + message.Count(c.Triples+c.Apart, "triple")
		}
		if c.Reused > 0 {
			line += " (" + message.Count(c.Reused, "result") + " kept from before)"
		}
		lines = append(lines, line)
	}
	return lines
}
