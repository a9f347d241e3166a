package explorer

import (
	"strconv"
	"testing"
)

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
