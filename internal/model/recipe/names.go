package recipe

import (
	"regexp"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/base/lang"
	"github.com/wikitab/wikitab/internal/base/lazy"
	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/model/header"
)

var (
	wordList  = lazy.Regexp(`<([a-z][a-z-]*)>`)
	braces    = lazy.Regexp(`\{(\pL[\pL\pN_]*)(?:=([^{}]+))?\}`) // a name, and perhaps the only points that it takes
	groupName = lazy.Regexp(`\(\?P?<(\w+)>`)
)

// What a value starts with if it stands for a link's title, or for a class.
const (
	titlePrefix = "dbr:"
	classPrefix = "dbo:"
	LikePrefix  = "like:" // a class that a title need only look like
)

// wordsOf gives the words of a language file's list, such as "title".
func wordsOf(list, language string) (words []string) {
	for _, line := range lang.RecipeWords.In(language).Lines {
		if line.Key == list {
			words = append(words, line.Words...)
		}
	}
	return words
}

// SpellOut puts each word of a list in place of the list's name in angle brackets.
func SpellOut(patterns []string, language string) (spelled []string) {
	for _, pattern := range patterns {
		var at []int
		if strings.Contains(pattern, "<") {
			at = wordList().FindStringSubmatchIndex(pattern)
		}
		if at == nil {
			spelled = append(spelled, pattern)
			continue
		}
		for _, rest := range SpellOut([]string{pattern[at[1]:]}, language) {
			for _, word := range wordsOf(pattern[at[2]:at[3]], language) {
				spelled = append(spelled, pattern[:at[0]]+word+rest)
			}
		}
	}
	return spelled
}

func bracedNames(pattern string) (names []string) {
	if !strings.Contains(pattern, "{") {
		return nil
	}
	for _, match := range braces().FindAllStringSubmatch(pattern, -1) {
		names = append(names, match[1])
	}
	return names
}

// glob is a pattern with stars.
type glob struct {
	parts   []string // between the stars
	letters letters
}

var looseSigns = []string{"/", "\n", "_", "\u00a0"}

var tightSlashes = strings.NewReplacer(" / ", "/", " /", "/", "/ ", "/", "\n", " ", "_", " ", "\u00a0", " ")

// loosen gives the form in which globs compare. Unlike header.Fold it keeps words apart, or "*won*" would be in "two nods".
func loosen(text string) string {
	text = strings.ToLower(header.WithoutFootnotes(text))
	if slices.ContainsFunc(looseSigns, func(sign string) bool { return strings.Contains(text, sign) }) {
		return tightSlashes.Replace(text)
	}
	return text
}

func newGlob(pattern string) glob {
	loose := loosen(pattern)
	return glob{strings.Split(loose, "*"), lettersOf(loose)}
}

func (g *glob) matches(p *Phrase) bool {
	return p.letters.mayInclude(g.letters) && g.matchesLoose(p)
}

func (g *glob) matchesLoose(p *Phrase) bool {
	if p.loose == "" {
		p.loose = loosen(p.text)
	}
	rest, ok := strings.CutPrefix(p.loose, g.parts[0])
	if !ok || len(g.parts) == 1 {
		return ok && rest == ""
	}
	for _, part := range g.parts[1 : len(g.parts)-1] {
		_, rest, ok = strings.Cut(rest, part)
		if !ok {
			return false
		}
	}
	last := g.parts[len(g.parts)-1]
	return strings.HasSuffix(rest, last) || strings.Contains(rest, last) && strings.HasSuffix(strings.TrimRight(rest, "*†‡ "), last)
}

// bracedPattern is a regular expression that finds the parts of a header that a pattern's braces stand for.
// A star takes as little as it can.
func bracedPattern(pattern string) string {
	words := func(text string) string {
		text = strings.Join(strings.Fields(strings.ReplaceAll(regexp.QuoteMeta(text), "/", " / ")), `\s*`)
		return strings.ReplaceAll(text, `\*`, `.*?`)
	}
	expression, from := `(?i)^\s*`, 0
	for _, at := range braces().FindAllStringSubmatchIndex(pattern, -1) {
		points := []string{`\S.*?`}
		if at[4] >= 0 {
			points = nil
			for point := range strings.SplitSeq(pattern[at[4]:at[5]], "|") {
				points = append(points, words(point))
			}
		}
		expression += words(pattern[from:at[0]]) + `\s*(` + strings.Join(points, "|") + `)\s*`
		from = at[1]
	}
	return strings.ToValidUTF8(expression+words(pattern[from:]), "\uFFFD") + `\s*[*†‡]*$`
}

