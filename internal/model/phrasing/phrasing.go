// Package phrasing holds the ways in which English prose words DBpedia's properties. The head of en.txt explains their notation.
package phrasing

import (
	_ "embed" // for the patterns
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/wikitab/wikitab/internal/model/header"
)

// Relation is a property with the patterns that state it.
type Relation struct {
	Key       string // by which rules know it: "was born in <place>"
	Property  string // its name in the ontology
	IsInverse bool   // the sentence's object is its subject
	TakesText bool   // its object is the name of a person who has no article

	Subjects, Objects Classes
	Once              bool       // only the first sentence that states it of a subject counts
	Unguessed         bool       // the title of a subject other than the page's must show its class
	OfTeam            bool       // said of a team's season, it is stated of the team
	Unless            [][]string // a sentence with one of these runs of words does not state it
	Titled            []string   // if there are any, the object's title has one of these words
	NotTitled         []string   // the object's title has none of these words
	Except            []string   // titles that are never its object
	Patterns          []*Pattern
}

// Takes tells whether the relation's own lists allow a title as its object.
func (r *Relation) Takes(title string) bool {
	words := strings.FieldsFunc(strings.ToLower(title), func(c rune) bool { return strings.ContainsRune(" -(),", c) })
	hasOneOf := func(some []string) bool {
		return slices.ContainsFunc(words, func(word string) bool { return slices.Contains(some, word) })
	}
	return (len(r.Titled) == 0 || hasOneOf(r.Titled)) && !hasOneOf(r.NotTitled) && !slices.Contains(r.Except, title)
}

// Classes says what an argument may be.
type Classes struct {
	Names  []string // in the ontology
	IsOpen bool     // a thing of which nothing is known will do
}

// Set is the relations of a file.
type Set struct {
	Relations []*Relation
	byKey     map[string]*Relation
	byWord    map[string][]*Pattern
}

//go:embed en.txt
var english string

// English is the built-in set.
var English = sync.OnceValue(func() *Set {
	set, err := Parse(english)
	if err != nil {
		panic("phrasing/en.txt: " + err.Error())
	}
	if err := set.weigh(agreements); err != nil {
		panic("phrasing/en.tsv: " + err.Error())
	}
	return set
})

// PropertyOfPerson gives that of a key which is said of any person and of any object of its slot, or "".
func (s *Set) PropertyOfPerson(key, sentence string) string {
	relation := s.byKey[key]
	if relation == nil || relation.IsInverse || !slices.Equal(relation.Subjects.Names, []string{"Person"}) {
		return ""
	}
	isBroad := func(class string) bool { return class == "Person" || strings.HasSuffix(class, "Place") }
	isInSentence := func(words []string) bool {
		return strings.Contains(strings.ToLower(sentence), strings.Join(words, " "))
	}
	if !slices.ContainsFunc(relation.Objects.Names, isBroad) || slices.ContainsFunc(relation.Unless, isInSentence) {
		return ""
	}
	return relation.Property
}

// Property gives that of a relation's key, or "".
func (s *Set) Property(key string) string {
	if relation := s.byKey[key]; relation != nil {
		return relation.Property
	}
	return ""
}

// StartingWith lists the patterns that may start at a word in small letters.
func (s *Set) StartingWith(word string) []*Pattern { return s.byWord[word] }

// Parse reads a file of relations.
func Parse(text string) (*Set, error) {
	set := &Set{byKey: map[string]*Relation{}, byWord: map[string][]*Pattern{}}
	macros := map[string][]string{}
	for i, line := range strings.Split(text, "\n") {
		words := strings.Fields(line)
		var err error
		switch {
		case len(words) == 0 || words[0] == "#":
		case len(words) > 2 && words[1] == "=":
			macros[words[0]], err = expand(words[2:], macros)
		case line[0] != ' ':
			err = set.addRelation(line)
		case len(set.Relations) == 0:
			err = fmt.Errorf("%q stands before the first relation", line)
		default:
			err = set.addLine(set.Relations[len(set.Relations)-1], words, macros)
		}
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", i+1, err)
		}
	}
	return set, nil
}

func (s *Set) addRelation(line string) error {
	key, rest, _ := strings.Cut(line, ": ")
	terms := strings.Fields(rest)
	if len(terms) != 3 || !header.IsRelation(key) {
		return fmt.Errorf("%q is not like \"was born in <place>: Person birthPlace Place\"", line)
	}
	relation := &Relation{Key: key, Subjects: parseClasses(terms[0]), Property: terms[1], Objects: parseClasses(terms[2])}
	relation.Property, relation.IsInverse = strings.CutPrefix(relation.Property, "^")
	if known := s.Property(key); known != "" && known != relation.Property {
		return fmt.Errorf("%s has the property %s already", key, known)
	}
	s.Relations, s.byKey[key] = append(s.Relations, relation), relation
	return nil
}

func parseClasses(text string) Classes {
	names := strings.Split(text, "|")
	isOpen := slices.Contains(names, "?")
	return Classes{slices.DeleteFunc(names, func(name string) bool { return name == "?" }), isOpen}
}

func (s *Set) addLine(relation *Relation, words []string, macros map[string][]string) error {
	written := strings.Join(words, " ")
	words, err := expand(words, macros)
	if err != nil {
		return err
	}
	switch words[0] {
	case "once:":
		relation.Once = true
	case "unguessed:":
		relation.Unguessed = true
	case "of-team:":
		relation.OfTeam = true
	case "unlinked:":
		return s.addUnlinked(relation, strings.Join(words[1:], " "))
	case "unless:":
		for phrase := range strings.SplitSeq(strings.Join(words[1:], " "), " | ") {
			relation.Unless = append(relation.Unless, strings.Fields(phrase))
		}
	case "titled:":
		relation.Titled = append(relation.Titled, words[1:]...)
	case "untitled:":
		relation.NotTitled = append(relation.NotTitled, words[1:]...)
	case "except:":
		relation.Except = append(relation.Except, strings.Split(strings.Join(words[1:], " "), " | ")...)
	default:
		pattern, err := newPattern(relation, words)
		if err != nil {
			return err
		}
		pattern.Text = written
		s.addPattern(pattern)
	}
	return nil
}

func (s *Set) addPattern(pattern *Pattern) {
	pattern.Relation.Patterns = append(pattern.Relation.Patterns, pattern)
	for word := range strings.SplitSeq(pattern.start, "|") {
		if word == string(Open) {
			word = "("
		}
		s.byWord[word] = append(s.byWord[word], pattern)
	}
}

// addUnlinked adds the relation of a line, which shares the patterns of another and takes its objects as text.
func (s *Set) addUnlinked(linked *Relation, line string) error {
	if err := s.addRelation(line); err != nil {
		return err
	}
	relation := s.Relations[len(s.Relations)-1]
	relation.TakesText, relation.Unless = true, linked.Unless
	for _, pattern := range linked.Patterns {
		shared := *pattern
		shared.Relation = relation
		s.addPattern(&shared)
	}
	return nil
}

func expand(words []string, macros map[string][]string) (expanded []string, err error) {
	for _, word := range words {
		switch {
		case word[0] != '@':
			expanded = append(expanded, word)
		case macros[word] == nil:
			return nil, fmt.Errorf("%s is not defined above", word)
		default:
			expanded = append(expanded, macros[word]...)
		}
	}
	return expanded, nil
}
