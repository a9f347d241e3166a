package names

import (
	"math"
	"strings"
	"testing"

	"github.com/wikitab/wikitab/internal/base/rdf"
)

func TestInventedTitlesGetTheirSorts(t *testing.T) {
	for title, want := range map[string]rdf.IRI{
		"Margaret Osterby": "Person", "Saltby, Ohio": "Settlement", "Velmar United F.C.": "SportsTeam",
		"University of Velmar": "EducationalInstitution", "Mount Neap": "NaturalPlace", "Velmar Workers' Party": "PoliticalParty",
		"Neap (2004 film)": "Work",
	} {
		chances := Learned().Guess(title)
		if got := Learned().Sorts[chances.Best()]; got != rdf.DBO+want {
			t.Errorf("%s is a %s, want %s", title, got, want)
		}
	}
}

func FuzzChancesAddUpToOne(f *testing.F) {
	for _, title := range []string{"", " ", "(", "a (b)", ", ", "\xff", strings.Repeat("Word ", 40) + "(x), y"} {
		f.Add(title)
	}
	f.Fuzz(func(t *testing.T, title string) {
		var sum float64
		for _, chance := range Learned().Guess(title) {
			sum += float64(chance)
		}
		if math.Abs(sum-1) > 1e-4 {
			t.Errorf("%q: %v", title, sum)
		}
	})
}
