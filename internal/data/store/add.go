package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"iter"
	"maps"
	"slices"
	"strconv"

	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/base/wire"
	"github.com/wikitab/wikitab/internal/model/record"
	"github.com/wikitab/wikitab/internal/read/files"
)

// Addition says where a file's documents go.
type Addition struct {
	Dataset string
	File    string // the name that hits show, and by which the file is known when it is added again
	IDField string // that the documents' IDs were taken from, which the dataset remembers; may be ""
	Policy  Policy // for the documents that the file had before, and now lacks
	More    bool   // more files follow, and then Index, which is faster than indexing each
	// FindOriginal looks for the file of which a new one is an edited copy. It reads the list of files.
	FindOriginal bool

	MaxDocuments int          // of the dataset; 0 for DefaultMaxDocuments
	Unread       UnreadSheets // is filled while the documents are read

	// OnBadLine, if set, hears of each line that is no document, and the rest of the file goes in.
	OnBadLine func(error)
}

// Added counts what adding a file did.
type Added struct {
	New      int `json:"new"`
	Known    int `json:"known"`    // were there already
	Replaced int `json:"replaced"` // had a known ID and other content
	Repeated int `json:"repeated"` // objects whose ID comes again in the file; the last one counts
	Lacking  int `json:"lacking"`  // are no longer in the file, nor in another, and stay
	Removed  int `json:"removed"`  // are no longer in the file, nor in another, and have gone

	Original string `json:"-"` // the file of which this one seems an edited copy; its other documents stay
}

// Documents is how many the file holds.
func (a Added) Documents() int { return a.New + a.Known + a.Replaced }

func (a Added) String() string {
	text := message.Count(a.Documents(), "document") + ", " + message.Number(a.New) + " new"
	if a.Replaced > 0 {
		text += ", " + message.Number(a.Replaced) + " in place of older ones"
	}
	if a.Removed > 0 {
		text += "; removed " + message.Number(a.Removed) + " that it no longer has"
	}
	if a.Repeated > 0 {
		text += "; " + message.Count(a.Repeated, "object") + " came again with the same ID, and the last counts"
	}
	return text
}

// Add stores a file's documents: all of them or, after any error, none. When it returns they are on the disk.
func (s *Store) Add(ctx context.Context, to Addition, documents iter.Seq2[record.Record, error]) (Added, error) {
	if err := CheckName(to.Dataset); err != nil {
		return Added{}, err
	}
	a := newAdder(to)
	write := s.write
	if to.More {
		write = s.writeUnindexed
	}
	err := write(ctx, func(t tx) error {
		a.tx = t
		if err := a.start(s.lastAdded.Swap(nil)); err != nil {
			return err
		}
		for doc, err := range documents {
			if err == nil {
				err = a.add(doc)
			} else if _, isLine := errors.AsType[*files.LineError](err); isLine && to.OnBadLine != nil {
				a.badLines++
				to.OnBadLine(err)
				continue
			}
			if err != nil {
				return err
			}
		}
		return a.finish()
	})
	if err != nil && !errors.Is(err, errNothing) {
		return Added{}, err
	}
	if err == nil && len(a.edits) == 0 && a.seen != nil {
		if len(a.stored) == 0 {
			a.stored = a.seen
		} else {
			maps.Copy(a.stored, a.seen)
		}
		s.lastAdded.Store(&idCache{a.revision, a.stored})
	}
	if a.counts.Removed+a.counts.Replaced+a.counts.Repeated == 0 {
		return a.counts, nil
	}
	s.mustErase.Store(true)
	if to.More {
		return a.counts, nil
	}
	return a.counts, s.Index(ctx)
}

// idCache is a dataset's documents as the last addition left them. It spares each file of a folder reading them again.
type idCache struct {
	revision  int64
	documents map[idKey]recordRef
}

// errNothing undoes the adding of a file without documents, which would leave an empty dataset.
var errNothing = errors.New("no documents")

