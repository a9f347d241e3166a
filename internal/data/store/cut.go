package store

import (
	"maps"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/count"
	"github.com/wikitab/wikitab/internal/base/wire"
	"github.com/wikitab/wikitab/internal/model/record"
)

// A file may be edited and cut short at once, so its end is compared with the former one by content and order.
// Line numbers would not do, as an inserted or deleted row shifts them.

// ending is what a file's end shows of a cut.
type ending struct {
	isInside bool // it stops in the middle of a document that it had whole
	lost     int  // documents that it had after the place where it now ends
}

// formerDocument is one that followed the last document that the file still has.
type formerDocument struct {
	key       idKey
	firstCell idKey
	line      int32
	likeness  int32 // to the file's last row
	sheet     idKey
	isOwn     bool // the line is this file's, and not that of another which had the document first
}

// noteForEnding remembers what compareEnding needs of a document that the store does not have.
func (a *adder) noteForEnding(doc record.Record) {
	if len(a.stored) == 0 || doc.Kind != record.Row {
		return
	}
	a.firstCells = append(a.firstCells, firstCellOf(doc))
	if slices.ContainsFunc(doc.Cells, opensQuote) {
		a.unclosed = doc
	}
}

func opensQuote(cell string) bool {
	return strings.HasPrefix(cell, `"`) && strings.Count(cell, `"`)%2 == 1
}

func firstCellOf(doc record.Record) idKey {
	if len(doc.Cells) == 0 {
		return 0
	}
	return keyOf(doc.Cells[0])
}

// compareEnding looks for signs of a cut. A file whose last rows were deleted shows them too.
func (a *adder) compareEnding(lacking keySet) (end ending, err error) {
	if a.counts.Documents() == 0 || a.last.InWorkbook { // which cannot be read if it is cut
		return end, nil
	}
	end.isInside, err = a.startsLacking(lacking)
	if err != nil || end.isInside {
		return end, err
	}
	known, err := a.findKnownPart()
	if err != nil {
		return end, err
	}
	keys, moved, err := a.keysAfter(known.anchor)
	if err != nil {
		return end, err
	}
	if known.isReordered { // any document may have been moved to the end, so only their number tells
		end.lost = max(len(lacking)-a.counts.New, 0)
	}
	if moved >= len(keys) { // it still has its end, or was sorted anew
		return end, nil
	}
	tail, err := a.formerTail(known.anchor, keys)
	if err != nil {
		return end, err
	}
	match := bestMatch(tail)
	if known.added > 0 && a.last.Unterminated && len(tail) > 0 {
		end.isInside, err = a.isLastRowPartial(tail, match)
		if err != nil {
			return end, err
		}
	}
	lost := 0
	for _, doc := range tail[a.reached(tail, match, known.added):] {
		_, lacks := lacking[doc.key]
		lost += count.If(lacks)
	}
	end.lost = max(end.lost, lost)
	return end, nil
}

// isLastRowPartial compares the last row with its former version or, if it has none, with the row that was last.
func (a *adder) isLastRowPartial(tail []formerDocument, match int) (bool, error) {
	former := tail[len(tail)-1]
	if match >= 0 {
		former = tail[match]
	}
	before, _, err := a.document(a.stored[former.key].place())
	if err != nil || before.Kind != record.Row || a.last.Kind != record.Row {
		return false, err
	}
	last := rowMatcher{row: a.last}
	return slices.ContainsFunc(a.last.Cells, opensQuote) || last.lacksCells(before) || match >= 0 && last.stopsInCell(before), nil
}

// startsLacking tells whether a document that may be unfinished is the start of one that the file lacks.
func (a *adder) startsLacking(lacking keySet) (found bool, err error) {
	var starts []string
	if a.last.Unterminated {
		starts = append(starts, contentOf(a.last))
	}
	if a.unclosed.Cells != nil { // the further lines of its cell were read as rows
		starts = append(starts, contentOf(a.unclosed))
	}
	if len(starts) == 0 {
		return false, nil
	}
	keys := slices.AppendSeq(make([]idKey, 0, len(lacking)), maps.Keys(lacking))
	err = a.eachStored(keys, func(_ int, doc record.Record) {
		whole := contentOf(doc)
		for _, start := range starts {
			found = found || len(whole) > len(start) && strings.HasPrefix(whole, start)
		}
	})
	return found, err
}

// contentOf leaves out quotes and makes separators alike, as a quote that is never closed is read as text.
func contentOf(doc record.Record) string {
	cells := strings.ReplaceAll(strings.Join(doc.Cells, " "), `"`, "")
	parts := strings.FieldsFunc(cells, func(r rune) bool { return strings.ContainsRune(" ,;|\n", r) })
	return strings.Join(parts, " ") + string(doc.Body)
}

