// Package diff finds what has changed between two outputs: rows, whatever their numbers, and statements that no
// changed row explains. It sorts both on disk, and holds one page in memory.
package diff

import (
	"context"

	"github.com/wikitab/wikitab/internal/base/diskmap"
	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/output/saved"
)

// Action is what has become of a row, a table or a statement.
type Action string

// The actions.
const (
	Added   Action = "added"
	Removed Action = "removed"
	Changed Action = "changed"
)

// Kind is what a change is about.
type Kind string

// The kinds. A table only ever changes: one that is added or removed gives its rows.
const (
	OfRow       Kind = "row"
	OfTable     Kind = "table"
	OfStatement Kind = "statement"
)

// Change is one difference.
type Change struct {
	Action Action `json:"change"`
	Kind   Kind   `json:"kind"`
	saved.Place
	Edits []Edit `json:"edits,omitempty"` // of a changed row or table
	saved.Row
	*Statement
	Explains []Statement `json:"statements,omitempty"` // that have changed with a row

	before saved.Row // what a changed row was
}

// Part is what an edit is about, unless that is a cell.
type Part string

// The parts of a table.
const (
	Section  Part = "section"
	Caption  Part = "caption"
	PageLink Part = "link"   // the property from the page to the rows
	Property Part = "column" // a whole column has come, gone, or got another property or type
)

// Edit is a difference within a row or a table. Old or New is empty if the cell or part is.
type Edit struct {
	Part Part `json:"part,omitempty"`
	*saved.Column
	Old  []saved.Value `json:"old,omitempty"`
	New  []saved.Value `json:"new,omitempty"`
	Rows int           `json:"rows,omitempty"` // how many it touches, if not the whole table
}

// Statement has Old if it is removed, New if it is added, and both if its property's only value has changed.
type Statement struct {
	Subject  string       `json:"subject"`
	Property rdf.IRI      `json:"property"`
	Old      *saved.Value `json:"old,omitempty"`
	New      *saved.Value `json:"new,omitempty"`
}

func (s *Statement) action() Action {
	switch {
	case s.Old == nil:
		return Added
	case s.New == nil:
		return Removed
	}
	return Changed
}

// side is 0 for the old output and 1 for the new one.
type side = int

const (
	oldSide side = iota
	newSide
)

// Job names two outputs.
type Job struct {
	Old, New string
	Progress saved.Progress
	Notify   func(string) // hears why the changes may mislead; may be nil
}

// Run hands over the changes, page by page.
func (job Job) Run(ctx context.Context, use func(Change) error) error {
	paths := [2]string{job.Old, job.New}
	for _, path := range paths {
		if err := saved.Check(path); err != nil {
			return err
		}
	}
	pages := &pageCollector{use: use}
	var contents [2]saved.Contents
	return diskmap.Group(ctx, func(toPage diskmap.Add) error {
		// Statements and records may be anywhere in a file. Those that both have cancel out before the rest joins its page.
		rest := &canceller{toPage: toPage}
		err := diskmap.Group(ctx, func(toCancel diskmap.Add) (err error) {
			for side, path := range paths {
				writer := &sideWriter{side: side, toPage: toPage, toCancel: toCancel}
				contents[side], err = saved.Read(ctx, path, job.Progress, writer.addPage)
				if err != nil {
					return err
				}
			}
			return nil
		}, rest.add, rest.end)
		pages.ignoresRows = job.checkContents(paths, contents)
		return err
	}, pages.add, pages.end)
}

// checkContents tells whether only one output has its rows, so that they cannot be compared.
func (job Job) checkContents(paths [2]string, contents [2]saved.Contents) (lacksRows bool) {
	notify := job.Notify
	if notify == nil {
		notify = func(string) {}
	}
	for side, path := range paths {
		if contents[side].IsPartial {
			notify(path + " is from a trial or a partly failed run, so what it lacks may still be on the pages.")
		}
		if contents[side].HasOnlyStatements() && contents[1-side].Rows > 0 {
			notify(path + " has only statements, so rows are not compared.")
			lacksRows = true
		}
	}
	return lacksRows
}
