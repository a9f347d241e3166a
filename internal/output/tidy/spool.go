// Package tidy writes rows as a folder of rectangular CSV files, with an index and CSVW metadata.
//
// A file's columns and their types are known only when all pages are read. So a run first writes a spool, with a record
// for each table. Write reads that twice: to lay the files out, and to fill them.
package tidy

import (
	"bufio"
	"cmp"
	"context"
	"encoding/binary"
	"errors"
	"io"

	"github.com/wikitab/wikitab/internal/base/count"
	"github.com/wikitab/wikitab/internal/base/wire"
)

// The types of the spool's records.
const (
	tableRecord = iota
	statementRecord
)

// origin is where a table stands.
type origin struct {
	page, revision, section, caption string
	table                            string // its number
}

func (o origin) write(w *wire.Writer) {
	for _, text := range [...]string{o.page, o.revision, o.section, o.caption, o.table} {
		w.Text(text)
	}
}

func readOrigin(r *wire.Reader) origin {
	return origin{r.Text(), r.Text(), r.Text(), r.Text(), r.Text()}
}

// line is a line of CSV: some fields between the columns that every file has.
func (o origin) line(row string, fields ...string) []string {
	line := make([]string, 0, len(leadingColumns)+len(fields)+len(trailingColumns))
	line = append(line, o.page, o.revision, o.section, o.caption)
	return append(append(line, fields...), o.table, row)
}

// tableHead starts a table's record. Its rows follow, each with its number, its point and a cell for each column.
type tableHead struct {
	origin
	file, recipe string
	columns      []columnHead
}

type columnHead struct {
	name, header string
	property     string // in this table; may be ""
	ownProperty  string // the dbp: property of its name
	isOfRecipe   bool
}

func (h *tableHead) write(w *wire.Writer) {
	h.origin.write(w)
	w.Text(h.file)
	w.Text(h.recipe)
	w.Int(len(h.columns))
	for _, c := range h.columns {
		for _, text := range [...]string{c.name, c.header, c.property, c.ownProperty} {
			w.Text(text)
		}
		w.Int(count.If(c.isOfRecipe))
	}
}

func readTableHead(r *wire.Reader) *tableHead {
	readColumn := func(r *wire.Reader) columnHead {
		return columnHead{r.Text(), r.Text(), r.Text(), r.Text(), r.Int() != 0}
	}
	return &tableHead{readOrigin(r), r.Text(), r.Text(), wire.List(r, readColumn)}
}

// row is a row of the spool.
type row struct {
	number, point string
	cells         []cell
}

// read uses the row's memory again.
func (w *row) read(r *wire.Reader) {
	w.number, w.point = r.Text(), r.Text()
	for i := range w.cells {
		w.cells[i].read(r)
	}
}

// eachRecord gives a reader of each record, after its type. The texts that it reads share the record's memory.
func eachRecord(ctx context.Context, spool *io.SectionReader, use func(recordType int, r *wire.Reader) error) error {
	in := bufio.NewReaderSize(io.NewSectionReader(spool, 0, spool.Size()), 1<<16)
	for ctx.Err() == nil {
		size, err := binary.ReadUvarint(in)
		switch {
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
			return err
		case size > uint64(spool.Size()):
			return wire.ErrDamaged
		}
		record := make([]byte, size)
		if _, err := io.ReadFull(in, record); err != nil {
			return err
		}
		r := wire.Own(record)
		if err := cmp.Or(use(r.Int(), r), r.Err()); err != nil {
			return err
		}
	}
	return ctx.Err()
}
