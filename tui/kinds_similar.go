package tui

import (
	"cmp"
	"context"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/wikitab/wikitab/explorer"
	"github.com/wikitab/wikitab/internal/advice/recipes"
	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/model/column"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/recipe"
	"github.com/wikitab/wikitab/internal/step/say"
	"github.com/wikitab/wikitab/ontology"
	"github.com/wikitab/wikitab/settings"
)

// This file repeats what the user has said of one kind in the kinds that have the same columns.

// excerpt is some lines of a recipe, with the columns that they need.
type excerpt struct {
	settings.Recipe
	main *settings.RecipeColumn // for which a column of each other kind stands in; nil if no line needs it
}

// similarKind is a kind that may take the excerpt.
type similarKind struct {
	*kind
	recipe  *settings.Recipe // may be nil
	sample  explorer.Sample  // which has the columns
	standIn string           // the header that stands for the excerpt's main column; "" if none does
	field   string           // its recipe's name for that column; "" if it has none
	doubt   string           // why the lines may not hold; "" if nothing speaks against them

	isOthers bool // the lines refuse the headings of all its samples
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
	search := similarSearch{excerptOf(r, lines), r, k.terms, k.board.chapter.Language()}
	var others []similarKind
	for _, other := range k.sorting.kinds {
		own := k.recipeOf(other)
		if other != k.current() && (own == nil || !own.Skip && search.fits(own)) {
			others = append(others, similarKind{kind: other, recipe: own})
		}
	}
	said := pane{title: "Say this", draw: func(int, int) []string { return k.drawLinesOf(&r, lines) }}
	d := &checklist{
		wizard: k.wizard, title: "Also of these kinds, which have the same columns", aside: "tables", noun: "kind", action: "repeat in",
		above: []band{{height: len(lines), panes: []pane{said}}}, isLooking: true,
	}
	scope := k.scope
	find := func() ([]similarKind, error) { return search.among(scope, others), nil }
	return tea.Batch(k.open(d), background(scope, k.wizard, find, func(found []similarKind, _ error) tea.Cmd {
		d.confirm = func(ticked []int) tea.Cmd { return k.repeat(search.excerpt, found, ticked) }
		var items []checkItem
		for _, similar := range found {
			items = append(items, k.itemOf(similar, search))
		}
		return d.fill(items)
	}))
}

