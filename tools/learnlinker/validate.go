package main

import (
	"fmt"
	"unicode"

	"github.com/wikitab/wikitab/internal/base/count"
	"github.com/wikitab/wikitab/internal/text/linker"
)

// tally counts the links that are wanted, those that are given, and those that are both.
type tally struct{ wanted, given, right int }

// validate learns from three quarters of the lessons at a time, and measures on the fourth.
func (l lessons) validate() {
	const folds = 4
	thresholds := []float32{0.05, 0.2, 0.3, 0.4, 0.45, 0.5, 0.55, 0.6, 0.7}
	articles, gum := make([]tally, len(thresholds)), make([]gumTally, len(thresholds))
	for fold := range folds {
		seen, unseen := l.split(fold, folds)
		model := seen.learn()
		for _, a := range unseen.articles {
			a.Rank(model)
			for i := range thresholds {
				model.Least = thresholds[i]
				a.score(a.Mentions(model), &articles[i])
			}
		}
		for _, d := range unseen.gum {
			d.reading.Rank(model)
			for i := range thresholds {
				model.Least = thresholds[i]
				gum[i].add(l.index, model, d)
			}
		}
	}
	for i, a := range articles {
		fmt.Printf("gate at %.2f: articles f1 %.4f, precision %s; GUM %s\n",
			thresholds[i], float64(2*a.right)/float64(a.wanted+a.given), share(a.right, a.given), gum[i])
	}
}

func (l lessons) split(first, n int) (kept, taken lessons) {
	kept, taken = l, l
	kept.articles, taken.articles = deal(l.articles, first, n)
	kept.gum, taken.gum = deal(l.gum, first, n)
	return kept, taken
}

// deal takes out every nth.
func deal[T article | annotated](all []T, first, n int) (kept, taken []T) {
	for i, one := range all {
		if i%n == first {
			taken = append(taken, one)
		} else {
			kept = append(kept, one)
		}
	}
	return kept, taken
}

// score counts as bench/links.py does: each capitalized text that editors link to a known article, once.
func (a article) score(mentions []linker.Mention, t *tally) {
	wanted := map[string]string{}
	for _, p := range a.prose {
		for _, l := range p.Links {
			if shown := p.Text[l.Start:l.End]; shown != "" && unicode.IsUpper([]rune(shown)[0]) && a.index.Has(l.Title) {
				wanted[shown] = l.Title
			}
		}
	}
	t.wanted += len(wanted)
	for _, m := range mentions {
		if title, found := wanted[m.Text]; found {
			t.given++
			t.right += count.If(title == m.Title)
			delete(wanted, m.Text)
		}
	}
}
