package settings

import "github.com/wikitab/wikitab/internal/model/header"

// shares tells whether a header's rule holds everywhere unless it says otherwise.
func shares(format int, key string) bool { return format != 1 && !header.IsLocal(key) }

// Apply makes the changes in order. Save writes them.
func (f *File) Apply(changes ...Change) { apply(f, changes) }

// ruleSet is what changes are made to: a file with its layout, or a snapshot of its rules.
type ruleSet interface {
	setRecipe(change RecipeChange)
	setCorrection(change CorrectionChange)
	setShape(section string, shape Shape)
	setSection(section string, rule Rule)
	setHere(section, header string, rule Rule)
	setShared(section, header string, rule Rule)
	dropSuggestions(header string)
}

// apply is the one place that says what a Change means.
func apply(to ruleSet, changes []Change) {
	for _, c := range changes {
		rule := c.Rule.tidy()
		switch {
		case c.Recipe != nil:
			to.setRecipe(*c.Recipe)
		case c.Correction != nil:
			to.setCorrection(*c.Correction)
		case c.Shape != nil:
			to.setShape(c.Section, *c.Shape)
		case c.Header == "":
			to.setSection(c.Section, rule)
		case c.Scope == Here:
			to.setHere(c.Section, c.Header, rule)
		default:
			to.setHere(c.Section, c.Header, Rule{})
			to.setShared(c.Section, c.Header, rule)
			if rule.byUser() {
				to.dropSuggestions(c.Header)
			}
		}
	}
}

func (f *File) setShape(section string, shape Shape) { f.section(section).shape.Shape = shape }
func (f *File) setSection(section string, rule Rule) { f.section(section).own.set(rule) }

func (f *File) find(section, header string) *ruleLine {
	return f.byPlace[place{f.bySection[f.names.section(section)], f.names.header(header)}]
}

func (f *File) setHere(section, header string, rule Rule) {
	if own := f.find(section, header); !rule.Decided() && (own == nil || own.scope == Shared) {
		return
	}
	own := f.ruleLine(f.section(section), header)
	if own.scope == Shared && (own.rule.Decided() || own.emptied()) {
		f.moveShared(own, f.ruleLine(f.unplaced, own.name))
	}
	f.setScope(own, Here)
	own.set(rule)
	f.bringBack(own)
}

func (f *File) setShared(section, header string, rule Rule) {
	holder := f.shared[f.names.header(header)]
	if holder == nil {
		if f.find(section, header) == nil && !rule.Decided() {
			return
		}
		holder = f.ruleLine(f.section(section), header)
	}
	holder.set(rule)
	if rule.Decided() || shares(f.OutputFormat, holder.key) || holder.section == f.unplaced {
		f.setScope(holder, Shared)
	} else {
		f.setScope(holder, Here)
	}
}

func (f *File) dropSuggestions(header string) {
	for _, l := range f.byHeader[f.names.header(header)] {
		if l.rule.Origin == Suggested {
			l.set(Rule{})
		}
	}
}

func (f *File) moveShared(from, to *ruleLine) {
	to.rule, to.note.mark = from.rule, from.note.mark
	from.rule, from.note.mark = Rule{}, mark{}
	f.setScope(to, Shared)
}

// bringBack moves a rule from the shared block to a line that has become free for it.
func (f *File) bringBack(own *ruleLine) {
	holder := f.shared[own.key]
	if holder != nil && holder.section == f.unplaced && holder.comments.none() && !own.rule.Decided() && !own.emptied() {
		f.moveShared(holder, own)
		f.remove(map[*ruleLine]bool{holder: true})
	}
}
