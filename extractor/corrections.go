package extractor

import (
	"fmt"

	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/model/report"
	"github.com/wikitab/wikitab/settings"
)

// CorrectionCounts says what became of a job's corrections.
type CorrectionCounts struct {
	Applied int
	// Failed has a message for each that finds no row on its page, or several.
	Failed []string
	// Unread names those whose pages, or whose lists, the run did not read.
	Unread []string
}

func (m Mapping) corrections() []settings.Correction {
	if m.Corrections != nil {
		return m.Corrections
	}
	return m.Rules.Corrections()
}

// countCorrections words the outcomes here, since a worker's copy of the settings file has other lines.
func (e *Extractor) countCorrections(outcomes report.Corrections) (counts CorrectionCounts) {
	for i, c := range e.mapping.corrections() {
		name := "The correction of " + c.Page
		if c.Path != "" {
			name = fmt.Sprintf("%s:%d: the correction of %s", c.Path, c.At, c.Page)
		}
		problem, isRead := outcomes[i]
		switch {
		case !isRead:
			counts.Unread = append(counts.Unread, message.Printable(name+" is for a page that this run did not read."))
		case problem == "":
			counts.Applied++
		case c.IsOfList() && !e.pages.ReadLists:
			counts.Unread = append(counts.Unread, message.Printable(name+" is for a list, and this run reads no lists."))
		default:
			counts.Failed = append(counts.Failed, message.Printable(name+" is not applied: it "+problem))
		}
	}
	return counts
}

// lines counts the corrections. Only the log names those that had no turn.
func (c CorrectionCounts) lines(isLog bool) []string {
	if c.Applied+len(c.Failed)+len(c.Unread) == 0 {
		return nil
	}
	line := "Corrections: " + message.Number(c.Applied) + " applied"
	if len(c.Failed) > 0 {
		line += ", " + message.Number(len(c.Failed)) + " not applied"
	}
	if len(c.Unread) > 0 {
		line += ", " + message.Number(len(c.Unread)) + " for pages or lists that this run did not read"
	}
	lines := []string{line}
	if isLog {
		for _, text := range c.Unread {
			lines = append(lines, "  "+text)
		}
	}
	return lines
}
