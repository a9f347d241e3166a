package index

import (
	"strings"

	"github.com/wikitab/wikitab/internal/packed"
)

// LongestValue is the size in bytes up to which a value can be a facet's, or be asked for whole.
const LongestValue = 300

// Column is the values that a segment's entries have of one field.
type Column struct {
	Name             string
	Filled, Distinct int
	Numbers, Dates   int    // how many of the filled are such
	Values           []byte // for EachValue
	Amounts          []byte // for EachAmount
}

type columnBuilder struct {
	name     string
	texts    []string
	codes    map[string]int // places in texts, of those of the table under way
	meanings []Amount       // of the texts of the tables that have ended
	variety  int            // the most texts that one table has
	cells    []cell
	long     int
}

type cell struct{ entry, code int }

func (c *columnBuilder) add(entry int, text string) {
	if len(text) > LongestValue {
		c.long++
		return
	}
	text = strings.TrimSpace(text)
	code, known := c.codes[text]
	if !known {
		code = len(c.texts)
		c.codes[text], c.texts = code, append(c.texts, text)
	}
	c.cells = append(c.cells, cell{entry, code})
}

func (c *columnBuilder) endTable() {
	c.meanings, c.variety = append(c.meanings, amountsOf(c.texts[len(c.meanings):])...), max(c.variety, len(c.codes))
	clear(c.codes)
}

func (c *columnBuilder) finish() Column {
	c.endTable()
	column := Column{Name: c.name, Filled: len(c.cells) + c.long, Distinct: c.variety + c.long}
	var values, amounts packed.Writer
	values.Texts(c.texts)
	last := 0
	for _, cell := range c.cells {
		values.Int(cell.entry - last)
		last = cell.entry
		values.Int(cell.code)
		amount := c.meanings[cell.code]
		switch amount.Scale {
		case NoScale:
			continue
		case Number:
			column.Numbers++
		case Date:
			column.Dates++
		}
		amounts.Int(cell.entry)
		amounts.Int(int(amount.Scale))
		amounts.Float(amount.Size)
	}
	column.Values, column.Amounts = values, amounts
	return column
}

// EachValue reads a column's Values. It calls judge once for each text, and then visit for each entry that has a text,
// with what judge said of it.
func EachValue[Verdict any](values string, judge func(text string) Verdict, visit func(entry int, verdict Verdict)) error {
	r := packed.NewReader(values)
	verdicts := packed.List(r, func(r *packed.Reader) Verdict { return judge(r.Text()) })
	for entry := 0; r.More(); {
		entry += r.Int()
		if code := r.Int(); code >= 0 && code < len(verdicts) {
			visit(entry, verdicts[code])
		} else {
			r.Fail()
		}
	}
	return r.Err()
}

// EachAmount reads a column's Amounts.
func EachAmount(amounts string, visit func(entry int, amount Amount)) error {
	r := packed.NewReader(amounts)
	for r.More() {
		visit(r.Int(), Amount{Scale(r.Int()), r.Float()})
	}
	return r.Err()
}
