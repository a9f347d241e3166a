package tui

import (
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/wikitab/wikitab/internal/base/message"
)

// toWidth makes a line, which may have colours, exactly as wide as asked.
func toWidth(line string, width int) string {
	used := ansi.StringWidth(line)
	if used > width {
		line = ansi.Truncate(line, width, "…")
		used = ansi.StringWidth(line)
	}
	return line + strings.Repeat(" ", max(width-used, 0))
}

// spread puts one text at the left and another at the right. The left one gives way.
func spread(left, right string, width int) string {
	return toWidth(toWidth(left, max(width-ansi.StringWidth(right), 0))+right, width)
}

func padLines(lines []string, height int) []string {
	height = max(height, 0)
	return append(lines, make([]string, max(height-len(lines), 0))...)[:height]
}

// paint colours text from anywhere. Whatever it holds, it cannot reach the terminal as an escape sequence.
func paint(style lipgloss.Style, text string) string {
	if text == "" {
		return ""
	}
	return style.Render(message.Printable(text))
}

// wrap breaks text into painted lines.
func wrap(style lipgloss.Style, text string, width int) []string {
	var lines []string
	for paragraph := range strings.SplitSeq(text, "\n") {
		for line := range strings.SplitSeq(ansi.Wrap(message.Printable(paragraph), max(width, 1), ""), "\n") {
			lines = append(lines, paint(style, line))
		}
	}
	return lines
}

// hint is an explanation that fills a pane.
func (t *theme) hint(text string, width int) []string { return inset(wrap(t.dim, text, width-2)...) }

// cell is a column of a row. One of width 0 takes the room that the others leave; one of negative width is left out.
type cell struct {
	text  string
	width int
	style lipgloss.Style
	right bool
}

// cursorState says how a row is marked.
type cursorState int

const (
	away cursorState = iota
	resting
	active
)

func cursorIf(here, focused bool) cursorState {
	switch {
	case here && focused:
		return active
	case here:
		return resting
	}
	return away
}

// row draws cells after the cursor's mark, with a space after each.
func (t *theme) row(cursor cursorState, width int, cells ...cell) string {
	rest := width - 2
	for _, c := range cells {
		rest -= max(c.width+1, 0)
	}
	mark := cell{text: [...]string{" ", "›", "▸"}[cursor], width: 1, style: t.accent}
	var line strings.Builder
	for _, c := range append([]cell{mark}, cells...) {
		if c.width < 0 {
			continue
		} else if c.width == 0 {
			c.width = max(rest, 1)
		}
		text := message.Printable(message.Shorten(c.text, 2*c.width))
		if c.right {
			text = strings.Repeat(" ", max(c.width-ansi.StringWidth(text), 0)) + text
		}
		switch cursor {
		case active:
			c.style = c.style.Inherit(t.selected)
		case resting:
			c.style = c.style.Inherit(t.resting)
		case away:
		}
		line.WriteString(c.style.Render(toWidth(text, c.width) + " "))
	}
	return line.String()
}

// widthIf gives a cell its width only if there is room for it.
func widthIf(room bool, width int) int {
	if room {
		return width
	}
	return -1
}

// meter is a bar of a part, and then of a second part, within a whole.
func (t *theme) meter(width, part, second, whole int) string {
	width, whole = max(width, 0), max(whole, 1)
	full := min(max(width*part/whole, min(part, 1)), width)
	half := min(width*second/whole, width-full)
	rest := width - full - half
	return paint(t.good, strings.Repeat("■", full)) + paint(t.dim, strings.Repeat("□", half)) + paint(t.border, strings.Repeat("·", rest))
}

// list is a cursor in a list that scrolls.
type list struct{ index, top int }

func (l *list) moveTo(index, length int) { l.index = max(min(index, length-1), 0) }

// window gives the rows to show, keeping a little of what lies beyond the cursor in view.
func (l *list) window(length, height int) (from, to int) {
	l.moveTo(l.index, length)
	margin := min(2, max(height-1, 0)/3)
	l.top = max(min(l.top, l.index-margin), l.index+margin-height+1)
	l.top = max(min(l.top, length-height), 0)
	return l.top, min(l.top+max(height, 0), length)
}

// position says where the cursor is.
func (l *list) position(length int) string {
	return message.Number(min(l.index+1, length)) + "/" + message.Number(length)
}
