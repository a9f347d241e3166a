package tui

import (
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/wikitab/wikitab/explorer"
	"github.com/wikitab/wikitab/internal/base/count"
	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/output/preview"
	"github.com/wikitab/wikitab/settings"
)

func (k *kindsScreen) view(width, height int) []string {
	const roomyWidth, roomyHeight = 100, 28
	current := k.current()
	kinds := pane{title: "Kinds of table", aside: "tables   rows", width: width * 43 / 100, focused: !k.onLines, draw: k.drawKinds}
	if k.onLines && width < roomyWidth {
		kinds.width, kinds.aside = width/4, ""
	}
	lines := pane{title: k.title(current), aside: current.name, focused: k.onLines, draw: k.drawLines}
	top := band{panes: []pane{kinds, lines}}
	if width < twoListsWidth {
		top.panes = []pane{kinds}
		if k.onLines {
			top.panes = []pane{lines}
		}
	}
	examples := band{height: min(6, height/3), panes: []pane{{title: "For example", draw: k.drawExamples}}}
	if height >= roomyHeight {
		examples.height = 9
	}
	return append([]string{k.countLine(width)}, k.theme.frame(width, height-1, top, examples)...)
}

func (k *kindsScreen) countLine(width int) string {
	t := k.theme
	accepted, rows, all := 0, 0, 0
	inForce := map[string]bool{} // as isAccepted has it, which would take too long for each of thousands of kinds
	for _, recipes := range [][]settings.Recipe{k.furtherRecipes, k.board.rules.Recipes()} {
		for i := range recipes {
			inForce[recipes[i].Name] = !recipes[i].Skip
		}
	}
	for _, of := range k.sorting.kinds {
		all += of.rows
		if inForce[of.name] {
			accepted, rows = accepted+1, rows+of.rows
		}
	}
	statements := paint(t.dim, "counting…")
	if k.work.isCounted() {
		statements = paint(t.bold, message.Count(k.work.counted.statements, "statement"))
	}
	left := " " + t.meter(width/5, rows, 0, all) + " " + paint(t.bold, message.Percent(rows, all)) +
		paint(t.dim, " of rows, in "+message.Number(accepted)+" of "+message.Count(len(k.sorting.kinds), "kind"))
	return spread(left, statements+" ", width)
}

func (k *kindsScreen) drawKinds(width, height int) (rows []string) {
	const narrowestWithCounts = 28
	t := k.theme
	tablesWidth := len(message.Number(k.survey.Tables + k.survey.Lists))
	from, to := k.kindList.window(len(k.sorting.kinds), height)
	for i, of := range k.sorting.kinds[from:to] {
		sign, name := cell{text: "·", width: 1, style: t.dim}, cell{text: k.title(of)}
		switch r := k.recipeOf(of); {
		case r == nil && len(of.claims) > 0:
			sign.text = "○"
		case r == nil:
		case r.Skip:
			sign.text, name.style = "✗", t.dim
		case k.isAccepted(of):
			sign.text, sign.style = "✓", t.good
		default:
			sign.text, sign.style = "?", t.warn
		}
		cells := []cell{sign, name}
		if width >= narrowestWithCounts {
			cells = append(cells,
				cell{text: message.Number(of.tables), width: tablesWidth, style: t.dim, right: true},
				cell{text: message.Number(of.rows), width: max(len(message.Number(k.sorting.kinds[0].rows)), 6), style: t.dim, right: true})
		}
		rows = append(rows, t.row(cursorIf(from+i == k.kindList.index, !k.onLines), width, cells...))
	}
	return rows
}

func (k *kindsScreen) drawLines(width, height int) []string {
	t, current, lines := k.theme, k.current(), k.lines()
	r := k.recipeOf(current)
	switch {
	case r == nil && len(lines) > 0:
		r = &settings.Recipe{}
	case r == nil:
		return t.hint("No recipe says what these tables mean.\n\n"+
			"a adds a statement: pick a subject, an object and a property.\nU makes records of a series of columns, such as years.\n"+
			"m maps their headers one by one instead.", width)
	case r.Skip:
		return t.hint("Skipped: these tables make no statements. Enter takes the recipe again.", width)
	}
	notes := k.recipeNotes(r, lines, width)
	notes = notes[:min(len(notes), max(height/3, height-len(lines)-1))]
	var rows []string
	from, to := k.lineList.window(len(lines), height-len(notes))
	var texts []lineText
	for _, line := range lines {
		texts = append(texts, k.textOf(r, line))
	}
	widths := shareWidth(texts, width)
	for i, line := range lines[from:to] {
		rows = append(rows, k.drawLine(r, line, texts[from+i], widths, cursorIf(from+i == k.lineList.index, k.onLines), width))
	}
	if len(lines) == 0 {
		rows = t.hint("No statement yet; a adds one.", width)
	}
	return append(padLines(rows, min(len(rows)+1, height-len(notes))), notes...)
}

// isSilent tells whether a line that is in force has said nothing on any page.
func (k *kindsScreen) isSilent(r *settings.Recipe, line shownLine) bool {
	return line.isTicked && k.isAccepted(k.current()) && k.work.isCounted() && k.work.countOfLine(r.Name, line.RecipeLine) == 0
}

// lineText is a line's subject, property, object and count, as they read.
type lineText [4]string

const conditionMark = " *"

func (k *kindsScreen) textOf(r *settings.Recipe, line shownLine) lineText {
	said, label := line.Forward(), k.labelsOf(r, line)
	property, object, count := said.Property, label(said.Object), ""
	if said.GivesClass() {
		object = k.classInWords(said.Object)
		property = "is " + articleOf(object)
	}
	if line.claim == nil && line.isConditional() {
		object += conditionMark
	}
	switch n := k.work.countOfLine(r.Name, line.RecipeLine); {
	case line.isNew:
		count = line.claim.Strength.String()
	case n > 0 || k.isSilent(r, line):
		count = message.Number(n)
	}
	return lineText{label(said.Subject), property, object, count}
}

