package store

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"github.com/wikitab/wikitab/internal/base/outputs"
	"github.com/wikitab/wikitab/internal/data/extracted"
)

// OutputReader hands over the pages of an output. IsOwn tells the IRIs of the documents that the store has.
type OutputReader func(ctx context.Context, output outputs.Output, isOwn func(iri string) bool, put func(extracted.Page) error) error

// IndexOutputs makes the findings in the index those of the latest outputs. It writes only if one is new, changed
// or gone. It notifies of each file that it reads, and of one that it cannot, which then has no rows until it changes.
func (s *Store) IndexOutputs(ctx context.Context, latest []outputs.Output, read OutputReader, notify func(message string)) error {
	stamps := map[string]string{}
	for _, output := range latest {
		if stamp := stampOf(output.Path); stamp != "" && !output.HasNoFindings {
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
				err = t.indexOutput(output, stamp, read, notify)
			}
		}
		if err != nil {
			return err
		}
		return t.exec(hideOlderPages)
	})
}

// hideOlderPages keeps their batches, which count again if the newer output is deleted.
const hideOlderPages = `UPDATE batches AS old SET hidden = NOT hidden WHERE page IS NOT NULL AND hidden != (output !=
	(SELECT o.id FROM batches b JOIN outputs o ON o.id = b.output WHERE b.page = old.page ORDER BY o.written DESC, o.id DESC LIMIT 1))`

// stampOf changes when a file does. It is "" if there is no regular file.
func stampOf(path string) string {
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() {
		return ""
	}
	return fmt.Sprint(filepath.Base(path), " ", info.Size(), " ", info.ModTime().UnixNano())
}

// forgetOutputs is for when documents of a dataset go, whose rows may be in an output. The next search reads them anew.
func (t tx) forgetOutputs(dataset int64) error {
	return t.exec(`DELETE FROM outputs WHERE id IN (SELECT output FROM batches WHERE kind = ?)
		OR EXISTS (SELECT 1 FROM batches WHERE dataset = ? AND file AND sheet IS NULL)`, sheetsKind, dataset)
}

func (t tx) outputStamps() (map[string]string, error) {
	stamps := map[string]string{}
	var selection, stamp string
	return stamps, t.each([]any{&selection, &stamp}, func() error {
		stamps[selection] = stamp
		return nil
	}, "SELECT selection, stamp FROM outputs")
}

func (t tx) indexOutput(output outputs.Output, stamp string, read OutputReader, notify func(string)) error {
	var written int64
	if info, err := os.Stat(output.Path); err == nil {
		written = info.ModTime().UnixNano()
	}
	id, err := t.number("INSERT INTO outputs (selection, stamp, written) VALUES (?, ?, ?) RETURNING id", output.Selection, stamp, written)
	if err != nil {
		return err
	}
	isOwn, err := t.ownSubjects()
	if err != nil {
		return err
	}
	notify("Indexing " + output.Path)
	err = read(t.ctx, output, isOwn, func(page extracted.Page) error { return t.putFindings(id, page) })
	if errors.Is(err, extracted.ErrUnreadable) {
		notify(fmt.Sprintf("The rows of %s cannot be searched: %v", output.Path, err))
		return t.exec("DELETE FROM batches WHERE output = ?", id)
	}
	return err
}

// putFindings makes a batch even for a page that has none, since that hides what it once had.
func (t tx) putFindings(output int64, page extracted.Page) error {
	const mostFindings = 100 // a hit is read with its whole batch
	kind := extractedKind
	if page.Part == extracted.Sheets {
		kind = sheetsKind
	}
	for rest := page.Findings; ; {
		some := rest[:min(len(rest), mostFindings)]
		id, err := t.number("INSERT INTO batches (kind, output, page) VALUES (?, ?, ?) RETURNING id",
			kind, output, string(page.Part)+" "+page.IRI)
		if err != nil {
			return err
		}
		data := pack(some, extracted.Write)
		err = t.putContents(id, len(some), len(data), nil, nil, data)
		rest = rest[len(some):]
		if err != nil || len(rest) == 0 {
			return err
		}
	}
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
