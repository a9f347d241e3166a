package ontology

import (
	"slices"
	"strings"
	"testing"

	"github.com/wikitab/wikitab/internal/base/lang"
	"github.com/wikitab/wikitab/internal/model/header"
	"github.com/wikitab/wikitab/internal/model/phrasing"
)

func TestOnlyTheRelationsOfPatternsAreStrong(t *testing.T) {
	for _, line := range lang.Relations.In(lang.English).Lines {
		kind, name, _ := strings.Cut(line.Key, " ")
		slot := header.Slot(kind)
		for _, words := range line.Words {
			column := Column{Lang: "en", Section: header.Prose, Header: header.Relation("was "+words, slot)}
			found := Default().Suggest(column)
			_, isStrong := Default().Strong(column)
			hasPatterns := phrasing.English().Property(column.Header) != ""
			if isStrong != hasPatterns || len(found) == 0 || found[0].Property.Name != name || (found[0].Strength == Fair) == hasPatterns {
				t.Errorf("%s: want %s, got %v", column.Header, name, found)
			} else if found[0].Property.Object == (slot == header.DateSlot) {
				t.Errorf("%s: %s cannot take such an object", column.Header, name)
			}
		}
	}
}

func TestPatternsNameTermsOfTheOntology(t *testing.T) {
	for _, relation := range phrasing.English().Relations {
		_, slot := header.SplitRelation(relation.Key)
		suggestion, ok := Default().Strong(Column{Lang: "en", Section: header.Prose, Header: relation.Key})
		takesLiteral := slot == header.DateSlot || relation.TakesText
		if !ok || suggestion.Property.Object == takesLiteral {
			t.Errorf("%s: %s is no property for such an object", relation.Key, relation.Property)
		}
		for _, name := range slices.Concat(relation.Subjects.Names, relation.Objects.Names) {
			if class, err := Default().Class("dbo:" + name); err != nil || class.Name != name {
				t.Errorf("%s: %s is no class", relation.Key, name)
			}
		}
	}
}
