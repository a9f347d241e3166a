package store

import (
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/model/record"
)

// Policy says what becomes of the documents that a file had when it was added before, and now lacks.
// Under none of them is anything removed for a file that was not read whole.
type Policy uint8

// The policies.
const (
	// RemoveIfEdited refuses a file that has so little of what it had that it may be another of the same name,
	// and one that has lost its end.
	RemoveIfEdited Policy = iota
	// RemoveIfSameRows is for names that different files often share. It keeps all unless the rows are plainly edited.
	RemoveIfSameRows
	Remove
	Keep
)

// fewDocuments may go from a file without making it another one.
const fewDocuments = 10

// ErrUnsafe is in the error for a file that is refused since adding it might lose documents.
var ErrUnsafe = errors.New("nothing of it was added")

// UnreadSheets names the sheets that a workbook has and that were not read. Their rows stay, except under Remove.
type UnreadSheets map[string]bool

// keySet is some of the stored documents.
type keySet map[idKey]struct{}

// settleLacking drops the documents that the file no longer has, or else lists them among its IDs.
func (a *adder) settleLacking() error {
	lacking, err := a.lacking()
	if err != nil || len(lacking) == 0 {
		return err
	}
	kept := keySet{}
	if a.Policy != Remove {
		if err := a.moveUnread(lacking, kept); err != nil {
			return err
		}
	}
	remove, err := a.mayRemove(lacking)
	if err != nil {
		return err
	}
	for key := range lacking {
		if remove {
			a.counts.Removed++
			a.drop(a.stored[key])
		} else {
			a.counts.Lacking++
			kept[key] = struct{}{}
		}
	}
	if len(kept) == 0 {
		return nil
	}
	return a.eachID("id = ?", a.file, func(id string) error {
		if _, stays := kept[keyOf(id)]; stays {
			return a.noteID(id)
		}
		return nil
	})
}

// eachID visits the IDs of those of the dataset's files that meet a condition on a file's number.
func (a *adder) eachID(condition string, file int64, visit func(id string) error) error {
	var blob sql.RawBytes
	return a.each([]any{&blob}, func() error { return eachText(blob, visit) },
		"SELECT documents FROM files WHERE dataset = ? AND "+condition, a.dataset, file)
}

// lacking gives the documents that the file had before, and that neither it nor another file has now.
func (a *adder) lacking() (keySet, error) {
	lacking := keySet{}
	if err := a.addUnseen(lacking, a.file); err != nil || len(lacking) == 0 {
		return nil, err
	}
	return lacking, a.spareOthers(lacking)
}

// addUnseen adds to a set the documents of a stored file that the new one does not have.
func (a *adder) addUnseen(set keySet, file int64) error {
	return a.eachID("id = ?", file, func(id string) error {
		key := keyOf(id)
		if old, known := a.stored[key]; known && !old.isSeen {
			set[key] = struct{}{}
		}
		return nil
	})
}

// spareOthers takes the documents of the other files out of a set.
func (a *adder) spareOthers(set keySet) error {
	return a.eachID("id != ?", a.file, func(id string) error {
		delete(set, keyOf(id))
		return nil
	})
}

// moveUnread moves the rows of the sheets that were not read from one set to the other.
func (a *adder) moveUnread(lacking, kept keySet) error {
	if len(a.Unread) == 0 {
		return nil
	}
	var batch int64
	var name string
	isUnread := map[int64]bool{}
	err := a.each([]any{&batch, &name}, func() error {
		isUnread[batch] = a.Unread[name]
		return nil
	}, "SELECT b.id, name FROM batches b JOIN sheets s ON s.id = sheet WHERE dataset = ?", a.dataset)
	for key := range lacking {
		if isUnread[a.stored[key].batch] {
			kept[key] = struct{}{}
			delete(lacking, key)
		}
	}
	return err
}

