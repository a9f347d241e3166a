package things

import (
	"strings"
	"sync"

	"github.com/wikitab/wikitab/internal/base/lang"
	"github.com/wikitab/wikitab/internal/base/lazy"
	"github.com/wikitab/wikitab/internal/base/rdf"
)

// words is a language's file, ready for look-up. things/en.txt explains each list.
type words struct {
	realms       map[rdf.IRI][]string
	plainlyNamed []rdf.IRI
	looks        []lang.Line
	vagueSorts   []string
	telling      []rdf.IRI

	qualifiers, sureTitles, titles patterns
	regions, cityRegions           map[string]bool

	countries

	topicTitles, teamSeasons, teamLeads    patterns
	categories, topicCategories, infoboxes patterns
	listTitles, placeLists, namesHeaders   patterns
	teamLabels                             []string
	infoboxLabels                          []lang.Line

	nouns, headerNouns       map[string][]rdf.IRI
	plurals                  []lang.Line
	copulas, appositions     []string
	phraseEnds, conjunctions map[string]bool
	idleWords                patterns
	isHeadFirst              bool

	recentVerdict func(title string) verdict // judgeTitle, for the judges that keep no titles of their own
}

var wordsByLanguage sync.Map // of a language's code to a func() *words

func wordsOf(code string) *words {
	read, _ := wordsByLanguage.LoadOrStore(code, sync.OnceValue(func() *words { return newWords(lang.Things(code)) }))
	return read.(func() *words)()
}

func newWords(lists map[string][]lang.Line) *words {
	w := &words{
		realms:          map[rdf.IRI][]string{},
		plainlyNamed:    classesOf(strings.Join(allWords(lists["plainly-named"]), " ")),
		looks:           lists["looks-like"],
		vagueSorts:      allWords(lists["vague-sorts"]),
		telling:         classesOf(strings.Join(allWords(lists["telling"]), " ")),
		listTitles:      newPatterns(lists["list-titles"]),
		namesHeaders:    newPatterns(lists["header-of-names"]),
		placeLists:      newPatterns(lists["place-list"]),
		headerNouns:     classesByNoun(lists["header"]),
		qualifiers:      newPatterns(lists["qualifier"]),
		sureTitles:      newPatterns(lists["sure-title"]),
		titles:          newPatterns(lists["title"]),
		regions:         wordSet(lists["regions"]),
		cityRegions:     wordSet(lists["city-regions"]),
		countries:       newCountries(lists),
		topicTitles:     newPatterns(lists["topic-title"]),
		teamSeasons:     newPatterns(lists["team-season"]),
		teamLeads:       newPatterns(lists["team-leads"]),
		teamLabels:      allWords(lists["team-labels"]),
		categories:      newPatterns(lists["category"]),
		topicCategories: newPatterns(lists["topic-category"]),
		infoboxes:       newPatterns(lists["infobox"]),
		infoboxLabels:   lists["infobox-labels"],
		nouns:           classesByNoun(lists["noun"]),
		plurals:         lists["plural"],
		copulas:         allWords(lists["copulas"]),
		appositions:     allWords(lists["appositions"]),
		phraseEnds:      wordSet(lists["phrase-ends"]),
		conjunctions:    wordSet(lists["conjunctions"]),
		idleWords:       newPatterns(lists["idle-words"]),
		isHeadFirst:     wordSet(lists["habits"])["head-first"],
	}
	w.recentVerdict = lazy.Memo(w.judgeTitle)
	for _, line := range lists["realm"] {
		for _, class := range classesOf(strings.Join(line.Words, " ")) {
			w.realms[class] = append(w.realms[class], line.Key+"/")
		}
	}
	return w
}

func classesByNoun(lines []lang.Line) map[string][]rdf.IRI {
	byNoun := map[string][]rdf.IRI{}
	for _, line := range lines {
		classes := classesOf(line.Key)
		for _, noun := range line.Words {
			byNoun[noun] = classes
		}
	}
	return byNoun
}

func allWords(lines []lang.Line) []string {
	var all []string
	for _, line := range lines {
		all = append(all, line.Words...)
	}
	return all
}

func wordSet(lines []lang.Line) map[string]bool {
	set := map[string]bool{}
	for _, word := range allWords(lines) {
		set[word] = true
	}
	return set
}
