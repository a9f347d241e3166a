package rml

import (
	"context"
	"io"

	"github.com/wikitab/wikitab/internal/base/rdf"
)

// Write runs the mapping into a document. A format without graphs gets the triples of all of them.
// A run that fails early writes nothing.
func (m *Mapping) Write(ctx context.Context, out io.Writer, format rdf.Format) (Report, error) {
	const chunk = 256 << 10
	encoder := rdf.NewEncoder(format, m.prefixes, "")
	text := encoder.Head()
	report, err := m.Run(ctx, !format.HasGraphs(), func(graphs []Graph) error {
		for _, g := range graphs {
			text = encoder.AppendGraph(text, g.Name, g.Triples)
		}
		if len(text) < chunk {
			return nil
		}
		_, err := out.Write(text)
		text = text[:0]
		return err
	})
	if err == nil && report.Triples > 0 {
		_, err = out.Write(text)
	}
	return report, err
}