type adder struct {
	tx
	Addition
	dataset, file int64
	revision      int64
	counts        Added

	stored  map[idKey]recordRef // the dataset's documents, before this file
	seen    map[idKey]recordRef // this file's
	repeats map[idKey]int
	edits   map[int64]*edit
	ids     wire.Writer // the file's
	idCount int

	// What tells an edited file from a damaged or a different one.
	badLines   int
	last       record.Record
	unclosed   record.Record // the last new row with a quote that is never closed
	firstCells []idKey       // of the new rows
	keys       map[string]bool

	sharing map[int64]bool // the batches that have one of its documents
	shared  int64          // the latest of those

	open    int64 // the batch that is being filled
	pending []record.Record
	roster  []member
	size    int
}

func newAdder(to Addition) *adder {
	to.MaxDocuments = cmp.Or(to.MaxDocuments, DefaultMaxDocuments)
	return &adder{
		Addition: to, stored: map[idKey]recordRef{}, seen: map[idKey]recordRef{},
		repeats: map[idKey]int{}, edits: map[int64]*edit{}, keys: map[string]bool{}, sharing: map[int64]bool{},
	}
}

func (a *adder) start(last *idCache) error {
	var before int64
	err := a.row("INSERT INTO datasets (name) VALUES (?) ON CONFLICT DO UPDATE SET name = name RETURNING id, revision", a.Dataset).
		Scan(&a.dataset, &before)
	if err != nil {
		return err
	}
	if a.revision, err = a.number("UPDATE datasets SET revision = random() WHERE id = ? RETURNING revision", a.dataset); err != nil {
		return err
	}
	if err := a.rememberIDField(); err != nil {
		return err
	}
	a.file, err = a.number(`INSERT INTO files (dataset, path) VALUES (?, ?)
		ON CONFLICT DO UPDATE SET path = path RETURNING id`, a.dataset, a.File)
	if err != nil {
		return err
	}
	if last != nil && last.revision == before {
		a.stored = last.documents
		return nil
	}
	documents, err := a.number("SELECT coalesce(sum(size), 0) FROM batches WHERE dataset = ? AND file", a.dataset)
	if err = cmp.Or(err, a.checkCount(int(documents))); err != nil {
		return err
	}
	return a.eachMember(a.dataset, func(batch int64, slot int, m member) {
		a.stored[keyOf(m.id)] = recordRef{batch: batch, digest: m.digest, line: int32(m.line), slot: int16(slot)}
	})
}

func (a *adder) add(doc record.Record) error {
	a.last = doc
	a.noteKeys(doc)
	id, firstKey := doc.ID, keyOf(doc.ID)
	key := firstKey
	earlier, again := a.seen[key]
	for again && doc.Kind == record.Row { // identical rows are numbered
		a.repeats[firstKey]++
		doc.ID = id + "-" + strconv.Itoa(a.repeats[firstKey]+1)
		key = keyOf(doc.ID)
		_, again = a.seen[key]
	}
	m := memberOf(doc)
	old, known := a.stored[key]
	if again {
		a.counts.Repeated++
		if earlier.digest == m.digest {
			return nil
		}
		if earlier.place() != old.place() {
			a.drop(earlier)
		}
	} else if err := a.noteID(doc.ID); err != nil {
		return err
	}
	if known && old.digest == m.digest {
		old.line = int32(doc.Line)
		a.seen[key] = old
		return nil
	}
	a.noteForEnding(doc)
	if err := a.makeRoom(doc); err != nil {
		return err
	}
	a.seen[key] = recordRef{batch: a.open, digest: m.digest, line: int32(doc.Line), slot: int16(len(a.pending))}
	a.pending, a.roster = append(a.pending, doc), append(a.roster, m)
	a.size += Size(doc)
	return nil
}

// Size is about how many bytes a document takes.
func Size(doc record.Record) int {
	size := len(doc.Body) + len(doc.Cells)
	for _, cell := range doc.Cells {
		size += len(cell)
	}
	return size
}

