package main

import (
	"cmp"
	"maps"
	"slices"

	"github.com/wikitab/wikitab/internal/advice/rank"
)

// numbering gives names their numbers in the model.
type numbering struct {
	names   []string
	numbers map[string]int
}

func newNumbering(names ...string) *numbering {
	n := &numbering{numbers: map[string]int{}}
	for _, name := range names {
		n.of(name)
	}
	return n
}

func (n *numbering) of(name string) int {
	number, ok := n.numbers[name]
	if !ok {
		number = len(n.names)
		n.numbers[name] = len(n.names)
		n.names = append(n.names, name)
	}
	return number
}

// count makes a model's counts from some of the groups, and from the graph. A group counts once for each thing that it has.
func (d *data) count(groups []*group) *rank.Model {
	properties, classes, sources := newNumbering(""), newNumbering(""), newNumbering("infoboxes", "tables", "graph")
	type counted struct {
		place string
		entry rank.Entry
	}
	counts := map[counted]int{}
	for _, g := range groups {
		source, kind := rank.Tables, rank.Tables
		if !g.isTable {
			source, kind = sources.of(g.set), rank.AnyInfobox
		}
		once := map[counted]bool{}
		for _, e := range g.examples {
			if e.property == "" {
				continue
			}
			property, wording := properties.of(e.property), rank.ReadHeading(e.header, nil).Main
			if wording.Key != "" {
				entry := rank.Entry{Property: property, Class: classes.of(e.class), Source: source}
				once[counted{rank.Keys.Place(wording.Key), entry}] = true
			}
			for _, stem := range wording.Stems() {
				once[counted{rank.Stems.Place(stem), rank.Entry{Property: property, Source: kind}}] = true
			}
			for _, gram := range wording.Grams() {
				once[counted{rank.Grams.Place(gram), rank.Entry{Property: property}}] = true
			}
			for _, mark := range e.values.Marks {
				if mark != 0 {
					once[counted{rank.Values.Place(mark.Key()), rank.Entry{Property: property, Source: kind}}] = true
				}
			}
			for form, count := range e.values.Forms {
				if count > 0 {
					counts[counted{rank.Forms.Place(e.property), rank.Entry{Class: form, Source: kind}}] += int(count)
				}
			}
			if !g.isTable {
				once[counted{rank.Habits.Place(g.set), rank.Entry{Property: property}}] = true
				once[counted{rank.Habits.Place(g.set), rank.Entry{}}] = true
			}
			for _, class := range slices.Concat(d.lineage(e.class), []string{""}) {
				once[counted{rank.Usages.Place(class), rank.Entry{Property: property, Source: kind}}] = true
				once[counted{rank.Usages.Place(class), rank.Entry{Source: kind}}] = true
			}
		}
		for c := range once {
			counts[c]++
		}
	}
	all := map[string][]rank.Entry{}
	for c, count := range counts {
		c.entry.Count = count
		all[c.place] = append(all[c.place], c.entry)
	}
	addKin(all, properties.names)
	for place, entries := range all {
		switch rank.Shelf(place[0]) {
		case rank.Stems, rank.Kin, rank.Values:
			all[place] = commonest(entries, 10, 1)
		case rank.Grams:
			if all[place] = commonest(entries, 4, 2); all[place] == nil {
				delete(all, place)
			}
		default:
		}
	}
	d.graph.count(all, properties)
	return &rank.Model{Properties: properties.names, Classes: classes.names, Sources: sources.names, Counts: rank.PackCounts(all)}
}

// addKin counts, for each pair of properties, how often they share a key.
func addKin(all map[string][]rank.Entry, names []string) {
	kin := map[int]map[int]int{}
	for place, entries := range all {
		if rank.Shelf(place[0]) != rank.Keys {
			continue
		}
		uses := map[int]int{}
		for _, e := range entries {
			uses[e.Property] += e.Count
		}
		for one, mine := range uses {
			for other, theirs := range uses {
				for range min(mine, theirs, 3) {
					if one != other {
						increase(kin, one, other)
					}
				}
			}
		}
	}
	for one, others := range kin {
		for other, count := range others {
			place := rank.Kin.Place(names[one])
			all[place] = append(all[place], rank.Entry{Property: other, Count: count})
		}
	}
}

// commonest keeps each source's biggest entries and its total, unless that is too small to say anything.
func commonest(entries []rank.Entry, most, least int) []rank.Entry {
	slices.SortFunc(entries, func(a, b rank.Entry) int { return cmp.Or(b.Count-a.Count, a.Property-b.Property, a.Source-b.Source) })
	var kept []rank.Entry
	for source := range rank.FirstLanguage {
		total, start := 0, len(kept)
		for _, e := range entries {
			if e.Source != source {
				continue
			}
			total += e.Count
			if len(kept)-start < most && 40*e.Count >= total {
				kept = append(kept, e)
			}
		}
		if total >= least {
			kept = append(kept, rank.Entry{Source: source, Count: total})
		} else {
			kept = kept[:start]
		}
	}
	if len(kept) == 0 {
		return nil
	}
	return kept
}

func (g *graph) count(all map[string][]rank.Entry, properties *numbering) {
	for _, property := range slices.Sorted(maps.Keys(g.forms)) {
		properties.of(property)
		for form, count := range g.forms[property] {
			if perMille := 1000 * count / g.seen[property]; perMille > 0 {
				place := rank.Forms.Place(property)
				all[place] = append(all[place], rank.Entry{Class: form, Source: rank.Graph, Count: perMille})
			}
		}
	}
	for class, usage := range g.usage {
		for property, count := range usage {
			if place := rank.Usages.Place(class); 200*count >= usage[""] {
				all[place] = append(all[place], rank.Entry{Property: properties.of(property), Source: rank.Graph, Count: count})
			}
		}
	}
	for _, mark := range slices.Sorted(maps.Keys(g.values)) {
		var entries []rank.Entry
		for property, count := range g.values[mark] {
			entries = append(entries, rank.Entry{Property: properties.of(property), Source: rank.Graph, Count: count})
		}
		place := rank.Values.Place(mark.Key())
		all[place] = append(all[place], commonest(entries, 6, 1)...)
	}
}

func sum(counts map[string]int) int {
	total := 0
	for _, count := range counts {
		total += count
	}
	return total
}
