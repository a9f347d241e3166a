package tui

import (
	"slices"
	"strings"

	"github.com/wikitab/wikitab/explorer"
	"github.com/wikitab/wikitab/internal/model/header"
	"github.com/wikitab/wikitab/settings"
)

// section is a section of the survey in the shape that the rules give it. A new shape makes a new one.
type section struct {
	*explorer.Section
	found   *explorer.Section // as the pages have it
	lines   []*line           // its own, and then one for each header
	layouts [][]*line         // the headers that stand together in a table
	offers  [][2]string       // see shapeOffers
	coverage
}

func (b *board) newSection(found *explorer.Section, shape settings.Shape) *section {
	s := &section{Section: found.Shaped(shape), found: found}
	s.lines = append(s.lines, &line{section: s, lower: strings.ToLower(found.Name)})
	lineOf := map[*explorer.Header]*line{}
	for _, heading := range s.Headers {
		key := header.Fold(heading.Name)
		if b.byHeader[key] == nil {
			b.byHeader[key] = &headerGroup{}
		}
		l := &line{section: s, header: heading, group: b.byHeader[key], lower: strings.ToLower(heading.Name)}
		l.isSubject = shape.IsSubject(heading.Name)
		s.lines = append(s.lines, l)
		l.group.lines = append(l.group.lines, l)
		lineOf[heading] = l
	}
	for _, headers := range s.Layouts {
		layout := make([]*line, len(headers))
		for i, heading := range headers {
			layout[i] = lineOf[heading]
		}
		s.layouts = append(s.layouts, layout)
	}
	b.byName[header.Fold(found.Name)], b.longest = s, max(b.longest, len(s.lines))
	return s
}

// reshape gives a section anew if the rules have changed its shape. The caller reads its lines.
func (b *board) reshape(old *section) *section {
	shape := b.rules.Shape(old.Name)
	if shape.Equal(old.Shape) {
		return old
	}
	s := b.newSection(old.found, shape)
	for _, l := range old.lines[1:] {
		l.group.lines = slices.DeleteFunc(slices.Clone(l.group.lines), func(other *line) bool { return other == l })
		if l.group.home == old {
			l.group.home = s
		}
	}
	b.sections[slices.Index(b.sections, old)], s.coverage, b.reshaped = s, old.coverage, true
	return s
}

// yields tells whether the section gives triples for its mapped headers.
func (s *section) yields() bool { return s.lines[0].gives() }

// unit is what the section's lines count.
func (s *section) unit() string {
	if s.IsProse() {
		return "fact"
	}
	return "cell"
}

// subject is the line of the column that names the rows' things, or nil.
func (s *section) subject() *line {
	if len(s.lines) > 1 && s.lines[1].isSubject {
		return s.lines[1]
	}
	return nil
}

// findClashes finds the columns of one table that share a property, and so lose their distinction.
func (s *section) findClashes() {
	type place struct {
		property string
		ofEntry  bool
	}
	var first map[place]*line
	for _, layout := range s.layouts {
		clear(first)
		for _, l := range layout {
			if l.property == "" {
				continue
			}
			if first == nil {
				first = map[place]*line{}
			}
			if at := (place{l.property, l.header.Unpivoted}); first[at] == nil {
				first[at] = l
			} else {
				l.clash, first[at].clash = first[at], l
			}
		}
	}
	for _, l := range s.lines {
		if l.clash != nil {
			s.clashes++
		}
	}
}
