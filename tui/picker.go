package tui

import (
	"slices"
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"github.com/wikitab/wikitab/internal/model/header"
)

// picker is a dialog that narrows a list by what is typed, and does what the chosen option says.
type picker struct {
	*wizard
	title   string
	query   *field
	search  func(query string) []option
	options []option
	cursor  list
	onTab   func() // may be nil
	tabName string // what that does
}

// option is one of a picker's choices.
type option struct {
	label, detail string
	pick          func() tea.Cmd
}

func newPicker(w *wizard, title, placeholder string, search func(query string) []option) *picker {
	return &picker{wizard: w, title: title, query: newField("", placeholder), search: search, options: search("")}
}

// matching searches a fixed list. A term or a label that is typed in full comes first, then the starts of labels and of their
// last levels, then the rest of the labels, and then the details.
func matching(all []option) func(query string) []option {
	return func(query string) []option {
		var terms, whole, starting, inLabel, inDetail []option
		query = strings.ToLower(query)
		for _, o := range all {
			label := strings.ToLower(o.label)
			last, _ := header.LastLevel(label)
			bare := strings.TrimLeft(strings.TrimPrefix(last, "(the "), "({")
			switch {
			case label == "{"+strings.Trim(query, "{}")+"}" || label == "(the "+query+")":
				terms = append(terms, o)
			case label == query:
				whole = append(whole, o)
			case strings.HasPrefix(label, query) || strings.HasPrefix(bare, query):
				starting = append(starting, o)
			case strings.Contains(label, query):
				inLabel = append(inLabel, o)
			case strings.Contains(strings.ToLower(o.detail), query):
				inDetail = append(inDetail, o)
			}
		}
		return slices.Concat(terms, whole, starting, inLabel, inDetail)
	}
}

func (p *picker) start() tea.Cmd { return nil }
func (p *picker) typing() bool   { return true }

func (p *picker) footer() []key.Binding {
	bindings := []key.Binding{as(keys.enter, "take it"), shown("↑↓", "move"), keys.back}
	if p.onTab != nil {
		return slices.Insert(bindings, 1, as(keys.next, p.tabName))
	}
	return bindings
}

func (p *picker) update(msg tea.Msg) tea.Cmd {
	switch press, isCommand := command(msg); {
	case isCommand && key.Matches(press, keys.enter) && len(p.options) > 0:
		return p.options[p.cursor.index].pick()
	case isCommand && key.Matches(press, keys.next) && p.onTab != nil:
		p.onTab()
	case isCommand && key.Matches(press, keys.up, keys.down, keys.pageUp, keys.pageDown):
		p.cursor.move(press, len(p.options))
	case p.query.update(msg):
		p.options, p.cursor = p.search(p.query.text()), list{}
	}
	return nil
}

func (p *picker) view(width, height int) []string {
	t := p.theme
	return t.frame(width, height,
		t.queryBand(p.title, p.query),
		band{panes: []pane{{aside: p.cursor.position(len(p.options)), draw: p.drawOptions}}})
}

// queryBand is the top of a dialog that is searched.
func (t *theme) queryBand(title string, query *field) band {
	return band{height: 1, panes: []pane{{title: title, focused: true, draw: func(width, _ int) []string {
		return []string{paint(t.accent, " › ") + query.view(t, width-3, true)}
	}}}}
}

func (p *picker) drawOptions(width, height int) (rows []string) {
	t := p.theme
	switch {
	case len(p.options) == 0 && p.query.text() == "":
		return inset(paint(t.dim, "Nothing is suggested here; type to search."))
	case len(p.options) == 0:
		return inset(paint(t.dim, "Nothing matches."))
	}
	labelWidth := min(36, width*2/5)
	from, to := p.cursor.window(len(p.options), height)
	for i, o := range p.options[from:to] {
		rows = append(rows, t.row(cursorIf(from+i == p.cursor.index, true), width,
			cell{text: lastLevelFirst(o.label, labelWidth), width: labelWidth}, cell{text: o.detail, style: t.dim}))
	}
	return rows
}
