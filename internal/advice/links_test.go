package advice

import (
	"testing"

	"github.com/wikitab/wikitab/ontology"
	"github.com/wikitab/wikitab/settings"
)

func TestLinksOfAnotherClassWeakenASuggestion(t *testing.T) {
	strengthOfDirector := func(titles ...string) ontology.Strength {
		column := ontology.Column{Section: "Films", Header: "Director", Values: ontology.Profile{Resources: len(titles)}}
		for _, title := range titles {
			column.Values.Names.Add(title)
		}
		for _, candidate := range For(settings.Selection{}, nil, nil).HeaderCandidates(column) {
			if candidate.Rule.Property == "director" {
				return candidate.Strength
			}
		}
		t.Fatal("director is not suggested")
		return ontology.Weak
	}
	if strengthOfDirector("John Oster", "Mary Brill", "Peter Saltby", "Anna Neap") == ontology.Weak {
		t.Error("people should be directors")
	}
	if strengthOfDirector("Saltby, Ohio", "Neap, Texas", "Oster, Iowa", "Elm, Utah") != ontology.Weak {
		t.Error("towns should be no directors")
	}
}
