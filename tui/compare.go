package tui

import (
	"cmp"
	"context"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"github.com/wikitab/wikitab/internal/base/consent"
	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/base/web"
	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/output/compare"
	"github.com/wikitab/wikitab/internal/run/source"
)

// compareDialog asks for the graph that the output is to be compared with.
type compareDialog struct {
	*session
	extracted *extractScreen
	with      *field
}

func (e *extractScreen) canCompare() bool { return e.hasRDF() && e.result.report.Statements > 0 }

func (e *extractScreen) offerComparison() tea.Cmd {
	if !e.canCompare() {
		e.refuse("There are no statements in RDF to compare.")
		return nil
	}
	usual := source.EnglishEndpoint
	if chapter := e.pages.Selection.Chapter; chapter != "en" {
		usual = "https://" + string(chapter) + ".dbpedia.org/sparql"
	}
	offered := cmp.Or(web.WithoutLogin(e.Options.Endpoint), e.endpoint, usual)
	return e.open(&compareDialog{e.session, e, newField(offered, "a SPARQL endpoint, or a file of RDF")})
}

func (d *compareDialog) start() tea.Cmd { return nil }
func (d *compareDialog) typing() bool   { return true }

func (d *compareDialog) footer() []key.Binding {
	return []key.Binding{as(keys.enter, "compare"), keys.back}
}

func (d *compareDialog) update(msg tea.Msg) tea.Cmd {
	if press, ok := command(msg); !ok || !key.Matches(press, keys.enter) || d.with.text() == "" {
		d.with.update(msg)
		return nil
	}
	with, options := d.with.text(), d.Options
	if with == web.WithoutLogin(options.Endpoint) { // the screen does not show its login
		with = options.Endpoint
	}
	job := compare.Job{
		File: d.extracted.result.report.Output, With: []string{with}, Ontology: d.terms,
		Fetch: wiki.Config{Version: options.Version, CacheDir: options.CacheDir, HTTP: options.HTTP, Retry: options.Retry},
	}
	if err := job.Check(); err != nil {
		d.refuse(err.Error())
		return nil
	}
	var requests []consent.Request
	if with == d.endpoint && with != options.Endpoint { // the settings file names it, and not the user
		requests = append(requests, consent.Contact(d.Settings, with))
	}
	return d.withConsent(requests, func() tea.Cmd {
		return d.show(extractStep, &compareScreen{session: d.session, extracted: d.extracted, job: job})
	})
}

func (d *compareDialog) view(width, height int) []string {
	t := d.theme
	return t.box(width, height, "Compare", "", func(width, _ int) []string {
		const what = "Sorts the statements into new, known and conflicting ones. Name a SPARQL endpoint, or a file such as a dump."
		lines := append([]string{""}, wrap(t.plain, what, width-4)...)
		return inset(inset(append(lines, "", paint(t.accent.Bold(true), "With  ")+d.with.view(t, width-10, true))...)...)
	})
}

// compareScreen runs a comparison, and shows its summary.
type compareScreen struct {
	*session
	extracted *extractScreen
	job       compare.Job
	live      *live[string] // nil unless a run is on
	lines     []string
	err       error
	pager     pager
}

func (c *compareScreen) start() tea.Cmd {
	scope, job, progress := c.scope, c.job, &live[string]{}
	job.Fetch.Notify = progress.listen(c.Options).Notify
	job.Progress = func(_ string, triples int) {
		progress.set(false, func() *string { return new("Read " + message.Count(triples, "triple")) })
	}
	job.Asked = func(done, total int) {
		progress.set(true, func() *string { return new("Asked about " + message.Percent(done, total) + " of the statements") })
	}
	c.live, c.err = progress, nil
	finish := func(lines []string, err error) tea.Cmd {
		c.live, c.lines, c.err = nil, lines, err
		return nil
	}
	return tea.Batch(redrawing(scope, func() bool { return c.live != nil }),
		background(scope, c.wizard, func() ([]string, error) { return summarize(scope, job) }, finish))
}

func summarize(ctx context.Context, job compare.Job) ([]string, error) {
	var summary compare.Summary
	err := job.Run(ctx, summary.Add)
	line := message.Command("wikitab", "compare", job.File, "--with", web.WithoutLogin(job.With[0]), "-o", "new.ttl")
	return append(summary.Lines(), "", "To write the new ones:", "  "+message.Printable(line)), err
}

func (c *compareScreen) typing() bool { return false }

func (c *compareScreen) footer() []key.Binding {
	switch {
	case c.live != nil:
		return []key.Binding{as(keys.back, "cancel"), keys.help, keys.quit}
	case c.err != nil:
		return []key.Binding{keys.retry, keys.back, keys.help, keys.quit}
	}
	return []key.Binding{shown("↑↓ ←→", "scroll"), keys.back, keys.help, keys.quit}
}

func (c *compareScreen) update(msg tea.Msg) tea.Cmd {
	switch press, _ := msg.(tea.KeyPressMsg); {
	case key.Matches(press, keys.back):
		return c.show(extractStep, finished{c.extracted})
	case c.err != nil && key.Matches(press, keys.retry):
		return c.start()
	default:
		c.pager.update(press)
		return nil
	}
}

func (c *compareScreen) view(width, height int) []string {
	t := c.theme
	switch {
	case c.err != nil:
		return t.failure(width, height, "Compare", c.err)
	case c.live != nil:
		return t.box(width, height, "Comparing", "", func(width, _ int) []string {
			doing, _, notice := c.live.get()
			lines := []string{"", t.spinner() + " " + paint(t.plain, *cmp.Or(doing, new("Starting…")))}
			return inset(inset(append(lines, wrap(t.warn, notice, width-4)...)...)...)
		})
	}
	draw := func(_, height int) []string {
		return c.pager.view(height, len(c.lines), func(i int) string { return paint(t.plain, c.lines[i]) })
	}
	summary := pane{title: "Comparison", aside: c.pager.position(height-2, len(c.lines)), focused: true, draw: draw}
	return t.frame(width, height, band{panes: []pane{summary}})
}
