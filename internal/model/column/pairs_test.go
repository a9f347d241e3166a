package column

import (
	"strings"
	"testing"

	"github.com/wikitab/wikitab/internal/model/doc"
)

func TestTwoColumnsUnderOneHeader(t *testing.T) {
	for want, columns := range map[string][]string{
		"Term start|Term end":                     {"Term: 4 May 1961; 5 June 1970", "Term: 5 June 1970; Incumbent"},
		"Date|Date":                               {"Date: 4 May 1961; 5 June 1970", "Date: 1 May 1961; 9 June 1970"},
		"Gold|Gold time":                          {"Gold: Ida Marsh", "Gold: 4:52.14"},
		"Size|Size":                               {"Size: 10; 20", "Size: 30; 40"},
		"Party mark|Party":                        {"Party: •; •", "Party: [[Reds]]; [[Blues]]"},
		"Town number|Town":                        {"Town: 1; 2; 3", "Town: Orm; Velmar; Norby"},
		"Party|Party percent":                     {"Party: Reds; Blues", "Party: 54.6%; 45.4%"},
		"League|League season":                    {"League: Premier; Premier", "League: 2006–07; 2007–08"},
		"Weight|Weight in pound":                  {"Weight: 10 kg; 20 kg", "Weight: 22 lb; 44 lb"},
		"Gold|Gold result|Silver|Silver result":   {"Gold: Ida Marsh", "Gold: 7.19", "Silver: Eva Holt", "Silver: 7.02"},
		"Team|Team":                               {"Team: Orm; Velmar", "Team: 3; 1"},
		"A team|A team score|B team|B team score": {"A team: Orm", "A team: 3", "B team: Velmar", "B team: 1"},
	} {
		table := tableOf(columns...)
		for i := 0; i < len(columns); i += 2 {
			shared := &doc.Cell{Text: table.Columns[i].Header}
			table.Columns[i].Lowest, table.Columns[i+1].Lowest = shared, shared
		}
		var keys []string
		for _, c := range read("en", table) {
			keys = append(keys, c.SpelledKey())
		}
		if got := strings.Join(keys, "|"); got != want {
			t.Errorf("%q are named %s, want %s", columns, got, want)
		}
	}
}
