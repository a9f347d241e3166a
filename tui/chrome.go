package tui

import (
	"fmt"
	"strings"

	"charm.land/bubbles/v2/key"
	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"
)

// notice is the line above the keys. It says what just happened, or why a key did nothing.
type notice struct {
	text string
	bad  bool
}

func (w *wizard) say(format string, args ...any) {
	w.notice = notice{text: fmt.Sprintf(format, args...)}
}

func (w *wizard) refuse(text string) { w.notice = notice{text: text, bad: true} }

// noticeLines gives a long notice up to three lines.
func (w *wizard) noticeLines() []string {
	style, text := w.theme.plain, w.notice.text
	if w.session != nil && w.session.saveErr != nil {
		style, text = w.theme.bad, "! Not saved; ctrl+s tries again. "+w.session.saveErr.Error()
	} else if w.notice.bad {
		style, text = w.theme.warn, "! "+text
	}
	lines := inset(wrap(style, text, w.width-1)...)
	return lines[:min(len(lines), 3)]
}

func (w *wizard) titleBar() string {
	t := w.theme
	var steps []string
	for i, name := range stepNames {
		if step(i) == w.step {
			steps = append(steps, paint(t.accent.Bold(true), "["+name+"]"))
		} else if w.width >= 80 {
			steps = append(steps, paint(t.dim, name))
		}
	}
	left := t.brand.Render(" wikitab ") + " " + strings.Join(steps, paint(t.border, " › ")) + "  "
	if w.session == nil || w.step < kindsStep {
		return toWidth(left, w.width)
	}
	state := paint(t.good, "✓ saved")
	if w.session.saveErr != nil {
		state = paint(t.bad, "! unsaved")
	} else if !w.session.saved() {
		state = paint(t.dim, "… saving")
	}
	selection := w.session.pages.Selection
	room := max(w.width-ansi.StringWidth(left+state)-3, 0)
	job := ansi.Truncate(paint(t.dim, string(selection.Chapter)+" · ")+paint(t.plain, selection.Name()), room, "…")
	return spread(left, job+"  "+state+" ", w.width)
}

// keyLine shows as many keys as fit. The last two, which lead to all the others and out, always do.
func (t *theme) keyLine(bindings []key.Binding, width int) string {
	items := make([]string, len(bindings))
	for i, binding := range bindings {
		items[i] = paint(t.accent, binding.Help().Key) + " " + paint(t.dim, binding.Help().Desc)
	}
	for {
		line := " " + strings.Join(items, "  ")
		if lipgloss.Width(line) <= width || len(items) <= 2 {
			return toWidth(line, width)
		}
		items = append(items[:len(items)-3], items[len(items)-2:]...)
	}
}
