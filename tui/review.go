package tui

import (
	"io"
	"slices"
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/wikitab/wikitab/extractor"
	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/step/registry"
	"github.com/wikitab/wikitab/settings"
)

// reviewScreen says what an extraction would write and leave out.
type reviewScreen struct {
	*session
	pager    pager
	findings findings
	trial    *extractor.Report // of a run over explored pages that writes nothing
	trialErr error
}

func newReviewScreen(s *session) *reviewScreen {
	return &reviewScreen{session: s, findings: s.board.findings()}
}

// start tries the rules on the pages at hand, since only a run shows which values do not convert.
func (r *reviewScreen) start() tea.Cmd {
	scope, tried := r.scope, r.explored()
	mapping := extractor.Mapping{Rules: r.board.rules, Ontology: r.terms, Linking: r.linking}
	mapping.Recipes = settings.MergeRecipes(r.board.rules.Recipes(), r.furtherRecipes)
	mapping.Steps = registry.BuiltInOf(r.board.rules.Steps()) // own steps may be slow, and need consent
	return background(scope, r.wizard, func() (*extractor.Report, error) {
		return extractor.New(tried, mapping).Write(scope, io.Discard, extractor.NTriples)
	}, func(report *extractor.Report, err error) tea.Cmd {
		r.trial, r.trialErr = report, err
		return nil
	})
}

func (r *reviewScreen) typing() bool { return false }

func (r *reviewScreen) footer() []key.Binding {
	return []key.Binding{
		as(keys.enter, "extract"), keys.back, as(keys.toMap, "map the rest"), keys.format, keys.copy, shown("↑↓", "scroll"),
		keys.help, keys.quit,
	}
}

func (r *reviewScreen) update(msg tea.Msg) tea.Cmd {
	switch press, _ := msg.(tea.KeyPressMsg); {
	case r.pager.update(press):
	case key.Matches(press, keys.back):
		return r.showLast()
	case key.Matches(press, keys.toKinds):
		return r.showKinds()
	case key.Matches(press, keys.toMap):
		return r.show(mapStep, r.mapping)
	case key.Matches(press, keys.copy):
		r.say("Sent the commands to the terminal's clipboard.")
		return tea.SetClipboard(message.Command(r.commands()[0]...) + "\n" + message.Command(r.commands()[1]...))
	case key.Matches(press, keys.format):
		formats := []extractor.Format{extractor.Turtle, extractor.NTriples, extractor.NQuads, extractor.TriG, extractor.HTML, extractor.CSV}
		r.rdfFormat = formats[(slices.Index(formats, r.rdfFormat)+1)%len(formats)]
	case key.Matches(press, keys.enter) && r.board.mapped == 0 && r.survey.Facts == 0 && !r.hasOtherSteps():
		r.refuse("Nothing gives a triple yet: a section and one of its headers each need a property.")
	case key.Matches(press, keys.enter):
		return r.show(extractStep, &extractScreen{session: r.session})
	}
	return nil
}

// hasOtherSteps tells whether some step may give triples without any rule.
func (r *reviewScreen) hasOtherSteps() bool {
	return slices.ContainsFunc(r.board.rules.Steps(), registry.NeedsNoRule)
}

func (r *reviewScreen) view(width, height int) []string {
	t := r.theme
	var command []string
	for _, words := range r.commands() {
		command = append(command, t.command(words, width-4)...)
	}
	command = command[max(len(command)-height/3, 0):]
	report := r.report(width - 4)
	room := height - len(command) - 3
	return t.frame(width, height,
		band{panes: []pane{{title: "Review", aside: r.pager.position(room, len(report)), focused: true, draw: func(_, height int) []string {
			return r.pager.view(height, len(report), func(i int) string { return report[i] })
		}}}},
		band{height: len(command), panes: []pane{
			{title: "The same from the command line", aside: r.rdfFormat.String(), draw: fixed(command)},
		}})
}

// commands do what the wizard does.
func (s *session) commands() [][]string {
	explore, extract := append([]string{"wikitab", "explore"}, s.pages.Selection.Flags()...), []string{"wikitab", "extract"}
	if s.format == 1 {
		explore = append(explore, "-f", "1")
	}
	isUsersOwn := func(step settings.Step) bool { return !settings.AllSteps().Has(step) }
	if steps := slices.DeleteFunc(slices.Clone(s.steps), isUsersOwn); len(steps) > 0 {
		explore = append(explore, "--steps", strings.Join(steps.Names(), ","))
	}
	if base := s.board.rules.Output().Base; base != "" {
		explore = append(explore, "--base", string(base))
	}
	for _, service := range [][]string{{"--endpoint", s.endpoint}, {"--wiki", s.pages.Wiki}} {
		if service[1] != "" {
			explore = append(explore, service...)
		}
	}
	for _, path := range s.vocabularies {
		explore = append(explore, "--ontology", path)
	}
	if s.index != "" {
		explore = append(explore, "--index", s.index)
	}
	if s.Settings != settings.DefaultName {
		explore = append(explore, "--settings", s.Settings)
		extract = append(extract, "--settings", s.Settings)
	}
	if s.rdfFormat != s.usualFormat {
		extract = append(extract, "--format", s.rdfFormat.Extension())
	}
	return [][]string{explore, extract}
}

// command breaks a long command between its words, as a shell allows.
func (t *theme) command(words []string, width int) []string {
	var lines []string
	line := "$"
	for _, word := range words {
		word = message.Command(word)
		if ansi.StringWidth(line+word)+3 > width && len(line) > 3 {
			lines = append(lines, wrap(t.accent, line+` \`, width)...)
			line = "   "
		}
		line += " " + word
	}
	return inset(append(lines, wrap(t.accent, line, width)...)...)
}
