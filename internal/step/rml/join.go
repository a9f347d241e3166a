package rml

import (
	"context"
	"encoding/binary"
	"errors"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/base/rdf"
)

// join finds the subjects of a parent's records. Without conditions, the parent's record is the child's.
type join struct {
	number, line  int
	child, parent *triplesMap
	childSides    []*termMap
	parentSides   []*termMap
}

// The subjects that one record is joined to are held in memory.
const (
	mostMatches     = 2_000_000
	mostMatchedText = 128 << 20
)

var errMatches = errors.New("its join is past the limit of 2 million matches, or 128 MB of them, for one record")

func (l *loader) join(n, parent node, child *triplesMap) *join {
	j := &join{number: len(l.mapping.joins), line: parent.line, child: child, parent: l.triplesMaps[parent.Term]}
	if j.parent == nil {
		var names []string
		for term := range l.triplesMaps {
			names = append(names, rdf.IRI(term.Value).LocalName())
		}
		name := rdf.IRI(parent.Value).LocalName()
		l.fail(parent, "no triples map is named %q%s", name, message.Hint(name, names))
		return j
	}
	for _, condition := range l.all(n, "joinCondition") {
		l.expect(condition, conditionRole)
		j.childSides = append(j.childSides, l.joinSide(l.required(condition, conditionRole, "child childMap"), child))
		j.parentSides = append(j.parentSides, l.joinSide(l.required(condition, conditionRole, "parent parentMap"), j.parent))
	}
	if j.childSides != nil {
		l.mapping.joins = append(l.mapping.joins, j)
	} else if j.parent.source != child.source {
		l.fail(parent, "the parent has another logical source, so it needs a joinCondition")
	}
	return j
}

func (l *loader) joinSide(n node, t *triplesMap) *termMap {
	if strings.HasSuffix(n.property, "Map") {
		return l.termMap(n, joinSideRole, t)
	}
	return &termMap{owner: t, line: n.line, reference: l.reference(n, l.text(n), t.source)}
}

// eachKey calls use with each combination of the sides' values. It builds them at the end of key.
func (w *worker) eachKey(key []byte, sides []*termMap, from *iteration, use func(key []byte)) {
	if len(sides) == 0 {
		use(key)
		return
	}
	start := len(w.values)
	w.values = w.appendValues(w.values, sides[0], from)
	for _, v := range w.values[start:] {
		if w.err == nil {
			w.eachKey(appendField(key, v.text), sides[1:], from, use)
		}
	}
	w.values = w.values[:start]
}

// startKey keeps apart the keys of joins that share an index.
func (w *worker) startKey(j *join) []byte { return binary.AppendUvarint(w.key[:0], uint64(j.number)) }

// buildIndex reads a source for all the joins whose parent it feeds: once, and again if their index must go to disk.
func (w *worker) buildIndex(ctx context.Context, s *source, read func(each func(*iteration) error) error) error {
	joins := slices.DeleteFunc(slices.Clone(w.mapping.joins), func(j *join) bool { return j.parent.source != s })
	if len(joins) == 0 {
		return nil
	}
	skipped := slices.Clone(w.skipped) // the parent's own triples count what it leaves out
	defer func() { w.skipped = skipped }()
	index, err := w.newIndex(ctx, func(add func(key []byte, subject string) error) error {
		return read(func(from *iteration) error {
			for _, j := range joins {
				w.addEntries(j, from, add)
			}
			return w.err
		})
	})
	for _, j := range joins {
		w.indexes[j.number] = index
	}
	return err
}

func (w *worker) addEntries(j *join, from *iteration, add func(key []byte, subject string) error) {
	w.subjects = w.appendTerms(w.subjects[:0], j.parent.subject, from)
	w.eachKey(w.startKey(j), j.parentSides, from, func(key []byte) {
		for _, subject := range w.subjects {
			if err := add(key, subject.Value); err != nil {
				w.fail(j.parentSides[0], from, err)
				return
			}
		}
	})
}

func (w *worker) newIndex(ctx context.Context, all entries) (index, error) {
	inMemory, size, err := newMemoryIndex(all, w.indexRoom)
	if !errors.Is(err, errIndexMemory) {
		w.indexRoom -= size
		return inMemory, err
	}
	w.err = nil
	onDisk, drop, err := newDiskIndex(ctx, all)
	if err == nil {
		w.drops = append(w.drops, drop)
	}
	return onDisk, err
}

// dropIndexes gives back the disk's room.
func (w *worker) dropIndexes() {
	for _, drop := range w.drops {
		drop()
	}
}

func (w *worker) appendJoined(dst []rdf.Term, j *join, from *iteration) []rdf.Term {
	if j.childSides == nil {
		return w.appendTerms(dst, j.parent.subject, from)
	}
	size := 0
	w.eachKey(w.startKey(j), j.childSides, from, func(key []byte) {
		err := w.indexes[j.number].subjects(key, func(subject string) bool {
			dst = append(dst, rdf.Term{Kind: j.parent.subject.kind, Value: subject})
			size += len(subject)
			if len(dst) > mostMatches || size > mostMatchedText {
				w.fail(j.childSides[0], from, errMatches)
			}
			return w.err == nil
		})
		if err != nil {
			w.fail(j.childSides[0], from, err)
		}
	})
	if w.err != nil {
		return nil
	}
	return dst
}
