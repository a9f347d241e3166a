package compare

import (
	"context"
	"slices"

	"github.com/wikitab/wikitab/internal/base/diskmap"
	"github.com/wikitab/wikitab/internal/output/saved"
)

const (
	mostSources = 3
	mostTheirs  = 5
	// mostWeighed is how many of a property's literals are tried for one that is only nearly the same.
	mostWeighed = 1000
)

// joiner brings both sides' values of a subject and a property together, and judges ours.
type joiner struct {
	terms        *vocabulary
	redirects    *redirects
	ours, theirs *scratch
	use          func(*Result) error

	values  []statement      // theirs, for the current subject and property
	byKey   map[string][]int // those values, by what they name or imply; nil until one of ours comes
	pending *Result          // waits for its copies from other pages
}

func (j *joiner) fill(ctx context.Context, add diskmap.Add) error {
	file := func(s statement, record []byte) error {
		add(j.redirects.target(s.subject)+"\x01"+string(j.terms.wanted(s.property).iri), record)
		return j.redirects.err
	}
	if err := eachStatement(ctx, j.ours, ourTag, file); err != nil {
		return err
	}
	return eachStatement(ctx, j.theirs, theirTag, file)
}

func (j *joiner) add(_ string, record []byte) error {
	s, source, err := unpack(record)
	if err != nil {
		return err
	}
	if record[0] == theirTag {
		if len(j.values) == 0 || j.values[len(j.values)-1] != s {
			j.values = append(j.values, s)
		}
		return nil
	}
	if j.pending == nil || s != (statement{j.pending.Subject, j.pending.Property, j.pending.Object}) {
		if err := j.handOver(); err != nil {
			return err
		}
		j.pending = &Result{Subject: s.subject, Property: s.property, Object: s.object, rows: j.ours}
		j.pending.Verdict, j.pending.Theirs = j.judge(s)
	}
	if source != noSource && len(j.pending.offsets) < mostSources {
		j.pending.offsets = append(j.pending.offsets, source)
	}
	return j.redirects.err
}

func (j *joiner) end() error {
	j.values, j.byKey = j.values[:0], nil
	return j.handOver()
}

func (j *joiner) handOver() error {
	result := j.pending
	if result == nil {
		return nil
	}
	j.pending = nil
	if result.Verdict == Conflict {
		if err := result.FindSources(); err != nil {
			return err
		}
		result.TheirEntry = theirEntry(result, j.terms.wanted(result.Property))
	}
	return j.use(result)
}

// theirEntry looks for their value in the column that ours is from, as in Population (2010) beside Population (2020).
func theirEntry(result *Result, p *property) string {
	holds := func(cell saved.Cell, v saved.Value) bool {
		return cell.Entry != "" && weigh(cell.Value, v, p) == agrees
	}
	for _, source := range result.Sources {
		ours := slices.IndexFunc(source.Cells, func(cell saved.Cell) bool { return holds(cell, result.Object) })
		for _, cell := range source.Cells {
			if ours >= 0 && cell.Property == source.Cells[ours].Property && holds(cell, result.Theirs[0]) {
				return cell.Entry
			}
		}
	}
	return ""
}

func (j *joiner) judge(ours statement) (Verdict, []saved.Value) {
	if len(j.values) == 0 {
		return New, nil
	}
	if j.byKey == nil {
		j.indexValues()
	}
	// What stands under another name that leads to the same page may be about something else.
	isOfSubject := func(theirs statement) bool {
		return theirs.subject == ours.subject || slices.Contains(j.redirects.chain(ours.subject), decoded(theirs.subject))
	}
	for _, i := range j.byKey[j.keyOf(ours.object)] {
		if isOfSubject(j.values[i]) {
			return Known, []saved.Value{j.values[i].object}
		}
	}
	p := j.terms.wanted(ours.property)
	if ours.object.IRI != "" && !p.isSingle {
		return New, nil
	}
	var others []saved.Value
	for _, theirs := range j.values[:min(len(j.values), mostWeighed)] {
		switch agreement := weigh(ours.object, theirs.object, p); {
		case agreement == unrelated || !isOfSubject(theirs):
		case agreement == agrees:
			return Known, []saved.Value{theirs.object}
		case p.isSingle && len(others) < mostTheirs:
			others = append(others, theirs.object)
		}
	}
	if len(others) > 0 {
		return Conflict, others
	}
	return New, nil
}

func (j *joiner) indexValues() {
	j.byKey = map[string][]int{}
	for i, theirs := range j.values {
		key := j.keyOf(theirs.object)
		j.byKey[key] = append(j.byKey[key], i)
	}
	for i, theirs := range j.values {
		if theirs.property == typeProperty {
			for _, implied := range j.terms.ancestors[theirs.object.IRI] {
				j.byKey[implied] = append(j.byKey[implied], i)
			}
		}
	}
}

// keyOf is the same for values that are plainly the same.
func (j *joiner) keyOf(v saved.Value) string {
	if v.IRI != "" {
		return j.redirects.target(v.IRI)
	}
	return `"` + v.Text + `"` + v.Unit()
}
