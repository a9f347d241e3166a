package lists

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

// Cut makes a list of a page, with a table of its items' parts, and adds it to the page's size.
func Cut(page *doc.Document, section doc.Section, items []*Item, size *doc.Size) (doc.List, error) {
	table, err := tableOfItems(items, value.LocaleOf(page.Language), size)
	if err != nil {
		return doc.List{}, err
	}
	table.Section = section
	size.AddFrame(table, page.Title)
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = item.Text
	}
	return doc.List{Section: section, Items: len(items), Table: table, Texts: texts}, size.Check()
}

// tableOfItems has a row for each item, and a column for each part that some item has.
func tableOfItems(items []*Item, locale *value.Locale, size *doc.Size) (*doc.Table, error) {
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

func (i *Item) row(locale *value.Locale) [partCount]*doc.Cell {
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
