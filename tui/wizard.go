// Package tui is the wizard. It has no engine of its own: it calls explorer and extractor as the command line does.
package tui

import (
	"context"
	"errors"
	"strings"
	"sync"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"github.com/wikitab/wikitab/explorer"
	"github.com/wikitab/wikitab/extractor"
	"github.com/wikitab/wikitab/ontology"
	"github.com/wikitab/wikitab/settings"
)

// Config says where the wizard works, and where it starts.
type Config struct {
	Dir       string // holds Extractions and Resource_lists; "" is the working folder
	Settings  string // the settings file
	ConfigDir string // holds the contact and the remembered rules; "" keeps the wizard away from both
	Options   explorer.Options
	Ontology  *ontology.Ontology // DBpedia's; nil means the built-in one
	// Vocabularies are OWL or RDFS files that the settings file is to name, besides those that it does.
	Vocabularies []string
	Index        string // for linking, which the settings file is to name; "" keeps the file's

	Existing *settings.File      // the settings file, if there is one to resume
	Resume   bool                // open on Existing
	Explore  *explorer.Selection // open on these pages

	FirstRecipe string // whose kind Kinds opens on, if it is there
	Afterword   string // what the wizard says when it has written the output; may be ""
}

// Outcome is what the wizard leaves behind.
type Outcome struct {
	Settings string            // the file that holds the decisions, if any pages were explored
	Report   *extractor.Report // of the last extraction, if any
}

// Run shows the wizard until the user quits or ctx ends. By then every decision is on disk, or the error says where it is.
func Run(ctx context.Context, config Config, options ...tea.ProgramOption) (Outcome, error) {
	w := newWizard(ctx, config)
	_, err := tea.NewProgram(w, append(options, tea.WithContext(ctx), tea.WithoutSignalHandler())...).Run()
	if ctx.Err() != nil {
		err = ctx.Err()
	}
	if saveErr := w.close(); saveErr != nil {
		err = saveErr
	}
	return w.outcome, err
}

// screen is one step of the wizard, or a dialog over it.
type screen interface {
	start() tea.Cmd
	update(tea.Msg) tea.Cmd
	view(width, height int) []string
	footer() []key.Binding
	typing() bool // a text field takes the printable keys
}

type step int

const (
	sourceStep step = iota
	exploreStep
	kindsStep
	mapStep
	reviewStep
	extractStep
)

var stepNames = []string{"Source", "Explore", "Kinds", "Map", "Review", "Extract"}

// wizard is the root model. It routes messages, and draws what all screens share.
type wizard struct {
	Config
	theme         *theme
	width, height int

	step   step
	screen screen
	dialog screen
	under  []screen // the dialogs that it covers, to which esc goes back
	notice notice

	source  *sourceScreen
	session *session
	outcome Outcome
	indexes openIndexes

	root     context.Context
	stop     context.CancelFunc
	scope    context.Context // ends when the screen is left
	endScope context.CancelFunc
	running  sync.WaitGroup
}

func newWizard(ctx context.Context, config Config) *wizard {
	w := &wizard{Config: config, theme: newTheme(true), width: 80, height: 24}
	if w.Ontology == nil {
		w.Ontology = ontology.Default()
	}
	w.Options.FindTopic = w.Ontology.Topic
	if w.Options.Consent == nil {
		w.Options.Consent = &settings.Consent{ConfigDir: w.ConfigDir}
	}
	w.root, w.stop = context.WithCancel(ctx)
	w.scope, w.endScope = context.WithCancel(w.root)
	w.source = newSourceScreen(w)
	w.screen = w.source
	return w
}

func (w *wizard) Init() tea.Cmd {
	switch {
	case w.Resume:
		return tea.Batch(tea.RequestBackgroundColor, w.resume())
	case w.Explore != nil:
		return tea.Batch(tea.RequestBackgroundColor, w.explore(*w.Explore, 0))
	}
	return tea.Batch(tea.RequestBackgroundColor, w.screen.start())
}

// show leaves the current screen, which cancels its work, and starts another.
func (w *wizard) show(step step, next screen) tea.Cmd {
	w.endScope()
	w.scope, w.endScope = context.WithCancel(w.root)
	w.step, w.screen, w.dialog, w.under, w.notice = step, next, nil, nil, notice{}
	return next.start()
}

func (w *wizard) open(dialog screen) tea.Cmd {
	if w.dialog == nil {
		w.under = nil
	}
	w.dialog, w.under, w.notice = dialog, append(w.under, w.dialog), notice{}
	return dialog.start()
}

// closeDialog uncovers what the dialog was opened from.
func (w *wizard) closeDialog() {
	last := len(w.under) - 1
	w.dialog, w.under, w.notice = w.under[last], w.under[:last], notice{}
}

func (w *wizard) front() screen {
	if w.dialog != nil {
		return w.dialog
	}
	return w.screen
}

func (w *wizard) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case reply:
		return w, msg()
	case tea.WindowSizeMsg:
		w.width, w.height = msg.Width, msg.Height
	case tea.BackgroundColorMsg:
		*w.theme = *newTheme(msg.IsDark())
	case tea.KeyPressMsg:
		return w, w.press(msg)
	case tea.PasteMsg:
		if w.front().typing() {
			return w, w.front().update(msg)
		}
	}
	return w, nil
}

func (w *wizard) press(msg tea.KeyPressMsg) tea.Cmd {
	typed := w.front().typing() && msg.Text != ""
	switch {
	case typed:
	case key.Matches(msg, keys.quit):
		return tea.Quit
	case key.Matches(msg, keys.suspend):
		return tea.Suspend
	case key.Matches(msg, keys.save) && w.session != nil:
		return w.session.sync()
	case key.Matches(msg, keys.help) && (w.dialog == nil || !w.dialog.typing()):
		return w.open(newHelpDialog(w))
	case key.Matches(msg, keys.back) && w.dialog != nil:
		w.closeDialog()
		return nil
	}
	return w.front().update(msg)
}

func (w *wizard) View() tea.View {
	view := tea.NewView(strings.Join(w.lines(), "\n"))
	view.AltScreen = true
	return view
}

// lines is the whole screen, never larger than the terminal.
func (w *wizard) lines() []string {
	const shared = 3 // the title, the notice and the keys
	if w.width < 30 || w.height < 10 {
		return []string{toWidth("wikitab needs 30x10", max(w.width, 0))}
	}
	lines := append([]string{w.titleBar()}, padLines(w.front().view(w.width, w.height-shared), w.height-shared)...)
	notice := w.noticeLines() // it covers the frame's last lines, so that nothing above it moves
	return append(append(lines[:len(lines)+1-len(notice)], notice...), w.theme.keyLine(w.front().footer(), w.width))
}

// close waits for the work in the background to tidy up, and saves what is not saved yet.
func (w *wizard) close() error {
	w.stop()
	w.running.Wait()
	w.indexes.close()
	if w.session == nil {
		return nil
	}
	w.outcome.Settings = w.Settings
	return w.session.saver.close()
}

// dictionary opens a chapter's remembered rules. It is nil where the wizard keeps away from them.
func (c Config) dictionary(chapter explorer.Chapter) (*settings.Dictionary, error) {
	if c.ConfigDir == "" {
		return nil, nil
	}
	return settings.OpenDictionary(c.ConfigDir, chapter)
}

func cancelled(err error) bool { return errors.Is(err, context.Canceled) }
