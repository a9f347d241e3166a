package linker

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/count"
)

// What is kept of an article and of a name.
const (
	mostWords   = 48
	mostPages   = 64
	mostNames   = 50_000
	mostSenses  = 24
	mostGuesses = 6 // of the senses
)

// entityMerger makes entities of sorted evidence.
type entityMerger struct {
	rarity *rarity
	put    func(*entity)
	use    func(usage)

	entity entity
	barred bool
	wanted bool // not all its evidence is an aside
	words  map[word]int
	names  map[string]sense
}

func (m *entityMerger) add(e evidence) {
	if e.title != m.entity.title || m.names == nil {
		m.flush()
		m.entity, m.barred = entity{title: e.title}, strings.HasSuffix(e.title, " (disambiguation)")
		m.wanted, m.words, m.names = false, map[word]int{}, map[string]sense{}
	}
	m.barred = m.barred || e.barred
	m.wanted = m.wanted || !e.aside
	m.entity.links.add(e.links)
	m.entity.common += count.If(e.common)
	m.entity.traits |= e.traits
	for scheme, id := range e.ids {
		m.entity.ids[scheme] = cmp.Or(m.entity.ids[scheme], id)
	}
	for _, w := range e.words {
		m.words[w] += 1 + count.If(e.traits&described != 0)
	}
	for _, page := range e.pages {
		if at, found := slices.BinarySearch(m.entity.pages, page); !found && at < mostPages {
			m.entity.pages = slices.Insert(m.entity.pages[:min(len(m.entity.pages), mostPages-1)], at, page)
		}
	}
	if _, known := m.names[e.name]; !known && len(m.names) >= 2*mostNames {
		m.trimNames() // the evidence is sorted by name, so the counts so far are whole
	}
	m.name(e.name, e.links, e.forms)
}

// trimNames keeps the article's most linked names.
func (m *entityMerger) trimNames() {
	if len(m.names) <= mostNames {
		return
	}
	keys := slices.Sorted(maps.Keys(m.names))
	slices.SortStableFunc(keys, func(a, b string) int { return cmp.Compare(m.names[b].links.all(), m.names[a].links.all()) })
	for _, key := range keys[mostNames:] {
		delete(m.names, key)
	}
}

func (m *entityMerger) name(key string, links counts, forms form) {
	if key != "" {
		s := m.names[key]
		s.links.add(links)
		m.names[key] = sense{m.entity.title, s.links, s.forms | forms}
	}
}

func (m *entityMerger) flush() {
	if m.entity.title == "" || m.barred || !m.wanted {
		return
	}
	m.trimNames()
	m.name(keyOf(m.entity.title), counts{}, asTitle)
	for text, form := range variants(m.entity.title) {
		m.name(keyOf(text), counts{}, form)
	}
	for key, s := range m.names {
		m.use(usage{name: key, sense: s, fame: m.entity.links.all()})
	}
	m.entity.words = m.rarity.typical(m.words)
	m.put(&m.entity)
}

// typical keeps the words that are frequent here and rare elsewhere.
func (r *rarity) typical(counted map[word]int) []word {
	const commonest = 0.15 // a word of one text in three tells nothing
	words := slices.DeleteFunc(slices.Collect(maps.Keys(counted)), func(w word) bool { return r.of(w) < commonest })
	if len(words) > mostWords {
		weight := func(w word) float64 { return math.Sqrt(float64(counted[w])) * float64(r[w]) }
		slices.SortFunc(words, func(a, b word) int { return cmp.Or(cmp.Compare(weight(b), weight(a)), cmp.Compare(a, b)) })
	}
	return distinct(words[:min(len(words), mostWords)])
}

// nameMerger makes names of sorted usages.
type nameMerger struct {
	put    func(*name)
	name   name
	senses []usage
}

func (m *nameMerger) add(u usage) {
	if u.name != m.name.key {
		m.flush()
		m.name, m.senses = name{key: u.name}, m.senses[:0]
	}
	m.name.plain += u.plain
	if u.sense.title == "" {
		return
	}
	m.name.links.add(u.sense.links)
	if last := len(m.senses) - 1; last >= 0 && m.senses[last].sense.title == u.sense.title { // a cue's come one by one
		m.senses[last].sense.links.add(u.sense.links)
		return
	}
	if len(m.senses) > 4*mostSenses {
		m.trim()
	}
	m.senses = append(m.senses, u)
}

// trim keeps the article that has the name as its title, and the most linked of the others.
func (m *nameMerger) trim() {
	slices.SortFunc(m.senses, func(a, b usage) int {
		return cmp.Or(
			cmp.Compare(b.sense.forms&asTitle, a.sense.forms&asTitle),
			cmp.Compare(b.sense.links.all(), a.sense.links.all()),
			cmp.Compare(count.If(a.sense.isGuess()), count.If(b.sense.isGuess())),
			cmp.Compare(b.fame, a.fame),
			cmp.Compare(a.sense.title, b.sense.title))
	})
	m.senses = m.senses[:min(len(m.senses), mostSenses)]
}

func (m *nameMerger) flush() {
	m.trim()
	guesses := 0
	for _, u := range m.senses {
		guesses += count.If(u.sense.isGuess())
		if guesses <= mostGuesses {
			m.name.senses = append(m.name.senses, u.sense)
		}
	}
	if len(m.name.senses) > 0 {
		m.put(&m.name)
	}
}
