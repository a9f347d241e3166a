package tui

import (
	"cmp"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/model/recipe"
	"github.com/wikitab/wikitab/internal/model/value"
	"github.com/wikitab/wikitab/settings"
)

// This file filters a kind's rows, or those of which one line is said.

// filterMode is what a picked value does.
type filterMode struct {
	title  string // before the column's name
	ofLine bool
	values func(column *settings.RecipeColumn, line *settings.RecipeLine) *[]string
}

func conditionOn(conditions *[]recipe.Condition, term string) *[]string {
	at := slices.IndexFunc(*conditions, func(c recipe.Condition) bool { return c.Term == term })
	if at < 0 {
		*conditions = append(*conditions, recipe.Condition{Term: term})
		at = len(*conditions) - 1
	}
	return &(*conditions)[at].Values
}

var filterModes = []filterMode{
	{"Leave out the rows where", false, func(c *settings.RecipeColumn, _ *settings.RecipeLine) *[]string { return &c.Drop }},
	{"Keep only the rows where", false, func(c *settings.RecipeColumn, _ *settings.RecipeLine) *[]string { return &c.Keep }},
	{"Say this line only where", true, func(c *settings.RecipeColumn, l *settings.RecipeLine) *[]string {
		return conditionOn(&l.When, c.Name)
	}},
	{"Say this line except where", true, func(c *settings.RecipeColumn, l *settings.RecipeLine) *[]string {
		return conditionOn(&l.Unless, c.Name)
	}},
}

func (k *kindsScreen) filterRows() tea.Cmd {
	r := k.draft()
	return k.pickColumn("Filter by which column?", r, func(choice *columnChoice) tea.Cmd {
		modes := filterModes
		line, hasLine := k.lineAtCursor(k.lines())
		if !hasLine || !line.isTicked {
			modes = slices.DeleteFunc(slices.Clone(modes), func(mode filterMode) bool { return mode.ofLine })
		}
		mode := 0
		title := func() string { return modes[mode].title + " " + choice.label + " is" }
		pick := func(values ...string) func() tea.Cmd {
			return func() tea.Cmd { return k.toggleFilter(r.Clone(), choice, modes[mode], line.RecipeLine, values) }
		}
		p := newPicker(k.wizard, title(), "a value, a pattern such as *producer, or several: US | UK", k.valueOptions(choice, pick))
		p.tabName, p.onTab = "leave out, keep, or for one line", func() {
			mode = (mode + 1) % len(modes)
			p.title = title()
		}
		return k.open(p)
	})
}

// valueOptions lists the column's filters, which picking takes away, and its values. What is typed is a pattern.
func (k *kindsScreen) valueOptions(choice *columnChoice, pick func(values ...string) func() tea.Cmd) func(query string) []option {
	var options []option
	for _, text := range slices.Concat(choice.column.Drop, choice.column.Keep) {
		options = append(options, option{cmp.Or(text, "(empty)"), "a filter now; picking it takes it away", pick(text)})
	}
	values := slices.DeleteFunc(texts(choice.values), value.IsBlank)
	for _, text := range values {
		options = append(options, option{text, "", pick(text)})
	}
	options = append(options, option{"(empty)", `also a dash, "n/a" and the like`, pick("")})
	search := matching(options)
	return func(query string) []option {
		if query == "" {
			return options
		}
		pattern := recipe.NewValues(splitList(query), k.board.chapter.Language())
		hits := slices.DeleteFunc(slices.Clone(values), func(value string) bool { return !pattern.HasText(value) })
		detail := "as typed: " + message.Count(len(hits), "value") + " here  " + strings.Join(hits, ", ")
		typed := option{query, detail, pick(splitList(query)...)}
		if strings.ContainsAny(query, "*|") {
			return []option{typed}
		}
		return append(search(query), typed)
	}
}

// toggleFilter changes each case of the line, if the mode is for a line.
func (k *kindsScreen) toggleFilter(r settings.Recipe, choice *columnChoice, mode filterMode, of settings.RecipeLine,
	picked []string) tea.Cmd {
	column := choice.addTo(&r, len(r.Columns) > 0)
	lines := []*settings.RecipeLine{{}}
	if mode.ofLine {
		lines = nil
		k.edited[r.Name+of.String()] = true
		for i := range r.Say {
			if sameText(of)(r.Say[i]) {
				lines = append(lines, &r.Say[i])
			}
		}
	}
	wasSet := len(picked) == 1 && slices.Contains(*mode.values(column, lines[0]), picked[0])
	for _, line := range lines {
		values := mode.values(column, line)
		*values = slices.DeleteFunc(*values, func(other string) bool { return slices.Contains(picked, other) })
		if !wasSet {
			*values = append(*values, picked...)
		}
		isEmpty := func(c recipe.Condition) bool { return len(c.Values) == 0 }
		line.When, line.Unless = slices.DeleteFunc(line.When, isEmpty), slices.DeleteFunc(line.Unless, isEmpty)
	}
	if wasSet {
		return k.commit(`Took away the filter "`+picked[0]+`"`, r)
	}
	return k.commit(mode.title+" "+choice.label+" is "+k.describeValues(picked), r)
}
