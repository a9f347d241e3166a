package wikihtml

import (
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/header"
	"github.com/wikitab/wikitab/internal/model/value"
)

// The places of an item's parts in its row.
const (
	itemPart = iota
	yearPart
	isbnPart
	parentPart
	textPart
	partCount
)

var partKeys = [partCount]string{header.Item, header.Year, header.ISBN, header.Parent, header.Text}

// finish joins the lists that continue each other, and makes a table of each.
func (r *listReader) finish(size *doc.Size) ([]doc.List, error) {
	var lists []doc.List
	locale := value.LocaleOf(r.page.Language)
	for next := 0; next < len(r.found); {
		section, items := r.found[next].section, r.found[next].items
		for next++; next < len(r.found) && r.found[next].joins; next++ {
			items = append(items, r.found[next].items...)
		}
		table, err := tableOfItems(items, locale, size)
		if err != nil {
			return nil, err
		}
		table.Section = section
		size.AddFrame(table, r.page.Title)
		if err := size.Check(); err != nil {
			return nil, err
		}
		texts := make([]string, len(items))
		for i, item := range items {
			texts[i] = item.Text
		}
		lists = append(lists, doc.List{Section: section, Items: len(items), Table: table, Texts: texts})
	}
	return lists, nil
}

// tableOfItems has a row for each item, and a column for each part that some item has.
func tableOfItems(items []*item, locale *value.Locale, size *doc.Size) (*doc.Table, error) {
	var filled [partCount]bool
	rows := make([][partCount]*doc.Cell, len(items))
	for i, item := range items {
		rows[i] = item.row(locale)
		for part, cell := range rows[i] {
			filled[part] = filled[part] || cell != doc.NoCell
			size.AddContent(cell, 1)
		}
		if err := size.Check(); err != nil {
			return nil, err
		}
	}
	table := &doc.Table{Form: doc.ListForm, Rows: make([]doc.Row, len(rows))}
	for part, key := range partKeys {
		if filled[part] {
			table.Columns = append(table.Columns, doc.Column{Header: key, Key: key})
		}
	}
	size.Cells += len(rows) * len(table.Columns)
	for i := range rows {
		kept := rows[i][:0]
		for part, cell := range rows[i] {
			if filled[part] {
				kept = append(kept, cell)
			}
		}
		table.Rows[i].Cells = kept
	}
	return table, nil
}

func (i *item) row(locale *value.Locale) [partCount]*doc.Cell {
	own := i.cut(locale)
	row := [partCount]*doc.Cell{itemPart: &own.head, yearPart: &own.year, isbnPart: &own.isbn, parentPart: doc.NoCell, textPart: &own.rest}
	if i.parent != nil {
		above := i.parent.cut(locale)
		row[parentPart] = &above.name
		if above.isDate && own.year.Text == "" && !own.hasYears {
			own.year = above.year
		}
	}
	for part, cell := range row {
		if cell.Text == "" {
			row[part] = doc.NoCell
		}
	}
	return row
}
