package tui

import (
	"sync"

	"github.com/wikitab/wikitab/extractor"
	"github.com/wikitab/wikitab/settings"
)

// openIndexes stay open until the wizard ends, since a preview may outlast its session.
type openIndexes struct {
	mu  sync.Mutex
	all []extractor.Linking
}

func (o *openIndexes) open(file *settings.File) (extractor.Linking, error) {
	linking, err := extractor.OpenLinking(file.Index)
	if err != nil {
		return linking, err
	}
	o.mu.Lock()
	defer o.mu.Unlock()
	o.all = append(o.all, linking)
	return linking, linking.CheckChapter(file.Selection.Chapter)
}

func (o *openIndexes) close() {
	for _, linking := range o.all {
		linking.Close()
	}
}

// toggleLink turns the linking of plain text on, or off if the cursor's line has it.
func (m *mapScreen) toggleLink() decision {
	on, verb := !m.current().rule.Link, "Stopped linking"
	if on {
		verb = "Linking the plain text of"
	}
	return decision{verb: verb, stays: true, rule: func(l *line) (settings.Rule, string) {
		rule := l.rule
		switch {
		case l.header == nil || l.section.IsProse() || l.header.Unpivoted:
			return rule, "Only an ordinary column of a table or list can be linked."
		case rule.Skip:
			return rule, l.name() + " is skipped; backspace reopens it."
		case !on && !rule.Link:
			return rule, ""
		case on && m.linking.Index == nil:
			return rule, "Linking needs an index: build one with `wikitab link index`, then run `wikitab map --index FILE`."
		case !rule.Decided():
			rule = m.board.choicesFor(l)[0].Rule
		}
		rule.Link, rule.Origin = on, settings.User
		if !rule.Decided() {
			return settings.Rule{}, ""
		}
		return rule, ""
	}}
}
