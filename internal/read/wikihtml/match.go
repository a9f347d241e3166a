package wikihtml

import (
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"github.com/wikitab/wikitab/internal/base/lang"
	"github.com/wikitab/wikitab/internal/base/lazy"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/header"
	"github.com/wikitab/wikitab/internal/model/value"
)

// The parts of a match report, in the order of the list match-headers.
const (
	matchDate = iota
	matchTime
	matchTeam1
	matchScore
	matchTeam2
	matchScorers1
	matchScorers2
	matchPenalties
	matchTakers1
	matchTakers2
	matchVenue
	matchDetails
)

var (
	scorePattern     = lazy.Regexp(`^(\d[\d.:\- ()]*[-–—−:] ?\(?\d|[-–—]$)`)
	datePattern      = lazy.Regexp(`\b(1[89]|20)\d\d([ ./-]\d|年|$)|\d[./-]\d\d?[./-]\d`)
	wholeDatePattern = lazy.Regexp(`\b((\d\d? \pL+|\pL+ \d\d?,) \d{4}|\d{4}-\d\d-\d\d)\b`)
	resultPattern    = lazy.Regexp(`^\d{1,3} ?[-–—−x] ?\d{1,3}($|\s)`)
	clockPattern     = lazy.Regexp(`^\d\d?[:h]\d\d\b`)
)

// isMatchBox tells whether the classes of a div or table may be those of a match report.
func isMatchBox(class string) bool {
	return class != "" && lang.MatchClasses.Any().HasField(class) &&
		!strings.Contains(class, "infobox") && !strings.Contains(class, "wikitable")
}

// matchReport gathers the record of a box with two teams and a score between them.
type matchReport struct {
	text        *textReader
	headers     []string
	months      *lang.Words
	isClassless bool // only its form says that it is a report
	names       []string
	cells       []*doc.Cell
	noGoals     []*doc.Cell // what stood among the scorers; it ends the details
}

// match reads a match report as a row, and tells whether the element is one. Reports in a run share a table.
func (o *outline) match(box *html.Node) (bool, error) {
	if !isMatchBox(attr(box, "class")) {
		return false, nil
	}
	return o.readMatch(box, false)
}

// readMatch is also tried on a table that has no class and holds no other data, as handball's and rugby's reports.
func (o *outline) readMatch(box *html.Node, isClassless bool) (bool, error) {
	if o.lists != nil {
		return false, nil
	}
	headers := lang.MatchHeaders.In(o.page.Language)
	if len(headers.All) <= matchDetails {
		headers = lang.MatchHeaders.In(lang.English)
	}
	report := matchReport{text: &o.text, headers: headers.All, isClassless: isClassless}
	report.months = lang.Months.In(o.page.Language)
	if !report.read(box) {
		return false, nil
	}
	o.blocks++
	report.addTo(o.matchTable(), &o.size)
	return true, o.size.Check()
}

// matchTable is the table of the report before, unless a heading, a title or another table has come since.
func (o *outline) matchTable() *doc.Table {
	const mostColumns = 40
	title, tables := o.around.takeTitle(o.page), o.page.Tables
	goesOn := title.text == "" && len(tables) > 0 && tables[len(tables)-1] == o.matches &&
		slices.Equal(o.matches.Section.Path, o.section.Path) && len(o.matches.Columns) < mostColumns
	if !goesOn {
		o.matches = &doc.Table{Section: o.section, Title: title.text, TitleLink: title.link}
		o.page.Tables = append(tables, o.matches)
	}
	return o.matches
}

func (m *matchReport) read(box *html.Node) bool {
	var lines [][]*html.Node
	collectLines(box, &lines)
	const mostLines = 8
	if m.isClassless && len(lines) > mostLines {
		return false
	}
	for i, line := range lines {
		at := m.scoreAt(line)
		if at < 0 && m.isClassless {
			return false
		}
		if at < 0 {
			continue
		}
		for _, n := range slices.Concat(slices.Concat(lines[:i]...), line[:at-1]) {
			m.addOccasion(m.cell(n))
		}
		m.add(m.headers[matchTeam1], m.cell(line[at-1]))
		m.add(m.headers[matchScore], m.cell(line[at]))
		m.add(m.headers[matchTeam2], m.cell(line[at+1]))
		m.addFacts(line[at+2:], true)
		if at > 1 && leadingNumber(attr(line[0], "rowspan"), len(lines)) > 1 {
			at--
		}
		m.readBelow(lines[i+1:], at)
		for _, cell := range m.noGoals {
			m.add(m.headers[matchDetails], cell)
		}
		return true
	}
	return false
}

