package tui

import (
	"slices"
	"strings"
	"time"

	"github.com/wikitab/wikitab/explorer"
	"github.com/wikitab/wikitab/internal/base/message"
)

const promptWidth = 11

func (s *sourceScreen) view(width, height int) []string {
	return s.theme.box(width, height, "Which pages?", "Wikipedia's tables, as RDF for DBpedia", s.drawForm)
}

func (s *sourceScreen) drawForm(width, height int) []string {
	t := s.theme
	room := width - promptWidth - 5
	roomy := height >= 18
	var lines []string
	focusAt := 0
	gap := func() {
		if roomy {
			lines = append(lines, "")
		}
	}
	add := func(i item, prompt, content string) {
		if !slices.Contains(s.items(), i) {
			return
		}
		mark, style := "   ", t.dim
		if s.focus == i || i == exploreItem && s.focus == statsItem {
			mark, style, focusAt = paint(t.accent, " ▸ "), t.accent.Bold(true), len(lines)
		}
		lines = append(lines, mark+toWidth(paint(style, prompt), promptWidth)+content)
	}
	typed := func(i item, prompt string) { add(i, prompt, s.fieldOf(i).view(t, room, s.focus == i)) }
	below := func(texts ...string) {
		for _, text := range texts {
			lines = append(lines, strings.Repeat(" ", promptWidth+3)+text)
		}
	}

	gap()
	if s.Existing != nil {
		add(resumeItem, "Resume", paint(t.plain, describeSelection(s.Existing.Selection))+paint(t.dim, "  in "+s.Settings))
		gap()
	}
	var kinds []string
	for _, kind := range pageKinds {
		kinds = append(kinds, kind.name)
	}
	add(kindItem, "Pages by", t.options(kinds, int(s.kind), room))
	typed(valueItem, pageKinds[s.kind].prompt)
	if s.completing {
		for _, line := range s.drawClasses(room, max(min(height-len(lines)-7, 10), 3)) {
			lines = append(lines, strings.Repeat(" ", promptWidth+1)+line)
		}
	} else {
		below(s.size(room)...)
		gap()
	}
	typed(depthItem, "Depth")
	typed(baseItem, "Base")
	typed(chapterItem, "Chapter")
	typed(limitItem, "Limit")
	add(formatItem, "Rules", t.options([]string{"Shared (format 2)", "Per section (format 1)"}, 2-s.format, room))
	var reads []string
	for _, reading := range readings {
		reads = append(reads, reading.name)
	}
	add(stepsItem, "Read", t.options(reads, s.reads, room))
	gap()
	add(exploreItem, "", t.button("Explore", s.focus == exploreItem)+"  "+t.button("Statistics", s.focus == statsItem))
	if !s.completing {
		gap()
		below(wrap(t.dim, s.hint(), room)...)
	}
	return lines[max(focusAt-height+2, 0):]
}

func (s *sourceScreen) hint() string {
	return map[item]string{
		resumeItem: "Go on with the decisions in this file. Exploring other pages moves it aside; nothing is lost.",
		kindItem: "A DBpedia class, a SPARQL pattern that binds ?s, one page, a Wikipedia category, a spreadsheet of your own, " +
			"or pages on your disk.",
		valueItem:   "Enter reads these pages, and shows the statements that their tables make, for you to check and change.",
		depthItem:   "How far to follow subcategories. Two levels can be thousands of pages.",
		baseItem:    "Each row is named by this, its dataset and a digest of its cells. Without one, the names are URNs.",
		chapterItem: "The Wikipedia to read. A pasted URL or a saved page brings its own.",
		limitItem:   "Wikimedia allows ten pages a second. Map a few hundred first; your rules carry over to all.",
		formatItem: "For tables that you map header by header. Shared: you decide a header once for all sections. " +
			"Per section: once in each.",
		stepsItem:   "Facts come from English sentences. You map their frequent relations, such as \"was born in\", as you map headers.",
		exploreItem: "Read the pages, and see what their tables say.",
		statsItem: "Count tables and lists without mapping, to see if the pages are worth it. " +
			"The limit is then the size of a random sample.",
	}[s.focus]
}

// options shows all choices with the chosen one marked, or only that one where they do not fit.
func (t *theme) options(names []string, chosen, width int) string {
	if len(strings.Join(names, "    "))+2 > width {
		return paint(t.accent.Bold(true), "‹ "+names[chosen]+" ›")
	}
	parts := make([]string, len(names))
	for i, name := range names {
		parts[i] = paint(t.dim, "○ "+name)
		if i == chosen {
			parts[i] = paint(t.accent.Bold(true), "● "+name)
		}
	}
	return strings.Join(parts, "  ")
}

func (t *theme) button(name string, focused bool) string {
	if focused {
		return t.brand.Render("▸ " + name + " ◂")
	}
	return paint(t.border, "[ ") + name + paint(t.border, " ]")
}

func (s *sourceScreen) drawClasses(width, height int) []string {
	t := s.theme
	selection, _, _ := s.selection()
	var rows []string
	from, to := s.classList.window(len(s.classes), height)
	for i, class := range s.classes[from:to] {
		var lineage []string
		for _, parent := range s.Ontology.Ancestors(class) {
			lineage = append(lineage, parent.Name)
		}
		size := cell{width: 13, style: t.good, right: true}
		selection.Topic = class.Name
		if s.counts[countKey(selection)].pages > 0 {
			size.text = message.Count(s.counts[countKey(selection)].pages, "page")
		}
		rows = append(rows, t.row(cursorIf(from+i == s.classList.index, true), min(width+2, 80),
			cell{text: class.Name, width: min(24, width/2), style: t.term}, cell{text: strings.Join(lineage, " › "), style: t.dim}, size))
	}
	return rows
}

// size says how many pages the form selects, and how long they take, before anything is downloaded.
func (s *sourceScreen) size(width int) []string {
	t := s.theme
	selection, _, err := s.selection()
	known, ok := s.counts[countKey(selection)]
	switch {
	case s.hasPathAsClass():
		return []string{paint(t.dim, "A path: Enter reads that folder or file.")}
	case err != nil || !s.isCountable():
		return []string{""}
	case !ok:
		return []string{paint(t.dim, "Counting…")}
	case known.err != nil:
		lines := wrap(t.warn, known.err.Error(), width)
		return lines[:min(len(lines), 2)]
	}
	text, read := paint(t.good, message.Count(known.pages, "page")), known.pages
	if selection.Limit > 0 && selection.Limit < read {
		read = selection.Limit
		text += paint(t.dim, ", of which the first "+message.Number(read)+" are read")
	}
	if s.isLimited() && read >= 10 {
		text += paint(t.dim, "; about "+(time.Duration(read/10)*time.Second).String())
	}
	return []string{text}
}

func describeSelection(s explorer.Selection) string {
	text := s.Name()
	if s.Where != "" {
		text = message.Shorten(s.Where, 40)
	}
	if s.Chapter != "" {
		text += " (" + string(s.Chapter) + ")"
	}
	return text
}
