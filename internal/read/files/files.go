// Package files reads the files that users add, as records: rows, JSON objects, pages, texts and the records of crawls.
package files

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"iter"

	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/model/record"
	"github.com/wikitab/wikitab/internal/read/sheet"
)

// Options overrule what Read would decide by itself.
type Options struct {
	Type      string // in place of the name's ending: one of Endings, or json_lines
	Sheet     string // the only one of a workbook to read
	HeaderRow int    // its line, from 1; or sheet.NoHeader
	Encoding  string // of text, such as windows-1252
	IDField   string // the column or key whose value is each document's ID; FileField for pages and texts

	// OnSheet, if set, hears of each sheet before its rows, and of each that is passed over.
	OnSheet func(sheet.Layout)
	// OnComment, if set, hears of each line that is passed over as a comment.
	OnComment func(line int)
}

// LineError is a line that is no document. Reading goes on after it; any other error is the last thing that Read gives.
type LineError struct {
	File string
	Line int
	Err  error
}

func (e *LineError) Error() string { return fmt.Sprintf("%s:%d: %v", e.File, e.Line, e.Err) }
func (e *LineError) Unwrap() error { return e.Err }

// Read gives a file's documents, with no Dataset. Every error names the file. The caller may keep the documents.
// Identical rows or objects have the same ID: it is for the store to number repeats.
// Rows share their Table; a sheet gets a new one, with more headers, when a row has text outside its columns.
func Read(name string, in io.Reader, options Options) iter.Seq2[record.Record, error] {
	return func(yield func(record.Record, error) bool) {
		if err := (&reader{name, options, yield}).read(in); err != nil && !errors.Is(err, errStopped) {
			yield(record.Record{}, fmt.Errorf("%s: %w", name, err))
		}
	}
}

// ReadSheet gives the start of a spreadsheet's first sheet. Every error names the file.
func ReadSheet(name string, in io.Reader, options Options) (*sheet.Sheet, error) {
	table, err := readSheet(name, in, options)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return table, nil
}

func readSheet(name string, in io.Reader, options Options) (*sheet.Sheet, error) {
	content, format, err := open(name, in, options)
	if err != nil {
		return nil, err
	}
	if format == crawl {
		return nil, errors.New("this is a WARC file, and no table")
	}
	return sheet.Read(content, options.forSheet(name, format == htmlTables))
}

func (o Options) forSheet(name string, isHTML bool) sheet.Options {
	trust := sheet.Unnamed
	if o.Type != "" || o.HeaderRow != 0 {
		trust = sheet.Told
	} else if kindsByEnding[ending(name)] != 0 {
		trust = sheet.Named
	}
	return sheet.Options{
		Sheet: o.Sheet, HeaderRow: o.HeaderRow, Encoding: o.Encoding, OnSheet: o.OnSheet, OnComment: o.OnComment,
		Tabs: typeName(o.Type) == "tsv" || ending(name) == "tsv", HTML: isHTML, Trust: trust,
	}
}

// errStopped unwinds a reader whose documents are no longer wanted.
var errStopped = errors.New("stopped")

// reader's methods return only what ends the reading.
type reader struct {
	name    string
	options Options
	yield   func(record.Record, error) bool
}

func (r *reader) read(in io.Reader) error {
	content, format, err := open(r.name, in, r.options)
	switch {
	case err != nil:
		return err
	case format == htmlPage:
		return r.readHTML(content)
	case format == plainText:
		return r.readText(content)
	case format == crawl:
		return r.readCrawl(in, content)
	case format == jsonValues:
		text, err := sheet.Decode(content, r.options.Encoding)
		if err != nil {
			return err
		}
		return r.readJSON(bufio.NewReaderSize(text, peeked))
	}
	return r.readRows(content, format == htmlTables)
}

func (r *reader) give(found record.Record) error {
	found.File = r.name
	if r.options.IDField != "" {
		var err error
		if found.ID, err = ownID(found, r.options.IDField); err != nil {
			return err
		}
	}
	if !r.yield(found, nil) {
		return errStopped
	}
	return nil
}

func (r *reader) reject(line int, why error) error {
	if !r.yield(record.Record{}, &LineError{r.name, line, why}) {
		return errStopped
	}
	return nil
}

func (r *reader) readHTML(in io.Reader) error {
	body, err := sheet.ReadHTML(in, r.options.Encoding, maxPage)
	if err != nil {
		return err
	}
	if err := cmp.Or(checkPage(body), wiki.CheckSaved(body)); err != nil {
		return err
	}
	unterminated := !bytes.HasSuffix(body, []byte("\n"))
	return r.give(record.Record{ID: digest(body), Kind: record.HTML, Body: body, Unterminated: unterminated})
}

func (r *reader) readRows(in io.Reader, isHTML bool) error {
	var ids rowIDs
	for row, err := range sheet.Rows(in, r.options.forSheet(r.name, isHTML)) {
		if tooMany := checkRow(row.Cells); tooMany != nil {
			err = &sheet.RowError{Line: row.Line, Err: tooMany}
		}
		if bad, ok := errors.AsType[*sheet.RowError](err); ok {
			if err := r.reject(bad.Line, bad.Err); err != nil {
				return err
			}
			continue
		}
		if err != nil {
			return withAdvice(err)
		}
		found := record.Record{
			ID: ids.of(row.Table, row.Cells), Kind: record.Row, Line: row.Line,
			Table: row.Table, Cells: row.Cells, Unterminated: row.Unterminated, InWorkbook: !isHTML && row.Table.Sheet != "",
		}
		if err := r.give(found); err != nil {
			return err
		}
	}
	return nil
}

func withAdvice(err error) error {
	if errors.Is(err, sheet.ErrNoTable) {
		return fmt.Errorf("%w; %s; if it is a table, give --type csv", err, readsProse)
	}
	return err
}
