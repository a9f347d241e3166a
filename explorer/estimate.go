package explorer

import (
	"math"

	"github.com/wikitab/wikitab/internal/base/message"
)

// Estimate is what a sample says of the whole selection. The margins are for 95% confidence.
type Estimate struct {
	Pages       int `json:"pages"`
	PagesMargin int `json:"pages_margin"`
	Count       int `json:"count"`
	CountMargin int `json:"count_margin"`

	population int
}

// PageRange words the pages with their margin, which stays within the selection.
func (e Estimate) PageRange() string {
	low, high := e.Pages-e.PagesMargin, e.Pages+e.PagesMargin
	if low < 0 || high > e.population {
		return message.Number(max(low, 0)) + " to " + message.Number(min(high, e.population))
	}
	return message.Number(e.Pages) + " ± " + message.Number(e.PagesMargin)
}

// z is the normal quantile for 95% confidence.
const z = 1.96

// answered is the size of the sample that an estimate rests on. A duplicate or a missing page is part of it, with nothing
// on it, as it would be in a run over all. A page that failed otherwise is unknown.
func answered(tally Tally) int { return tally.Pages + tally.Duplicates + tally.Missing() }

// estimate scales up a sample of a size, in which byCount[k] pages have k structures and the rest have none.
func estimate(byCount []int, size, population int) *Estimate {
	if size == 0 {
		return nil
	}
	n, all := float64(size), float64(population)
	var share, mean, square, cube float64 // the last three are the counts' raw moments
	for count := 1; count < len(byCount); count++ {
		weight, k := float64(byCount[count])/n, float64(count)
		share += weight
		mean += weight * k
		square += weight * k * k
		cube += weight * k * k * k
	}
	// With the finite population correction, the sample is worth a larger one drawn with replacement.
	spread := z * z / n * (all - n) / (all - 1)

	// The longer arm of Wilson's interval, which has a width even where all pages, or none, have the structure.
	shareMargin := (spread*math.Abs(0.5-share) + math.Sqrt(spread*(share*(1-share)+spread/4))) / (1 + spread)

	// A few pages hold most tables, so a low mean comes with a low variance, and the usual margin is too narrow.
	// This is the longer arm of a score interval, in which the variance moves with the mean as the skew says.
	var meanMargin float64
	if variance := square - mean*mean; variance > 1e-9 {
		shift := spread / 2 * math.Abs(cube-3*mean*square+2*mean*mean*mean) / variance
		meanMargin = shift + math.Sqrt(shift*shift+spread*variance*n/(n-1))
	}
	// A page more or less that has any is at least one structure more or less.
	meanMargin = max(meanMargin, shareMargin)

	return &Estimate{
		Pages: int(math.Round(all * share)), PagesMargin: int(math.Ceil(all * shareMargin)),
		Count: int(math.Round(all * mean)), CountMargin: int(math.Ceil(all * meanMargin)), population: population,
	}
}
