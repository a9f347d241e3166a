package tui

import (
	"strings"

	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"
)

// field is a line of text to type into.
type field struct {
	input       textinput.Model
	placeholder string
}

func newField(text, placeholder string) *field {
	f := &field{input: textinput.New(), placeholder: placeholder}
	f.input.Prompt = ""
	f.input.KeyMap.Paste.SetEnabled(false) // the terminal pastes; this key would start another program
	f.set(text)
	return f
}

func (f *field) text() string { return strings.TrimSpace(f.input.Value()) }

func (f *field) set(text string) {
	f.input.SetValue(text)
	f.input.CursorEnd()
}

// update takes a key or pasted text, and tells whether the text has changed.
func (f *field) update(msg tea.Msg) bool {
	before := f.input.Value()
	f.input.Focus()
	f.input, _ = f.input.Update(msg) // the cursor does not blink, so there is nothing to schedule
	return f.input.Value() != before
}

func (f *field) view(t *theme, width int, focused bool) string {
	if f.input.Value() == "" {
		cursor := ""
		if focused {
			cursor = t.plain.Reverse(true).Render(" ")
		}
		return toWidth(cursor+paint(t.dim, f.placeholder), width)
	}
	if !focused {
		return toWidth(paint(t.plain, f.input.Value()), width)
	}
	f.input.SetStyles(textinput.Styles{})
	f.input.Focus()
	if f.input.Width() != max(width-1, 1) {
		f.input.SetWidth(max(width-1, 1))
		f.input.SetCursor(f.input.Position())
	}
	return toWidth(f.input.View(), width)
}
