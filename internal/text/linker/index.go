// Package linker tells which articles the names in a text or a table stand for, by an index in one local file or by asking a wiki.
package linker

import (
	"errors"
	"fmt"
	"strings"
	"sync/atomic"

	"github.com/wikitab/wikitab/internal/base/diskmap"
	"github.com/wikitab/wikitab/internal/base/wiki"
)

const (
	magic = "wikitab link index\n"
	// version changes with the records, and with the way that names and words become keys.
	version = "2"
)

// The first byte of a key says what its record is.
const (
	nameKey   = "n"
	entityKey = "e"
	aboutKey  = "a" // the version and the chapter
	rarityKey = "r"
	linksKey  = "l" // is there if the index has link counts
)

// Index is an open index. It is safe for concurrent use.
type Index struct {
	path     string
	table    *diskmap.Mapped   // nil if it has no file
	records  map[string][]byte // in place of a file
	online   *online           // may be nil
	chapter  wiki.Chapter
	rarity   *rarity
	hasLinks bool
	damaged  atomic.Bool
}

// Open maps an index into memory.
func Open(path string) (*Index, error) {
	table, err := diskmap.Map(path, magic)
	x := &Index{path: path, table: table}
	switch {
	case errors.Is(err, diskmap.ErrForeign):
		return nil, fmt.Errorf("%s is not a link index; `wikitab link index` builds one", path)
	case errors.Is(err, diskmap.ErrDamaged):
		return nil, x.damage()
	case err != nil:
		return nil, fmt.Errorf("cannot open the link index: %w", err)
	}
	if err := x.readAbout(); err != nil {
		_ = x.Close()
		return nil, err
	}
	return x, nil
}

// Path is that of the index's file.
func (x *Index) Path() string { return x.path }

func (x *Index) readAbout() error {
	found, chapter, _ := strings.Cut(string(x.get([]byte(aboutKey))), " ")
	if found != version && x.Err() == nil {
		return fmt.Errorf("the link index %s has format %q, and this wikitab reads format %s; build it again with `wikitab link index`",
			x.path, found, version)
	}
	levels := x.get([]byte(rarityKey))
	if len(levels) != len(rarity{}) {
		return x.damage()
	}
	x.chapter, x.rarity, x.hasLinks = wiki.Chapter(chapter), (*rarity)(levels), x.get([]byte(linksKey)) != nil
	return x.Err()
}

// Close releases the file.
func (x *Index) Close() error {
	if x.table == nil {
		return nil
	}
	return x.table.Close()
}

// Chapter is the Wikipedia whose titles the index has.
func (x *Index) Chapter() wiki.Chapter { return x.chapter }

// Stamp changes with the file's content, or with the wiki that is asked.
func (x *Index) Stamp() string {
	if x.online != nil {
		return x.online.client.Host()
	}
	return fmt.Sprintf("%08x", x.table.Sum)
}

// Err tells whether a look-up has met damage. A large file is checked only as it is read, so ask before using a result.
func (x *Index) Err() error {
	if x.damaged.Load() {
		return x.damage()
	}
	return nil
}

func (x *Index) damage() error {
	return fmt.Errorf("the link index %s is damaged or cut short; build it again with `wikitab link index`", x.path)
}

func (x *Index) get(key []byte) []byte {
	if x.table == nil {
		return x.records[string(key)]
	}
	value, err := x.table.Get(key)
	if err != nil {
		x.damaged.Store(true)
	}
	return value
}

// Scheme is a kind of identifier.
type Scheme uint8

// The schemes.
const (
	Freebase Scheme = iota // as /m/0k8z
	Wikidata               // as Q42
	schemeCount
)

// ID is an article's identifier, or "" if the index lacks it.
func (x *Index) ID(title string, scheme Scheme) string { return x.entity(title).ids[scheme] }

// entity is never nil. One that the index lacks has only its title.
func (x *Index) entity(title string) *entity {
	return decodeEntity(title, x.get([]byte(entityKey+title)))
}

// name takes a key that appendName has made after nameKey. It gives nil for a name that the index lacks.
func (x *Index) name(key []byte) *name {
	if record := x.get(key); record != nil {
		return decodeName(string(key[len(nameKey):]), record)
	}
	return nil
}
