package main

import (
	"github.com/wikitab/wikitab/internal/base/count"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/text/linker"
	"github.com/wikitab/wikitab/internal/text/linker/network"
)

// lessons are the documents to learn from. Each is read with an index that lacks it.
type lessons struct {
	articles []article
	gum      []annotated
	index    *linker.Index // of gum
}

// eachLesson hands over every page outside the test.
func (c corpus) eachLesson(use func(*linker.Index, *doc.Document)) {
	for part := range parts {
		if !isTest(part) {
			x := c.index(part)
			c.eachPage(func(other int) bool { return other == part }, func(p *doc.Document) { use(x, p) })
		}
	}
}

func (c corpus) lessons() (l lessons) {
	c.eachLesson(func(x *linker.Index, p *doc.Document) { l.articles = append(l.articles, readArticle(x, p)) })
	l.index = c.index(0)
	l.gum = c.readGUM(l.index, "train")
	return l
}

func (c corpus) learn() linker.Model {
	model := c.lessons().learn()
	model.Cells = c.learnCells()
	return *model
}

func (l lessons) learn() *linker.Model {
	const rounds = 2
	const least = 0.6 // the lowest at which -validate gives GUM a precision of 0.82
	model := &linker.Model{Least: least}
	for range rounds {
		model.Prose = append(model.Prose, l.learnSenses(model))
	}
	model.Gate = l.learnGate(model)
	var main []network.Example
	for _, d := range l.gum {
		main = append(main, d.reading.SalienceExamples(model, d.salient)...)
	}
	model.Salience = network.Linear(main)
	return model
}

func (l lessons) learnSenses(model *linker.Model) network.Network {
	var senses []network.Example
	for _, a := range l.articles {
		senses = append(senses, a.SenseExamples(model, a.oracle)...)
	}
	for _, d := range l.gum {
		senses = append(senses, d.reading.SenseExamples(model, d.oracle)...)
	}
	return network.Train(senses)
}

// learnGate needs both kinds of lesson. Editors' links show what a name means; only GUM shows what is no mention at all.
// An article's wrong examples count least, since many are only another span or a redirect of the right entity.
func (l lessons) learnGate(model *linker.Model) network.Network {
	var gates []network.Example
	add := func(examples []network.Example, right, wrong int) {
		for _, e := range examples {
			for range right*count.If(e.Right == 0) + wrong*count.If(e.Right != 0) {
				gates = append(gates, e)
			}
		}
	}
	for _, a := range l.articles {
		add(a.GateExamples(model, a.oracle), 3, 1)
	}
	for _, d := range l.gum {
		add(d.reading.GateExamples(model, d.oracle), 3, 6)
	}
	return network.Train(gates)
}

func (c corpus) learnCells() network.Network {
	const perColumn = 12
	var cells []network.Example
	c.eachLesson(func(x *linker.Index, p *doc.Document) {
		for _, every := range []int{1, 2} {
			eachColumn(p, every, func(t *doc.Table, column int, texts []linker.Cell, titles []string) {
				found := x.CellExamples(p, t, column, texts, titles)
				cells = append(cells, found[:min(len(found), perColumn)]...)
			})
		}
	})
	return network.Train(cells)
}
