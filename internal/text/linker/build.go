package linker

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/atomicfile"
	"github.com/wikitab/wikitab/internal/base/count"
	"github.com/wikitab/wikitab/internal/base/diskmap"
	"github.com/wikitab/wikitab/internal/base/guard"
	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/model/doc"
)

// Pages is a part of a Wikipedia, with its prose and links.
type Pages interface {
	Chapter() wiki.Chapter
	Inputs() []string           // files that the index must not replace
	Target(title string) string // follows a redirect
	EachRedirect(use func(title string)) error
	// Each may call read on several goroutines. It calls the functions that read returns one by one, in the pages' order.
	Each(ctx context.Context, read func(*doc.Document) (merge func())) error
	Unread() (count int, first error)
}

// Sources is what an index is built from.
type Sources struct {
	Pages    Pages        // may be nil
	Dumps    []string     // files of N-Triples or Turtle, plain or compressed
	Chapter  wiki.Chapter // by default that of the pages, or else English
	Progress func(Counts) // may be nil; one goroutine at a time calls it
	Force    bool         // the index replaces any file but an input, also if some of the input cannot be read
	Trial    string       // why the pages are only a part of their selection; else ""
	// AsDumps keeps of the pages only what dumps would have: titles and words. The weights for dumps are learned so.
	AsDumps bool
}

// Counts says how far a build is.
type Counts struct {
	Foreign  int // pages of another chapter, which are left out
	Triples  int
	BadLines int     // of the dumps, which are skipped
	Faults   []error // of the first few of them
	Entities int
	Names    int
	Output   string // the file written
}

type builder struct {
	Sources
	counts       Counts
	frequencies  frequencies
	hasLinks     bool
	unreadPages  int
	firstFailure error          // of a page
	redirects    *diskmap.Table // of the dumps; nil if they have none
	answers      []evidence     // of a wiki that was asked
}

// Build writes an index. It holds little in memory: the rest is sorted in temporary files.
// A build that fails leaves path as it was. So does one that cannot read all its input: see guard.Output.Commit.
func Build(ctx context.Context, path string, from Sources) (Counts, error) {
	output := guard.Output{Path: path, Inputs: from.Dumps, Force: from.Force, IsEarlier: isIndex}
	if from.Pages != nil {
		from.Chapter = cmp.Or(from.Chapter, from.Pages.Chapter())
		output.Inputs = slices.Concat(from.Dumps, from.Pages.Inputs())
	}
	if err := output.Check(); err != nil {
		return Counts{}, err
	}
	from.Chapter = cmp.Or(from.Chapter, wiki.English)
	file, err := atomicfile.Create(path)
	if err != nil {
		return Counts{}, err
	}
	defer file.Discard()
	b := &builder{Sources: from}
	if err := diskmap.WriteSealed(ctx, file, magic, func(put func(string, []byte)) error { return b.fill(ctx, put) }); err != nil {
		return b.counts, err
	}
	b.counts.Output, err = output.Commit(file, guard.Gaps{Failed: b.unreadPages + b.counts.BadLines, Trial: from.Trial})
	return b.counts, err
}

func isIndex(_ string, start []byte) bool { return bytes.HasPrefix(start, []byte(magic)) }

// fill sorts the evidence by article, and then what that gives by name.
func (b *builder) fill(ctx context.Context, put func(key string, value []byte)) error {
	names := nameMerger{put: func(n *name) {
		put(nameKey+n.key, n.encode())
		b.counts.Names += count.If(n.key > sortMark+"\xff")
		b.report()
	}}
	err := diskmap.Sort(ctx, func(add func([]byte)) error {
		return b.mergeEntities(ctx, put, func(u usage) { add(u.encode()) })
	}, func(record []byte) error {
		names.add(decodeUsage(record))
		return nil
	})
	if err != nil {
		return err
	}
	names.flush()
	if b.counts.Names == 0 {
		return b.emptiness()
	}
	if b.hasLinks {
		put(linksKey, []byte{1})
	}
	put(aboutKey, []byte(version+" "+string(b.Chapter)))
	return nil
}

func (b *builder) mergeEntities(ctx context.Context, put func(key string, value []byte), use func(usage)) error {
	entities := entityMerger{use: use, put: func(e *entity) {
		put(entityKey+e.title, e.encode())
		b.counts.Entities++
		b.hasLinks = b.hasLinks || e.links.all() > 0
		b.report()
	}}
	err := diskmap.Sort(ctx, func(add func([]byte)) error {
		err := b.gather(ctx, add, use)
		entities.rarity = b.frequencies.rarity()
		return err
	}, func(record []byte) error {
		entities.add(decodeEvidence(record))
		return nil
	})
	if err != nil {
		return err
	}
	entities.flush()
	put(rarityKey, entities.rarity[:])
	return nil
}

// gather hands on the evidence of all sources, under the titles that redirects lead to.
func (b *builder) gather(ctx context.Context, add func([]byte), use func(usage)) error {
	var failure error
	take := func(e evidence) {
		target, err := b.resolve(e.title)
		failure = cmp.Or(failure, err)
		if target != e.title {
			e = e.through(target)
		}
		if !strings.Contains(e.title, "\x00") {
			add(e.encode())
		}
	}
	for _, e := range b.answers {
		take(e)
	}
	if len(b.Dumps) > 0 {
		drop, err := b.readDumps(ctx, take)
		defer drop()
		if err != nil {
			return err
		}
	}
	if b.Pages != nil {
		if err := b.readPages(ctx, take, use); err != nil {
			return err
		}
	}
	return failure
}

// through is what evidence of a redirect says of its target. The redirect's identifiers and text are not the target's.
func (e evidence) through(target string) evidence {
	if e.links.all() == 0 {
		return evidence{title: target, name: e.name, forms: e.forms, aside: e.aside}
	}
	e.title, e.traits = target, 0
	return e
}

// resolve leaves a title in a loop of redirects as it is.
func (b *builder) resolve(title string) (string, error) {
	const mostHops = 8
	at := title
	for range mostHops {
		if b.Pages != nil {
			at = b.Pages.Target(at)
		}
		if b.redirects == nil {
			return at, nil
		}
		next, err := b.redirects.Get(at)
		if len(next) == 0 {
			return at, err
		}
		at = string(next)
	}
	return title, nil
}

func (b *builder) report() {
	if b.Progress != nil {
		b.Progress(b.counts)
	}
}

func (b *builder) emptiness() error {
	if b.firstFailure != nil {
		return fmt.Errorf("no names to index: %w", b.firstFailure)
	}
	return fmt.Errorf("no names to index: the sources have no links, labels or redirects of %s; -c names another chapter",
		b.Chapter.Resources())
}
