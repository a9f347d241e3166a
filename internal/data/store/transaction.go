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
}

// read sees one state of the store, whatever is written meanwhile.
func (l *Store) read(ctx context.Context, do func(tx) error) error {
	return l.transact(ctx, "BEGIN; PRAGMA schema_version", do)
}

// write changes the store and its index, wholly or not at all.
func (l *Store) write(ctx context.Context, do func(tx) error) error {
	return l.writeUnindexed(ctx, func(t tx) error {
		if err := do(t); err != nil {
			return err
		}
		return t.index()
	})
}

func (l *Store) writeUnindexed(ctx context.Context, do func(tx) error) error {
	return l.transact(ctx, "BEGIN IMMEDIATE", do)
}

func (l *Store) transact(ctx context.Context, begin string, do func(tx) error) error {
	t := tx{ctx: ctx}
	err := patiently(ctx, func() (err error) {
		if t.conn, err = l.db.Conn(ctx); err != nil {
			return err
		}
		if err = t.exec(begin); err != nil {
			t.release()
		}
		return err
	})
	if err != nil {
		return l.explain(err)
	}
	defer t.release()
	if err := do(t); err != nil {
		return l.explain(err)
	}
	return l.explain(t.exec("COMMIT"))
}

// release undoes what was not committed. There may be nothing, which SQLite calls an error.
func (t tx) release() {
	_, _ = t.conn.ExecContext(context.Background(), "ROLLBACK")
	_ = t.conn.Close()
}

// patiently tries until nobody else is in the way. SQLite's own wait is short, since it cannot be interrupted.
func patiently(ctx context.Context, try func() error) error {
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
func (l *Store) explain(err error) error {
	if fault, ok := errors.AsType[*sqlite.Error](err); ok {
		switch fault.Code() { // SQLite keeps the system's own error to itself
		case sqlite3.SQLITE_FULL:
			return fmt.Errorf("cannot write %s: the disk is full", l.path)
		case sqlite3.SQLITE_IOERR_WRITE, sqlite3.SQLITE_IOERR_FSYNC, sqlite3.SQLITE_IOERR_TRUNCATE, sqlite3.SQLITE_IOERR_SHMOPEN, sqlite3.SQLITE_IOERR_SHMSIZE:
			return fmt.Errorf("cannot write %s: the disk or your quota may be full: %w", l.path, err)
		}
	}
	if codeOf(err) != sqlite3.SQLITE_OK || errors.Is(err, wire.ErrDamaged) {
		return fmt.Errorf("%s: %w", l.path, err)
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
	if err = t.row(query, args...).Scan(&n); errors.Is(err, sql.ErrNoRows) {
		err = nil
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
	err = t.each(into, func() error { items = append(items, *item); return nil }, query, args...)
	return items, err
}

// list gives the rows of a query for one column.
func list[Item any](t tx, query string, args ...any) ([]Item, error) {
	var item Item
	return collect(t, &item, []any{&item}, query, args...)
}

// fetch is read for a function with a result.
func fetch[Result any](ctx context.Context, l *Store, do func(tx) (Result, error)) (result Result, err error) {
	err = l.read(ctx, func(t tx) error { result, err = do(t); return err })
	return result, err
}
