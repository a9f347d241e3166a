package rank

import (
	"slices"
)

// keyCounts is how often a key went with one property.
type keyCounts struct{ language, any, kin, own, table, kinTable, ownTable float32 }

func (k *keyCounts) add(e Entry, language int, kinship float32) {
	count := float32(e.Count)
	if e.Source == Tables {
		k.table, k.kinTable, k.ownTable = k.table+count, k.kinTable+count*kinship, k.ownTable+count*is(kinship == 1)
		return
	}
	k.language, k.any = k.language+count*is(e.Source == language), k.any+count
	k.kin, k.own = k.kin+count*kinship, k.own+count*is(kinship == 1)
}

func (g *gathering) byKeys() {
	kinships := g.kinshipsOf(g.query.Class)
	count := func(key string, each func(term int, of, all keyCounts)) (all keyCounts) {
		var terms []int
		var counts []keyCounts
		for e := range g.Model.Counts.Of(Keys, key) { // by property
			if term := g.termOf[e.Property]; term >= 0 {
				if len(terms) == 0 || terms[len(terms)-1] != term {
					terms = append(terms, term)
					counts = append(counts, keyCounts{})
				}
				counts[len(counts)-1].add(e, g.source, kinships[e.Class])
			}
			all.add(e, g.source, kinships[e.Class])
		}
		for i, term := range terms {
			each(term, counts[i], all)
		}
		return all
	}
	all := count(g.heading.Main.Key, func(term int, of, all keyCounts) {
		f := g.of(term)
		f[KeyShare], f[KeyWeight] = share(of.language, all.language), weight(int(of.language))
		f[AnyKeyShare], f[anyKeyWeight] = share(of.any, all.any), weight(int(of.any))
		f[kinKeyShare], f[ownKeyWeight] = share(of.kin, all.kin), weight(int(of.own))
		f[TableShare], f[tableWeight] = share(of.table, all.table), weight(int(of.table))
		f[kinTableShare], f[ownTableWeight] = share(of.kinTable, all.kinTable), weight(int(of.ownTable))
	})
	g.shared[keyKnown], g.shared[tableKnown] = weight(int(all.any)), weight(int(all.table))
	for _, other := range g.heading.Others {
		count(other.Key, func(term int, of, all keyCounts) {
			f := g.of(term)
			f[OtherKeyShare] = max(f[OtherKeyShare], share(of.any+of.table, all.any+all.table))
		})
	}
}

// stems are those of the header and its other readings.
func (h Heading) stems() []string {
	stems := h.Main.Stems()
	for _, other := range h.Others {
		for _, stem := range other.Stems() {
			if len(stem) > 2 && !slices.Contains(stems, stem) {
				stems = append(stems, stem)
			}
		}
	}
	return stems[:min(len(stems), 10)]
}

func (g *gathering) byParts() {
	each := func(shelf Shelf, parts []string, add func(f *Features, source int, share, parts float32)) {
		for _, part := range parts {
			var totals [FirstLanguage]float32
			for e := range g.Model.Counts.Of(shelf, part) {
				if e.Property == Total {
					totals[e.Source] = float32(e.Count)
				} else if term := g.termOf[e.Property]; term >= 0 {
					add(g.of(term), e.Source, share(float32(e.Count), totals[e.Source]), float32(len(parts)))
				}
			}
		}
	}
	each(Stems, g.heading.stems(), func(f *Features, source int, share, parts float32) {
		if source == Tables {
			f[tableStemShare] += share / parts
		} else {
			f[StemShare], f[bestStemShare], f[stemsKnown] = f[StemShare]+share/parts, max(f[bestStemShare], share), f[stemsKnown]+1/parts
		}
	})
	each(Grams, g.heading.Main.Grams(), func(f *Features, _ int, share, parts float32) {
		f[GramShare], f[gramsKnown] = f[GramShare]+share/parts, f[gramsKnown]+1/parts
	})
}

// byKin makes candidates of the properties that share keys with the likeliest ones, as areaTotal does with area.
func (g *gathering) byKin() {
	for i := range len(g.found) {
		f := &g.found[i].Features
		indirect := max(f[SynonymIs], f[foreignSynonym], f[OtherKeyShare])
		likely := max(f[KeyShare], f[AnyKeyShare], f[TableShare], 0.8*f[LabelIs], 0.6*indirect)
		if likely < 0.4 {
			continue
		}
		var total float32
		for e := range g.Model.Counts.Of(Kin, g.Terms[g.found[i].Term].Name) {
			if e.Property == Total {
				total = float32(e.Count)
			} else if term := g.termOf[e.Property]; term >= 0 {
				other := g.of(term)
				other[KinShare] = max(other[KinShare], likely*share(float32(e.Count), total))
			}
		}
	}
}

func (g *gathering) byGlossary() {
	for _, entry := range g.Lookup(g.heading, g.query.Section, g.query.Neighbours) {
		if entry.Verdict == None {
			g.shared[glossarySaysNone] = 1
		} else {
			f := g.of(entry.Term)
			f[InGlossary], f[glossaryIsSure] = 1, max(f[glossaryIsSure], is(entry.Verdict == Sure))
			g.shared[anySure] = max(g.shared[anySure], f[glossaryIsSure])
		}
	}
}
