package tables

import (
	"slices"
	"strconv"
	"strings"

	"github.com/wikitab/wikitab/internal/base/count"
	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/header"
	"github.com/wikitab/wikitab/internal/model/node"
	"github.com/wikitab/wikitab/internal/step/fit"
)

// headingName is that of the dbp: property which gives a row a heading as its value.
const headingName = "heading"

// series identifies tables with the same headers under sibling headings: one long table, cut up by place or by time.
type series struct{ parent, headers string }

func seriesOf(table *doc.Table) series {
	var headers strings.Builder
	for i := range table.Columns {
		headers.WriteString(table.Columns[i].Key)
		headers.WriteByte('\n')
	}
	path := table.Section.Path
	return series{header.JoinLevels(path[:len(path)-1]), headers.String()}
}

// findSeriesHeadings gives the sections, by their Place, whose headings only tell the parts of a series apart.
func (w *documentWriter) findSeriesHeadings(tables []*doc.Table) map[string]bool {
	if len(tables) < 2 {
		return nil
	}
	members := map[series][]doc.Section{}
	for _, table := range tables {
		// All lists have the same columns, so theirs show no likeness.
		if len(table.Section.Path) == 0 || table.IsList() {
			continue
		}
		key := seriesOf(table)
		known := members[key]
		if len(known) == 0 || known[len(known)-1].Key() != table.Section.Key() {
			members[key] = append(known, table.Section)
		}
	}
	places := map[string]bool{}
	for _, sections := range members {
		if !w.areValues(sections) {
			continue
		}
		for _, section := range sections {
			places[section.Place()] = true
		}
	}
	return places
}

// areValues judges the headings of a series together, since no list has every place.
func (w *documentWriter) areValues(sections []doc.Section) bool {
	if len(sections) < 2 {
		return false
	}
	values, names := 0, 0
	for _, section := range sections {
		if header.IsValue(section.Key(), w.document.Language) {
			values++
		} else {
			names += count.If(w.Mapper.Adviser.Ontology.HoldsName(section.Key(), w.document.Chapter.Language()))
		}
	}
	// At the top, "Film" and "Television" have no heading above them that could name the relation instead.
	const fewestAtTop = 4
	mayBeNames := len(sections[0].Path) > 1 || len(sections) >= fewestAtTop
	return 2*values >= len(sections) || mayBeNames && 2*(values+names) > len(sections)
}

// linkByHeadings names the link from the page after the innermost heading that is no value,
// and keeps the others for the rows.
func (t *tableWriter) linkByHeadings() fit.Edge {
	for depth, heading := range slices.Backward(t.Section.Path) {
		isValue := header.IsValue(heading, t.document.Language) ||
			t.seriesHeadings[header.JoinLevels(t.Section.Path[:depth+1])]
		switch {
		case isValue && header.HasName(heading):
			t.headings = append(t.headings, t.headingTerm(heading))
		case !isValue && t.linkHeading == "":
			t.linkHeading = heading
		}
	}
	if t.linkHeading == "" {
		return t.ownLink(header.RowLink)
	}
	return t.ownLink(t.linkHeading)
}

// headingTerm is a year only in recent times, since 1500 or 3000 is as often a distance or a model.
func (t *tableWriter) headingTerm(heading string) rdf.Term {
	const firstYear, lastYear = 1801, 2050
	year, err := strconv.Atoi(heading)
	if err == nil && year >= firstYear && year <= lastYear && len(heading) == len("2000") {
		return rdf.Typed(heading, rdf.XSD+"gYear")
	}
	return rdf.Text(heading, t.document.Language)
}

// writeHeadings says of a row under which place or time it stands.
func (t *tableWriter) writeHeadings(at int, row rdf.Term) {
	for _, heading := range t.headings {
		t.Insert(at, rdf.Triple{Subject: row, Predicate: t.headingProperty, Object: heading})
	}
}

// nameHeadings keeps the headings apart from a column that is called Heading, as a ship's course is.
func (t *tableWriter) nameHeadings() {
	if len(t.headings) == 0 {
		return
	}
	t.headingProperty = node.Property(t.document.Chapter, headingName)
	if slices.ContainsFunc(t.plans, func(p plan) bool { return p.Own == t.headingProperty }) {
		t.headingProperty += "OfSection"
	}
}
