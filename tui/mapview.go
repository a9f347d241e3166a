package tui

import (
	"fmt"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/model/header"
	"github.com/wikitab/wikitab/settings"
)

// The least sizes for the Turtle, for two lists side by side, and for a pane of samples.
const (
	turtleHeight                = 20
	twoListsWidth               = 80
	samplesWidth, samplesHeight = 110, 28
)

func (m *mapScreen) view(width, height int) []string {
	return append([]string{m.meterLine(width)}, m.theme.frame(width, height-1, m.layout(width, height-1)...)...)
}

func (m *mapScreen) layout(width, height int) []band {
	sections := pane{title: "Sections", aside: m.sectionList.position(len(m.shown)), focused: m.onSections, draw: m.drawSections}
	sections.width = min(width*39/100, 36+max(width-120, 0)/4)
	headers := pane{title: "Headers", aside: m.lineList.position(len(m.lines())), focused: !m.onSections, draw: m.drawLines}
	l := m.current()
	if l == nil {
		return []band{{panes: []pane{sections, headers}}}
	}
	headers.title = "Headers: " + message.Shorten(l.section.Name, 30)
	if l.section.IsProse() {
		headers.title = "Relations"
	}
	lists := band{panes: []pane{sections, headers}}
	choices := pane{title: message.Shorten(l.name(), 30), aside: m.reachOf(l), width: width * 55 / 100, draw: m.drawChoices}
	details := band{height: 4, panes: []pane{choices}}
	switch {
	case width < twoListsWidth || height < turtleHeight:
		lists.panes = []pane{headers}
		if m.onSections {
			lists.panes = []pane{sections}
		}
	case width >= samplesWidth && height >= samplesHeight:
		details = band{height: 6, panes: []pane{choices, {title: "Samples", aside: m.fitOfSamples(), draw: m.drawSamples}}}
	}
	if height < turtleHeight {
		details.height = min(details.height, height/3)
		return []band{lists, details}
	}
	spare := height - 10 - max(m.board.longest, 6) // what even the longest list does not need
	turtle := pane{title: m.turtleTitle(), aside: m.examplePage(), draw: m.drawTurtle}
	return []band{lists, details, {height: max(4, (height-4)*3/10, spare), panes: []pane{turtle}}}
}

func (m *mapScreen) meterLine(width int) string {
	t, b := m.theme, m.board
	if m.filtering {
		return paint(t.accent, " / ") + m.filter.view(t, width-3, true)
	}
	right := paint(t.dim, fmt.Sprintf("%s of %s open ", message.Number(b.open), message.Number(b.lines)))
	if b.clashes > 0 {
		right = paint(t.bad, "! "+message.Number(b.clashes)+" clash  ") + right
	}
	if m.filter.text() != "" {
		right = paint(t.accent, "/"+message.Shorten(m.filter.text(), 14)+"  ") + right
	}
	share := paint(t.bold, message.Percent(b.mapped, b.cells)) + paint(t.dim, " of "+b.size(b.cells)+" mapped")
	if b.skipped > 0 {
		share += paint(t.dim, ", "+message.Percent(b.skipped, b.cells)+" skipped")
	}
	if width < 60 {
		right = ""
	}
	bar := min(max(width-ansi.StringWidth(share+right)-4, 5), width/4)
	return spread(" "+t.meter(bar, b.mapped, b.skipped, b.cells)+" "+share, right, width)
}

func (m *mapScreen) drawSections(width, height int) []string {
	t := m.theme
	var rows []string
	from, to := m.sectionList.window(len(m.shown), height)
	for i, shown := range m.shown[from:to] {
		s := shown.section
		share := cell{text: message.Percent(s.mapped, s.cells), width: 4, style: t.dim, right: true}
		name := cell{text: s.Name}
		switch {
		case s.lines[0].rule.Skip:
			share.text, name.style = "✗", t.dim
		case s.clashes > 0:
			share.text, share.style = "!"+share.text, t.bad
			share.width = max(share.width, len(share.text))
		case s.open == 0:
			share.style = t.good
		case s.mapped > 0:
			share.style = t.warn
		}
		if s.lines[0].marked {
			name.text, name.style = "● "+name.text, t.accent
		}
		rows = append(rows, t.row(cursorIf(from+i == m.sectionList.index, m.onSections), width,
			name, cell{text: message.Number(s.Cells), width: m.numberWidth(), style: t.dim, right: true}, share))
	}
	return rows
}

func (m *mapScreen) numberWidth() int { return len(message.Number(m.board.sections[0].Cells)) }

