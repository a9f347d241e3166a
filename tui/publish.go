package tui

import (
	"cmp"
	"context"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"github.com/wikitab/wikitab/extractor"
	"github.com/wikitab/wikitab/internal/output/publish"
	"github.com/wikitab/wikitab/settings"
)

// publishScreen sends what was extracted to a sink of the settings file.
type publishScreen struct {
	*session
	extracted *extractScreen
	file      *settings.File
	sinks     []settings.Sink
	results   map[string]published // by the sink's name
	cursor    list
	live      *live[publish.Progress] // nil unless a run is on
}

type published struct {
	summary, notice string
	err             error
}

// finished is a screen that shows its result again, and does not start anew.
type finished struct{ screen }

func (finished) start() tea.Cmd { return nil }

func (e *extractScreen) hasRDF() bool {
	return e.err == nil && e.result.report.Output != "" && e.rdfFormat != extractor.HTML && e.rdfFormat != extractor.CSV
}

// offerSinks reads the settings file anew, so that a sink can be added to it meanwhile.
func (e *extractScreen) offerSinks() tea.Cmd {
	if !e.hasRDF() {
		e.refuse("There is no RDF to publish.")
		return nil
	}
	path := e.Settings
	load := func() (*settings.File, error) { return settings.Load(path) }
	return background(e.scope, e.wizard, load, func(file *settings.File, err error) tea.Cmd {
		switch {
		case err != nil:
			e.refuse(err.Error())
		case len(file.Sinks) == 0:
			e.refuse("No sink is named yet. Add one to " + path + ", as in  sinks: {store: {sparql: URL}}")
		case !e.running:
			return e.show(extractStep, &publishScreen{
				session: e.session, extracted: e, file: file, sinks: file.Sinks, results: map[string]published{},
			})
		}
		return nil
	})
}

func (p *publishScreen) start() tea.Cmd { return nil }
func (p *publishScreen) typing() bool   { return false }

func (p *publishScreen) footer() []key.Binding {
	if p.live != nil {
		return []key.Binding{as(keys.back, "cancel"), keys.help, keys.quit}
	}
	return []key.Binding{as(keys.enter, "publish"), shown("↑↓", "sink"), keys.back, keys.help, keys.quit}
}

func (p *publishScreen) update(msg tea.Msg) tea.Cmd {
	switch press, _ := msg.(tea.KeyPressMsg); {
	case key.Matches(press, keys.back):
		cmd := p.show(extractStep, finished{p.extracted})
		if p.live != nil {
			p.say("Publishing is cancelled. It is safe to repeat.")
		}
		return cmd
	case p.live != nil || p.cursor.move(press, len(p.sinks)):
	case key.Matches(press, keys.enter):
		target := p.sinks[p.cursor.index]
		return p.withConsent(p.file.SinkRequests(target), func() tea.Cmd { return p.publish(target) })
	}
	return nil
}

func (p *publishScreen) publish(target settings.Sink) tea.Cmd {
	scope, path, progress := p.scope, p.extracted.result.report.Output, &live[publish.Progress]{}
	options := publish.Options{UserAgent: "wikitab", Notify: progress.listen(p.Options).Notify, Progress: func(now publish.Progress) {
		progress.set(true, func() *publish.Progress { return &now })
	}}
	p.live = progress
	return tea.Batch(redrawing(scope, func() bool { return p.live != nil }), background(scope, p.wizard, func() (string, error) {
		return publishFile(scope, path, target, options)
	}, func(summary string, err error) tea.Cmd {
		_, _, notice := progress.get()
		p.live, p.results[target.Name] = nil, published{summary, notice, err}
		return nil
	}))
}

func publishFile(ctx context.Context, path string, target settings.Sink, options publish.Options) (string, error) {
	input, err := publish.Open(ctx, []string{path}, options)
	if err != nil {
		return "", err
	}
	defer input.Close()
	return input.To(ctx, target)
}

func (p *publishScreen) view(width, height int) []string {
	return p.theme.frame(width, height,
		band{height: min(len(p.sinks), height/3), panes: []pane{{title: "Publish to", focused: true, draw: p.drawSinks}}},
		band{panes: []pane{{title: p.sinks[p.cursor.index].Name, draw: p.drawResult}}})
}

func (p *publishScreen) drawSinks(width, height int) (rows []string) {
	t := p.theme
	from, to := p.cursor.window(len(p.sinks), height)
	for i, s := range p.sinks[from:to] {
		mark, mode := cell{width: 1}, cell{text: cmp.Or(s.Mode, "append"), width: 7}
		if result, tried := p.results[s.Name]; result.err != nil {
			mark.text, mark.style = "✗", t.bad
		} else if tried {
			mark.text, mark.style = "✓", t.good
		}
		if s.Replaces() {
			mode.style = t.warn
		}
		rows = append(rows, t.row(cursorIf(from+i == p.cursor.index, true), width,
			mark, cell{text: s.Name, width: 14}, cell{text: string(s.Kind), width: 14}, mode, cell{text: s.Place(), style: t.dim}))
	}
	return rows
}

func (p *publishScreen) drawResult(width, _ int) []string {
	t, chosen := p.theme, p.sinks[p.cursor.index]
	width -= 4
	var lines []string
	result, tried := p.results[chosen.Name]
	switch {
	case p.live != nil:
		var progress *publish.Progress
		progress, _, result.notice = p.live.get()
		progress = cmp.Or(progress, &publish.Progress{Doing: "Starting"})
		meter := t.meter(min(width/3, 40), progress.Done*min(progress.Total, 1), 0, max(progress.Total, 1))
		lines = []string{meter + " " + t.spinner() + " " + paint(t.plain, progress.String())}
	case result.err != nil:
		lines, result.notice = wrap(t.bad, "✗ "+result.err.Error(), width), ""
	case tried:
		lines = wrap(t.good, "✓ "+result.summary, width)
	case chosen.Replaces() && !chosen.Kind.IsFolder():
		output := p.extracted.result.report.Output
		lines = wrap(t.warn, "enter replaces what "+chosen.Place()+" holds under the same name with "+output, width)
	default:
		lines = wrap(t.dim, "enter sends "+p.extracted.result.report.Output+" to "+chosen.Place(), width)
	}
	return inset(inset(append(append([]string{""}, lines...), wrap(t.warn, result.notice, width)...)...)...)
}
