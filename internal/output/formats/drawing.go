package formats

import (
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/emit"
	"github.com/wikitab/wikitab/internal/output/drawing"
)

// Drawing writes a web page that draws the graph, with the row or the sentence behind each edge.
type Drawing struct {
	Title          string
	OnlyStatements bool
}

func (f Drawing) Head() []byte              { return drawing.Head(f.Title) }
func (Drawing) Tail([]emit.Graph) []byte    { return drawing.Tail() }
func (Drawing) Unread(string, error) []byte { return nil }
func (f Drawing) Start(doc.Batch) Part      { return drawingPart{drawing.NewBatch(f.OnlyStatements)} }

type drawingPart struct{ *drawing.Batch }

func (p drawingPart) Encode(text *Text, _ []emit.Graph) error {
	*text.buffer = p.Append(*text.buffer)
	return nil
}
