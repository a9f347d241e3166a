package main

import (
	"fmt"
	"slices"
	"unicode"

	"github.com/wikitab/wikitab/internal/base/count"
	"github.com/wikitab/wikitab/internal/text/linker"
)

// tally counts the links that are wanted, those that are given, and those that are both.
type tally struct{ wanted, given, right int }

// validate learns from three quarters of the lessons at a time, and measures on the fourth.
func (l lessons) validate() {
	const folds = 4
	thresholds := []float32{0.05, 0.3, 0.45, 0.5, 0.55, 0.6}
	articles, gum := make([]tally, len(thresholds)), make([]gumTally, len(thresholds))
	models := l.learn(folds)
	for i, least := range thresholds {
		for _, model := range models {
			model.Least = least
		}
		for k, d := range l.gum {
			gum[i].add(l.index, models[k%folds], d)
		}
		for k, a := range l.articles {
			a.score(a.Mentions(models[(len(l.gum)+k)%folds]), &articles[i])
		}
	}
	for i, a := range articles {
		fmt.Printf("gate at %.2f: articles f1 %.4f, precision %s; GUM %s\n",
			thresholds[i], float64(2*a.right)/float64(a.wanted+a.given), share(a.right, a.given), gum[i])
	}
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
	given := map[string][]string{}
	for _, m := range mentions {
		given[m.Text] = append(given[m.Text], m.Title)
	}
	for shown, title := range wanted {
		if len(given[shown]) > 0 {
			t.given++
			t.right += count.If(commonest(given[shown]) == title)
		}
	}
}

// commonest is the first of the most frequent titles.
func commonest(titles []string) string {
	counts := map[string]int{}
	for _, title := range titles {
		counts[title]++
	}
	return slices.MaxFunc(titles, func(a, b string) int { return counts[a] - counts[b] })
}
