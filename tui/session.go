package tui

import (
	"context"
	"os"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/wikitab/wikitab/explorer"
	"github.com/wikitab/wikitab/extractor"
	"github.com/wikitab/wikitab/internal/advice"
	"github.com/wikitab/wikitab/internal/advice/things"
	"github.com/wikitab/wikitab/internal/base/web"
	"github.com/wikitab/wikitab/internal/step/say"
	"github.com/wikitab/wikitab/ontology"
	"github.com/wikitab/wikitab/settings"
)

// session is one explored selection and the work on it, from Kinds to Extract.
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
	kinds                  *kindsScreen // nil if the pages have no table
	lastStep               step         // Kinds or Map
	sorting                sorting
	spellings              explorer.Spellings
	points                 explorer.PointReader
	sortedBy               []settings.Recipe
	endSorting             context.CancelFunc // nil until the first
	turns                  turns
	judge                  *things.Judge
	furtherRecipes         []settings.Recipe // of the files that the settings name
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
	file *settings.File, dictionary *settings.Dictionary) (*session, error) {
	further, _, err := extractor.OpenRecipes(file.RecipeFiles, terms, pages.Selection.Chapter)
	if err != nil {
		return nil, err
	}
	if _, err := say.Check(file.Recipes(), terms, pages.Selection.Chapter); err != nil {
		return nil, err
	}
	seen, _ := os.Stat(file.Path())
	s := &session{
		pages: pages, survey: survey, stats: survey.Stats(),
		format: file.OutputFormat, steps: file.Steps, endpoint: web.WithoutLogin(file.Endpoint),
		board: newBoard(survey, file.Rules(), advice.For(pages.Selection, terms, dictionary), pages.Selection.Chapter),
		terms: terms, vocabularies: file.Vocabularies, index: file.Index, saver: &saver{file: file, seen: seen},
		rdfFormat: extractor.UsualFormat(file), usualFormat: extractor.UsualFormat(file),
		sorting:  sortIntoKinds(context.Background(), survey.Groups, file.Recipes(), further, terms),
		sortedBy: file.Recipes(), furtherRecipes: further, judge: things.New(terms, pages.Selection.Chapter.Language()),
	}
	s.board.setNamed(s.sorting.named)
	s.points = explorer.NewPointReader(terms, pages.Selection.Chapter.Language())
	s.spellings = survey.Spellings(s.points)
	s.board.adviser.Between(advice.End{}, advice.End{Column: &ontology.Column{Header: "Name"}}, 1) // or a key would wait for its indexes
	return s, nil
}

// begin makes a session the wizard's, and shows its first screen.
func (w *wizard) begin(s *session) tea.Cmd {
	s.wizard, w.session = w, s
	s.life, s.end = context.WithCancel(w.root)
	s.mapping = newMapScreen(s)
	if len(s.sorting.kinds) == 0 {
		return tea.Batch(s.watch(), s.showLast())
	}
	s.kinds, s.lastStep = newKindsScreen(s), kindsStep
	return tea.Batch(s.watch(), s.showLast())
}

// showLast goes back to Kinds or Map, whichever was left last.
func (s *session) showLast() tea.Cmd {
	if s.lastStep == kindsStep {
		return s.show(kindsStep, s.kinds)
	}
	return s.show(mapStep, s.mapping)
}

// showKinds goes there, if the pages have any.
func (s *session) showKinds() tea.Cmd {
	if s.kinds == nil {
		s.refuse("The pages have no tables or lists to sort into kinds.")
		return nil
	}
	return s.show(kindsStep, s.kinds)
}

// explored gives the pages at hand, on which rules are tried.
func (s *session) explored() explorer.Pages {
	mostPages := 2000
	if s.survey.OfDocuments { // each stands for up to a thousand
		mostPages = 20
	}
	return s.pages.With(s.pages.Only(s.survey.Documents[:min(len(s.survey.Documents), mostPages)]))
}

// replay undoes or redoes the last edit. If there is none, it gives the zero edit.
func (s *session) replay(done, verb string, from, to *[]edit) (edit, tea.Cmd) {
	e, ok := s.board.replay(from, to)
	if !ok {
		s.refuse("There is nothing to " + verb + ".")
		return e, nil
	}
	s.say("%s: %s.", done, e.what)
	return e, tea.Batch(s.save(e.do), s.sortAgain())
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
	start := time.Now()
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
			refresh = tea.Batch(s.mapping.refresh(), s.sortAgain())
		}
		if !s.saved() {
			again = s.syncAfter(time.Since(start))
		}
		return tea.Batch(refresh, again)
	})
}

// syncAfter rests between two saves. Those of a large file would otherwise take a whole processor while keys come fast.
func (s *session) syncAfter(rest time.Duration) tea.Cmd {
	s.syncing = true
	return after(s.life, min(rest, time.Second), func() tea.Cmd {
		s.syncing = false
		return s.sync()
	})
}
