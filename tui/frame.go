package tui

import (
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"
)

// pane is a titled box. Its width is that inside the borders; the last pane of a band takes what is left.
type pane struct {
	title, aside string
	width        int
	focused      bool
	draw         func(width, height int) []string
}

// fixed draws the same lines at any size.
func fixed(lines []string) func(width, height int) []string {
	return func(int, int) []string { return lines }
}

// band is panes side by side. Its height is that inside the borders; a band of height 0 takes what is left.
type band struct {
	height int
	panes  []pane
}

// frame draws bands above each other. Neighbours share a border, which leaves a small terminal more room.
func (t *theme) frame(width, height int, bands ...band) []string {
	border := lipgloss.RoundedBorder()
	side := t.border.Render(border.Left)
	rest := height - len(bands) - 1
	for _, b := range bands {
		rest -= b.height
	}
	var lines []string
	var above []pane
	for _, b := range bands {
		if b.height == 0 {
			b.height = max(rest, 1)
		}
		last := &b.panes[len(b.panes)-1]
		last.width = width - len(b.panes) - 1
		for _, p := range b.panes[:len(b.panes)-1] {
			last.width -= p.width
		}
		lines = append(lines, t.rule(border, width, above, b.panes))
		first := len(lines)
		lines = append(lines, make([]string, b.height)...)
		for _, p := range b.panes {
			for i, line := range padLines(p.draw(p.width, b.height), b.height) {
				lines[first+i] += side + toWidth(line, p.width)
			}
		}
		for i := range b.height {
			lines[first+i] += side
		}
		above = b.panes
	}
	return append(lines, t.rule(border, width, above, nil))
}

// rule is the border between two bands, with the titles of the lower one.
func (t *theme) rule(border lipgloss.Border, width int, above, below []pane) string {
	signs := make([]string, width)
	for i := range signs {
		signs[i] = border.Top
	}
	at := 0
	for _, p := range above {
		at += p.width + 1
		signs[at] = border.MiddleBottom
	}
	signs[0], signs[width-1] = border.MiddleLeft, border.MiddleRight
	if above == nil {
		signs[0], signs[width-1] = border.TopLeft, border.TopRight
	}
	if below == nil {
		signs[0], signs[width-1] = border.BottomLeft, border.BottomRight
	}
	var line strings.Builder
	drawn := 0
	put := func(at int, text string) {
		line.WriteString(t.border.Render(strings.Join(signs[min(drawn, at):at], "")) + text)
		drawn = at + ansi.StringWidth(text)
	}
	at = 0
	for i, p := range below {
		style := t.bold
		if p.focused {
			style = t.accent.Bold(true)
		}
		if p.title != "" && p.width > 6 {
			put(at+2, " "+ansi.Truncate(paint(style, p.title), p.width-4, "…")+" ")
		}
		at += p.width + 1
		aside := " " + paint(t.dim, p.aside) + " "
		if start := at - 1 - ansi.StringWidth(aside); p.aside != "" && start > max(drawn, at-p.width) {
			put(start, aside)
		}
		if i < len(below)-1 && signs[at] == border.MiddleBottom {
			signs[at] = border.Middle
		} else if i < len(below)-1 {
			signs[at] = border.MiddleTop
		}
	}
	put(width, "")
	return line.String()
}

// box is a frame of one pane.
func (t *theme) box(width, height int, title, aside string, draw func(width, height int) []string) []string {
	return t.frame(width, height, band{panes: []pane{{title: title, aside: aside, focused: true, draw: draw}}})
}

// inset moves lines away from the border.
func inset(lines ...string) []string {
	for i := range lines {
		lines[i] = " " + lines[i]
	}
	return lines
}
