package tui

import (
	"context"
	"slices"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"github.com/wikitab/wikitab/explorer"
	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/model/recipe"
	"github.com/wikitab/wikitab/internal/step/say"
	"github.com/wikitab/wikitab/settings"
)

// This file repeats what the user has said of one kind in the kinds that have the same columns.

// excerpt is some lines of a recipe, with the columns that they need.
type excerpt struct {
	settings.Recipe
	main string // stands for the main column of each recipe that gets the lines; may be ""
}

// similarKind is a kind that can take the excerpt.
type similarKind struct {
	*kind
	sample   explorer.Sample // which has the columns
	isTicked bool
}

// similarDialog lets the user tick the kinds.
type similarDialog struct {
	*kindsScreen
	excerpt     excerpt
	similar     []similarKind
	isLooking   bool
	isConfirmed bool // enter came before the kinds were found
	cursor      list
}

// repeatInSimilar takes the lines that the user has made or changed, or else the one at the cursor.
func (k *kindsScreen) repeatInSimilar(atCursor shownLine) tea.Cmd {
	r := k.draft()
	lines := slices.DeleteFunc(slices.Clone(r.Say), func(line settings.RecipeLine) bool { return !k.edited[r.Name+line.String()] })
	if len(lines) == 0 {
		lines = casesOf(&r, atCursor.RecipeLine)
	}
	if len(lines) == 0 {
		k.refuse("Only a ticked statement can be repeated.")
		return nil
	}
	d := &similarDialog{kindsScreen: k, excerpt: excerptOf(r, lines), isLooking: true}
	others := slices.DeleteFunc(slices.Clone(k.sorting.kinds), func(other *kind) bool { return other == k.current() })
	book, scope := &say.Book{Terms: k.terms, Own: []settings.Recipe{d.excerpt.probe(r)}}, k.scope
	return tea.Batch(k.open(d), background(scope, k.wizard, func() ([]similarKind, error) {
		return findSimilar(scope, others, book), nil
	}, func(found []similarKind, _ error) tea.Cmd {
		for _, similar := range found {
			own := k.recipeOf(similar.kind)
			similar.isTicked = k.isAccepted(similar.kind) && d.excerpt.Dimension() != "" // plain headers tell too little
			if own == nil || !own.Skip && d.excerpt.fits(own) {
				d.similar = append(d.similar, similar)
			}
		}
		d.isLooking = false
		if d.isConfirmed && k.dialog == d && len(d.similar) > 0 {
			return d.repeat()
		}
		return nil
	}))
}

func excerptOf(r settings.Recipe, lines []settings.RecipeLine) excerpt {
	needed := map[string]bool{}
	for i := range lines {
		for _, term := range termsOf(&lines[i]) {
			needed[*term] = true
		}
	}
	if slices.ContainsFunc(r.Columns, func(c settings.RecipeColumn) bool { return needed[c.Name] && isMeasure(c) }) {
		needed[r.Dimension()] = true
	}
	e := excerpt{Recipe: settings.Recipe{Name: r.Name, Say: lines}, main: mainColumn(&r)}
	for _, c := range r.Columns {
		names := (&settings.Recipe{Columns: []settings.RecipeColumn{c}}).ColumnNames() // its braces and groups too
		if c.Name != e.main && slices.ContainsFunc(names, func(name string) bool { return needed[name] }) {
			e.Columns = append(e.Columns, c)
		}
	}
	return e
}

func isMeasure(c settings.RecipeColumn) bool {
	return slices.ContainsFunc(c.Headers, braces.MatchString)
}

// termsOf points to each place where a line may name a column.
func termsOf(line *settings.RecipeLine) []*string {
	terms := []*string{&line.Subject, &line.Newest}
	if !line.GivesClass() {
		terms = append(terms, &line.Object)
	}
	for _, conditions := range [][]recipe.Condition{line.When, line.Unless} {
		for i := range conditions {
			terms = append(terms, &conditions[i].Term)
		}
	}
	return terms
}

// probe is a recipe that takes the similar tables: those with one of the excerpt's series, or else with one of its
// other columns, or else with all that the whole recipe requires.
func (e excerpt) probe(whole settings.Recipe) settings.Recipe {
	probe := settings.Recipe{Name: e.Name, Columns: e.Clone().Columns}
	if e.Dimension() != "" {
		probe.Columns = slices.DeleteFunc(probe.Columns, func(c settings.RecipeColumn) bool { return len(c.Headers) > 0 && !isMeasure(c) })
	}
	for i := range probe.Columns {
		probe.Columns[i].Optional, probe.Columns[i].Year = true, ""
	}
	if len(probe.Columns) == 0 {
		probe.Columns = whole.Columns
	}
	return probe
}

// fits is false of a recipe that unpivots by something else, or has another use for the name in braces.
func (e excerpt) fits(r *settings.Recipe) bool {
	dimension := e.Dimension()
	return dimension == "" || dimension == r.Dimension() || r.Dimension() == "" && !slices.Contains(r.ColumnNames(), dimension)
}

