package source

import (
	"context"
	"errors"
	"iter"

	"github.com/wikitab/wikitab/internal/data/dataset"
	"github.com/wikitab/wikitab/internal/data/store"
)

// BatchShare is some successive batches of a list, for a process that has a copy of their datasets.
type BatchShare struct {
	Datasets  []DatasetPart // of the whole list, since a batch's name and types depend on the others
	From, To  int
	Faults    []string // of a file's bad lines, which follow the last batch
	Documents int
}

// DatasetPart is the first so many documents of a dataset.
type DatasetPart struct {
	Name      string
	Documents int
}

func (s *Source) datasetParts() (parts []DatasetPart) {
	for _, b := range s.Batches() {
		if len(parts) == 0 || parts[len(parts)-1].Name != b.Dataset {
			parts = append(parts, DatasetPart{Name: b.Dataset})
		}
		parts[len(parts)-1].Documents += b.Len
	}
	return parts
}

// CopyStore writes the store from which OpenBatchShare reads a source of batches.
func (s *Source) CopyStore(ctx context.Context, path string) error {
	var names []string
	for _, part := range s.datasetParts() {
		names = append(names, part.Name)
	}
	return store.CopyDatasets(ctx, s.Batches()[0].Store(), path, names)
}

// BatchShares cuts a source of batches into at most so many parts of like size.
func (s *Source) BatchShares(parts int) []BatchShare {
	batches, datasets := datasetList(s.Batches()), s.datasetParts()
	parts = min(parts, len(batches))
	shares := make([]BatchShare, parts)
	for i := range shares {
		from, to := i*len(batches)/parts, (i+1)*len(batches)/parts
		shares[i] = BatchShare{Datasets: datasets, From: from, To: to, Documents: batches[from:to].len()}
	}
	if l, ok := s.list.(recordList); ok {
		last := &shares[parts-1]
		for _, fault := range l.faults {
			last.Faults = append(last.Faults, fault.Error())
		}
		last.Documents += len(last.Faults)
	}
	return shares
}

// batchShareList yields only its share, but knows all batches, by which a job is named.
type batchShareList struct {
	datasetList
	share recordList
}

func (l batchShareList) len() int { return l.share.len() }

func (l batchShareList) documents(ctx context.Context, from int) iter.Seq[Item] {
	return l.share.documents(ctx, from)
}

// OpenBatchShare takes the path of the store that CopyStore has written.
func OpenBatchShare(ctx context.Context, share BatchShare, path string) (*Source, error) {
	var l batchShareList
	for _, part := range share.Datasets {
		batches, _, err := dataset.List(ctx, path, []string{part.Name}, part.Documents)
		if err != nil {
			return nil, err
		}
		l.datasetList = append(l.datasetList, batches...)
	}
	if share.To <= len(l.datasetList) {
		l.share.datasetList = l.datasetList[share.From:share.To]
	}
	for _, fault := range share.Faults {
		l.share.faults = append(l.share.faults, errors.New(fault))
	}
	if l.len() != share.Documents {
		return nil, errors.New("the datasets have changed while the job was starting; run it again")
	}
	return &Source{list: l}, nil
}
