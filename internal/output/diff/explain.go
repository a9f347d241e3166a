package diff

import (
	"slices"

	"github.com/wikitab/wikitab/internal/output/saved"
)

// explain gives each of a page's changed statements to the changed row that it is from, or else a change of its own.
func explain(changes []Change, statements []Statement, tables []*saved.Table) []Change {
	if len(statements) == 0 {
		return changes
	}
	var changedRows, allRows saved.Mentions
	for i, change := range changes {
		changedRows.Add(i, change.Row)
		changedRows.Add(i, change.before)
	}
	for _, table := range tables {
		for _, row := range table.Rows {
			allRows.Add(0, row)
		}
	}
	for _, statement := range statements {
		if i, found := sourceOf(statement, &changedRows, &allRows); found {
			changes[i].Explains = append(changes[i].Explains, statement)
		} else {
			changes = append(changes, Change{Action: statement.action(), Kind: OfStatement, Statement: &statement})
		}
	}
	return changes
}

func sourceOf(s Statement, changedRows, allRows *saved.Mentions) (change int, found bool) {
	subject := saved.Value{IRI: s.Subject}
	objects := slices.DeleteFunc([]*saved.Value{s.New, s.Old}, func(v *saved.Value) bool { return v == nil })
	for _, object := range objects {
		if change, found := changedRows.Both(subject, *object); found {
			return change, true
		}
	}
	// The object may be a class, a converted measure or the page's topic, which no cell has.
	if allRows.Has(subject) {
		return changedRows.About(subject)
	}
	// So may the subject be the topic.
	for _, object := range objects {
		if change, found := changedRows.About(*object); found {
			return change, true
		}
	}
	return 0, false
}
