package wiki

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"time"

	"github.com/klauspost/compress/zstd"

	"github.com/wikitab/wikitab/internal/base/atomicfile"
)

// A new layout of the entries takes a new folder, so that old and new programs can share a cache.
const cacheFolder = "wikitab-v1"

// How long an entry is used without asking the server.
const (
	pageLife  = 7 * 24 * time.Hour
	shortLife = 24 * time.Hour // of listings and missing pages
)

// maxEntry bounds what a damaged entry can decompress to.
const maxEntry = 1 << 30

// Cache keeps pages and listings on disk, a file each. Several processes may share one.
// A cache without a folder keeps nothing.
type Cache struct {
	dir      string
	refresh  bool
	askAgain bool
	notify   func(string)
	warn     sync.Once
}

type kind string

const (
	pageEntry    kind = "page"
	missingEntry kind = "missing"
	listingEntry kind = "listing"
	indexEntry   kind = "index" // of an archive; not in the layout of the others
)

// entry describes a cached body. Its file holds two zstd frames, each with a checksum: the body, then
// a newline and this as JSON. The file's modification time is when the server last vouched for it.
type entry struct {
	Key      string `json:"key"`
	ETag     string `json:"etag,omitempty"`
	Modified string `json:"modified,omitempty"`
}

type codec struct {
	*zstd.Encoder
	*zstd.Decoder
}

var sharedCodec = sync.OnceValues(func() (codec, error) {
	encoder, err := zstd.NewWriter(nil, zstd.WithEncoderConcurrency(2), zstd.WithWindowSize(1<<20), zstd.WithLowerEncoderMem(true))
	if err != nil {
		return codec{}, err
	}
	decoder, err := zstd.NewReader(nil, zstd.WithDecoderConcurrency(0), zstd.WithDecoderMaxMemory(maxEntry))
	return codec{encoder, decoder}, err
})

// Listing gives the data saved under a key, if it is recent.
func (c *Cache) Listing(key string) ([]byte, bool) { return c.recent(listingEntry, key) }

func (c *Cache) recent(kind kind, key string) ([]byte, bool) {
	if !c.fresh(kind, key) {
		return nil, false
	}
	_, data, ok := c.load(kind, key, nil)
	return data, ok
}

// SaveListing keeps data for a day.
func (c *Cache) SaveListing(key string, data []byte) { c.save(listingEntry, entry{Key: key}, data) }

// ForgetListing drops the data saved under a key.
func (c *Cache) ForgetListing(key string) { c.remove(listingEntry, key) }

// missingKey differs from the page's key, under which earlier versions noted any 404, a proxy's too.
func missingKey(pageKey string) string { return "missing " + pageKey }

// knowsMissing tells whether the wiki has said lately that it lacks a page.
func (c *Cache) knowsMissing(pageKey string) bool {
	_, ok := c.recent(missingEntry, missingKey(pageKey))
	return ok
}

// IndexPath is where a cache in dir keeps the index that has a key. Without a folder it is "".
func IndexPath(dir, key string) string {
	if dir == "" {
		return ""
	}
	return (&Cache{dir: dir}).path(indexEntry, key)
}

func (c *Cache) path(kind kind, key string) string {
	sum := sha256.Sum256([]byte(key))
	name := hex.EncodeToString(sum[:16])
	return filepath.Join(c.dir, cacheFolder, name[:2], name+"."+string(kind))
}

// fresh tells, without reading the entry, whether it may be used as it is.
func (c *Cache) fresh(kind kind, key string) bool {
	if c.dir == "" || c.refresh || c.askAgain && kind == missingEntry {
		return false
	}
	info, err := os.Stat(c.path(kind, key))
	if err != nil {
		return false
	}
	age := time.Since(info.ModTime()).Abs() // a clock that was wrong must not make an entry last for ever
	return age < shortLife || kind == pageEntry && age < pageLife
}

// load reads an entry of any age into buf. A damaged entry is no entry.
func (c *Cache) load(kind kind, key string, buf []byte) (found entry, body []byte, ok bool) {
	if c.dir == "" {
		return entry{}, nil, false
	}
	packed, err := os.ReadFile(c.path(kind, key))
	if err != nil {
		return entry{}, nil, false
	}
	codec, err := sharedCodec()
	if err != nil {
		return entry{}, nil, false
	}
	data, err := codec.DecodeAll(packed, buf[:0])
	end := bytes.LastIndexByte(data, '\n')
	if err != nil || end < 0 || json.Unmarshal(data[end:], &found) != nil || !found.isFor(key) {
		return entry{}, nil, false
	}
	return found, data[:end], true
}

// save does not fail: the run has the content, and only a later one is the slower for it.
func (c *Cache) save(kind kind, about entry, body []byte) {
	if c.dir == "" {
		return
	}
	path := c.path(kind, about.Key)
	about.Key = storedKey(about.Key)
	packed, err := pack(about, body)
	if err == nil {
		err = atomicfile.Write(path, packed)
	}
	c.report(err)
}

// isFor also takes the plain key, which earlier versions stored.
func (e entry) isFor(key string) bool { return e.Key == storedKey(key) || e.Key == key }

// storedKey is a digest, since the key holds an address, any part of which may be secret.
func storedKey(key string) string {
	sum := sha256.Sum256([]byte(key))
	return hex.EncodeToString(sum[:])
}

func pack(about entry, body []byte) ([]byte, error) {
	codec, err := sharedCodec()
	if err != nil {
		return nil, err
	}
	trailer, err := json.Marshal(about)
	if err != nil {
		return nil, err
	}
	return codec.EncodeAll(append([]byte{'\n'}, trailer...), codec.EncodeAll(body, nil)), nil
}

// renew notes that the server has vouched for an entry again.
func (c *Cache) renew(kind kind, key string) {
	c.report(os.Chtimes(c.path(kind, key), time.Time{}, time.Now()))
}

func (c *Cache) remove(kind kind, key string) {
	if c.dir != "" {
		_ = os.Remove(c.path(kind, key))
	}
}

func (c *Cache) report(err error) {
	if err != nil && c.notify != nil {
		c.warn.Do(func() {
			c.notify(fmt.Sprintf("The cache cannot be written (%v). The run goes on, but the next will download again.", err))
		})
	}
}