func (m *mapScreen) drawLines(width, height int) []string {
	t, lines := m.theme, m.lines()
	if lines == nil {
		return inset(paint(t.dim, "Nothing is left that matches."))
	}
	const aroundName = 9 // the cursor, the sign and the spaces
	wide := width >= 76
	property := min(width*46/100, 22+max(width-80, 0)/5)
	scope := widthIf(wide, 10)
	if lines[0].section.IsProse() { // a relation's name is long, and its rule is never shared
		property, scope = min(width*38/100, 24), 0
	}
	var rows []string
	from, to := m.lineList.window(len(lines), height)
	for i, l := range lines[from:to] {
		sign, rule := m.state(l)
		name, samples := cell{text: "(section)", style: t.dim}, cell{width: widthIf(wide, width*3/14), style: t.dim}
		if l.header != nil {
			room := width - property - max(scope, 0) - max(samples.width, 0) - m.numberWidth() - aroundName
			name, samples.text = cell{text: lastLevelFirst(l.name(), room)}, strings.Join(l.header.Samples, ", ")
		}
		if l.marked {
			sign.text, sign.style, name.style = "●", t.accent, t.accent
		}
		if rule.text == "" && !wide {
			rule = samples
		}
		rule.text, rule.width = " "+rule.text, property
		rows = append(rows, t.row(cursorIf(from+i == m.lineList.index && !m.onSections, true), width,
			sign, name, cell{text: message.Number(l.cells()), width: m.numberWidth(), style: t.dim, right: true}, rule,
			cell{text: scopeOf(l), width: scope, style: t.dim}, samples))
	}
	return rows
}

// lastLevelFirst shortens a nested header from its upper levels, since its last one tells it from its neighbours.
func lastLevelFirst(name string, room int) string {
	last, isNested := header.LastLevel(name)
	if !isNested || ansi.StringWidth(name) <= room {
		return name
	}
	upper := strings.TrimSuffix(name, " / "+last)
	return ansi.Truncate(upper, max(room-ansi.StringWidth(last)-len(" / "), 1), "…") + " / " + last
}

// state gives a line's sign, and its property or what stands in for one.
func (m *mapScreen) state(l *line) (sign, rule cell) {
	t := m.theme
	sign.width = 1
	switch {
	case l.rule.Skip || l.section.lines[0].rule.Skip:
		sign.text, sign.style, rule = "✗", t.dim, cell{text: "skipped", style: t.dim}
	case l.isSubject:
		text := strings.TrimSuffix("subject · "+l.section.Shape.Class, " · ")
		sign.text, sign.style, rule = "✓", t.good, cell{text: text, style: t.accent}
	case l.isSheet() && l.section.Shape.Class != "":
		sign.text, sign.style, rule = "✓", t.good, cell{text: "rows · " + l.section.Shape.Class, style: t.accent}
	case l.isProse(), l.isSheet() && !l.emits():
		sign.text, sign.style, rule = "✓", t.good, cell{text: "needs no property", style: t.dim}
	case l.isTaken() && !l.emits():
		sign.text, sign.style, rule = "✓", t.good, cell{text: "by a recipe", style: t.dim}
	case l.needsNoRule() && !l.emits():
		sign.text, sign.style, rule = "✓", t.good, cell{text: "no link from the page", style: t.dim}
	case l.clash != nil:
		sign.text, sign.style, rule = "!", t.bad, cell{text: l.property, style: t.bad}
	case l.emits():
		sign.text, sign.style, rule = "✓", t.good, cell{text: l.property, style: t.term}
		if l.rule.Origin == settings.Suggested {
			sign.text = "≈"
		}
		for _, extra := range []string{l.rule.Type, l.rule.Unit} {
			if extra != "" {
				rule.text += " · " + extra
			}
		}
		if l.rule.Link {
			rule.text += " · linked"
		}
	case m.board.choicesFor(l)[0].own:
		sign.text, sign.style = "·", t.dim
	default:
		sign.text, sign.style, rule = "?", t.warn, cell{text: m.board.choicesFor(l)[0].property, style: t.dim.Italic(true)}
	}
	return sign, rule
}

func scopeOf(l *line) string {
	switch {
	case l.header == nil || len(l.group.lines) == 1:
		return ""
	case l.scope == settings.Here:
		return "here only"
	}
	return "shared " + message.Number(len(l.group.lines))
}

// reachOf says how far a decision on the line goes.
func (m *mapScreen) reachOf(l *line) string {
	text := "this section only"
	if l.isSubject {
		return "what the rows describe"
	} else if l.isProse() {
		return "facts from sentences"
	} else if l.isSheet() {
		return "each row is a document"
	} else if l.needsNoRule() {
		text = "optional: links the page to each thing"
	} else if l.header == nil {
		text = "links the page to each row"
	} else if reach := len(l.reach()); reach > 1 {
		text = "shared by " + message.Count(reach, "section")
	}
	switch gain := l.gain(); {
	case gain == 0:
		return text
	case 100*gain < m.board.cells:
		return text + "; adds " + message.Count(gain, l.section.unit())
	default:
		return text + "; adds " + message.Percent(gain, m.board.cells)
	}
}
