package tui

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/header"
	"github.com/wikitab/wikitab/internal/model/recipe"
	"github.com/wikitab/wikitab/settings"
)

// cleanDialog edits a recipe's column, and shows its values before and after.
type cleanDialog struct {
	*kindsScreen
	base   settings.Recipe // which has the column
	column string
	cells  []*doc.Cell
	inputs []cleanInput
	cursor list

	result  settings.Recipe
	cleaned [][2]string
	fault   error
}

// cleanInput is one key of a column, as text to type.
type cleanInput struct {
	label string
	*field
	apply func(r *settings.Recipe, c *settings.RecipeColumn, text string)
	was   string
}

// listJoint stands between the items of a list in a field. Headers and separators hold commas too often.
const listJoint = " | "

func splitList(text string) (items []string) {
	for item := range strings.SplitSeq(text, listJoint) {
		if item = recipe.Unquoted(strings.TrimSpace(item)); item != "" {
			items = append(items, item)
		}
	}
	return items
}

func (k *kindsScreen) pickColumn(title string, r settings.Recipe, then func(*columnChoice) tea.Cmd) tea.Cmd {
	var options []option
	for _, choice := range k.columnChoices(r) {
		options = append(options, option{choice.label, choice.detail(), func() tea.Cmd { return then(choice) }})
	}
	return k.open(newPicker(k.wizard, title, "type to search", matching(options)))
}

func (k *kindsScreen) cleanColumn() tea.Cmd {
	r := k.draft()
	return k.pickColumn("Clean which column?", r, func(choice *columnChoice) tea.Cmd {
		d := &cleanDialog{kindsScreen: k, base: r.Clone(), cells: choice.cells}
		column := choice.addTo(&d.base, len(r.Columns) > 0)
		d.column, d.inputs = column.Name, inputsOf(&d.base, column)
		d.clean()
		return k.open(d)
	})
}

func inputsOf(r *settings.Recipe, c *settings.RecipeColumn) (inputs []cleanInput) {
	type column = settings.RecipeColumn
	add := func(label, text, placeholder string, apply func(*settings.Recipe, *column, string)) {
		inputs = append(inputs, cleanInput{label, newField(text, placeholder), apply, strings.TrimSpace(text)})
	}
	var pairs []string
	for _, pair := range c.Replace {
		pairs = append(pairs, pair.From+" = "+pair.To)
	}
	add("Split at", strings.Join(c.Split, listJoint), `separators, e.g. / | ; | " and "`, func(_ *settings.Recipe, c *column, text string) {
		c.Split = splitList(text)
	})
	add("Line", strings.Join(c.Labels, listJoint), "a line's label, e.g. Released", func(_ *settings.Recipe, c *column, text string) {
		c.Labels = splitList(strings.TrimRight(text, ":"))
	})
	add("Pattern", c.Pattern, `e.g. \d{4}, or (?P<name>.+) for a new column`, func(_ *settings.Recipe, c *column, text string) {
		c.Pattern = text
	})
	add("Replace", strings.Join(pairs, listJoint), "e.g. U.S. = US | D = dbr:Some_party", setReplacements)
	add("Type", c.Type, "one of "+strings.Join(settings.Types(), ", "), func(_ *settings.Recipe, c *column, text string) {
		c.Type = strings.ToLower(text)
	})
	add("Unit", c.Unit, "of bare numbers, e.g. km2", func(_ *settings.Recipe, c *column, text string) { c.Unit = text })
	if len(c.Headers) > 0 {
		add("Headers", strings.Join(c.Headers, listJoint), "", func(_ *settings.Recipe, c *column, text string) {
			c.Headers = splitList(text)
		})
		add("Optional", yesOrNothing(c.Optional), "type yes if a table may lack it", func(_ *settings.Recipe, c *column, text string) {
			c.Optional = isYes(text)
		})
	}
	add("In the key", yesOrNothing(slices.Contains(r.Key, c.Name)), "type yes to name each row's node by it", setKey)
	return inputs
}

func setReplacements(_ *settings.Recipe, c *settings.RecipeColumn, text string) {
	c.Replace = nil
	for _, pair := range splitList(text) {
		if from, to, ok := strings.Cut(pair, "="); ok {
			c.Replace = append(c.Replace, recipe.Replacement{From: strings.TrimSpace(from), To: strings.TrimSpace(to)})
		}
	}
}

func setKey(r *settings.Recipe, c *settings.RecipeColumn, text string) {
	r.Key = slices.DeleteFunc(r.Key, func(name string) bool { return name == c.Name })
	if isYes(text) {
		r.Key = append(r.Key, c.Name)
	}
}

func isYes(text string) bool { return strings.HasPrefix(strings.ToLower(text), "y") }

