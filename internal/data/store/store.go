// Package store keeps users' documents, and what steps made of them, in one SQLite file, and searches them.
// Any number of goroutines and processes may use it at once; writers wait for each other.
package store

import (
	"context"
	"database/sql"
	_ "embed" // the schema
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"

	sqlite3 "modernc.org/sqlite/lib"
)

const (
	formatVersion = 1
	applicationID = 0x776b7462 // "wktb"
)

//go:embed schema.sql
var schema string

// ErrNoStore is in the error of Open where nothing has been added yet.
var ErrNoStore = errors.New("nothing has been added")

// Store is an open store.
type Store struct {
	db   *sql.DB
	path string

	lastAdded atomic.Pointer[census]
	mustErase atomic.Bool // an addition has dropped documents
}

// Path is where the store of a settings file lies. Neither needs to exist.
func Path(settingsPath string) string { return filepath.Join(filepath.Dir(settingsPath), "wikitab.db") }

// Open opens a store that exists.
func Open(ctx context.Context, path string) (*Store, error) { return open(ctx, path, false) }

// Create opens a store, and makes it if there is none.
func Create(ctx context.Context, path string) (*Store, error) {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return nil, err
	}
	return open(ctx, path, true)
}

func noStore(path string) error {
	return fmt.Errorf("%w: there is no %s; `wikitab add FILE...` makes it", ErrNoStore, path)
}

func open(ctx context.Context, path string, create bool) (*Store, error) {
	if _, err := os.Stat(path); !create && errors.Is(err, fs.ErrNotExist) {
		return nil, noStore(path)
	}
	absolute, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(absolute), "/"), RawQuery: url.Values{"_pragma": {
		"busy_timeout(200)", "foreign_keys(1)", "synchronous(full)", "journal_size_limit(16777216)", "page_size(8192)",
		"secure_delete(1)",
	}}.Encode()}
	db, err := sql.Open("sqlite", address.String())
	if err != nil {
		return nil, err
	}
	l := &Store{db: db, path: path}
	if err := l.prepare(ctx, create); err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return l, nil
}

// prepare writes only to a file that is empty.
func (l *Store) prepare(ctx context.Context, create bool) error {
	var empty bool
	err := l.read(ctx, func(t tx) (err error) { empty, err = l.checkFormat(t); return err })
	switch {
	case codeOf(err) == sqlite3.SQLITE_NOTADB:
		return l.foreign()
	case err != nil || !empty:
		return err
	case !create:
		return noStore(l.path)
	}
	if err := l.outsideTransaction(ctx, "PRAGMA journal_mode = wal"); err != nil {
		return err
	}
	return l.write(ctx, func(t tx) error {
		if empty, err := l.checkFormat(t); !empty { // another process was first
			return err
		}
		return t.exec(fmt.Sprintf("%s PRAGMA application_id = %d; PRAGMA user_version = %d;", schema, applicationID, formatVersion))
	})
}

func (l *Store) checkFormat(t tx) (empty bool, err error) {
	var application, version, tables int
	err = t.row("SELECT *, (SELECT count(*) FROM sqlite_schema) FROM pragma_application_id, pragma_user_version").Scan(&application, &version, &tables)
	switch {
	case err != nil:
		return false, err
	case application == 0 && version == 0 && tables == 0:
		return true, nil
	case application != applicationID:
		return false, l.foreign()
	case version > formatVersion:
		return false, fmt.Errorf("%s has format %d, and this wikitab reads format %d; upgrade wikitab", l.path, version, formatVersion)
	}
	return false, nil
}

func (l *Store) foreign() error {
	return fmt.Errorf("%s is not a wikitab store; move it away, or use a settings file in another folder", l.path)
}

// Close closes the file. Everything written is on the disk before that.
func (l *Store) Close() error { return l.db.Close() }

// NameOf is how the store knows a file: from its own folder, so that the two can move together.
func (l *Store) NameOf(path string) string {
	base, errBase := filepath.Abs(filepath.Dir(l.path))
	whole, errWhole := filepath.Abs(path)
	if errBase != nil || errWhole != nil {
		return path
	}
	if inside, err := filepath.Rel(base, whole); err == nil && filepath.IsLocal(inside) {
		return filepath.ToSlash(inside)
	}
	return whole
}
