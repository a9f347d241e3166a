// Package sheet reads spreadsheets, as people and programs save them: csv, tsv, xls and xlsx.
package sheet

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"

	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/record"
)

// Read stops at the row that reaches one of these.
const (
	sampleBytes = 4 << 20
	sampleCells = 100_000
)

// Sheet is a table in memory, like a page's.
type Sheet struct {
	*doc.Table
	Layout
}

// Read gives the start of the first sheet that Rows would read. Its columns are the file's own, empty ones too.
func Read(in io.Reader, options Options) (*Sheet, error) {
	options.asSaved = true
	for t, err := range tables(in, options) {
		if err != nil {
			return nil, err
		}
		return t.sample()
	}
	return nil, ErrEmpty
}

func (t *table) sample() (*Sheet, error) {
	var rows [][]string
	size := 0
	for row, err := range t.rows {
		if IsRowError(err) {
			continue
		}
		if err != nil {
			return nil, inSheet(t.layout.Sheet, err)
		}
		size += textSize(row.Cells)
		rows = append(rows, row.Cells)
		if size >= sampleBytes || len(rows)*len(row.Cells) >= sampleCells {
			break
		}
	}
	plain, err := doc.PlainTable(t.names, rows)
	if err != nil {
		return nil, err
	}
	return &Sheet{plain, t.layout}, nil
}

// NoHeader, as the HeaderRow, makes every line a row.
const NoHeader = -1

// ErrEmpty says that a file has no text.
var ErrEmpty = errors.New("the file is empty")

// Options overrule what would be decided from the content.
type Options struct {
	Sheet     string // the only one of a workbook to read, hidden or not
	HeaderRow int    // its line, from 1
	Encoding  string // of text
	Tabs      bool   // text is said to be separated by tabs
	HTML      bool   // the text is a page, whose tables are the sheets
	Trust     Trust

	// OnSheet, if set, hears of each sheet before its rows, and of each that is passed over.
	OnSheet func(Layout)
	// OnComment, if set, hears of each line that is passed over as a comment.
	OnComment func(line int)

	asSaved bool // empty columns are kept, and so is a header that is all blank
}

// Layout is what was decided about a sheet.
type Layout struct {
	Sheet      string // its name in a workbook; else ""
	Unread     string // why it was passed over, such as "hidden"; "" if it was read
	HeaderLine int    // from 1; 0 with NoHeader
	HeaderRows int    // that were joined
	UnitsLine  int    // whose units were added to the headers; else 0
	Skipped    int    // the lines of text above the header, such as a title
	Separator  byte   // of a text file; else 0
}

// IsLeftOut tells whether the sheet may have rows that were not asked for.
func (l Layout) IsLeftOut() bool {
	return l.Unread == hidden || l.Unread == notChosen || l.Unread == blankHeader
}

// Row is a line of a sheet below its header.
type Row struct {
	Table *record.Table // a sheet gets a new one, with more headers, when a row has text outside its columns
	Line  int
	Cells []string // one for each header

	Unterminated bool // the text ends with no line break after it
}

// Rows streams the rows of every visible sheet. The content tells the format. Any error but a RowError ends the rows.
func Rows(in io.Reader, options Options) iter.Seq2[Row, error] {
	return func(yield func(Row, error) bool) {
		for t, err := range tables(in, options) {
			if err != nil {
				yield(Row{}, err)
				return
			}
			for row, err := range t.rows {
				if !yield(row, inSheet(t.layout.Sheet, err)) || err != nil && !IsRowError(err) {
					return
				}
			}
		}
	}
}

// tables gives at least one table, or an error. A table can be read until the next is asked for.
func tables(in io.Reader, options Options) iter.Seq2[*table, error] {
	return func(yield func(*table, error) bool) {
		var files scratch
		defer files.close()
		grids, err := openGrids(in, options, &files)
		if err != nil {
			yield(nil, err)
			return
		}
		failure := ErrEmpty
		onComment := options.OnComment
		if onComment == nil {
			onComment = func(int) {}
		}
		for g := range grids {
			pull, stop := iter.Pull2(g.records)
			t := &table{
				layout: Layout{Sheet: g.name, Unread: g.unread, Separator: g.separator},
				shared: &record.Table{Sheet: g.name, Decimal: g.decimal}, pull: pull, onComment: onComment,
			}
			err := t.open(options)
			if err == nil && options.OnSheet != nil {
				options.OnSheet(t.layout)
			}
			more := true
			switch {
			case err != nil || t.layout.Unread == "":
				failure = nil
				more = yield(t, inSheet(g.name, err)) && err == nil
			case failure != nil && t.layout.Unread == hidden:
				failure = fmt.Errorf("no visible sheet has text; name a hidden one, as in --sheet %q", g.name)
			case failure != nil && t.layout.Unread == blankHeader:
				failure = fmt.Errorf("line %d has no text, so it cannot be the header", options.HeaderRow)
			}
			stop()
			if !more {
				return
			}
		}
		if failure != nil {
			yield(nil, failure)
		}
	}
}

func openGrids(in io.Reader, options Options, files *scratch) (iter.Seq[grid], error) {
	buffered := bufio.NewReader(in)
	start, err := buffered.Peek(len(compoundMagic))
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	}
	if IsWorkbook(start) {
		grids, err := workbookGrids(buffered, start[0] == zipMagic[0], options.Sheet, files)
		return slices.Values(grids), err
	}
	if options.HTML {
		return htmlGrids(buffered, options)
	}
	g, err := textGrid(buffered, options)
	return slices.Values([]grid{g}), err
}

func inSheet(name string, err error) error {
	if name == "" || err == nil {
		return err
	}
	return fmt.Errorf("sheet %q: %w", name, err)
}
