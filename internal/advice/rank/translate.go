package rank

// senses gives the words of properties' names that a stem stands for, each with the share of its labels that have it.
func (x *labelIndex) senses(stem string) map[string]float32 {
	labels := x.byStem[stem]
	if len(labels) == 0 {
		return nil
	}
	if known, ok := x.sensesOf.Load(stem); ok {
		return known.(map[string]float32)
	}
	senses := map[string]float32{}
	for _, l := range labels {
		for _, word := range x.names[l.term] {
			senses[word]++
		}
	}
	for word, count := range senses {
		senses[word] = share(count, float32(len(labels)))
	}
	x.sensesOf.Store(stem, senses)
	return senses
}

// byTranslation compares header and name word by word, so that "anno apertura" finds openingYear rather than openingDate.
func (g *gathering) byTranslation() {
	index := g.labels()
	var senses []map[string]float32
	for _, stem := range g.heading.Main.Stems() {
		if known := index.senses(stem); known != nil && len(senses) < 6 {
			senses = append(senses, known)
		}
	}
	for i := range g.found {
		f, name := &g.found[i].Features, index.names[g.found[i].Term]
		for _, sense := range senses {
			var best float32
			for _, word := range name {
				best = max(best, sense[word])
			}
			f[headerTranslated] += best / float32(len(senses))
		}
		for _, word := range name {
			var best float32
			for _, sense := range senses {
				best = max(best, sense[word])
			}
			f[nameTranslated] += best / float32(len(name))
		}
	}
}
