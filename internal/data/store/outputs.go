package store

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"github.com/wikitab/wikitab/internal/base/compress"
	"github.com/wikitab/wikitab/internal/base/outputs"
	"github.com/wikitab/wikitab/internal/base/rdf"
)

// IndexOutputs makes the extracted rows in the index those of the latest outputs. It writes only if one is new, changed
// or gone. It tells of each file that it reads, and of one that it cannot, which then has no rows until it changes.
func (l *Store) IndexOutputs(ctx context.Context, latest []outputs.Output, tell func(message string)) error {
	stamps := map[string]string{}
	for _, output := range latest {
		if info, err := os.Stat(output.Path); err == nil && info.Mode().IsRegular() && !output.NoTables {
			stamps[output.Selection] = fmt.Sprint(filepath.Base(output.Path), " ", info.Size(), " ", info.ModTime().UnixNano())
		}
	}
	if indexed, err := fetch(ctx, l, tx.outputStamps); err != nil || maps.Equal(indexed, stamps) {
		return err
	}
	return l.write(ctx, func(t tx) error {
		indexed, err := t.outputStamps()
		for selection, stamp := range indexed {
			if err == nil && stamps[selection] != stamp {
				err = t.exec("DELETE FROM outputs WHERE selection = ?", selection)
			}
		}
		for _, output := range latest {
			if stamp := stamps[output.Selection]; err == nil && stamp != "" && stamp != indexed[output.Selection] {
				err = t.indexOutput(output, stamp, tell)
			}
		}
		return err
	})
}

// forgetOutputs is for when pages of a dataset go, whose tables may be in an output. The next search reads them anew.
func (t tx) forgetOutputs(dataset int64) error {
	return t.exec("DELETE FROM outputs WHERE EXISTS (SELECT 1 FROM batches WHERE dataset = ? AND file AND sheet IS NULL)", dataset)
}

func (t tx) outputStamps() (map[string]string, error) {
	stamps := map[string]string{}
	var selection, stamp string
	return stamps, t.each([]any{&selection, &stamp}, func() error { stamps[selection] = stamp; return nil }, "SELECT selection, stamp FROM outputs")
}

func (t tx) indexOutput(output outputs.Output, stamp string, tell func(string)) error {
	id, err := t.number("INSERT INTO outputs (selection, stamp) VALUES (?, ?) RETURNING id", output.Selection, stamp)
	if err != nil {
		return err
	}
	tell("Indexing " + output.Path)
	err = t.putRows(id, output.Path, rdf.TriG) // which takes in Turtle and N-Triples
	if errors.Is(err, errUnreadable) {
		if err := t.exec("DELETE FROM batches WHERE output = ?", id); err != nil {
			return err
		}
		if t.putRows(id, output.Path, rdf.NQuads) == nil {
			return nil
		}
	}
	if errors.Is(err, errUnreadable) || errors.Is(err, fs.ErrPermission) {
		tell(fmt.Sprintf("The rows of %s cannot be searched: %v", output.Path, err))
		return t.exec("DELETE FROM batches WHERE output = ?", id)
	}
	return err
}

var errUnreadable = errors.New("it cannot be read")

// putRows reads a file in the format that its name tells, or else in the one guessed.
func (t tx) putRows(output int64, path string, guess rdf.Format) error {
	isOwn, err := t.ownSubjects()
	if err != nil {
		return err
	}
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	codec := compress.CodecOf(file)
	if codec != compress.None {
		path = strings.TrimSuffix(path, filepath.Ext(path))
	}
	format, known := rdf.FormatOf(path)
	if !known {
		format = guess
	}
	var rows []storedRecord
	flush := func() error {
		id, err := t.number("INSERT INTO batches (kind, output) VALUES (?, ?) RETURNING id", extractedKind, output)
		if err == nil {
			err = t.putRecords(id, rows)
		}
		rows = rows[:0]
		return err
	}
	reader := rdf.NewReader(compress.Open(file, codec, compress.Point{}), format, "")
	err = eachExtractedRow(reader, isOwn, func(row storedRecord) error {
		rows = append(rows, row)
		if len(rows) < batchEntries {
			return nil
		}
		return flush()
	})
	if err != nil || len(rows) == 0 {
		return err
	}
	return flush()
}

// ownSubjects gives a test for the IRIs of the store's own documents, which end in /DATASET/ID or :DATASET/ID.
func (t tx) ownSubjects() (func(iri string) bool, error) {
	batches, err := t.batches("true")
	if err != nil {
		return nil, err
	}
	datasets := map[int64]string{}
	for _, b := range batches {
		datasets[b.id] = b.Dataset
	}
	own := map[string]bool{}
	err = t.eachMember(0, func(batch int64, _ int, m member) { own[datasets[batch]+"/"+m.id] = true })
	return func(iri string) bool {
		if plain, err := url.PathUnescape(iri); err == nil {
			iri = plain
		}
		for at := strings.IndexAny(iri, "/:#"); at >= 0; at = strings.IndexAny(iri, "/:#") {
			if iri = iri[at+1:]; own[iri] {
				return true
			}
		}
		return false
	}, err
}
