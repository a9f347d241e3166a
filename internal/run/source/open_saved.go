package source

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"

	"github.com/dustin/go-humanize"

	"github.com/wikitab/wikitab/internal/read/archive"
)

// fewTitles is how many pages are sooner looked up one by one, with their links, than a large ZIM file is indexed.
const fewTitles = 200

// ErrUncounted says that counting would take a long first pass.
var ErrUncounted = errors.New("a large archive's pages are counted when it is first read")

// countSaved starts no long first pass, since a count is asked for in passing.
func (c *collector) countSaved(ctx context.Context) (int, error) {
	inputs, err := findInputs(ctx, c.Pages)
	if err != nil {
		return 0, err
	}
	if sizeOf(c.unindexed(inputs)) >= slowPass {
		return 0, ErrUncounted
	}
	saved, err := c.listSaved(ctx, inputs)
	return saved.size, err
}

func (c *collector) openSaved(ctx context.Context) (list, error) {
	inputs, err := findInputs(ctx, c.Pages)
	if err != nil {
		return nil, err
	}
	return c.listSaved(ctx, inputs)
}

func (c *collector) listSaved(ctx context.Context, inputs []*input) (saved savedList, err error) {
	var titles []string
	if c.ByTitle() {
		// The limit counts pages that are at hand, so it cannot cut the listing short.
		if titles, err = c.titles(ctx, 0); err != nil {
			return saved, err
		}
	}
	archives := slices.DeleteFunc(c.unindexed(inputs), func(in *input) bool {
		return titles != nil && len(titles) <= fewTitles && in.archive.Searchable()
	})
	if err := cmp.Or(c.firstPass(ctx, inputs, archives), ctx.Err()); err != nil {
		return saved, err
	}
	if saved.catalog, err = c.newCatalog(ctx, inputs); err != nil {
		return saved, err
	}
	for _, in := range inputs {
		saved.size += in.documents()
		if in.indexed() && in.documents() == 0 {
			if len(inputs) == 1 {
				return saved, fmt.Errorf("%w: %s holds no article of a wiki", ErrEmpty, in.path)
			}
			c.options.Notify(in.path + " holds no article of a wiki.")
		}
	}
	if titles != nil {
		saved, err = c.pick(saved, titles)
	} else if saved.size == 0 {
		err = fmt.Errorf("%w: none of the archives holds an article", ErrEmpty)
	}
	if err == nil && c.Limit > 0 {
		saved = saved.first(c.Limit)
	}
	return saved, cmp.Or(saved.err(), err)
}

// pick keeps the pages that have one of the titles, and the damage that may hide others.
func (c *collector) pick(all savedList, titles []string) (savedList, error) {
	var chosen []archive.Entry
	for _, title := range titles {
		if entry, ok := all.document(title); ok {
			chosen = append(chosen, entry)
		}
	}
	absent := len(titles) - len(chosen)
	chosen = append(chosen, all.summary.Breaks...)
	if len(chosen) == 0 {
		return all, fmt.Errorf("%w: no saved page has a selected title, such as %q", ErrEmpty, titles[0])
	}
	if absent > 0 && (c.Limit == 0 || len(titles)-absent < c.Limit) {
		c.options.Notify(fmt.Sprintf("The saved pages lack %d of the %d selected pages.", absent, len(titles)))
	}
	slices.SortStableFunc(chosen, inOrder)
	all.byTitle = true
	return all.with(slices.Compact(chosen)), nil
}

// unseenBreak is damage to an archive that a run will not come across, as it reads only a part.
func (l savedList) unseenBreak() (archive.Entry, bool) {
	unseen := slices.Clone(l.summary.Breaks)
	if len(unseen) > 0 {
		for _, entry := range l.members() {
			unseen = slices.DeleteFunc(unseen, func(other archive.Entry) bool { return other == entry })
		}
	}
	if len(unseen) == 0 {
		return archive.Entry{}, false
	}
	return unseen[0], true
}

// slowPass is the size of archives, in bytes, from which their first pass is worth a notice.
const slowPass = 50 << 20

// passProgress adds up how far the first passes over some archives are.
type passProgress struct {
	mutex       sync.Mutex
	done, total float64 // in bytes
	report      func(share float64)
}

func newPassProgress(archives []*input, options Options) *passProgress {
	p := &passProgress{total: float64(sizeOf(archives)), report: options.Indexing}
	if p.total >= slowPass {
		options.Notify(fmt.Sprintf("A first pass over %s finds the pages and redirects. Later commands will not repeat it.",
			humanize.Bytes(uint64(p.total))))
	}
	return p
}

func sizeOf(archives []*input) (size int64) {
	for _, in := range archives {
		size += in.archive.Size
	}
	return size
}

func (p *passProgress) of(in *input) func(share float64) {
	const step = 0.001
	var reported float64
	return func(share float64) {
		p.mutex.Lock()
		defer p.mutex.Unlock()
		if p.report != nil && share-reported >= step {
			p.done += (share - reported) * float64(in.archive.Size)
			reported = share
			p.report(p.done / p.total)
		}
	}
}
