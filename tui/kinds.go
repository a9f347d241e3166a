package tui

import (
	"cmp"
	"slices"
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"github.com/wikitab/wikitab/internal/advice/recipes"
	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/model/header"
	"github.com/wikitab/wikitab/internal/model/recipe"
	"github.com/wikitab/wikitab/internal/output/preview"
	"github.com/wikitab/wikitab/internal/step/say"
	"github.com/wikitab/wikitab/settings"
)

// kindsScreen is where kinds of table get their recipes.
type kindsScreen struct {
	*session
	kindList, lineList list
	onLines            bool

	seen   map[string]bool // recipes that enter has passed, by name
	edited map[string]bool // lines that the user has made or changed, which show even if they say nothing
	work   kindsWork
}

// mostConfirmed is at how many filled-in kinds enter stops before it goes on. The others count all the same.
const mostConfirmed = 3

func newKindsScreen(s *session) *kindsScreen {
	k := &kindsScreen{session: s, seen: map[string]bool{}, edited: map[string]bool{}}
	first := slices.IndexFunc(s.sorting.kinds, func(of *kind) bool { return k.isOpen(of) && of.name == s.FirstRecipe })
	k.kindList.index = max(first, slices.IndexFunc(s.sorting.kinds, k.isOpen), 0)
	return k
}

func (k *kindsScreen) start() tea.Cmd {
	k.lastStep = kindsStep
	switch {
	case len(k.board.undos) > 0:
	case len(k.board.rules.Recipes()) > 0:
		k.say("Each ✓ kind makes statements. Enter goes on; a adds a statement.")
	default:
		k.say("Say what a kind of table means with a, or map single headers with m.")
	}
	k.work = kindsWork{counted: k.work.counted}
	return k.refresh()
}

func (k *kindsScreen) typing() bool { return false }

func (k *kindsScreen) footer() []key.Binding {
	enter := as(keys.enter, "go on")
	if current := k.current(); k.recipeOf(current) != nil && !k.isAccepted(current) {
		enter = keys.enter
	}
	return []key.Binding{
		enter, keys.addLine, keys.oneLine, keys.clean, keys.filterRows, keys.unpivot, keys.similar, keys.invert,
		keys.toMap, keys.skip, keys.table, keys.undo, keys.review, keys.help, keys.quit,
	}
}

func (k *kindsScreen) current() *kind { return k.sorting.kinds[k.kindList.index] }

// recipeOf is the settings file's, or else the one on offer. It is nil if there is neither.
func (k *kindsScreen) recipeOf(of *kind) *settings.Recipe {
	return cmp.Or(k.board.rules.Recipe(of.name), of.offer)
}

func (k *kindsScreen) isAccepted(of *kind) bool {
	if own := k.board.rules.Recipe(of.name); own != nil {
		return !own.Skip
	}
	return hasRecipe(k.furtherRecipes, of.name)
}

// isOpen tells whether enter stops at a kind. It never leads to one that has only doubtful claims.
func (k *kindsScreen) isOpen(of *kind) bool {
	r := k.recipeOf(of)
	return r != nil && !r.Skip && !k.seen[of.name] && len(k.seen) < mostConfirmed
}

func (k *kindsScreen) update(msg tea.Msg) tea.Cmd {
	press, _ := msg.(tea.KeyPressMsg)
	if k.navigate(press) {
		return k.refresh()
	}
	cmd := k.act(press)
	return tea.Batch(cmd, k.refresh())
}

func (k *kindsScreen) navigate(msg tea.KeyPressMsg) bool {
	switch {
	case key.Matches(msg, keys.next, keys.previous):
		k.onLines = !k.onLines
	case key.Matches(msg, keys.left):
		k.onLines = false
	case key.Matches(msg, keys.right):
		k.onLines = true
	case k.onLines && k.lineList.move(msg, len(k.lines())):
	case !k.onLines && k.kindList.move(msg, len(k.sorting.kinds)):
		k.lineList = list{}
	default:
		return false
	}
	if k.notice.bad {
		k.notice = notice{}
	}
	return true
}

