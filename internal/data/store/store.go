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
	formatVersion = 4
	applicationID = 0x776b7462 // "wktb"
)

//go:embed schema.sql
var schema string

//go:embed locale.sql
var localeSchema string

//go:embed pages.sql
var pagesSchema string

//go:embed index.sql
var indexSchema string

// fromFormat1 drops a table that only made adding slower.
const fromFormat1 = "DROP TRIGGER forget_words; DROP TABLE vocabulary;"

// dropIndex has the next search read the outputs again, and make the index anew.
const dropIndex = "DELETE FROM outputs; DROP TABLE places; DROP TABLE blocks; DROP TABLE columns; UPDATE segments SET stale = 1;"

// ErrNoStore is in the error of Open where nothing has been added yet.
var ErrNoStore = errors.New("nothing has been added")

// Store is an open store.
type Store struct {
	// Indexing, if set, hears how far a change of the index is.
	Indexing func(share float64)

	db   *sql.DB
	path string

	lastAdded atomic.Pointer[idCache]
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
	options := url.Values{"_pragma": {
		"busy_timeout(200)", "foreign_keys(1)", "synchronous(full)", "journal_size_limit(16777216)", "page_size(8192)",
		"secure_delete(1)",
	}}
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(absolute), "/"), RawQuery: options.Encode()}
	db, err := sql.Open("sqlite", address.String())
	if err != nil {
		return nil, err
	}
	s := &Store{db: db, path: path}
	if err := s.prepare(ctx, create); err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return s, nil
}

// prepare writes only to a file that is empty, or a store of an older format.
func (s *Store) prepare(ctx context.Context, create bool) error {
	version, err := fetch(ctx, s, s.format)
	switch {
	case codeOf(err) == sqlite3.SQLITE_NOTADB:
		return s.foreign()
	case err != nil || version == formatVersion:
		return err
	case version == 0 && !create:
		return noStore(s.path)
	}
	if err := s.outsideTransaction(ctx, "PRAGMA journal_mode = wal"); err != nil {
		return err
	}
	return s.writeUnindexed(ctx, func(t tx) error {
		version, err := s.format(t)
		if err != nil || version == formatVersion { // another process was first
			return err
		}
		var statements string
		switch version {
		case 0:
			statements = schema + localeSchema
		case 1:
			statements = fromFormat1 + localeSchema + dropIndex
		default: // formats 2 and 3 have the same tables
			statements = dropIndex
		}
		marks := fmt.Sprintf("PRAGMA application_id = %d; PRAGMA user_version = %d;", applicationID, formatVersion)
		if err := t.exec(statements + pagesSchema + indexSchema + idFieldSchema + marks); err != nil {
			return err
		}
		return t.addChecksums()
	})
}

// format is 0 for an empty file.
func (s *Store) format(t tx) (version int, err error) {
	var application, tables int
	err = t.row("SELECT *, (SELECT count(*) FROM sqlite_schema) FROM pragma_application_id, pragma_user_version").
		Scan(&application, &version, &tables)
	isEmpty := application == 0 && version == 0 && tables == 0
	switch {
	case err != nil || isEmpty:
		return 0, err
	case application != applicationID || version < 1:
		return 0, s.foreign()
	case version > formatVersion:
		return 0, fmt.Errorf("%s has format %d, and this wikitab reads format %d; upgrade wikitab", s.path, version, formatVersion)
	}
	return version, nil
}

func (s *Store) foreign() error {
	return fmt.Errorf("%s is not a wikitab store; move it away, or use a settings file in another folder", s.path)
}

// Close closes the file. Everything written is on the disk before that.
func (s *Store) Close() error { return s.db.Close() }

// NameOf is how the store knows a file: from its own folder, so that the two can move together.
func (s *Store) NameOf(path string) string {
	base, errBase := filepath.Abs(filepath.Dir(s.path))
	whole, errWhole := filepath.Abs(path)
	if errBase != nil || errWhole != nil {
		return path
	}
	if inside, err := filepath.Rel(base, whole); err == nil && filepath.IsLocal(inside) {
		return filepath.ToSlash(inside)
	}
	return whole
}
