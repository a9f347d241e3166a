// Package outline notes which tables a run's pages have and what maps them, and finds what a later run has lost of that.
package outline

import (
	"cmp"
	"encoding/json"
	"hash/crc64"
	"maps"
	"slices"
	"strings"
)

// Page is the tables of a page, or its lists. The two are apart, since a run may read only one of them.
type Page struct {
	Name     string  `json:"name"`
	OfLists  bool    `json:"lists,omitempty"`
	Revision int64   `json:"revision,omitempty"`
	Tables   []Table `json:"tables,omitempty"`
}

// Table is a table's place and headers, and what takes it.
type Table struct {
	Section string   `json:"section"`
	Rows    int      `json:"rows"`
	Columns []Column `json:"columns"`
	HasRule bool     `json:"rule,omitempty"`   // its section has a property or a subject, or is skipped
	Recipe  string   `json:"recipe,omitempty"` // the one that takes it
}

// Column is a header, and what names it.
type Column struct {
	Header string `json:"header"`
	Rule   string `json:"rule,omitempty"`  // the header as its rule has it, even if that skips it
	Field  string `json:"field,omitempty"` // the recipe's name for it

	Property string `json:"property,omitempty"` // of the ontology, if the automatic mapping has given it one
}

func (c Column) isNamed() bool { return c.Rule != "" || c.Field != "" }

type pageKey struct {
	name    string
	ofLists bool
}

func (p *Page) key() pageKey { return pageKey{p.Name, p.OfLists} }

// size is about what the outline takes in memory.
func (p *Page) size() int {
	const perPage, perTable, perColumn = 150, 80, 65
	size := perPage + len(p.Name)
	for _, table := range p.Tables {
		size += perTable + len(table.Section)
		for _, column := range table.Columns {
			size += perColumn + len(column.Header)
		}
	}
	return size
}

var crcTable = crc64.MakeTable(crc64.ECMA)

// rank shuffles pages in the same way in every run.
func (p *Page) rank() uint64 { return crc64.Checksum([]byte(p.Name), crcTable) }

// Sample is the outlines of a run's pages. Past a size it keeps those of the lowest ranks, so two runs keep the same pages.
// The zero value is empty.
type Sample struct {
	pages   map[pageKey]Page
	size    int
	topRank uint64 // pages above it are left out; 0 until the first is
}

const (
	// sampleBytes keeps a run's memory flat. It holds about 1,000 pages of ten tables.
	sampleBytes = 4 << 20
	// largestPage keeps one page from taking the room of all others.
	largestPage = sampleBytes / 16
)

// Add keeps the first outline of a page.
func (s *Sample) Add(p Page) {
	_, isKnown := s.pages[p.key()]
	if isKnown || s.topRank != 0 && p.rank() > s.topRank || p.size() > largestPage {
		return
	}
	s.put(p)
	if s.size > sampleBytes+sampleBytes/4 {
		s.cutTo(sampleBytes)
	}
}

// put copies the texts, which may be parts of a page's larger ones.
func (s *Sample) put(p Page) {
	if s.pages == nil {
		s.pages = map[pageKey]Page{}
	}
	p.Name = strings.Clone(p.Name)
	for i := range p.Tables {
		table := &p.Tables[i]
		table.Section = strings.Clone(table.Section)
		for c := range table.Columns {
			table.Columns[c].Header = strings.Clone(table.Columns[c].Header)
		}
	}
	s.pages[p.key()] = p
	s.size += p.size()
}

func (s *Sample) cutTo(size int) {
	for _, p := range slices.Backward(s.Pages()) {
		if s.size <= size {
			s.topRank = p.rank()
			return
		}
		delete(s.pages, p.key())
		s.size -= p.size()
	}
}

// IsEmpty tells whether the run has read no page for its tables or lists.
func (s Sample) IsEmpty() bool { return len(s.pages) == 0 }

// Pages lists the outlines by their ranks.
func (s Sample) Pages() []Page {
	return slices.SortedFunc(maps.Values(s.pages), func(a, b Page) int {
		switch {
		case a.Name != b.Name:
			return cmp.Or(cmp.Compare(a.rank(), b.rank()), cmp.Compare(a.Name, b.Name))
		case a.OfLists == b.OfLists:
			return 0
		case a.OfLists:
			return 1
		}
		return -1
	})
}

// MarshalJSON writes a list.
func (s Sample) MarshalJSON() ([]byte, error) { return json.Marshal(s.Pages()) }

// UnmarshalJSON reads that list.
func (s *Sample) UnmarshalJSON(data []byte) error {
	var pages []Page
	err := json.Unmarshal(data, &pages)
	for _, p := range pages {
		s.Add(p)
	}
	return err
}
