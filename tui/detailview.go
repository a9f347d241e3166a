package tui

import (
	"slices"
	"strconv"
	"strings"

	"charm.land/lipgloss/v2"

	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/model/tabular"
	"github.com/wikitab/wikitab/internal/output/preview"
	"github.com/wikitab/wikitab/ontology"
)

func (t *theme) strength(c choice) cell {
	if c.own {
		return cell{text: "own", width: 6, style: t.dim}
	}
	styles := [...]lipgloss.Style{ontology.Weak: t.dim, ontology.Fair: t.warn, ontology.Strong: t.good}
	return cell{text: c.Strength.String(), width: 6, style: styles[c.Strength]}
}

// drawChoices gives each choice two lines if there is room, and else one, with the samples below.
func (m *mapScreen) drawChoices(width, height int) []string {
	t, l := m.theme, m.current()
	var rows []string
	switch {
	case l.isSubject:
		return t.hint("Its links are the subjects of the other cells' triples, so it takes no property. T changes that.", width)
	case l.isProse():
		return t.hint("Each fact gets a node with its sentence. Mapping a relation adds the triple itself. x leaves all facts out.", width)
	case l.isSheet():
		return t.hint("Each row gets a node under the base IRI. T gives the rows a class, which sharpens the suggestions. "+
			"x leaves them out.", width)
	}
	for i, c := range m.board.choicesFor(l) {
		number := cell{text: strconv.Itoa(i + 1), width: 1, style: t.accent}
		if c.property == l.property {
			number.text, number.style = "✓", t.good
		}
		reason := cell{text: c.Reason, style: t.dim}
		if rival := l.rival(c.property); rival != nil {
			reason = cell{text: "would clash with " + rival.name() + "; " + c.Reason, style: t.bad}
		}
		property := cell{text: c.property, style: t.term}
		if height >= 6 {
			rows = append(rows, t.row(away, width, number, property, t.strength(c)), t.row(away, width, cell{width: 1}, reason))
		} else {
			property.width = min(24, width/3)
			rows = append(rows, t.row(away, width, number, property, t.strength(c), reason))
		}
	}
	isChosen := func(c choice) bool { return c.property == l.property }
	if l.emits() && len(rows) < height/2*2-1 && !slices.ContainsFunc(m.board.choicesFor(l), isChosen) {
		rows = append(rows, t.row(away, width, cell{text: "✓", width: 1, style: t.good}, cell{text: l.property, style: t.term}))
	}
	if height == 4 {
		rows = append(padLines(rows, 3), "  "+m.samplesInline())
	}
	return rows
}

// previewOf is the preview if it is of the cursor's line. One for older rules stays until the new one comes, so nothing flickers.
func (m *mapScreen) previewOf() *linePreview {
	if p := m.previewer.shown; p != nil && p.line == m.current() {
		return p
	}
	return nil
}

// becomes writes what a sample's triples say, without their subject.
func (p *linePreview) becomes(sample preview.Sample) string {
	var objects []string
	for _, triple := range sample.Triples {
		text := p.encoder.Term(triple.Object)
		if sample.Inverse {
			text = p.encoder.Term(triple.Subject)
		}
		if triple.Predicate != sample.Triples[0].Predicate || sample.Misfit {
			text = p.encoder.Term(triple.Predicate.Term()) + " " + text
		}
		objects = append(objects, text)
	}
	return p.shorten(strings.Join(objects, ", "))
}

func (m *mapScreen) samplesInline() string {
	t, l, p := m.theme, m.current(), m.previewOf()
	if l.header == nil && len(l.section.shapeOffers()) > 0 {
		return t.shapeOffers(l.section)
	} else if l.isProse() {
		return paint(t.dim, l.section.Size()+", as on "+l.section.Example.Title)
	} else if l.header == nil {
		return paint(t.dim, l.section.Size()+" with "+message.Count(len(l.section.Headers), "header")+", as on "+l.section.Example.Title)
	}
	if p == nil {
		return paint(t.plain, strings.Join(l.header.Samples, "   "))
	}
	var parts []string
	if p.Misfits > 0 {
		parts = append(parts, paint(t.warn, m.fitOfSamples()))
	}
	for _, sample := range p.Samples {
		text := message.Shorten(tabular.OneLine(sample.Text), 20)
		parts = append(parts, paint(t.plain, text)+paint(t.dim, " → ")+paint(t.outcome(sample), p.becomes(sample)))
	}
	return strings.Join(parts, "   ")
}

