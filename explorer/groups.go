package explorer

import (
	"cmp"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/lazy"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/header"
	"github.com/wikitab/wikitab/internal/model/recipe"
	"github.com/wikitab/wikitab/settings"
)

// Group is the tables that have like headers, and the same built-in recipe or strong proposal or neither, wherever they stand.
type Group struct {
	Tables, Rows int
	Samples      []Sample            // from the first few pages
	Cells        map[Place]CellCount // of the survey's headers
	Proposal     *Proposal           // of the first table that has one; may be nil
	Proposals    []*Proposal         // of all its tables
	Family       *Group              // the biggest group whose headers are nearly the same; it may be this one
	Likeness     []string            // of its headers, sorted; see recipe.Likeness
	Sections     []string            // the innermost headings, if it is of lists
}

// Place is a header in a section, both as header.Fold gives them.
type Place struct{ Section, Header string }

// CellCount is how many cells a group has under a header, and what that header is like in all its tables.
type CellCount struct {
	Cells int
	Like  string // see recipe.Likeness
}

// Sample is the first rows of a table, with a document that has no other.
type Sample struct {
	Document *Document
	Table    *settings.Table
	Name     string // by which Pages.Only finds the whole document
}

// Document is a page, or another source of tables.
type Document = doc.Document

// These bound the memory that groups take. Tables past them are still in their sections.
const (
	mostGroups        = 4000
	mostGroupSamples  = 3
	mostSampleRows    = 12
	mostSampleColumns = 60
	mostGroupPlaces   = 2000
)

// addToGroup is only for the wizard, which alone shows groups.
func (s *Survey) addToGroup(name string, found tableSummary, proposal *Proposal) {
	table := found.table
	if len(table.Rows) == 0 || table.IsLegend || len(table.Columns) > mostSampleColumns {
		return
	}
	like := recipe.Likeness(table.Columns)
	likeness := slices.Compact(slices.Sorted(slices.Values(like)))
	if table.IsList() { // all lists have the same columns
		likeness = []string{header.Item + header.Fold(ListHeading(table))}
	}
	key := found.recipe + "\n" + strings.Join(likeness, "\n")
	if proposal != nil && proposal.IsWhole() {
		key += "\n" + proposal.key
	}
	group := s.groups[key]
	if group == nil && len(s.Groups) >= mostGroups {
		return
	}
	if group == nil {
		group = &Group{Cells: map[Place]CellCount{}, Likeness: likeness}
		s.groups[key] = group
		s.Groups = append(s.Groups, group)
	}
	if proposal != nil && group.Proposal == nil && found.recipe == "" {
		group.Samples = nil // the first stands for the group, so it must be one that the proposal holds for
	}
	if proposal != nil && !slices.Contains(group.Proposals, proposal) {
		group.Proposal, group.Proposals = cmp.Or(group.Proposal, proposal), append(group.Proposals, proposal)
	}
	group.add(name, found, like)
}

// numbering finds what only counts a heading among its like: "2009", "1990s singles", "A–C", "Season 2", "Group B".
var numbering = lazy.Regexp(`^\d{4}\S*|(?:^|\s)(?:\d+|\p{Lu})(?:\s?[-–]\s?(?:\d+|\p{Lu}))?$`)

// ListHeading is what like lists stand under: the innermost heading that is no year, number or letter.
// If all are, it is the innermost with a star for that part.
func ListHeading(list *settings.Table) string {
	for _, heading := range slices.Backward(list.Section.Path) {
		if !numbering().MatchString(heading) {
			return heading
		}
	}
	return strings.Join(strings.Fields(numbering().ReplaceAllString(list.Section.Key(), " * ")), " ")
}

func (g *Group) add(name string, found tableSummary, like []string) {
	table := found.table
	if !found.goesOn {
		g.Tables++
	}
	g.Rows += len(table.Rows)
	if table.IsList() && len(g.Sections) < mostPlaces {
		g.Sections = withName(g.Sections, found.section)
	}
	for _, heading := range found.headers {
		place := Place{header.Fold(found.section), header.Fold(heading.Name)}
		count, isKnown := g.Cells[place]
		if !isKnown && len(g.Cells) >= mostGroupPlaces {
			continue
		}
		count.Cells, count.Like = count.Cells+heading.Cells, heading.Name
		if at := slices.IndexFunc(table.Columns, func(c doc.Column) bool { return c.Key == heading.Name }); at >= 0 {
			count.Like = like[at]
		}
		g.Cells[place] = count
	}
	isOfSamePage := func(known Sample) bool { return known.Document.Name() == found.document.Name() }
	if len(g.Samples) < mostGroupSamples && !slices.ContainsFunc(g.Samples, isOfSamePage) {
		g.Samples = append(g.Samples, sampleOf(name, found.document, table))
	}
}

// sampleOf copies the cells, which would keep their whole table in memory.
func sampleOf(name string, d *doc.Document, table *doc.Table) Sample {
	copies := map[*doc.Cell]*doc.Cell{nil: nil, doc.NoCell: doc.NoCell}
	copyOf := func(cell *doc.Cell) *doc.Cell {
		if _, isCopied := copies[cell]; !isCopied {
			copied := *cell
			copied.Text, copied.Links = strings.Clone(cell.Text), slices.Clone(cell.Links)
			copies[cell] = &copied
		}
		return copies[cell]
	}
	short := *table
	short.Rows, short.Other, short.Untransposed = nil, nil, nil
	short.Columns = slices.Clone(table.Columns)
	for i := range short.Columns {
		short.Columns[i].Lowest = copyOf(short.Columns[i].Lowest)
	}
	for _, row := range table.Rows[:min(len(table.Rows), mostSampleRows)] {
		copied := doc.Row{Group: copyOf(row.Group), Note: copyOf(row.Note), Mark: copyOf(row.Mark)}
		for _, cell := range row.Cells {
			copied.Cells = append(copied.Cells, copyOf(cell))
		}
		short.Rows = append(short.Rows, copied)
	}
	page := *d
	page.Tables, page.Lists, page.Prose, page.Source, page.Size = []*doc.Table{&short}, nil, nil, nil, doc.Size{}
	if table.IsList() {
		page.Tables, page.Lists = nil, []doc.List{{Section: table.Section, Table: &short}}
	}
	return Sample{&page, &short, name}
}

// findFamilies puts the biggest groups first, and joins each to a bigger one that has three quarters of their headers in common.
func (s *Survey) findFamilies() {
	slices.SortStableFunc(s.Groups, func(a, b *Group) int { return cmp.Compare(b.Rows, a.Rows) })
	heads := map[string][]*Group{} // by each of their headers
	for _, group := range s.Groups {
		group.Family = group
		common := map[*Group]int{}
		for _, like := range group.Likeness {
			for _, head := range heads[like] {
				common[head]++
				isNear := 4*common[head] >= 3*(len(head.Likeness)+len(group.Likeness)-common[head])
				if isNear && (group.Family == group || head.Rows > group.Family.Rows) {
					group.Family = head
				}
			}
		}
		for i := 0; i < len(group.Likeness) && group.Family == group; i++ {
			heads[group.Likeness[i]] = append(heads[group.Likeness[i]], group)
		}
	}
}