// OnlyPoints is a header with braces that takes just the columns with these headers: "{chart=US|UK}".
func OnlyPoints(name string, headings []string) string {
	return "{" + name + "=" + strings.Join(headings, "|") + "}"
}

// CanBePoint is false of a header that OnlyPoints cannot name.
func CanBePoint(heading string) bool {
	return heading != "" && !strings.ContainsAny(heading, "{|}<") && !isMadeUp(heading)
}

// Values is a list of values, ready to be compared with cells.
type Values struct {
	exact   map[string]bool // by header.Fold
	globs   []glob
	titles  []glob
	classes []rdf.IRI
	likes   []rdf.IRI
	blank   bool // it matches a term without a value

	spelled spellings // of the exact ones
}

// NewValues reads names, patterns with stars, titles after dbr:, classes after dbo: or like:, and "" for no value.
func NewValues(patterns []string, language string) *Values {
	v := &Values{}
	for _, pattern := range SpellOut(patterns, language) {
		switch {
		case pattern == "":
			v.blank = true
		case strings.HasPrefix(pattern, classPrefix):
			v.classes = append(v.classes, rdf.DBO+rdf.IRI(pattern[len(classPrefix):]))
		case strings.HasPrefix(pattern, LikePrefix):
			v.likes = append(v.likes, rdf.DBO+rdf.IRI(pattern[len(LikePrefix):]))
		case strings.HasPrefix(pattern, titlePrefix):
			v.titles = append(v.titles, newGlob(wiki.DecodeTitle(pattern[len(titlePrefix):])))
		case strings.Contains(pattern, "*"):
			v.globs = append(v.globs, newGlob(pattern))
		default:
			v.addExact(header.Fold(pattern))
		}
	}
	return v
}

func (v *Values) addExact(folded string) {
	if v.exact == nil {
		v.exact = map[string]bool{}
	}
	v.exact[folded] = true
	v.spelled.add(lettersOf(folded))
}

// HasBlank tells whether having no value is among them.
func (v *Values) HasBlank() bool { return v.blank }

// HasText tells whether a text is among them.
func (v *Values) HasText(text string) bool {
	if v.exact == nil && v.globs == nil {
		return false
	}
	phrase := NewPhrase(text)
	return v.HasPhrase(&phrase)
}

// Phrase is a text that many Values will be asked about. It keeps the forms in which they compare it.
type Phrase struct {
	text, folded, loose string
	letters             letters
}

// NewPhrase makes those forms only when they are needed.
func NewPhrase(text string) Phrase { return Phrase{text: text, letters: lettersOf(text)} }

// HasPhrase is HasText.
func (v *Values) HasPhrase(p *Phrase) bool {
	if p.text == "" {
		return false
	}
	return v.hasExact(p) || p.matchesAny(v.globs)
}

func (v *Values) hasExact(p *Phrase) bool {
	if v.exact == nil || !v.spelled.mayHave(p.letters) {
		return false
	}
	if p.folded == "" {
		p.folded = header.Fold(p.text)
	}
	return v.exact[p.folded]
}

// Has tells whether a value is among them, by its text or by the title that it links to, which may be "".
func (v *Values) Has(text, title string, page Page) bool {
	return title != text && v.HasText(text) || v.hasTitle(title) || v.hasClass(text, title, page)
}

func (v *Values) hasTitle(title string) bool {
	if title == "" || v.exact == nil && v.globs == nil && v.titles == nil {
		return false
	}
	phrase := NewPhrase(title)
	return v.HasPhrase(&phrase) || phrase.matchesAny(v.titles)
}

func (v *Values) hasClass(text, title string, page Page) bool {
	return slices.ContainsFunc(v.classes, func(class rdf.IRI) bool { return page.Shows(text, title, class) }) ||
		title != "" && slices.ContainsFunc(v.likes, func(class rdf.IRI) bool { return page.Seems(title, class) })
}

func (p *Phrase) matchesAny(globs []glob) bool {
	for i := range globs {
		if globs[i].matches(p) {
			return true
		}
	}
	return false
}
