package tui

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/step/fit"
	"github.com/wikitab/wikitab/settings"
)

// decision gives a line its rule, or says why it cannot. It can be made for several lines, and repeated.
type decision struct {
	verb  string
	rule  func(*line) (rule settings.Rule, refusal string)
	stays bool // the cursor does not go on
}

func always(rule settings.Rule) func(*line) (settings.Rule, string) {
	return func(*line) (settings.Rule, string) { return rule, "" }
}

var (
	skip        = decision{verb: "Skipped", rule: always(settings.Rule{Skip: true})}
	keepOwnName = decision{verb: "Mapped", rule: func(l *line) (settings.Rule, string) { return l.keepingType(l.ownRule()), "" }}
	reopen      = decision{verb: "Reopened", stays: true, rule: func(l *line) (settings.Rule, string) {
		if !l.rule.Decided() {
			return settings.Rule{}, l.name() + " has no rule to take away."
		}
		return settings.Rule{}, ""
	}}
)

// keepingType carries the type, unit and linking that a line has over to a new property.
func (l *line) keepingType(rule settings.Rule) settings.Rule {
	if rule.Type == "" && rule.Unit == "" {
		rule.Type, rule.Unit = l.rule.Type, l.rule.Unit
	}
	rule.Link = l.rule.Link
	return rule
}

// accept takes the first choice. A line that has a property keeps it, so that one enter too many harms nothing.
func (m *mapScreen) accept() decision {
	first := m.pick(0)
	return decision{verb: "Mapped", rule: func(l *line) (settings.Rule, string) {
		if l.rule.Skip {
			return l.rule, l.name() + " is skipped; 1 maps it, and backspace reopens it."
		}
		if rule := l.rule; rule.Property != "" {
			rule.Origin = settings.User
			return rule, ""
		}
		return first.rule(l)
	}}
}

func (m *mapScreen) pick(index int) decision {
	return decision{verb: "Mapped", rule: func(l *line) (settings.Rule, string) {
		choices := m.board.choicesFor(l)
		if index >= len(choices) {
			return settings.Rule{}, l.name() + " has only " + message.Count(len(choices), "suggestion") + "; p searches the ontology."
		}
		return l.keepingType(choices[index].Rule), ""
	}}
}

func setProperty(name string) decision {
	return decision{verb: "Mapped", rule: func(l *line) (settings.Rule, string) { return l.keepingType(settings.Rule{Property: name}), "" }}
}

// targets are the marked lines, or else the cursor's.
func (m *mapScreen) targets() []*line {
	if len(m.marked) > 0 {
		return m.marked
	}
	return []*line{m.current()}
}

func (m *mapScreen) decide(d decision) tea.Cmd {
	lines := m.targets()
	var changes []settings.Change
	refusal := ""
	for _, l := range lines {
		if l.isSubject {
			refusal = l.name() + " names what the rows describe, and takes no property. T changes that."
		} else if rule, why := d.rule(l); why != "" {
			refusal = why
		} else if l.isProse() && rule.Decided() && !rule.Skip {
			refusal = "Facts have their own subjects, so their section takes no property. Map its relations."
		} else if l.isSheet() && rule.Decided() && !rule.Skip {
			refusal = "A spreadsheet's rows belong to no page, so it takes no property. T gives them a class."
		} else if rule != l.rule {
			changes = append(changes, l.change(rule))
		}
	}
	if len(changes) == 0 && refusal != "" {
		m.refuse(refusal)
		return nil
	}
	m.last = &d
	m.clearMarks()
	var cmd tea.Cmd
	m.notice = notice{}
	if len(changes) > 0 {
		first, what := lines[0], d.verb+" "+describe(lines)
		replaces := len(lines) == 1 && first.emits() && first.rule.Origin == settings.User && len(first.reach()) > 1
		was := first.property
		cmd = m.commit(what, first, changes)
		if replaces && first.property != was && !m.notice.bad {
			m.refuse(what + ", in place of " + was + ". For one section only: u, s, and again.")
		}
	}
	switch {
	case d.stays || m.advance() || m.notice.bad:
	case m.board.open > 0:
		m.say("No open line matches the filter; esc clears it.")
	default:
		m.say("No line is open. r reviews the mapping and extracts.")
	}
	return cmd
}

