// Package openie finds subjects, relations and objects in English prose.
package openie

import (
	"github.com/wikitab/wikitab/internal/model/passage"
	"github.com/wikitab/wikitab/internal/model/phrasing"
)

// Document is the prose of a page or a file.
type Document struct {
	Title    string // of the article; "" if it is none
	Passages []passage.Passage
	Linked   map[string]string // the title for the words of each link on the page; "" if they lead to several
}

// Options says how facts are found.
type Options struct {
	NoCoref    bool // pronouns and short names stay as they are written
	NoPatterns bool // no fact is Known
}

// Stance says whether a sentence vouches for a fact.
type Stance string

// The stances. The words of a fact that is not plain show it too: "did not win", "reportedly left", "if it rains".
const (
	Plain       Stance = "plain"
	Negated     Stance = "negated"
	Conditional Stance = "conditional" // also what may, would or should be
	Reported    Stance = "reported"
)

// Type is the kind of thing that an argument names.
type Type string

// The types.
const (
	Person       Type = "PERSON"
	Organization Type = "ORG"
	Location     Type = "LOC"
	OtherName    Type = "MISC"
	Date         Type = "DATE"
	Number       Type = "NUMBER"
	NounChunk    Type = "NOUN_CHUNK"
	Clause       Type = "CLAUSE"
)

// Argument is a subject or an object.
type Argument struct {
	Text  string
	Core  string // the start of Text, without the phrases that say when, where or how: "Ulm" of "Ulm in 1879"
	Title string // the article that it names: its link's, or the document's own; else ""
	Type  Type
}

// Fact is one claim of a sentence.
type Fact struct {
	Subject, Object Argument
	Relation        string // in the sentence's words, with the object's preposition: "was born in"
	Stance          Stance
	Qualified       bool    // its clause says more than when and where, so it may not hold of Object.Core alone
	Bound           bool    // what follows Object.Core completes the verb or frames the claim: "gave Ada the book", "in the film"
	InDoubt         bool    // an argument may stand for someone else, or the sentence tells of a hoax
	Confidence      float32 // from 0 to 1
	Sentence        string
	Passage         int // its index in the document

	Known []Match // of the patterns that have found it. Their relations share a key, and differ in the classes that they ask for.
}

// Match is a pattern that has found a fact.
type Match struct {
	*phrasing.Pattern
	Confidence float32 // the pattern's own, less the doubt about the arguments
	// IsLaterPlace is true of the "Bergamo" in "Lovere, Bergamo", which may mean the province though it links to the town.
	IsLaterPlace bool
}
