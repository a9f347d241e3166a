package tui

import (
	"context"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/wikitab/wikitab/explorer"
	"github.com/wikitab/wikitab/extractor"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/header"
	"github.com/wikitab/wikitab/internal/model/recipe"
	"github.com/wikitab/wikitab/internal/model/report"
	"github.com/wikitab/wikitab/internal/output/preview"
	"github.com/wikitab/wikitab/internal/step/say"
	"github.com/wikitab/wikitab/settings"
)

// kindsWork is what the Kinds screen has computed in the background, and what it is waiting for.
type kindsWork struct {
	sampleOf sampleKey
	sampled  saidLines                    // by the current kind's recipe, of its samples
	headers  map[string]string            // of that recipe's columns there, by their names
	claimed  map[string][]preview.Example // what the kind's claims would say there, by their keys

	countOf     *settings.Rules
	counted     *statementCount // by the settings file's recipes, of all pages; nil until the first count
	isCounting  bool
	endCounting context.CancelFunc
	onCounted   func() // runs once, after the count that is under way; may be nil
}

type sampleKey struct {
	group *explorer.Group
	rules *settings.Rules
}

// saidLines is keyed by a line's text and not by its place, so that it stays right while the recipe is edited.
type saidLines map[[2]string]preview.LineUse

type statementCount struct {
	lines      saidLines
	statements int
	uses       extractor.RecipeUses
}

func lineKey(name string, line settings.RecipeLine) [2]string {
	return [2]string{name, line.String()}
}

func byText(tried *extractor.Tried, recipes []settings.Recipe) saidLines {
	lines := saidLines{}
	for _, r := range recipes {
		for i, line := range r.Say {
			use, key := tried.Lines[preview.LineName{Recipe: r.Name, Line: i}], lineKey(r.Name, line)
			if use.Count > 0 {
				use.Count, use.Examples = lines[key].Count+use.Count, slices.Concat(lines[key].Examples, use.Examples)
				lines[key] = use
			}
		}
	}
	return lines
}

// countOfLine is 0 until the pages are counted.
func (w *kindsWork) countOfLine(name string, line settings.RecipeLine) int {
	if w.counted == nil {
		return 0
	}
	return w.counted.lines[lineKey(name, line)].Count
}

// isCounted tells whether the counts are those of today's recipes.
func (w *kindsWork) isCounted() bool { return w.counted != nil && !w.isCounting }

// whySilent gives the commonest reason for which a counted line has said nothing.
func (w *kindsWork) whySilent(name string, line settings.RecipeLine) string {
	var most report.Tally
	for _, use := range w.counted.uses {
		if use.Name != name {
			continue
		}
		for _, unsaid := range use.Unsaid {
			if unsaid.What == line.String() && unsaid.Count > most.Count {
				most = unsaid
			}
		}
		if most.Count == 0 && slices.Contains(use.NeverMet(), line.String()) {
			return "Says nothing: no row meets its conditions."
		}
	}
	if most.Count == 0 {
		return "Says nothing: no row has both its ends, or other lines say the same."
	}
	return "Says nothing, for " + most.Why + " (" + most.Example + ")."
}

func (w *kindsWork) hasSpoken(name string, line settings.RecipeLine) bool {
	return len(w.examplesOf(name, line)) > 0
}

func (w *kindsWork) examplesOf(name string, line settings.RecipeLine) []preview.Example {
	key := lineKey(name, line)
	if use, ok := w.sampled[key]; ok || w.counted == nil {
		return use.Examples
	}
	return w.counted.lines[key].Examples
}

// refresh starts whatever work the cursor and the rules call for.
func (k *kindsScreen) refresh() tea.Cmd {
	if k.step != kindsStep {
		return nil
	}
	return tea.Batch(k.sampleCurrent(), k.countAll())
}

// trying gives the background a way to make an extractor that applies some recipes and no rule.
func (s *session) trying() func(explorer.Pages, []settings.Recipe) *extractor.Extractor {
	mapping := extractor.Mapping{
		Ontology: s.terms, Linking: s.linking, Corrections: s.board.rules.Corrections(),
		Steps: extractor.Steps{extractor.Tables, extractor.Lists},
	}
	return func(pages explorer.Pages, recipes []settings.Recipe) *extractor.Extractor {
		own := mapping
		own.Rules, own.Recipes = settings.New(s.Settings, pages.Selection, 0).Rules(), recipes
		return extractor.New(pages, own)
	}
}

func (k *kindsScreen) sampleCurrent() tea.Cmd {
	wanted := sampleKey{k.current().groups[0], k.board.rules}
	if k.work.sampleOf == wanted || k.recipeOf(k.current()) == nil && len(k.current().claims) == 0 {
		return nil
	}
	k.work.sampleOf = wanted
	type result struct {
		lines   saidLines
		headers map[string]string
		claimed map[string][]preview.Example
	}
	recipes, samples, scope := []settings.Recipe{k.draft()}, k.current().samples(), k.scope
	withClaims, claimLines := k.current().trialOfClaims(recipes[0])
	if len(recipes[0].Columns) == 0 {
		recipes = nil
	}
	try := k.trying()
	book := &say.Book{Terms: k.terms, Own: recipes}
	return background(scope, k.wizard, func() (result, error) {
		done := result{headers: map[string]string{}, claimed: map[string][]preview.Example{}}
		for _, sample := range slices.Backward(samples) { // the first has the last word
			noteHeaders(done.headers, book.Page(sample.Document).Choose(sample.Table))
		}
		tried, err := tryOnSamples(scope, try(k.pages, recipes), samples)
		done.lines = byText(tried, recipes)
		if err != nil || len(claimLines) == 0 {
			return done, err
		}
		tried, err = tryOnSamples(scope, try(k.pages, []settings.Recipe{withClaims}), samples)
		for key, line := range claimLines {
			done.claimed[key] = tried.Lines[preview.LineName{Recipe: withClaims.Name, Line: line}].Examples
		}
		return done, err
	}, func(done result, err error) tea.Cmd {
		if err != nil {
			k.refuse("There are no examples: " + err.Error())
		} else if k.work.sampleOf == wanted {
			k.work.sampled, k.work.headers, k.work.claimed = done.lines, done.headers, done.claimed
		}
		return nil
	})
}

