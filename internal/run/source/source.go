// Package source turns a selection into a stream of items: pages of Wikipedia, saved pages, archives' records, texts
// and batches of a dataset, each not yet read.
package source

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"iter"
	"math/rand/v2"
	"os"
	"slices"

	"github.com/wikitab/wikitab/internal/base/diskmap"
	"github.com/wikitab/wikitab/internal/base/web"
	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/data/dataset"
	"github.com/wikitab/wikitab/internal/model/doc"
)

var (
	// ErrNeedContact says that a job needs more requests than Wikimedia allows without a contact.
	ErrNeedContact = wiki.ErrNeedContact
	// ErrMissing says that the wiki has no page of a document's name.
	ErrMissing = wiki.ErrMissing
	// ErrEmpty says that a selection holds no page. The error that wraps it says why.
	ErrEmpty = errors.New("no pages to read")
)

// Fatal tells whether an error from Item.Read should stop the run, not only fail that document.
func Fatal(err error) bool {
	return slices.ContainsFunc([]error{
		context.Canceled, context.DeadlineExceeded, diskmap.ErrDamaged,
		ErrNeedContact, wiki.ErrRefused, wiki.ErrUnreachable, web.ErrLongPause,
	}, func(fatal error) bool { return errors.Is(err, fatal) })
}

// Item is a document that is not yet read, or a batch of them.
type Item struct {
	Name string // the requested title, a file's path, or an archive's path with # and a title
	doc.Identity
	Batch      *dataset.Batch // of a dataset's documents, which are read through it; else nil
	IsText     bool           // it has no markup
	Superseded bool           // a newer or earlier copy of the page counts in its place, so it is not to be read

	read   func(ctx context.Context, buf []byte) ([]byte, error)
	record *[]byte      // as an archive has it
	path   string       // of a file that is the whole document; else ""
	cache  *recordCache // nil if it is quick to read again
}

// Read gives the page's HTML in UTF-8, reusing buf's storage. Its errors do not repeat the document's name.
func (it Item) Read(ctx context.Context, buf []byte) ([]byte, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return it.read(ctx, buf)
}

// Size is how many documents it counts as.
func (it Item) Size() int {
	if it.Batch != nil {
		return it.Batch.Len
	}
	return 1
}

// Bytes is its size in its source, as far as that is known before it is read.
func (it Item) Bytes() int {
	if it.record != nil {
		return len(*it.record)
	}
	if it.path == "" {
		return 0
	}
	info, err := os.Stat(it.path)
	if err != nil { // reading it will say why
		return 0
	}
	return int(min(info.Size(), wiki.MaxPageSize))
}

// Keep makes the document quick to read again through Only, wherever it came from.
func (it Item) Keep() {
	if it.cache != nil {
		it.cache.put(it.Name, *it.record)
	}
}

// Release lets a later document reuse this one's memory. Nothing may read or keep it afterwards.
func (it Item) Release() {
	if it.record != nil {
		records.Put(it.record)
	}
}

// list is the documents of a wiki, of saved pages and archives, or of texts. Source says what its methods do.
type list interface {
	len() int
	titles() []string
	concurrency() int
	target(title string) string
	documents(ctx context.Context, from int) iter.Seq[Item]
	describe(to io.Writer)
}

// pageList is a list of a selection's pages, among which one can choose. Texts are only read through.
type pageList interface {
	at(indexes []int) list
	only(names map[string]bool) list
}

// Source is a list of documents. It does not change, and is safe for concurrent use.
type Source struct {
	list     list
	endpoint *collector // reaches the endpoint; nil if none is in use
	spared   int        // cores that it leaves to others
}

// Len is the number of documents, or 0 if they include a crawl, which is not counted before it is read.
func (s *Source) Len() int { return s.list.len() }

// Titles gives the titles that were selected; nil for saved pages with no other selection.
// Passing them as Options.Titles opens the same source again without a listing.
func (s *Source) Titles() []string { return s.list.titles() }

// Concurrency is how many documents should be read at once.
func (s *Source) Concurrency() int { return max(s.list.concurrency()-s.spared, 1) }

// Sparing is the same source, read on one core less, so that a user's keys need not wait for one.
func (s *Source) Sparing() *Source {
	sparing := *s
	sparing.spared = 1
	return &sparing
}

// Target is the page that a title of the selection's chapter redirects to, where the source knows it, and otherwise the title.
func (s *Source) Target(title string) string { return s.list.target(title) }

// Live tells whether the pages come from a wiki, where only reading two documents shows that they are one page.
func (s *Source) Live() bool {
	_, live := s.list.(liveList)
	return live
}

// Fingerprint changes with the list, and with any file that it comes from.
func (s *Source) Fingerprint() string {
	sum := sha256.New()
	s.list.describe(sum)
	return fmt.Sprintf("%x", sum.Sum(nil))
}

// Documents yields the documents from an index on, always in the same order.
func (s *Source) Documents(ctx context.Context, from int) iter.Seq[Item] {
	return s.list.documents(ctx, from)
}

// Sample keeps n pages of a selection, each as likely as any other. A seed always gives the same sample.
// Unless they come from an archive, their order is random too, so that a run which stops early has still read a fair sample.
func (s *Source) Sample(n int, seed uint64) *Source {
	random := rand.New(rand.NewPCG(seed, 0))
	var indexes []int
	for i := range s.Len() {
		if random.IntN(s.Len()-i) < n-len(indexes) {
			indexes = append(indexes, i)
		}
	}
	random.Shuffle(len(indexes), func(i, j int) { indexes[i], indexes[j] = indexes[j], indexes[i] })
	return &Source{list: s.list.(pageList).at(indexes), endpoint: s.endpoint}
}

// Only gives a selection's pages of the given names, which Documents has yielded.
func (s *Source) Only(names []string) *Source {
	wanted := make(map[string]bool, len(names))
	for _, name := range names {
		wanted[name] = true
	}
	return &Source{list: s.list.(pageList).only(wanted), endpoint: s.endpoint}
}
