package store

import (
	"fmt"
	"hash/maphash"

	"github.com/wikitab/wikitab/internal/base/message"
)

// Adding holds a few numbers for each of a dataset's documents, and the IDs of one file.
// These limits keep that in 1 GB.
const (
	DefaultMaxDocuments = 2_000_000
	idBytesPerDocument  = 24
)

// idKey stands for an ID, in less memory. It has as many bits as the IDs that are made of content.
type idKey uint64

var idSeed = maphash.MakeSeed()

func keyOf(id string) idKey { return idKey(maphash.String(idSeed, id)) }

// recordRef is a document in the store.
type recordRef struct {
	batch  int64
	digest uint64
	line   int32
	slot   int16
	isSeen bool // the file that is being added has it too
}

func (h recordRef) place() place { return place{h.batch, int(h.slot)} }

// edit is what must change in a batch, by slot.
type edit struct {
	drop  [batchEntries]bool
	lines [batchEntries]int32 // 0 where it stays
	drops bool
}

func (a *adder) edit(batch int64) *edit {
	if a.edits[batch] == nil {
		a.edits[batch] = &edit{}
	}
	return a.edits[batch]
}

func (a *adder) drop(h recordRef) {
	e := a.edit(h.batch)
	e.drop[h.slot], e.drops = true, true
}

// noteID lists an ID among the file's.
func (a *adder) noteID(id string) error {
	a.ids.Text(id)
	a.idCount++
	if most := max(a.MaxDocuments, DefaultMaxDocuments) * idBytesPerDocument; len(a.ids) > most {
		return fmt.Errorf("%s is past the limit of %d MB for the IDs of a file; split it", a.File, most/1_000_000)
	}
	return a.checkCount(a.idCount)
}

func (a *adder) checkCount(documents int) error {
	if documents <= a.MaxDocuments {
		return nil
	}
	return &LimitError{a.File, a.MaxDocuments}
}

// LimitError says that a dataset would have too many documents.
type LimitError struct {
	File string
	Most int
}

func (e *LimitError) Error() string {
	return fmt.Sprintf("%s takes its dataset past the limit of %s; use another, or `add --max-documents`",
		e.File, message.Count(e.Most, "document"))
}
