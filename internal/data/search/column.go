package search

import (
	"iter"
	"strings"

	"github.com/wikitab/wikitab/internal/base/tokenize"
	"github.com/wikitab/wikitab/internal/base/wire"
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
	column Column
	values []columnValue
	codes  map[string]int // places in values, by folded text
	folded []byte
	long   int

	table int // the one under way, with its texts and cells
	texts []string
	cells []cell
}

type columnValue struct {
	text string // in its first spelling
	postings
	table, inTable int // the last table that has it, and its place in that one's texts
}

type cell struct{ entry, text int }

// add gives an entry a value once, however often and in whatever spellings it comes.
func (c *columnBuilder) add(entry int, text string) {
	if len(text) > LongestValue {
		c.long++
		return
	}
	text = strings.TrimSpace(text)
	c.folded = tokenize.AppendFolded(c.folded[:0], text)
	code, known := c.codes[string(c.folded)]
	if !known {
		code = len(c.values)
		c.codes[string(c.folded)], c.values = code, append(c.values, columnValue{text: text})
	}
	v := &c.values[code]
	if known && v.last == entry {
		return
	}
	v.data.Int(entry - v.last)
	if v.last = entry; !known || v.table != c.table {
		v.table, v.inTable, c.texts = c.table, len(c.texts), append(c.texts, text)
	}
	c.cells = append(c.cells, cell{entry, v.inTable})
}

// endTable reads the table's texts as numbers and dates, each in the light of the others.
func (c *columnBuilder) endTable() {
	meanings, amounts := amountsOf(c.texts), wire.Writer(c.column.Amounts)
	for _, cell := range c.cells {
		amount := meanings[cell.text]
		switch amount.Scale {
		case NoScale:
			continue
		case Number:
			c.column.Numbers++
		case Date:
			c.column.Dates++
		}
		writeAmount(&amounts, cell.entry, amount)
	}
	c.column.Amounts, c.column.Filled = amounts, c.column.Filled+len(c.cells)
	c.table, c.texts, c.cells = c.table+1, c.texts[:0], c.cells[:0]
}

func (c *columnBuilder) finish() Column {
	c.endTable()
	values := wire.Writer{} // not nil, even if all are too long to be listed
	for _, v := range c.values {
		values.Text(v.text)
		values.Bytes(v.data)
	}
	column := c.column
	column.Filled, column.Distinct, column.Values = column.Filled+c.long, len(c.values)+c.long, values
	return column
}

// Entries are those that have a value.
type Entries string

// All gives each once. It ends at any damage.
func (e Entries) All() iter.Seq[int] {
	return func(yield func(int) bool) {
		for r, entry := wire.NewReader(string(e)), 0; r.More(); {
			if entry += r.Int(); r.Err() != nil || !yield(entry) {
				return
			}
		}
	}
}

// EachValue reads a column's Values. No two of them fold to the same text.
func EachValue(values string, visit func(text string, entries Entries)) error {
	r := wire.NewReader(values)
	for r.More() {
		visit(r.Text(), Entries(r.Text()))
	}
	return r.Err()
}

// isFloat marks the scale of an amount that is no whole number. Most are, and take a few bytes for their 8.
const isFloat = 1 << 2

func writeAmount(w *wire.Writer, entry int, amount Amount) {
	w.Int(entry)
	if whole := int(uint32(amount.Size)); float64(whole) == amount.Size {
		w.Int(int(amount.Scale))
		w.Int(whole)
	} else {
		w.Int(int(amount.Scale) | isFloat)
		w.Float(amount.Size)
	}
}

// EachAmount reads a column's Amounts.
func EachAmount(amounts string, visit func(entry int, amount Amount)) error {
	r := wire.NewReader(amounts)
	for r.More() {
		if entry, scale := r.Int(), Scale(r.Int()); scale&isFloat == 0 {
			visit(entry, Amount{scale, float64(r.Int())})
		} else {
			visit(entry, Amount{scale &^ isFloat, r.Float()})
		}
	}
	return r.Err()
}
