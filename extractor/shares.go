package extractor

import (
	"cmp"
	"context"
	"encoding/json"
	"io"
	"slices"

	"github.com/wikitab/wikitab/internal/run/resumable"
	"github.com/wikitab/wikitab/internal/run/runlog"
	"github.com/wikitab/wikitab/internal/run/runner"
)

// StepFiles lists the files and folders that the user's own steps read. Some may not exist.
func (m Mapping) StepFiles() []string {
	if m.project == nil {
		return nil
	}
	return m.project.files
}

// shareReport is what one process has counted of a run.
type shareReport struct {
	Tally  runner.SavedTally
	Report savedReport
}

// WriteShare runs over pages that are one share of a run. It gives their counts, for Sum.Add.
func (e *Extractor) WriteShare(ctx context.Context, out, log io.Writer, format Format) ([]byte, error) {
	report, lines := &Report{}, runlog.To(log)
	if err := e.step(ctx, format, report, nil).WriteShare(ctx, e.pages, out, lines); err != nil {
		return nil, err
	}
	if _, err := lines.Flush(); err != nil {
		return nil, err
	}
	return json.Marshal(shareReport{report.Save(), report.save()})
}

// Sum is a run whose shares other processes write. Its output is the head, the shares in order, and the tail.
type Sum struct {
	Report *Report
	step   resumable.Step[*encoded, savedReport]
}

// Sum starts such a run. The format must not be HTML, which is drawn of all pages at once.
func (e *Extractor) Sum(ctx context.Context, format Format) (*Sum, error) {
	report := &Report{byReason: map[Reason]int{}, byPlace: map[Omission]LeftOut{}}
	if err := e.check(); err != nil {
		return nil, err
	}
	return &Sum{report, e.step(ctx, format, report, nil)}, nil
}

// Add takes the counts of the next share.
func (s *Sum) Add(counts []byte) error {
	var share shareReport
	if err := json.Unmarshal(counts, &share); err != nil {
		return err
	}
	r, more := s.Report, share.Report
	r.Add(share.Tally.Restore())
	r.Counts.add(more.Counts)
	r.Steps, r.OtherRows, r.unread = addSteps(r.Steps, more.Steps), r.OtherRows+more.OtherRows, r.unread+more.Unread
	for reason, cells := range more.ByReason {
		r.byReason[reason] += cells
	}
	slices.SortFunc(more.Places, func(a, b LeftOut) int { return cmp.Or(b.Cells-a.Cells, cmp.Compare(a.Place(), b.Place())) }) // not all may fit
	for _, place := range more.Places {
		r.addPlace(place)
	}
	return nil
}

// Head starts the output.
func (s *Sum) Head() []byte { return s.step.Head }

// Tail ends the output, once all shares are added.
func (s *Sum) Tail() ([]byte, error) { return s.step.Tail() }

// Finish gives the last lines of the log, and tells whether a local run would leave the output.
func (s *Sum) Finish() (summary []string, keep bool) {
	summary, gaps := s.step.Finish()
	return summary, !gaps.Empty || s.Report.Pages > 0
}
