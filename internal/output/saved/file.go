package saved

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/wikitab/wikitab/internal/base/atomicfile"
	"github.com/wikitab/wikitab/internal/base/compress"
	"github.com/wikitab/wikitab/internal/base/rdf"
)

const (
	progressEvery = 8192 // triples
	sniffedBytes  = 64 << 10
)

// Progress hears how many triples of a file have been read. It may be nil.
type Progress func(path string, triples int)

// Check fails early for a file that cannot be read, before another has taken minutes.
func Check(path string) error {
	info, err := os.Stat(path)
	if err != nil {
		return fmt.Errorf("%s: %w", path, atomicfile.Cause(err))
	}
	if info.IsDir() {
		return fmt.Errorf("%s is a folder; name a file of RDF", path)
	}
	return nil
}

// ReadQuads reads any file of Turtle, N-Triples, N-Quads or TriG, compressed or not. It reads once, so a pipe will do.
func ReadQuads(ctx context.Context, path string, progress Progress, use func(rdf.Quad) error) error {
	file, err := os.Open(path)
	if err != nil {
		return fmt.Errorf("%s: %w", path, atomicfile.Cause(err))
	}
	defer func() { _ = file.Close() }()
	content := bufio.NewReaderSize(compress.NewReader(file), sniffedBytes)
	start, err := content.Peek(sniffedBytes)
	if err != nil && !errors.Is(err, io.EOF) {
		return fmt.Errorf("%s: %w", path, err)
	}
	reader := rdf.NewReader(content, formatOf(start), "")
	for count := 1; ; count++ {
		quad, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return ctx.Err()
		}
		if _, isSyntax := errors.AsType[*rdf.SyntaxError](err); isSyntax && count == 1 {
			return fmt.Errorf("%s is not Turtle, N-Triples, N-Quads or TriG: %w", path, err)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
		if err := cmp.Or(use(quad), ctx.Err()); err != nil {
			return err
		}
		if progress != nil && count%progressEvery == 0 {
			progress(path, count)
		}
	}
}

// formatOf goes by the content, since a name may have any ending. TriG includes Turtle, and N-Quads N-Triples.
func formatOf(start []byte) rdf.Format {
	wholeLines := start[:bytes.LastIndexByte(start, '\n')+1]
	if len(start) < sniffedBytes {
		wholeLines = start
	}
	triples, err := rdf.ReadAll(bytes.NewReader(wholeLines), rdf.NQuads, "")
	if err == nil && len(triples) > 0 {
		return rdf.NQuads
	}
	return rdf.TriG
}
