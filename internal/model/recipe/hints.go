package recipe

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/model/doc"
)

// This file tells a user why a recipe took no table, or a column had no value.

// Approach is how close a recipe comes to taking a table.
type Approach struct {
	Recipe   string
	Distance float64 // up to 1 for each column that the table lacks
	Reason   string  // "" if the recipe fits
}

// watchedAmong gives the indexes of the recipes whose approaches are sought. That is too slow for the hundreds of an explored job,
// so there only a few preferred ones count.
func watchedAmong(recipes []*Compiled) (watched []int) {
	const most = 30
	for i, c := range recipes {
		if len(recipes) <= most || c.Preferred {
			watched = append(watched, i)
		}
	}
	if len(watched) > most {
		return nil
	}
	return watched
}

// Approaches has one for each watched recipe that has not yet taken a table of any document.
func (s *Set) Approaches(table *doc.Table, page Page) (approaches []Approach) {
	isIdle := func(i int) bool { return !s.recipes[i].hasTaken.Load() }
	if table.IsLegend || len(table.Rows) == 0 || !slices.ContainsFunc(s.watched, isIdle) {
		return nil
	}
	sources := sourcesOf(table, page)
	lists := s.candidates(sources)
	defer spareShortlists.Put(lists)
	for _, i := range s.watched {
		if isIdle(i) {
			match, missing := bind(s.recipes[i], table, sources, lists.byRecipe[i], page)
			approaches = append(approaches, match.approach(missing, table, page))
		}
	}
	return approaches
}

func (m *Match) approach(missing []*Field, table *doc.Table, page Page) Approach {
	const ofCondition = 0.01 // less than any slip
	found := Approach{Recipe: m.Name}
	var reasons []string
	for _, field := range missing {
		closest, distance := m.closestHeader(field, table)
		found.Distance += max(distance, ofCondition)
		switch {
		case closest == "":
			reasons = append(reasons, "has no header left for the column "+field.Name)
		case distance == 0:
			reasons = append(reasons, fmt.Sprintf("has %q, but its cells are not what the column %s asks for", closest, field.Name))
		default:
			reasons = append(reasons, fmt.Sprintf("has %q where the column %s wants %q", closest, field.Name, field.Headers[0]))
		}
	}
	if failing := m.tests.Failing(table, page); failing != nil {
		found.Distance += ofCondition
		reasons = append(reasons, "is one "+m.tests.describe(failing))
	}
	found.Reason = strings.Join(reasons, ", and ")
	return found
}

// closestHeader finds the one most like a field's among those that no other field has taken. Its distance is from 0 to 1.
func (m *Match) closestHeader(field *Field, table *doc.Table) (closest string, distance float64) {
	distance = math.Inf(1)
	for i, column := range table.Columns {
		if other := m.FieldAt(i); column.Key == "" || other != nil && !other.IsExcerpt() && !field.IsExcerpt() {
			continue
		}
		key := strings.ToLower(message.Shorten(column.Key, longestCompared))
		for _, wanted := range field.spellings() {
			apart := float64(message.Slips(wanted, key)) / float64(max(utf8.RuneCountInString(wanted), utf8.RuneCountInString(key)))
			if apart < distance {
				closest, distance = column.Key, apart
			}
		}
	}
	return closest, min(distance, 1)
}

const longestCompared = 60

// plainSpellings gives the first few of some headers in lower case, without their stars.
func plainSpellings(headers []string, language string) (plain []string) {
	const most = 4
	spelled := SpellOut(headers, language)
	for _, heading := range spelled[:min(len(spelled), most)] {
		plain = append(plain, strings.ToLower(message.Shorten(strings.ReplaceAll(heading, "*", ""), longestCompared)))
	}
	return plain
}

// WhyEmpty tells why a field has no value in a table. It gives "" if the table just lacks the column.
func (m *Match) WhyEmpty(field *Field, table *doc.Table) string {
	const mostApart = 0.35 // a slip in every third letter
	root := field.Root()
	if root.IsDimension {
		return ""
	}
	if len(m.Sources[root.Index]) == 0 {
		closest, distance := m.closestHeader(root, table)
		if root.IsImplied || distance == 0 || distance > mostApart {
			return ""
		}
		return fmt.Sprintf("no table has the header %q; did you mean %q?", root.Headers[0], closest)
	}
	var cells []*doc.Cell
	for _, source := range m.Sources[root.Index] {
		for _, row := range table.Rows {
			cells = append(cells, source.Cell(row))
		}
	}
	return field.whyEmpty(cells)
}

// whyEmpty names the first of the keys that leave nothing of the root's cells.
func (f *Field) whyEmpty(cells []*doc.Cell) string {
	root := f.Root()
	pieces := flatten(cells, root.cut)
	matches := func(piece *doc.Cell) bool { return root.pattern.MatchString(piece.Text) }
	switch {
	case !slices.ContainsFunc(cells, func(cell *doc.Cell) bool { return cell.Text != "" }):
		return "its cells are empty"
	case len(pieces) == 0 && len(root.Labels) > 0:
		return root.whyNoLine(cells)
	case len(pieces) > 0 && root.pattern != nil && !slices.ContainsFunc(pieces, matches):
		return fmt.Sprintf("the `pattern` of %s matches no cell, such as %q", root.Name, message.Shorten(pieces[0].Text, longestCompared))
	case f.Parent != nil:
		return "the `pattern` of " + f.Parent.Name + " leaves nothing for it"
	case len(f.Links) > 0:
		return "no link is among its `links`"
	case len(f.Replace) > 0:
		return "its cells are blank, or `replace` removes them"
	}
	return "its cells are blank"
}

func (f *Field) whyNoLine(cells []*doc.Cell) string {
	var labels []string
	for _, line := range flatten(cells, linesOf) {
		label, _ := labelOf(line.Text)
		labels = append(labels, label)
	}
	why := fmt.Sprintf("no cell has a `line` labelled %q", f.Labels[0])
	if closest := message.Closest(f.Labels[0], labels); len(closest) > 0 {
		why += fmt.Sprintf("; did you mean %q?", closest[0])
	}
	return why
}
