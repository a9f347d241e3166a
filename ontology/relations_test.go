package ontology

import (
	"strings"
	"testing"

	"github.com/wikitab/wikitab/internal/base/lang"
	"github.com/wikitab/wikitab/internal/model/header"
)

func TestUsualRelationsAreSuggestedButNeverStrong(t *testing.T) {
	for _, line := range lang.Relations.In(lang.English).Lines {
		kind, name, _ := strings.Cut(line.Key, " ")
		slot := header.Slot(kind)
		for _, words := range line.Words {
			column := Column{Lang: "en", Section: header.Prose, Header: header.Relation("was "+words, slot)}
			found := Default().Suggest(column)
			if _, strong := Default().Strong(column); strong || len(found) == 0 || found[0].Property.Name != name || found[0].Strength != Fair {
				t.Errorf("%s: want %s as fair, got %v", column.Header, name, found)
			} else if found[0].Property.Object == (slot == header.DateSlot) {
				t.Errorf("%s: %s cannot take such an object", column.Header, name)
			}
		}
	}
}
