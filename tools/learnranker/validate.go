package main

import (
	"fmt"
	"io"
	"slices"
	"strconv"
	"sync"

	"github.com/wikitab/wikitab/internal/advice/rank"
	"github.com/wikitab/wikitab/internal/base/count"
)

// score is the measure of bench/score.py's `columns`.
type score struct{ all, first, top5, strong, strongRight int }

func (s *score) add(right int, strong bool) {
	s.all++
	s.first += count.If(right == 0)
	s.top5 += count.If(right >= 0 && right < 5)
	s.strong += count.If(strong)
	s.strongRight += count.If(strong && right == 0)
}

func (s *score) String() string {
	ratio := func(part, whole int) float64 { return float64(part) / float64(max(whole, 1)) }
	return fmt.Sprintf("hit@1 %.3f, hit@5 %.3f, strong_right %.3f, strong_share %.3f, of %d",
		ratio(s.first, s.all), ratio(s.top5, s.all), ratio(s.strongRight, s.strong), ratio(s.strong, s.all), s.all)
}

// validate scores each group by a model that has seen nothing of it: neither its counts nor its weights.
// A table is left out with its copies ("tables"), with all that have its headers ("headers"), or with its whole class ("classes").
func (d *data) validate(out io.Writer, leftOut string, misses io.Writer) error {
	const folds = 5
	sets := []string{"t2d", "t2d-schema", "it", "pt", "de", "fr", "keys", "it/rows", "pt/rows", "de/rows", "fr/rows", "rows"}
	if leftOut != "tables" {
		sets = sets[:2]
	}
	foldOf := d.folds(leftOut, folds)
	scores := map[string]*score{}
	for _, set := range sets {
		scores[set] = &score{}
	}
	var mutex sync.Mutex
	var running sync.WaitGroup
	for fold := range uint64(folds) {
		running.Go(func() {
			held, rest := split(d.groups, func(g *group) bool { return foldOf(g) == fold })
			rankers := d.rankers(d.learn(rest))
			mutex.Lock()
			defer mutex.Unlock()
			for _, g := range held {
				if scores[g.set] != nil {
					g.score(rankers(g.language()), scores, misses)
				}
			}
		})
	}
	running.Wait()
	for _, set := range sets {
		if _, err := fmt.Fprintf(out, "%-10s %s\n", set, scores[set]); err != nil {
			return err
		}
	}
	return nil
}

// folds assigns groups to folds. Copies of a table go by one class, so that they stay together.
func (d *data) folds(leftOut string, folds uint64) func(*group) uint64 {
	classOf := map[string]string{}
	for _, g := range d.groups {
		if g.isTable && (classOf[g.id] == "" || g.set == "t2d") {
			classOf[g.id] = g.class
		}
	}
	return func(g *group) uint64 {
		switch {
		case leftOut == "tables":
			return hash("outer", g.id) % folds
		case g.isTable && leftOut == "headers":
			return hash("outer", g.family) % folds
		case g.isTable:
			return hash("outer", classOf[g.id]) % folds
		}
		return folds
	}
}

// score counts each key of a template once, however often it is numbered or mapped; any of its properties is right.
// The mappings count one by one under the set's name with "/rows". "keys" and "rows" are of all languages together.
func (g *group) score(ranker *rank.Ranker, scores map[string]*score, misses io.Writer) {
	keys, properties := make([]string, len(g.examples)), map[string][]string{}
	for i, e := range g.examples {
		keys[i] = rank.Read(e.header).Key
		if g.isTable {
			keys[i] = strconv.Itoa(i)
		}
		properties[keys[i]] = append(properties[keys[i]], e.property)
	}
	for i, e := range g.examples {
		if e.property == "" {
			continue
		}
		query := &rank.Query{Header: e.header, Neighbours: g.neighbours(i), Class: e.class, Linkless: true, Values: e.values}
		ranked := ranker.Rank(query)
		place := func(right ...string) int {
			return slices.IndexFunc(ranked, func(c rank.Candidate) bool { return slices.Contains(right, ranker.Terms[c.Term].Name) })
		}
		strong := len(ranked) > 0 && ranked[0].IsStrong()
		if !g.isTable {
			scores[g.set+"/rows"].add(place(e.property), strong)
			scores["rows"].add(place(e.property), strong)
		}
		if slices.Index(keys, keys[i]) < i {
			continue
		}
		right := place(properties[keys[i]]...)
		if !g.isTable {
			scores["keys"].add(right, strong)
		}
		scores[g.set].add(right, strong)
		if right != 0 && len(ranked) > 0 {
			first := ranked[0]
			_, _ = fmt.Fprintf(misses, "%s\t%s\t%s\t%s\t%d\t%s\t%.2f\n",
				g.set, e.class, e.header, e.property, right+1, ranker.Terms[first.Term].Name, first.Chance)
		}
	}
}
