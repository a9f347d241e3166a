package linker

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/wikitab/wikitab/internal/base/lang"
)

// mostBorrowed bounds the senses that a name takes from each other spelling.
const mostBorrowed = 3

// unaccented gives the name that a key is without its accents, or else one that has no sense.
func (c catalog) unaccented(key string) *name {
	if isASCII := utf8.RuneCountInString(key) == len(key); !isASCII {
		if n := c.name([]byte(nameKey + withoutAccents(key))); n != nil {
			return n
		}
	}
	return &name{key: key}
}

// guessSenses adds to a name the senses of its other spellings.
func (c catalog) guessSenses(n *name) {
	if singular, isPlural := strings.CutSuffix(n.key, "s"); isPlural && !strings.HasSuffix(singular, "'") {
		c.borrow(n, singular, asRespelled)
	}
	if !strings.Contains(n.key, " ") {
		for _, place := range placesOf(strings.TrimSuffix(n.key, "s")) {
			c.borrowTitle(n, place, asPeople)
		}
		if strings.HasSuffix(n.key, "n") { // "Albanians"
			c.borrowTitle(n, n.key+"s", asRespelled)
		}
	}
	if n.links.all() > 0 {
		return
	}
	for _, key := range c.respellings(n.key) {
		c.borrow(n, key, asRespelled)
	}
}

// placesOf gives "Kenya" for "Kenyan", among words that do not exist.
func placesOf(word string) (places []string) {
	const shortestStem = 3
	for _, line := range lang.NameEndings.In(lang.English).Lines {
		if stem, found := strings.CutSuffix(word, line.Key); found && len(stem) >= shortestStem {
			for _, ending := range line.Words {
				places = append(places, stem+strings.TrimPrefix(ending, "-"))
			}
		}
	}
	return places
}

// respellings are keys. One has the first word's sense in its place: "United States Constitution" for "U.S. Constitution".
func (c catalog) respellings(key string) []string {
	keys := []string{key + "s", "The " + key, strings.TrimPrefix(key, "The "), strings.ReplaceAll(key, " - ", " ")}
	if first, rest, isLong := strings.Cut(key, " "); isLong {
		keys = append(keys, first+" "+strings.ToLower(rest))
		if n := c.name([]byte(nameKey + first)); n != nil {
			for _, s := range n.senses[:min(len(n.senses), mostBorrowed)] {
				keys = append(keys, s.title+" "+rest)
			}
		}
	}
	return slices.DeleteFunc(keys, func(other string) bool { return other == key })
}

// borrow gives a name the likeliest senses of another key.
func (c catalog) borrow(n *name, key string, as form) {
	other := c.name([]byte(nameKey + key))
	if other == nil {
		return
	}
	for _, s := range other.senses[:min(len(other.senses), mostBorrowed)] {
		if !s.isGuess() {
			n.guess(s.title, as)
		}
	}
}

func (c catalog) borrowTitle(n *name, title string, as form) {
	if c.Has(title) {
		n.guess(title, as)
	}
}

func (n *name) guess(title string, as form) {
	if at := n.senseOf(title); at >= 0 {
		n.senses[at].forms |= as
		return
	}
	n.senses = append(n.senses, sense{title: title, forms: as})
}

// senseOf is the index of a title among the senses, or -1.
func (n *name) senseOf(title string) int {
	return slices.IndexFunc(n.senses, func(s sense) bool { return s.title == title })
}

// addEditions gives each name the articles of the years in which it stands: "2011 Spanish Grand Prix".
func (r *Reading) addEditions() {
	const mostYears, mostTitles = 12, 6
	years := map[*term][]string{}
	for i := range r.spots {
		t, year := r.spots[i].term, r.spots[i].scene.year
		if t != nil && year != "" && len(years[t]) < mostYears && !slices.Contains(years[t], year) {
			years[t] = append(years[t], year)
		}
	}
	for t, years := range years {
		if !slices.Contains(years, r.mainYear) {
			years = append(years, r.mainYear)
		}
		known := len(t.senses)
		for _, year := range years {
			r.borrow(t.name, year+" "+t.key, asDated)
			for _, c := range t.candidates[:min(known, mostTitles)] {
				r.borrowTitle(t.name, editionOf(c.sense.title, c.year, year), asDated)
			}
		}
		t.candidates = append(t.candidates, r.candidates(&name{key: t.key, senses: t.senses[known:]})...)
	}
}

// editionOf puts a year in the place of a title's own, which may be "".
func editionOf(title, own, year string) string {
	if own == "" {
		return year + " " + title
	}
	return strings.Replace(title, own, year, 1)
}

// addLikeTitles gives each name the articles whose titles have a shape that is frequent in the document.
// Among rugby teams, "Japan" may be "Japan national rugby union team", though no page links it so.
func (r *Reading) addLikeTitles() {
	const mostShapes, fewestNames = 8, 2
	counts := map[string]int{}
	for _, t := range r.ordered {
		for _, s := range t.senses {
			if shape := pattern(t.key, s.title); len(shape) > 1 && s.links.all() > 0 && t.places > 0 {
				counts[shape]++
			}
		}
	}
	weights := map[string]float32{} // a shape counts for more if the document has its words
	for shape, names := range counts {
		if names >= fewestNames {
			weights[shape] = level(names) + flag(r.hasRarest(wordsOf(shape)))
		}
	}
	shapes := slices.Sorted(maps.Keys(weights))
	slices.SortStableFunc(shapes, func(a, b string) int { return cmp.Compare(weights[b], weights[a]) })
	for _, t := range r.ordered {
		known := len(t.senses)
		for _, shape := range shapes[:min(len(shapes), mostShapes)] {
			if t.places > 0 {
				r.borrowTitle(t.name, strings.Replace(shape, "_", t.key, 1), asAlike)
			}
		}
		t.candidates = append(t.candidates, r.candidates(&name{key: t.key, senses: t.senses[known:]})...)
	}
}
