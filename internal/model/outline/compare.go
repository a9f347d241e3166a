package outline

import (
	"cmp"
	"maps"
	"slices"

	"github.com/wikitab/wikitab/internal/model/header"
)

// Rules say what still asks for an earlier table. Each method gives a name for messages, or "" if the user has since
// removed or skipped that rule.
type Rules interface {
	SectionRule(section string) string
	HeaderRule(section, header string) string
}

// Forget takes the recipes that the user has changed out of earlier outlines, since what they matched says nothing now.
func Forget(pages []Page, isChanged func(recipe string) bool) {
	for _, page := range pages {
		for i := range page.Tables {
			if isChanged(page.Tables[i].Recipe) {
				page.Tables[i].Recipe = ""
			}
		}
	}
}

func recipeName(name string) string {
	if name == "" {
		return ""
	}
	return "the recipe " + name
}

// Loss is a rule or recipe that matches much less than before, on the pages that both runs have read.
type Loss struct {
	Name        string
	Before, Now int    // rows
	Rename      Rename // the first that is found; zero if none is
	Page        string // of that, or else the first that has lost rows
	Pages       int    // that have
}

// Rename is a heading or a header that a table probably has in place of another.
type Rename struct {
	From, To string
	IsHeader bool
	Section  string // that the table is under now
}

// isFarLess spares small tables, which halve by an everyday edit.
func (l *Loss) isFarLess() bool {
	const fewestLost = 10
	return l.Before > 0 && l.Now == 0 || 2*l.Now <= l.Before && l.Before-l.Now >= fewestLost
}

// isSerious is true of any loss to a rename, since those rows are still on the page.
func (l *Loss) isSerious() bool { return l.isFarLess() || l.Rename != Rename{} }

// losses are by name. Most have lost nothing.
type losses map[string]*Loss

// count adds rows under a name, unless that is "".
func (all losses) count(name string, before, now int, rename Rename) {
	if name == "" {
		return
	}
	if all[name] == nil {
		all[name] = &Loss{Name: name}
	}
	loss := all[name]
	loss.Before, loss.Now, loss.Rename = loss.Before+before, loss.Now+now, cmp.Or(loss.Rename, rename)
}

func (all losses) addPage(page string, ofPage losses) {
	for name, more := range ofPage {
		all.count(name, more.Before, more.Now, Rename{})
		loss := all[name]
		if loss.Rename == (Rename{}) && more.Rename != (Rename{}) {
			loss.Rename, loss.Page = more.Rename, page
		}
		if more.Now < more.Before || more.Rename != (Rename{}) {
			loss.Page = cmp.Or(loss.Page, page)
			loss.Pages++
		}
	}
}

// Compare finds the serious losses, the largest first. It also gives the outlines to compare the next run with:
// the new ones, but the earlier one of a page with such a loss, so that it is told until it is mended, and of a page that
// this run has not read.
func Compare(earlier []Page, run Sample, rules Rules) (serious []Loss, next []Page) {
	all, byPage := losses{}, map[*Page]losses{}
	isPartial := false
	for i := range earlier {
		before := &earlier[i]
		now, isRead := run.pages[before.key()]
		switch {
		case !isRead:
			isPartial = true
		case now.Revision == 0 || now.Revision >= before.Revision: // an older copy of a page has lost nothing
			byPage[before] = comparePage(before, &now, rules)
			all.addPage(before.Name, byPage[before])
		}
	}
	for _, loss := range all {
		if loss.isSerious() {
			serious = append(serious, *loss)
		}
	}
	slices.SortFunc(serious, func(a, b Loss) int { return cmp.Or((b.Before-b.Now)-(a.Before-a.Now), cmp.Compare(a.Name, b.Name)) })

	kept := Sample{pages: maps.Clone(run.pages), size: run.size}
	for before, ofPage := range byPage {
		for name, loss := range ofPage {
			isTold := loss.Rename != Rename{} || loss.Now < loss.Before && all[name].isFarLess()
			mayBeTold := isPartial && loss.Now < loss.Before // by a run of all pages
			if isTold || mayBeTold {
				kept.pages[before.key()] = *before
			}
		}
	}
	return serious, Accept(earlier, kept)
}

// Accept gives a run's outlines, with the earlier ones of as many other pages as there is room for.
func Accept(earlier []Page, run Sample) []Page {
	next := Sample{pages: maps.Clone(run.pages), size: run.size}
	for _, before := range earlier {
		if _, isRead := next.pages[before.key()]; !isRead && next.size < 2*sampleBytes {
			next.put(before)
		}
	}
	return next.Pages()
}

func comparePage(before, now *Page, rules Rules) losses {
	c, pairs := comparison{rules, losses{}}, pairTables(before, now)
	for i, at := range pairs {
		if at >= 0 {
			c.pair(&before.Tables[i], &now.Tables[at])
			continue
		}
		for _, name := range c.users(&before.Tables[i], false) {
			c.count(name, before.Tables[i].Rows, 0, Rename{})
		}
	}
	for at := range now.Tables {
		if slices.Contains(pairs, at) {
			continue
		}
		for _, name := range c.users(&now.Tables[at], true) { // as when a table is cut in two
			c.count(name, 0, now.Tables[at].Rows, Rename{})
		}
	}
	return c.losses
}

