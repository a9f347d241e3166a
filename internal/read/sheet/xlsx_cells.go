package sheet

import (
	"bytes"
	"fmt"
	"html"
	"io"
	"strconv"
	"strings"
	"time"

	"github.com/wikitab/wikitab/internal/base/lazy"
)

// content is what stands inside a cell or a shared string, still escaped.
type content struct {
	value, formula []byte
	inline         bool // the value is text of the cell's own
}

// read goes on to the end of the element that the tags are at.
func (c *content) read(t *tags) error {
	c.value, c.formula, c.inline = c.value[:0], c.formula[:0], false
	if t.selfClosing {
		return nil
	}
	phonetic := false // a reading aid above Japanese text
	for depth := 1; t.next(); {
		switch {
		case t.selfClosing:
		case !t.closing:
			depth++
			phonetic = phonetic || string(t.name) == "rPh"
		case depth == 1:
			return nil
		default:
			depth--
			switch string(t.name) {
			case "rPh":
				phonetic = false
			case "f":
				c.formula = append(c.formula[:0], t.text...)
			case "v", "t":
				if !phonetic {
					c.value = append(c.value, t.text...)
					c.inline = t.name[0] == 't'
				}
			}
			if len(c.value) > 2*maxRowSize {
				return errLongText
			}
		}
	}
	return cutShort(t)
}

func cutShort(t *tags) error {
	if err := t.damage(); err != nil {
		return err
	}
	return damaged(io.ErrUnexpectedEOF)
}

// escaped is how a workbook writes a character that XML cannot hold.
var escaped = lazy.Regexp(`_x00[0-9A-Fa-f]{2}_`)

func unescape(raw []byte) string {
	text := html.UnescapeString(string(raw))
	if !strings.Contains(text, "_x00") {
		return text
	}
	return escaped().ReplaceAllStringFunc(text, func(code string) string {
		char, _ := strconv.ParseUint(code[2:6], 16, 8) // the pattern has checked it
		return string(rune(char))
	})
}

func (x *xlsx) readTexts(in io.Reader) error {
	var c content
	t := newTags(in)
	for t.next() {
		if string(t.name) != "si" || t.closing {
			continue
		}
		if err := c.read(t); err != nil {
			return err
		}
		if err := x.texts.add(unescape(c.value)); err != nil {
			return err
		}
	}
	return t.damage()
}

// readSheet reads the part twice, as what is merged is listed after the cells. So damage shows before any row is given.
func (x *xlsx) readSheet(name string, a *assembler) error {
	if err := x.with(name, func(in io.Reader) error { return readMerges(newTags(in), a) }); err != nil {
		return err
	}
	return x.with(name, func(in io.Reader) error { return x.readCells(newTags(in), a) })
}

func readMerges(t *tags, a *assembler) error {
	for t.skipTo("mergeCells"); t.next(); {
		if string(t.name) != "mergeCell" || t.closing {
			continue
		}
		var m merge
		from, to, _ := bytes.Cut(t.attribute("ref"), []byte(":"))
		m.top, m.left = position(from)
		m.bottom, m.right = position(to)
		if err := a.addMerge(m); err != nil {
			return err
		}
	}
	return t.damage()
}

// position reads a name such as B7. What is missing from it is -1.
func position(name []byte) (line, col int) {
	for len(name) > 0 && name[0] >= 'A' && col <= maxColumns {
		col, name = col*26+int(name[0]&31), name[1:]
	}
	return whole(name), col - 1
}

// whole is -1 for anything but a few digits.
func whole(digits []byte) int {
	if len(digits) == 0 || len(digits) > 9 {
		return -1
	}
	number := 0
	for _, digit := range digits {
		if digit < '0' || digit > '9' {
			return -1
		}
		number = number*10 + int(digit-'0')
	}
	return number
}

func (x *xlsx) readCells(t *tags, a *assembler) error {
	var c content
	var kind []byte
	line, col := 0, -1 // a row or a cell that states no position follows the last
	for t.next() {
		switch name := string(t.name); {
		case name == "sheetData" && (t.closing || t.selfClosing), name == "worksheet" && (t.closing || t.selfClosing):
			return nil
		case t.closing:
		case name == "row":
			if stated := whole(t.attribute("r")); stated > 0 {
				line = stated - 1
			}
			line, col = line+1, -1
		case name == "c":
			style := 0
			col, kind = col+1, kind[:0]
			for name, value := t.nextAttribute(); len(name) > 0; name, value = t.nextAttribute() {
				switch string(name) {
				case "r":
					if _, stated := position(value); stated >= 0 {
						col = stated
					}
				case "s":
					style = whole(value)
				case "t":
					kind = append(kind, value...)
				}
			}
			if err := c.read(t); err != nil {
				return err
			}
			text, err := x.cellText(&c, kind, style)
			if err != nil {
				return fmt.Errorf("line %d: %w", line, err)
			}
			if err := a.addCell(line, col, text); err != nil {
				return err
			}
		}
	}
	return cutShort(t)
}

func (x *xlsx) cellText(c *content, kind []byte, style int) (string, error) {
	value := bytes.TrimSpace(c.value)
	switch {
	case len(value) == 0 && len(c.formula) > 0 && string(kind) != "str": // written by a program that does not calculate
		return tidy("=" + unescape(c.formula)), nil
	case len(value) == 0:
		return "", nil
	case c.inline:
	case string(kind) == "s":
		return x.texts.get(whole(value))
	case string(kind) == "b":
		return boolean(string(value) == "1" || string(value) == "true"), nil
	case string(kind) == "d":
		if moment, err := time.Parse("2006-01-02T15:04:05", strings.TrimSuffix(string(value), "Z")); err == nil {
			return isoDate(moment), nil
		}
	case string(kind) == "n" || len(kind) == 0:
		if number, err := strconv.ParseFloat(string(value), 64); err == nil {
			return x.styles.text(number, style), nil
		}
	}
	return tidy(unescape(value)), nil
}
