package tui

import (
	"context"
	"errors"
	"math/rand/v2"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"github.com/wikitab/wikitab/explorer"
	"github.com/wikitab/wikitab/internal/base/consent"
	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/run/source"
	"github.com/wikitab/wikitab/settings"
)

// exploreScreen reads pages and shows their statistics as they come: for a new mapping, an old one, or for their own sake.
type exploreScreen struct {
	*wizard
	statsView
	subject string
	read    reading
	then    func() tea.Cmd // what enter does after statistics

	live    *liveStats
	cancel  context.CancelFunc
	running bool
	stopped bool
	result  explored
	err     error
}

// reading does the work of an exploreScreen, in the background.
type reading func(ctx context.Context, config Config, progress *liveStats) (explored, error)

type liveStats = live[explorer.Stats]

type explored struct {
	session *session
	stats   *explorer.Stats
	remark  string
}

func reportTo(progress *liveStats) func(*explorer.Survey) {
	return func(survey *explorer.Survey) { progress.set(survey.Done() == survey.Total, survey.Stats) }
}

func (w *wizard) explore(selection explorer.Selection, format int) tea.Cmd {
	population, steps := w.source.counts[countKey(selection)].pages, w.source.steps()
	var file, base string
	if len(selection.Datasets) > 0 {
		file, base = w.source.file(), w.source.base.text()
	}
	return w.reread(describeSelection(selection), func(ctx context.Context, config Config, progress *liveStats) (explored, error) {
		remark, err := addFile(ctx, config.Options.Store, file, selection)
		if err != nil {
			return explored{}, err
		}
		pages, err := explorer.Open(ctx, selection, config.Options)
		if err != nil {
			return explored{}, err
		}
		dictionary, err := config.dictionary(pages.Selection.Chapter)
		if err != nil {
			return explored{}, err
		}
		pages.Revisited = true
		done, err := explorer.Explore(ctx, pages, explorer.Job{
			Dir: config.Dir, Settings: config.Settings, OutputFormat: format, Steps: steps, Base: base,
			Dictionary: dictionary, Ontology: config.Ontology, Vocabularies: config.Vocabularies, Index: config.Index,
			KeepPartial: true, Progress: reportTo(progress), Consent: *config.Options.Consent,
		})
		if err != nil {
			return explored{}, err
		}
		result := explored{stats: done.Stats(), remark: remark}
		if done.File != nil {
			if result.session, err = newSession(done.Ontology, pages, done.Survey, done.File, dictionary); err != nil {
				return explored{}, err
			}
			if result.session.linking, err = w.indexes.open(done.File); err != nil {
				return explored{}, err
			}
			result.session.population = population
			if done.File.MovedTo() != "" {
				result.remark = "The settings file from before is now " + done.File.MovedTo()
			}
			if len(done.Refills) > 0 {
				result.remark = message.Count(len(done.Refills), "pre-filled value") + " changed, as " + done.Refills[0].String() +
					"; the log has all. " + result.remark
			}
			if done.File.RestoredFrom() != "" {
				result.remark = "Your earlier rules for these pages are back. " + result.remark
			}
		}
		return result, nil
	})
}

// resume surveys the pages of the settings file again, which are in the cache.
// It writes only the names of new vocabularies and a new index.
func (w *wizard) resume() tea.Cmd {
	return w.reread(describeSelection(w.Existing.Selection), w.surveyAgain)
}

func (w *wizard) surveyAgain(ctx context.Context, config Config, progress *liveStats) (explored, error) {
	file, err := settings.Load(config.Settings)
	if err != nil {
		return explored{}, err
	}
	added := file.AddVocabularies(config.Vocabularies)
	added = file.UseIndex(config.Index) || added
	linking, err := w.indexes.open(file)
	if err != nil {
		return explored{}, err
	}
	terms, err := explorer.OntologyOf(file, config.Ontology)
	if err == nil && added {
		err = file.Save()
	}
	if err != nil {
		return explored{}, err
	}
	dictionary, err := config.dictionary(file.Selection.Chapter)
	if err != nil {
		return explored{}, err
	}
	pages, err := explorer.Reopen(ctx, file, 0, config.Options)
	if err != nil {
		return explored{}, err
	}
	pages.Revisited = true
	survey, err := explorer.Take(ctx, pages, file.Steps, reportTo(progress))
	if err != nil && (!cancelled(err) || survey.Pages == 0) {
		return explored{}, err
	}
	resumed, err := newSession(terms, pages, survey, file, dictionary)
	if err != nil {
		return explored{}, err
	}
	resumed.linking = linking
	return explored{session: resumed, stats: survey.Stats()}, nil
}

// reread ends the session, if there is one, and starts a reading that leads to another.
func (w *wizard) reread(subject string, read reading) tea.Cmd {
	old, told := w.session, false // what went wrong with the old file is told once, and does not bar a retry
	w.session = nil
	if old != nil {
		old.end()
	}
	return w.show(exploreStep, &exploreScreen{wizard: w, statsView: statsView{theme: w.theme}, subject: subject,
		read: func(ctx context.Context, config Config, progress *liveStats) (explored, error) {
			if old != nil {
				if err := old.saver.close(); err != nil && !told {
					told = true
					return explored{}, err
				}
			}
			return read(ctx, config, progress)
		}})
}

