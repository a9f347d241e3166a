package saved

import (
	"cmp"
	"slices"
)

// Mentions finds the rows that a statement is from. The RDF does not say, so it goes by the values that they share.
type Mentions struct {
	byName map[string][]mention // in the order of their rows
}

// mention is the first cell of a row that has a value.
type mention struct{ row, cell int }

// Add takes a row under a number, which must not be below an earlier one.
func (m *Mentions) Add(number int, row Row) {
	if m.byName == nil {
		m.byName = map[string][]mention{}
	}
	for i, cell := range row.Cells {
		name := cell.Name()
		mentions := m.byName[name]
		if len(mentions) == 0 || mentions[len(mentions)-1].row != number {
			m.byName[name] = append(mentions, mention{number, i})
		}
	}
}

// Has tells whether some row has a value.
func (m *Mentions) Has(v Value) bool { return len(m.byName[v.Name()]) > 0 }

// Both gives the first row that has two values.
func (m *Mentions) Both(a, b Value) (row int, found bool) {
	few, many := m.byName[a.Name()], m.byName[b.Name()]
	if len(few) > len(many) {
		few, many = many, few
	}
	for _, candidate := range few {
		_, found := slices.BinarySearchFunc(many, candidate, func(a, b mention) int { return cmp.Compare(a.row, b.row) })
		if found {
			return candidate.row, true
		}
	}
	return 0, false
}

// About gives the row in which a value stands furthest left, as a mountain does in its own row and not as another's parent.
func (m *Mentions) About(v Value) (row int, found bool) {
	const mostTried = 1000
	mentions := m.byName[v.Name()]
	if len(mentions) == 0 {
		return 0, false
	}
	return slices.MinFunc(mentions[:min(len(mentions), mostTried)], func(a, b mention) int { return cmp.Compare(a.cell, b.cell) }).row, true
}
