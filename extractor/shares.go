package extractor

import (
	"context"
	"encoding/json"
	"errors"
	"io"

	"github.com/wikitab/wikitab/internal/run/runlog"
	"github.com/wikitab/wikitab/internal/run/runner"
)

var errNoProject = errors.New("the rules name own steps, so a run in shares must be opened with Open or Load")

// shareReport is what one process has counted of a run.
type shareReport struct {
	Tally  runner.SavedTally
	Totals Totals
}

// WriteShare runs over pages that are one share of a run. It gives their counts, for Sum.Add.
func (e *Extractor) WriteShare(ctx context.Context, out, log io.Writer, format Format) ([]byte, error) {
	if e.mapping.lacksProject() {
		return nil, errNoProject
	}
	r, lines := e.newRun(ctx, format), runlog.To(log)
	if err := r.stages().WriteShare(ctx, e.pages, out, lines); err != nil {
		return nil, err
	}
	if _, err := lines.Flush(); err != nil {
		return nil, err
	}
	return json.Marshal(shareReport{r.report.Save(), r.report.Totals})
}

// Sum is a run whose shares other processes write. Its output is the head, the shares in order, and the tail.
type Sum struct {
	Report *Report
	run    *run
}

// Sum starts such a run. The format must not be HTML, which is drawn of all pages at once.
func (e *Extractor) Sum(ctx context.Context, format Format) (*Sum, error) {
	if e.mapping.lacksProject() {
		return nil, errNoProject
	}
	r := e.newRun(ctx, format)
	r.report.OfDocuments = e.pages.Batches() != nil
	if format == CSV {
		r.report.Warnings = e.csvWarnings()
	}
	return &Sum{r.report, r}, e.config.Check()
}

// CompareWithEarlier has the run warn of losses as Run does, by the job's Dir and AcceptLosses.
func (s *Sum) CompareWithEarlier(job Job) { s.run.history = &history{job.Dir, job.AcceptLosses} }

// Add takes the counts of the next share.
func (s *Sum) Add(counts []byte) error {
	var share shareReport
	if err := json.Unmarshal(counts, &share); err != nil {
		return err
	}
	s.Report.Add(share.Tally.Restore())
	s.Report.AddTotals(share.Totals)
	return nil
}

// Head starts the output.
func (s *Sum) Head() []byte { return s.run.format.Head() }

// Tail ends the output, once all shares are added.
func (s *Sum) Tail() ([]byte, error) { return s.run.tail() }

// WriteCSV makes the files of a run to CSV in a new folder. The spool is what would be the output in another format.
func (s *Sum) WriteCSV(ctx context.Context, spool *io.SectionReader, dir string) error {
	folder, err := Job{Output: dir}.guarded().OpenFolder()
	if err != nil {
		return err
	}
	defer folder.Discard()
	if err := s.run.splitCSV(ctx, spool, folder); err != nil {
		return err
	}
	_, gaps := s.run.finish()
	_, err = folder.Commit(gaps)
	return err
}

// Finish gives the last lines of the log, and tells whether a local run would leave the output.
func (s *Sum) Finish() (summary []string, keep bool) {
	summary, gaps := s.run.finish()
	return summary, !gaps.Empty || s.Report.Pages > 0
}
