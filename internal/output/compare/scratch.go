package compare

import (
	"cmp"
	"context"
	"slices"

	"github.com/wikitab/wikitab/internal/base/diskmap"
	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/base/wire"
	"github.com/wikitab/wikitab/internal/output/saved"
)

// This file keeps both sides in temporary files until all redirects are known.

// scratch is such a file. Its summary counts our statements, or their redirects.
type scratch = diskmap.File[int]

// The first byte of a record. Theirs sort before ours.
const (
	theirTag    = 'a'
	ourTag      = 'b'
	redirectTag = 'r'
	sourceTag   = 's'
)

const (
	redirectProperty = rdf.DBO + "wikiPageRedirects"
	typeProperty     = rdf.RDF + "type"
	// noSource stands for the offset of a row.
	noSource = -1
)

// statement is a triple of either side.
type statement struct {
	subject  string
	property rdf.IRI
	object   saved.Value
}

func statementOf(triple rdf.Triple) statement {
	return statement{saved.ValueOf(triple.Subject).IRI, triple.Predicate, saved.ValueOf(triple.Object)}
}

func (s statement) pack(w *wire.Writer, tag byte) {
	*w = append((*w)[:0], tag)
	saved.PackIRI(w, s.subject)
	saved.PackIRI(w, string(s.property))
	s.object.Pack(w)
}

// unpack reads a record's statement and, if it is ours, the offset of its source row.
func unpack(record []byte) (s statement, source int64, err error) {
	reader := wire.NewReader(string(record[1:]))
	s = statement{saved.UnpackIRI(reader), rdf.IRI(saved.UnpackIRI(reader)), saved.UnpackValue(reader)}
	source = noSource
	if reader.More() {
		source = int64(reader.Uint())
	}
	return s, source, reader.Err()
}

// eachStatement goes through the records of a file that have a tag.
func eachStatement(ctx context.Context, file *scratch, tag byte, use func(s statement, record []byte) error) error {
	for record, err := range file.Records() {
		if err := cmp.Or(err, ctx.Err()); err != nil {
			return err
		}
		if record[0] != tag {
			continue
		}
		s, _, err := unpack(record)
		if err != nil {
			return err
		}
		if err := use(s, record); err != nil {
			return err
		}
	}
	return nil
}

// readOurs writes the output's statements, each after the row that it is from, and counts them.
func (job Job) readOurs(ctx context.Context, terms *vocabulary, out *diskmap.Writer) (int, error) {
	var packed wire.Writer
	contents, err := saved.Read(ctx, job.File, job.Progress, func(page *saved.Page) error {
		if len(page.Statements) == 0 {
			return nil
		}
		sources := newSourceWriter(page, out)
		for _, triple := range page.Statements {
			s := statementOf(triple)
			terms.want(s.property)
			source := sources.offsetFor(s)
			s.pack(&packed, ourTag)
			if source != noSource {
				packed.Uint(uint64(source))
			}
			out.Add(packed)
		}
		return out.Err()
	})
	return contents.Statements, err
}

// sourceWriter writes those rows of a page that a statement is from.
type sourceWriter struct {
	out      *diskmap.Writer
	rows     []Source
	offsets  []int64
	mentions saved.Mentions
}

func newSourceWriter(page *saved.Page, out *diskmap.Writer) *sourceWriter {
	w := &sourceWriter{out: out}
	for _, table := range append(slices.Clone(page.Tables), page.Records) {
		if table == nil {
			continue
		}
		for _, row := range table.Rows {
			w.mentions.Add(len(w.rows), row)
			w.rows = append(w.rows, Source{table.Place, row})
		}
	}
	w.offsets = slices.Repeat([]int64{noSource}, len(w.rows))
	return w
}

func (w *sourceWriter) offsetFor(s statement) int64 {
	subject := saved.Value{IRI: s.subject}
	row, found := w.mentions.Both(subject, s.object)
	if !found { // the object may be a class, a converted measure or the page's topic
		row, found = w.mentions.About(subject)
	}
	if !found {
		row, found = w.mentions.About(s.object)
	}
	if !found {
		return noSource
	}
	if w.offsets[row] == noSource {
		packed := wire.Writer{sourceTag}
		w.rows[row].Place.Pack(&packed)
		w.rows[row].Row.Pack(&packed)
		w.offsets[row] = w.out.Add(packed)
	}
	return w.offsets[row]
}

// FindSources fills Sources in. It reads from the disk, and works only while the job runs.
func (r *Result) FindSources() error {
	for _, offset := range r.offsets[len(r.Sources):] {
		record, err := r.rows.At(offset)
		if err != nil {
			return err
		}
		reader := wire.NewReader(string(record[1:]))
		r.Sources = append(r.Sources, Source{saved.UnpackPlace(reader), saved.UnpackRow(reader)})
		if reader.Err() != nil {
			return reader.Err()
		}
	}
	return nil
}

// graphWriter keeps what matters of the other graph.
type graphWriter struct {
	terms     *vocabulary
	out       *diskmap.Writer
	packed    wire.Writer
	redirects int
}

func (w *graphWriter) add(triple rdf.Triple) error {
	if triple.Predicate == redirectProperty && triple.Object.Kind == rdf.Resource {
		w.redirects++
		w.write(triple, redirectTag)
	}
	if triple.Predicate == typeProperty && triple.Object.Value == string(rdf.OWL+"FunctionalProperty") {
		w.terms.markSingle(rdf.IRI(triple.Subject.Value))
	}
	if w.terms.wanted(triple.Predicate) != nil {
		w.write(triple, theirTag)
	}
	return w.out.Err()
}

func (w *graphWriter) write(triple rdf.Triple, tag byte) {
	statementOf(triple).pack(&w.packed, tag)
	w.out.Add(w.packed)
}
