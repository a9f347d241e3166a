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
func (s *Section) Dimensions() []reshape.Offer {
	tables := make([][]string, len(s.Layouts))
	for i, layout := range s.Layouts {
		tables[i] = namesOf(layout)
	}
	return reshape.Offers(tables)
}

// Dimension is what a rule would unpivot of the section.
func (s *Section) Dimension(rule reshape.Rule) reshape.Offer { return rule.On(namesOf(s.Headers)) }

// Shaped is the section as rules see it under a shape: unpivoted columns give way to their dimension and their measures.
func (s *Section) Shaped(shape settings.Shape) *Section {
	if shape.Equal(settings.Shape{}) || s.IsProse() {
		return s
	}
	shaped := &Section{Name: s.Name, Tables: s.Tables, Lists: s.Lists, Cells: s.Cells, IsSheet: s.IsSheet, Example: s.Example, Shape: shape, headers: map[string]*Header{}}
	becomes := make(map[*Header][]*Header, len(s.Headers))
	for _, header := range s.Headers {
		found := *header
		part, unpivoted := shape.Split(header.Name)
		if !unpivoted {
			becomes[header] = []*Header{shaped.addHeader(header.Example, found)}
			continue
		}
		found.Name, found.Hints, found.Unpivoted = part.Measure, nil, true
		point := Header{Name: shape.Unpivot.Dimension(), Samples: []string{part.Point}, Unpivoted: true}
		point.Values = profileOf(point.Name, part.Point)
		becomes[header] = []*Header{shaped.addHeader(header.Example, point), shaped.addHeader(header.Example, found)}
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

func profileOf(header, text string) ontology.Profile {
	table, _ := doc.PlainTable([]string{header}, [][]string{{text}}) // one cell is within any limit
	return ontology.ProfileOf(&column.Read(&doc.Document{Language: "en"}, table)[0])
}
