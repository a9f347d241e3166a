package tui

import (
	"context"
	"os"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/wikitab/wikitab/explorer"
	"github.com/wikitab/wikitab/extractor"
	"github.com/wikitab/wikitab/internal/advice"
	"github.com/wikitab/wikitab/internal/base/web"
	"github.com/wikitab/wikitab/ontology"
	"github.com/wikitab/wikitab/settings"
)

// session is one explored selection and the work on it, from Map to Extract.
type session struct {
	*wizard
	pages                  explorer.Pages
	survey                 *explorer.Survey
	stats                  *explorer.Stats
	population             int                // of the whole selection, without its limit; 0 if unknown
	format                 int                // of the settings file
	steps                  settings.Steps     // that it names
	endpoint               string             // for the command line that the review shows
	terms                  *ontology.Ontology // with the vocabularies
	vocabularies           []string
	index                  string
	linking                extractor.Linking // by that index
	board                  *board
	mapping                *mapScreen
	rdfFormat, usualFormat extractor.Format

	saver   *saver
	pending []settings.Change // decided, but not known to be on disk
	stored  int               // how many changes are
	syncing bool
	saveErr error

	life context.Context
	end  context.CancelFunc
}

// newSession may run in the background: it touches nothing of the wizard's.
func newSession(terms *ontology.Ontology, pages explorer.Pages, survey *explorer.Survey,
	file *settings.File, dictionary *settings.Dictionary) *session {
	seen, _ := os.Stat(file.Path())
	return &session{
		pages: pages, survey: survey, stats: survey.Stats(),
		format: file.OutputFormat, steps: file.Steps, endpoint: web.WithoutLogin(file.Endpoint),
		board: newBoard(survey, file.Rules(), advice.For(pages.Selection, terms, dictionary), pages.Selection.Chapter),
		terms: terms, vocabularies: file.Vocabularies, index: file.Index, saver: &saver{file: file, seen: seen},
		rdfFormat: extractor.UsualFormat(file), usualFormat: extractor.UsualFormat(file),
	}
}

// begin makes a session the wizard's, and shows its Map screen.
func (w *wizard) begin(s *session) tea.Cmd {
	s.wizard, w.session = w, s
	s.life, s.end = context.WithCancel(w.root)
	s.mapping = newMapScreen(s)
	return tea.Batch(s.watch(), w.show(mapStep, s.mapping))
}

// watch reads in an edit that is made to the file while the wizard is open.
func (s *session) watch() tea.Cmd {
	return after(s.life, time.Second, func() tea.Cmd { return tea.Batch(s.sync(), s.watch()) })
}

func (s *session) saved() bool { return len(s.pending) == 0 }

// save starts writing changes that the board has made.
func (s *session) save(changes []settings.Change) tea.Cmd {
	s.pending = append(s.pending, changes...)
	s.saver.add(changes)
	return s.sync()
}

func (s *session) sync() tea.Cmd {
	if s.syncing {
		return nil
	}
	s.syncing = true
	return background(s.life, s.wizard, s.saver.sync, func(result synced, err error) tea.Cmd {
		s.syncing, s.saveErr = false, err
		if err != nil {
			return nil
		}
		s.pending, s.stored = s.pending[result.taken-s.stored:], result.taken
		var refresh, again tea.Cmd
		if result.rules != nil {
			s.board.load(result.rules.With(s.pending...))
			s.say("%s was edited, and is read in.", s.Settings)
			refresh = s.mapping.refresh()
		}
		if !s.saved() {
			again = s.sync()
		}
		return tea.Batch(refresh, again)
	})
}
