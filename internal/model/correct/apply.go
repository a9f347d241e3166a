package correct

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/report"
)

// Set is a job's corrections, indexed by their pages. Goroutines share it. The zero value has none.
type Set struct {
	all    []Correction
	byPage map[string][]int
}

// NewSet takes corrections in which Check has found no fault.
func NewSet(corrections []Correction) Set {
	s := Set{all: corrections, byPage: map[string][]int{}}
	for i, c := range corrections {
		key := pageKey(c.Page)
		s.byPage[key] = append(s.byPage[key], i)
	}
	return s
}

func pageKey(name string) string {
	return strings.ToLower(cmp.Or(titleOf(name), wiki.CleanTitle(name)))
}

// Of gives the indexes of a document's corrections. A dataset's documents have none: they are the user's own to edit.
func (s Set) Of(d *doc.Document) []int {
	if len(s.all) == 0 || d.IsStored() {
		return nil
	}
	return s.byPage[pageKey(d.ShortName())]
}

// Apply gives the document as if the page had been corrected, and what became of each of its corrections.
// It never changes the document that it is given. All corrections find their rows in that one, so their order does not count.
func (s Set) Apply(d *doc.Document) (*doc.Document, []report.Correction) {
	indexes := s.Of(d)
	if len(indexes) == 0 {
		return d, nil
	}
	finder, byTable := NewFinder(d), map[*doc.Table]*edits{}
	outcomes := make([]report.Correction, len(indexes))
	for i, index := range indexes {
		c := s.all[index]
		outcomes[i].Index = index
		places := finder.Find(c)
		if len(places) != 1 {
			outcomes[i].Problem = finder.whyNotOne(c, places)
			continue
		}
		table := places[0].Table
		if byTable[table] == nil {
			byTable[table] = newEdits()
		}
		outcomes[i].Problem = finder.addEdits(byTable[table], c, places[0])
	}
	corrected := *d
	corrected.Tables, corrected.Lists = slices.Clone(d.Tables), slices.Clone(d.Lists)
	for i, table := range d.Tables {
		if e := byTable[table]; e != nil {
			corrected.Tables[i] = e.applyTo(table)
		}
	}
	for i, list := range d.Lists {
		if e := byTable[list.Table]; e != nil {
			corrected.Lists[i] = e.applyToList(list)
		}
	}
	return &corrected, outcomes
}

// addEdits takes all of a correction or, where it contradicts an earlier one, nothing. It then says so.
func (f *Finder) addEdits(to *edits, c Correction, place Place) (problem string) {
	texts, links := map[position]string{}, map[position]string{}
	for _, cell := range c.Set {
		texts[position{place.Row, f.Column(place.Table, cell.Header)}] = cell.Text
	}
	for _, cell := range c.Link {
		links[position{place.Row, f.Column(place.Table, cell.Header)}] = f.document.Chapter.Capitalize(titleOf(cell.Text))
	}
	for column := range place.Table.Columns {
		at := position{place.Row, column}
		if differs(to.texts, texts, at) || differs(to.links, links, at) {
			return fmt.Sprintf("contradicts an earlier one for the row's cell %q; keep one of them.", place.Table.Columns[column].Key)
		}
	}
	to.add(texts, links)
	if c.Drop {
		to.dropped[place.Row] = true
	}
	return ""
}

func differs(a, b map[position]string, at position) bool {
	first, inFirst := a[at]
	second, inSecond := b[at]
	return inFirst && inSecond && first != second
}
