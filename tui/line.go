package tui

import (
	"fmt"
	"slices"

	"github.com/wikitab/wikitab/internal/advice"
	"github.com/wikitab/wikitab/internal/base/lang"
	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/model/header"
	"github.com/wikitab/wikitab/ontology"
	"github.com/wikitab/wikitab/settings"
)

func (l *line) name() string {
	if l.header == nil {
		return l.section.Name
	}
	return l.header.Name
}

func (l *line) cells() int {
	if l.header == nil {
		return l.section.Cells
	}
	return l.header.Cells
}

func (l *line) emits() bool { return l.rule.Decided() && !l.rule.Skip }

// gives tells whether the line has what it needs to give triples: a rule, or a shape that asks for it.
func (l *line) gives() bool {
	return l.emits() || l.needsNoRule() || l.header != nil && l.header.Unpivoted && !l.rule.Skip
}

// needsNoRule is true of a subject, and of its section, whose property is optional; and of the section of prose or of a spreadsheet.
func (l *line) needsNoRule() bool {
	hasOwnSubjects := l.section.Shape.Subject != "" || l.section.IsProse() || l.section.IsSheet
	return l.isSubject || !l.rule.Skip && (l.isTaken() || l.header == nil && hasOwnSubjects)
}

// isTaken tells whether recipes take all its cells: of a section, all its tables.
func (l *line) isTaken() bool { return l.named > 0 && l.named >= l.cells() }

// isProse is true of the own line of the section of prose, which can be skipped but takes no property.
func (l *line) isProse() bool { return l.header == nil && l.section.IsProse() }

// isSheet is true of the own line of a spreadsheet, which is like that.
func (l *line) isSheet() bool { return l.header == nil && l.section.IsSheet }

// isOpen tells whether the line waits for a decision. Those of a skipped section do not.
func (l *line) isOpen() bool {
	return !l.rule.Decided() && !l.needsNoRule() && !l.section.lines[0].rule.Skip
}

func (l *line) change(rule settings.Rule) settings.Change {
	change := settings.Change{Section: l.section.Name, Rule: rule, Scope: l.scope}
	if l.header != nil {
		change.Header = l.header.Name
	}
	return change
}

// ownName is the line's name as a dbp: property. One that is only signs, like "†", is named by their code points.
func (l *line) ownName() string {
	name := header.OwnName(l.name())
	if name == "" {
		name = "sign"
		for _, r := range message.Shorten(l.name(), 8) {
			name += fmt.Sprintf("%04X", r)
		}
	}
	return "dbp:" + name
}

// ownRule never names a property after a place or a time.
func (l *line) ownRule() settings.Rule {
	if l.header == nil && header.SectionName(l.name(), lang.English) == header.RowLink {
		return settings.Rule{Property: "dbp:" + header.RowLink}
	}
	return settings.Rule{Property: l.ownName()}
}

// reach lists the lines that a decision on this one would settle.
func (l *line) reach() []*line {
	if l.header == nil || l.scope == settings.Here {
		return []*line{l}
	}
	return slices.DeleteFunc(slices.Clone(l.group.lines), func(other *line) bool {
		return other != l && other.scope == settings.Here && other.rule.Decided() && other.rule.Origin != settings.Suggested
	})
}

// gain is how many more cells would give triples if the line were mapped.
func (l *line) gain() int {
	gained := 0
	if l.header == nil {
		for _, header := range l.section.lines[1:] {
			if !l.gives() && header.gives() {
				gained += header.cells()
			}
		}
		return gained
	}
	for _, other := range l.reach() {
		if !other.gives() && other.section.yields() {
			gained += other.cells()
		}
	}
	return gained
}

// rival finds a header that would clash with this line if it had the property.
func (l *line) rival(property string) *line {
	if l.header == nil {
		return nil
	}
	for _, reached := range l.reach() {
		for _, layout := range reached.section.layouts {
			if at := slices.IndexFunc(layout, func(other *line) bool {
				return other != reached && other.property == property && other.header.Unpivoted == reached.header.Unpivoted
			}); at >= 0 && slices.Contains(layout, reached) {
				return layout[at]
			}
		}
	}
	return nil
}

// choice is a rule that one key accepts.
type choice struct {
	advice.Candidate
	property string // as Turtle shows it
	own      bool   // it is the line's own name, not a suggestion
}

// choicesFor ranks a line once. A choice that would clash under today's rules goes last, so that enter never makes a clash.
func (b *board) choicesFor(l *line) []choice {
	if l.choices == nil {
		l.choices = b.rank(l)
	}
	if l.orderedFor != b.rules {
		var clashing []choice
		l.ordered, l.orderedFor = nil, b.rules
		for _, c := range l.choices {
			if !c.own && l.rival(c.property) != nil {
				clashing = append(clashing, c)
			} else {
				l.ordered = append(l.ordered, c)
			}
		}
		l.ordered = append(l.ordered, clashing...)
	}
	return l.ordered
}

// rank gives up to three choices. The line's own name comes before any weak one, so that enter never takes a guess.
// It reads nothing that changes, and so may run in the background.
func (b *board) rank(l *line) []choice {
	const most = 3
	var candidates []advice.Candidate
	switch subject := l.section.subject(); {
	case l.header != nil:
		candidates = b.adviser.AsWritten(l.section.Column(l.header))
	case subject != nil:
		candidates = b.adviser.LinkCandidates(l.section.Column(subject.header))
	default:
		candidates = b.adviser.SectionCandidates(l.section.Name, l.section.MainHeaders())
	}
	good := 0
	var choices []choice
	for _, candidate := range candidates[:min(len(candidates), most)] {
		candidate.Rule.Origin = settings.User
		choices = append(choices, choice{Candidate: candidate, property: b.display(candidate.Rule.Property)})
		if candidate.Strength >= ontology.Fair {
			good++
		}
	}
	own := choice{own: true, property: l.ownRule().Property}
	own.Rule, own.Reason = l.ownRule(), "keeps the page's own word"
	if good == 0 {
		own.Reason = "no good match in the ontology"
	} else if header.IsMadeUp(l.name()) {
		own.Reason = "keeps its own name"
	}
	if !slices.ContainsFunc(choices, func(c choice) bool { return c.property == own.property }) {
		choices = slices.Insert(choices, good, own)
	}
	if at := slices.IndexFunc(choices, func(c choice) bool { return c.own }); at >= most {
		choices[most-1] = choices[at] // it is the one choice that is always true
	}
	return choices[:min(len(choices), most)]
}
