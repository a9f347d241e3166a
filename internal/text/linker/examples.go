package linker

import (
	"slices"

	"github.com/wikitab/wikitab/internal/base/count"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/text/linker/network"
)

//go:generate go run ../../../tools/learnlinker

// Oracle gives the article that a mention stands for, or "" for none, if it knows.
type Oracle func(Mention) (title string, known bool)

func (n *name) example(options [][]float32, title string) network.Example {
	return network.Example{Options: options, Right: slices.IndexFunc(n.senses, func(s sense) bool { return s.title == title })}
}

// SenseExamples gives what a document teaches the round after the model's last.
func (r *Reading) SenseExamples(model *Model, oracle Oracle) (examples []network.Example) {
	r.Rank(model)
	r.describe()
	seen := map[*term]bool{}
	for _, s := range r.spots {
		if s.term == nil || seen[s.term] {
			continue
		}
		if title, _ := oracle(s.Mention); title != "" {
			seen[s.term] = true
			examples = append(examples, s.term.example(s.term.options, title))
		}
	}
	return examples
}

// GateExamples gives what a document teaches about the senses that the model chooses.
func (r *Reading) GateExamples(model *Model, oracle Oracle) (examples []network.Example) {
	r.Rank(model)
	for _, s := range r.spots {
		if s.term == nil || s.term.chance < leastSense {
			continue
		}
		s.Title = s.term.title()
		if title, known := oracle(s.Mention); known {
			examples = append(examples, network.Example{Options: r.gateOptions(&s), Right: count.If(s.Title == title) - 1})
		}
	}
	return examples
}

// SalienceExamples gives what a document teaches whose main entities are known.
func (r *Reading) SalienceExamples(model *Model, main map[string]bool) (examples []network.Example) {
	r.Rank(model)
	for _, p := range r.presences(r.Document, r.Mentions(model)) {
		examples = append(examples, network.Example{Options: p.options, Right: count.If(main[p.title]) - 1})
	}
	return examples
}

// Has tells whether any source of the index has spoken of an article.
func (x *Index) Has(title string) bool { return x.get([]byte(entityKey+title)) != nil }

// CellExamples gives what cells teach whose titles are known.
func (x *Index) CellExamples(p *doc.Document, table *doc.Table, column int, texts []Cell, titles []string) (examples []network.Example) {
	x.describeCells(p, table, column, texts, func(i int, n *name, options [][]float32) {
		examples = append(examples, n.example(options, titles[i]))
	})
	return examples
}
