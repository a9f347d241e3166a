package diff

import (
	"bytes"
	"slices"

	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/base/wire"
	"github.com/wikitab/wikitab/internal/output/saved"
)

// packedTable keeps its rows as bytes, since those of most pages are the same on both sides.
type packedTable struct {
	saved.Table
	rows    [][]byte
	awaited int
}

func (t *packedTable) equals(other *packedTable) bool {
	return len(placeEdits(&t.Table, &other.Table)) == 0 && slices.EqualFunc(t.rows, other.rows, bytes.Equal)
}

// pageCollector takes what both sides have of a page, and compares it.
type pageCollector struct {
	use         func(Change) error
	ignoresRows bool

	page       string
	tables     [2][]*packedTable
	records    [2][]saved.Row
	statements []Statement
}

func (c *pageCollector) add(page string, value []byte) error {
	c.page = page
	reader := wire.Own(value[1:])
	switch tag := value[0]; {
	case tag == statementTag:
		subject, property := saved.UnpackIRI(reader), rdf.IRI(saved.UnpackIRI(reader))
		c.statements = append(c.statements, Statement{subject, property, unpackOptional(reader), unpackOptional(reader)})
	case c.ignoresRows:
	case tag == tableTag:
		return c.addTablePart(side(value[1]), value[2+serialBytes:])
	default:
		row, side := saved.UnpackRow(reader), reader.Int()
		if err := c.makeRoomFor(row); err != nil {
			return err
		}
		c.records[side] = append(c.records[side], row)
	}
	return reader.Err()
}

// makeRoomFor compares a large dataset in portions, and keeps the two versions of a row in one.
func (c *pageCollector) makeRoomFor(next saved.Row) error {
	endsInSameRow := func(rows []saved.Row) bool { return len(rows) > 0 && rows[len(rows)-1].IRI == next.IRI }
	if len(c.records[oldSide])+len(c.records[newSide]) < mostRecords || slices.ContainsFunc(c.records[:], endsInSameRow) {
		return nil
	}
	return c.end()
}

func (c *pageCollector) addTablePart(side side, packed []byte) error {
	if tables := c.tables[side]; len(tables) > 0 {
		if last := tables[len(tables)-1]; len(last.rows) < last.awaited {
			last.rows = append(last.rows, packed)
			return nil
		}
	}
	reader := wire.Own(packed)
	table := saved.Table{Place: saved.UnpackPlace(reader), Links: reader.Texts()}
	c.tables[side] = append(c.tables[side], &packedTable{Table: table, awaited: reader.Int()})
	return reader.Err()
}

func (c *pageCollector) end() error {
	packed, records, statements := c.tables, c.records, c.statements
	c.tables, c.records, c.statements = [2][]*packedTable{}, [2][]saved.Row{}, nil
	var tables [2][]*saved.Table
	if !slices.EqualFunc(packed[oldSide], packed[newSide], (*packedTable).equals) {
		for side := range packed {
			for _, table := range packed[side] {
				if err := table.unpack(); err != nil {
					return err
				}
				tables[side] = append(tables[side], &table.Table)
			}
		}
	}
	changes := diffTables(tables[oldSide], tables[newSide])
	place := saved.Place{Page: c.page}
	changes = append(changes, diffRecords(place, records[oldSide], records[newSide])...)
	for _, change := range explain(changes, statements, slices.Concat(tables[:]...)) {
		if err := c.use(change); err != nil {
			return err
		}
	}
	return nil
}

func (t *packedTable) unpack() error {
	for _, packed := range t.rows {
		reader := wire.Own(packed)
		t.Rows = append(t.Rows, saved.UnpackRow(reader))
		if reader.Err() != nil {
			return reader.Err()
		}
	}
	return nil
}