// itemOf ticks no kind for plain headers, which tell too little, and none whose recipe is only on offer.
func (k *kindsScreen) itemOf(similar similarKind, s similarSearch) checkItem {
	item := checkItem{label: k.title(similar.kind), detail: placeOf(similar.sample), aside: message.Number(similar.tables)}
	item.isTicked = similar.doubt == "" && s.Dimension() != "" && (similar.recipe == nil || k.isAccepted(similar.kind))
	if k.isNamedByHeaders(similar.kind) {
		item.label = headersOf(similar.sample.Table) // the kind's other tables may have little in common with this one
	}
	if s.main != nil {
		item.note = k.columnLabel(&s.whole, s.main.Name) + " → " + cmp.Or(similar.standIn, "(none)")
	}
	if similar.doubt != "" {
		item.detail = similar.doubt + ": " + item.detail
	}
	return item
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
	e := excerpt{Recipe: settings.Recipe{Name: r.Name, Say: lines}}
	main := mainColumn(&r)
	if main != "" && needed[main] {
		e.main = r.Column(main)
	}
	for _, c := range r.Columns {
		names := (&settings.Recipe{Columns: []settings.RecipeColumn{c}}).ColumnNames() // its braces and groups too
		if c.Name != main && slices.ContainsFunc(names, func(name string) bool { return needed[name] }) {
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

// similarSearch runs in the background.
type similarSearch struct {
	excerpt
	whole    settings.Recipe // that the excerpt is from
	terms    *ontology.Ontology
	language string
}

const othersWorks = "others' works"

func (s similarSearch) among(ctx context.Context, kinds []similarKind) (found []similarKind) {
	match, doubtOf := s.matcher(s.probe(s.whole)), s.topicDoubter()
	isRefused := isUnder(othersHeadings(s.Say), s.language)
	for _, similar := range kinds {
		var samples []explorer.Sample
		for _, group := range similar.groups {
			if ctx.Err() == nil && match(group.Samples[0]) != nil {
				samples = append(samples, group.Samples...)
			}
		}
		if len(samples) == 0 {
			continue
		}
		similar.sample = samples[0]
		if s.main != nil && !s.findStandIn(&similar) {
			similar.doubt = "another header"
		}
		similar.isOthers = areAll(samples, isRefused)
		if similar.isOthers {
			similar.doubt = othersWorks
		} else {
			samples = slices.DeleteFunc(samples, isRefused) // the lines pass these by
		}
		isTopicNew := speaksOfTopic(&s.Recipe) && !speaksOfTopic(similar.recipe)
		for i := 0; i < len(samples) && isTopicNew && similar.doubt == ""; i++ {
			similar.doubt = doubtOf(samples[i])
		}
		found = append(found, similar)
	}
	return found
}

// topicDoubter words why a table's rows may not be the topic's: they are guest spots, or the whole recipe refuses its page,
// or a header such as "Artist" beside the one that names the rows.
func (s similarSearch) topicDoubter() func(explorer.Sample) string {
	onLikePages, guard := s.probe(s.whole), s.whole.Clone().Guard
	var refused []string
	for _, condition := range guard.Unless {
		if condition.Term == recipe.HeaderTerm {
			refused = condition.Values
		}
	}
	isOfTable := func(c recipe.Condition) bool { return c.Term != recipe.PageTerm && c.Term != recipe.TopicTerm }
	onLikePages.When, onLikePages.Unless = slices.DeleteFunc(guard.When, isOfTable), slices.DeleteFunc(guard.Unless, isOfTable)
	match, isRefused := s.matcher(onLikePages), recipe.NewValues(refused, s.language).HasText
	isGuest := isUnder([]string{guestHeading}, s.language)
	return func(sample explorer.Sample) string {
		if isGuest(sample) {
			return othersWorks
		}
		if match(sample) == nil {
			return "another sort of page"
		}
		for _, column := range sample.Table.Columns {
			if isRefused(column.Key) && column.Key != mainHeader(sample.Table) {
				return "has " + column.Key
			}
		}
		return ""
	}
}

func (s similarSearch) matcher(r settings.Recipe) func(explorer.Sample) *recipe.Match {
	book := &say.Book{Terms: s.terms, Own: []settings.Recipe{r}}
	return func(sample explorer.Sample) *recipe.Match { return book.Page(sample.Document).Choose(sample.Table) }
}

func speaksOfTopic(r *settings.Recipe) bool {
	return r != nil && slices.ContainsFunc(r.Say, mentions(recipe.TopicTerm))
}

// findStandIn takes the column that names the kind's rows, and is sure of it if the main column has the same name or header.
// Only a built-in recipe is trusted to know that column: an inferred one speaks of whichever has links.
func (s similarSearch) findStandIn(similar *similarKind) (isSure bool) {
	table, own := similar.sample.Table, similar.recipe
	var match *recipe.Match
	if own != nil {
		match = s.matcher(*own)(similar.sample)
	}
	isMainHeader := recipe.NewValues(s.main.Headers, s.language).HasText
	if match != nil && recipes.FileOf(own.Name) != nil && mainColumn(own) != "" {
		field := match.Field(mainColumn(own))
		if field.Name == s.main.Name || slices.ContainsFunc(recipe.SpellOut(field.Headers, s.language), isMainHeader) {
			similar.standIn, similar.field = match.Sources[field.Index][0].Key, field.Name
			return true
		}
	}
	at := recipe.MainColumn(table)
	if at < 0 || isOfDates(similar.sample, at) { // "June 1976" passes for a name
		at = slices.IndexFunc(table.Columns, func(c doc.Column) bool { return isMainHeader(c.Key) })
	}
	if at < 0 {
		return false
	}
	similar.standIn = table.Columns[at].Key
	if match != nil && match.FieldAt(at) != nil {
		similar.field = match.FieldAt(at).Name
	}
	return isMainHeader(similar.standIn) || slices.ContainsFunc(strings.Split(similar.standIn, "/"), isMainHeader) // as "Single/EP"
}

func isOfDates(sample explorer.Sample, at int) bool {
	values := ontology.ProfileOf(&column.Read(sample.Document, sample.Table)[at])
	return 2*(values.Dates+values.Years) > values.Total()
}

// addTo gives a recipe the excerpt. A column that it has under the same name and headers takes the excerpt's cleaning,
// and a line of the same text its conditions. So a second time brings only what has changed since.
func (e excerpt) addTo(r *settings.Recipe, similar similarKind) {
	isInUse, main := len(r.Columns) > 0, similar.field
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
	if main == "" && similar.standIn != "" {
		main = (&columnChoice{column: settings.RecipeColumn{Headers: []string{similar.standIn}}}).addTo(r, isInUse).Name
	}
	for i := range e.Say {
		if e.main != nil {
			renameColumn(&e.Say[i], e.main.Name, main)
		}
		if similar.isOthers && mentions(recipe.TopicTerm)(e.Say[i]) { // the user has ticked it all the same
			e.Say[i].Unless = slices.DeleteFunc(e.Say[i].Unless, isOfSection)
		}
		r.Say = slices.DeleteFunc(r.Say, sameText(e.Say[i]))
	}
	r.Say = append(r.Say, slices.DeleteFunc(e.Say, mentions(""))...)
}

// renameColumn also renames a property that is named after the column, so that an album is not called a dbp:song.
func renameColumn(line *settings.RecipeLine, from, to string) {
	if line.Object == from && line.Property == "dbp:"+from {
		line.Property = "dbp:" + to
	}
	for _, term := range termsOf(line) {
		if *term == from {
			*term = to
		}
	}
}

func withAll(list, more []string) []string {
	return append(list, slices.DeleteFunc(more, func(item string) bool { return slices.Contains(list, item) })...)
}

func (k *kindsScreen) repeat(e excerpt, found []similarKind, ticked []int) tea.Cmd {
	var changed []settings.Recipe
	for _, i := range ticked {
		r := k.draftOf(found[i].kind, changed)
		e.addTo(&r, found[i])
		changed = append(changed, k.narrowed(r, found[i].kind))
	}
	return k.commitAll("Repeated "+message.Count(len(e.Say), "statement")+" in "+message.Count(len(changed), "kind"), changed)
}

func (k *kindsScreen) drawLinesOf(r *settings.Recipe, lines []settings.RecipeLine) (rows []string) {
	t := k.theme
	for _, line := range lines {
		said := line.Forward()
		rows = append(rows, paint(t.plain, k.columnLabel(r, said.Subject))+"  "+paint(t.term, said.Property)+"  "+
			paint(t.plain, k.columnLabel(r, said.Object)))
	}
	return inset(rows...)
}
