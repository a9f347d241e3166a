// Package text cuts English prose into sentences and tokens, which keep their offsets and their editors' links.
package text

import (
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/model/passage"
)

// Token is a word or a sign, with what each step has found out about it.
type Token struct {
	passage.Span
	Text  string // as it is written
	Lower string // in small letters, and with one form of each quotation mark and dash
	Look

	Tag      Tag
	Label    Label // of its link to its head
	Head     int   // an index in the sentence, or Root
	Doubtful bool  // a second parser has found another head
	Entity   Entity
	Begins   bool // it is the first token of its entity

	Link   int // one more than its index in Passage.Links; 0 if it has none
	Italic bool
}

// Root is the head of a sentence's main word.
const Root = -1

var nothing Token

// At gives a sentence's token, or beyond its ends an empty one, which must not be changed.
func At(sentence []Token, i int) *Token {
	if i < 0 || i >= len(sentence) {
		return &nothing
	}
	return &sentence[i]
}

// Look is a token as the models see it, in hashes.
type Look struct {
	Word, Shape, First  uint32
	Last2, Last3, Last4 uint32 // its endings
	Tags                uint32 // those that the word can have; 0 for a rare word
	Cluster             uint32 // of words that stand in like places; 0 for a rare word
	LowerCluster        uint32 // of its form in small letters
	Sure                Tag    // the only tag that it has; NoTag if there is doubt
}

// Entity is the kind of name that a token is a part of.
type Entity uint8

// The kinds of name.
const (
	NoEntity Entity = iota
	Person
	Organization
	Location
	Miscellaneous
)

// Tag is a part of speech: the Penn Treebank's, with auxiliaries and subordinating conjunctions apart.
type Tag uint8

// The tags. Those of a kind stand together.
const (
	NoTag Tag = iota
	NN
	NNS
	NNP
	NNPS
	PRP
	CD
	VB
	VBD
	VBZ
	VBP
	VBN
	VBG
	AuxVB
	AuxVBD
	AuxVBZ
	AuxVBP
	AuxVBN
	AuxVBG
	MD
	JJ
	JJR
	JJS
	RB
	RBR
	RBS
	IN
	SC
	TO
	CC
	WDT
	WP
	WPS
	WRB
	DT
	PDT
	PRPS
	POS
	RP
	EX
	UH
	Symbol
	Dollar
	Other
	Stop
	Comma
	Colon
	Hyphen
	OpenBracket
	CloseBracket
	OpenQuote
	CloseQuote
	TagCount
)

var tagNames = strings.Fields("- NN NNS NNP NNPS PRP CD VB VBD VBZ VBP VBN VBG AuxVB AuxVBD AuxVBZ AuxVBP AuxVBN AuxVBG MD " +
	"JJ JJR JJS RB RBR RBS IN SC TO CC WDT WP WP$ WRB DT PDT PRP$ POS RP EX UH SYM $ X . , : HYPH -LRB- -RRB- `` ''")

// IsPronoun is true of personal and possessive pronouns.
func (t Tag) IsPronoun() bool { return t == PRP || t == PRPS }

func (t Tag) String() string { return tagNames[t] }

// TagNamed is the reverse of String. It gives Other for a name that it does not know.
func TagNamed(name string) Tag {
	if at := slices.Index(tagNames, name); at > 0 {
		return Tag(at)
	}
	return Other
}

// IsNoun is true of common and proper nouns.
func (t Tag) IsNoun() bool { return t >= NN && t <= NNPS }

// IsProper is true of proper nouns.
func (t Tag) IsProper() bool { return t == NNP || t == NNPS }

// IsVerb is true of auxiliaries too.
func (t Tag) IsVerb() bool { return t >= VB && t <= MD }

// IsAuxiliary is true of copulas too.
func (t Tag) IsAuxiliary() bool { return t >= AuxVB && t <= MD }

// IsAdjective is true in any degree.
func (t Tag) IsAdjective() bool { return t >= JJ && t <= JJS }

// IsPunctuation is true of stops, dashes, brackets and quotation marks.
func (t Tag) IsPunctuation() bool { return t >= Stop }

// IsFinite is true of a verb that has a tense, and of a modal one.
func (t Tag) IsFinite() bool { return t >= VBD && t <= VBP || t >= AuxVBD && t <= AuxVBP || t == MD }
