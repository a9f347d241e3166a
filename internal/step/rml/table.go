package rml

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/wikitab/wikitab/internal/base/buffer"
	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/model/record"
	"github.com/wikitab/wikitab/internal/read/sheet"
	"github.com/wikitab/wikitab/internal/step/rml/pick"
)

// errNotHeader says that a line lacks a column that the mapping needs.
var errNotHeader = errors.New("not the header")

// readTable takes a file as standard CSV if its first line has the mapping's columns. Otherwise the sheet package
// finds the separator and the header. It does not give a text file's cells, as it tidies their spaces.
func (r *reading) readTable() error {
	start := make([]byte, 16)
	err := r.withFile(func(in io.Reader) error {
		n, _ := io.ReadFull(in, start) // a failure comes again below
		start = start[:n]
		return nil
	})
	if err != nil {
		return err
	}
	if sheet.IsWorkbook(start) {
		return r.withFile(r.readWorkbook)
	}
	if len(r.references) > 0 {
		err := r.withText(func(in io.Reader) error { return r.readCSV(in, sheet.Layout{Separator: ','}) })
		if !errors.Is(err, errNotHeader) {
			return err
		}
	}
	layout, err := r.layout()
	if err != nil {
		return err
	}
	return r.withText(func(in io.Reader) error { return r.readCSV(in, layout) })
}

func (r *reading) layout() (layout sheet.Layout, err error) {
	err = r.withFile(func(in io.Reader) error {
		for _, err := range sheet.Rows(in, sheet.Options{OnSheet: func(found sheet.Layout) { layout = found }}) {
			if sheet.IsRowError(err) { // giveRow reports it
				return nil
			}
			return err
		}
		return nil
	})
	return layout, err
}

func (r *reading) readCSV(in io.Reader, layout sheet.Layout) error {
	meter := pick.NewMeter(withLineFeeds(in), layout.Separator)
	rows := csv.NewReader(meter)
	rows.Comma, rows.FieldsPerRecord, rows.ReuseRecord = rune(layout.Separator), -1, true
	width, err := r.readHeader(rows, layout)
	line := layout.HeaderLine
	for err == nil {
		meter.Reset()
		if r.current.cells, err = rows.Read(); err == nil {
			line, _ = rows.FieldPos(0)
			err = r.giveRow(line, width)
		}
	}
	if errors.Is(err, pick.ErrLarge) {
		return fmt.Errorf("the row after line %d is %w; a quote may be left open", max(line, 1), err)
	}
	if fault, ok := errors.AsType[*csv.ParseError](err); ok {
		return fmt.Errorf(`line %d has a stray quote; put its cell in quotes, and write "" for a quote inside`, fault.StartLine)
	} else if errors.Is(err, io.EOF) && r.stopped == nil {
		return nil
	}
	return err
}

// withLineFeeds mends a file whose lines end in a carriage return alone, as Excel for the Mac may save it.
func withLineFeeds(in io.Reader) io.Reader {
	buffered := bufio.NewReaderSize(in, 64<<10)
	if start, _ := buffered.Peek(buffered.Size()); bytes.Contains(start, []byte("\n")) || !bytes.Contains(start, []byte("\r")) {
		return buffered
	}
	return buffer.Watch(buffered, func(piece []byte) error {
		copy(piece, bytes.ReplaceAll(piece, []byte("\r"), []byte("\n")))
		return nil
	})
}

// readHeader goes by the first line that has all the columns, up to the last of the layout's header.
func (r *reading) readHeader(rows *csv.Reader, layout sheet.Layout) (width int, err error) {
	rows.LazyQuotes = true // a title may have any text
	defer func() { rows.LazyQuotes = false }()
	fault := errNotHeader
	for {
		names, err := rows.Read()
		if errors.Is(err, io.EOF) {
			return 0, fault
		} else if err != nil {
			return 0, err
		}
		line, _ := rows.FieldPos(0)
		err = r.findColumns(names)
		if err == nil && (line >= layout.HeaderLine || len(r.references) > 0 && len(names) > 1) {
			return len(names), nil
		}
		if line == layout.HeaderLine {
			fault = err
		}
		if line >= layout.HeaderLine+layout.HeaderRows-1 {
			return 0, fault
		}
	}
}

func (r *reading) findColumns(names []string) error {
	r.current.columns = make([]int, len(r.references))
	for i, reference := range r.references {
		at := slices.Index(names, reference.column)
		if at < 0 {
			at = slices.IndexFunc(names, func(name string) bool { return strings.TrimSpace(name) == reference.column })
		}
		if at < 0 {
			return r.mapping.failure(reference.line, "%s has no column %q%s",
				r.File, reference.column, message.Choices(reference.column, names))
		}
		if slices.Contains(names[at+1:], names[at]) {
			return r.mapping.failure(reference.line, "%s has several columns named %q", r.File, reference.column)
		}
		r.current.columns[i] = at
	}
	return nil
}

func (r *reading) giveRow(line, width int) error {
	isEmpty := true
	for i, cell := range r.current.cells {
		if !utf8.ValidString(cell) {
			return sheet.CheckText(cell, line)
		}
		if i >= width && strings.TrimSpace(cell) != "" {
			return fmt.Errorf("line %d has more cells than the header; put a cell that holds the separator in quotes", line)
		}
		isEmpty = isEmpty && strings.TrimSpace(cell) == ""
	}
	if isEmpty {
		return nil
	}
	return r.give(line)
}

// readWorkbook reads the first visible sheet that has rows.
func (r *reading) readWorkbook(in io.Reader) error {
	var first, last *record.Table
	for row, err := range sheet.Rows(in, sheet.Options{}) {
		if err != nil {
			return err
		}
		first = cmp.Or(first, row.Table)
		if row.Table.Sheet != first.Sheet {
			break
		}
		if row.Table != last {
			if err := r.findColumns(row.Table.Headers); err != nil {
				return err
			}
		}
		last = row.Table
		r.current.cells = row.Cells
		if err := r.give(row.Line); err != nil {
			return err
		}
	}
	return nil
}
