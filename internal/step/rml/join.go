package rml

import (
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

// index has the parent's subjects for each key, as the values of their terms.
type index map[string][]string

func (l *loader) join(n, parent node, child *triplesMap) *join {
	j := &join{number: len(l.mapping.joins), line: parent.line, child: child, parent: l.triplesMaps[parent.Term]}
	if j.parent == nil {
		var names []string
		for term := range l.triplesMaps {
			names = append(names, localName(term.Value))
		}
		name := localName(parent.Value)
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

func localName(iri string) string { return iri[strings.LastIndexAny(iri, "/#")+1:] }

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
		w.eachKey(appendField(key, v.text), sides[1:], from, use)
	}
	w.values = w.values[:start]
}

// buildIndexes reads a source once for all the joins whose parent it feeds.
func (w *worker) buildIndexes(s *source, read func(each func(*iteration) error) error) error {
	joins := slices.DeleteFunc(slices.Clone(w.mapping.joins), func(j *join) bool { return j.parent.source != s })
	if len(joins) == 0 {
		return nil
	}
	for _, j := range joins {
		w.indexes[j.number] = index{}
	}
	skipped := slices.Clone(w.skipped) // the parent's own triples count what it leaves out
	defer func() { w.skipped = skipped }()
	type entry struct {
		join         int
		key, subject string
	}
	// Many records may give one subject; to list it for each would make the join quadratic.
	const fewSubjects = 8
	listed := map[entry]bool{}
	return read(func(from *iteration) error {
		for _, j := range joins {
			w.subjects = w.appendTerms(w.subjects[:0], j.parent.subject, from)
			w.eachKey(w.key[:0], j.parentSides, from, func(key []byte) {
				for _, subject := range w.subjects {
					known := w.indexes[j.number][string(key)]
					e := entry{j.number, string(key), subject.Value}
					if slices.Contains(known[:min(len(known), fewSubjects)], e.subject) || listed[e] {
						continue
					}
					if len(known) >= fewSubjects {
						listed[e] = true
					}
					w.indexes[j.number][e.key] = append(known, e.subject)
				}
			})
		}
		return w.err
	})
}

func (w *worker) appendJoined(dst []rdf.Term, j *join, from *iteration) []rdf.Term {
	if j.childSides == nil {
		return w.appendTerms(dst, j.parent.subject, from)
	}
	w.eachKey(w.key[:0], j.childSides, from, func(key []byte) {
		for _, subject := range w.indexes[j.number][string(key)] {
			dst = append(dst, rdf.Term{Kind: j.parent.subject.kind, Value: subject})
		}
	})
	return dst
}
