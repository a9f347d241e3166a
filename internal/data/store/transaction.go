package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"time"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"github.com/wikitab/wikitab/internal/base/wire"
)

// tx is a transaction. It looks at its context between statements, which costs less than the driver's watch on each.
type tx struct {
	ctx  context.Context
	conn *sql.Conn

	indexing func(share float64) // may be nil
}

// read sees one state of the store, whatever is written meanwhile.
func (s *Store) read(ctx context.Context, do func(tx) error) error {
	return s.transact(ctx, "BEGIN; PRAGMA schema_version", do)
}

// write changes the store and its index, wholly or not at all.
func (s *Store) write(ctx context.Context, do func(tx) error) error {
	return s.writeUnindexed(ctx, func(t tx) error {
		if err := do(t); err != nil {
			return err
		}
		return t.index()
	})
}

func (s *Store) writeUnindexed(ctx context.Context, do func(tx) error) error {
	return s.transact(ctx, "BEGIN IMMEDIATE", do)
}

func (s *Store) transact(ctx context.Context, begin string, do func(tx) error) error {
	t := tx{ctx: ctx, indexing: s.Indexing}
	err := retryWhileBusy(ctx, func() (err error) {
		if t.conn, err = s.db.Conn(ctx); err != nil {
			return err
		}
		if err = t.exec(begin); err != nil {
			t.release()
		}
		return err
	})
	if err != nil {
		return s.explain(err)
	}
	defer t.release()
	if err := do(t); err != nil {
		return s.explain(err)
	}
	return s.explain(t.exec("COMMIT"))
}

// release undoes what was not committed. There may be nothing, which SQLite calls an error.
func (t tx) release() {
	_, _ = t.conn.ExecContext(context.Background(), "ROLLBACK")
	_ = t.conn.Close()
}

// retryWhileBusy tries until nobody else is in the way. SQLite's own wait is short, since it cannot be interrupted.
func retryWhileBusy(ctx context.Context, try func() error) error {
	for {
		if err := try(); codeOf(err) != sqlite3.SQLITE_BUSY {
			return err
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(10 * time.Millisecond):
		}
	}
}

func codeOf(err error) int {
	if fault, ok := errors.AsType[*sqlite.Error](err); ok {
		return fault.Code() & 0xff
	}
	return sqlite3.SQLITE_OK
}

// explain names the file in the errors that are about it.
func (s *Store) explain(err error) error {
	if fault, ok := errors.AsType[*sqlite.Error](err); ok {
		switch fault.Code() { // SQLite keeps the system's own error to itself
		case sqlite3.SQLITE_FULL:
			return fmt.Errorf("cannot write %s: the disk is full", s.path)
		case sqlite3.SQLITE_IOERR_WRITE, sqlite3.SQLITE_IOERR_FSYNC, sqlite3.SQLITE_IOERR_TRUNCATE,
			sqlite3.SQLITE_IOERR_SHMOPEN, sqlite3.SQLITE_IOERR_SHMSIZE:
			return fmt.Errorf("cannot write %s: the disk or your quota may be full: %w", s.path, err)
		}
	}
	if errors.Is(err, wire.ErrDamaged) {
		const advice = "restore the file from a copy, or run `wikitab datasets remove NAME` and add its files again"
		return fmt.Errorf("%s: %w; %s", s.path, err, advice)
	}
	if codeOf(err) != sqlite3.SQLITE_OK {
		return fmt.Errorf("%s: %w", s.path, err)
	}
	return err
}

func (t tx) exec(statement string, args ...any) error {
	if err := t.ctx.Err(); err != nil {
		return err
	}
	_, err := t.conn.ExecContext(context.Background(), statement, args...)
	return err
}

func (t tx) row(query string, args ...any) *sql.Row {
	return t.conn.QueryRowContext(context.Background(), query, args...)
}

// number runs a statement that gives one number, or else nothing, which is 0.
func (t tx) number(query string, args ...any) (n int64, err error) {
	err = t.row(query, args...).Scan(&n)
	if errors.Is(err, sql.ErrNoRows) {
		return 0, nil
	}
	return n, err
}

// each scans the rows of a query into the same variables, and calls visit after each.
func (t tx) each(into []any, visit func() error, query string, args ...any) error {
	rows, err := t.conn.QueryContext(context.Background(), query, args...)
	if err != nil {
		return err
	}
	defer func() { _ = rows.Close() }()
	for rows.Next() {
		if err := cmp.Or(t.ctx.Err(), rows.Scan(into...)); err != nil {
			return err
		}
		if err := visit(); err != nil {
			return err
		}
	}
	return rows.Err()
}

// collect gives the rows of a query. The targets are the parts of item.
func collect[Item any](t tx, item *Item, into []any, query string, args ...any) (items []Item, err error) {
	err = t.each(into, func() error {
		items = append(items, *item)
		return nil
	}, query, args...)
	return items, err
}

// list gives the rows of a query for one column.
func list[Item any](t tx, query string, args ...any) ([]Item, error) {
	var item Item
	return collect(t, &item, []any{&item}, query, args...)
}

// fetch is read for a function with a result.
func fetch[Result any](ctx context.Context, s *Store, do func(tx) (Result, error)) (result Result, err error) {
	err = s.read(ctx, func(t tx) error {
		result, err = do(t)
		return err
	})
	return result, err
}
