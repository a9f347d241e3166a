package tabular

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/emit"
	"github.com/wikitab/wikitab/internal/model/header"
)

// Renderer prints the tables of one page.
type Renderer = func(*doc.Document) []byte

// Rows gives a table's headers, and then its data rows. Dividers come last, as the column "(group)".
func Rows(table *doc.Table) [][]string {
	rows := append([][]string{headers(table)}, cells(table)...)
	if groups := beside(table, doc.Groups); groups != nil {
		for i, group := range append([]string{header.Group}, groups...) {
			rows[i] = append(rows[i], group)
		}
	}
	return rows
}

func headers(table *doc.Table) []string {
	names := make([]string, len(table.Columns))
	for i, column := range table.Columns {
		names[i] = column.Header
	}
	return names
}

func cells(table *doc.Table) [][]string {
	rows := make([][]string, len(table.Rows))
	for i, row := range table.Rows {
		rows[i] = make([]string, len(row.Cells))
		for j, cell := range row.Cells {
			rows[i][j] = cell.Text
		}
	}
	return rows
}

func beside(table *doc.Table, column doc.Beside) []string {
	if !table.Has(column) {
		return nil
	}
	names := make([]string, len(table.Rows))
	for i, row := range table.Rows {
		if cell := column.Cell(row); cell != nil {
			names[i] = cell.Text
		}
	}
	return names
}

// title is the address of a crawl's page, which has no other.
func title(p *doc.Document) string { return cmp.Or(p.Title, p.File) }

func place(table *doc.Table) string {
	if len(table.Section.Path) == 0 {
		return header.Lead
	}
	return strings.Join(table.Section.Path, " / ")
}

// Text is for people: each table under its page, section and title, and then the rows that are no data.
func Text(p *doc.Document) []byte {
	var text []byte
	for _, table := range p.Tables {
		heading := title(p) + " > " + place(table)
		if table.Title != "" {
			heading += ": " + table.Title
		}
		text = AppendAligned(fmt.Appendln(text, message.Printable(heading)), Rows(table), true)
		for _, row := range table.Other {
			if !row.Kind.IsHeading() {
				text = fmt.Appendf(text, "(%s) %s\n", row.Kind, OneLine(row.String()))
			}
		}
		text = append(text, '\n')
	}
	return text
}

// CSV gives each table a header row, and an empty line after it. The first two columns are the page and the section.
func CSV(p *doc.Document) []byte {
	var text []byte
	for _, table := range p.Tables {
		rows := Rows(table)
		lead := []string{"(page)", "(section)"}
		for i, row := range rows {
			rows[i], lead = slices.Concat(lead, row), []string{title(p), place(table)}
		}
		text = append(AppendCSV(text, rows), '\n')
	}
	return text
}

type pageRecord struct {
	Title    string        `json:"title"`
	Lang     string        `json:"lang"`
	Revision int64         `json:"revision,omitempty"`
	Tables   []tableRecord `json:"tables"`
}

type tableRecord struct {
	Section    []string         `json:"section"`
	Title      string           `json:"title,omitempty"`
	Reshaped   string           `json:"reshaped,omitempty"`
	Headers    []string         `json:"headers"`
	Rows       [][]string       `json:"rows"`
	Cells      [][]emit.Content `json:"cells,omitempty"`
	Groups     []string         `json:"groups,omitempty"`
	Marks      []string         `json:"marks,omitempty"`
	OtherRows  [][]string       `json:"other_rows"`
	OtherKinds []doc.Kind       `json:"other_kinds,omitempty"`
}

// JSON is one line for the page.
func JSON(p *doc.Document) []byte {
	return JSONWith(p, func(*doc.Table) [][]emit.Content { return nil })
}

// JSONWith also gives what a function finds in each table's cells.
func JSONWith(p *doc.Document, contents func(*doc.Table) [][]emit.Content) []byte {
	record := pageRecord{Title: title(p), Lang: p.Language, Revision: p.Revision, Tables: []tableRecord{}}
	for _, table := range p.Tables {
		one := tableRecord{
			Section: append([]string{}, table.Section.Path...), Title: table.Title, Reshaped: string(table.Reshaped),
			Headers: headers(table), Rows: cells(table), Cells: contents(table),
			Groups: beside(table, doc.Groups), Marks: beside(table, doc.Marks), OtherRows: [][]string{},
		}
		for _, row := range table.Other {
			one.OtherRows, one.OtherKinds = append(one.OtherRows, row.Cells), append(one.OtherKinds, row.Kind)
		}
		record.Tables = append(record.Tables, one)
	}
	return AppendJSON(nil, record)
}
