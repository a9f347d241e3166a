package tui

import (
	"slices"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"github.com/wikitab/wikitab/internal/base/message"
)

// mapScreen is where sections and headers get their properties.
type mapScreen struct {
	*session
	sectionList, lineList list
	onSections            bool

	filter    *field
	filtering bool
	shown     []shownSection // fixed until the filter changes, so that no line moves while it is mapped

	marked    []*line
	last      *decision
	previewer previewer
}

func newMapScreen(s *session) *mapScreen {
	m := &mapScreen{session: s, filter: newField("", "text, or: open mapped filled skipped clash")}
	m.applyFilter()
	if first := m.current(); first != nil && !first.isOpen() {
		m.advance()
	}
	return m
}

func (m *mapScreen) start() tea.Cmd {
	m.lastStep = mapStep
	if len(m.board.undos) == 0 {
		m.say("Map a section, then its headers.  · open  ? suggested  ≈ filled in  ✓ mapped")
	}
	m.previewer.wanted = previewKey{}
	return m.refresh()
}

func (m *mapScreen) typing() bool { return m.filtering }

func (m *mapScreen) footer() []key.Binding {
	switch {
	case m.filtering:
		return []key.Binding{as(keys.enter, "keep the filter"), as(keys.back, "clear it")}
	case m.onSections:
		return []key.Binding{
			as(keys.enter, "headers"), keys.skip, keys.ownAll, keys.review, keys.filter, keys.bulk, keys.stats, keys.help, keys.quit,
		}
	}
	return []key.Binding{
		keys.enter, keys.search, keys.own, keys.skip, keys.review, keys.bulk, keys.undo,
		keys.pick, keys.scope, keys.table, keys.filter, keys.mark, keys.help, keys.quit,
	}
}

// lines are those of the cursor's section that the filter lets through.
func (m *mapScreen) lines() []*line {
	if len(m.shown) == 0 {
		return nil
	}
	return m.shown[m.sectionList.index].lines
}

// current is the line that a key decides: in the list of sections, the section's own. It is nil if nothing is shown.
func (m *mapScreen) current() *line {
	switch lines := m.lines(); {
	case lines == nil:
		return nil
	case m.onSections:
		return lines[0].section.lines[0]
	default:
		return lines[m.lineList.index]
	}
}

func (m *mapScreen) update(msg tea.Msg) tea.Cmd {
	press, _ := msg.(tea.KeyPressMsg)
	var cmd tea.Cmd
	switch {
	case m.filtering:
		m.typeFilter(msg)
	case m.navigate(press):
	default:
		cmd = m.act(press)
	}
	return tea.Batch(cmd, m.refresh())
}

func (m *mapScreen) navigate(msg tea.KeyPressMsg) bool {
	section := m.sectionList.index
	switch {
	case key.Matches(msg, keys.next, keys.previous):
		m.onSections = !m.onSections
	case key.Matches(msg, keys.left):
		m.onSections = true
	case key.Matches(msg, keys.right), m.onSections && key.Matches(msg, keys.enter):
		m.onSections = false
	case key.Matches(msg, keys.nextSection):
		m.sectionList.moveTo(section+1, len(m.shown))
	case key.Matches(msg, keys.previousSection):
		m.sectionList.moveTo(section-1, len(m.shown))
	case m.onSections && m.sectionList.move(msg, len(m.shown)):
	case !m.onSections && m.lineList.move(msg, len(m.lines())):
	default:
		return false
	}
	if m.sectionList.index != section {
		m.lineList = list{index: max(slices.IndexFunc(m.lines(), (*line).isOpen), 0)}
	}
	if m.notice.bad {
		m.notice = notice{}
	}
	return true
}

func (m *mapScreen) act(msg tea.KeyPressMsg) tea.Cmd {
	switch {
	case key.Matches(msg, keys.back):
		return m.back()
	case key.Matches(msg, keys.filter):
		m.filtering = true
	case key.Matches(msg, keys.undo):
		return m.replay("Undid", "undo", &m.board.undos, &m.board.redos)
	case key.Matches(msg, keys.redo):
		return m.replay("Redid", "redo", &m.board.redos, &m.board.undos)
	case key.Matches(msg, keys.toKinds):
		return m.showKinds()
	case key.Matches(msg, keys.review):
		return m.show(reviewStep, newReviewScreen(m.session))
	case key.Matches(msg, keys.stats):
		return m.open(&statsDialog{statsView: statsView{theme: m.theme}, stats: m.stats})
	case key.Matches(msg, keys.bulk):
		return m.open(&bulkDialog{mapScreen: m})
	case m.current() == nil && m.filter.text() == "":
		m.refuse("Recipes take every header, so nothing is left to map. r reviews and extracts.")
	case m.current() == nil:
		m.refuse("No line matches the filter; esc clears it.")
	default:
		return m.actOn(m.current(), msg)
	}
	return nil
}

