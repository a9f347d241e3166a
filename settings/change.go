package settings

import "github.com/wikitab/wikitab/internal/model/header"

// SetSection sets the rule that links a page to a section's rows. A zero Rule reopens it.
func (f *File) SetSection(section string, rule Rule) {
	f.Apply(Change{Section: section, Rule: rule})
}

// SetHeader sets a header's rule, as Change describes, in either output format. A zero Rule reopens it.
func (f *File) SetHeader(section, header string, rule Rule, scope Scope) {
	f.Apply(Change{Section: section, Header: header, Rule: rule, Scope: scope})
}

// Scope gives the scope of the rule that holds for a header or, where there is none, the output format's.
func (f *File) Scope(section, header string) Scope {
	if own := f.find(section, header); own != nil && own.rule.Decided() {
		return own.scope
	}
	key := f.names.header(header)
	if holder := f.shared[key]; shares(f.OutputFormat, key) || holder != nil && holder.rule.Decided() {
		return Shared
	}
	return Here
}

// shares tells whether a header's rule holds everywhere unless it says otherwise.
func shares(format int, key string) bool { return format != 1 && !header.IsLocal(key) }

// Apply makes the changes in order, as Rules.With does. Save writes them.
func (f *File) Apply(changes ...Change) {
	for _, c := range changes {
		c.Rule = c.Rule.tidy()
		switch {
		case c.Shape != nil:
			f.section(c.Section).shape.Shape = *c.Shape
		case c.Header == "":
			f.section(c.Section).own.set(c.Rule)
		case c.Scope == Here:
			f.setHere(c)
		default:
			f.setShared(c)
		}
	}
}

func (f *File) find(section, header string) *listing {
	return f.byPlace[place{f.bySection[f.names.section(section)], f.names.header(header)}]
}

func (f *File) setHere(c Change) {
	if own := f.find(c.Section, c.Header); !c.Rule.Decided() && (own == nil || own.scope == Shared) {
		return
	}
	own := f.listing(f.section(c.Section), c.Header)
	if own.scope == Shared && (own.rule.Decided() || own.emptied()) {
		f.moveShared(own, f.listing(f.unplaced, own.name))
	}
	f.setScope(own, Here)
	own.set(c.Rule)
	f.bringBack(own)
}

func (f *File) setShared(c Change) {
	own := f.find(c.Section, c.Header)
	if own != nil && own.scope == Here {
		own.set(Rule{})
		f.bringBack(own)
	}
	holder := f.shared[f.names.header(c.Header)]
	if holder == nil {
		if own == nil && !c.Rule.Decided() {
			return
		}
		holder = f.listing(f.section(c.Section), c.Header)
	}
	holder.set(c.Rule)
	if c.Rule.Decided() || shares(f.OutputFormat, holder.key) || holder.section == f.unplaced {
		f.setScope(holder, Shared)
	} else {
		f.setScope(holder, Here)
	}
	if c.Rule.byUser() {
		for _, other := range f.byHeader[holder.key] {
			if other.rule.Origin == Suggested {
				other.set(Rule{})
			}
		}
	}
}

func (f *File) moveShared(from, to *listing) {
	to.rule, to.note.mark = from.rule, from.note.mark
	from.rule, from.note.mark = Rule{}, mark{}
	f.setScope(to, Shared)
}

// bringBack moves a rule from the shared block to a line that has become free for it.
func (f *File) bringBack(own *listing) {
	holder := f.shared[own.key]
	if holder != nil && holder.section == f.unplaced && holder.comments.none() && !own.rule.Decided() && !own.emptied() {
		f.moveShared(holder, own)
		f.remove(map[*listing]bool{holder: true})
	}
}
