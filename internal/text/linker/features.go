package linker

import (
	"math"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/count"
	"github.com/wikitab/wikitab/internal/model/passage"
)

// candidate is a sense with its entity.
type candidate struct {
	sense
	*entity
	extra []word // of the title, that the name lacks
	aspect
}

// catalog reads each entity once. It is for one goroutine.
type catalog struct {
	*Index
	entities map[string]*entity
	cues     map[string]*name
}

func (x *Index) catalog() catalog { return catalog{x, map[string]*entity{}, map[string]*name{}} }

func (c catalog) find(title string) *entity {
	e := c.entities[title]
	if e == nil {
		e = c.entity(title)
		c.entities[title] = e
	}
	return e
}

func (c catalog) candidates(n *name) []candidate {
	candidates := make([]candidate, len(n.senses))
	var own []word
	for i, s := range n.senses {
		candidates[i] = candidate{sense: s, entity: c.find(s.title), aspect: aspectOf(n.key, s.title)}
		if s.forms&asTitle != 0 {
			continue
		}
		if own == nil {
			own = wordsOf(n.key)
		}
		candidates[i].extra = slices.DeleteFunc(wordsOf(s.title), func(w word) bool { return slices.Contains(own, w) })
	}
	return candidates
}

// nameContext is the words and entities among which a name stands.
type nameContext struct {
	rarity *rarity
	words  *wordSet // of the whole text
	near   []word   // sorted
	wide   *topic
	narrow *topic // of the passage or the row
}

// level maps a count to between 0 and 1. It levels off, so that the weights hold for an index of any size.
func level[T int | float32](n T) float32 { return min(float32(math.Log1p(float64(n)))/4, 1) }

// logShare maps a share to between -1 and 0.
func logShare(share float32) float32 { return max(float32(math.Log(float64(share)))/6, -1) }

func flag(is bool) float32 { return float32(count.If(is)) }

func ratio[T int | float32](part, whole T) float32 {
	if whole <= 0 {
		return 0
	}
	return float32(part) / float32(whole)
}

// priors are the shares of a name's links that go to each sense. A title counts as a link, and other forms as a part of one.
// A name that is only a guess so leaves most of its chance to none.
func (n *name) priors() []float32 {
	priors, whole := make([]float32, len(n.senses)), float32(n.links.all())
	for i, s := range n.senses {
		unlinked := 0.1 + flag(s.forms&(asTitle|asAlias) != 0)*0.9
		priors[i] = float32(s.links.all()) + unlinked
		whole += unlinked
	}
	for i := range priors {
		priors[i] /= max(whole, 0.5)
	}
	return priors
}

// overlap weighs the words that the whole text has, and that stand near, and all of them.
func (s *nameContext) overlap(words []word, without []word) (wide, near, all float32) {
	for _, w := range words {
		if slices.Contains(without, w) {
			continue
		}
		weight := s.rarity.of(w)
		all += weight
		if s.words.has(w) {
			wide += weight
		}
		if _, found := slices.BinarySearch(s.near, w); found {
			near += weight
		}
	}
	return wide, near, all
}

// describe gives each candidate's features. Those that depend on the context also come as a share of the best candidate's.
func (s *nameContext) describe(n *name, candidates []candidate) [][]float32 {
	const room = 172
	own, priors := wordsOf(n.key), n.priors()
	options, fits := make([][]float32, len(candidates)), make([][8]float32, len(candidates))
	var best [8]float32
	for i, c := range candidates {
		wide, near, all := s.overlap(c.words, own)
		extraWide, extraNear, extraAll := s.overlap(c.extra, nil)
		closeness, closest := s.wide.closeness(c.entity)
		narrow, _ := s.narrow.closeness(c.entity)
		fame := float32(c.entity.links.all())
		closenessByName := closeness / c.share() * float32(c.sense.links.all()+1) / float32(c.entity.links.all()+1)
		fits[i] = [...]float32{wide, near, closeness, closest, narrow, fame, s.wide.likeness(c.entity, s.rarity), closenessByName}
		for k, fit := range fits[i] {
			best[k] = max(best[k], fit)
		}
		proseShare := (float32(c.sense.links.prose) + 0.1) / (float32(n.links.prose) + 0.5)
		options[i] = append(c.describe(n, make([]float32, 0, room)),
			priors[i], logShare(priors[i]), logShare(proseShare),
			flag(extraAll > 0 && extraWide == extraAll), ratio(wide, all+1), level(all),
			ratio(extraWide, extraAll), ratio(extraNear, extraAll), level(extraAll-extraWide), level(extraAll),
			ratio(closeness, s.wide.weight+1), level(s.wide.weight))
	}
	for i := range options {
		for k, fit := range fits[i] {
			options[i] = append(options[i], level(fit), ratio(fit, best[k]))
		}
	}
	return options
}

// describe appends the features that hold in any context.
func (c candidate) describe(n *name, features []float32) []float32 {
	title, links := c.sense.title, c.sense.links
	has := func(f form) float32 { return flag(c.forms&f != 0) }
	return append(features, 1, flag(links.all() == 0),
		has(asUnaccented), has(asInitial), has(asAcronym), has(asStart), has(asEnd),
		flag(c.traits&described != 0), level(c.entity.links.prose),
		ratio(links.prose, n.links.prose), ratio(links.other, n.links.other), level(links.prose), level(links.other),
		level(n.links.prose), level(n.links.other), level(n.plain), level(len(n.senses)-1), ratio(links.all(), c.entity.links.all()),
		has(asTitle|asAlias), has(asShort), flag(c.traits&redirected != 0),
		ratio(c.common, c.entity.links.all()), ratio(c.entity.links.prose, c.entity.links.all()),
		flag(!strings.Contains(n.key, " ")), level(strings.Count(n.key, " ")), flag(strings.ToUpper(n.key) == n.key),
		flag(passage.Unqualified(title) != title), flag(strings.Contains(title, ", ")), flag(hasDigit(title) && !hasDigit(n.key)))
}

func hasDigit(s string) bool { return strings.ContainsAny(s, "0123456789") }

// best is the index of the highest chance.
func best(chances []float32) int { return slices.Index(chances, slices.Max(chances)) }
