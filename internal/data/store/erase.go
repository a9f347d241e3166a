package store

import (
	"context"
	"fmt"
)

// vacuumedSize is the largest store that is rewritten whenever a document goes.
const vacuumedSize = 64 << 20

// erase leaves no trace of what was deleted. The pragma secure_delete has zeroed its rows and pages, but the log has
// the old pages, and a page keeps copies of rows that once moved out of it.
// Only VACUUM clears those copies. It rewrites the whole file, so a large store gets it only if thorough is set.
func (s *Store) erase(ctx context.Context, thorough bool) error {
	var size int64
	err := s.write(ctx, func(t tx) (err error) {
		if err := t.index(); err != nil {
			return err
		}
		size, err = t.number("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size")
		return err
	})
	if err == nil && (thorough || size <= vacuumedSize) {
		err = s.outsideTransaction(ctx, "VACUUM")
	}
	if err == nil {
		err = s.emptyLog(ctx)
	}
	if err != nil {
		return fmt.Errorf("the documents are removed, but traces of them may be left in the file: %w", err)
	}
	return nil
}

// emptyLog waits a while for readers that still see the old pages. After that, the last to close deletes the log.
func (s *Store) emptyLog(ctx context.Context) error {
	const tries = 25 // each waits for the busy_timeout
	for range tries {
		var busy, pages, copied int
		err := s.db.QueryRowContext(ctx, "PRAGMA wal_checkpoint(truncate)").Scan(&busy, &pages, &copied)
		if err != nil || busy == 0 {
			return s.explain(err)
		}
	}
	return nil
}

func (s *Store) outsideTransaction(ctx context.Context, statement string) error {
	return s.explain(retryWhileBusy(ctx, func() error {
		_, err := s.db.ExecContext(ctx, statement)
		return err
	}))
}
