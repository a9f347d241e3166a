package main

import (
	"fmt"
	"io"
	"math"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/advice/infer"
	"github.com/wikitab/wikitab/internal/base/count"
	"github.com/wikitab/wikitab/ontology"
)

const folds = 5

// split leaves out the tables of one page in so many.
func split(tables []*table, fold, of int) (kept, left []*table) {
	for _, t := range tables {
		if t.page%of == fold {
			left = append(left, t)
		} else {
			kept = append(kept, t)
		}
	}
	return kept, left
}

// lesson is a candidate with its verdict.
type lesson struct {
	features infer.Features
	isRight  bool
	kind     string // its header and property
}

// learn gathers the evidence of each table by counts that lack its page, as they will lack a new one.
func learn(g *graph, tables []*table) *infer.Model {
	const parts = 11 // shares no factor with folds, so that none is empty in a validation
	var lessons []lesson
	for part := range parts {
		kept, left := split(tables, part, parts)
		inferrer := infer.WithModel(ontology.Default(), "en", g.count(kept))
		for _, t := range left {
			for _, c := range inferrer.Candidates(t.Table) {
				if isRight, isJudged := t.judge(&c); isJudged {
					lessons = append(lessons, lesson{c.Features, isRight, infer.HeaderKey(t.Columns[c.To].Header) + " " + c.Property})
				}
			}
		}
	}
	model := g.count(tables)
	fit(model, lessons)
	return model
}

// fit descends the gradient of the log loss. A kind of lesson counts by the root of its number,
// since a third of the tables have the same two columns.
func fit(model *infer.Model, lessons []lesson) {
	const steps, rate, penalty = 4000, 1.0, 0.3
	alike := map[string]float64{}
	for _, l := range lessons {
		alike[l.kind]++
	}
	weights := make([]float32, len(lessons))
	var total float32
	for i, l := range lessons {
		weights[i] = float32(1 / math.Sqrt(alike[l.kind]))
		total += weights[i]
	}
	for range steps {
		var slope infer.Features
		for i := range lessons {
			miss := weights[i] * (model.Chance(&lessons[i].features) - float32(count.If(lessons[i].isRight)))
			for f, x := range lessons[i].features {
				slope[f] += miss * x
			}
		}
		for f := range slope {
			model.Weights[f] -= rate * (slope[f] + penalty*model.Weights[f]) / total
		}
	}
}

// validate scores the model alone, without rules and recipes.
func validate(out io.Writer, g *graph, tables []*table) error {
	levels := []float32{0.9, infer.StrongChance, 0.5, infer.FairChance}
	chosen, right := make([]int, len(levels)), make([]int, len(levels))
	for fold := range folds {
		kept, left := split(tables, fold, folds)
		inferrer := infer.WithModel(ontology.Default(), "en", learn(g, kept))
		for _, t := range left {
			for _, c := range infer.Choose(inferrer.Candidates(t.Table)) {
				isRight, isJudged := t.judge(&c)
				level := slices.IndexFunc(levels, func(least float32) bool { return c.Chance >= least })
				chosen[level] += count.If(isJudged)
				right[level] += count.If(isRight)
			}
		}
	}
	relations := 0
	for _, t := range tables {
		relations += len(t.relations)
	}
	var text strings.Builder
	fmt.Fprintf(&text, "%d tables, %d labelled pairs of columns\n", len(tables), relations)
	for level, least := range levels {
		fmt.Fprintf(&text, "chance from %.2f to the level above: %3d of %3d right\n", least, right[level], chosen[level])
	}
	_, err := io.WriteString(out, text.String())
	return err
}
