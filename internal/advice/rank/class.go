package rank

import (
	"cmp"
	"maps"
	"slices"

	"github.com/wikitab/wikitab/internal/base/lang"
)

// usage says how usual each property is for a class and those below it: in infoboxes, labelled tables and the graph.
type usage struct {
	shares    map[int]*[FirstLanguage]float32 // by the model's number
	commonest []int
}

func (u *usage) of(number, source int) float32 {
	if shares := u.shares[number]; shares != nil {
		return shares[source]
	}
	return 0
}

func (r *Ranker) usageOf(class string) *usage { return r.usageOn(Usages, class) }

func (r *Ranker) usageOn(shelf Shelf, key string) *usage {
	place := shelf.Place(key)
	if known, ok := r.usages.Load(place); ok {
		return known.(*usage)
	}
	u := &usage{shares: map[int]*[FirstLanguage]float32{}}
	var totals [FirstLanguage]float32
	for e := range r.Model.Counts.Of(shelf, key) {
		if e.Property == Total {
			totals[e.Source] = float32(e.Count)
			continue
		}
		if u.shares[e.Property] == nil {
			u.shares[e.Property] = new([FirstLanguage]float32)
		}
		u.shares[e.Property][e.Source] = share(float32(e.Count), totals[e.Source])
	}
	sums := make([]float32, len(r.Model.Properties))
	for number, shares := range u.shares {
		sums[number] = shares[AnyInfobox] + 2*shares[Tables] + shares[Graph]
	}
	u.commonest = slices.SortedFunc(maps.Keys(u.shares), func(a, b int) int { return cmp.Or(cmp.Compare(sums[b], sums[a]), a-b) })
	u.commonest = u.commonest[:min(len(u.commonest), 16)]
	known, _ := r.usages.LoadOrStore(place, u)
	return known.(*usage)
}

// kinshipsOf says how near each of the model's classes is to a class, from 0 to 1.
func (r *Ranker) kinshipsOf(class string) []float32 {
	if known, ok := r.kinships.Load(class); ok {
		return known.([]float32)
	}
	kinships := make([]float32, len(r.Model.Classes))
	if lineage := r.Lineage(class); len(lineage) > 0 {
		for i, name := range r.Model.Classes {
			theirs := r.Lineage(name)
			common := 0
			for _, above := range theirs {
				common += int(is(!lang.VagueTypes.Any().Has(above) && slices.Contains(lineage, above)))
			}
			kinships[i] = 0.8 * float32(common) / float32(max(len(lineage), len(theirs)))
			if name == class {
				kinships[i] = 1
			}
		}
	}
	known, _ := r.kinships.LoadOrStore(class, kinships)
	return known.([]float32)
}

// context is what the class and the neighbouring headers say of any property.
type context struct {
	*Ranker
	lineage             []string
	own, parent, anyone *usage
	habits              *usage // of the language
	likely              []likelyClass
}

type likelyClass struct {
	*usage
	chance float32
}

// context also makes candidates of the class's commonest properties, for a header that says nothing.
func (g *gathering) context() *context {
	c := &context{Ranker: g.Ranker, lineage: g.Lineage(g.query.Class), own: &usage{}, parent: &usage{}, anyone: g.usageOf("")}
	c.habits = g.usageOn(Habits, g.language)
	if len(c.lineage) > 0 {
		g.shared[hasClass], g.shared[classIsPages] = 1, is(g.query.OfPage)
		c.own, c.parent = g.usageOf(c.lineage[0]), g.usageOf(c.lineage[min(1, len(c.lineage)-1)])
		for _, number := range slices.Concat(c.own.commonest, c.parent.commonest[:min(len(c.parent.commonest), 6)]) {
			if term := g.termOf[number]; term >= 0 {
				g.of(term)
			}
		}
	}
	if dimension := g.query.Values.Dimension; dimension != "" { // a unit leaves few of the class's properties
		for i := range g.Terms {
			term := &g.Terms[i]
			if term.Dimension == dimension && (slices.Contains(c.lineage, term.Domain) || c.own.shares[g.numberOf[i]] != nil) {
				g.of(i)[sameDimension] = 1
			}
		}
	}
	c.likely = g.likelyClasses()
	return c
}

// likelyClasses guesses what the rows are from the classes whose infoboxes have the section and the other headers as keys.
func (g *gathering) likelyClasses() []likelyClass {
	const mostNeighbours, mostClasses = 10, 3
	votes := make([]float32, len(g.Model.Classes))
	var all float32
	var entries []Entry
	for _, text := range append([]string{g.query.Section}, g.query.Neighbours[:min(len(g.query.Neighbours), mostNeighbours)]...) {
		key := Read(withoutBrackets(cut(text, 60))).Key
		if key == g.heading.Main.Key || key == "" {
			continue
		}
		total := 0
		entries = entries[:0]
		for e := range g.Model.Counts.Of(Keys, key) {
			entries = append(entries, e)
			total += e.Count
		}
		for _, e := range entries {
			votes[e.Class] += float32(e.Count) / float32(total+1)
		}
		all++
	}
	var likely []likelyClass
	for votes[0] = 0; len(likely) < mostClasses; {
		best := slices.Index(votes, slices.Max(votes))
		if votes[best] == 0 {
			break
		}
		likely, votes[best] = append(likely, likelyClass{g.usageOf(g.Model.Classes[best]), share(votes[best], all)}), 0
	}
	return likely
}

func (c *context) describe(f *Features, term *Term, number int) {
	switch {
	case term.Domain == "":
		f[noDomain] = 1
	case len(c.lineage) == 0:
	case slices.Contains(c.lineage, term.Domain):
		f[DomainHolds] = 1
	case slices.Contains(c.Lineage(term.Domain), c.lineage[0]):
		f[domainBelow] = 1
	default:
		f[domainForeign] = 1
	}
	f[ClassUsage], f[graphUsage], f[tableUsage] = c.own.of(number, AnyInfobox), c.own.of(number, Graph), c.own.of(number, Tables)
	f[parentUsage] = max(c.parent.of(number, AnyInfobox), c.parent.of(number, Graph))
	f[anyUsage], f[anyTableUsage] = 2*c.anyone.of(number, AnyInfobox), 2*c.anyone.of(number, Tables)
	f[languageUsage] = 2 * c.habits.of(number, AnyInfobox)
	for _, class := range c.likely {
		f[NeighbourUsage] += class.chance * class.of(number, AnyInfobox)
	}
}