func yesOrNothing(truth bool) string {
	if truth {
		return "yes"
	}
	return ""
}

// clean applies what is typed. A key that was left alone keeps its exact value.
func (d *cleanDialog) clean() {
	d.result = d.base.Clone()
	column := d.result.Column(d.column)
	for _, input := range d.inputs {
		if input.text() != input.was {
			input.apply(&d.result, column, input.text())
		}
	}
	name := d.column
	if isNew := d.recipeOf(d.current()) == nil || d.recipeOf(d.current()).Column(name) == nil; isNew && len(column.Labels) > 0 {
		name = unusedColumnName(&d.result, cmp.Or(header.Camel(column.Labels[0]), "line")) // "released" says more than "albumDetails"
		d.result.Key, column.Name = slices.DeleteFunc(d.result.Key, func(key string) bool { return key == d.column }), name
	}
	if faults := d.result.Check(); len(faults) > 0 {
		d.fault = errors.New(faults[0].Message)
		return
	}
	field := recipe.Compile(&d.result, d.board.chapter.Language()).Field(name)
	d.fault, d.cleaned = nil, nil
	var unchanged [][2]string
	for _, cell := range d.cells {
		pair := [2]string{strings.ReplaceAll(cell.Text, "\n", " ↵ "), describePieces(field, field.Clean(cell))}
		switch {
		case pair[0] == "" || slices.Contains(d.cleaned, pair) || slices.Contains(unchanged, pair):
		case pair[0] == pair[1]:
			unchanged = append(unchanged, pair)
		default:
			d.cleaned = append(d.cleaned, pair)
		}
	}
	d.cleaned = append(d.cleaned, unchanged...)
}

func describePieces(field *recipe.Field, pieces recipe.Pieces) string {
	var parts []string
	for _, piece := range pieces.Own {
		parts = append(parts, strings.ReplaceAll(piece.Text, "\n", " ↵ "))
	}
	for i, found := range pieces.Groups {
		if len(found) > 0 {
			parts = append(parts, field.Groups[i].Name+": "+strings.Join(texts(found), ", "))
		}
	}
	return cmp.Or(strings.Join(parts, "  •  "), "(nothing)")
}

func (d *cleanDialog) start() tea.Cmd { return nil }
func (d *cleanDialog) typing() bool   { return true }

func (d *cleanDialog) footer() []key.Binding {
	return []key.Binding{as(keys.enter, "save"), shown("↑↓ tab", "field"), keys.back}
}

func (d *cleanDialog) update(msg tea.Msg) tea.Cmd {
	switch press, isCommand := command(msg); {
	case isCommand && key.Matches(press, keys.enter) && d.fault != nil:
		d.refuse("Not saved: " + d.fault.Error())
	case isCommand && key.Matches(press, keys.enter):
		return d.commit("Cleaned "+d.columnLabel(&d.base, d.column), d.result)
	case isCommand && key.Matches(press, keys.down, keys.next):
		d.cursor.index = (d.cursor.index + 1) % len(d.inputs)
	case isCommand && key.Matches(press, keys.up, keys.previous):
		d.cursor.index = (d.cursor.index + len(d.inputs) - 1) % len(d.inputs)
	case d.inputs[d.cursor.index].update(msg):
		d.clean()
	}
	return nil
}

func (d *cleanDialog) view(width, height int) []string {
	inputs := pane{title: "Clean " + d.columnLabel(&d.base, d.column), focused: true, draw: d.drawInputs}
	side := func(side int) func(width, height int) []string {
		return func(width, height int) []string { return d.drawSide(side, width, height) }
	}
	return d.theme.frame(width, height,
		band{height: min(len(d.inputs), height/2), panes: []pane{inputs}},
		band{panes: []pane{{title: "Before", width: width / 2, draw: side(0)}, {title: "After", draw: side(1)}}})
}

func (d *cleanDialog) drawInputs(width, height int) (rows []string) {
	const labelWidth = 14
	t := d.theme
	from, to := d.cursor.window(len(d.inputs), height)
	for i, input := range d.inputs[from:to] {
		isHere := from+i == d.cursor.index
		rows = append(rows, t.row(cursorIf(isHere, false), labelWidth, cell{text: input.label})+input.view(t, width-labelWidth-2, isHere))
	}
	return rows
}

func (d *cleanDialog) drawSide(side, width, height int) (rows []string) {
	t := d.theme
	if d.fault != nil && side == 1 {
		return inset(wrap(t.warn, d.fault.Error(), width-2)...)
	}
	for _, pair := range d.cleaned[:min(len(d.cleaned), height)] {
		style := t.dim
		if side == 1 && pair[0] != pair[1] {
			style = t.good
		}
		rows = append(rows, " "+paint(style, pair[side]))
	}
	return rows
}
