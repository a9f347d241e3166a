package linker

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"regexp"

	"github.com/wikitab/wikitab/internal/base/atomicfile"
	"github.com/wikitab/wikitab/internal/base/buffer"
	"github.com/wikitab/wikitab/internal/base/compress"
	"github.com/wikitab/wikitab/internal/base/rdf"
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
		return atomicfile.Cause(err)
	}
	defer func() { _ = file.Close() }()
	in := bufio.NewReaderSize(compress.OpenFile(file), longestLine)
	head, err := in.Peek(64 << 10)
	if err != nil && !errors.Is(err, io.EOF) {
		return err
	}
	if turtleSigns.Match(head) {
		return b.readTriples(ctx, in, use)
	}
	return b.readLines(ctx, path, in, use)
}

const longestLine = 1 << 20

// turtleSigns are a directive and a statement that goes on. DBpedia's files have neither, though their names end in .ttl.
var turtleSigns = regexp.MustCompile(`(?im)^\x{FEFF}?\s*@?(prefix|base)\s|^[^#\n]*[>"\s][;,]\s*$`)

func (b *builder) readTriples(ctx context.Context, in io.Reader, use func(rdf.Triple)) error {
	for reader := rdf.NewReader(in, rdf.Turtle, ""); ctx.Err() == nil; {
		quad, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		use(quad.Triple)
		b.counts.Triples++
		if b.counts.Triples%triplesPerReport == 0 {
			b.report()
		}
	}
	return ctx.Err()
}

const triplesPerReport = 4096

// readLines reads each line alone, so that a bad one costs no other. A file with only bad lines is no dump.
func (b *builder) readLines(ctx context.Context, path string, in *bufio.Reader, use func(rdf.Triple)) error {
	const mostFaults = 10
	var first error
	triples := b.counts.Triples
	var text bytes.Reader
	lines := &buffer.LineReader{In: in, Limit: longestLine}
	buffered := bufio.NewReaderSize(&text, longestLine) // large enough for the RDF reader to use as its own
	for number, more := 1, true; more; number++ {
		line, err := lines.Next()
		more = !errors.Is(err, io.EOF)
		switch {
		case err != nil && more:
			return err
		case len(line) > longestLine:
			err = &rdf.SyntaxError{Column: 1, Message: "the line is longer than 1 MB"}
		default:
			text.Reset(bytes.TrimRight(line, "\r"))
			buffered.Reset(&text)
			err = b.readTriples(ctx, buffered, use)
		}
		var fault *rdf.SyntaxError
		if !errors.As(err, &fault) {
			if err != nil {
				return err
			}
			continue
		}
		fault.Line = number
		if first == nil {
			first = fault
		}
		b.counts.BadLines++
		if b.counts.BadLines <= mostFaults {
			b.counts.Faults = append(b.counts.Faults, fmt.Errorf("%s: %w", path, fault))
		}
	}
	if b.counts.Triples == triples {
		return first
	}
	return nil
}
