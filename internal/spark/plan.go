package spark

import (
	"cmp"
	"context"
	"encoding/gob"
	"io"
	"path/filepath"
	"strconv"

	"github.com/wikitab/wikitab/extractor"
	"github.com/wikitab/wikitab/internal/base/diskmap"
	"github.com/wikitab/wikitab/internal/model/selection"
	"github.com/wikitab/wikitab/internal/run/source"
)

// plan gives the tasks of the second round, in the order of the output.
func (c *Cluster) plan(ctx context.Context, pages extractor.Pages) ([]task, error) {
	const tasksPerSlot, leastSlots = 3, 4 // executors may still be on their way
	isOfBatches := pages.Batches() != nil
	if len(pages.Selection.Files) > 0 && !isOfBatches {
		return c.planTexts(ctx, pages.Selection)
	}
	reply, err := c.conn.ask("slots")
	if err != nil {
		return nil, err
	}
	slots, _ := strconv.Atoi(string(reply[0]))
	planShares := c.planPages
	if isOfBatches {
		planShares = c.planBatches
	}
	var p planner
	file, err := c.conn.create(c.scratch+"/plan", func(out io.Writer) error {
		p.out = out
		return planShares(ctx, pages.Source, tasksPerSlot*max(slots, leastSlots), &p)
	})
	for i := range p.tasks {
		p.tasks[i].Plan = file
	}
	return p.tasks, err
}

// planner writes the tasks' shares to one file.
type planner struct {
	out   io.Writer
	size  int64
	tasks []task
}

func (p *planner) Write(data []byte) (int, error) {
	p.size += int64(len(data))
	return p.out.Write(data)
}

// add takes an encoder for each share, so that a worker can read its own alone.
func (p *planner) add(t task, share any) error {
	t.At = p.size
	p.tasks = append(p.tasks, t)
	return gob.NewEncoder(p).Encode(share)
}

func (c *Cluster) planPages(ctx context.Context, pages *source.Source, parts int, p *planner) error {
	err := c.ship(redirectsName, func(out io.Writer) error { return diskmap.WriteSealed(ctx, out, redirectsMagic, pages.Redirects) })
	if err != nil {
		return err
	}
	for share, err := range pages.Shares(parts) {
		if err == nil {
			from := input{File: c.archives[share.Input], Name: share.Name}
			err = p.add(task{Kind: shareTask, Input: from, size: len(share.Entries)}, share)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// planBatches gives every executor all of the job's datasets, since a sheet's types depend on all its rows.
func (c *Cluster) planBatches(ctx context.Context, documents *source.Source, parts int, p *planner) error {
	path := filepath.Join(c.dir, datasetsName)
	if err := documents.CopyStore(ctx, path); err != nil {
		return err
	}
	err := c.conn.do("ship", path)
	for _, share := range documents.BatchShares(parts) {
		err = cmp.Or(err, p.add(task{Kind: batchTask, size: share.Documents}, share))
	}
	return err
}

// planTexts makes a task of each file. Under a limit, this machine counts the documents until it has enough.
func (c *Cluster) planTexts(ctx context.Context, chosen selection.Selection) (tasks []task, err error) {
	inputs, _, err := c.findTexts(ctx, chosen.Files)
	for _, in := range inputs {
		tasks = append(tasks, task{Kind: textTask, Input: in, Limit: chosen.Limit, size: 1})
		if chosen.Limit == 0 {
			continue
		}
		documents, err := source.OpenText(ctx, in.Name, c.conn.open(in.File), chosen)
		if err != nil {
			return nil, err
		}
		for range documents.Documents(ctx, 0) {
			chosen.Limit--
		}
		if chosen.Limit <= 0 {
			break
		}
	}
	return tasks, cmp.Or(err, c.conn.failure())
}
