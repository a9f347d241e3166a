package source

import (
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"os"
	"path/filepath"
	"slices"

	"github.com/wikitab/wikitab/internal/data/dataset"
	"github.com/wikitab/wikitab/internal/data/ingest"
	"github.com/wikitab/wikitab/internal/data/store"
)

// recordList is spreadsheets and JSON files. They go through a store of their own, which lasts until Source.Close,
// so that they give the names and types that they would give after `wikitab add`.
type recordList struct {
	datasetList
	dir    string
	stamps []string
	faults []error // of the lines that are no documents
}

// adder puts a file into a store, and gives a stamp that changes with the file.
type adder func(ctx context.Context, db *store.Store, file ingest.File) (stamp string, err error)

func addLocal(ctx context.Context, db *store.Store, file ingest.File) (string, error) {
	info, err := os.Stat(file.Name)
	if err != nil {
		return "", err
	}
	_, err = ingest.AddPath(ctx, db, file)
	return stampOf(info), err
}

func (c *collector) openRecords(ctx context.Context, inputs []ingest.Input, add adder) (_ list, err error) {
	var l recordList
	if l.dir, err = os.MkdirTemp("", "wikitab-files"); err != nil {
		return nil, err
	}
	path := filepath.Join(l.dir, "files.db")
	err = l.fill(ctx, path, inputs, add)
	if err == nil {
		l.datasetList, err = firstBatches(ctx, path, inputs, c.Limit)
	}
	if err == nil && len(l.datasetList) == 0 {
		err = errors.Join(append(l.faults, fmt.Errorf("%w: %s has no documents", ErrEmpty, inputs[0].Path))...)
	}
	if err != nil {
		l.close()
		return nil, err
	}
	return l, nil
}

func (l *recordList) fill(ctx context.Context, path string, inputs []ingest.Input, add adder) error {
	db, err := store.Create(ctx, path)
	if err != nil {
		return err
	}
	defer func() { _ = db.Close() }()
	const mostFaults = 10_000 // which are in memory
	onBadLine := func(fault error) {
		if len(l.faults) < mostFaults {
			l.faults = append(l.faults, fault)
		}
	}
	for _, input := range inputs {
		to := store.Addition{Dataset: input.Dataset, Policy: store.Keep, More: true, OnBadLine: onBadLine}
		stamp, err := add(ctx, db, ingest.File{Name: input.Path, To: to})
		if err != nil {
			return err
		}
		l.stamps = append(l.stamps, stamp)
	}
	return nil
}

// firstBatches has a limit count the documents of all files together. A limit of 0 takes them all.
func firstBatches(ctx context.Context, path string, inputs []ingest.Input, limit int) (all datasetList, err error) {
	for _, input := range inputs {
		if slices.ContainsFunc(all, func(b *dataset.Batch) bool { return b.Dataset == input.Dataset }) {
			continue
		}
		if limit > 0 && all.len() >= limit {
			break
		}
		batches, _, err := dataset.List(ctx, path, []string{input.Dataset}, max(limit-all.len(), 0))
		if err != nil && !errors.Is(err, store.ErrNotFound) { // a file without documents makes no dataset
			return nil, err
		}
		all = append(all, batches...)
	}
	return all, nil
}

func (l recordList) close()   { _ = os.RemoveAll(l.dir) }
func (l recordList) len() int { return l.datasetList.len() + len(l.faults) }

func (l recordList) describe(to io.Writer) {
	_, _ = fmt.Fprintln(to, l.stamps)
	l.datasetList.describe(to)
}

// documents ends with one that fails for each bad line.
func (l recordList) documents(ctx context.Context, from int) iter.Seq[Item] {
	return func(yield func(Item) bool) {
		for item := range l.datasetList.documents(ctx, from) {
			if !yield(item) {
				return
			}
		}
		for _, fault := range l.faults[max(from-l.datasetList.len(), 0):] {
			if !yield(Item{Name: "a line", read: failing(fault)}) {
				return
			}
		}
	}
}

// Close removes what the source has put on the disk for the time of a run. Only spreadsheets and JSON files need it.
func (s *Source) Close() {
	if l, ok := s.list.(recordList); ok {
		l.close()
	}
}
