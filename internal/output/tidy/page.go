package tidy

import (
	"errors"
	"path/filepath"
	"strconv"

	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/base/wire"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/emit"
	"github.com/wikitab/wikitab/internal/model/header"
	"github.com/wikitab/wikitab/internal/model/node"
)

// mostBatchBytes bounds what is held in memory until a batch's turn. An unpivoted row repeats its cells at each point.
const mostBatchBytes = 200 << 20

var errBatchBytes = errors.New("the page's rows are past the limit of 200 MB")

// Batch is the emitter that makes one batch's share of the spool.
type Batch struct {
	emit.Discard
	OnlyStatements bool

	spool, record wire.Writer
	numbers       map[*doc.Table]int
}

// Wants is whole rows, and statements.
func (*Batch) Wants() emit.Wants { return emit.Wants{Rows: true, AllColumns: true, Statements: true} }

// Spool gives the records, when the steps are done.
func (b *Batch) Spool() ([]byte, error) {
	if b.isFull() {
		return nil, errBatchBytes
	}
	return b.spool, nil
}

func (b *Batch) isFull() bool { return len(b.spool)+len(b.record) > mostBatchBytes }

func (b *Batch) endRecord() {
	if !b.isFull() {
		b.spool.Bytes(b.record)
		b.record = b.record[:0]
	}
}

func newOrigin(d *doc.Document, table *doc.Table, number int) origin {
	o := origin{page: pageName(d, table), section: table.Section.Place(), caption: header.OneLine(table.Title), table: strconv.Itoa(number)}
	if d.Revision != 0 {
		o.revision = strconv.FormatInt(d.Revision, 10)
	}
	return o
}

// pageName is a spreadsheet's file, so that all its stretches have one name.
func pageName(d *doc.Document, table *doc.Table) string {
	switch {
	case table.IsSheet() && len(d.Stored.Records) > 0:
		return filepath.Base(d.Stored.Records[0].File)
	case d.File == "":
		return d.Title
	}
	return d.ShortName()
}

// rowNumber counts from 1. A spreadsheet's row has the number that it has in its file.
func rowNumber(d *node.Document, table *doc.Table, index int) string {
	if table.IsSheet() {
		return strconv.Itoa(d.Stored.Records[table.OfSheet.Rows[index]].Line)
	}
	return strconv.Itoa(index + 1)
}

// Table adds a record, unless the table has no row.
func (b *Batch) Table(d *node.Document, table *emit.Table) {
	if b.numbers == nil {
		b.numbers = map[*doc.Table]int{}
	}
	b.numbers[table.Source] = table.Number
	if b.OnlyStatements {
		return
	}
	isStarted := false
	for row := range table.Rows {
		if b.isFull() {
			return
		}
		if !isStarted {
			b.startTable(d, table)
			isStarted = true
		}
		b.record.Text(rowNumber(d, table.Source, row.Index))
		b.record.Text(row.Point)
		for i := range row.Cells {
			c := newCell(&row.Cells[i])
			c.write(&b.record)
		}
	}
	if isStarted {
		b.endRecord()
	}
}

func (b *Batch) startTable(d *node.Document, table *emit.Table) {
	names := columnNames(table.Columns)
	head := tableHead{origin: newOrigin(d.Document, table.Source, table.Number), file: fileOf(table, names), recipe: table.Recipe}
	for i, c := range table.Columns {
		own := node.Property(d.Chapter, header.Camel(names[i]))
		head.columns = append(head.columns, columnHead{names[i], c.Header, string(c.Property), string(own), c.Field != ""})
	}
	b.record.Int(tableRecord)
	head.write(&b.record)
}

// Statement adds a record for one that is about a resource.
func (b *Batch) Statement(d *node.Document, said emit.Statement) {
	if said.OfRow || b.isFull() {
		return
	}
	datatype := said.Object.Datatype
	switch {
	case said.Object.Kind != rdf.Literal || datatype != "":
	case said.Object.Language != "":
		datatype = rdf.RDF + "langString"
	default:
		datatype = rdf.XSD + "string"
	}
	b.record.Int(statementRecord)
	newOrigin(d.Document, said.Table, b.numbers[said.Table]).write(&b.record)
	b.record.Text(rowNumber(d, said.Table, said.Row))
	b.record.Texts([]string{
		said.Subject.Value, string(said.Predicate), said.Object.Value, string(datatype), said.Object.Language, said.Recipe,
	})
	b.endRecord()
}
