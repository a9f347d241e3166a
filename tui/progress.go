package tui

import (
	"time"

	"charm.land/bubbles/v2/spinner"

	"github.com/wikitab/wikitab/explorer"
	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/run/runner"
)

func (t *theme) spinner() string {
	frames := spinner.MiniDot.Frames
	return paint(t.accent, frames[time.Now().UnixMilli()/100%int64(len(frames))])
}

// progress is the bar of a run. Finishing is what it does after the last page.
func (t *theme) progress(width int, tally explorer.Tally, running bool, finishing string) []string {
	bar := t.meter(min(width/3, 40), tally.Done()-tally.Failed(), tally.Failed(), tally.Total) + " "
	switch {
	case !running && tally.Done() < tally.Total:
		return []string{bar + paint(t.plain, "Stopped after "+tally.String()+" of "+message.Number(tally.Total))}
	case !running:
		return []string{bar + paint(t.plain, tally.String())}
	case tally.Done() == tally.Total:
		return []string{bar + t.spinner() + " " + finishing + "…"}
	}
	return []string{bar + paint(t.plain, tally.Pace())}
}

// failures names the first pages that failed.
func (t *theme) failures(failures []explorer.Failure, most int) []string {
	var lines []string
	for i, failure := range failures {
		if i == most && len(failures) >= runner.MostFailures {
			return append(lines, paint(t.bad, "✗ and many more, in the log"))
		} else if i == most {
			return append(lines, paint(t.bad, "✗ and "+message.Number(len(failures)-i)+" more, in the log"))
		}
		lines = append(lines, paint(t.bad, "✗ "+failure.String()))
	}
	return lines
}

// failure is the screen of a job that could not go on.
func (t *theme) failure(width, height int, title string, err error) []string {
	return t.box(width, height, title, "", func(width, _ int) []string {
		lines := append([]string{"", paint(t.bad.Bold(true), "✗ That did not work"), ""}, wrap(t.plain, err.Error(), width-4)...)
		return inset(inset(append(lines, "", paint(t.dim, "Nothing is lost. r tries again; esc goes back."))...)...)
	})
}
