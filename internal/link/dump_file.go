package link

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/wikitab/wikitab/internal/rdf"
	"github.com/wikitab/wikitab/internal/unpack"
)

func (b *builder) eachTriple(ctx context.Context, use func(rdf.Triple)) error {
	for _, path := range b.Dumps {
		if err := b.readDump(ctx, path, use); err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
	}
	return nil
}

func (b *builder) readDump(ctx context.Context, path string, use func(rdf.Triple)) error {
	file, err := os.Open(path)
	if err != nil {
		return errors.Unwrap(err)
	}
	defer func() { _ = file.Close() }()
	start := make([]byte, 16)
	n, _ := file.ReadAt(start, 0) // the stream will meet any error again
	reader := rdf.NewReader(unpack.Open(file, unpack.Detect(start[:n]), unpack.Point{}), rdf.Turtle, "")
	for ctx.Err() == nil {
		quad, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		use(quad.Triple)
		if b.counts.Triples++; b.counts.Triples%4096 == 0 {
			b.report()
		}
	}
	return ctx.Err()
}
