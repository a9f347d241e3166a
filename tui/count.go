package tui

import (
	"context"
	"fmt"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/wikitab/wikitab/explorer"
)

// counted is the size of a selection, or why it is not known.
type counted struct {
	pages int
	err   error
}

func countKey(s explorer.Selection) string {
	return fmt.Sprintf("%q %q %q %q", s.Chapter, s.Topic, s.Where, s.Pages)
}

// isCountable leaves out a category, since listing one uses up the requests that Wikimedia allows without a contact.
func (s *sourceScreen) isCountable() bool {
	return s.kind != byName && s.kind != byCategory && s.kind != byFile
}

// count asks how many pages the form selects, once the typing has paused.
func (s *sourceScreen) count() tea.Cmd {
	s.stopCount()
	selection, _, err := s.selection()
	key := countKey(selection)
	if known, ok := s.counts[key]; err != nil || !s.isCountable() || ok && known.err == nil {
		return nil
	}
	delete(s.counts, key)
	var scope context.Context
	scope, s.stopCount = context.WithCancel(s.scope)
	selection.Limit = 0
	options := s.Options
	return after(scope, 400*time.Millisecond, func() tea.Cmd {
		count := func() (int, error) { return explorer.Count(scope, selection, options) }
		return background(scope, s.wizard, count, func(pages int, err error) tea.Cmd {
			s.counts[key] = counted{pages, err}
			return nil
		})
	})
}
