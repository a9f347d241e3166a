package infer

import (
	_ "embed" // for the rules
	"slices"
	"strings"
	"unicode"

	"github.com/wikitab/wikitab/internal/base/lazy"
	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/model/header"
	"github.com/wikitab/wikitab/internal/model/recipe"
)

//go:embed relations.txt
var rulesFile string

// scope says which column a rule's subject may be. relations.txt explains each.
type scope string

const (
	ofMain   scope = "main"
	ofDated  scope = "dated"
	ofAny    scope = "any"
	ofBeside scope = "beside"
	toTopic  scope = "topic"
	toListed scope = "listed"
)

// Two objects that are no class.
const (
	literal rdf.IRI = rdf.DBO + "-"
	anyLink rdf.IRI = rdf.DBO + "?"
)

// rule is a relation that holds of a thing, and not only of its row.
type rule struct {
	scope           scope
	subject, object rdf.IRI
	properties      []string // as a recipe writes them; each takes the values that fit it
	words           *recipe.Values
	exceptions      *recipe.Values
	doubts          []string // patterns of remarks that rule it out for their row
}

// ruleBook is relations.txt in one language.
type ruleBook struct {
	all                                []*rule
	anyRule                            *recipe.Values // the words of them all
	remarks, titles, asides, occasions *recipe.Values
	names, leads, unreal, positions    *recipe.Values
	ownDates, contests, rowNotes       *recipe.Values
	toldByHeaders, toldByKeys          []rdf.IRI
	toldByRules                        []rdf.IRI
	ofRows                             []string // properties
	modifiers                          []string
	forHeader                          func(heading string) []*rule
}

func newRuleBook(language string) *ruleBook {
	b := &ruleBook{}
	lists := map[string][]string{}
	var allWords []string
	for line := range strings.Lines(rulesFile) {
		label, words, isRule := strings.Cut(strings.TrimSpace(line), " =")
		if !isRule || line[0] == '#' {
			continue
		}
		words, doubts, _ := strings.Cut(words, " ~ ")
		words, exceptions, _ := strings.Cut(words, " ! ")
		patterns := spellOut(words, lists)
		fields := strings.Fields(label)
		if len(fields) == 1 {
			lists[label] = append(lists[label], patterns...)
			continue
		}
		allWords = append(allWords, patterns...)
		b.all = append(b.all, &rule{
			scope: scope(fields[0]), subject: rdf.DBO + rdf.IRI(fields[1]), properties: strings.Split(fields[2], "+"),
			object: rdf.DBO + rdf.IRI(fields[3]), words: recipe.NewValues(patterns, language),
			exceptions: recipe.NewValues(spellOut(exceptions, lists), language),
			doubts:     slices.DeleteFunc(spellOut(doubts, lists), func(pattern string) bool { return pattern == "" }),
		})
	}
	list := func(name string) *recipe.Values { return recipe.NewValues(lists[name], language) }
	b.remarks, b.titles, b.asides, b.occasions = list("remarks"), list("titles"), list("asides"), list("occasions")
	b.names, b.leads, b.unreal, b.positions = list("names"), list("leads"), list("unreal"), list("positions")
	b.ownDates, b.contests, b.rowNotes = list("own-dates"), list("contests"), list("row-notes")
	b.ofRows, b.modifiers = lists["of-rows"], lists["modifiers"]
	b.toldByRules = classesNamed(lists["told-by-rules"])
	b.toldByHeaders, b.toldByKeys = classesNamed(lists["told-by-headers"]), classesNamed(lists["told-by-keys"])
	slices.Sort(allWords)
	b.anyRule = recipe.NewValues(slices.Compact(allWords), language)
	b.forHeader = lazy.Memo(b.findRules)
	return b
}

func classesNamed(names []string) (classes []rdf.IRI) {
	for _, name := range names {
		classes = append(classes, rdf.DBO+rdf.IRI(name))
	}
	return classes
}

// spellOut parts words at their bars, and puts a list's words in the place of its name.
func spellOut(words string, lists map[string][]string) (patterns []string) {
	for pattern := range strings.SplitSeq(strings.TrimSpace(words), " | ") {
		name, isList := strings.CutPrefix(pattern, "$")
		if isList {
			patterns = append(patterns, lists[name]...)
		} else {
			patterns = append(patterns, pattern)
		}
	}
	return patterns
}

// findRules gives the rules between columns whose words a header has, as it stands or else in a plainer form.
func (b *ruleBook) findRules(heading string) []*rule {
	heading = header.OneLine(heading)
	if !strings.ContainsFunc(heading, unicode.IsLetter) { // as a year
		return nil
	}
	plain := strings.ToLower(heading)
	found := b.rulesFor(append(header.NumberForms(plain), plain)...)
	for _, simplify := range []func(string) string{beforeBracket, firstAlternative, b.withoutModifier} {
		if simpler := simplify(plain); len(found) == 0 && simpler != plain && simpler != "" {
			plain, found = simpler, b.rulesFor(simpler)
			// The words that were left out may say that a figure is another year's, or a part's.
			found = slices.DeleteFunc(found, func(r *rule) bool { return r.object == literal })
		}
	}
	return found
}

// beforeBracket makes "host" of "host(s)".
func beforeBracket(heading string) string {
	before, _, _ := strings.Cut(heading, "(")
	return strings.TrimSpace(before)
}

// firstAlternative makes "publisher" of "publisher or publication" and "publisher/label". A slash between spaces parts levels.
func firstAlternative(heading string) string {
	if strings.Contains(heading, " / ") {
		return heading
	}
	first, _, _ := strings.Cut(strings.ReplaceAll(heading, " or ", "/"), "/")
	return first
}

// withoutModifier makes "channel" of "original channel".
func (b *ruleBook) withoutModifier(heading string) string {
	first, rest, _ := strings.Cut(heading, " ")
	if !slices.Contains(b.modifiers, first) {
		return heading
	}
	return rest
}

// rulesFor takes the forms of one header.
func (b *ruleBook) rulesFor(forms ...string) (found []*rule) {
	var phrases []*recipe.Phrase
	for _, form := range forms {
		phrases = append(phrases, new(recipe.NewPhrase(form)))
	}
	if !slices.ContainsFunc(phrases, b.anyRule.HasPhrase) {
		return nil
	}
	for _, rule := range b.all {
		if rule.isBetweenColumns() && slices.ContainsFunc(phrases, rule.words.HasPhrase) {
			found = append(found, rule)
		}
	}
	return found
}

func (r *rule) isBetweenColumns() bool { return r.scope != toTopic && r.scope != toListed }

func (r *rule) isOfAthletes() bool { return r.subject == athlete }
