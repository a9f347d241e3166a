package store

import (
	"bytes"
	"context"

	"github.com/lanrat/extsort"
	"golang.org/x/sync/errgroup"
)

// Sort hands use the records that fill adds, in the order of their bytes. It holds only a few megabytes of them in
// memory, and the rest in a temporary file. A record belongs to Sort once added. Fill has ended before use begins.
func Sort(ctx context.Context, fill func(add func(record []byte)) error, use func(record []byte) error) error {
	const inMemory = 50_000
	group, ctx := errgroup.WithContext(ctx)
	input := make(chan []byte, 1000)
	sorter, sorted, failure := extsort.Generic(input,
		func(data []byte) ([]byte, error) { return bytes.Clone(data), nil },
		func(record []byte) ([]byte, error) { return record, nil },
		bytes.Compare, &extsort.Config{ChunkSize: inMemory, SortedChanBuffSize: 1000})
	group.Go(func() error {
		defer close(input)
		return fill(func(record []byte) {
			select {
			case input <- record:
			case <-ctx.Done():
			}
		})
	})
	group.Go(func() error {
		sorter.Sort(ctx)
		for record := range sorted {
			if err := use(record); err != nil {
				return err
			}
		}
		if err := <-failure; err != nil {
			return err
		}
		return ctx.Err()
	})
	return group.Wait()
}