func (m *mapScreen) actOn(l *line, msg tea.KeyPressMsg) tea.Cmd {
	switch {
	case key.Matches(msg, keys.enter):
		return m.decide(m.accept())
	case key.Matches(msg, keys.pick):
		return m.decide(m.pick(int(msg.Code - '1')))
	case key.Matches(msg, keys.own), key.Matches(msg, keys.ownAll) && len(m.marked) > 0:
		return m.decide(keepOwnName)
	case key.Matches(msg, keys.ownAll):
		return m.nameAll(l.section)
	case key.Matches(msg, keys.skip):
		return m.decide(skip)
	case key.Matches(msg, keys.reopen):
		return m.decide(reopen)
	case key.Matches(msg, keys.repeat) && m.last == nil:
		m.refuse("There is no decision to repeat yet.")
	case key.Matches(msg, keys.repeat):
		return m.decide(*m.last)
	case key.Matches(msg, keys.search):
		return m.open(newSearchDialog(m, l))
	case key.Matches(msg, keys.table):
		return m.open(&tableDialog{wizard: m.wizard, host: m, table: m.previewedTable})
	case key.Matches(msg, keys.things, keys.unpivot) && l.section.IsProse():
		m.refuse("Only a table or list has rows and columns to shape.")
	case key.Matches(msg, keys.things):
		return m.openThings(l)
	case key.Matches(msg, keys.unpivot):
		return m.openUnpivot(l)
	case key.Matches(msg, keys.link):
		return m.decide(m.toggleLink())
	case key.Matches(msg, keys.mark):
		m.toggleMark(l)
	case key.Matches(msg, keys.kind) && l.header == nil:
		m.refuse("Only a header has a type.")
	case key.Matches(msg, keys.kind):
		return m.open(newTypeDialog(m, l))
	case key.Matches(msg, keys.scope):
		return m.toggleScope()
	}
	return nil
}

func (m *mapScreen) back() tea.Cmd {
	switch {
	case len(m.marked) > 0:
		m.clearMarks()
		m.say("The marks are cleared.")
	case m.filter.text() != "":
		m.filter.set("")
		m.applyFilter()
	case m.kinds != nil:
		return m.showKinds()
	default:
		return m.show(sourceStep, m.source)
	}
	return nil
}

func (m *mapScreen) toggleMark(l *line) {
	if l.marked = !l.marked; l.marked {
		m.marked = append(m.marked, l)
	} else {
		m.marked = slices.DeleteFunc(m.marked, func(other *line) bool { return other == l })
	}
	m.say("%s marked. The next decision is for all of them; esc clears the marks.", message.Count(len(m.marked), "line"))
	m.navigate(tea.KeyPressMsg{Code: tea.KeyDown})
}

func (m *mapScreen) clearMarks() {
	for _, l := range m.marked {
		l.marked = false
	}
	m.marked = nil
}

// advance goes to the next open line, round the end if need be. It tells whether there is one.
func (m *mapScreen) advance() bool {
	for step := 0; step <= len(m.shown) && len(m.shown) > 0; step++ {
		at := (m.sectionList.index + step) % len(m.shown)
		from := 0
		if step == 0 && !m.onSections {
			from = m.lineList.index + 1
		}
		if found := slices.IndexFunc(m.shown[at].lines[from:], (*line).isOpen); found >= 0 {
			m.sectionList.index, m.lineList.index = at, from+found
			return true
		}
	}
	return false
}

// goTo puts the cursor on a line, if the filter shows it.
func (m *mapScreen) goTo(l *line) bool {
	for i, s := range m.shown {
		if s.section.found == l.section.found {
			m.sectionList.index, m.lineList.index = i, max(slices.Index(s.lines, l), 0)
			return true
		}
	}
	return false
}
