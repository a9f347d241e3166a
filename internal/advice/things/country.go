package things

import (
	"cmp"
	"slices"
	"strings"

	"golang.org/x/text/language"

	"github.com/wikitab/wikitab/internal/base/lang"
)

// Country gives the title of a country's article, from a cell's text and the title of its link, which may be "".
// The link may be to the country, or to its delegation, national team or association. Any other link gives "".
//
// Codes count as names, so the caller must know that the column is for countries: CHI is also Chicago.
func (j *Judge) Country(text, title string) string {
	w := j.words()
	if title == "" {
		return w.countryByName[withoutMarks(text)]
	}
	if w.countryByTitle[title] != "" {
		return title
	}
	body, name := w.nationalBodies.first(title)
	if body == nil || slices.Contains(body.classes, unknown) {
		return ""
	}
	text = withoutMarks(text)
	ofTitle := w.ofNationalBody(name)
	if name != "" && ofTitle == "" {
		return ""
	}
	if slices.Contains(body.classes, teamClass) { // "West Germany" links to the team of today's Germany
		return cmp.Or(w.countryByName[text], ofTitle, w.doubtfulNames[text])
	}
	return cmp.Or(ofTitle, w.ofNationalBody(text))
}

func withoutMarks(text string) string { return strings.Trim(text, " \u00a0\n()*†") }

// CountryOfShortCode reads the two capitals of ISO 3166, or gives "". On Wikipedia they are more often a state or a position.
func (j *Judge) CountryOfShortCode(text string) string {
	if len(text) != len("NO") || text != strings.ToUpper(text) {
		return ""
	}
	region, err := language.ParseRegion(text)
	if err != nil || region != region.Canonicalize() { // a withdrawn code's long form may now be another country's
		return ""
	}
	return j.words().countryByName[region.ISO3()]
}

// countries is the closed list. Each map gives the title of a country's article.
type countries struct {
	countryByTitle map[string]string // that title, and the usual redirects to it
	countryByName  map[string]string // those, with other names and codes
	doubtfulNames  map[string]string // such as Georgia
	cityStates     map[string]bool
	nationalBodies patterns
}

func newCountries(lists map[string][]lang.Line) countries {
	c := countries{
		countryByTitle: map[string]string{},
		countryByName:  map[string]string{},
		doubtfulNames:  map[string]string{},
		cityStates:     map[string]bool{},
		nationalBodies: newPatterns(lists["national-body"]),
	}
	articles := map[string]string{} // by the key, which is the English title
	for _, line := range lists["country"] {
		articles[line.Key] = line.Words[0]
	}
	add := func(to map[string]string, list string) {
		for _, line := range lists[list] {
			for _, name := range line.Words {
				if articles[line.Key] != "" {
					to[name] = articles[line.Key]
				}
			}
		}
	}
	add(c.countryByTitle, "country")
	add(c.countryByName, "country")
	add(c.countryByName, "country-name")
	add(c.countryByName, "country-code")
	add(c.doubtfulNames, "doubtful-name")
	for _, key := range allWords(lists["city-states"]) {
		c.cityStates[articles[key]] = true
	}
	return c
}

// ofNationalBody reads a name where a link has shown that it is a nation's.
func (c *countries) ofNationalBody(name string) string {
	return cmp.Or(c.countryByName[name], c.doubtfulNames[name])
}

// IsRegion tells whether a title is that of a country, a state or a county, and of no town.
func (j *Judge) IsRegion(title string) bool {
	w := j.words()
	if country := w.countryByTitle[title]; country != "" {
		return !w.cityStates[country]
	}
	return j.Shows(title, regionClass)
}