// shareWidth gives each part the width of its longest text, and takes what is too much from the widest.
func shareWidth(texts []lineText, width int) (widths [4]int) {
	const around = 8 // the cursor, the sign and the spaces
	const roomy = 56
	gap := count.If(width >= roomy)
	widths = [4]int{1, 1, 1, 1}
	for _, text := range texts {
		for i, part := range text {
			widths[i] = max(widths[i], ansi.StringWidth(part))
		}
	}
	widths[0], widths[1] = widths[0]+gap, widths[1]+gap
	parts := widths[:3]
	for parts[0]+parts[1]+parts[2]+widths[3]+around > width && slices.Max(parts) > 1 {
		parts[slices.Index(parts, slices.Max(parts))]--
	}
	widths[2] = max(width-around-widths[0]-widths[1]-widths[3], 1)
	return widths
}

func (k *kindsScreen) drawLine(r *settings.Recipe, line shownLine, text lineText, widths [4]int, cursor cursorState, width int) string {
	t := k.theme
	sign := cell{text: "✓", width: 1, style: t.good}
	if !k.isAccepted(k.current()) {
		sign.text, sign.style = "?", t.warn
	}
	count := cell{text: text[3], width: widths[3], style: t.dim, right: true}
	if k.isSilent(r, line) {
		count.style = t.warn
	}
	object := strings.TrimSuffix(text[2], conditionMark)
	mark := text[2][len(object):]
	room := max(widths[2]-len(mark), 1)
	cells := []cell{
		sign, {text: lastLevelFirst(text[0], widths[0]), width: widths[0]}, {text: text[1], width: widths[1], style: t.term},
		{text: ansi.Truncate(lastLevelFirst(object, room), room, "…") + mark}, count,
	}
	if !line.isTicked {
		cells[0].text = "✗"
		if line.isNew {
			cells[0].text = "○"
		}
		for i := range cells {
			cells[i].style = t.dim
		}
	}
	return t.row(cursor, width, cells...)
}

// labelsOf knows the columns that a claimed line would bring, too.
func (k *kindsScreen) labelsOf(r *settings.Recipe, line shownLine) func(term string) string {
	if line.isNew {
		_, gained := line.claim.of.Adapt(line.claim.Claim, r)
		r = &settings.Recipe{Columns: slices.Concat(r.Columns, gained)}
	}
	return func(term string) string { return k.columnLabel(r, term) }
}

// recipeNotes words the reason and the conditions of the cursor's line, the recipe's filters, and why it is offered.
func (k *kindsScreen) recipeNotes(r *settings.Recipe, lines []shownLine, width int) []string {
	var notes []string
	line, _ := k.lineAtCursor(lines)
	label := k.labelsOf(r, line)
	if k.isSilent(r, line) {
		notes = append(notes, k.work.whySilent(r.Name, line.RecipeLine))
	}
	switch {
	case line.isNew:
		notes = append(notes, line.claim.describe()+" Space ticks it.")
	case line.claim != nil:
		notes = append(notes, line.claim.describe())
	}
	if line.isConditional() {
		notes = append(notes, "* "+k.describeCases(line.cases, label))
	}
	for _, column := range r.Columns {
		if len(column.Drop) > 0 {
			notes = append(notes, "Without rows where "+label(column.Name)+" is "+k.describeValues(column.Drop))
		}
		if len(column.Keep) > 0 {
			notes = append(notes, "Only rows where "+label(column.Name)+" is "+k.describeValues(column.Keep))
		}
	}
	if k.current().offer != nil && !k.isAccepted(k.current()) {
		notes = append(notes, "Offered: "+k.current().reason+". Enter accepts it.")
	}
	if len(notes) == 0 {
		return nil
	}
	return k.theme.hint(strings.Join(notes, "\n"), width)
}

// drawExamples puts each triple beside its row or, on a narrow screen, above it.
func (k *kindsScreen) drawExamples(width, height int) (lines []string) {
	const besideWidth = 110
	t, examples := k.theme, k.examples()
	if len(examples) == 0 {
		return k.drawSampleRows(width, height)
	}
	for i, example := range examples {
		terms := example.Terms()
		triple := " " + paint(t.plain, terms[0]) + " " + paint(t.term, terms[1]) + " " + paint(t.plain, terms[2])
		row := paint(t.dim, strings.Join(example.Cells(), " │ "))
		isOfSameRow := i+1 < len(examples) && examples[i+1].Table == example.Table && examples[i+1].Row == example.Row
		switch {
		case width >= besideWidth:
			lines = append(lines, toWidth(triple, max(width*3/5, min(ansi.StringWidth(triple), width)))+"  "+row)
		case isOfSameRow && len(lines)+2 < height:
			lines = append(lines, triple)
		default:
			lines = append(lines, triple, paint(t.dim, "   from ")+row)
		}
	}
	return lines
}

func placeOf(sample explorer.Sample) string {
	return sample.Document.ShortName() + " › " + sample.Table.Section.Key()
}

func (k *kindsScreen) drawSampleRows(width, height int) []string {
	t, sample := k.theme, k.current().groups[0].Samples[0]
	lines := []string{paint(t.dim, placeOf(sample))}
	for _, row := range sample.Table.Rows[:min(len(sample.Table.Rows), height)] {
		lines = append(lines, toWidth(paint(t.plain, strings.Join(preview.RowTexts(row), " │ ")), width-1))
	}
	return inset(lines...)
}
