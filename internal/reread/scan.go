package reread

import (
	"context"
	"hash/maphash"
	"slices"

	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/data/extracted"
	"github.com/wikitab/wikitab/internal/model/node"
	"github.com/wikitab/wikitab/internal/model/provenance"
	"github.com/wikitab/wikitab/internal/output/saved"
)

const (
	// waitBytes is how much of an output may wait for a table that claims it.
	waitBytes = 12 << 20
	// mostFacts is how many are handed over at once.
	mostFacts = 1000
)

var seed = maphash.MakeSeed()

// contents are digests of what an output has.
type contents struct {
	pages      digests  // whose rows are still to be handed over
	statements []uint64 // sorted
}

// digests has one for the tables of each page.
type digests map[string]uint64

func (c *contents) has(statement rdf.Triple) bool {
	_, found := slices.BinarySearch(c.statements, digestOf(statement))
	return found
}

func digestOf(t rdf.Triple) uint64 {
	return maphash.Comparable(seed, [...]string{t.Subject.Value, string(t.Predicate), t.Object.Value})
}

// isTable is false of a spreadsheet's rows, which the store has as documents.
func isTable(group provenance.Group) bool {
	hasRows := len(group.Members) > 0 || group.Head.Object(saved.ThingProperty) != rdf.Term{}
	return hasRows && group.Source.Address+group.Source.File != "" && !group.Head.IsFact()
}

// add takes in a table's values, in any order. It leaves out their properties, which a newly remembered rule may change.
func (d digests) add(table provenance.Group) {
	sum := d[table.Page] + maphash.String(seed, table.Source.Address)
	for _, row := range table.Members {
		if row.IsThing { // other pages and steps speak of it too
			continue
		}
		for _, q := range row.Quads {
			sum += maphash.Comparable(seed, [...]string{q.Subject.Value, q.Object.Value})
		}
	}
	d[table.Page] = sum
}

// isGone tells whether a page is a dataset's document that the store no longer has.
func (to destination) isGone(page, address string) bool { return page == address && !to.isOwn(page) }

// scan reads an output, and hands over its facts.
func scan(ctx context.Context, path string, progress saved.Progress, to destination) (*contents, error) {
	found := &contents{pages: digests{}}
	facts := extracted.Page{Part: extracted.Facts}
	flush := func() (err error) {
		if len(facts.Findings) > 0 {
			err = to.put(facts)
		}
		facts.Findings = nil
		return err
	}
	grouper := provenance.NewGrouper(waitBytes, func(group provenance.Group) (err error) {
		switch {
		case isTable(group) && !to.isGone(group.Page, group.Source.Address):
			found.pages.add(group)
		case group.Head.IsFact() && !to.isGone(group.Page, group.Source.Address):
			if group.Page != facts.IRI || len(facts.Findings) == mostFacts {
				err = flush()
			}
			facts.IRI, facts.Findings = group.Page, append(facts.Findings, extracted.OfFact(group))
		}
		return err
	})
	err := saved.ReadQuads(ctx, path, progress, func(q rdf.Quad) error {
		if !node.IsMade(q.Subject) && !node.IsMade(q.Object) {
			found.statements = append(found.statements, digestOf(q.Triple))
		}
		return grouper.Add(q)
	})
	if err == nil {
		err = grouper.Close()
	}
	if err != nil {
		return nil, err
	}
	slices.Sort(found.statements)
	return found, flush()
}
