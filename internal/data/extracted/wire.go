package extracted

import (
	"github.com/wikitab/wikitab/internal/base/count"
	"github.com/wikitab/wikitab/internal/base/wire"
)

func writeEach(w *wire.Writer, texts ...string) {
	for _, text := range texts {
		w.Text(text)
	}
}

// Write puts a finding in the form that stores hold.
func Write(w *wire.Writer, f Finding) {
	writeEach(w, f.Page, f.Section, f.Heading, f.Caption, f.URL, f.Kind)
	writeEach(w, f.ID, f.Name, f.Qualifier, f.Thing, f.Sentence)
	w.Int(len(f.Cells))
	for _, c := range f.Cells {
		writeEach(w, c.Header, c.Text, c.Property)
		w.Int(count.If(c.IsExcerpt))
		w.Int(len(c.Values))
		for _, v := range c.Values {
			writeEach(w, v.Text, v.Link, v.Plain, v.Unit)
		}
	}
	w.Int(len(f.Statements))
	for _, s := range f.Statements {
		writeEach(w, s.Subject, s.Property, s.Object, s.Literal, s.Unit)
	}
}

// Read is the reverse of Write.
func Read(r *wire.Reader) Finding {
	return Finding{
		Place: Place{r.Text(), r.Text(), r.Text(), r.Text(), r.Text(), r.Text()},
		ID:    r.Text(), Name: r.Text(), Qualifier: r.Text(), Thing: r.Text(), Sentence: r.Text(),
		Cells: wire.List(r, readCell), Statements: wire.List(r, readStatement),
	}
}

func readCell(r *wire.Reader) Cell {
	return Cell{r.Text(), r.Text(), r.Text(), r.Int() != 0, wire.List(r, readValue)}
}

func readValue(r *wire.Reader) Value { return Value{r.Text(), r.Text(), r.Text(), r.Text()} }

func readStatement(r *wire.Reader) Statement {
	return Statement{r.Text(), r.Text(), r.Text(), r.Text(), r.Text()}
}
