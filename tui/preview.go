package tui

import (
	"context"
	"errors"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/wikitab/wikitab/explorer"
	"github.com/wikitab/wikitab/extractor"
	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/emit"
	"github.com/wikitab/wikitab/internal/output/preview"
	"github.com/wikitab/wikitab/internal/run/runner"
	"github.com/wikitab/wikitab/internal/step/registry"
	"github.com/wikitab/wikitab/settings"
)

// previewer runs the real extractor on an example page of the cursor's line, one run at a time.
type previewer struct {
	wanted previewKey
	busy   bool
	shown  *linePreview

	// Only the run in progress touches these.
	pages []examplePage // the last few
	last  *extractor.Extractor
}

type previewKey struct {
	line  *line
	rules *settings.Rules
}

type examplePage struct {
	document string
	page     doc.Batch
}

type linePreview struct {
	preview.Preview
	previewKey
	page    *doc.Document // as it was read
	title   string        // of the page
	assumed bool          // the line is open, and this is what its first choice would give
	turtle  []turtleLine
	encoder *rdf.Encoder
	chapter explorer.Chapter
	err     error
}

type turtleLine struct {
	text       string
	added, own bool // it is not there with today's rules; it comes from the cursor's header
}

// refresh asks for the preview of the cursor's line, unless it is there or on its way.
func (m *mapScreen) refresh() tea.Cmd {
	m.followShapes()
	l, p := m.current(), &m.previewer
	if l == nil || p.busy || m.step != mapStep || p.wanted == (previewKey{l, m.board.rules}) {
		return nil
	}
	p.wanted, p.busy = previewKey{l, m.board.rules}, true
	result := &linePreview{previewKey: p.wanted, assumed: !l.gives()}
	header, assumptions := m.assume(l)
	life, pages, terms, linking := m.life, m.pages, m.terms, m.linking
	pages.ReadProse = registry.Maps(m.steps).Relations
	isProse := l.section.IsProse() // finding facts would slow every preview of a table
	steps := registry.StepsFor(registry.Mapped{Tables: !isProse, Lists: !isProse, Relations: isProse})
	return background(life, m.wizard, func() (*linePreview, error) {
		example, err := p.load(life, pages, header.header.Example)
		if err == nil {
			with := func(rules *settings.Rules) *extractor.Extractor {
				p.last = p.last.Anew(pages, extractor.Mapping{Rules: rules, Ontology: terms, Steps: steps, Linking: linking})
				return p.last
			}
			result.fill(life, example, with(result.rules), with(result.rules.With(assumptions...)), header)
		}
		return result, err
	}, func(result *linePreview, err error) tea.Cmd {
		p.busy, p.shown, result.err = false, result, err
		return m.refresh()
	})
}

// assume picks the header to show for a line, and the first choices that it takes for that header to give triples.
func (m *mapScreen) assume(l *line) (header *line, changes []settings.Change) {
	own := l.section.lines[0]
	header = l
	if l == own {
		header = l.section.lines[1+max(slices.IndexFunc(l.section.lines[1:], (*line).gives), 0)]
	}
	for _, open := range []*line{own, header} {
		if !open.emits() && !open.needsNoRule() {
			change := open.change(m.board.choicesFor(open)[0].Rule)
			change.Scope = settings.Here
			changes = append(changes, change)
		}
	}
	return header, changes
}

func (p *previewer) load(ctx context.Context, pages explorer.Pages, example explorer.Example) (doc.Batch, error) {
	const kept = 8
	for _, known := range p.pages {
		if known.document == example.Document {
			return known.page, nil
		}
	}
	found, err := readExample(ctx, pages, example)
	if err == nil {
		p.pages = append(p.pages[max(len(p.pages)-kept, 0):], examplePage{example.Document, found})
	}
	return found, err
}

func readExample(ctx context.Context, pages explorer.Pages, example explorer.Example) (found doc.Batch, err error) {
	pages.ReadLists, pages.ReadAbout = true, true
	err = runner.RunBatches(ctx, pages.With(pages.Only([]string{example.Document})), &runner.Tally{},
		func(batch doc.Batch) doc.Batch { return batch },
		func(result runner.Result[doc.Batch]) error {
			found = result.Value
			return result.Err
		})
	if err == nil && found == nil {
		err = errors.New(example.Title + " is gone")
	}
	return found, err
}

func (p *linePreview) fill(ctx context.Context, example doc.Batch, today, assumed *extractor.Extractor, header *line) {
	const rows = 3
	p.page, p.chapter = example[0], example[0].Chapter
	p.title, p.encoder = example.Joined().Title, assumed.Encoder(extractor.Turtle)
	gathered := preview.For(header.section.Name, header.name(), rows)
	p.Preview = gathered.Finish(header.name(), assumed.Triples(ctx, example, gathered))
	there := today.Triples(ctx, example, emit.Discard{})
	next := 0
	for text := range strings.SplitSeq(string(p.encoder.Append(nil, p.Triples)), "\n") {
		if text == "" {
			continue
		}
		shown := turtleLine{text: p.shorten(text)}
		if text[0] == ' ' { // each indented line is one triple
			triple := p.Triples[next]
			next++
			shown.added = !slices.Contains(there, triple)
			shown.own = p.line == header && slices.Contains(p.Own, triple) || p.line != header && triple.Object == p.Subject
		}
		p.turtle = append(p.turtle, shown)
	}
}

// shorten elides the namespace of the IRIs that Turtle writes in full, which would push what matters off a small screen.
func (p *linePreview) shorten(turtle string) string {
	return strings.NewReplacer("<"+p.chapter.Resources(), "<…/", "<"+p.chapter.Properties(), "<…/").Replace(turtle)
}