// makeRoom starts a new batch unless the document fits the open one.
func (a *adder) makeRoom(doc record.Record) (err error) {
	room := bodyBytes
	if doc.Kind == record.Row {
		room = rowBytes
	}
	n := len(a.pending)
	hasRoom := n < batchEntries && n*len(doc.Cells) < batchCells && a.size+Size(doc) < room
	isAlike := n > 0 && a.pending[0].Kind == doc.Kind && a.pending[0].Table == doc.Table
	if isAlike && hasRoom {
		return nil
	}
	if err := a.flush(); err != nil {
		return err
	}
	sheet := sql.Null[int64]{Valid: doc.Kind == record.Row}
	if sheet.Valid {
		sheet.V, err = a.number(`INSERT INTO sheets (file, name, headers, mark) VALUES (?, ?, ?, ?)
			ON CONFLICT DO UPDATE SET mark = excluded.mark RETURNING id`,
			a.file, doc.Table.Sheet, encodeTexts(doc.Table.Headers), doc.Table.Decimal)
		if err != nil {
			return err
		}
	}
	a.open, err = a.number("INSERT INTO batches (kind, dataset, file, sheet) VALUES (?, ?, ?, ?) RETURNING id",
		doc.Kind, a.dataset, a.file, sheet)
	return err
}

func (a *adder) flush() error {
	if len(a.pending) == 0 {
		return nil
	}
	err := a.putDocuments(a.open, a.pending, a.roster)
	a.pending, a.roster, a.size = a.pending[:0], a.roster[:0], 0
	return err
}

// compare counts the file's documents, and notes what must change in the stored ones.
func (a *adder) compare() {
	const largeFile = 200_000 // documents, whose memory is worth more than the cache of IDs
	for key, now := range a.seen {
		old, known := a.stored[key]
		switch {
		case !known:
			a.counts.New++
			continue
		case old.place() != now.place():
			a.counts.Replaced++
			a.drop(old)
		default:
			a.counts.Known++
			a.sharing[old.batch] = true
			a.shared = max(a.shared, old.batch)
			if old.line != now.line {
				a.edit(old.batch).lines[old.slot] = now.line
			}
		}
		old.isSeen = true
		a.stored[key] = old
	}
	if len(a.seen) > largeFile {
		a.seen = nil
	}
}

func (a *adder) finish() error {
	if err := a.flush(); err != nil {
		return err
	}
	a.compare()
	for batch := range a.sharing { // a document counts as known only if it can be read
		if err := a.verifyBatch(batch); err != nil {
			return err
		}
	}
	if err := a.settleLacking(); err != nil || a.idCount+a.counts.Removed == 0 {
		return cmp.Or(err, errNothing)
	}
	if err := a.checkCount(len(a.stored) + a.counts.New - a.counts.Removed); err != nil {
		return err
	}
	if err := a.findOriginal(); err != nil {
		return err
	}
	if a.seen == nil {
		a.stored = nil
	}
	if err := a.applyEdits(); err != nil {
		return err
	}
	return a.exec("UPDATE files SET documents = ? WHERE id = ?", compressList(a.idCount, a.ids), a.file)
}

func (a *adder) applyEdits() error {
	if a.counts.Removed+a.counts.Replaced > 0 {
		if err := a.forgetOutputs(a.dataset); err != nil {
			return err
		}
	}
	for _, batch := range slices.Sorted(maps.Keys(a.edits)) {
		if err := a.apply(batch, a.edits[batch]); err != nil {
			return err
		}
	}
	if a.counts.Removed+a.counts.Replaced == 0 {
		return nil
	}
	return a.exec("DELETE FROM sheets WHERE NOT EXISTS (SELECT 1 FROM batches WHERE sheet = sheets.id)")
}

// apply rewrites a batch. Its documents keep the lines of the file that they first came from.
func (a *adder) apply(id int64, e *edit) error {
	batches, err := a.batches("b.id = ?", id)
	if err != nil || len(batches) == 0 || !e.drops && batches[0].File != a.File {
		return err
	}
	documents, err := a.documents(batches[0])
	if err != nil {
		return err
	}
	var kept []record.Record
	var roster []member
	for slot, doc := range documents {
		if line := e.lines[slot]; line > 0 && doc.File == a.File {
			doc.Line = int(line)
		}
		if !e.drop[slot] {
			kept, roster = append(kept, doc), append(roster, memberOf(doc))
		}
	}
	switch len(kept) {
	case 0:
		return a.exec("DELETE FROM batches WHERE id = ?", id)
	case len(documents):
		return a.exec("UPDATE contents SET roster = ? WHERE batch = ?", encodeRoster(roster), id)
	}
	if err := a.putDocuments(id, kept, roster); err != nil {
		return err
	}
	return a.pruneResults(batches[0])
}
