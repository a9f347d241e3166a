package formats

import (
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/emit"
	"github.com/wikitab/wikitab/internal/model/tabular"
)

// Tables prints the documents' tables as they are read, and nothing that steps make.
type Tables struct{ Render tabular.Renderer }

func (Tables) Head() []byte                { return nil }
func (Tables) Tail([]emit.Graph) []byte    { return nil }
func (Tables) Unread(string, error) []byte { return nil }

func (f Tables) Start(documents doc.Batch) Part { return &lines{text: f.Render(documents.Joined())} }