// statistics takes the selection's limit as the size of a random sample.
func (w *wizard) statistics(selection explorer.Selection, format int) tea.Cmd {
	whole, seed := selection, rand.Uint64()
	whole.Limit = 0
	return w.show(exploreStep, &exploreScreen{wizard: w, statsView: statsView{theme: w.theme}, subject: describeSelection(selection),
		then: func() tea.Cmd { return w.explore(selection, format) },
		read: func(ctx context.Context, config Config, progress *liveStats) (explored, error) {
			stats, err := explorer.Statistics(ctx, whole, config.Options, explorer.StatsJob{
				Dir: config.Dir, Sample: selection.Limit, Seed: seed,
				Progress: func(stats *explorer.Stats) { progress.set(true, func() *explorer.Stats { return stats }) },
			})
			if stats == nil || err != nil && !cancelled(err) {
				return explored{}, err
			}
			return explored{stats: stats, remark: "Log: " + stats.Log}, nil
		}})
}

func (e *exploreScreen) start() tea.Cmd {
	var ctx context.Context
	ctx, e.cancel = context.WithCancel(e.scope)
	config, progress := e.Config, &liveStats{}
	config.Options = progress.listen(config.Options)
	config.Options.AskAgain = e.live != nil
	e.live, e.running, e.stopped, e.err, e.result = progress, true, false, nil, explored{}
	return tea.Batch(redrawing(e.scope, func() bool { return e.running }),
		background(e.scope, e.wizard, func() (explored, error) { return e.read(ctx, config, progress) }, e.finish))
}

func (e *exploreScreen) finish(result explored, err error) tea.Cmd {
	if err == nil && result.stats.Pages == 0 && len(result.stats.Failures) > 0 {
		err = errors.New("No page could be read. " + result.stats.Failures[0].String())
	}
	e.running, e.result, e.err = false, result, err
	if result.session != nil {
		e.Existing = &settings.File{Selection: result.session.pages.Selection, Steps: result.session.steps}
	}
	refusal, isRefused := errors.AsType[*consent.Refusal](err)
	switch {
	case isRefused:
		e.err = errRefused
		return e.withConsent(refusal.Requests, e.start)
	case cancelled(err):
		return e.show(sourceStep, e.source)
	case errors.Is(err, source.ErrNeedContact):
		return e.open(newContactDialog(e.wizard, e.start))
	case err != nil:
	case e.canMap() && (len(result.stats.Failures) == 0 || e.stopped):
		return e.proceed()
	default:
		e.say("%s", result.remark)
	}
	return nil
}

func (e *exploreScreen) canMap() bool {
	return e.result.session != nil && len(e.result.session.board.sections) > 0
}

func (e *exploreScreen) proceed() tea.Cmd {
	cmd := e.begin(e.result.session)
	if survey := e.session.survey; e.result.remark != "" {
		e.say("%s", e.result.remark)
	} else if survey.Done() < survey.Total {
		e.say("Stopped at %s of %s. You map what has arrived; extracting reads the rest.",
			message.Number(survey.Done()), survey.Count(survey.Total))
	}
	return cmd
}

func (e *exploreScreen) typing() bool { return false }

func (e *exploreScreen) footer() []key.Binding {
	other := as(keys.next, "tables or lists")
	switch {
	case e.running:
		return []key.Binding{shown("enter esc", "stop, and keep what has arrived"), other, keys.help, keys.quit}
	case e.err != nil:
		return []key.Binding{keys.retry, keys.back, keys.help, keys.quit}
	case e.then != nil:
		return []key.Binding{as(keys.enter, "explore and map"), other, keys.back, keys.help, keys.quit}
	case e.canMap():
		return []key.Binding{as(keys.enter, "map"), as(keys.retry, "retry the failed pages"), other, keys.back, keys.help, keys.quit}
	}
	return []key.Binding{keys.back, keys.retry, other, keys.help, keys.quit}
}

func (e *exploreScreen) update(msg tea.Msg) tea.Cmd {
	switch press, _ := msg.(tea.KeyPressMsg); {
	case e.toggle(press):
	case e.running && key.Matches(press, keys.back, keys.enter):
		e.stopped = true
		e.cancel()
	case e.running:
	case key.Matches(press, keys.back):
		return e.show(sourceStep, e.source)
	case key.Matches(press, keys.retry), key.Matches(press, keys.enter) && e.err != nil:
		return e.start()
	case key.Matches(press, keys.enter) && e.then != nil:
		return e.then()
	case key.Matches(press, keys.enter) && e.canMap():
		return e.proceed()
	}
	return nil
}

func (e *exploreScreen) view(width, height int) []string {
	t := e.wizard.theme
	stats, doing, notice := e.live.get()
	if e.result.stats != nil {
		stats = e.result.stats
	}
	switch {
	case e.err != nil:
		return t.failure(width, height, e.subject, e.err)
	case stats == nil:
		return t.box(width, height, e.subject, "", func(width, _ int) []string {
			lines := []string{"", " " + t.spinner() + " Collecting the list of pages… " + paint(t.dim, doing), ""}
			return inset(append(lines, inset(wrap(t.warn, notice, width-4)...)...)...)
		})
	}
	status := t.progress(width-4, stats.Tally, e.running, "Looking for properties")
	status = append(status, wrap(t.warn, notice, width-4)...)
	if !e.running && e.then == nil && !e.canMap() && stats.Pages > 0 {
		status = append(status, paint(t.warn, "No page has a data table, so there is nothing to map."))
	}
	return e.draw(width, height, e.subject, stats, append(status, t.failures(stats.Failures, 3)...))
}