func (a *adder) mayRemove(lacking keySet) (bool, error) {
	if a.Policy == Keep || len(lacking) == 0 {
		return false, nil
	}
	isEdit, err := a.isEdit(lacking)
	if err != nil || a.Policy == RemoveIfSameRows && a.last.Kind != record.Row {
		return false, err
	}
	end, err := a.compareEnding(lacking)
	if err != nil || a.Policy == RemoveIfSameRows && !isEdit && !end.isInside {
		return false, err
	}
	lacks := fmt.Sprintf("%s lacks %s that it had", a.File, message.Count(len(lacking), "document"))
	isSmallChange, err := a.isSmallChange(lacking)
	if err != nil {
		return false, err
	}
	switch {
	case a.badLines > 0:
		return false, fmt.Errorf("%s, and has %s that cannot be read, so %w; mend the file, or give --keep",
			lacks, message.Count(a.badLines, "line"), ErrUnsafe)
	case end.isInside:
		return false, fmt.Errorf("%s, and seems to be cut short, so %w; if it is whole, end it with a line break",
			lacks, ErrUnsafe)
	case a.Policy == RemoveIfEdited && !isEdit && !isSmallChange:
		return false, fmt.Errorf("%s, which is most of them, so %w; --replace removes them, and --keep adds to them",
			lacks, ErrUnsafe)
	case end.lost > 0 && a.Policy == RemoveIfSameRows:
		return false, nil
	case end.lost > 0 && a.Policy == RemoveIfEdited:
		return false, fmt.Errorf("%s ends %s earlier than it did, and may be cut short, so %w; "+
			"if it is whole, --replace removes what it lacks, and --keep keeps that",
			a.File, message.Count(end.lost, "document"), ErrUnsafe)
	}
	return true, nil
}

// isSmallChange tells whether few documents went, from a file that still has one of their headers or keys.
func (a *adder) isSmallChange(lacking keySet) (bool, error) {
	if len(lacking) > fewDocuments || a.counts.Documents() == 0 {
		return false, nil
	}
	names := namesOf(a.last)
	for key := range lacking {
		old, _, err := a.document(a.stored[key].place())
		if err != nil {
			return false, err
		}
		if slices.ContainsFunc(namesOf(old), func(name string) bool { return slices.Contains(names, name) }) {
			return true, nil
		}
	}
	return false, nil
}

// namesOf gives a row's headers or an object's keys. All pages have the same.
func namesOf(r record.Record) []string {
	if r.Kind == record.Row {
		return r.Table.Headers
	}
	var object map[string]json.RawMessage
	if json.Unmarshal(r.Body, &object) != nil {
		return []string{"page"}
	}
	return slices.Collect(maps.Keys(object))
}

// isEdit tells whether the file still has half of what it had, if only as rows that start with the same cell.
func (a *adder) isEdit(lacking keySet) (bool, error) {
	still := a.counts.Known + a.counts.Replaced
	if still >= len(lacking) {
		return true, nil
	}
	if 2*a.counts.Documents() < still+len(lacking) {
		return false, nil
	}
	first := a.open
	for key := range lacking {
		if batch := a.stored[key].batch; first == 0 || batch < first {
			first = batch
		}
	}
	rows, _, err := a.batchDocuments(first)
	found := map[string]bool{}
	for _, row := range rows {
		if len(row.Cells) > 0 && a.keys[row.Cells[0]] {
			found[row.Cells[0]] = true
		}
	}
	return 2*len(found) >= len(rows), err
}

// noteKeys remembers the short cells at the start of the file's first rows, for isEdit.
func (a *adder) noteKeys(doc record.Record) {
	const columns, longest = 2, 200 // a column may have been put in front
	if len(a.seen) >= batchEntries {
		return
	}
	for _, cell := range doc.Cells[:min(len(doc.Cells), columns)] {
		if len(cell) <= longest {
			a.keys[strings.Clone(cell)] = true
		}
	}
}
