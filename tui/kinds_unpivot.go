package tui

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/wikitab/wikitab/internal/advice"
	"github.com/wikitab/wikitab/internal/model/header"
	"github.com/wikitab/wikitab/internal/model/recipe"
	"github.com/wikitab/wikitab/settings"
)

// This file unpivots a series of columns, and adds all the lines that its records need.

// totalPoint matches a column of sums, whose record would count everything twice.
const totalPoint = "<total>*"

// question is a line whose property the user has yet to pick.
type question struct {
	subject, object end
	ownName         string // of its dbp: property
	twin            string // a further object, for tables that have the value in one plain column; may be ""
	guard           recipe.Guard
}

func (k *kindsScreen) unpivot() tea.Cmd {
	r := k.draft()
	choices := k.columnChoices(r)
	var options []option
	for _, series := range seriesAmong(choices) {
		var labels []string
		for _, measure := range series {
			labels = append(labels, measure.label)
		}
		options = append(options, option{strings.Join(labels, ", "), series[0].seriesDetail(), func() tea.Cmd {
			return k.nameDimension(r, choices, series)
		}})
	}
	if len(options) == 0 {
		return k.tickSeries(r, choices)
	}
	options = append(options, option{"(other columns)", "tick them one by one", func() tea.Cmd { return k.tickSeries(r, choices) }})
	return k.open(newPicker(k.wizard, "Make a record of each cell in which columns?", "type to search", matching(options)))
}

// tickSeries is for columns whose headers have nothing in common. If the recipe has one series already, they join it.
func (k *kindsScreen) tickSeries(r settings.Recipe, choices []*columnChoice) tea.Cmd {
	free := slices.DeleteFunc(slices.Clone(choices), func(c *columnChoice) bool {
		return c.column.Name != "" || !recipe.CanBePoint(c.label) || strings.HasSuffix(c.label, wholeCell)
	})
	d := &checklist{wizard: k.wizard, title: "Make a record of each cell in which columns?", noun: "column", action: "unpivot"}
	for _, choice := range free {
		d.items = append(d.items, checkItem{label: choice.label, detail: choice.detail()})
	}
	d.confirm = func(ticked []int) tea.Cmd {
		series := &columnChoice{label: seriesLabel("{" + recipe.PartName + "}"), sample: free[ticked[0]].sample}
		for _, i := range ticked {
			series.points, series.values = append(series.points, free[i].label), append(series.values, free[i].values...)
		}
		measures := slices.DeleteFunc(slices.Clone(r.Columns), func(c settings.RecipeColumn) bool { return !isMeasure(c) })
		if len(measures) != 1 {
			series.column.Headers = []string{recipe.OnlyPoints(recipe.PartName, series.points)}
			return k.nameDimension(r, choices, []*columnChoice{series})
		}
		r := r.Clone()
		measure := r.Column(measures[0].Name)
		measure.Headers = append(measure.Headers, recipe.OnlyPoints(r.Dimension(), series.points))
		return k.commit("Added "+strings.Join(series.points, ", ")+" to {"+r.Dimension()+"}", r)
	}
	return k.open(d)
}

// seriesAmong puts together the measures that have the same points, as a footballer's appearances and goals do.
func seriesAmong(choices []*columnChoice) (all [][]*columnChoice) {
	for _, choice := range choices {
		if len(choice.points) == 0 {
			continue
		}
		at := slices.IndexFunc(all, func(series []*columnChoice) bool { return slices.Equal(series[0].points, choice.points) })
		if at < 0 {
			all, at = append(all, nil), len(all)
		}
		all[at] = append(all[at], choice)
	}
	return all
}

// nameDimension asks only if the points are no years, and the recipe has no name for them.
func (k *kindsScreen) nameDimension(r settings.Recipe, choices, series []*columnChoice) tea.Cmd {
	measure := series[0]
	then := func(name string) tea.Cmd { return k.askAboutSeries(r.Clone(), choices, series, name) }
	if r.Dimension() != "" || !strings.Contains(measure.label, "{"+recipe.PartName+"}") {
		return then(cmp.Or(r.Dimension(), recipe.YearName))
	}
	title := "What is each of " + strings.Join(measure.points[:min(len(measure.points), 3)], ", ") + "?"
	return k.open(newPicker(k.wizard, title, "one word, such as chart or competition", func(query string) []option {
		name := cmp.Or(header.Camel(query), recipe.PartName)
		return []option{{name, "each record gets its own as dbp:" + name, func() tea.Cmd { return then(name) }}}
	}))
}

