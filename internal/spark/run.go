package spark

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/wikitab/wikitab/extractor"
	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/run/resumable"
	"github.com/wikitab/wikitab/internal/run/runlog"
	"github.com/wikitab/wikitab/internal/run/runner"
	"github.com/wikitab/wikitab/settings"
)

// Job is an extraction, with the files that its mapping was made of.
type Job struct {
	Pages   extractor.Pages // opened with the cluster as their source.Remote
	Mapping extractor.Mapping
	Format  extractor.Format

	Settings         *settings.File // may be nil
	Vocabularies     []string
	Index, ConfigDir string // may be ""

	Dir          string // holds Extractions, for the log
	AcceptLosses bool
	Warnings     []string
	Progress     func(runner.Tally)
}

// Run is the second round. The output gets its name only when it is whole.
func (c *Cluster) Run(ctx context.Context, job Job) (*extractor.Report, error) {
	sum, err := extractor.New(job.Pages, job.Mapping).Sum(ctx, job.Format)
	if err != nil {
		return nil, err
	}
	sum.CompareWithEarlier(extractor.Job{Dir: job.Dir, AcceptLosses: job.AcceptLosses})
	report := sum.Report
	log, noLog := runlog.Run{Dir: job.Dir, Started: time.Now(), Selection: job.Pages.Selection}.Open("extractor")
	report.Warnings = slices.Concat(job.Warnings, report.Warnings)
	log.Line(report.Warnings...)
	if noLog != nil {
		report.Warnings = append(report.Warnings, "There is no log: "+noLog.Error())
	}
	results, err := c.runTasks(ctx, job)
	if err == nil {
		err = c.join(ctx, job.Format, results, sum, log)
	}
	var logErr error
	report.Log, logErr = log.Close(cmp.Or(ctx.Err(), err))
	return report, cmp.Or(err, logErr)
}

func (c *Cluster) runTasks(ctx context.Context, job Job) ([]result, error) {
	if err := c.start(ctx); err != nil {
		return nil, err
	}
	err := c.ship(bundleName, func(out io.Writer) error { return pack(out, job, c.output, c.Extra) })
	if err == nil && job.Index != "" {
		err = c.ship(linkIndexName, copyOf(job.Index))
	}
	if err != nil {
		return nil, err
	}
	tasks, err := c.plan(ctx, job.Pages)
	if err != nil {
		return nil, err
	}
	c.Notify("Spark has " + message.Count(len(tasks), "task") + " to run.")
	done := runner.Tally{OfDocuments: len(job.Pages.Selection.Files)+len(job.Pages.Selection.Datasets) > 0}
	done.Expect(cmp.Or(job.Pages.Len(), len(tasks)))
	return c.run(tasks, func(index int) {
		done.Pages += tasks[index].size
		job.Progress(done)
	})
}

// join adds the tasks' counts up, and puts their logs and their parts together in order.
func (c *Cluster) join(ctx context.Context, format extractor.Format, results []result, sum *extractor.Sum, log *runlog.Log) error {
	for _, r := range results {
		if r.Refusal != "" {
			return errors.New(r.Refusal)
		}
		counts, err := io.ReadAll(c.conn.open(r.Counts))
		if err = cmp.Or(err, sum.Add(counts), copyLines(log, c.conn.open(r.Log))); err != nil {
			return err
		}
	}
	tail, err := sum.Tail()
	if err != nil {
		return err
	}
	assemble := func() error { return c.joinParts(sum.Head(), results, tail) }
	if format == extractor.CSV {
		assemble, err = c.uploadCSV, c.splitCSV(ctx, sum, results, tail)
	}
	if err != nil {
		return err
	}
	summary, keep := sum.Finish()
	if keep {
		if err := c.commit(assemble); err != nil {
			return err
		}
		sum.Report.Output = c.Output
	}
	log.Line("")
	log.Line(summary...)
	return nil
}

func copyLines(log *runlog.Log, from io.Reader) error {
	for lines := bufio.NewReader(from); ; {
		line, err := lines.ReadString('\n')
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		log.Line(strings.TrimSuffix(line, "\n"))
	}
}

// whole is where the output is put together.
func (c *Cluster) whole() string { return c.scratch + "/whole" }

func (c *Cluster) joinParts(head []byte, results []result, tail []byte) error {
	whole := &writer{c.conn, file{URI: c.whole()}}
	err := resumable.Compress(c.output, whole, writing(head))
	for _, r := range results {
		err = cmp.Or(err, c.conn.do("append", c.whole(), r.Output.URI))
	}
	return cmp.Or(err, resumable.Compress(c.output, whole, writing(tail)), c.conn.do("close", c.whole()))
}

func (c *Cluster) commit(assemble func() error) error {
	if err := cmp.Or(assemble(), c.checkFree()); err != nil {
		return err
	}
	return c.conn.do("rename", c.whole(), c.output)
}