// comparison counts the rows that each rule and recipe had and has on one page.
type comparison struct {
	rules Rules
	losses
}

// users names what takes a table. A table that is gone is told of once, and not for each of its columns.
func (c comparison) users(table *Table, withColumns bool) []string {
	names := []string{c.sectionRule(table), recipeName(table.Recipe)}
	if withColumns {
		for _, column := range table.Columns {
			names = append(names, c.columnUser(table, column))
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// sectionRule is "" also where it gave no triple, since no column had a rule.
func (c comparison) sectionRule(table *Table) string {
	if !table.HasRule || !slices.ContainsFunc(table.Columns, Column.isNamed) {
		return ""
	}
	return c.rules.SectionRule(table.Section)
}

func (c comparison) columnUser(table *Table, column Column) string {
	recipe := recipeName(table.Recipe)
	switch {
	case column.Rule != "" && (recipe != "" || c.sectionRule(table) != ""):
		return c.rules.HeaderRule(table.Section, column.Rule)
	case column.Field != "" && recipe != "":
		return "the column " + column.Field + " of " + recipe
	}
	return ""
}

func (c comparison) pair(before, now *Table) {
	var moved Rename
	if header.Fold(before.Section) != header.Fold(now.Section) {
		moved = Rename{From: before.Section, To: now.Section, Section: now.Section}
	}
	section, recipe := c.sectionRule(before), recipeName(before.Recipe)
	// The user may have mended a recipe's loss by rules, or the other way round.
	lostSection := section != "" && !now.HasRule && (now.Recipe == "" || before.Recipe != "")
	renamed := renamedField(before, now)
	isTakenOver := now.Recipe != "" && now.Recipe != before.Recipe && renamed != Rename{} // by one that asks for less
	lostRecipe := recipe != "" && (isTakenOver || now.Recipe == "" && (!now.HasRule || before.HasRule))
	c.countTable(section, before, now, lostSection, moved)
	c.countTable(recipe, before, now, lostRecipe, cmp.Or(renamed, moved))
	if lostSection || lostRecipe {
		return
	}
	isDecidedAnew := now.Recipe != before.Recipe || now.HasRule && c.rules.SectionRule(now.Section) == ""
	for i, column := range before.Columns {
		if name := c.columnUser(before, column); name != "" && !isDecidedAnew {
			c.countColumn(name, before, now, i, moved)
		}
		if column.Property != "" {
			c.countProperty(before, now, i)
		}
	}
}

func (c comparison) countTable(name string, before, now *Table, isLost bool, rename Rename) {
	if isLost {
		c.count(name, before.Rows, 0, rename)
	} else {
		c.count(name, before.Rows, now.Rows, Rename{})
	}
}

// countColumn leaves a table that has only shrunk to its section's rule or its recipe.
func (c comparison) countColumn(name string, before, now *Table, index int, moved Rename) {
	was := before.Columns[index]
	if isStillNamed(was, before, now) {
		c.count(name, before.Rows, before.Rows, Rename{})
		return
	}
	is := successor(before, now, index)
	switch {
	case is == nil:
		c.count(name, before.Rows, 0, Rename{})
	case is.isNamed():
		c.count(name, before.Rows, before.Rows, Rename{})
	case header.Fold(is.Header) != header.Fold(was.Header):
		c.count(name, before.Rows, 0, Rename{From: was.Header, To: is.Header, IsHeader: true, Section: now.Section})
	case moved != Rename{}: // the rule holds only under the old heading
		c.count(name, before.Rows, 0, moved)
	}
}

// isStillNamed tells whether a column's rule or field takes it yet, under its own header or a new one.
// A column that the table had beside it is no substitute: a field that falls from "Votes" to "%" has lost the votes.
func isStillNamed(was Column, before, now *Table) bool {
	return slices.ContainsFunc(now.Columns, func(is Column) bool {
		isNamedAlike := was.Rule != "" && is.Rule == was.Rule || was.Rule == "" && is.Field == was.Field
		if !isNamedAlike {
			return false
		}
		name := header.Fold(is.Header)
		return name == header.Fold(was.Header) || !slices.Contains(foldedHeaders(before), name)
	})
}

// countProperty sees a loss only in a renamed header, since the automatic mapping also follows the cells and the dictionary.
func (c comparison) countProperty(before, now *Table, index int) {
	was := before.Columns[index]
	name := "the automatic mapping to " + was.Property
	isMappedAlike := func(is Column) bool { return is.Property == was.Property }
	if slices.ContainsFunc(now.Columns, isMappedAlike) {
		c.count(name, before.Rows, before.Rows, Rename{})
		return
	}
	is := successor(before, now, index)
	if is != nil && is.Property == "" && header.Fold(is.Header) != header.Fold(was.Header) {
		c.count(name, before.Rows, 0, Rename{From: was.Header, To: is.Header, IsHeader: true, Section: now.Section})
	}
}

// renamedField finds the first of a recipe's columns that has another header now, which no recipe names.
func renamedField(before, now *Table) Rename {
	for i, was := range before.Columns {
		if was.Field == "" {
			continue
		}
		if is := successor(before, now, i); is != nil && is.Field == "" && header.Fold(is.Header) != header.Fold(was.Header) {
			return Rename{From: was.Header, To: is.Header, IsHeader: true, Section: now.Section}
		}
	}
	return Rename{}
}