// askAboutSeries gives the recipe its columns, and then asks for the properties.
func (k *kindsScreen) askAboutSeries(r settings.Recipe, choices, series []*columnChoice, pointName string) tea.Cmd {
	if r.Dimension() == "" {
		choices = freeName(&r, choices, pointName)
	}
	isInUse, part := len(r.Columns) > 0, cmp.Or(r.Dimension(), unusedColumnName(&r, pointName))
	endOf := func(choice *columnChoice) end {
		label := renameBraces(choice.label, recipe.PartName, part)
		return end{label: label, term: choice.withPart(part).addTo(&r, isInUse).Name, End: k.describeColumn(r, choice)}
	}
	row := k.termEnd(r, recipe.RowTerm)
	var questions []question
	for _, measure := range series {
		object := endOf(measure)
		questions = append(questions, question{row, object, object.term, k.addPlain(&r, choices, measure.measureName()), recipe.Guard{}})
	}
	var owner end // of the records: the topic if the recipe speaks of it, or else the thing that a row links to
	if slices.ContainsFunc(r.Say, mentions(recipe.TopicTerm)) {
		owner = k.termEnd(r, recipe.TopicTerm)
	}
	if main := mainChoice(&r, choices); main != nil {
		thing := endOf(main)
		if thing.IsResource && owner.term == "" {
			owner = thing
		} else {
			questions = append(questions, question{subject: row, object: thing, ownName: thing.term})
		}
	}
	isLinked := slices.ContainsFunc(r.Say, func(line settings.RecipeLine) bool { return line.Forward().Object == recipe.RowTerm })
	if owner.term != "" && !isLinked {
		link := question{subject: owner, object: row, ownName: pointName + "Entry", guard: recipe.Guard{When: is(r.Dimension(), "*")}}
		if owner.term == recipe.TopicTerm {
			link.guard.Unless = unlessOthers(&r)
		}
		questions = slices.Insert(questions, 0, link)
	}
	k.describePoints(&r, series[0])
	lines := pointLines(&r, choices, pointName, series[0].points)
	return k.ask(r, questions, 0, append(keyLines(&r, choices, questions, lines), lines...))
}

// freeName numbers an optional column that has the name which the user wants for the points. It gives the choices anew.
func freeName(r *settings.Recipe, choices []*columnChoice, name string) []*columnChoice {
	column := r.Column(name)
	if column == nil || !column.Optional || column.Pattern != "" {
		return choices
	}
	lines, numbered := r.AllLines(), unusedColumnName(r, name)
	var uses []*string
	for i := range lines {
		uses = append(uses, termsOf(&lines[i])...)
	}
	for i := range r.Columns {
		uses = append(uses, &r.Columns[i].Name, &r.Columns[i].Year)
	}
	for i := range r.Key {
		uses = append(uses, &r.Key[i])
	}
	choices = slices.Clone(choices)
	for i := range choices {
		choices[i] = new(*choices[i]) // esc leads back to the old ones
		uses = append(uses, &choices[i].column.Name)
	}
	for _, use := range uses {
		if *use == name {
			*use = numbered
		}
	}
	r.SetLines(lines)
	return choices
}

// keyLines give the records the columns that all the recipe's tables have and no line speaks of, such as a season.
func keyLines(r *settings.Recipe, choices []*columnChoice, questions []question, planned []settings.RecipeLine) []settings.RecipeLine {
	var lines []settings.RecipeLine
	for _, choice := range choices {
		c := choice.column
		isKey := c.Name != "" && len(c.Headers) > 0 && !c.Optional && !c.IsExcerpt() && !isMeasure(c)
		isAsked := slices.ContainsFunc(questions, func(q question) bool { return q.subject.term == c.Name || q.object.term == c.Name })
		if isKey && !isAsked && !slices.ContainsFunc(slices.Concat(r.AllLines(), planned), mentions(c.Name)) {
			lines = append(lines, settings.RecipeLine{Subject: recipe.RowTerm, Property: "dbp:" + c.Name, Object: c.Name})
		}
	}
	return lines
}

// is gives one condition. A table without the series has rows too, whose point is empty.
func is(term, value string) []recipe.Condition {
	return []recipe.Condition{{Term: term, Values: []string{value}}}
}

// addPlain gives the recipe the column with a header, and tells its name. It gives "" if the tables have none.
// If the recipe knows its tables by a list of words with that header, the others come along, as "Matches" does with "Apps".
func (k *kindsScreen) addPlain(r *settings.Recipe, choices []*columnChoice, heading string) string {
	language, spellings := k.board.chapter.Language(), []string{heading}
	for _, condition := range r.When {
		for _, words := range condition.Values {
			isList := condition.Term == recipe.HeaderTerm && strings.HasPrefix(words, "<")
			if isList && recipe.NewValues([]string{words}, language).HasText(heading) {
				spellings = append(spellings, words)
			}
		}
	}
	isSpelling := recipe.NewValues(spellings, language).HasText
	at := slices.IndexFunc(choices, func(c *columnChoice) bool { return isSpelling(c.label) })
	if at < 0 {
		return ""
	}
	plain := *choices[at]
	if plain.column.Name == "" {
		plain.column.Headers = spellings
	}
	return plain.addTo(r, true).Name
}

