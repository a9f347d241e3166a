package explorer

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/wikitab/wikitab/internal/advice/things"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/passage"
	"github.com/wikitab/wikitab/ontology"
)

func TestAFilledLineShowsOnlyWhatItAsserts(t *testing.T) {
	prose := passage.Passage{Text: "Ana Brill is a footballer. She joined Velmar United F.C. in 1990. " +
		"She played for the Norland Symphony Orchestra. She married Tom Marsh. She married Bo Lee."}
	for _, title := range []string{"Velmar United F.C.", "Norland Symphony Orchestra", "Tom Marsh"} {
		at := strings.Index(prose.Text, title)
		prose.Links = append(prose.Links, passage.Link{Span: passage.Span{Start: at, End: at + len(title)}, Title: title})
	}
	d := &doc.Document{Origin: doc.Article, Title: "Ana Brill", Language: "en", Prose: []doc.Paragraph{{Passage: prose}}}
	_, lines, err := summarizeFacts(doc.Batch{d}, things.New(ontology.Default(), "en"))
	if err != nil {
		t.Fatal(err)
	}
	samples := map[string][]string{}
	for _, line := range lines {
		samples[line.Name] = line.Samples
	}
	for name, want := range map[string][]string{"plays for <organization>": {"Velmar United F.C."}, "married <person>": {"Tom Marsh"}} {
		if !slices.Equal(samples[name], want) {
			t.Errorf("%s shows %q", name, samples[name])
		}
	}
	if _, isListed := samples["belongs to the party <organization>"]; isListed {
		t.Error("a club is no party")
	}
}

func TestFrequentRelationsOutlastTheRare(t *testing.T) {
	survey := &Survey{}
	for i := range 3 * countedRelations {
		survey.addRelations(Example{}, []*Header{{Name: "rare " + strconv.Itoa(i), Cells: 1}, {Name: "usual " + strconv.Itoa(i%30), Cells: 1}})
		if counted := len(survey.prose.headers); counted > countedRelations {
			t.Fatalf("%d relations are held", counted)
		}
	}
	if survey.finish(); survey.Relations != 30 || survey.Sections[0].Cells != 3*countedRelations {
		t.Errorf("%d relations with %d facts", survey.Relations, survey.Sections[0].Cells)
	}
}
