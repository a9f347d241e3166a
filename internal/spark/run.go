package spark

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"encoding/gob"
	"errors"
	"io"
	"strconv"
	"strings"
	"time"

	"github.com/wikitab/wikitab/extractor"
	"github.com/wikitab/wikitab/internal/base/diskmap"
	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/data/ingest"
	"github.com/wikitab/wikitab/internal/model/selection"
	"github.com/wikitab/wikitab/internal/run/resumable"
	"github.com/wikitab/wikitab/internal/run/runlog"
	"github.com/wikitab/wikitab/internal/run/runner"
	"github.com/wikitab/wikitab/internal/run/source"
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
	log.Line(job.Warnings...)
	report.Warnings = job.Warnings
	if noLog != nil {
		report.Warnings = append(report.Warnings, "There is no log: "+noLog.Error())
	}
	results, err := c.runTasks(ctx, job)
	if err == nil {
		err = c.join(results, sum, log)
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
	var tasks []task
	var sizes []int // in documents, or in files where those are not counted yet
	isOfFiles := len(job.Pages.Selection.Files) > 0
	if isOfFiles {
		tasks, sizes, err = c.planTexts(ctx, job.Pages.Selection)
	} else {
		tasks, sizes, err = c.planShares(ctx, job.Pages.Source)
	}
	if err != nil {
		return nil, err
	}
	c.Notify("Spark has " + message.Count(len(tasks), "task") + " to run.")
	done := runner.Tally{OfDocuments: isOfFiles}
	done.Expect(cmp.Or(job.Pages.Len(), len(tasks)))
	return c.run(tasks, func(index int) {
		done.Pages += sizes[index]
		job.Progress(done)
	})
}

// planTexts makes a task of each file. Under a limit, this machine counts the documents until it has enough.
func (c *Cluster) planTexts(ctx context.Context, chosen selection.Selection) (tasks []task, sizes []int, err error) {
	inputs, passedOver, err := c.findTexts(ctx, chosen.Files)
	for _, line := range ingest.DescribeOthers(passedOver) {
		c.Notify(line)
	}
	for _, in := range inputs {
		tasks = append(tasks, task{Kind: textTask, Input: in, Limit: chosen.Limit})
		sizes = append(sizes, 1)
		if chosen.Limit == 0 {
			continue
		}
		documents, err := source.OpenText(ctx, in.Name, c.conn.open(in.File), chosen)
		if err != nil {
			return nil, nil, err
		}
		for range documents.Documents(ctx, 0) {
			chosen.Limit--
		}
		if chosen.Limit <= 0 {
			break
		}
	}
	return tasks, sizes, cmp.Or(err, c.conn.failure())
}

func (c *Cluster) planShares(ctx context.Context, pages *source.Source) (tasks []task, sizes []int, err error) {
	const tasksPerSlot, leastSlots = 3, 4 // executors may still be on their way
	err = c.ship(redirectsName, func(out io.Writer) error { return diskmap.WriteSealed(ctx, out, redirectsMagic, pages.Redirects) })
	if err != nil {
		return nil, nil, err
	}
	reply, err := c.conn.ask("slots")
	if err != nil {
		return nil, nil, err
	}
	slots, _ := strconv.Atoi(string(reply[0]))
	plan, err := c.conn.create(c.scratch+"/plan", func(out io.Writer) error {
		var at int64
		for share, err := range pages.Shares(tasksPerSlot * max(slots, leastSlots)) {
			var encoded bytes.Buffer
			if err = cmp.Or(err, gob.NewEncoder(&encoded).Encode(share), writing(encoded.Bytes())(out)); err != nil {
				return err
			}
			tasks = append(tasks, task{Kind: shareTask, Input: input{File: c.archives[share.Input], Name: share.Name}, At: at})
			sizes = append(sizes, len(share.Entries))
			at += int64(encoded.Len())
		}
		return nil
	})
	for i := range tasks {
		tasks[i].Plan = plan
	}
	return tasks, sizes, err
}

// join adds the tasks' counts up, and puts their logs and their parts together in order.
func (c *Cluster) join(results []result, sum *extractor.Sum, log *runlog.Log) error {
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
	summary, keep := sum.Finish()
	if keep {
		if err := c.commit(sum.Head(), results, tail); err != nil {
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

func (c *Cluster) commit(head []byte, results []result, tail []byte) error {
	whole := &writer{c.conn, file{URI: c.scratch + "/whole"}}
	err := resumable.Compress(c.output, whole, writing(head))
	for _, r := range results {
		err = cmp.Or(err, c.conn.do("append", whole.file.URI, r.Output.URI))
	}
	err = cmp.Or(err, resumable.Compress(c.output, whole, writing(tail)), c.conn.do("close", whole.file.URI), c.checkFree())
	if err != nil {
		return err
	}
	return c.conn.do("rename", whole.file.URI, c.output)
}