func (t *theme) outcome(sample preview.Sample) lipgloss.Style {
	if sample.Misfit {
		return t.warn
	}
	return t.good
}

func (m *mapScreen) drawSamples(width, height int) []string {
	t, l, p := m.theme, m.current(), m.previewOf()
	var rows []string
	switch {
	case l.header == nil:
		for _, offer := range l.section.shapeOffers() {
			rows = append(rows, t.row(away, width, cell{text: offer[0], width: 1, style: t.accent}, cell{text: offer[1]}))
		}
		for _, header := range l.section.Headers[:min(len(l.section.Headers), height-len(rows))] {
			samples := cell{text: strings.Join(header.Samples, ", "), style: t.dim}
			rows = append(rows, t.row(away, width, cell{text: header.Name, width: width / 3}, samples))
		}
	case p == nil || len(p.Samples) == 0:
		for _, sample := range l.header.Samples {
			rows = append(rows, t.row(away, width, cell{text: sample}))
		}
	default:
		widest := 0
		for _, sample := range p.Samples {
			widest = max(widest, lipgloss.Width(tabular.OneLine(sample.Text)))
		}
		for _, sample := range p.Samples {
			rows = append(rows, t.row(away, width, cell{text: tabular.OneLine(sample.Text), width: max(min(widest, width/3), 1)},
				cell{text: "→", width: 1, style: t.dim}, cell{text: p.becomes(sample), style: t.outcome(sample)}))
		}
	}
	return rows
}

// fitOfSamples says how many cells of the example page fit the property, or else what the header holds everywhere.
func (m *mapScreen) fitOfSamples() string {
	l, p := m.current(), m.previewOf()
	if l.header == nil {
		return l.section.Size()
	}
	if p != nil && p.Misfits > 0 {
		return message.Number(p.Misfits) + " of " + message.Number(p.Cells) + " stay under dbp:"
	}
	values := l.header.Values
	counts := []int{values.Resources, values.Texts, values.Integers, values.Decimals, values.Years, values.Dates}
	names := []string{"links", "text", "integers", "decimals", "years", "dates"}
	most := slices.Index(counts, slices.Max(counts))
	return message.Percent(counts[most], values.Total()) + " " + names[most]
}

func (m *mapScreen) turtleTitle() string {
	if l := m.current(); l.emits() || l.needsNoRule() {
		return "Turtle"
	}
	return "Turtle if you accept 1"
}

func (m *mapScreen) examplePage() string {
	if p := m.previewOf(); p != nil {
		return message.Shorten(p.title, 36)
	}
	return ""
}

// drawTurtle shows the first row's triples around the cursor's own, under their subject.
func (m *mapScreen) drawTurtle(width, height int) []string {
	t, p := m.theme, m.previewOf()
	switch {
	case p == nil:
		return nil
	case p.err != nil:
		return inset(wrap(t.warn, "No preview: "+p.err.Error(), width-2)...)
	case len(p.turtle) == 0:
		return inset(paint(t.dim, "This gives no triple on "+p.title+"."))
	}
	lines := p.turtle
	if own := slices.IndexFunc(lines, func(l turtleLine) bool { return l.own }); own >= height {
		subject := own
		for lines[subject].text[0] == ' ' {
			subject--
		}
		from := max(subject+1, own-height+3)
		lines = append([]turtleLine{lines[subject]}, lines[from:]...)
	}
	var rows []string
	for _, l := range lines[:min(len(lines), height)] {
		sign := "  "
		if l.added {
			sign = paint(t.good, "+ ")
		}
		rows = append(rows, " "+sign+t.turtle(l.text, l.own))
	}
	return rows
}

// turtle colours one line of the encoder's output.
func (t *theme) turtle(line string, strong bool) string {
	rest := strings.TrimLeft(line, " ")
	indent := line[:len(line)-len(rest)]
	switch {
	case strings.HasPrefix(line, "@"):
		return paint(t.dim, line)
	case indent == "" || len(rest) < 2:
		return paint(t.accent, line)
	}
	predicate, object, end := "", rest[:len(rest)-2], rest[len(rest)-2:]
	if at := strings.IndexByte(object, ' '); len(indent) == 4 && at > 0 {
		predicate, object = object[:at], object[at:]
	}
	style := t.good
	if name := strings.TrimSpace(object); strings.HasPrefix(name, "dbr:") || strings.HasPrefix(name, "<") {
		style = t.accent
	}
	return indent + paint(t.term.Bold(strong), predicate) + paint(style.Bold(strong), object) + paint(t.dim, end)
}
