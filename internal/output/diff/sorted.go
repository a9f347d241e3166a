package diff

import (
	"cmp"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/count"
	"github.com/wikitab/wikitab/internal/base/diskmap"
	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/base/wire"
	"github.com/wikitab/wikitab/internal/output/saved"
)

// This file fills the two sorts that bring together what is to be compared.

// The first byte of a value that is sorted by page.
const (
	tableTag     = 't' // then the side, a serial number, and a table's place or one of its rows
	recordTag    = 'r' // then the row, and the side
	statementTag = 's'
)

const (
	serialBytes = 8
	// keyJoint stands between a statement's subject and property in a key. A record's key starts with it.
	keyJoint = "\x01"
	// mostRecords is how many changed rows of a dataset are paired at once.
	mostRecords = 20_000
)

// sideWriter hands one output to the sorts.
type sideWriter struct {
	side             side
	toPage, toCancel diskmap.Add
	serial           uint64 // keeps tables and rows in their order
	buffer           wire.Writer
}

func (w *sideWriter) addPage(page *saved.Page) error {
	for _, table := range page.Tables {
		w.addTable(table)
	}
	if page.Records != nil {
		for _, row := range page.Records.Rows {
			w.addRecord(page.Records.Page, row)
		}
	}
	for _, triple := range page.Statements {
		w.buffer = w.buffer[:0]
		saved.ValueOf(triple.Object).Pack(&w.buffer)
		w.buffer.Int(w.side)
		saved.PackIRI(&w.buffer, page.IRI)
		w.toCancel(saved.ValueOf(triple.Subject).IRI+keyJoint+string(triple.Predicate), w.buffer)
	}
	return nil
}

func (w *sideWriter) startTablePart() {
	w.serial++
	w.buffer = binary.BigEndian.AppendUint64(append(w.buffer[:0], tableTag, byte(w.side)), w.serial)
}

func (w *sideWriter) addTable(table *saved.Table) {
	w.startTablePart()
	table.Pack(&w.buffer)
	w.buffer.Texts(table.Links)
	w.buffer.Int(len(table.Rows))
	w.toPage(table.Page, w.buffer)
	for _, row := range table.Rows {
		w.startTablePart()
		row.Pack(&w.buffer)
		w.toPage(table.Page, w.buffer)
	}
}

// addRecord files a row under its content, so that its name does not count.
func (w *sideWriter) addRecord(page string, row saved.Row) {
	w.buffer = w.buffer[:0]
	saved.Row{Cells: row.Cells}.Pack(&w.buffer)
	content := sha256.Sum256(w.buffer)
	w.buffer = append(w.buffer[:0], recordTag)
	row.Pack(&w.buffer)
	w.buffer.Int(w.side)
	w.toCancel(keyJoint+hex.EncodeToString(content[:sha256.Size/2])+keyJoint+page, w.buffer)
}

// canceller takes the values of one statement's subject and property, or the copies of one record,
// and passes on those that only one side has.
type canceller struct {
	toPage diskmap.Add
	key    string
	values [][]byte
}

func (c *canceller) add(key string, value []byte) error {
	c.key, c.values = key, append(c.values, value)
	return nil
}

func (c *canceller) end() error {
	values := c.values
	c.values = c.values[:0]
	subject, rest, _ := strings.Cut(c.key, keyJoint)
	if subject != "" {
		return c.cancelStatements(subject, rdf.IRI(rest), values)
	}
	_, page, _ := strings.Cut(rest, keyJoint)
	var copies [2][][]byte
	for _, value := range values {
		side := value[len(value)-1]
		copies[side] = append(copies[side], value)
	}
	shared := min(len(copies[oldSide]), len(copies[newSide]))
	for _, value := range slices.Concat(copies[oldSide][shared:], copies[newSide][shared:]) {
		c.toPage(page, value)
	}
	return nil
}

// object is a value of a statement, with the first page that says it.
type object struct {
	saved.Value
	page  string
	sides [2]bool
}

func (c *canceller) cancelStatements(subject string, property rdf.IRI, values [][]byte) error {
	var objects []object
	for _, packed := range values {
		reader := wire.Own(packed)
		value, side, page := saved.UnpackValue(reader), reader.Int(), saved.UnpackIRI(reader)
		if reader.Err() != nil {
			return reader.Err()
		}
		if len(objects) == 0 || objects[len(objects)-1].Value != value {
			objects = append(objects, object{Value: value, page: page})
		}
		objects[len(objects)-1].sides[side] = true
	}
	if isReplacement(objects) {
		if objects[0].sides[newSide] {
			slices.Reverse(objects)
		}
		c.passOn(objects[newSide].page, Statement{subject, property, &objects[oldSide].Value, &objects[newSide].Value})
		return nil
	}
	for _, o := range objects {
		if !o.sides[newSide] {
			c.passOn(o.page, Statement{Subject: subject, Property: property, Old: &o.Value})
		} else if !o.sides[oldSide] {
			c.passOn(o.page, Statement{Subject: subject, Property: property, New: &o.Value})
		}
	}
	return nil
}

// isReplacement tells whether each side has one value, and the same page says them.
func isReplacement(objects []object) bool {
	if len(objects) != 2 {
		return false
	}
	a, b := objects[0], objects[1]
	isOneEach := a.sides[oldSide] != a.sides[newSide] && a.sides[oldSide] == b.sides[newSide] && a.sides[newSide] == b.sides[oldSide]
	return isOneEach && (a.page == b.page || a.page == "" || b.page == "")
}

func (c *canceller) passOn(page string, s Statement) {
	packed := wire.Writer{statementTag}
	saved.PackIRI(&packed, s.Subject)
	saved.PackIRI(&packed, string(s.Property))
	for _, value := range []*saved.Value{s.Old, s.New} {
		packed.Int(count.If(value != nil))
		if value != nil {
			value.Pack(&packed)
		}
	}
	c.toPage(cmp.Or(page, s.Subject), packed)
}

func unpackOptional(reader *wire.Reader) *saved.Value {
	if reader.Int() == 0 {
		return nil
	}
	return new(saved.UnpackValue(reader))
}
