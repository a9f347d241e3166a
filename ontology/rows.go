package ontology

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/wikitab/wikitab/internal/advice/rank"
	"github.com/wikitab/wikitab/internal/base/lang"
)

// SuitsRow tells whether a property may be said of a node that stands for a table's row. By its domain, dbo:jockey
// would make the row a horse, and dbo:birthDate a person beside the one that the row links to.
func (o *Ontology) SuitsRow(property *Property) bool {
	class := o.classByIRI[property.Domain]
	if class == nil || !inDBO(class.IRI) {
		return true
	}
	return slices.ContainsFunc(append(o.Ancestors(class), class), func(c *Class) bool {
		return lang.RowDomains.Any().Has(c.Name)
	})
}

// HoldsName tells whether a heading reads like the name of a place: its last word starts with no small
// letter, and one of its words names no property in its language.
func (o *Ontology) HoldsName(heading, language string) bool {
	name, _, _ := strings.Cut(heading, " (")
	initial, _ := utf8.DecodeRuneInString(name[strings.LastIndexByte(name, ' ')+1:])
	if unicode.IsLower(initial) {
		return false
	}
	r := o.ranker(language)
	return slices.ContainsFunc(rank.Read(heading).Words, func(word string) bool {
		return !lang.LittleWords.Any().Has(word) && !r.Knows(rank.Wording{Key: word})
	})
}
