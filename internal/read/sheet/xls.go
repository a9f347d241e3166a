package sheet

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"

	"github.com/richardlehane/mscfb"
)

// maxXLS bounds memory, as the cells of such a file may come in any order. A sheet has at most 65,536 rows.
const maxXLS = 256 << 20

// No file that Excel writes comes near these.
const (
	maxStyles = 1 << 20
	maxRuns   = 2 << 20
)

var errOldExcel = errors.New("this workbook is from Excel 95 or before; " + saveAs)

// xls is a workbook of Excel 97 to 2003.
type xls struct {
	stream []byte
	texts  *sharedTexts
	styles styles
}

func openXLS(file *io.SectionReader, texts *sharedTexts) ([]grid, error) {
	stream, err := bookStream(file)
	if err != nil {
		return nil, err
	}
	return (&xls{stream: stream, texts: texts}).readBook()
}

func bookStream(file *io.SectionReader) ([]byte, error) {
	if file.Size() > maxXLS {
		return nil, fmt.Errorf("the workbook is past the limit of %d MB for xls; %s", maxXLS>>20, saveAs)
	}
	compound, err := mscfb.New(file)
	if err != nil {
		return nil, damaged(err)
	}
	missing := errNoWorkbook
	for _, entry := range compound.File {
		switch name := strings.ToLower(entry.Name); {
		case len(entry.Path) > 0: // in an embedded file
		case name == "encryptedpackage":
			missing = errPassword
		case name == "book":
			missing = errOldExcel
		case name == "workbook":
			if entry.Size < 0 || entry.Size > file.Size() {
				return nil, damaged(io.ErrUnexpectedEOF)
			}
			stream := make([]byte, entry.Size)
			if _, err := io.ReadFull(entry, stream); err != nil {
				return nil, damaged(err)
			}
			return stream, nil
		}
	}
	return nil, missing
}

func (x *xls) readBook() ([]grid, error) {
	const biff8 = 0x0600
	b := &biff{stream: x.stream}
	if !b.next() || b.kind != recBOF {
		return nil, damaged(errors.New("its first record is missing"))
	}
	if b.int(2) != biff8 {
		return nil, errOldExcel
	}
	var grids []grid
	for b.next() && b.kind != recEOF {
		if len(grids) > maxSheets {
			return nil, errSheets
		}
		if len(x.styles.formats) > maxStyles {
			return nil, damaged(errors.New("it has too many styles"))
		}
		switch b.kind {
		case recFilePass:
			return nil, errPassword
		case recDate1904:
			x.styles.from1904 = b.int(2) == 1
		case recFormat:
			id := b.int(2)
			x.styles.define(id, b.text(b.int(2)))
		case recXF:
			b.skip(2)
			x.styles.formats = append(x.styles.formats, b.int(2))
		case recBoundSheet:
			grids = append(grids, x.grid(b))
		case recSST:
			b.skip(4)
			for left := b.number(4); left > 0 && b.err == nil && (len(b.body) > 0 || b.continues()); left-- {
				if err := x.texts.add(b.text(b.int(2))); err != nil {
					return nil, err
				}
			}
		}
	}
	return grids, b.err
}

func (x *xls) grid(b *biff) grid {
	start, state, kind := b.int(4), b.int(1), b.int(1)
	g := grid{name: tidy(b.text(b.int(1))), records: assemble(func(a *assembler) error { return x.readSheet(start, a) })}
	if kind != 0 {
		g.unread = notCells
	} else if state&3 != 0 {
		g.unread = hidden
	}
	return g
}

// run is a stretch of the stream whose cells are all in one row.
type run struct{ row, from, to int }

func (x *xls) readSheet(start int, a *assembler) error {
	runs, err := x.survey(start, a)
	if err != nil {
		return err
	}
	slices.SortStableFunc(runs, func(r, s run) int { return r.row - s.row })
	for _, r := range runs {
		for b := (&biff{stream: x.stream, at: r.from}); b.at < r.to; {
			if !b.next() {
				return b.err
			}
			if !isCell(b.kind) {
				continue
			}
			if err := x.readCell(b, a); err != nil {
				return err
			}
		}
	}
	return nil
}

