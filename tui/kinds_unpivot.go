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
	when            []recipe.Condition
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
	isInUse, part := len(r.Columns) > 0, cmp.Or(r.Dimension(), unusedColumnName(&r, pointName))
	endOf := func(choice *columnChoice) end {
		label := renameBraces(choice.label, recipe.PartName, part)
		return end{label: label, term: choice.withPart(part).addTo(&r, isInUse).Name, End: k.describeColumn(r, choice)}
	}
	row := k.termEnd(r, recipe.RowTerm)
	var questions []question
	for _, measure := range series {
		object := endOf(measure)
		questions = append(questions, question{row, object, object.term, addPlain(&r, choices, measure.measureName()), nil})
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
		link := question{subject: owner, object: row, ownName: pointName + "Entry", when: is(r.Dimension(), "*")}
		questions = slices.Insert(questions, 0, link)
	}
	k.describePoints(&r, series[0])
	return k.ask(r, questions, 0, pointLines(&r, choices, pointName))
}

// is gives one condition. A table without the series has rows too, whose point is empty.
func is(term, value string) []recipe.Condition {
	return []recipe.Condition{{Term: term, Values: []string{value}}}
}

// addPlain gives the recipe the column with a header, and tells its name. It gives "" if the tables have none.
func addPlain(r *settings.Recipe, choices []*columnChoice, heading string) string {
	at := slices.IndexFunc(choices, func(c *columnChoice) bool { return strings.EqualFold(c.label, heading) })
	if at < 0 {
		return ""
	}
	return choices[at].addTo(r, true).Name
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

// pointLines give each record its point. A table without the series may have a plain column for it.
func pointLines(r *settings.Recipe, choices []*columnChoice, name string) []settings.RecipeLine {
	line := settings.RecipeLine{Subject: recipe.RowTerm, Property: "dbp:" + name, Object: r.Dimension()}
	if name == recipe.YearName {
		line.Property = "year"
		return []settings.RecipeLine{line}
	}
	lines := []settings.RecipeLine{line}
	line.Object, line.When = addPlain(r, choices, name), is(r.Dimension(), "")
	if line.Object != "" {
		lines = append(lines, line)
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
		line := settings.RecipeLine{Subject: q.subject.term, Property: property, Object: q.object.term, Guard: recipe.Guard{When: q.when}}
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
