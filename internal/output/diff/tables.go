package diff

import (
	"reflect"
	"slices"

	"github.com/wikitab/wikitab/internal/base/count"
	"github.com/wikitab/wikitab/internal/output/saved"
)

// manyRows is how many rows must share an edit for it to be told once, of their table.
const manyRows = 3

// diffTables compares the tables of one page. They are paired by their values, wherever they stand.
func diffTables(before, after []*saved.Table) (changes []Change) {
	pairs := pair(featuresOfTables(before), featuresOfTables(after))
	for i, table := range before { // tables that share few values may still stand in one place
		for j, other := range after {
			if pairs.areFree(i, j) && table.Section == other.Section && table.Caption == other.Caption {
				pairs.join(i, j)
			}
		}
	}
	for j, table := range after {
		if i := pairs.oldOf[j]; i == unpaired {
			changes = appendAll(changes, Added, table)
		} else {
			changes = appendNew(changes, diffTable(before[i], table))
		}
	}
	for i, table := range before {
		if pairs.newOf[i] == unpaired {
			changes = appendAll(changes, Removed, table)
		}
	}
	return joinMoves(changes)
}

// featuresOfTables include the section, which tells tables with the same values apart.
func featuresOfTables(tables []*saved.Table) []features {
	all := make([]features, len(tables))
	for i, table := range tables {
		all[i] = features{hash(table.Section), hash(table.Caption + table.Section)}
		for _, row := range table.Rows {
			for _, cell := range row.Cells {
				all[i] = append(all[i], hash(contentOf(cell.Value)))
			}
		}
		slices.Sort(all[i])
		all[i] = slices.Compact(all[i])
	}
	return all
}

func appendAll(changes []Change, action Action, table *saved.Table) []Change {
	for _, row := range table.Rows {
		changes = append(changes, Change{Action: action, Kind: OfRow, Place: table.Place, Row: row})
	}
	return changes
}

// appendNew tells of a heading once, however many tables stand under it.
func appendNew(changes, more []Change) []Change {
	for _, change := range more {
		isSame := func(other Change) bool { return other.Kind == OfTable && reflect.DeepEqual(other.Edits, change.Edits) }
		isOfHeading := change.Kind == OfTable && change.Edits[0].Part == Section
		if !isOfHeading || !slices.ContainsFunc(changes, isSame) {
			changes = append(changes, change)
		}
	}
	return changes
}

func diffTable(before, after *saved.Table) []Change {
	changes, columnEdits := diffRows(before, after)
	edits := append(placeEdits(before, after), columnEdits...)
	if len(edits) == 0 {
		return changes
	}
	return slices.Insert(changes, 0, Change{Action: Changed, Kind: OfTable, Place: after.Place, Edits: edits})
}

// diffRecords compares rows that stand in no table.
func diffRecords(place saved.Place, before, after []saved.Row) []Change {
	return diffTable(&saved.Table{Place: place, Rows: before}, &saved.Table{Place: place, Rows: after})
}

// placeEdits leave the address out, which has the revision.
func placeEdits(before, after *saved.Table) (edits []Edit) {
	if before.Section != after.Section {
		edits = append(edits, textEdit(Section, before.Section, after.Section))
	}
	if before.Caption != after.Caption {
		edits = append(edits, textEdit(Caption, before.Caption, after.Caption))
	}
	if !slices.Equal(before.Links, after.Links) {
		edits = append(edits, Edit{Part: PageLink, Old: resources(before.Links), New: resources(after.Links)})
	}
	return edits
}

func textEdit(part Part, before, after string) Edit {
	texts := func(text string) []saved.Value {
		if text == "" {
			return nil
		}
		return []saved.Value{{Text: text}}
	}
	return Edit{Part: part, Old: texts(before), New: texts(after)}
}

func resources(iris []string) (values []saved.Value) {
	for _, iri := range iris {
		values = append(values, saved.Value{IRI: iri})
	}
	return values
}

// joinMoves finds the rows that have left one table for another, as when a table is split. Many that go the same way
// are one change.
func joinMoves(changes []Change) (joined []Change) {
	var indexes [2][]int
	var rows [2][]features
	for i, change := range changes {
		if change.Action != Changed {
			side := count.If(change.Action == Added)
			indexes[side], rows[side] = append(indexes[side], i), append(rows[side], featuresOfRow(change.Row, nil))
		}
	}
	type route struct{ from, to string }
	routes, sizes, isGone := map[int]route{}, map[route]int{}, map[int]bool{}
	for i, j := range pairEqual(rows[oldSide], rows[newSide]).newOf {
		if j != unpaired {
			removed, added := indexes[oldSide][i], indexes[newSide][j]
			way := route{changes[removed].Section, changes[added].Section}
			routes[added], isGone[removed] = way, true
			sizes[way]++
		}
	}
	isTold := map[route]bool{}
	for i, change := range changes {
		way, hasMoved := routes[i]
		edit := textEdit(Section, way.from, way.to)
		switch {
		case isGone[i], hasMoved && (way.from == way.to || isTold[way]):
			continue
		case hasMoved && sizes[way] >= manyRows:
			isTold[way], edit.Rows = true, sizes[way]
			change = Change{Action: Changed, Kind: OfTable, Place: change.Place, Edits: []Edit{edit}}
		case hasMoved:
			change.Action, change.Edits = Changed, []Edit{edit}
		}
		joined = append(joined, change)
	}
	return joined
}