// describePoints leaves out totals. It takes new points as text, since only some pages link a header such as "US".
func (k *kindsScreen) describePoints(r *settings.Recipe, measure *columnChoice) {
	points := measure.points
	if series := k.spellings[header.Fold(measure.column.Headers[0])]; series != nil {
		points = series.Points
	}
	if r.Column(r.Dimension()) == nil {
		aliases := k.points.Aliases(points)
		r.Columns = append(r.Columns, settings.RecipeColumn{Name: r.Dimension(), Type: settings.TypeText, Replace: aliases})
	}
	if slices.ContainsFunc(points, recipe.NewValues([]string{totalPoint}, k.board.chapter.Language()).HasText) {
		column := r.Column(r.Dimension())
		column.Drop = withAll(column.Drop, []string{totalPoint})
	}
}

// pointLines give each record its point. A table without the series may have a plain column for it, which is called as the
// points are, or which the recipe calls as one of them: "Competition", or else "League".
func pointLines(r *settings.Recipe, choices []*columnChoice, name string, points []string) []settings.RecipeLine {
	line := settings.RecipeLine{Subject: recipe.RowTerm, Property: "dbp:" + name, Object: r.Dimension()}
	if name == recipe.YearName {
		line.Property = "year"
		return []settings.RecipeLine{line}
	}
	lines := []settings.RecipeLine{line}
	empty := is(r.Dimension(), "") // so that only the first with a value counts
	for _, heading := range append([]string{name}, points...) {
		for _, choice := range choices {
			isCalledSo := heading == name && strings.EqualFold(choice.label, name) || strings.EqualFold(choice.column.Name, heading)
			if !isCalledSo || choice.isOfSeries || len(choice.points) > 0 || choice.column.Name == r.Dimension() {
				continue
			}
			line.Object, line.When = choice.addTo(r, true).Name, slices.Clone(empty)
			lines, empty = append(lines, line), append(empty, is(line.Object, "")...)
		}
	}
	return lines
}

// ask goes through the questions from one on, and saves the recipe after the last.
func (k *kindsScreen) ask(r settings.Recipe, questions []question, at int, lines []settings.RecipeLine) tea.Cmd {
	if at == len(questions) {
		r = r.Clone()
		for _, line := range lines {
			k.edited[r.Name+line.String()] = true
			if len(casesOf(&r, line)) == 0 {
				r.Say = append(r.Say, line)
			}
		}
		return k.commitNewLine("Unpivoted by {"+r.Dimension()+"}", r, lines[len(lines)-1])
	}
	q := questions[at]
	return k.pickProperty(fmt.Sprintf("%d/%d", at+1, len(questions)), q, func(property string) tea.Cmd {
		line := settings.RecipeLine{Subject: q.subject.term, Property: property, Object: q.object.term, Guard: q.guard}
		more := append(slices.Clip(lines), line)
		if q.twin != "" {
			line.Object = q.twin
			more = append(more, line)
		}
		return k.ask(r, questions, at+1, more)
	})
}

func mentions(term string) func(settings.RecipeLine) bool {
	return func(line settings.RecipeLine) bool { return line.Subject == term || line.Object == term }
}

// mainColumn names what a recipe's rows are about: the first column that its tables must have and a line speaks of. It may be "".
func mainColumn(r *settings.Recipe) string {
	for _, c := range r.Columns {
		isPlain := len(c.Headers) > 0 && !braces.MatchString(c.Headers[0])
		if isPlain && !c.Optional && slices.ContainsFunc(r.Say, mentions(c.Name)) {
			return c.Name
		}
	}
	return ""
}

// mainChoice goes by the table if the recipe has no main column. It gives nil if neither tells.
func mainChoice(r *settings.Recipe, choices []*columnChoice) *columnChoice {
	name := mainColumn(r)
	for _, choice := range choices {
		if name != "" && choice.column.Name == name || name == "" && choice.label == mainHeader(choice.sample.Table) {
			return choice
		}
	}
	return nil
}

// mainHeader is "" if no column names the rows.
func mainHeader(table *settings.Table) string {
	at := recipe.MainColumn(table)
	if at < 0 {
		return ""
	}
	return table.Columns[at].Key
}

// termEnd is one of the terms that need no column.
func (k *kindsScreen) termEnd(r settings.Recipe, term string) end {
	found := end{label: "(the " + term + ")", term: term}
	switch term {
	case recipe.TopicTerm:
		found.End = advice.End{IsResource: true, Classes: k.judge.Topic(k.current().groups[0].Samples[0].Document).Classes}
	case recipe.RowTerm, recipe.PageTerm:
		found.End = advice.End{IsResource: true, Classes: k.declared(r, term)}
	}
	return found
}
