// Package report counts what the steps do, and what they leave out.
package report

import (
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/message"
)

// Counts are the sizes of a page or a run. Cells are those of data rows that say something.
type Counts struct {
	Tables, Rows, Lists, Items, Cells, Mapped, Triples int

	Statements int // those of the triples that are about resources
	Written    int // pages' tables and lists that gave triples
	Unmapped   int // rows of spreadsheets of which no header has a rule

	Prose              int // pages whose prose was read
	Facts, MappedFacts int

	Searched, Foreign          int // pages in which names were looked for, and those in another language than the index
	Mentions                   int // names that are linked
	LinkedCells, UnlinkedCells int // of plain text, in the columns that ask for links
}

func (c Counts) String() string {
	var read []string
	if c.Tables > 0 || c.Lists+c.texts()+c.Unmapped+c.Triples == 0 {
		read = append(read, message.Count(c.Tables, "table"), message.Count(c.Rows, "row"))
	}
	if c.Lists > 0 {
		read = append(read, message.Count(c.Lists, "list"), message.Count(c.Items, "item"))
	}
	if len(read) > 0 {
		read = append(read, message.Count(c.Cells, "cell")+" ("+message.Percent(c.Mapped, c.Cells)+" mapped)")
	}
	if c.MappedFacts > 0 {
		read = append(read, message.Count(c.Facts, "fact")+" ("+message.Number(c.MappedFacts)+" mapped)")
	} else if c.Prose > 0 {
		read = append(read, message.Count(c.Facts, "fact"))
	}
	if plain := c.LinkedCells + c.UnlinkedCells; plain > 0 {
		read = append(read, message.Number(c.LinkedCells)+" of "+message.Count(plain, "plain cell")+" linked")
	}
	if c.Searched+c.Foreign > 0 {
		read = append(read, message.Count(c.Mentions, "linked name"))
	}
	if c.Statements > 0 {
		read = append(read, message.Count(c.Statements, "statement"))
	}
	if c.Triples > 0 || c.texts() == 0 {
		read = append(read, message.Count(c.Triples, "triple"))
	}
	return strings.Join(read, ", ")
}

func (c Counts) texts() int { return c.Prose + c.Searched + c.Foreign }

// IsEmpty tells whether nothing was found that an output could hold.
func (c Counts) IsEmpty() bool { return c.Triples+c.Facts+c.Mentions == 0 }

// Add takes in the counts of further documents.
func (c *Counts) Add(more Counts) {
	c.Tables += more.Tables
	c.Rows += more.Rows
	c.Lists += more.Lists
	c.Items += more.Items
	c.Cells += more.Cells
	c.Mapped += more.Mapped
	c.Triples += more.Triples
	c.Statements += more.Statements
	c.Written += more.Written
	c.Unmapped += more.Unmapped
	c.Prose += more.Prose
	c.Facts += more.Facts
	c.MappedFacts += more.MappedFacts
	c.Searched += more.Searched
	c.Foreign += more.Foreign
	c.Mentions += more.Mentions
	c.LinkedCells += more.LinkedCells
	c.UnlinkedCells += more.UnlinkedCells
}

// Step says what one step did. It selects the documents that give it something.
type Step struct {
	Name                            string
	IsOwn                           bool // it is one of the user's
	Read, Selected, Failed, Triples int
	Statements                      int // more triples, about resources, which have a graph of their own
	Apart                           int // more triples, which its mapping sends to other graphs
	Idle                            int // selected documents of which its mapping makes no triple
	Reused                          int // documents whose result is from an earlier run
}

// AllTriples counts those of all its graphs.
func (s Step) AllTriples() int { return s.Triples + s.Statements + s.Apart }

// AddSteps sums the counts of steps by their names.
func AddSteps(all []Step, more ...Step) []Step {
	for _, c := range more {
		at := slices.IndexFunc(all, func(known Step) bool { return known.Name == c.Name })
		if at < 0 {
			all = append(all, c)
			continue
		}
		sum := &all[at]
		sum.Read += c.Read
		sum.Selected += c.Selected
		sum.Failed += c.Failed
		sum.Triples += c.Triples
		sum.Statements += c.Statements
		sum.Apart += c.Apart
		sum.Idle += c.Idle
		sum.Reused += c.Reused
	}
	return all
}
