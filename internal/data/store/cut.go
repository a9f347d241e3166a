package store

import (
	"strings"

	"github.com/wikitab/wikitab/internal/model/record"
)

// lostTail counts the documents that the file had after the one that is now its last, if it has none of them left.
// A file that was cut at the end of a line looks so, and so does one whose last rows were deleted.
func (a *adder) lostTail(lacking keySet) (lost int, err error) {
	isWorkbook := a.last.Kind == record.Row && a.last.Table.Sheet != "" // which is no file of lines
	if a.counts.Documents() == 0 || isWorkbook {
		return 0, nil
	}
	end, err := a.formerEnd(lacking)
	if err != nil {
		return 0, err
	}
	endLine := min(int(a.stored[end].line), a.last.Line) // documents that were kept are listed last, whatever their lines
	isPastEnd, goesOn := false, false
	err = a.eachID("id = ?", a.file, func(id string) error {
		key := keyOf(id)
		if !isPastEnd {
			isPastEnd = key == end
			return nil
		}
		if _, lacks := lacking[key]; lacks && int(a.stored[key].line) > endLine {
			lost++
		}
		goesOn = goesOn || a.stored[key].isSeen
		return nil
	})
	if goesOn {
		return 0, err
	}
	return lost, err
}

// formerEnd is the file's last document as it was stored before. An edited row is known by its line and its first cell.
func (a *adder) formerEnd(lacking keySet) (idKey, error) {
	if _, known := a.stored[a.lastKey]; known || len(a.last.Cells) == 0 {
		return a.lastKey, nil
	}
	before, err := a.lackingOnLastLine(lacking)
	for key, doc := range before {
		if len(doc.Cells) > 0 && doc.Cells[0] == a.last.Cells[0] {
			return key, err
		}
	}
	return a.lastKey, err
}

// lackingOnLastLine gives the documents that were on the line where the file now ends.
func (a *adder) lackingOnLastLine(lacking keySet) (map[idKey]record.Record, error) {
	const mostCompared = 20 // each sheet, and each version that was kept, has a document on that line
	found := map[idKey]record.Record{}
	for key := range lacking {
		old := a.stored[key]
		if int(old.line) != a.last.Line || len(found) == mostCompared {
			continue
		}
		doc, _, err := a.document(old.place())
		if err != nil {
			return nil, err
		}
		found[key] = doc
	}
	return found, nil
}

// isCutShort tells whether the file stops in the middle of a document that it had whole before.
func (a *adder) isCutShort(lacking keySet) (bool, error) {
	if !a.last.Unterminated {
		return false, nil
	}
	start := contentOf(a.last)
	before, err := a.lackingOnLastLine(lacking)
	for _, doc := range before {
		if whole := contentOf(doc); len(whole) > len(start) && strings.HasPrefix(whole, start) {
			return true, nil
		}
	}
	return false, err
}

// contentOf leaves out quotes, as one that is never closed is read as text.
func contentOf(doc record.Record) string {
	cells := strings.ReplaceAll(strings.Join(doc.Cells, "\x00"), `"`, "")
	return strings.TrimRight(cells, "\x00") + string(doc.Body)
}
