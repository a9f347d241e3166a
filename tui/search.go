package tui

import (
	"cmp"
	"slices"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/step/fit"
	"github.com/wikitab/wikitab/ontology"
	"github.com/wikitab/wikitab/settings"
)

// searchDialog finds a property in the ontology, or takes one as it is typed.
type searchDialog struct {
	*mapScreen
	line    *line
	query   *field
	results []found
	cursor  list
	fault   error // of the typed name
}

// found is a property that the dialog offers. One that is not in the ontology has no term.
type found struct {
	name, shown string
	term        *ontology.Property
	remark      string
}

func newSearchDialog(m *mapScreen, l *line) *searchDialog {
	d := &searchDialog{mapScreen: m, line: l, query: newField("", "words, a name such as foaf:name, or an IRI")}
	d.search()
	return d
}

func (d *searchDialog) start() tea.Cmd { return nil }
func (d *searchDialog) typing() bool   { return true }

func (d *searchDialog) footer() []key.Binding {
	return []key.Binding{as(keys.enter, "take it"), shown("↑↓", "move"), keys.back}
}

// search looks for the query or, before there is one, for the line's own name.
func (d *searchDialog) search() {
	d.cursor = list{}
	if query := d.query.text(); query != "" {
		d.results, d.fault = d.searchProperties(query, d.line.header == nil)
	} else {
		d.results, d.fault = d.knownProperties(d.line.name(), d.line.header == nil), nil
	}
}

func (s *session) knownProperties(words string, ofSection bool) (results []found) {
	const most = 200
	for _, match := range s.terms.Search(words, s.board.chapter.Language(), most) {
		if term := match.Property; term != nil && (term.Object || !ofSection) {
			results = append(results, found{name: term.Name, shown: s.board.display(term.Name), term: term})
		}
	}
	return results
}

// searchProperties also offers the query itself, or else says why that names no property.
func (s *session) searchProperties(query string, ofSection bool) (results []found, fault error) {
	results = s.knownProperties(query, ofSection)
	typed := found{name: query, shown: s.board.display(query)}
	typed.remark, fault = fit.CheckRule(settings.Rule{Property: query}, ofSection, s.terms, s.board.chapter)
	if fault != nil || slices.ContainsFunc(results, func(f found) bool { return f.shown == typed.shown }) {
		return results, fault
	}
	// Plain words are a search first; a prefixed name or an IRI is meant as it stands.
	if resolved, _ := s.terms.Resolve(query, s.board.chapter); resolved.Guessed {
		typed.name = typed.shown
		return slices.Insert(results, min(len(results), 5), typed), nil
	}
	return slices.Insert(results, 0, typed), nil
}

func (d *searchDialog) update(msg tea.Msg) tea.Cmd {
	switch press, isCommand := command(msg); {
	case isCommand && key.Matches(press, keys.enter) && len(d.results) > 0:
		d.dialog = nil
		return tea.Batch(d.decide(setProperty(d.results[d.cursor.index].name)), d.refresh())
	case isCommand && key.Matches(press, keys.up, keys.down, keys.pageUp, keys.pageDown):
		d.cursor.move(press, len(d.results))
	case d.query.update(msg):
		d.search()
	}
	return nil
}

func (d *searchDialog) view(width, height int) []string {
	t := d.theme
	title := "Property for " + d.subject(d.line)
	return t.frame(width, height,
		t.queryBand(title, d.query),
		band{panes: []pane{{aside: d.cursor.position(len(d.results)), draw: d.drawResults}}},
		band{height: min(3, height/6), panes: []pane{{draw: d.drawAbout}}})
}

// subject names what a dialog decides.
func (m *mapScreen) subject(l *line) string {
	if len(m.marked) > 0 {
		return message.Count(len(m.marked), "marked line")
	}
	return message.Shorten(l.name(), 40)
}

func (d *searchDialog) drawResults(width, height int) []string {
	t := d.theme
	if len(d.results) == 0 && d.fault != nil {
		return inset(wrap(t.warn, d.fault.Error(), width-2)...)
	} else if len(d.results) == 0 {
		return inset(paint(t.dim, "Type to search DBpedia's properties."))
	}
	row := func(cursor cursorState, name cell, domain, rangeOf, text string) string {
		name.width = min(32, width*2/5)
		return t.row(cursor, width, name, cell{text: domain, width: min(20, width/5), style: t.dim},
			cell{text: rangeOf, width: min(22, width/5), style: t.dim}, cell{text: text, style: t.dim})
	}
	rows := []string{row(away, cell{text: "Property", style: t.dim}, "Domain", "Range", "Label")}
	from, to := d.cursor.window(len(d.results), height-1)
	for i, f := range d.results[from:to] {
		cursor, name := cursorIf(from+i == d.cursor.index, true), cell{text: f.shown, style: t.term}
		if f.term == nil {
			rows = append(rows, row(cursor, name, "any", "any", "as you typed it"))
			continue
		}
		rangeOf := cmp.Or(ontology.ShortName(f.term.Range), "any")
		if f.term.Unit != "" {
			rangeOf = f.term.Unit
		}
		domain := cmp.Or(ontology.ShortName(f.term.Domain), "any")
		rows = append(rows, row(cursor, name, domain, rangeOf, f.term.Label(d.board.chapter.Language())))
	}
	return rows
}

func (d *searchDialog) drawAbout(width, _ int) []string {
	t := d.theme
	var lines []string
	if d.line.header != nil {
		lines = append(lines, paint(t.dim, "Values  ")+paint(t.plain, joinSamples(d.line)))
	}
	if len(d.results) > 0 {
		f := d.results[d.cursor.index]
		if rival := d.line.rival(f.shown); rival != nil {
			lines = append(lines, paint(t.bad, "It would clash with "+rival.name()+", in the same table."))
		}
		if f.term != nil {
			f.remark = f.term.Comment
		}
		lines = append(lines, wrap(t.dim, f.remark, width-2)...)
	}
	return inset(lines...)
}
