package source

import (
	"context"
	"fmt"
	"io"
	"iter"
	"runtime"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/data/dataset"
)

// datasetList counts documents, and yields them in batches.
type datasetList []*dataset.Batch

func (c *collector) openDatasets(ctx context.Context) (list, error) {
	batches, notices, err := dataset.List(ctx, c.options.Store, c.Datasets, c.Limit)
	for _, notice := range notices {
		c.options.Notify(notice)
	}
	if err == nil && len(batches) == 0 {
		err = fmt.Errorf("%w: there are no documents to process in %s; see `wikitab datasets`", ErrEmpty, strings.Join(c.Datasets, ", "))
	}
	return datasetList(batches), err
}

// OfBatch is the source of one batch of documents.
func OfBatch(batch *dataset.Batch) *Source { return &Source{list: datasetList{batch}} }

// Batches is nil unless the source is of datasets, spreadsheets or JSON files.
func (s *Source) Batches() []*dataset.Batch {
	switch l := s.list.(type) {
	case datasetList:
		return l
	case recordList:
		return l.datasetList
	case batchShareList:
		return l.datasetList
	}
	return nil
}

func (l datasetList) len() (documents int) {
	for _, b := range l {
		documents += b.Len
	}
	return documents
}

func (datasetList) titles() []string           { return nil }
func (datasetList) concurrency() int           { return runtime.GOMAXPROCS(0) }
func (datasetList) target(title string) string { return title }

func (l datasetList) describe(to io.Writer) {
	for _, b := range l {
		_, _ = fmt.Fprintln(to, b.Batch)
	}
}

func (l datasetList) documents(_ context.Context, from int) iter.Seq[Item] {
	return func(yield func(Item) bool) {
		skip := from
		for _, b := range l {
			skip -= b.Len
			if skip < 0 && !yield(Item{Name: b.Name, Batch: b}) {
				return
			}
		}
	}
}

// at gives the batches that have the documents at some indexes.
func (l datasetList) at(indexes []int) list {
	end := 0
	return slices.DeleteFunc(slices.Clone(l), func(b *dataset.Batch) bool {
		end += b.Len
		return !slices.ContainsFunc(indexes, func(i int) bool { return i >= end-b.Len && i < end })
	})
}

func (l datasetList) only(names map[string]bool) list {
	return slices.DeleteFunc(slices.Clone(l), func(b *dataset.Batch) bool { return !names[b.Name] })
}
