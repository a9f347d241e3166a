package sheet

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/atomicfile"
	"github.com/wikitab/wikitab/internal/model/record"
)

const (
	zipMagic      = "PK\x03\x04"
	compoundMagic = "\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1"
)

const (
	maxWorkbook = 1 << 30
	maxMerges   = 2_000_000 // in a sheet
	maxSheets   = 10_000
)

const saveAs = "save it as xlsx or csv"

var (
	errPassword   = errors.New("the workbook has a password; save it without one")
	errSheets     = errors.New("the workbook is past the limit of 10,000 sheets")
	errNoWorkbook = errors.New("this is an Office file, but no workbook")
)

func damaged(cause error) error { return fmt.Errorf("the workbook is damaged or cut short: %w", cause) }

// IsWorkbook tells whether a file starts as xls and xlsx files do. Other archives and Office files do so too.
func IsWorkbook(start []byte) bool {
	return bytes.HasPrefix(start, []byte(zipMagic)) || bytes.HasPrefix(start, []byte(compoundMagic))
}

// scratch is the temporary files of one reading.
type scratch []*os.File

func (s *scratch) create() (*os.File, error) {
	file, err := atomicfile.Scratch()
	if err == nil {
		*s = append(*s, file)
	}
	return file, err
}

func (s *scratch) close() {
	for _, file := range *s {
		_ = file.Close() // nothing in it is wanted
	}
}

// workbookGrids copies the file first, as neither format can be read from start to end.
func workbookGrids(in io.Reader, zipped bool, chosen string, files *scratch) ([]grid, error) {
	file, err := files.create()
	if err != nil {
		return nil, err
	}
	size, err := io.Copy(atomicfile.ScratchWriter(file), io.LimitReader(in, maxWorkbook+1))
	if err != nil {
		return nil, err
	}
	if size > maxWorkbook {
		return nil, fmt.Errorf("the workbook is past the limit of %d GB; save it as csv", maxWorkbook>>30)
	}
	open := openXLS
	if zipped {
		open = openXLSX
	}
	grids, err := open(io.NewSectionReader(file, 0, size), &sharedTexts{files: files})
	if err != nil {
		return nil, err
	}
	for i := range grids {
		grids[i].decimal = record.CertainPoint
	}
	return grids, choose(grids, chosen)
}

// choose leaves only the named sheet to be read, if one is named.
func choose(grids []grid, name string) error {
	if name == "" {
		return nil
	}
	var names []string
	found := false
	for i := range grids {
		g := &grids[i]
		names = append(names, g.name)
		isChosen := strings.EqualFold(g.name, tidy(name))
		found = found || isChosen
		if !isChosen {
			g.unread = notChosen
		} else if g.unread == hidden {
			g.unread = ""
		}
	}
	if !found {
		return fmt.Errorf("it has no sheet %q, only %q", name, names)
	}
	return nil
}

// merge is a block of cells that shows as one. Lines count from 1, and columns from 0.
type merge struct {
	top, bottom, left, right int
	text                     string
}

// assembler makes rows of a sheet's cells, which come row by row.
type assembler struct {
	yield   func(gridRow, error) bool
	waiting []merge // by their top
	active  []merge
	row     gridRow
	size    int // of the row's text
	width   int // of the last row
}

// errStopped unwinds a reader whose rows are no longer wanted.
var errStopped = errors.New("stopped")

// assemble makes a grid's rows of a function that reads its cells.
func assemble(read func(*assembler) error) func(yield func(gridRow, error) bool) {
	return func(yield func(gridRow, error) bool) {
		a := &assembler{yield: yield}
		err := read(a)
		if err == nil {
			err = a.flush()
		}
		if err != nil && !errors.Is(err, errStopped) {
			yield(gridRow{}, err)
		}
	}
}

// addMerge must come before the cells.
func (a *assembler) addMerge(m merge) error {
	if len(a.waiting) == maxMerges {
		return fmt.Errorf("it is past the limit of %d million merged cells", maxMerges/1_000_000)
	}
	if 0 <= m.left && m.left <= m.right && m.right < maxColumns {
		a.waiting = append(a.waiting, m)
	}
	return nil
}

// addCell takes text that is tidy.
func (a *assembler) addCell(line, col int, text string) error {
	switch {
	case text == "":
		return nil
	case line < max(a.row.line, 1):
		return damaged(fmt.Errorf("line %d is out of order", line))
	case col >= maxColumns:
		return tooWide(line)
	case line > a.row.line:
		if err := a.flush(); err != nil {
			return err
		}
		a.row = gridRow{line: line, afterGap: line > a.row.line+1, fields: make([]string, 0, a.width), literal: true}
		a.size = 0
	}
	a.size += len(text)
	if a.size > maxRowSize {
		return tooLong(line)
	}
	a.row.set(col, text)
	return nil
}

func (a *assembler) flush() error {
	r := a.row
	if r.line == 0 {
		slices.SortFunc(a.waiting, func(m, n merge) int { return cmp.Or(m.top-n.top, m.left-n.left) })
		return nil
	}
	a.active = slices.DeleteFunc(a.active, func(m merge) bool { return m.bottom < r.line })
	for ; len(a.waiting) > 0 && a.waiting[0].top <= r.line; a.waiting = a.waiting[1:] {
		m := a.waiting[0]
		m.text = r.at(m.left)
		if m.top == r.line && m.text != "" && len(a.active) < maxColumns {
			a.active = append(a.active, m)
		}
	}
	r.merges = slices.Clone(a.active)
	a.width = len(r.fields)
	if !a.yield(r, nil) {
		return errStopped
	}
	return nil
}
