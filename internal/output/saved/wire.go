package saved

import (
	"strings"

	"github.com/wikitab/wikitab/internal/base/count"
	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/base/wire"
)

// This file packs rows and values for temporary files.

// namespaces are written as their numbers, which halves those files. The last fits every IRI.
var namespaces = []rdf.IRI{"http://dbpedia.org/resource/", "http://dbpedia.org/property/", rdf.DBO, rdf.XSD, rdf.DT, ""}

// PackIRI writes an IRI, which may be empty.
func PackIRI(w *wire.Writer, iri string) {
	for i, namespace := range namespaces {
		if name, isInside := strings.CutPrefix(iri, string(namespace)); isInside {
			w.Int(i)
			w.Text(name)
			return
		}
	}
}

// UnpackIRI reads what PackIRI wrote.
func UnpackIRI(r *wire.Reader) string {
	return string(namespaces[min(r.Uint(), uint64(len(namespaces)-1))]) + r.Text()
}

// Pack writes the value.
func (v Value) Pack(w *wire.Writer) {
	PackIRI(w, v.IRI)
	if v.IRI == "" {
		w.Text(v.Text)
		PackIRI(w, string(v.Datatype))
		w.Text(v.Language)
	}
}

// UnpackValue reads what Value.Pack wrote.
func UnpackValue(r *wire.Reader) Value {
	if iri := UnpackIRI(r); iri != "" {
		return Value{IRI: iri}
	}
	return Value{Text: r.Text(), Datatype: rdf.IRI(UnpackIRI(r)), Language: r.Text()}
}

// Pack writes the place.
func (p Place) Pack(w *wire.Writer) {
	PackIRI(w, p.Page)
	w.Text(p.Section)
	w.Text(p.Caption)
	w.Text(p.Address)
}

// UnpackPlace reads what Place.Pack wrote.
func UnpackPlace(r *wire.Reader) Place {
	return Place{Page: UnpackIRI(r), Section: r.Text(), Caption: r.Text(), Address: r.Text()}
}

// Pack writes the row.
func (r Row) Pack(w *wire.Writer) {
	PackIRI(w, r.IRI)
	w.Int(len(r.Cells))
	for _, cell := range r.Cells {
		PackIRI(w, string(cell.Property))
		w.Int(count.If(cell.Inverse))
		w.Text(cell.Entry)
		cell.Pack(w)
	}
}

// UnpackRow reads what Row.Pack wrote.
func UnpackRow(r *wire.Reader) Row {
	return Row{IRI: UnpackIRI(r), Cells: wire.List(r, unpackCell)}
}

func unpackCell(r *wire.Reader) Cell {
	return Cell{Column{Property: rdf.IRI(UnpackIRI(r)), Inverse: r.Int() == 1, Entry: r.Text()}, UnpackValue(r)}
}
