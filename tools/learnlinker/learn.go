package main

import (
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/text/linker"
	"github.com/wikitab/wikitab/internal/text/linker/network"
)

// lessons are the documents to learn from. Each is read with an index that lacks it.
type lessons struct {
	articles []article
	gum      []annotated
	index    *linker.Index // of gum
	asDumps  bool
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
	l.index, l.asDumps = c.index(0), c.asDumps
	l.gum = c.readGUM(l.index, "train")
	return l
}

func (c corpus) learn() linker.Model {
	model := c.lessons().learn(1)[0]
	model.Cells = c.learnCells()
	return *model
}

// learn gives a model for each fold, from the documents of the other folds. With one fold, it learns from all.
// It leaves each document ranked by its fold's model, so a round is described once, however many folds there are.
func (l lessons) learn(folds int) []*linker.Model {
	const rounds = 2
	const least = 0.55 // the lowest at which -validate gives GUM a precision clearly above 0.80
	models := make([]*linker.Model, folds)
	for fold := range models {
		models[fold] = &linker.Model{Least: least}
	}
	all := l.all()
	for _, d := range all {
		d.Restart()
	}
	for round := range rounds {
		senses := gather(all, folds, func(_ int, d lesson) []network.Example {
			d.Describe()
			return d.SenseExamples(d.oracle)
		})
		for fold, model := range models {
			model.Prose = append(model.Prose, network.Train(senses[fold]))
		}
		for i, d := range all {
			d.Choose(&models[i%folds].Prose[round])
		}
	}
	gates := gather(all, folds, func(_ int, d lesson) []network.Example { return d.GateExamples(d.oracle, d.stress) })
	for fold, model := range models {
		model.Gate = network.Train(gates[fold])
	}
	main := gather(l.gum, folds, func(fold int, d annotated) []network.Example {
		return d.reading.SalienceExamples(models[fold], d.salient)
	})
	for fold, model := range models {
		model.Salience = network.Linear(main[fold])
	}
	return models
}

// lesson is a document of either kind.
type lesson struct {
	*linker.Reading
	oracle linker.Oracle
	stress linker.Stress
}

// all has GUM's documents first, so that they have the same folds here as alone.
// The gate needs both kinds. Editors' links show what a name means; only GUM shows what is no mention at all.
// An article's wrong examples count least, since many are only another span or a redirect of the right entity.
func (l lessons) all() (all []lesson) {
	ofGUM, ofArticles := linker.Stress{Right: 12, WrongSense: 24, NoMention: 24}, linker.Stress{Right: 12, WrongSense: 4, NoMention: 1}
	if l.asDumps { // no link counts tell a name from a part of one
		ofArticles.NoMention = 4
	}
	for _, d := range l.gum {
		all = append(all, lesson{d.reading, d.oracle, ofGUM})
	}
	for _, a := range l.articles {
		all = append(all, lesson{a.Reading, a.oracle, ofArticles})
	}
	return all
}

// gather gives the examples from which each fold's model learns. The documents are dealt into the folds in turn.
func gather[T lesson | annotated](documents []T, folds int, examplesOf func(fold int, d T) []network.Example) [][]network.Example {
	examples := make([][]network.Example, folds)
	for i, d := range documents {
		found := examplesOf(i%folds, d)
		for fold := range examples {
			if fold != i%folds || folds == 1 {
				examples[fold] = append(examples[fold], found...)
			}
		}
	}
	return examples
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