// collectLines lists the cells of each table row in a box. A div beside the tables is a line of one cell.
func collectLines(n *html.Node, lines *[][]*html.Node) {
	var cells []*html.Node
	if n.DataAtom == atom.Tr {
		cells = make([]*html.Node, 0, countElements(n))
	}
	for child := n.FirstChild; child != nil; child = child.NextSibling {
		switch child.DataAtom {
		case atom.Td, atom.Th:
			cells = append(cells, child)
		case atom.Table, atom.Tbody, atom.Tr:
			collectLines(child, lines)
		case atom.Div:
			*lines = append(*lines, []*html.Node{child})
		}
	}
	if len(cells) > 0 {
		*lines = append(*lines, cells)
	}
}

// scoreAt finds the score between two teams, or the "v" of a match to come. It is -1 in any other line.
func (m *matchReport) scoreAt(line []*html.Node) int {
	isTeam := func(n *html.Node) bool {
		class := attr(n, "class")
		return lang.TeamClasses.Any().HasField(class) || n.FirstChild != nil &&
			lang.TeamClasses.Any().HasField(attr(n.FirstChild, "class"))
	}
	for at := 1; at < len(line)-1; at++ {
		if isTeam(line[at-1]) && isTeam(line[at+1]) || m.isClassless && m.looksLikeResult(line, at) {
			return at
		}
	}
	return -1
}

// looksLikeResult finds a score between two bold, linked names.
func (m *matchReport) looksLikeResult(line []*html.Node, at int) bool {
	const mostCells = 5
	isTeam := func(n *html.Node) bool {
		name := m.text.read(n)
		isStrong := name.bold || n.DataAtom == atom.Th
		return isStrong && len(name.Links) > 0 && !strings.ContainsAny(name.Text, "\n←→") && !value.IsFigure(name.Text)
	}
	return len(line) <= mostCells && resultPattern().MatchString(m.cell(line[at]).Text) &&
		isTeam(line[at-1]) && isTeam(line[at+1])
}

// readBelow reads the scorers under each team, a shoot-out, and the facts beside them.
func (m *matchReport) readBelow(lines [][]*html.Node, at int) {
	isShootOut := false
	for i, line := range lines {
		switch {
		case i == 0 && len(line) > at+1:
			m.addScorers(m.headers[matchScorers1], line[at-1])
			m.addScorers(m.headers[matchScorers2], line[at+1])
			m.addFacts(line[at+2:], false)
		case isShootOut && len(line) > 2:
			isShootOut = false
			if !m.addShootOut(line) {
				m.addDetails(line)
			}
		case m.headsShootOut(line):
			isShootOut = !m.addShootOut(line)
		case len(line) > 2:
			m.addDetails(line)
		default:
			m.addFacts(line, false)
		}
	}
}

func (m *matchReport) headsShootOut(line []*html.Node) bool {
	return slices.ContainsFunc(line, func(n *html.Node) bool {
		first, _, _ := strings.Cut(m.cell(n).Text, "\n")
		return lang.ShootOuts.Any().Has(strings.ToLower(first))
	})
}

// addShootOut tells whether the line has the shoot-out's score, which may stand under its heading in one cell.
func (m *matchReport) addShootOut(line []*html.Node) bool {
	for at := 1; at < len(line)-1; at++ {
		parts := cellLines(m.cell(line[at]))
		score := parts[len(parts)-1]
		if scorePattern().MatchString(score.Text) {
			m.add(m.headers[matchPenalties], score)
			m.add(m.headers[matchTakers1], m.cell(line[at-1]))
			m.add(m.headers[matchTakers2], m.cell(line[at+1]))
			return true
		}
	}
	return false
}

// addDetails keeps cells whole, where a label in them may hold for one team only.
func (m *matchReport) addDetails(line []*html.Node) {
	for _, n := range line {
		m.add(m.headers[matchDetails], m.cell(n))
	}
}

// addOccasion reads what stands before the teams: a date, a time, and perhaps a round.
func (m *matchReport) addOccasion(cell *doc.Cell) {
	for _, line := range cellLines(cell) {
		part := matchDetails
		switch {
		case clockPattern().MatchString(line.Text):
			part = matchTime
		case m.isDate(line.Text) && !slices.Contains(m.names, m.headers[matchDate]):
			part = matchDate
			line = m.withoutRound(line)
		}
		m.add(m.headers[part], line)
	}
}

// isDate tells "August 4" from "Round 4".
func (m *matchReport) isDate(text string) bool {
	hasDigit := strings.ContainsAny(text, "0123456789")
	return datePattern().MatchString(text) || hasDigit && slices.ContainsFunc(header.Words(text), m.months.Has)
}