func isCell(kind int) bool {
	return slices.Contains([]int{recLabelSST, recNumber, recRK, recMulRK, recFormula, recBoolErr, recLabel, recRString}, kind)
}

// survey finds a sheet's rows and what is merged, and passes over the charts inside it.
func (x *xls) survey(start int, a *assembler) ([]run, error) {
	b := &biff{stream: x.stream, at: start}
	if !b.next() || b.kind != recBOF {
		return nil, damaged(errors.New("the sheet's first record is missing"))
	}
	var runs []run
	for depth, from := 1, b.at; depth > 0 && b.next(); from = b.at {
		switch {
		case len(runs) > maxRuns:
			return nil, fmt.Errorf("the sheet is past the limit of %d million cells out of order; %s", maxRuns>>20, saveAs)
		case b.kind == recBOF:
			depth++
		case b.kind == recEOF:
			depth--
		case depth > 1:
		case b.kind == recMergeCells:
			for left := b.int(2); left > 0 && b.err == nil; left-- {
				if err := a.addMerge(merge{top: b.int(2) + 1, bottom: b.int(2) + 1, left: b.int(2), right: b.int(2)}); err != nil {
					return nil, err
				}
			}
		case isCell(b.kind):
			if row := b.int(2); len(runs) == 0 || runs[len(runs)-1].row != row {
				runs = append(runs, run{row: row, from: from})
			}
			runs[len(runs)-1].to = b.at
		}
	}
	return runs, b.err
}

func (x *xls) readCell(b *biff, a *assembler) (err error) {
	kind, line, col := b.kind, b.int(2)+1, b.int(2)
	if kind == recMulRK {
		for ; len(b.body) > 6 && err == nil; col++ { // the last two bytes are the last column
			style := b.int(2)
			err = a.addCell(line, col, x.styles.text(b.rk(), style))
		}
		return err
	}
	style, text := b.int(2), ""
	switch kind {
	case recLabelSST:
		text, err = x.texts.get(b.int(4))
	case recLabel, recRString:
		text = tidy(b.text(b.int(2)))
	case recNumber:
		text = x.styles.text(math.Float64frombits(b.number(8)), style)
	case recRK:
		text = x.styles.text(b.rk(), style)
	case recBoolErr:
		value, isError := b.int(1), b.int(1) != 0
		text = boolean(value != 0)
		if isError {
			text = errorText(value)
		}
	case recFormula:
		text = x.result(b, style)
	}
	if err = cmp.Or(b.err, err); err != nil {
		return fmt.Errorf("line %d: %w", line, err)
	}
	return a.addCell(line, col, text)
}

// result is what a formula gave when the file was saved.
func (x *xls) result(b *biff, style int) string {
	const isText, isBoolean, isError = 0, 1, 2
	bits := b.number(8)
	if bits>>48 != 0xFFFF {
		return x.styles.text(math.Float64frombits(bits), style)
	}
	switch value := int(bits >> 16 & 0xFF); bits & 0xFF {
	case isText: // in a record of its own, perhaps after one for a shared or an array formula
		ahead := *b
		for ahead.next() && ahead.kind != recEOF && !isCell(ahead.kind) {
			if ahead.kind == recString {
				text := tidy(ahead.text(ahead.int(2)))
				b.err = cmp.Or(b.err, ahead.err)
				return text
			}
		}
	case isBoolean:
		return boolean(value != 0)
	case isError:
		return errorText(value)
	}
	return ""
}

var errorTexts = map[int]string{0x00: "#NULL!", 0x07: "#DIV/0!", 0x0F: "#VALUE!", 0x17: "#REF!", 0x1D: "#NAME?", 0x24: "#NUM!"}

func errorText(code int) string { return cmp.Or(errorTexts[code], "#N/A") }
