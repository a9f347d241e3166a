package explorer

import (
	"cmp"
	"slices"

	"github.com/wikitab/wikitab/internal/model/column"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/reshape"
	"github.com/wikitab/wikitab/ontology"
	"github.com/wikitab/wikitab/settings"
)

// Leader is the column of distinct links that leads the section's tables, if there is one: its rows may be those things.
func (s *Section) Leader() *Header {
	var leader *Header
	for _, header := range s.Headers {
		if 2*header.leading > s.Cells && (leader == nil || header.leading > leader.leading) {
			leader = header
		}
	}
	return leader
}

// Dimensions lists the ways to unpivot the section's columns, likeliest first.
func (s *Section) Dimensions() []UnpivotOffer {
	tables := make([][]string, len(s.Layouts))
	for i, layout := range s.Layouts {
		tables[i] = namesOf(layout)
	}
	return reshape.Offers(tables)
}

// Dimension is what a rule would unpivot of the section.
func (s *Section) Dimension(rule settings.UnpivotRule) UnpivotOffer {
	return rule.On(namesOf(s.Headers))
}

// Shaped is the section as rules see it under a shape: unpivoted columns give way to their dimension and their measures.
func (s *Section) Shaped(shape settings.Shape) *Section {
	if shape.Equal(settings.Shape{}) || s.IsProse() {
		return s
	}
	shaped := &Section{
		Name: s.Name, Tables: s.Tables, Lists: s.Lists, Cells: s.Cells, IsSheet: s.IsSheet, Example: s.Example,
		Shape: shape, headers: map[string]*Header{},
	}
	// The section's headers go through the same stage as a table does in a run.
	table := &doc.Table{}
	for _, h := range s.Headers {
		table.Columns = append(table.Columns, doc.Column{Key: h.Name})
	}
	table = shape.Apply(table, func(string) bool { return false })
	becomes := make(map[*Header][]*Header, len(s.Headers))
	for i, h := range s.Headers {
		found, reshaped := *h, table.Columns[i]
		if reshaped.Measure != "" {
			becomes[h] = []*Header{shaped.addHeader(h.Example, pointOf(table, reshaped))}
			found.Name, found.Former, found.Hints, found.Unpivoted = reshaped.Measure, "", nil, true
		}
		becomes[h] = append(becomes[h], shaped.addHeader(h.Example, found))
	}
	for _, layout := range s.Layouts {
		var headers []*Header
		listed := map[*Header]bool{}
		for _, header := range layout {
			for _, next := range becomes[header] {
				if !listed[next] {
					listed[next] = true
					headers = append(headers, next)
				}
			}
		}
		shaped.addLayout(headers)
	}
	// The dimension has no cells of its own, and stands with what it tells apart.
	slices.SortStableFunc(shaped.Headers, func(a, b *Header) int {
		return cmp.Or(cmp.Compare(shaped.rankOf(b), shaped.rankOf(a)), cmp.Compare(b.Cells, a.Cells))
	})
	return shaped
}

// shaped is the survey's sections in the shapes that rules give them.
func (s *Survey) shaped(rules *settings.Rules) *Survey {
	shaped := &Survey{Sections: make([]*Section, len(s.Sections))}
	for i, section := range s.Sections {
		shaped.Sections[i] = section.Shaped(rules.Shape(section.Name))
	}
	return shaped
}

func (s *Section) rankOf(header *Header) int {
	switch {
	case s.Shape.IsSubject(header.Name):
		return 2
	case header.Unpivoted:
		return 1
	}
	return 0
}

// pointOf is the dimension's header, as far as one unpivoted column shows it.
func pointOf(table *doc.Table, unpivoted doc.Column) Header {
	point := &doc.Table{Columns: table.Points.Columns, Rows: table.Points.Rows[unpivoted.Point:][:1]}
	typed := &column.Read(&doc.Document{Language: "en"}, point)[0]
	return Header{Name: typed.Key, Samples: []string{point.Rows[0].Cells[0].Text}, Values: ontology.ProfileOf(typed), Unpivoted: true}
}
