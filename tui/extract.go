package tui

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/wikitab/wikitab/explorer"
	"github.com/wikitab/wikitab/extractor"
	"github.com/wikitab/wikitab/internal/base/consent"
	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/run/source"
	"github.com/wikitab/wikitab/settings"
)

// extractScreen runs the extraction, and shows what it wrote.
type extractScreen struct {
	*session
	live    *live[extractProgress]
	running bool
	result  extracted
	err     error
	pager   pager
}

type extractProgress struct {
	explorer.Tally
	counts extractor.Counts
}

type extracted struct {
	report *extractor.Report
	text   []string
	cut    bool // the file goes on
	top    int  // the line at which the view opens
}

func (e *extractScreen) start() tea.Cmd {
	scope, config, saver, progress := e.scope, e.Config, e.saver, &live[extractProgress]{}
	config.Options = progress.listen(config.Options)
	job := extractor.Job{Dir: config.Dir, Format: e.rdfFormat, Notify: config.Options.Notify, Progress: func(report *extractor.Report) {
		progress.set(report.Done() == report.Total, func() *extractProgress { return &extractProgress{report.Tally, report.Counts} })
	}}
	// A retry writes the whole file again. The pages that worked come from the cache.
	config.Options.AskAgain = e.live != nil
	if e.result.report != nil {
		job.Output = e.result.report.Output
	}
	e.live, e.running, e.err = progress, true, nil
	findTop := e.topFinder()
	return tea.Batch(redrawing(scope, func() bool { return e.running }), background(scope, e.wizard, func() (extracted, error) {
		if err := saver.flush(); err != nil {
			return extracted{}, err
		}
		result, err := extract(scope, config, job)
		if err == nil {
			result.top = findTop(scope, result)
		}
		return result, err
	}, e.finish))
}

// extract reads the settings file anew, as `wikitab extract` does, so that the two write the same bytes.
func extract(ctx context.Context, config Config, job extractor.Job) (result extracted, err error) {
	file, err := settings.Load(config.Settings)
	if err != nil {
		return result, err
	}
	dictionary, err := config.dictionary(file.Selection.Chapter)
	if err != nil {
		return result, err
	}
	opening := extractor.Opening{Ontology: config.Ontology, Dictionary: dictionary, Consent: *config.Options.Consent}
	e, err := extractor.FromFile(ctx, file, extractor.Options{Opening: opening, Fetch: config.Options})
	if err != nil {
		return result, err
	}
	defer e.Close()
	result.report, err = e.Run(ctx, job)
	if err != nil || result.report.Output == "" {
		return result, err
	}
	if job.Format == extractor.HTML {
		result.text = []string{"Open the output in a browser to see the graph."}
		return result, nil
	}
	result.text, result.cut, err = readStart(result.report.MainFile())
	return result, err
}

func readStart(path string) (lines []string, cut bool, err error) {
	const most = 8 << 20
	file, err := os.Open(path)
	if err != nil {
		return nil, false, err
	}
	defer func() { _ = file.Close() }()
	data, err := io.ReadAll(io.LimitReader(file, most))
	lines = strings.Split(string(data), "\n")
	return lines[:len(lines)-1], len(data) == most, err
}

func (e *extractScreen) finish(result extracted, err error) tea.Cmd {
	e.running, e.err = false, err
	if errors.Is(err, source.ErrNeedContact) {
		return e.open(newContactDialog(e.wizard, e.start))
	}
	if refusal, ok := errors.AsType[*consent.Refusal](err); ok {
		e.err = errRefused
		return e.withConsent(refusal.Requests, e.start)
	}
	if err == nil {
		e.result, e.outcome.Report = result, result.report
		e.pager = pager{top: result.top}
		e.say("%s", e.Afterword)
	}
	return nil
}

func (e *extractScreen) typing() bool { return false }

func (e *extractScreen) footer() []key.Binding {
	back := keys.back
	switch {
	case e.running:
		return []key.Binding{as(keys.back, "cancel"), keys.help, keys.quit}
	case e.err != nil:
		return []key.Binding{keys.retry, back, keys.help, keys.quit}
	case len(e.result.report.Failures) > 0:
		return slices.Concat([]key.Binding{as(keys.retry, "retry the failed pages")}, e.uses(), []key.Binding{back, keys.help, keys.quit})
	}
	return append(e.uses(), shown("↑↓ ←→", "scroll"), back, keys.help, keys.quit)
}

