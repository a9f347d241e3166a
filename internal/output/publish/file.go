package publish

import (
	"bufio"
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/wikitab/wikitab/internal/base/atomicfile"
	"github.com/wikitab/wikitab/internal/base/buffer"
	"github.com/wikitab/wikitab/internal/base/compress"
	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/model/provenance"
)

const (
	blankNames    = "urn:wikitab:blank:"
	progressEvery = 4096

	// A line of JSON is decoded whole, and many small values take far more room than their text.
	maxLine        = 64 << 20
	maxLineObjects = 500_000
	maxLineValues  = 5_000_000
)

// file is what a first reading found out about an input.
type file struct {
	path       string
	isJSON     bool
	format     rdf.Format
	digest     string // of the content
	statements int    // triples or facts
	failed     int    // documents of the run that wrote it
	unnamed    bool   // some triples name no graph
	isNamed    bool   // the user chose the name of its run's graphs
	trial      string // why its run was only a trial
	about      description
}

func checkFile(ctx context.Context, path string, options Options) (*file, error) {
	f := &file{path: path}
	name := strings.ToLower(path)
	if slices.Contains([]string{".gz", ".zst", ".bz2", ".xz"}, filepath.Ext(name)) {
		name = strings.TrimSuffix(name, filepath.Ext(name))
	}
	var isRDF bool
	f.format, isRDF = rdf.FormatOf(name)
	f.isJSON = slices.Contains([]string{".json", ".jsonl", ".ndjson"}, filepath.Ext(name))
	if !isRDF && !f.isJSON {
		return nil, errors.New("the name must end in .ttl, .nt, .nq, .trig, .json or .jsonl, " +
			"with .gz, .zst, .bz2 or .xz if it is compressed")
	}
	count := func(more int) {
		f.statements += more
		if f.statements%progressEvery < more {
			options.progress("Checking "+filepath.Base(path), f.statements, 0)
		}
	}
	if isRDF {
		return f, f.checkTriples(ctx, count)
	}
	var err error
	f.failed, err = f.readRecords(ctx, func(r record) error {
		count(len(r.Entities))
		return nil
	})
	if f.failed > 0 && err == nil {
		options.notify(path + ": left out " + message.Count(f.failed, "record") + " with an error in place of facts.")
	}
	return f, err
}

func (f *file) checkTriples(ctx context.Context, count func(int)) error {
	f.about = newDescription()
	err := f.readQuads(ctx, func(q rdf.Quad) error {
		count(1)
		f.unnamed = f.unnamed || q.Graph == rdf.Term{}
		f.about.note(q)
		return nil
	})
	f.about.finish()
	f.failed = f.about.failed
	if f.statements == f.about.size { // as after a run that found nothing
		f.statements = 0
	}
	return err
}

// read hands over the content. A later reading fails unless it is the content that was checked.
func (f *file) read(use func(io.Reader) error) error {
	if info, err := os.Stat(f.path); err != nil {
		return atomicfile.Cause(err)
	} else if !info.Mode().IsRegular() {
		return errors.New("this is no regular file")
	}
	opened, err := os.Open(f.path)
	if err != nil {
		return atomicfile.Cause(err)
	}
	defer func() { _ = opened.Close() }()
	stream, hash := compress.OpenFile(opened), sha256.New()
	if err := use(io.TeeReader(stream, hash)); stream.Damage() != nil {
		return fmt.Errorf("the file is cut short or damaged: %w", stream.Damage())
	} else if err != nil {
		return err
	}
	found := string(hash.Sum(nil))
	if f.digest != "" && found != f.digest {
		return errors.New("the file changed while it was read")
	}
	f.digest = found
	return nil
}

// stableLabel is the label of a blank node that a step's mapping made: the step and the document decide it.
var stableLabel = regexp.MustCompile(`^s[0-9a-f]{24}[vm]`)

// nameBlank names a node, since a store would make a new one in each batch, and in each run.
func (f *file) nameBlank(label string) rdf.Term {
	scope := f.digest
	if output := f.about.output(); output != "" && stableLabel.MatchString(label) {
		scope = output
	}
	return rdf.IRI(blankNames + digest(scope, label)).Term()
}

// readQuads gives no blank nodes, but their names.
func (f *file) readQuads(ctx context.Context, use func(rdf.Quad) error) error {
	return f.read(func(content io.Reader) error {
		reader := rdf.NewReader(content, f.format, "")
		for ctx.Err() == nil {
			q, err := reader.Read()
			if errors.Is(err, io.EOF) {
				return nil
			} else if err != nil {
				return err
			}
			if provenance.TextSize(q) > entityBytes {
				return fmt.Errorf("line %d: the statement is past the limit of %d MB", reader.Line(), entityBytes>>20)
			}
			for _, term := range []*rdf.Term{&q.Subject, &q.Object, &q.Graph} {
				if term.Kind == rdf.Blank {
					*term = f.nameBlank(term.Value)
				}
			}
			if err := use(q); err != nil {
				return err
			}
		}
		return ctx.Err()
	})
}

// readRecords passes over the records of documents that failed, lest they replace good ones, and counts them.
func (f *file) readRecords(ctx context.Context, use func(record) error) (failed int, err error) {
	err = f.read(func(content io.Reader) error {
		lines := buffer.Lines(content, maxLine, bufio.ScanLines)
		number := 1
		for ; ctx.Err() == nil && lines.Scan(); number++ {
			text := bytes.TrimSpace(bytes.TrimPrefix(lines.Bytes(), []byte("\uFEFF")))
			if len(text) == 0 {
				continue
			}
			if !utf8.Valid(text) {
				return fmt.Errorf("line %d is not UTF-8", number)
			}
			if bytes.Count(text, []byte("{")) > maxLineObjects || bytes.Count(text, []byte(",")) > maxLineValues {
				return fmt.Errorf("line %d is past the limit of %s facts or %s values",
					number, message.Number(maxLineObjects), message.Number(maxLineValues))
			}
			var line struct {
				record
				Error string `json:"error"`
			}
			switch err := json.Unmarshal(text, &line); {
			case err != nil:
				return fmt.Errorf("line %d: %w", number, err)
			case !line.isSound():
				return fmt.Errorf("line %d is no record of `wikitab facts`: it needs doc_name and entity_list", number)
			case line.Error != "":
				failed++
			default:
				if err := use(line.record); err != nil {
					return err
				}
			}
		}
		if errors.Is(lines.Err(), bufio.ErrTooLong) {
			return fmt.Errorf("line %d is past the limit of %d MB", number, maxLine>>20)
		}
		return errors.Join(lines.Err(), ctx.Err())
	})
	return failed, err
}