// eachStored visits the documents of some keys, with their positions among those. It reads each batch once.
func (a *adder) eachStored(keys []idKey, visit func(position int, doc record.Record)) error {
	positions := map[int64][]int32{}
	for position, key := range keys {
		batch := a.stored[key].batch
		positions[batch] = append(positions[batch], int32(position))
	}
	for batch, wanted := range positions {
		documents, _, err := a.batchDocuments(batch)
		if err != nil {
			return err
		}
		for _, position := range wanted {
			visit(int(position), documents[a.stored[keys[position]].slot])
		}
	}
	return nil
}

// knownPart is the part of the file up to the last document that it had before too.
type knownPart struct {
	anchor      idKey // that document; 0 if there is none
	added       int   // documents that now follow it
	isReordered bool
}

func (a *adder) findKnownPart() (part knownPart, err error) {
	formerOrder := map[idKey]int32{}
	err = a.eachID("id = ?", a.file, func(id string) error {
		key := keyOf(id)
		if a.stored[key].isSeen {
			formerOrder[key] = int32(len(formerOrder))
		}
		return nil
	})
	for ids := wire.Own(a.ids); ids.More(); {
		key := keyOf(ids.Text())
		position, had := formerOrder[key]
		if !had {
			part.added++
			continue
		}
		part.isReordered = part.isReordered || position < formerOrder[part.anchor]
		part.anchor, part.added = key, 0
	}
	return part, err
}

// keysAfter lists the documents that followed the anchor and are gone, and counts those that have moved before it.
func (a *adder) keysAfter(anchor idKey) (gone []idKey, moved int, err error) {
	isPast := anchor == 0
	err = a.eachID("id = ?", a.file, func(id string) error {
		key := keyOf(id)
		old, known := a.stored[key]
		switch {
		case !isPast:
			isPast = key == anchor
		case old.isSeen:
			moved++
		case known:
			gone = append(gone, key)
		}
		return nil
	})
	return gone, moved, err
}

// formerTail describes the documents that followed the anchor.
// It leaves out older versions that were kept: those are listed last, so their lines go back.
func (a *adder) formerTail(anchor idKey, keys []idKey) ([]formerDocument, error) {
	if anchor != 0 {
		keys = slices.Insert(keys, 0, anchor)
	}
	all := make([]formerDocument, len(keys))
	last := rowMatcher{row: a.last}
	err := a.eachStored(keys, func(i int, doc record.Record) {
		all[i] = formerDocument{key: keys[i], line: int32(doc.Line), isOwn: doc.File == a.File}
		if doc.Kind == record.Row {
			all[i].firstCell, all[i].sheet = firstCellOf(doc), keyOf(doc.Table.Sheet)
		}
		if doc.Kind == record.Row && a.last.Kind == record.Row {
			all[i].likeness = int32(last.likeness(doc))
		}
	})
	tail, lastLine := all[:0], map[idKey]int32{}
	for _, doc := range all {
		if doc.isOwn && doc.line <= lastLine[doc.sheet] {
			continue
		}
		if doc.isOwn {
			lastLine[doc.sheet] = doc.line
		}
		if doc.key != anchor {
			tail = append(tail, doc)
		}
	}
	return tail, err
}

// bestMatch finds the one row that is most like the file's last, or gives -1.
func bestMatch(tail []formerDocument) int {
	best, most := -1, int32(0)
	for i, doc := range tail {
		if doc.likeness > most {
			best, most = i, doc.likeness
		} else if doc.likeness == most {
			best = -1
		}
	}
	return best
}

// reached counts the documents of the former tail that the added ones stand for, as edited versions or in their place.
func (a *adder) reached(tail []formerDocument, match, added int) int {
	byCount := min(added, len(tail))
	switch {
	case added == 0 || a.last.Kind != record.Row:
		return byCount
	case match >= 0 && tail[match].firstCell == firstCellOf(a.last):
		return match + 1
	case match >= 0:
		return min(match+1, byCount)
	}
	unmatched := map[idKey]int32{}
	for _, cell := range a.firstCells[max(len(a.firstCells)-added, 0):] {
		unmatched[cell]++
	}
	byFirstCell := 0
	for i, doc := range tail {
		if unmatched[doc.firstCell] > 0 {
			unmatched[doc.firstCell]--
			byFirstCell = i + 1
		}
	}
	isAllNew := byFirstCell == 0 && a.counts.Known == 0
	isLastReplaced := byFirstCell == len(tail)-1 && unmatched[firstCellOf(a.last)] > 0 && !a.last.Unterminated
	switch {
	case isAllNew:
		return byCount
	case isLastReplaced:
		return len(tail)
	}
	return byFirstCell
}