// withoutRound parts a whole date from the round on its line: "R1 14 August 2012".
func (m *matchReport) withoutRound(line *doc.Cell) *doc.Cell {
	at := wholeDatePattern().FindStringIndex(line.Text)
	if at == nil {
		return line
	}
	round := strings.TrimSpace(line.Text[:at[0]] + line.Text[at[1]:])
	m.add(m.headers[matchDetails], &doc.Cell{Text: round})
	return stretchOf(line, at[0], at[1])
}

// addFacts reads lines such as "Attendance: 10,175". The first without a label is the venue, if it names a place.
func (m *matchReport) addFacts(nodes []*html.Node, isBesideTeams bool) {
	const longestLabel = 30
	for _, n := range nodes {
		for _, line := range cellLines(m.cell(n)) {
			if strings.HasPrefix(line.Text, "(") && strings.HasSuffix(line.Text, ")") && strings.Contains(line.Text, ": ") {
				line = stretchOf(line, len("("), len(line.Text)-len(")")) // "(Capacity: 40,000)"
			}
			label, rest, isLabelled := strings.Cut(line.Text, ": ")
			isVenue := isBesideTeams || len(line.Links) > 0 || strings.Contains(line.Text, ", ")
			switch {
			case isLabelled && len(label) <= longestLabel && !strings.HasPrefix(label, "("):
				m.add(strings.TrimSpace(label), stretchOf(line, len(line.Text)-len(rest), len(line.Text)))
			case strings.HasSuffix(line.Text, ":"): // a label that was left blank
			case isVenue && m.awaitsVenue():
				m.add(m.headers[matchVenue], line)
			default:
				m.add(m.headers[matchDetails], line)
			}
		}
	}
}

// awaitsVenue tells whether nothing but the teams, the score and the goals has come so far.
func (m *matchReport) awaitsVenue() bool {
	return len(m.names) > 0 && slices.Contains(m.headers[matchTeam1:matchVenue], m.names[len(m.names)-1])
}

func (m *matchReport) cell(n *html.Node) *doc.Cell {
	cell := m.text.read(n).Cell
	return m.text.arena.Cell(&cell)
}

// add puts a cell under a name. A second one under that name is a further line.
func (m *matchReport) add(name string, cell *doc.Cell) {
	const mostCells, longest = 30, 5000
	if cell.Text == "" {
		return
	}
	at := slices.Index(m.names, name)
	if at < 0 && len(m.names) < mostCells {
		m.names = append(m.names, name)
		m.cells = append(m.cells, cell)
	} else if at >= 0 && len(m.cells[at].Text) < longest {
		m.cells[at] = &doc.Cell{Text: m.cells[at].Text + "\n" + cell.Text, Links: m.cells[at].Links, List: true}
	}
}

// addTo appends the record, and the columns that the table lacks.
func (m *matchReport) addTo(table *doc.Table, size *doc.Size) {
	cells := slices.Repeat([]*doc.Cell{doc.NoCell}, len(table.Columns))
	known := len(table.Columns)
	for i, name := range m.names {
		size.AddContent(m.cells[i], 1)
		at := slices.IndexFunc(table.Columns, func(column doc.Column) bool { return column.Header == name })
		if at >= 0 {
			cells[at] = m.cells[i]
			continue
		}
		table.Columns = append(table.Columns, doc.Column{Header: header.OneLine(name)})
		cells = append(cells, m.cells[i])
		for row := range table.Rows {
			table.Rows[row].Cells = append(table.Rows[row].Cells, doc.NoCell)
		}
		size.Columns++
		size.Cells += len(table.Rows)
	}
	size.Cells += len(cells)
	table.Rows = append(table.Rows, doc.Row{Cells: cells})
	if len(table.Columns) > known {
		doc.AssignKeys(table.Columns)
	}
}

func cellLines(cell *doc.Cell) []*doc.Cell {
	const mostLines = 50 // the last takes the rest
	if !strings.Contains(cell.Text, "\n") {
		return []*doc.Cell{{Text: cell.Text, Links: cell.Links}}
	}
	var lines []*doc.Cell
	start := 0
	for _, line := range strings.SplitN(cell.Text, "\n", mostLines) {
		lines = append(lines, stretchOf(cell, start, start+len(line)))
		start += len(line) + 1
	}
	return lines
}

// stretchOf is a stretch of a cell's text, with the links that lie in it.
func stretchOf(cell *doc.Cell, start, end int) *doc.Cell {
	part := &doc.Cell{Text: cell.Text[start:end]}
	for _, link := range cell.Links {
		if link.Start >= start && link.End <= end {
			link.Start -= start
			link.End -= start
			part.Links = append(part.Links, link)
		}
	}
	return part
}
