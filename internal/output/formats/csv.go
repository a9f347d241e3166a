package formats

import (
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/emit"
	"github.com/wikitab/wikitab/internal/output/tidy"
)

// CSV writes the spool of which package tidy makes a folder of files.
type CSV struct{ OnlyStatements bool }

func (CSV) Head() []byte                { return nil }
func (CSV) Tail([]emit.Graph) []byte    { return nil }
func (CSV) Unread(string, error) []byte { return nil }
func (f CSV) Start(doc.Batch) Part      { return csvPart{&tidy.Batch{OnlyStatements: f.OnlyStatements}} }

type csvPart struct{ *tidy.Batch }

func (p csvPart) Encode(text *Text, _ []emit.Graph) error {
	spool, err := p.Spool()
	text.pieces = append(text.pieces, spool)
	return err
}
