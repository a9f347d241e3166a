package main

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/wikitab/wikitab/internal/link"
	"github.com/wikitab/wikitab/internal/page"
)

func share(part, whole int) string {
	return fmt.Sprintf("%.3f (%d/%d)", float64(part)/float64(max(whole, 1)), part, whole)
}

func count(is bool) int {
	if is {
		return 1
	}
	return 0
}

func (c corpus) measure() {
	x := c.index(func(part int) bool { return part != 0 })
	for _, set := range []string{"train", "dev"} {
		fmt.Println("GUM", set, measureGUM(x, readGUM(filepath.Join(c.dir, "text", "gum", set+".conllu"))))
	}
	var tallies [2]struct{ removed, restored, right int }
	c.eachPage(0, func(p *page.Page) {
		for i := range tallies {
			eachColumn(p, i+1, func(t *page.Table, column int, texts []link.Cell, titles []string) {
				for k, title := range x.LinkCells(p, t, column, texts) {
					tallies[i].removed++
					tallies[i].restored += count(title != "")
					tallies[i].right += count(title == titles[k])
				}
			})
		}
	})
	for i, name := range []string{"whole column", "every second row"} {
		fmt.Printf("cells, %s: precision %s, restored %s\n", name, share(tallies[i].right, tallies[i].restored), share(tallies[i].restored, tallies[i].removed))
	}
}

func measureGUM(x *link.Index, documents []annotated) string {
	const top = 3
	var emitted, right, names, recalled, ranked, salient, frequent int
	for _, d := range documents {
		mentions := x.Link(d.Document)
		counts, found := map[string]int{}, map[[2]int]bool{}
		var titles []string
		for _, m := range mentions {
			if g := d.find(m); g.title == m.Title {
				right++
				found[[2]int{m.Passage, g.head}] = true
			}
			if counts[m.Title]++; counts[m.Title] == 1 {
				titles = append(titles, m.Title)
			}
		}
		emitted += len(mentions)
		for passage, golds := range d.gold {
			for _, g := range golds {
				names, recalled = names+count(g.isName), recalled+count(g.isName && found[[2]int{passage, g.head}])
			}
		}
		slices.SortStableFunc(titles, func(a, b string) int { return cmp.Compare(counts[b], counts[a]) })
		for i, s := range x.Salient(d.Document, mentions, top) {
			ranked, salient, frequent = ranked+1, salient+count(d.salient[s.Title]), frequent+count(d.salient[titles[i]])
		}
	}
	return fmt.Sprintf("precision %s, recall of names %s, salience at 3 %s, most frequent %s",
		share(right, emitted), share(recalled, names), share(salient, ranked), share(frequent, ranked))
}
