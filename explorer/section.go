package explorer

import (
	"cmp"
	"slices"

	"github.com/wikitab/wikitab/internal/advice"
	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/model/header"
	"github.com/wikitab/wikitab/ontology"
	"github.com/wikitab/wikitab/settings"
)

// Section is all tables and lists under headings of one name.
type Section struct {
	Name                 string
	Tables, Lists, Cells int
	Shape                settings.Shape // see Shaped
	IsSheet              bool           // it is a dataset's spreadsheets, whose rows need no property to lead to them
	Example              Example
	Headers              []*Header   // biggest first, once the survey has ended
	Layouts              [][]*Header // the different sets of headers that stand together in one table

	headers map[string]*Header
}

// Header is all columns of one name in a section.
type Header struct {
	Name    string
	Former  string // its name in earlier releases, or ""
	Cells   int
	Hints   []string
	Samples []string
	Values  ontology.Profile
	Example Example // the page that has the most cells of it
	// Joined gives, for each property, the share of a sample of its links that the endpoint already joins to their page by it.
	Joined map[ontology.IRI]float64

	Unpivoted bool // it is the dimension or a measure of unpivoted columns

	layout       []*Header // the first of its section that has it
	place        int       // its index there
	exampleCells int
	leading      int // the cells of the tables that it leads with distinct links
}

const (
	mostSamples = 3
	mostLayouts = 100
)

func (h *Header) addSample(text string) {
	if len(h.Samples) < mostSamples && !slices.Contains(h.Samples, text) {
		h.Samples = append(h.Samples, text)
	}
}

// add counts a table in, and returns its number of cells.
func (s *Section) add(example Example, table tableSummary) (cells int) {
	layout := make([]*Header, len(table.headers))
	for i, found := range table.headers {
		layout[i] = s.addHeader(example, found)
		cells += found.Cells
	}
	s.addLayout(layout)
	s.IsSheet = s.IsSheet || table.isSheet
	s.Cells += cells
	if table.isList {
		s.Lists++
	} else if !table.goesOn {
		s.Tables++
	}
	return cells
}

func (s *Section) addHeader(example Example, found Header) *Header {
	key := header.Fold(found.Name)
	heading := s.headers[key]
	if heading == nil {
		heading = &Header{Name: found.Name, Example: example, Joined: found.Joined}
		s.headers[key] = heading
		s.Headers = append(s.Headers, heading)
	}
	heading.Cells += found.Cells
	if found.Cells > heading.exampleCells {
		heading.Example, heading.exampleCells = example, found.Cells
	}
	if len(heading.Hints) == 0 {
		heading.Hints = found.Hints
	}
	heading.Former = cmp.Or(heading.Former, found.Former)
	heading.leading += found.leading
	heading.Unpivoted = heading.Unpivoted || found.Unpivoted
	heading.Values.Add(found.Values)
	for _, sample := range found.Samples {
		heading.addSample(sample)
	}
	return heading
}

func (s *Section) addLayout(layout []*Header) {
	if len(s.Layouts) < mostLayouts && !slices.ContainsFunc(s.Layouts, func(known []*Header) bool { return slices.Equal(known, layout) }) {
		s.Layouts = append(s.Layouts, layout)
		for i, header := range layout {
			if header.layout == nil {
				header.layout, header.place = layout, i
			}
		}
	}
}

// Size says how many tables and lists the section has.
func (s *Section) Size() string {
	switch {
	case s.IsProse():
		return message.Count(len(s.Headers), "relation")
	case s.Lists == 0:
		return message.Count(s.Tables, "table")
	case s.Tables == 0:
		return message.Count(s.Lists, "list")
	}
	return message.Count(s.Tables, "table") + ", " + message.Count(s.Lists, "list")
}

// Column describes one of the section's headers to the ontology. Its neighbours are those in the first table that has it.
func (s *Section) Column(header *Header) ontology.Column {
	about := ontology.Column{Section: s.Name, Header: header.Name, Hints: header.Hints, Values: header.Values, Joined: header.Joined}
	about.FormerHeader = header.Former
	about.Class, about.Listing = s.Shape.Class, s.Shape.Class != ""
	if header.layout != nil {
		about.Neighbours = namesOf(advice.Neighbours(header.layout, header.place))
	}
	return about
}

// MainHeaders names the section's biggest headers, by which the ontology judges what its rows are.
func (s *Section) MainHeaders() []string {
	return namesOf(s.Headers[:min(len(s.Headers), advice.MostNeighbours)])
}

func namesOf(headers []*Header) []string {
	names := make([]string, len(headers))
	for i, header := range headers {
		names[i] = header.Name
	}
	return names
}