func describe(lines []*line) string {
	if len(lines) > 1 {
		return message.Count(len(lines), "line")
	}
	name := message.Shorten(lines[0].name(), 30)
	if reach := len(lines[0].reach()); reach > 1 {
		return name + " in " + message.Count(reach, "section")
	}
	return name
}

// commit makes and saves changes, and says what they did.
func (m *mapScreen) commit(what string, at *line, changes []settings.Change) tea.Cmd {
	clashes := m.board.clashes
	m.board.do(what, at, changes)
	warning, _ := fit.CheckRule(at.rule, at.header == nil, m.terms, m.board.chapter)
	switch {
	case warning != "":
		m.refuse(warning)
	case at.clash != nil:
		m.refuse(at.name() + " and " + at.clash.name() + " both have " + at.property + ", so a row cannot tell them apart. u undoes it.")
	case m.board.clashes > clashes:
		m.refuse(what + ". Two columns of a table now share a property; /clash shows them.")
	case at.header != nil && at.emits() && at.section.lines[0].isOpen():
		m.say("%s. It gives triples once its section has a property.", what)
	default:
		m.say("%s. u undoes it.", what)
	}
	return m.save(changes)
}

func (m *mapScreen) replay(done, verb string, from, to *[]edit) tea.Cmd {
	e, cmd := m.session.replay(done, verb, from, to)
	m.followShapes()
	if e.at != nil {
		m.goTo(e.at)
	}
	return cmd
}

func (m *mapScreen) nameAll(s *section) tea.Cmd {
	var changes []settings.Change
	for _, l := range s.lines {
		if l.isOpen() {
			changes = append(changes, l.change(l.keepingType(l.ownRule())))
		}
	}
	if len(changes) == 0 {
		m.refuse(s.Name + " has no open line.")
		return nil
	}
	cmd := m.commit("Gave "+message.Count(len(changes), "line")+" of "+message.Shorten(s.Name, 30)+" their own names", m.current(), changes)
	m.advance()
	return cmd
}

// toggleScope turns shared rules into their section's, or the other way round.
func (m *mapScreen) toggleScope() tea.Cmd {
	lines := slices.DeleteFunc(slices.Clone(m.targets()), func(l *line) bool { return l.header == nil })
	if len(lines) == 0 {
		m.refuse("Only a header has a scope.")
		return nil
	}
	var changes []settings.Change
	what := ""
	for _, l := range lines {
		more, effect := l.toggleScope()
		changes = append(changes, more...)
		what = effect
	}
	if len(lines) > 1 {
		what = "Changed the scope of " + describe(lines)
	}
	if len(changes) == 0 {
		m.say("%s.", what)
		return nil
	}
	return m.commit(what, lines[0], changes)
}

// toggleScope narrows a shared rule in the section where it was made. In any other it stays, and that section departs from it.
func (l *line) toggleScope() (changes []settings.Change, effect string) {
	name, others := message.Shorten(l.name(), 30), len(l.reach())-1
	rule := l.rule
	rule.Origin = settings.User
	change := l.change(rule)
	change.Scope = settings.Shared
	if l.scope == settings.Shared {
		change.Scope = settings.Here
	}
	switch {
	case !l.rule.Decided():
		l.scope = change.Scope
		if l.scope == settings.Here {
			return nil, "The next decision on " + name + " is for this section only"
		}
		return nil, "The next decision on " + name + " is for all sections that have it"
	case change.Scope == settings.Shared:
		return []settings.Change{change}, "Shared the rule for " + name + " with all sections"
	case l.group.home == l.section || others == 0:
		effect := "Narrowed " + name + " to this section, and reopened it in " + message.Count(others, "other")
		return []settings.Change{l.change(settings.Rule{}), change}, effect
	}
	return []settings.Change{change}, name + " now has its own rule here; the other sections keep theirs"
}
