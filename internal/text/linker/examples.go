package linker

import (
	"github.com/wikitab/wikitab/internal/base/count"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/text/linker/network"
)

//go:generate go run ../../../tools/learnlinker

// Oracle gives the article that a mention stands for, or "" for none, if it knows.
type Oracle func(Mention) (title string, known bool)

func (n *name) example(options [][]float32, title string) network.Example {
	return network.Example{Options: options, Right: n.senseOf(title)}
}

// SenseExamples gives what a document teaches the round that Describe has begun.
func (r *Reading) SenseExamples(oracle Oracle) (examples []network.Example) {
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

// Stress is how often the gate learns from each kind of example.
type Stress struct{ Right, WrongSense, NoMention int }

// GateExamples gives what a ranked document teaches about the senses that are chosen.
func (r *Reading) GateExamples(oracle Oracle, stress Stress) (examples []network.Example) {
	for _, s := range r.spots {
		sense, chance := r.senseAt(&s)
		if chance < leastSense {
			continue
		}
		s.Title = s.term.senses[sense].title
		title, known := oracle(s.Mention)
		if !known {
			continue
		}
		example, times := network.Example{Options: r.gateOptions(&s, sense, chance), Right: -1}, stress.WrongSense
		switch title {
		case s.Title:
			example.Right, times = 0, stress.Right
		case "":
			times = stress.NoMention
		}
		for range times {
			examples = append(examples, example)
		}
	}
	return examples
}

// SalienceExamples gives what a ranked document teaches whose main entities are known.
func (r *Reading) SalienceExamples(model *Model, main map[string]bool) (examples []network.Example) {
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
