package tables

import (
	"slices"

	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/reshape"
	"github.com/wikitab/wikitab/ontology"
)

// unpivotCross is the automatic mapping's unpivot. A column with a remembered rule keeps its property.
func (t *tableWriter) unpivotCross() *doc.Table {
	if t.Form != doc.GridForm {
		return t.Table
	}
	return reshape.UnpivotCross(t.Table, func(key string) bool {
		column := ontology.Column{Lang: t.document.Chapter.Language(), Section: t.section, Header: key}
		return t.Mapper.Adviser.Remembered(column).Rule.Decided()
	})
}

// layoutOfRules undoes a transposition where the settings are about the columns as the page has them.
func (t *tableWriter) layoutOfRules() *doc.Table {
	original := t.Untransposed
	if original == nil || t.match != nil {
		return t.Table
	}
	isUnpivoted := func(column doc.Column) bool {
		_, picked := t.shape.Unpivot.Split(column.Key)
		return picked
	}
	hasRule := func(column doc.Column) bool { return t.rules.Header(t.section, column.Key).Decided() }
	// The corner is left out, since both layouts may have it.
	for _, isNamed := range []func(doc.Column) bool{isUnpivoted, hasRule} {
		switch {
		case slices.ContainsFunc(t.Columns[1:], isNamed):
			return t.Table
		case slices.ContainsFunc(original.Columns[1:], isNamed):
			return original
		}
	}
	return t.Table
}