// uses lists the keys for what can be done with the output.
func (e *extractScreen) uses() (bindings []key.Binding) {
	if e.hasRDF() {
		bindings = append(bindings, keys.publish)
	}
	if e.canCompare() {
		bindings = append(bindings, keys.compare)
	}
	return bindings
}

func (e *extractScreen) update(msg tea.Msg) tea.Cmd {
	switch press, _ := msg.(tea.KeyPressMsg); {
	case key.Matches(press, keys.back):
		cmd := e.showLast()
		if e.running {
			e.say("The extraction is cancelled, and has written no file.")
		}
		return cmd
	case e.running || e.pager.update(press):
	case key.Matches(press, keys.publish):
		return e.offerSinks()
	case key.Matches(press, keys.compare):
		return e.offerComparison()
	case key.Matches(press, keys.retry) && e.err == nil && len(e.result.report.Failures) == 0:
		e.refuse("No page failed.")
	case key.Matches(press, keys.retry):
		return e.start()
	}
	return nil
}

func (e *extractScreen) view(width, height int) []string {
	t := e.theme
	switch {
	case e.err != nil:
		return t.failure(width, height, "Extract", e.err)
	case e.running:
		return t.box(width, height, "Extracting", "", e.drawProgress)
	}
	summary := e.summary(width - 4)
	summary = summary[:min(len(summary), height-5)]
	text, title := e.result.text, e.rdfFormat.String()
	if e.result.cut {
		title += ": the first " + message.Count(len(text), "line")
	}
	drawText := func(_, height int) []string {
		return e.pager.view(height, len(text), func(i int) string { return t.turtle(message.Shorten(text[i], 2000), false) })
	}
	return t.frame(width, height,
		band{height: len(summary), panes: []pane{{title: "Done", draw: fixed(inset(summary...))}}},
		band{panes: []pane{{title: title, aside: e.pager.position(height-len(summary)-3, len(text)), focused: true, draw: drawText}}})
}

func (e *extractScreen) drawProgress(width, _ int) []string {
	t := e.theme
	progress, doing, notice := e.live.get()
	lines := []string{"", t.spinner() + " Starting… " + paint(t.dim, doing)}
	if progress != nil {
		lines = append(lines[:1], t.progress(width-4, progress.Tally, true, "Closing the file")...)
		lines = append(lines, "", paint(t.plain, progress.counts.String()))
		lines = append(lines, t.failures(progress.Failures, 3)...)
	}
	return inset(inset(append(lines, wrap(t.warn, notice, width-4)...)...)...)
}

func (e *extractScreen) summary(width int) []string {
	t, report := e.theme, e.result.report
	triples := paint(t.good.Bold(true), "✓ "+message.Count(report.Triples, "triple"))
	if report.Statements > 0 {
		triples = paint(t.good.Bold(true), "✓ "+message.Count(report.Statements, "statement")) +
			paint(t.plain, " among "+message.Count(report.Triples, "triple"))
	}
	details := fmt.Sprintf(": %s, %s, %s of cells",
		message.Count(report.Tables, "table"), message.Count(report.Rows, "row"), message.Percent(report.Mapped, report.Cells))
	lines := []string{triples + paint(t.plain, " from "+report.Count(report.Pages)) + paint(t.dim, details)}
	if report.Facts+report.Mentions+report.LinkedCells > 0 {
		lines = wrap(t.good, "✓ "+report.Count(report.Pages)+": "+report.Counts.String(), width)
	} else if all := report.Summary(); report.Triples == 0 {
		lines = wrap(t.warn, all[len(all)-1], width)
	}
	if len(report.Steps) > 1 {
		for _, line := range report.StepLines() {
			lines = append(lines, paint(t.dim, line))
		}
	}
	for _, file := range [][2]string{{"Output ", report.Output}, {"Log    ", report.Log}} {
		for i, part := range strings.Split(ansi.Hardwrap(message.Printable(file[1]), max(width-7, 1), true), "\n") {
			if i > 0 {
				file[0] = "       "
			}
			if file[1] != "" {
				lines = append(lines, paint(t.dim, file[0])+paint(t.accent, part))
			}
		}
	}
	lines = append(lines, t.failures(report.Failures, 3)...)
	for _, warning := range report.Warnings[:min(len(report.Warnings), 2)] {
		lines = append(lines, wrap(t.warn, "! "+warning, width)...)
	}
	return lines
}
