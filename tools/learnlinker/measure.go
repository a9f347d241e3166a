package main

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/wikitab/wikitab/internal/base/count"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/text/linker"
)

func share(part, whole int) string {
	return fmt.Sprintf("%.3f (%d/%d)", float64(part)/float64(max(whole, 1)), part, whole)
}

func (c corpus) measure() {
	x := c.index(0)
	for _, set := range []string{"train", "dev"} {
		var t gumTally
		for _, d := range c.readGUM(x, set) {
			d.reading.Rank(x.Model())
			t.add(x, x.Model(), d)
		}
		fmt.Println("GUM", set, t)
	}
	var tallies [2]struct{ removed, restored, right int }
	c.eachPage(isTest, func(p *doc.Document) {
		for i := range tallies {
			eachColumn(p, i+1, func(t *doc.Table, column int, texts []linker.Cell, titles []string) {
				for k, title := range x.LinkCells(p, t, column, texts) {
					tallies[i].removed++
					tallies[i].restored += count.If(title != "")
					tallies[i].right += count.If(title == titles[k])
				}
			})
		}
	})
	for i, name := range []string{"whole column", "every second row"} {
		t := tallies[i]
		fmt.Printf("cells, %s: precision %s, restored %s\n", name, share(t.right, t.restored), share(t.restored, t.removed))
	}
}

// gumTally is what is counted on GUM.
type gumTally struct{ emitted, right, names, recalled, ranked, salient, frequent, attainable int }

func (t *gumTally) add(x *linker.Index, model *linker.Model, d annotated) {
	const top = 3
	mentions := d.reading.Mentions(model)
	counts, found := map[string]int{}, map[[2]int]bool{}
	var titles []string
	main := 0
	for _, m := range mentions {
		if g := d.find(m); g.title == m.Title {
			t.right++
			found[[2]int{m.Passage, g.head}] = true
		}
		counts[m.Title]++
		if counts[m.Title] == 1 {
			titles = append(titles, m.Title)
			main += count.If(d.salient[m.Title])
		}
	}
	t.emitted += len(mentions)
	t.attainable += min(main, top)
	for passage, golds := range d.gold {
		for _, g := range golds {
			t.names += count.If(g.isName)
			t.recalled += count.If(g.isName && found[[2]int{passage, g.head}])
		}
	}
	slices.SortStableFunc(titles, func(a, b string) int { return cmp.Compare(counts[b], counts[a]) })
	for i, s := range x.SalientBy(model, d.Document, mentions, top) {
		t.ranked++
		t.salient += count.If(d.salient[s.Title])
		t.frequent += count.If(d.salient[titles[i]])
	}
}

func (t gumTally) String() string {
	return fmt.Sprintf("precision %s, recall of names %s, salience at 3 %s, most frequent %s, best order %s",
		share(t.right, t.emitted), share(t.recalled, t.names),
		share(t.salient, t.ranked), share(t.frequent, t.ranked), share(t.attainable, t.ranked))
}
