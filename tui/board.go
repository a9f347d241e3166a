package tui

import (
	"slices"

	"github.com/wikitab/wikitab/explorer"
	"github.com/wikitab/wikitab/internal/advice"
	"github.com/wikitab/wikitab/internal/base/digest"
	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/model/header"
	"github.com/wikitab/wikitab/ontology"
	"github.com/wikitab/wikitab/settings"
)

// board is the survey with the rules laid over it. A change touches only the lines that it reaches.
type board struct {
	sections []*section
	rules    *settings.Rules
	adviser  advice.Adviser
	chapter  explorer.Chapter
	longest  int  // the most rows that either list has
	reshaped bool // a section was made anew since the Map screen last looked
	coverage

	named        map[explorer.Place]int // see sorting
	byName       map[string]*section
	byHeader     map[string]*headerGroup
	undos, redos []edit
}

// coverage counts cells and lines. Only a cell that gives a triple is mapped.
type coverage struct{ cells, mapped, skipped, lines, open, clashes int }

func (c *coverage) add(other coverage, sign int) {
	c.cells += sign * other.cells
	c.mapped += sign * other.mapped
	c.skipped += sign * other.skipped
	c.lines += sign * other.lines
	c.open += sign * other.open
	c.clashes += sign * other.clashes
}

// headerGroup is the lines of one header, in all sections.
type headerGroup struct {
	lines []*line
	home  *section // where its shared rule was made
}

// line is one question: the property of a section, or of a header in it.
type line struct {
	section   *section
	header    *explorer.Header // nil on the section's own line
	group     *headerGroup
	lower     string // its name, for the filter
	isSubject bool
	named     int // of its cells, those that recipes take

	rule     settings.Rule
	scope    settings.Scope // of its rule, or of the next one
	property string         // the rule's, as Turtle shows it
	clash    *line          // a header of the same table with the same property
	marked   bool
	choices  []choice // nil until they are needed

	ordered    []choice // the same, as they are offered under these rules
	orderedFor *settings.Rules
}

// edit is one step of undo.
type edit struct {
	what       string
	at         *line
	do, revert []settings.Change
}

func newBoard(survey *explorer.Survey, rules *settings.Rules, adviser advice.Adviser, chapter explorer.Chapter) *board {
	b := &board{adviser: adviser, chapter: chapter, byName: map[string]*section{}, byHeader: map[string]*headerGroup{}}
	for _, found := range survey.Sections {
		b.sections = append(b.sections, b.newSection(found, rules.Shape(found.Name)))
	}
	b.longest = max(b.longest, len(b.sections))
	b.load(rules)
	return b
}

// load lays a whole new set of rules over the board.
func (b *board) load(rules *settings.Rules) {
	// Undoing a decision that the file has overruled would overwrite the edit.
	stale := func(e edit) bool {
		return slices.ContainsFunc(e.revert, func(c settings.Change) bool { return b.differs(rules, c) })
	}
	b.undos, b.redos = slices.DeleteFunc(b.undos, stale), slices.DeleteFunc(b.redos, stale)
	b.rules = rules
	for entry := range rules.All() {
		if group := b.byHeader[header.Fold(entry.Header)]; group != nil && entry.Scope == settings.Shared && group.home == nil {
			group.home = b.byName[header.Fold(entry.Section)]
		}
	}
	names := propertyNames{}
	for _, s := range b.sections {
		b.readAll(b.reshape(s), names)
	}
}

// setNamed says which cells recipes take. A line that has no other needs no rule.
func (b *board) setNamed(named map[explorer.Place]int) {
	if len(named)+len(b.named) == 0 {
		return
	}
	b.named = named
	for _, s := range b.sections {
		b.readNamed(s)
		b.recount(s)
	}
}

func (b *board) readNamed(s *section) {
	place := explorer.Place{Section: header.Fold(s.Name)}
	s.lines[0].named = b.named[place]
	for _, l := range s.lines[1:] {
		l.named = 0
		if s.lines[0].named > 0 {
			place.Header = header.Fold(l.name())
			l.named = b.named[place]
		}
	}
}

func (b *board) readAll(s *section, names propertyNames) {
	b.readNamed(s)
	for _, l := range s.lines {
		b.read(l, names)
	}
	b.recount(s)
}

