package settings

import (
	"cmp"
	"iter"
	"slices"

	"github.com/wikitab/wikitab/internal/model/header"
)

// section is one block under `sections`, or the `shared` block.
type section struct {
	name, key       string
	comments        comments
	about           string // our comment above it
	own             ruleLine
	shape           shapeLines
	headersComments comments
	headers         []*ruleLine
}

// ruleLine is one line that can hold a rule: a header, or a section's own property.
type ruleLine struct {
	section   *section
	name, key string // empty for a section's own property
	rule      Rule
	scope     Scope
	note      note
	comments  comments
	line      int
}

type place struct {
	section *section
	header  string
}

// index is the file's sections and lines, in order and by key.
type index struct {
	names     naming
	sections  []*section
	unplaced  *section // shared rules whose own line was needed for a section's rule
	bySection map[string]*section
	byPlace   map[place]*ruleLine
	byHeader  map[string][]*ruleLine
	shared    map[string]*ruleLine // the line that holds a header's shared rule
}

func newIndex(names naming) index {
	return index{
		names:     names,
		unplaced:  &section{},
		bySection: map[string]*section{},
		byPlace:   map[place]*ruleLine{},
		byHeader:  map[string][]*ruleLine{},
		shared:    map[string]*ruleLine{},
	}
}

// section finds a section, or adds it at the end.
func (x *index) section(name string) *section {
	key := x.names.section(name)
	s := x.bySection[key]
	if s == nil {
		s = &section{name: cmp.Or(name, header.Lead), key: key}
		s.own = ruleLine{section: s, scope: Here}
		x.sections = append(x.sections, s)
		x.bySection[key] = s
	}
	return s
}

// ruleLine finds a header's line in a section, or adds an open one at its end.
func (x *index) ruleLine(s *section, header string) *ruleLine {
	key := x.names.header(header)
	l := x.byPlace[place{s, key}]
	if l == nil {
		l = &ruleLine{section: s, name: header, key: key, scope: Here}
		s.headers = append(s.headers, l)
		x.byPlace[place{s, key}] = l
		x.byHeader[key] = append(x.byHeader[key], l)
	}
	return l
}

func (x *index) remove(gone map[*ruleLine]bool) {
	isGone := func(l *ruleLine) bool { return gone[l] }
	sections, headers := map[*section]bool{}, map[string]bool{}
	for l := range gone {
		x.setScope(l, Here)
		delete(x.byPlace, place{l.section, l.key})
		sections[l.section], headers[l.key] = true, true
	}
	for s := range sections {
		s.headers = slices.DeleteFunc(s.headers, isGone)
	}
	for key := range headers {
		x.byHeader[key] = slices.DeleteFunc(x.byHeader[key], isGone)
	}
}

// setScope keeps each header to one shared line.
func (x *index) setScope(l *ruleLine, scope Scope) {
	if holder := x.shared[l.key]; holder != nil && (holder == l || scope == Shared) {
		holder.scope = Here
		delete(x.shared, l.key)
	}
	l.scope = scope
	if scope == Shared {
		x.shared[l.key] = l
	}
}

// ruleLines goes through the sections' lines in order, then the shared block's.
func (x *index) ruleLines() iter.Seq[*ruleLine] {
	return func(yield func(*ruleLine) bool) {
		for _, s := range append(slices.Clip(x.sections), x.unplaced) {
			if s != x.unplaced && !yield(&s.own) {
				return
			}
			for _, l := range s.headers {
				if !yield(l) {
					return
				}
			}
		}
	}
}

func (l *ruleLine) entry() Entry {
	return Entry{Section: l.section.name, Header: l.name, Rule: l.rule, Scope: l.scope, Line: l.line}
}

// set keeps the mark of an earlier pre-fill under a user's rule: it is how an emptied line stays empty.
func (l *ruleLine) set(rule Rule) {
	l.rule = rule.tidy()
	if l.rule.Origin != User {
		l.note.mark = markOf(l.rule)
	}
}

// emptied tells whether the user has taken out what was filled in.
func (l *ruleLine) emptied() bool { return !l.rule.Decided() && l.note.mark.origin != User }

// settled tells whether the user has had their say on this line.
func (l *ruleLine) settled() bool { return l.rule.byUser() || l.emptied() }
