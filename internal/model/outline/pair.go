package outline

import (
	"cmp"
	"slices"

	"github.com/wikitab/wikitab/internal/base/count"
	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/model/header"
)

// shape is a table's names as rules compare them.
type shape struct {
	section string
	headers []string
	rows    int
}

func shapesOf(p *Page) []shape {
	shapes := make([]shape, len(p.Tables))
	for i, table := range p.Tables {
		shapes[i] = shape{header.Fold(table.Section), foldedHeaders(&table), table.Rows}
	}
	return shapes
}

func foldedHeaders(table *Table) []string {
	headers := make([]string, len(table.Columns))
	for i, column := range table.Columns {
		headers[i] = header.Fold(column.Header)
	}
	return headers
}

// pairTables gives, for each table that a page had, the index of the one that it has become, or -1.
func pairTables(before, now *Page) []int {
	was, is := shapesOf(before), shapesOf(now)
	pairs, isTaken := slices.Repeat([]int{-1}, len(was)), make([]bool, len(is))
	for i := range was { // most are unchanged
		for j := range is {
			if !isTaken[j] && was[i].section == is[j].section && was[i].rows == is[j].rows && slices.Equal(was[i].headers, is[j].headers) {
				pairs[i], isTaken[j] = j, true
				break
			}
		}
	}
	type candidate struct {
		was, is  int
		likeness float64
	}
	var candidates []candidate
	for i := range was {
		for j := range is {
			if pairs[i] >= 0 || isTaken[j] {
				continue
			}
			if likeness := was[i].likeness(is[j], before.OfLists); likeness > 0 {
				candidates = append(candidates, candidate{i, j, likeness})
			}
		}
	}
	slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(b.likeness, a.likeness) })
	for _, c := range candidates {
		if pairs[c.was] < 0 && !isTaken[c.is] {
			pairs[c.was], isTaken[c.is] = c.is, true
		}
	}
	return pairs
}

// likeness is 0 if the other is probably another table.
func (s shape) likeness(other shape, ofLists bool) float64 {
	const half, nearlyAll = 0.5, 0.75
	common := 0
	for _, name := range s.headers {
		common += count.If(slices.Contains(other.headers, name))
	}
	headers := float64(common) / float64(max(len(s.headers), len(other.headers), 1))
	rows := float64(min(s.rows, other.rows)) / float64(max(s.rows, other.rows, 1))
	hasSameSize := len(s.headers) == len(other.headers) && rows >= nearlyAll
	switch {
	case s.section == other.section && (headers >= half || hasSameSize):
		return 1 + 2*headers + rows
	case headers >= half && (!ofLists || rows >= nearlyAll): // all lists have much the same headers
		return 2*headers + rows
	}
	return 0
}

// successor gives the column that one of a table's has become, or nil: that with its header, or a new one in its place.
func successor(before, now *Table, index int) *Column {
	was, is := foldedHeaders(before), foldedHeaders(now)
	if at := slices.Index(is, was[index]); at >= 0 {
		return &now.Columns[at]
	}
	var added []string
	for _, name := range is {
		if !slices.Contains(was, name) {
			added = append(added, name)
		}
	}
	if near := message.Closest(was[index], added); len(near) > 0 {
		return &now.Columns[slices.Index(is, near[0])]
	}
	// Its place is counted from the nearest column at its left that is still there.
	place := index
	for left := index - 1; left >= 0; left-- {
		if at := slices.Index(is, was[left]); at >= 0 {
			place = at + index - left
			break
		}
	}
	gone := slices.DeleteFunc(slices.Clone(was), func(name string) bool { return slices.Contains(is, name) })
	switch {
	case place < len(is) && slices.Contains(added, is[place]):
		return &now.Columns[place]
	case len(gone) == 1 && len(added) == 1:
		return &now.Columns[slices.Index(is, added[0])]
	}
	return nil
}