func findSimilar(ctx context.Context, kinds []*kind, probe *say.Book) (found []similarKind) {
	for _, of := range kinds {
		at := slices.IndexFunc(of.groups, func(group *explorer.Group) bool {
			return ctx.Err() == nil && probe.Page(group.Samples[0].Document).Choose(group.Samples[0].Table) != nil
		})
		if at >= 0 {
			found = append(found, similarKind{kind: of, sample: of.groups[at].Samples[0]})
		}
	}
	return found
}

// addTo gives a recipe the excerpt. A column that it has under the same name and headers takes the excerpt's cleaning,
// and a line of the same text its conditions. So a second time brings only what has changed since.
func (e excerpt) addTo(r *settings.Recipe, table *settings.Table) {
	isInUse, main := len(r.Columns) > 0, mainColumn(r)
	e.Recipe = e.Clone()
	for _, c := range e.Columns {
		switch known := r.Column(c.Name); {
		case known == nil:
			c.Optional = len(c.Headers) > 0 && (isInUse || c.Optional && !isMeasure(c))
			r.Columns = append(r.Columns, c)
		case slices.Equal(known.Headers, c.Headers) || isMeasure(c) && isMeasure(*known):
			c.Optional, c.Headers = known.Optional, withAll(known.Headers, c.Headers)
			*known = c
		}
	}
	if heading := mainHeader(table); main == "" && heading != "" {
		main = (&columnChoice{column: settings.RecipeColumn{Headers: []string{heading}}}).addTo(r, isInUse).Name
	}
	for i := range e.Say {
		for _, term := range termsOf(&e.Say[i]) {
			if *term == e.main && e.main != "" {
				*term = main
			}
		}
		r.Say = slices.DeleteFunc(r.Say, sameText(e.Say[i]))
	}
	r.Say = append(r.Say, slices.DeleteFunc(e.Say, mentions(""))...)
}

func withAll(list, more []string) []string {
	return append(list, slices.DeleteFunc(more, func(item string) bool { return slices.Contains(list, item) })...)
}

func (d *similarDialog) start() tea.Cmd { return nil }
func (d *similarDialog) typing() bool   { return false }

func (d *similarDialog) footer() []key.Binding {
	return []key.Binding{as(keys.enter, "repeat in those ticked"), keys.oneLine, shown("↑↓", "move"), keys.back, keys.quit}
}

func (d *similarDialog) update(msg tea.Msg) tea.Cmd {
	press, _ := msg.(tea.KeyPressMsg)
	switch {
	case d.isLooking:
		d.isConfirmed = key.Matches(press, keys.enter)
	case len(d.similar) == 0 || d.cursor.move(press, len(d.similar)):
	case key.Matches(press, keys.oneLine):
		d.similar[d.cursor.index].isTicked = !d.similar[d.cursor.index].isTicked
		d.cursor.moveTo(d.cursor.index+1, len(d.similar))
	case key.Matches(press, keys.enter):
		return d.repeat()
	}
	return nil
}

func (d *similarDialog) repeat() tea.Cmd {
	var changed []settings.Recipe
	for _, similar := range d.similar {
		if !similar.isTicked {
			continue
		}
		r := d.draftOf(similar.kind, changed)
		d.excerpt.addTo(&r, similar.sample.Table)
		changed = append(changed, r)
	}
	if len(changed) == 0 {
		d.refuse("No kind is ticked; space ticks one.")
		return nil
	}
	return d.commitAll("Repeated "+message.Count(len(d.excerpt.Say), "statement")+" in "+message.Count(len(changed), "kind"), changed)
}

func (d *similarDialog) view(width, height int) []string {
	const title = "Also of these kinds, which have the same columns"
	return d.theme.frame(width, height,
		band{height: min(len(d.excerpt.Say), height/3), panes: []pane{{title: "Say this", draw: d.drawExcerpt}}},
		band{panes: []pane{{title: title, aside: "tables", focused: true, draw: d.drawSimilar}}})
}

func (d *similarDialog) drawExcerpt(int, int) (rows []string) {
	t, r := d.theme, d.recipeOf(d.current())
	for _, line := range d.excerpt.Say {
		said := line.Forward()
		rows = append(rows, paint(t.plain, d.columnLabel(r, said.Subject))+"  "+paint(t.term, said.Property)+"  "+
			paint(t.plain, d.columnLabel(r, said.Object)))
	}
	return inset(rows...)
}

func (d *similarDialog) drawSimilar(width, height int) (rows []string) {
	t := d.theme
	switch {
	case d.isLooking:
		return t.hint("Looking…", width)
	case len(d.similar) == 0:
		return t.hint("No other kind has them.", width)
	}
	from, to := d.cursor.window(len(d.similar), height)
	for i, similar := range d.similar[from:to] {
		sign := cell{text: "○", width: 1, style: t.dim}
		if similar.isTicked {
			sign.text, sign.style = "✓", t.good
		}
		where := placeOf(similar.sample)
		rows = append(rows, t.row(cursorIf(from+i == d.cursor.index, true), width,
			sign, cell{text: d.title(similar.kind), width: width / 2},
			cell{text: where, style: t.dim}, cell{text: message.Number(similar.tables), width: 5, style: t.dim, right: true}))
	}
	return rows
}
