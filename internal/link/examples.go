package link

import (
	"slices"

	"github.com/wikitab/wikitab/internal/link/network"
	"github.com/wikitab/wikitab/internal/page"
)

//go:generate go run ./learn

// Oracle gives the article that a mention stands for, or "" for none, if it knows.
type Oracle func(Mention) (title string, known bool)

func (n *name) example(options [][]float32, title string) network.Example {
	return network.Example{Options: options, Right: slices.IndexFunc(n.senses, func(s sense) bool { return s.title == title })}
}

// Examples gives what a document teaches about senses and, with the model's choice of them, about the gate.
func (x *Index) Examples(d Document, model *Model, oracle Oracle) (senses, gates []network.Example) {
	seen := map[*term]bool{}
	for _, s := range x.read(d, model).spots {
		title, known := oracle(s.Mention)
		if s.term == nil || !known {
			continue
		}
		if !seen[s.term] {
			seen[s.term], senses = true, append(senses, s.term.example(s.term.options, title))
		}
		if s.term.chance >= leastSense {
			gates = append(gates, network.Example{Options: s.gateOptions(), Right: count(s.term.title() == title) - 1})
		}
	}
	return senses, gates
}

// CellExamples gives what cells teach whose titles are known.
func (x *Index) CellExamples(p *page.Page, table *page.Table, column int, texts []Cell, titles []string) (examples []network.Example) {
	x.describeCells(p, table, column, texts, func(i int, n *name, options [][]float32) {
		examples = append(examples, n.example(options, titles[i]))
	})
	return examples
}
