package tidy

import (
	"cmp"
	"context"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/wikitab/wikitab/internal/base/guard"
	"github.com/wikitab/wikitab/internal/base/wire"
	"github.com/wikitab/wikitab/internal/model/tabular"
)

// Summary is what a folder holds.
type Summary struct {
	Files, Rows int // of recipes and kinds
	OtherCells  int
}

// writer fills a folder.
type writer struct {
	layout
	folder             *guard.Folder
	statements, others file
	text               []byte
}

// Write makes the files of a spool.
func Write(ctx context.Context, spool *io.SectionReader, folder *guard.Folder) (Summary, error) {
	w := &writer{
		layout: layout{files: map[string]*file{}}, folder: folder,
		statements: file{name: statementsFile, fields: statementColumns}, others: file{name: OtherCellsFile, fields: otherCellColumns},
	}
	err := eachRecord(ctx, spool, func(recordType int, r *wire.Reader) error {
		if recordType == tableRecord {
			w.addTable(r)
		}
		return nil
	})
	if err != nil {
		return Summary{}, err
	}
	for _, f := range w.files {
		f.settle()
	}
	err = eachRecord(ctx, spool, func(recordType int, r *wire.Reader) error {
		if recordType == tableRecord {
			return w.writeTable(r)
		}
		return w.writeStatement(r)
	})
	if err != nil {
		return Summary{}, err
	}
	return w.finish()
}

// writeLine starts a file with its titles. Given no line, it does only that.
func (w *writer) writeLine(f *file, line []string) error {
	w.text = w.text[:0]
	isFirst := !w.folder.Has(f.name)
	if isFirst {
		w.text = tabular.AppendCSVRow(w.text, titles(framed(f.fields)))
	}
	if isFirst && line != nil { // DuckDB expects no quotes in a file whose start has none
		w.text, line = append(tabular.AppendQuoted(w.text, line[0]), ','), line[1:]
	}
	if line != nil {
		w.text = tabular.AppendCSVRow(w.text, line)
	}
	return w.folder.Append(f.name, w.text)
}

func (w *writer) writeStatement(r *wire.Reader) error {
	from, row, fields := readOrigin(r), r.Text(), r.Texts()
	w.statements.rows++
	return w.writeLine(&w.statements, from.line(row, fields...))
}

func (w *writer) writeTable(r *wire.Reader) error {
	head := readTableHead(r)
	f := cmp.Or(w.files[head.file], &file{})
	columns := make([]*column, len(head.columns))
	for i := range columns {
		columns[i] = f.byName[head.columns[i].name]
	}
	line := head.line("", make([]string, len(f.fields))...)
	fields := line[len(leadingColumns) : len(leadingColumns)+len(f.fields)]
	for next := (row{cells: make([]cell, len(columns))}); r.More(); {
		next.read(r)
		clear(fields)
		line[len(line)-1] = next.number
		for i, c := range columns {
			switch {
			case next.cells[i].isEmpty():
			case c != nil && c.first >= 0:
				c.fill(fields[c.first:], &next.cells[i])
			default:
				if err := w.writeOtherCell(head, &next, i); err != nil {
					return err
				}
			}
		}
		if f.name == "" {
			continue
		}
		if err := w.writeLine(f, line); err != nil {
			return err
		}
	}
	return nil
}

func (w *writer) writeOtherCell(head *tableHead, from *row, column int) error {
	parts := &from.cells[column].parts
	w.others.rows++
	return w.writeLine(&w.others, head.line(from.number, head.file, from.point, head.columns[column].header,
		cmp.Or(parts[textPart], parts[wordsPart]), parts[lexicalPart], parts[unitPart], parts[iriPart], parts[urlPart]))
}

// finish writes the index and the metadata, which list the largest files first.
func (w *writer) finish() (Summary, error) {
	summary := Summary{Files: len(w.files), OtherCells: w.others.rows}
	files := slices.SortedFunc(maps.Values(w.files), func(a, b *file) int { return cmp.Or(b.rows-a.rows, cmp.Compare(a.name, b.name)) })
	for _, f := range files {
		summary.Rows += f.rows
	}
	files = append(files, &w.statements)
	if w.others.rows > 0 {
		files = append(files, &w.others)
	}
	indexHead := tabular.AppendCSVRow(nil, []string{"file", "recipe", "pages", "tables", "rows", "columns", "first_page"})
	err := cmp.Or(w.writeLine(&w.statements, nil),
		w.folder.Append(IndexFile, indexHead), w.folder.Append(metadataFile, []byte(metadataHead)))
	for i := 0; i < len(files) && err == nil; i++ {
		err = w.describe(files[i], i == 0)
	}
	return summary, cmp.Or(err, w.folder.Append(metadataFile, []byte(metadataTail)))
}

func (w *writer) describe(f *file, isFirst bool) (err error) {
	pages, tables, names := "", "", titles(f.fields)
	if f.tables > 0 {
		pages, tables, names = strconv.Itoa(f.pages), strconv.Itoa(f.tables), nil
	}
	for _, c := range f.columns {
		names = append(names, c.name)
	}
	line := []string{f.name, f.recipe, pages, tables, strconv.Itoa(f.rows), strings.Join(names, " "), f.firstPage}
	if err := w.folder.Append(IndexFile, tabular.AppendCSVRow(nil, line)); err != nil {
		return err
	}
	w.text = w.text[:0]
	if !isFirst {
		w.text = append(w.text, ',')
	}
	w.text, err = appendMetadata(w.text, f.name, framed(f.fields))
	if err != nil {
		return err
	}
	return w.folder.Append(metadataFile, w.text)
}
