package ontology

import (
	"github.com/wikitab/wikitab/internal/advice/rank"
	"github.com/wikitab/wikitab/internal/model/header"
)

// ownLabels indexes the properties of the user's own vocabularies by their exact labels. Signs count: FG% is not FG.
func ownLabels(terms []rank.Term, properties []*Property) map[string][]int {
	own := map[string][]int{}
	for i, p := range properties {
		if _, builtIn := Default().Property(p.IRI); builtIn || inDBO(p.IRI) {
			continue
		}
		for _, text := range terms[i].Labels {
			if key := header.Fold(text); len(own[key]) == 0 || own[key][len(own[key])-1] != i {
				own[key] = append(own[key], i)
			}
		}
	}
	return own
}

// ofOwnVocabulary gives the user's properties that the header names. Nothing was learned about them,
// but whoever brings a vocabulary wants it used, above all where DBpedia has nothing.
func (r *ranker) ofOwnVocabulary(query *rank.Query) []Suggestion {
	if len(r.own) == 0 {
		return nil
	}
	name, _ := cutBracket(query.Header)
	var found []Suggestion
	for i, text := range append([]string{query.Header, name}, query.Hints...) {
		terms := r.own[header.Fold(text)]
		for _, term := range terms {
			s := Suggestion{r.properties[term], Fair, "the label in your vocabulary matches"}
			whole := i == 0 || i == 1 && query.Values.Unit != ""
			if r.fitOf(query, term) < leastFit {
				s.Reason += ", but it takes " + wanted(&r.Terms[term])
			} else if whole && len(terms) == 1 {
				s.Strength, s.Reason = Strong, s.Reason+", and the values fit"
			}
			found = append(found, s)
		}
	}
	return found
}
