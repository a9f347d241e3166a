package ontology

import (
	"github.com/wikitab/wikitab/internal/advice/rank"
)

// Column is what is known of a table's column when a property is chosen for it.
type Column struct {
	Lang    string // the page's language
	Class   string // the page's class, in any form that Ontology.Class takes; "" if unknown
	Section string
	Header  string
	Hints   []string // other wordings of the header: the titles of its abbreviations and links
	Values  Profile
	// FormerHeader is the name that earlier releases gave it, by which a remembered rule may know it.
	FormerHeader string
	// Neighbours are the other headers of its table.
	Neighbours []string
	// Listing says that each row is a thing of Class, and that cells have no links, as in a spreadsheet.
	// In a page's table, Class is only what the page is about.
	Listing bool
	// OfArticle says that a listing stands in an article, so that its header is in Lang. A file's may be in any language.
	OfArticle bool
	// Joined gives, for each property, the share of the column's links that an endpoint already joins to their page by it.
	Joined map[IRI]float64
}

// Profile describes a column's values: how many there are of each kind, their unit, and a sketch of their sizes and looks.
type Profile = rank.Profile

// Strength is how far a suggestion can be trusted.
type Strength uint8

// The strengths. Only a strong suggestion is used without asking.
const (
	Weak Strength = iota
	Fair
	Strong
)

func (s Strength) String() string { return [...]string{"weak", "fair", "strong"}[s] }

// Suggestion is a property that a column or section may stand for.
type Suggestion struct {
	Property *Property
	Strength Strength
	Reason   string // in plain words
}