// differs tells whether other rules say something else than the board's, at the place of a change.
func (b *board) differs(rules *settings.Rules, c settings.Change) bool {
	if c.Correction != nil {
		isOnlyInOne := func(correction *settings.Correction) bool {
			return correction != nil &&
				slices.ContainsFunc(rules.Corrections(), correction.Equal) != slices.ContainsFunc(b.rules.Corrections(), correction.Equal)
		}
		return isOnlyInOne(c.Correction.Old) || isOnlyInOne(c.Correction.New)
	} else if c.Recipe != nil {
		was, now := b.rules.Recipe(c.Recipe.Name), rules.Recipe(c.Recipe.Name)
		return (was == nil) != (now == nil) || was != nil && digest.Of(was.Unplaced()) != digest.Of(now.Unplaced())
	} else if c.Shape != nil {
		return !rules.Shape(c.Section).Equal(b.rules.Shape(c.Section))
	} else if c.Header == "" {
		return rules.Section(c.Section) != b.rules.Section(c.Section)
	}
	return rules.Header(c.Section, c.Header) != b.rules.Header(c.Section, c.Header)
}

func (b *board) apply(changes []settings.Change) {
	b.rules = b.rules.With(changes...)
	touched, names := map[*section]bool{}, propertyNames{}
	for _, change := range changes {
		if s := b.byName[header.Fold(change.Section)]; change.Shape != nil && s != nil {
			b.readAll(b.reshape(s), names)
		}
	}
	for _, change := range changes {
		if change.Recipe != nil || change.Correction != nil {
			continue
		}
		s := b.byName[header.Fold(change.Section)]
		lines := []*line{}
		if group := b.byHeader[header.Fold(change.Header)]; change.Header == "" && s != nil {
			lines = s.lines[:1]
		} else if group != nil {
			lines = group.lines
			if change.Scope == settings.Shared {
				group.home = s
			}
		}
		for _, l := range lines {
			if change.Scope == settings.Shared || l.section == s {
				b.read(l, names)
				touched[l.section] = true
			}
		}
	}
	for s := range touched {
		b.recount(s)
	}
}

// propertyNames saves resolving a name again for each of a header's many lines.
type propertyNames map[string]string

func (b *board) read(l *line, names propertyNames) {
	if l.header == nil {
		l.rule, l.scope = b.rules.Section(l.section.Name), settings.Here
	} else if l.isSubject { // no rule is for it
		l.scope = settings.Here
	} else {
		entry := b.rules.HeaderEntry(l.section.Name, l.header.Name)
		l.rule, l.scope = entry.Rule, entry.Scope
		if entry.Header == "" { // it has no rule
			l.scope = b.rules.Scope(l.section.Name, l.header.Name)
		}
	}
	switch name := l.rule.Property; {
	case !l.emits():
		l.property = ""
	case name == "":
		l.property = l.ownName()
	default:
		if names[name] == "" {
			names[name] = b.display(name)
		}
		l.property = names[name]
	}
}

// display writes a rule's property with its prefix.
func (b *board) display(name string) string {
	resolved, err := b.adviser.Ontology.Resolve(name, b.chapter)
	if err != nil {
		return name
	}
	if resolved.Inverse {
		return "^" + ontology.Prefixed(resolved.IRI, b.chapter)
	}
	return ontology.Prefixed(resolved.IRI, b.chapter)
}

func (b *board) recount(s *section) {
	b.add(s.coverage, -1)
	own := s.lines[0]
	s.coverage = coverage{cells: s.Cells, lines: len(s.lines)}
	for _, l := range s.lines {
		l.clash = nil
		switch {
		case l.header == nil:
		case l.isTaken() && !l.rule.Skip:
			s.mapped += l.header.Cells
		case own.rule.Skip || l.rule.Skip:
			s.skipped += l.header.Cells
		case s.yields() && l.gives():
			s.mapped += l.header.Cells
		default:
			s.mapped += min(l.named, l.header.Cells)
		}
		if l.isOpen() {
			s.open++
		}
	}
	if !own.rule.Skip {
		s.findClashes()
	}
	b.add(s.coverage, 1)
}

// do makes changes that one undo takes back.
func (b *board) do(what string, at *line, changes []settings.Change) {
	b.undos = append(b.undos, edit{what, at, changes, b.rules.Undo(changes...)})
	b.redos = nil
	b.apply(changes)
}

// replay takes the last edit off one stack and puts it on the other. It returns the edit, with what it has changed as do.
func (b *board) replay(from, to *[]edit) (edit, bool) {
	if len(*from) == 0 {
		return edit{}, false
	}
	e := (*from)[len(*from)-1]
	e.do, e.revert = e.revert, b.rules.Undo(e.revert...)
	*from = (*from)[:len(*from)-1]
	*to = append(*to, e)
	b.apply(e.do)
	return e, true
}

// size says what the meter counts.
func (b *board) size(cells int) string {
	switch {
	case b.byName[header.Prose] == nil:
		return message.Count(cells, "cell")
	case len(b.sections) == 1:
		return message.Count(cells, "fact")
	}
	return message.Number(cells) + " cells and facts"
}
