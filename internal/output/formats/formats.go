// Package formats writes what steps emit: as RDF, as lines of JSON or TSV, or as a drawing.
package formats

import (
	"io"

	"github.com/wikitab/wikitab/internal/base/buffer"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/emit"
)

// Format is a way to write a run down. Goroutines share it.
type Format interface {
	Head() []byte
	// Start gives the emitter for one batch.
	Start(doc.Batch) Part
	// Unread gives what stands for a line of a file that has failed.
	Unread(name string, cause error) []byte
	// Tail ends the output, with the triples that belong to no document.
	Tail([]emit.Graph) []byte
}

// Part is a batch's share of the output.
type Part interface {
	emit.Emitter
	// Encode is called when the steps are done, with all their triples. An error fails the batch.
	Encode(*Text, []emit.Graph) error
}

// Text is a part's bytes, which wait for their turn.
type Text struct {
	buffer *[]byte
	pieces [][]byte // follow the buffer, in a part that is too large for one
}

// spareText goes round, since it is much of what a run would allocate.
var spareText buffer.Pool

// NewText gives an empty text.
func NewText() *Text {
	text := &Text{buffer: spareText.Get()}
	*text.buffer = (*text.buffer)[:0]
	return text
}

// Flush writes the text, which cannot be used again.
func (t *Text) Flush(out io.Writer) error {
	defer spareText.Put(t.buffer)
	_, err := out.Write(*t.buffer)
	for i := 0; i < len(t.pieces) && err == nil; i++ {
		_, err = out.Write(t.pieces[i])
	}
	return err
}
