package tui

import (
	"slices"
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"github.com/wikitab/wikitab/internal/model/value"
	"github.com/wikitab/wikitab/settings"
)

type valueType struct{ name, effect string }

var valueTypes = []valueType{
	{"", "as the column's values show"},
	{settings.TypeText, "as the page has it, even a number or a link"},
	{settings.TypeNumber, "also 3rd, 007 and 3:45"},
	{settings.TypeYear, "also a season's first year, and a date's"},
	{settings.TypeDate, "at the precision that it is written with"},
	{settings.TypeResource, "its link, even on a year or a score"},
}

// typeDialog sets a header's type and the unit of its bare numbers.
type typeDialog struct {
	*mapScreen
	line   *line
	cursor list
	unit   *field
}

func newTypeDialog(m *mapScreen, l *line) *typeDialog {
	at := slices.IndexFunc(valueTypes, func(t valueType) bool { return t.name == l.rule.Type })
	unit := newField(l.rule.Unit, "of bare numbers, if the header does not say: cm, kg, km², USD…")
	return &typeDialog{m, l, list{index: max(at, 0)}, unit}
}

func (d *typeDialog) start() tea.Cmd { return nil }
func (d *typeDialog) typing() bool   { return true }

func (d *typeDialog) footer() []key.Binding {
	return []key.Binding{as(keys.enter, "set"), shown("↑↓", "type"), shown("a-z", "unit"), keys.back}
}

func (d *typeDialog) update(msg tea.Msg) tea.Cmd {
	switch press, isCommand := command(msg); {
	case isCommand && key.Matches(press, keys.enter):
		return d.set(valueTypes[d.cursor.index].name, d.unit.text())
	case isCommand && key.Matches(press, keys.up, keys.down):
		d.cursor.move(press, len(valueTypes))
	default:
		d.unit.update(msg)
	}
	return nil
}

func (d *typeDialog) set(kind, unit string) tea.Cmd {
	if _, err := value.ParseUnit(unit); unit != "" && err != nil {
		d.refuse(err.Error())
		return nil
	}
	d.dialog = nil
	// A type takes effect at once, so an open line gets its first choice with it.
	return tea.Batch(d.decide(decision{verb: "Mapped", stays: true, rule: func(l *line) (settings.Rule, string) {
		rule := l.rule
		switch {
		case l.header == nil:
			return rule, "Only a header has a type."
		case rule.Skip:
			return rule, l.name() + " is skipped; backspace reopens it."
		case !rule.Decided():
			rule = d.board.choicesFor(l)[0].Rule
		}
		return settings.Rule{Property: rule.Property, Type: kind, Unit: unit, Link: rule.Link}, ""
	}}), d.refresh())
}

func joinSamples(l *line) string { return strings.Join(l.header.Samples, "  ·  ") }

func (d *typeDialog) view(width, height int) []string {
	t := d.theme
	return t.frame(width, height,
		band{panes: []pane{{title: "Type of " + d.subject(d.line), focused: true, draw: func(width, height int) []string {
			var rows []string
			from, to := d.cursor.window(len(valueTypes), height)
			for i, kind := range valueTypes[from:to] {
				if kind.name == "" {
					kind.name = "automatic"
				}
				rows = append(rows, t.row(cursorIf(from+i == d.cursor.index, true), width,
					cell{text: kind.name, width: 10}, cell{text: kind.effect, style: t.dim}))
			}
			return append(rows, "", paint(t.dim, "  Values     ")+paint(t.plain, joinSamples(d.line)))
		}}}},
		band{height: 1, panes: []pane{{title: "Unit", draw: func(width, _ int) []string {
			return []string{paint(t.accent, " › ") + d.unit.view(t, width-3, true)}
		}}}})
}
