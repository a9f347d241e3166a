package search

import (
	"iter"
	"strings"
	"unicode"

	"github.com/wikitab/wikitab/internal/base/tokenize"
	"github.com/wikitab/wikitab/internal/base/wire"
)

// LongestValue is the size in bytes up to which a value can be a facet's, or be asked for whole.
const LongestValue = 300

// Column is the values that a segment's entries have of one field.
type Column struct {
	Summary
	Values  []byte // for EachValue
	Amounts []byte // for EachAmount
}

type columnBuilder struct {
	column  Column
	values  []columnValue
	codes   map[string]int // places in values, by folded text
	folded  []byte
	amounts wire.Writer
	untyped []cell
	runs    runBuilder
}

type columnValue struct {
	text string // in its first spelling
	postings
}

type cell struct{ entry, code int }

// add gives an entry a value once, however often and in whatever spellings it comes.
func (c *columnBuilder) add(entry int, field Field) {
	if field.Use != Alias {
		if c.runs.end == 0 {
			c.column.Name = field.Name // as a page writes it
		}
		c.runs.add(entry)
	}
	if len(field.Text) > LongestValue {
		c.column.Filled++
		return
	}
	text := OneLine(field.Text)
	if text == "" {
		return
	}
	c.folded = tokenize.AppendFolded(c.folded[:0], text)
	code, known := c.codes[string(c.folded)]
	if !known {
		code = len(c.values)
		c.codes[string(c.folded)] = code
		c.values = append(c.values, columnValue{text: text})
	}
	v := &c.values[code]
	if known && v.last == entry {
		return
	}
	v.data.Int(entry - v.last)
	v.last = entry
	c.column.Filled++
	if field.IsTyped {
		c.addAmount(entry, field.Amount)
	} else {
		c.untyped = append(c.untyped, cell{entry, code})
	}
}

// OneLine is the form in which whole values are listed and compared: with single spaces between their words.
func OneLine(text string) string {
	isOddSpace := func(r rune) bool { return r != ' ' && unicode.IsSpace(r) }
	if !strings.Contains(text, "  ") && !strings.ContainsFunc(text, isOddSpace) {
		return strings.TrimSpace(text)
	}
	return strings.Join(strings.Fields(text), " ")
}

func (c *columnBuilder) addAmount(entry int, amount Amount) {
	switch amount.Scale {
	case NoScale:
		return
	case Number:
		c.column.Numbers++
	case Date:
		c.column.Dates++
	}
	writeAmount(&c.amounts, entry, amount)
}

// finish reads the untyped texts as numbers and dates, each in the light of the others.
func (c *columnBuilder) finish(locale Locale) Column {
	texts := make([]string, len(c.values))
	for _, cell := range c.untyped {
		texts[cell.code] = c.values[cell.code].text
	}
	amounts := locale.textAmounts(texts)
	for _, cell := range c.untyped {
		c.addAmount(cell.entry, amounts[cell.code])
	}
	values := wire.Writer{} // not nil, even if all are too long to be listed
	for _, v := range c.values {
		values.Text(v.text)
		values.Bytes(v.data)
	}
	column := c.column
	c.runs.flush()
	column.runs = string(c.runs.written)
	column.Values, column.Amounts = values, c.amounts
	return column
}

// Entries are those that have a value.
type Entries string

// All gives each once. It ends at any damage.
func (e Entries) All() iter.Seq[int] {
	return func(yield func(int) bool) {
		entry := 0
		for r := wire.NewReader(string(e)); r.More(); {
			entry += r.Int()
			if r.Err() != nil || !yield(entry) {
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
