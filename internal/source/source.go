package source

import (
	"context"
	"errors"
	"iter"
	"math/rand/v2"
	"slices"

	"github.com/wikitab/wikitab/internal/web"
	"github.com/wikitab/wikitab/internal/wiki"
)

var (
	// ErrNeedContact says that a job needs more requests than Wikimedia allows without a contact.
	ErrNeedContact = wiki.ErrNeedContact
	// ErrMissing says that the wiki has no page of a document's name.
	ErrMissing = wiki.ErrMissing
	// ErrEmpty says that a selection holds no page. The error that wraps it says why.
	ErrEmpty = errors.New("no pages to read")
)

// Fatal tells whether an error from Document.Read should stop the run, not only fail that document.
func Fatal(err error) bool {
	return slices.ContainsFunc([]error{
		context.Canceled, context.DeadlineExceeded, ErrNeedContact, wiki.ErrRefused, wiki.ErrUnreachable, web.ErrLongPause,
	}, func(fatal error) bool { return errors.Is(err, fatal) })
}

// origin is a place that documents come from.
type origin interface {
	title(name string) string
	read(ctx context.Context, name string, buf []byte) ([]byte, error)
	concurrency() int
	target(title string) string
}

// livePages is the origin whose names are a wiki's titles.
type livePages struct {
	client *wiki.Client
}

func (livePages) title(name string) string { return name }

func (livePages) target(title string) string { return title }

func (p livePages) concurrency() int { return p.client.Concurrency() }

func (p livePages) read(ctx context.Context, title string, buf []byte) ([]byte, error) {
	return p.client.Page(ctx, title, buf)
}

// Document is one page, not yet read.
type Document struct {
	Name  string // the requested title or the file's path, for messages
	Title string // the title to use if the page has no metadata

	origin origin
}

// Read gives the page's HTML in UTF-8, reusing buf's storage. Its errors do not repeat the document's name.
func (d Document) Read(ctx context.Context, buf []byte) ([]byte, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return d.origin.read(ctx, d.Name, buf)
}

// Source is a list of documents. It does not change, and is safe for concurrent use.
type Source struct {
	origin origin
	names  []string
	titles []string   // beside names, if the documents were chosen by title
	asker  *collector // reaches the endpoint; nil if none is in use
}

// Len is the number of documents.
func (s *Source) Len() int { return len(s.names) }

// Titles gives the titles that were asked for, one a document; nil for saved pages with no other selection.
// Passing them as Options.Titles opens the same source again without a listing.
func (s *Source) Titles() []string { return slices.Clone(s.titles) }

// Concurrency is how many documents should be read at once.
func (s *Source) Concurrency() int { return s.origin.concurrency() }

// Target is the page that a title redirects to, where the source knows it, and otherwise the title.
func (s *Source) Target(title string) string { return s.origin.target(title) }

// Documents yields the documents, always in the same order.
func (s *Source) Documents() iter.Seq[Document] {
	return func(yield func(Document) bool) {
		for _, name := range s.names {
			if !yield(Document{Name: name, Title: s.origin.title(name), origin: s.origin}) {
				return
			}
		}
	}
}

// Sample keeps n documents, each as likely as any other. A seed always gives the same sample.
// Their order is random too, so that a run which stops early has still read a fair sample.
func (s *Source) Sample(n int, seed uint64) *Source {
	random := rand.New(rand.NewPCG(seed, 0))
	sample := s.keep(func(i int) bool {
		chosen := random.IntN(s.Len()-i) < n
		if chosen {
			n--
		}
		return chosen
	})
	random.Shuffle(sample.Len(), func(i, j int) {
		sample.names[i], sample.names[j] = sample.names[j], sample.names[i]
		if sample.titles != nil {
			sample.titles[i], sample.titles[j] = sample.titles[j], sample.titles[i]
		}
	})
	return sample
}

// Only keeps the documents of the given names.
func (s *Source) Only(names []string) *Source {
	wanted := make(map[string]bool, len(names))
	for _, name := range names {
		wanted[name] = true
	}
	return s.keep(func(i int) bool { return wanted[s.names[i]] })
}

func (s *Source) keep(wanted func(index int) bool) *Source {
	part := &Source{origin: s.origin, asker: s.asker}
	for i, name := range s.names {
		if wanted(i) {
			part.names = append(part.names, name)
			if s.titles != nil {
				part.titles = append(part.titles, s.titles[i])
			}
		}
	}
	return part
}