func (k *kindsScreen) act(msg tea.KeyPressMsg) tea.Cmd {
	switch {
	case key.Matches(msg, keys.enter):
		return k.accept()
	case key.Matches(msg, keys.back):
		return k.show(sourceStep, k.source)
	case key.Matches(msg, keys.toMap):
		return k.show(mapStep, k.mapping)
	case key.Matches(msg, keys.review):
		return k.show(reviewStep, newReviewScreen(k.session))
	case key.Matches(msg, keys.stats):
		return k.open(&statsDialog{statsView: statsView{theme: k.theme}, stats: k.stats})
	case key.Matches(msg, keys.undo):
		return k.replay("Undid", "undo", &k.board.undos, &k.board.redos)
	case key.Matches(msg, keys.redo):
		return k.replay("Redid", "redo", &k.board.redos, &k.board.undos)
	case key.Matches(msg, keys.filter):
		return k.findKind()
	case key.Matches(msg, keys.table):
		return k.viewTable()
	case key.Matches(msg, keys.skip):
		return k.skipKind()
	case key.Matches(msg, keys.addLine):
		return k.addLine()
	case key.Matches(msg, keys.clean):
		return k.cleanColumn()
	case key.Matches(msg, keys.filterRows):
		return k.filterRows()
	case key.Matches(msg, keys.unpivot):
		return k.unpivot()
	case key.Matches(msg, keys.similar):
		return k.withLine(k.repeatInSimilar)
	case key.Matches(msg, keys.oneLine):
		return k.withLine(k.toggleLine)
	case key.Matches(msg, keys.invert):
		return k.withLine(k.invertLine)
	}
	return nil
}

// accept takes the current kind's offer, if it has one, and goes to the next open kind or the next screen.
func (k *kindsScreen) accept() tea.Cmd {
	current := k.current()
	wasOpen := k.isOpen(current)
	var cmd tea.Cmd
	if r := k.recipeOf(current); r != nil && !k.isAccepted(current) {
		cmd, wasOpen = k.commit("Accepted "+k.title(current), k.draft()), true
	}
	if wasOpen {
		k.seen[current.name] = true
	}
	next := slices.IndexFunc(k.sorting.kinds, k.isOpen)
	switch {
	case next >= 0:
		k.kindList.index, k.lineList, k.onLines = next, list{}, false
		if cmd == nil {
			k.say("This is the biggest kind with a recipe to accept. Enter goes on; r goes to Review.")
		}
	case cmd != nil:
		k.say("%s Enter goes on.", k.notice.text)
	case slices.ContainsFunc(k.sorting.kinds, k.isAccepted):
		return k.show(reviewStep, newReviewScreen(k.session))
	default:
		return k.show(mapStep, k.mapping)
	}
	return cmd
}

// draft is the current kind's recipe, or a blank one, to be changed and committed.
func (k *kindsScreen) draft() settings.Recipe { return k.draftOf(k.current(), nil) }

// draftOf gives a blank recipe a name that the further drafts lack too.
func (k *kindsScreen) draftOf(of *kind, further []settings.Recipe) settings.Recipe {
	r := k.recipeOf(of)
	if r == nil {
		return of.blankRecipe(func(name string) bool {
			return k.board.rules.Recipe(name) != nil || recipes.FileOf(name) != nil || hasRecipe(further, name)
		})
	}
	draft := r.Unplaced()
	draft.Skip = false
	return draft
}

func hasRecipe(all []settings.Recipe, name string) bool {
	return slices.ContainsFunc(all, func(r settings.Recipe) bool { return r.Name == name })
}

// commit saves the current kind's recipe. It gives nil, and says why, if that has a fault.
func (k *kindsScreen) commit(what string, r settings.Recipe) tea.Cmd {
	cmd := k.commitAll(what, []settings.Recipe{k.narrowed(r, k.current())})
	if cmd == nil {
		return nil
	}
	k.current().name = r.Name
	return tea.Batch(cmd, k.refresh())
}

// commitAll saves recipes as one step of undo. It gives nil, and says why, if one has a fault.
func (k *kindsScreen) commitAll(what string, all []settings.Recipe) tea.Cmd {
	warnings, err := say.Check(all, k.terms, k.board.chapter)
	if err != nil {
		k.refuse("Not changed: " + err.Error())
		return nil
	}
	var changes []settings.Change
	for _, r := range all {
		changes = append(changes, settings.Change{Recipe: &settings.RecipeChange{Name: r.Name, Recipe: &r}})
	}
	k.dialog, k.under = nil, nil
	k.board.do(what, nil, changes)
	k.say("%s. u undoes it.", what)
	if len(warnings) > 0 {
		k.refuse(warnings[len(warnings)-1])
	}
	return tea.Batch(k.save(changes), k.countAll())
}

