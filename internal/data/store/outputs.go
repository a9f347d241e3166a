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
// or gone. It notifies of each file that it reads, and of one that it cannot, which then has no rows until it changes.
func (s *Store) IndexOutputs(ctx context.Context, latest []outputs.Output, notify func(message string)) error {
	stamps := map[string]string{}
	for _, output := range latest {
		if stamp := stampOf(output.Path); stamp != "" && !output.NoTables {
			stamps[output.Selection] = stamp
		}
	}
	if indexed, err := fetch(ctx, s, tx.outputStamps); err != nil || maps.Equal(indexed, stamps) {
		return err
	}
	return s.write(ctx, func(t tx) error {
		indexed, err := t.outputStamps()
		for selection, stamp := range indexed {
			if err == nil && stamps[selection] != stamp {
				err = t.exec("DELETE FROM outputs WHERE selection = ?", selection)
			}
		}
		for _, output := range latest {
			if stamp := stamps[output.Selection]; err == nil && stamp != "" && stamp != indexed[output.Selection] {
				err = t.indexOutput(output, stamp, notify)
			}
		}
		return err
	})
}

// stampOf changes when a file does. It is "" if there is no regular file.
func stampOf(path string) string {
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() {
		return ""
	}
	return fmt.Sprint(filepath.Base(path), " ", info.Size(), " ", info.ModTime().UnixNano())
}

// forgetOutputs is for when pages of a dataset go, whose tables may be in an output. The next search reads them anew.
func (t tx) forgetOutputs(dataset int64) error {
	return t.exec("DELETE FROM outputs WHERE EXISTS (SELECT 1 FROM batches WHERE dataset = ? AND file AND sheet IS NULL)", dataset)
}

func (t tx) outputStamps() (map[string]string, error) {
	stamps := map[string]string{}
	var selection, stamp string
	return stamps, t.each([]any{&selection, &stamp}, func() error {
		stamps[selection] = stamp
		return nil
	}, "SELECT selection, stamp FROM outputs")
}

func (t tx) indexOutput(output outputs.Output, stamp string, notify func(string)) error {
	id, err := t.number("INSERT INTO outputs (selection, stamp) VALUES (?, ?) RETURNING id", output.Selection, stamp)
	if err != nil {
		return err
	}
	notify("Indexing " + output.Path)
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
		notify(fmt.Sprintf("The rows of %s cannot be searched: %v", output.Path, err))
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
	var rows []derivedEntry
	flush := func() error {
		id, err := t.number("INSERT INTO batches (kind, output) VALUES (?, ?) RETURNING id", extractedKind, output)
		if err == nil {
			err = t.putDerived(id, rows)
		}
		rows = rows[:0]
		return err
	}
	reader := rdf.NewReader(compress.Open(file, codec, compress.Point{}), format, "")
	err = eachExtractedRow(reader, isOwn, func(row derivedEntry) error {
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
			iri = iri[at+1:]
			if own[iri] {
				return true
			}
		}
		return false
	}, err
}
