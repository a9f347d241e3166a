package rank

import (
	"math"
	"slices"
)

// byValues finds the properties that have the column's texts as their values, in the graph or in labelled tables.
func (g *gathering) byValues() {
	values := &g.query.Values
	g.shared[hasValues] = is(values.Total() > 0)
	var marks float32
	for _, mark := range values.Marks {
		marks += is(mark != 0)
	}
	for _, mark := range values.Marks[:int(marks)] {
		var totals [FirstLanguage]float32
		for e := range g.Model.Counts.Of(Values, mark.Key()) {
			switch term, part := g.termOf[e.Property], share(float32(e.Count), totals[e.Source])/marks; {
			case e.Property == Total:
				totals[e.Source] = float32(e.Count)
			case term >= 0 && e.Source == Tables:
				g.of(term)[tableValueShare] += part
			case term >= 0:
				f := g.of(term)
				f[ValueShare], f[ValuesKnown] = f[ValueShare]+part, f[ValuesKnown]+1/marks
			}
		}
	}
}

func (g *gathering) describeValues(c *Candidate) {
	f, term, values := &c.Features, &g.Terms[c.Term], &g.query.Values
	total := float32(values.Total())
	if total == 0 {
		return
	}
	f[Fit] = float32(term.Fitting(values, g.query.Linkless)) / total
	f[textForResource] = is(term.Takes == TakesResource) * float32(values.Texts) / total
	f[yearsForDate] = is(term.Takes == TakesDate) * float32(values.Years) / total
	f[sameDimension] = is(values.Dimension != "" && values.Dimension == term.Dimension)
	f[otherDimension] = is(values.Dimension != "" && values.Dimension != term.Dimension)

	// The Bhattacharyya coefficient of the column's forms and the property's.
	var own float64
	var overlap, theirs [FirstLanguage]float64
	for _, count := range values.Forms {
		own += float64(count)
	}
	for e := range g.Model.Counts.Of(Forms, term.Name) {
		overlap[e.Source] += math.Sqrt(float64(e.Count) * float64(values.Forms[e.Class]))
		theirs[e.Source] += float64(e.Count)
	}
	likeness := func(source int) float32 { return float32(overlap[source] / math.Sqrt(max(own*theirs[source], 1))) }
	f[hasForms], f[FormLikeness], f[tableFormLikeness] = is(own*theirs[Graph] > 0), likeness(Graph), likeness(Tables)
}

// Fitting counts the values that are of the kind that the term takes. A measure's unit is not asked for.
func (t *Term) Fitting(values *Profile, linkless bool) int {
	switch t.Takes {
	case TakesText:
		return values.Texts
	case TakesResource:
		if linkless && !slices.Contains(values.Marks[:], MarkOf("yes")) && !slices.Contains(values.Marks[:], MarkOf("no")) {
			return values.Resources + values.Texts
		}
		return values.Resources
	case TakesInteger:
		return values.Integers
	case TakesDecimal, TakesMeasure:
		return values.Numbers()
	case TakesYear:
		return values.Years
	case TakesDate:
		return values.Dates
	default:
		return 0
	}
}
