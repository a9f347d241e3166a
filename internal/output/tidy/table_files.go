package tidy

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/wikitab/wikitab/internal/base/guard"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/header"
	"github.com/wikitab/wikitab/internal/model/tabular"
)

// This file gives each table a file of its own, with its cells as the page has them.

// Renderer prints tables in a format, which is named by its ending: txt, csv or json.
type Renderer struct {
	Render tabular.Renderer
	Format string
}

// Rendered is the content of a table's file.
type Rendered struct {
	origin
	stem, ending string
	headers      string
	text         []byte
	titleBytes   int // of the text, which a later stretch leaves out
	rows         int
	goesOn       bool // it is a later stretch of the spreadsheet before it
}

// Tables prints each of a document's tables alone.
func (r Renderer) Tables(d *doc.Document) []Rendered {
	rendered, alone := make([]Rendered, len(d.Tables)), *d
	for i, table := range d.Tables {
		alone.Tables = []*doc.Table{table}
		if r.Format == "csv" {
			alone.Tables[0] = withDistinctHeaders(table)
		}
		one := Rendered{
			origin: newOrigin(d, table, i+1), stem: Stem(pageName(d, table)), ending: r.Format,
			text: r.Render(&alone), rows: len(table.Rows), goesOn: table.OfSheet.GoesOn,
		}
		var headers []string
		for _, column := range table.Columns {
			headers = append(headers, header.OneLine(column.Header))
		}
		one.headers = strings.Join(headers, separator)
		if r.Format == "csv" {
			one.text = bytes.TrimSuffix(one.text, []byte("\n")) // the empty line between tables
			first := csv.NewReader(bytes.NewReader(one.text))
			_, _ = first.Read() // it has just been written
			one.titleBytes = int(first.InputOffset())
		}
		rendered[i] = one
	}
	return rendered
}

// withDistinctHeaders names blank and repeated headers as rules do, since a data frame needs a name for each column.
func withDistinctHeaders(table *doc.Table) *doc.Table {
	named := *table
	named.Columns = slices.Clone(table.Columns)
	for i := range named.Columns {
		named.Columns[i].Header = named.Columns[i].Key
	}
	return &named
}

// TableFiles is a folder of such files, with an index.
type TableFiles struct {
	Folder *guard.Folder
	Count  int

	last   Rendered // its line of the index waits, since it may go on
	name   string   // of its file
	number int      // in that name
}

// Add writes the tables of the next document.
func (f *TableFiles) Add(tables []Rendered) error {
	for _, table := range tables {
		if table.goesOn && table.stem == f.last.stem && table.headers == f.last.headers {
			f.last.rows += table.rows
			table.text = table.text[table.titleBytes:]
		} else if err := f.start(table); err != nil {
			return err
		}
		if err := f.Folder.Append(f.name, table.text); err != nil {
			return err
		}
	}
	return nil
}

// start numbers on where documents have one name, as the captures of a crawl and the sheets of a dataset may.
func (f *TableFiles) start(table Rendered) error {
	if err := f.indexLast(); err != nil {
		return err
	}
	if table.stem != f.last.stem {
		f.number = 0
	}
	for isTaken := true; isTaken; isTaken = f.Folder.Has(f.name) {
		f.number++
		f.name = fmt.Sprintf("%s-%02d.%s", table.stem, f.number, table.ending)
	}
	f.last = table
	f.Count++
	return nil
}

// indexLast writes the index's titles if there is no table yet.
func (f *TableFiles) indexLast() error {
	line := []string{"file", "page", "revision", "section", "caption", "table_number", "rows", "headers"}
	if t := &f.last; f.Count > 0 {
		line = []string{f.name, t.page, t.revision, t.section, t.caption, t.table, strconv.Itoa(t.rows), t.headers}
	}
	return f.Folder.Append(IndexFile, tabular.AppendCSVRow(nil, line))
}

// Commit ends the index, and then is the folder's.
func (f *TableFiles) Commit(gaps guard.Gaps) (string, error) {
	if err := f.indexLast(); err != nil {
		return "", err
	}
	return f.Folder.Commit(gaps)
}
