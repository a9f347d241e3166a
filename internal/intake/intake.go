// Package intake reads the files that users add, as documents.
package intake

import (
	"bufio"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"io"
	"iter"
	"path/filepath"
	"strings"

	"github.com/wikitab/wikitab/internal/document"
	"github.com/wikitab/wikitab/internal/sheet"
)

// Options overrule what Read would decide by itself.
type Options struct {
	Type      string // in place of the name's ending: csv, tsv, xls, xlsx, html, json, jl, jsonl, ndjson or json_lines
	Sheet     string // the only one of a workbook to read
	HeaderRow int    // its line, from 1
	Encoding  string // of text, such as windows-1252

	// OnSheet, if set, hears of each sheet before its rows, and of each that is passed over.
	OnSheet func(sheet.Layout)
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
// Rows share their Table; a sheet gets a new one, with more headers, when a row is longer than all before it.
func Read(name string, in io.Reader, options Options) iter.Seq2[document.Document, error] {
	return func(yield func(document.Document, error) bool) {
		if kind := strings.ToLower(options.Type + filepath.Ext(name)); strings.Contains(kind, "json") || strings.Contains(kind, "jl") {
			lines := bufio.NewScanner(in)
			lines.Buffer(nil, 64<<20)
			for line := 1; lines.Scan(); line++ {
				body := []byte(strings.TrimSpace(lines.Text()))
				if len(body) == 0 {
					continue
				}
				var own struct {
					ID json.RawMessage `json:"doc_id"`
				}
				doc := document.Document{ID: digest(body), Kind: document.JSON, File: name, Line: line, Body: body}
				err := json.Unmarshal(body, &own)
				if err != nil {
					doc, err = document.Document{}, &LineError{name, line, err}
				} else if own.ID != nil {
					doc.ID = strings.Trim(string(own.ID), `"`)
				}
				if !yield(doc, err) {
					return
				}
			}
			if err := lines.Err(); err != nil {
				yield(document.Document{}, fmt.Errorf("%s: %w", name, err))
			}
			return
		}
		for row, err := range sheet.Rows(in, options.OnSheet) {
			if err != nil {
				yield(document.Document{}, fmt.Errorf("%s: %w", name, err))
				return
			}
			id := digest(fmt.Appendf(nil, "%q%q", row.Table.Headers, row.Cells))
			if !yield(document.Document{ID: id, Kind: document.Row, File: name, Line: row.Line, Table: row.Table, Cells: row.Cells}, nil) {
				return
			}
		}
	}
}

func digest(content []byte) string {
	sum := sha256.Sum256(content)
	return hex.EncodeToString(sum[:8])
}