func (k *kindsScreen) replay(done, verb string, from, to *[]edit) tea.Cmd {
	_, cmd := k.session.replay(done, verb, from, to)
	return cmd
}

func (k *kindsScreen) skipKind() tea.Cmd {
	current := k.current()
	if k.recipeOf(current) == nil {
		k.refuse("This kind has no recipe to skip, so it makes no statements. Its headers are on Map.")
		return nil
	}
	r := k.draft()
	r.Skip = true
	return k.commit("Skipped "+k.title(current), r)
}

// examples are those of the cursor's line or, in the list of kinds, the first of each line: relations before classes and rows.
func (k *kindsScreen) examples() []preview.Example {
	if r := k.recipeOf(k.current()); r != nil && r.Skip {
		return nil
	}
	var relations, classes, ofRows []preview.Example
	for i, line := range k.lines() {
		found := k.work.examplesOf(k.current().name, line.RecipeLine)
		if line.isNew {
			found = k.work.claimed[line.claim.key]
		}
		switch {
		case len(found) == 0:
		case k.onLines && i == k.lineList.index:
			return found
		case k.onLines || !line.isTicked:
		case found[0].OfRow:
			ofRows = append(ofRows, found[0])
		case line.GivesClass():
			classes = append(classes, found[0])
		default:
			relations = append(relations, found[0])
		}
	}
	return slices.Concat(relations, classes, ofRows)
}

// findKind goes to a kind by some of its words. The biggest that has them comes first.
func (k *kindsScreen) findKind() tea.Cmd {
	var options []option
	var texts []string
	for i, found := range k.sorting.kinds {
		o := option{label: k.title(found), detail: message.Count(found.tables, "table"), pick: func() tea.Cmd {
			k.dialog, k.kindList.index, k.lineList, k.onLines = nil, min(i, len(k.sorting.kinds)-1), list{}, false
			return k.refresh()
		}}
		if o.label != found.headers {
			o.detail += ": " + found.headers
		}
		options, texts = append(options, o), append(texts, strings.ToLower(o.label+"\n"+found.headers+"\n"+found.name))
	}
	kinds := k.sorting.kinds
	return k.open(newPicker(k.wizard, "Go to a kind", "type a header, or a recipe's name", func(query string) (found []option) {
		lower, folded := strings.ToLower(query), header.Fold(query)
		for i, text := range texts {
			if strings.Contains(text, lower) || kinds[i].hasHeader(folded) {
				found = append(found, options[i])
			}
		}
		return found
	}))
}

func (k *kindsScreen) title(of *kind) string {
	r := k.recipeOf(of)
	switch {
	case !k.isNamedByHeaders(of):
		return cmp.Or(r.About, r.Name)
	case r != nil && r.About != of.headers && of.isMixed():
		return "Tables with " + r.About
	}
	return of.headers
}

// isNamedByHeaders is also true if the recipe is named after some of them, as an inferred one may be.
func (k *kindsScreen) isNamedByHeaders(of *kind) bool {
	r := k.recipeOf(of)
	return r == nil || r.About != "" && strings.Contains(of.headers, r.About)
}

// columnLabel is how a line's term reads: a column by its header in these tables, the others in brackets.
func (k *kindsScreen) columnLabel(r *settings.Recipe, term string) string {
	switch {
	case term == r.Dimension():
		return "{" + term + "}"
	case slices.Contains(r.ColumnNames(), term):
		return cmp.Or(k.work.headers[term], plainHeader(r.Column(term)), term)
	case slices.Contains(recipe.Terms(), term):
		return "(the " + term + ")"
	}
	return term
}

// plainHeader is the header of a column that is just that one, whole. Else, and for nil, it is "".
func plainHeader(c *settings.RecipeColumn) string {
	if c == nil || len(c.Headers) != 1 || c.IsExcerpt() || strings.ContainsAny(c.Headers[0], "<{*") {
		return ""
	}
	return c.Headers[0]
}