func tryOnSamples(ctx context.Context, e *extractor.Extractor, samples []explorer.Sample) (*extractor.Tried, error) {
	all := &extractor.Tried{}
	for _, sample := range samples {
		tried, err := e.TryOn(ctx, doc.Batch{sample.Document})
		if err != nil {
			return all, err
		}
		all.Add(tried)
	}
	return all, nil
}

// noteHeaders notes how each of a recipe's columns reads in a table: a series with its braces, and a part after its header.
func noteHeaders(headers map[string]string, match *recipe.Match) {
	if match == nil {
		return
	}
	for _, field := range match.Fields {
		sources := match.Sources[field.Index]
		switch {
		case field.IsDimension:
			headers[field.Name] = "{" + field.Name + "}"
		case len(sources) == 0 || field.IsImplied || sources[0].Header == "":
		case field.IsMeasure:
			heading := sources[0].Header
			for i, cell := range match.Points[sources[0].Point].Cells {
				heading = strings.Replace(heading, cell.Text, "{"+match.Dimensions[i].Name+"}", 1)
			}
			headers[field.Name] = seriesLabel(heading)
		case match.FieldAt(sources[0].Index) != field && sources[0].Fixed == nil:
			headers[field.Name] = sources[0].Header + " › " + field.Name
		case headers[field.Name] == "" || len(header.Levels(sources[0].Header)) <= len(header.Levels(headers[field.Name])):
			headers[field.Name] = sources[0].Header
		}
	}
}

// countAll sorts the tables anew if the recipes have changed, and then counts the statements of all explored pages.
func (k *kindsScreen) countAll() tea.Cmd {
	w, rules := &k.work, k.board.rules
	if w.countOf == rules {
		return nil
	}
	if w.endCounting != nil {
		w.endCounting()
	}
	scope, end := context.WithCancel(k.scope)
	w.countOf, w.isCounting, w.endCounting, w.onCounted = rules, true, end, nil
	further, try := k.furtherRecipes, k.trying()
	count := func() (done *statementCount, err error) {
		err = k.turns.take(scope, func() error {
			recipes, pages := settings.MergeRecipes(rules.Recipes(), further), k.explored()
			done, err = countStatements(scope, try(pages.With(pages.Sparing()), recipes), recipes)
			return err
		})
		return done, err
	}
	return tea.Batch(k.sortAgain(), background(scope, k.wizard, count, func(done *statementCount, err error) tea.Cmd {
		w.isCounting = false
		if err != nil {
			k.refuse("The statements could not be counted: " + err.Error())
			return nil
		}
		w.counted = done
		if w.onCounted != nil {
			w.onCounted()
		}
		return nil
	}))
}

func countStatements(ctx context.Context, e *extractor.Extractor, recipes []settings.Recipe) (*statementCount, error) {
	if len(recipes) == 0 {
		return &statementCount{}, nil
	}
	var tally extractor.Tally
	tried, err := e.Try(ctx, &tally, func() {})
	if err != nil {
		return nil, err
	}
	done := &statementCount{lines: byText(tried, recipes), uses: tried.Recipes}
	for _, use := range tried.Recipes {
		done.statements += use.Statements
	}
	return done, nil
}

// sortAgain follows a change of the recipes, from any screen. The cursor stays with its tables.
func (s *session) sortAgain() tea.Cmd {
	rules, groups, further, terms := s.board.rules, s.survey.Groups, s.furtherRecipes, s.terms
	if len(groups) == 0 || sameRecipes(rules.Recipes(), s.sortedBy) {
		return nil
	}
	s.sortedBy = rules.Recipes()
	if s.endSorting != nil {
		s.endSorting()
	}
	scope, end := context.WithCancel(s.life)
	s.endSorting = end
	return background(scope, s.wizard, func() (sorted sorting, err error) {
		err = s.turns.take(scope, func() error {
			sorted = sortIntoKinds(scope, groups, rules.Recipes(), further, terms)
			return nil
		})
		return sorted, err
	}, func(sorted sorting, _ error) tea.Cmd { // after an error the scope has ended
		was := s.kinds.current()
		s.sorting = sorted
		at := slices.IndexFunc(sorted.kinds, func(k *kind) bool { return k.name != "" && k.name == was.name })
		if at < 0 {
			at = slices.IndexFunc(sorted.kinds, func(k *kind) bool { return slices.Contains(k.groups, was.groups[0]) })
		}
		s.kinds.kindList.index = max(at, 0)
		s.board.setNamed(sorted.named)
		s.mapping.applyFilter()
		return tea.Batch(s.kinds.refresh(), s.mapping.refresh())
	})
}

// sameRecipes compares by identity, since a change of one recipe makes a new list.
func sameRecipes(a, b []settings.Recipe) bool {
	return len(a) == len(b) && (len(a) == 0 || &a[0] == &b[0])
}
