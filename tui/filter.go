package tui

import (
	"slices"
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"github.com/wikitab/wikitab/settings"
)

// shownSection is a section with the lines that the filter lets through.
type shownSection struct {
	section *section
	lines   []*line
}

var states = map[string]func(*line) bool{
	"open":    (*line).isOpen,
	"mapped":  (*line).emits,
	"filled":  func(l *line) bool { return l.emits() && l.rule.Origin == settings.Suggested },
	"skipped": func(l *line) bool { return l.rule.Skip },
	"clash":   func(l *line) bool { return l.clash != nil },
}

func (m *mapScreen) typeFilter(msg tea.Msg) {
	press, isCommand := command(msg)
	switch {
	case isCommand && key.Matches(press, keys.enter):
		m.filtering = false
	case isCommand && key.Matches(press, keys.back):
		m.filtering = false
		m.filter.set("")
		m.applyFilter()
	case isCommand && key.Matches(press, keys.up, keys.down):
		m.navigate(press)
	case m.filter.update(msg):
		m.applyFilter()
	}
}

// applyFilter keeps the lines in the named state whose header, section or property has the rest of the text.
func (m *mapScreen) applyFilter() {
	before := m.current()
	state, text := parseFilter(m.filter.text())
	m.shown = m.shown[:0]
	for _, s := range m.board.sections {
		lines := s.lines
		if whole := strings.Contains(s.lines[0].lower, text); !whole || state != nil {
			lines = nil
			for _, l := range s.lines {
				matches := whole || strings.Contains(l.lower, text) || strings.Contains(strings.ToLower(l.property), text)
				if matches && (state == nil || state(l)) {
					lines = append(lines, l)
				}
			}
		}
		if m.filter.text() == "" && s.lines[0].named > 0 {
			lines = whatIsLeft(s)
		}
		if len(lines) > 0 {
			m.shown = append(m.shown, shownSection{s, lines})
		}
	}
	m.sectionList, m.lineList = list{}, list{}
	if before != nil && m.filter.text() == "" {
		m.goTo(before)
	}
}

// whatIsLeft leaves out the headers that recipes take, and the section too if that is all of them.
func whatIsLeft(s *section) []*line {
	left := slices.DeleteFunc(slices.Clone(s.lines[1:]), func(l *line) bool {
		isUsersOwn := l.rule.Decided() && l.rule.Origin == settings.User
		return l.isTaken() && !isUsersOwn
	})
	if len(left) == 0 {
		return nil
	}
	return slices.Insert(left, 0, s.lines[0])
}

// parseFilter takes the first word as a state if it names one. In quotes it is text, as in "open".
func parseFilter(filter string) (state func(*line) bool, text string) {
	words := strings.Fields(strings.ToLower(filter))
	if len(words) > 0 && states[words[0]] != nil {
		state, words = states[words[0]], words[1:]
	}
	return state, strings.Trim(strings.Join(words, " "), `"`)
}
