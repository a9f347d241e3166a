package lists

import (
	"slices"
	"strings"
	"sync"

	"github.com/wikitab/wikitab/internal/base/lang"
	"github.com/wikitab/wikitab/internal/model/header"
)

// Purpose is what a heading says of the lists under it. Of several headings, the greatest holds.
type Purpose uint8

// The purposes.
const (
	SubjectMatter Purpose = iota
	Works                 // by the subject, even where they are written as citations
	Bibliography          // works by the subject, or else the article's sources
	Apparatus             // references, further reading, links to elsewhere, pictures
)

// purposes has each known heading by its words.
var purposes = sync.OnceValue(func() map[string]Purpose {
	byName := map[string]Purpose{}
	headings := [...]*lang.List{Works: lang.WorksHeadings, Bibliography: lang.BibliographyHeadings, Apparatus: lang.ApparatusHeadings}
	for kind := Works; kind <= Apparatus; kind++ {
		for _, name := range headings[kind].Any().All {
			byName[strings.Join(header.Words(name), " ")] = kind
		}
	}
	return byName
})

// PurposeOf reads a heading, which may join several: "Notes and references".
func PurposeOf(heading string) Purpose {
	words := slices.DeleteFunc(header.Words(heading), lang.HeadingQualifiers.Any().Has)
	if whole, known := purposes()[strings.Join(words, " ")]; known {
		return whole
	}
	// Every part must be known: "Sources and tributaries" is about a river.
	joined := SubjectMatter
	for len(words) > 0 {
		size := min(len(words), 2)
		if purposes()[strings.Join(words[:size], " ")] == SubjectMatter {
			size = 1
		}
		part := purposes()[strings.Join(words[:size], " ")]
		if part == SubjectMatter && !lang.Conjunctions.Any().Has(words[0]) {
			return SubjectMatter
		}
		joined = max(joined, part)
		words = words[size:]
	}
	return joined
}
