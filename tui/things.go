package tui

import (
	"cmp"
	"slices"
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"github.com/wikitab/wikitab/explorer"
	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/settings"
)

// thingsDialog chooses the column whose links a section's rows describe, and their class.
type thingsDialog struct {
	*mapScreen
	section *section
	columns []*explorer.Header // those with links; the row after them is for none
	cursor  list
	class   *field
}

func (m *mapScreen) openThings(l *line) tea.Cmd {
	s := l.section
	d := &thingsDialog{mapScreen: m, section: s, class: newField(s.Shape.Class, "optional: River, Film, SoccerPlayer…")}
	if s.IsSheet { // its rows are the things, so there is only the class to choose
		return m.open(d)
	}
	for _, header := range s.found.Headers {
		if 5*header.Values.Resources >= header.Values.Total() && header.Values.Resources > 0 || s.Shape.IsSubject(header.Name) {
			d.columns = append(d.columns, header)
		}
	}
	if len(d.columns) == 0 {
		m.refuse("No column of " + s.Name + " has links, so its rows cannot name things.")
		return nil
	}
	d.cursor.index = slices.IndexFunc(d.columns, func(h *explorer.Header) bool { return s.Shape.IsSubject(h.Name) })
	if d.cursor.index < 0 {
		d.cursor.index = max(slices.Index(d.columns, s.found.Leader()), 0)
	}
	return m.open(d)
}

func (d *thingsDialog) start() tea.Cmd { return nil }
func (d *thingsDialog) typing() bool   { return true }

func (d *thingsDialog) footer() []key.Binding {
	return []key.Binding{as(keys.enter, "set"), shown("↑↓", "column"), shown("a-z", "class"), keys.back}
}

func (d *thingsDialog) update(msg tea.Msg) tea.Cmd {
	switch press, isCommand := command(msg); {
	case isCommand && key.Matches(press, keys.enter):
		return d.set()
	case isCommand && key.Matches(press, keys.up, keys.down):
		d.cursor.move(press, len(d.columns)+1)
	default:
		d.class.update(msg)
	}
	return nil
}

func (d *thingsDialog) set() tea.Cmd {
	shape, what := settings.Shape{Unpivot: d.section.Shape.Unpivot}, "Each row is a node of its own"
	if d.cursor.index < len(d.columns) {
		shape.Subject, shape.Class = d.columns[d.cursor.index].Name, d.class.text()
		what = "Rows describe what " + message.Shorten(shape.Subject, 30) + " links to"
	}
	if d.section.IsSheet {
		shape.Class, what = d.class.text(), "Each row is of the class "+cmp.Or(d.class.text(), "none")
	}
	if _, err := d.terms.ResolveClass(shape.Class, d.board.chapter); shape.Class != "" && err != nil {
		d.refuse(err.Error())
		return nil
	}
	return d.setShape(what, d.section, shape)
}

// setShape closes a dialog with its decision.
func (m *mapScreen) setShape(what string, s *section, shape settings.Shape) tea.Cmd {
	m.dialog = nil
	if shape.Equal(s.Shape) {
		return nil
	}
	changes := []settings.Change{{Section: s.Name, Shape: &shape}}
	if own := s.lines[0]; own.emits() && (shape.Subject == "") != (s.Shape.Subject == "") {
		changes = append(changes, own.change(settings.Rule{})) // what led to a row is not what leads to a thing
	}
	cmd := m.commit(what, s.lines[0], changes)
	m.followShapes()
	m.onSections = false
	if !m.goTo(s.lines[0]) || !m.current().isOpen() {
		m.advance()
	}
	return tea.Batch(cmd, m.refresh())
}

// followShapes shows the sections that the board has made anew.
func (m *mapScreen) followShapes() {
	if !m.board.reshaped {
		return
	}
	at := m.current()
	m.board.reshaped = false
	m.clearMarks()
	m.applyFilter()
	if at != nil {
		m.goTo(at)
	}
}

func (d *thingsDialog) view(width, height int) []string {
	t := d.theme
	title := "What each row of " + message.Shorten(d.section.Name, 30) + " describes"
	return t.frame(width, height,
		band{panes: []pane{{title: title, focused: true, draw: d.drawColumns}}},
		band{height: 2, panes: []pane{{draw: func(width, _ int) []string { return t.hint(d.effect(), width) }}}},
		band{height: 1, panes: []pane{{title: "Class of the things", draw: func(width, _ int) []string {
			return []string{paint(t.accent, " › ") + d.class.view(t, width-3, true)}
		}}}})
}

func (d *thingsDialog) effect() string {
	if d.section.IsSheet {
		return "Type the class of the things that the rows describe, or leave it empty."
	} else if d.cursor.index == len(d.columns) {
		return "Right where a row is an event, such as a season with a team: its cells are not true of the team."
	}
	header := d.columns[d.cursor.index]
	return "The other cells become facts about " + header.Samples[0] + " itself, and so on. " +
		"A row without a link, or with one that others share, keeps a node of its own."
}

func (d *thingsDialog) drawColumns(width, height int) []string {
	t := d.theme
	var rows []string
	from, to := d.cursor.window(len(d.columns)+1, height)
	for i := from; i < to; i++ {
		cells := []cell{{text: "nothing but itself: each row is a node of its own"}}
		if i < len(d.columns) {
			header := d.columns[i]
			cells = []cell{
				{text: header.Name, width: min(width/4, 30), style: t.term},
				{text: message.Percent(header.Values.Resources, header.Values.Total()) + " links", width: 10, right: true, style: t.dim},
				{text: " " + strings.Join(header.Samples, ", "), style: t.dim},
			}
		}
		rows = append(rows, t.row(cursorIf(i == d.cursor.index, true), width, cells...))
	}
	return rows
}
