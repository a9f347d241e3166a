package column

import (
	"testing"

	"github.com/wikitab/wikitab/internal/model/doc"
)

func TestEraYears(t *testing.T) {
	check(t, []example{
		{"both eras", "en", "Year: 44 BC; 1 BCE; AD 14; 79 CE", "year -0043, year 0000, year 0014, year 0079"},
		{"a bare year beside them", "en", "Founded: 753 BC; 716; 1204", `year -0752, "716", year 1204`},
		{"German", "de", "Jahr: 44 v. Chr.; 9 n. Chr.", "year -0043, year 0009"},
		{"Japanese", "ja", "年: 紀元前44年", "year -0043"},
		{"no single year", "en", "Born: c. 100 BC; 15 March 44 BC", `"c. 100 BC", "15 March 44 BC"`},
		{"spans", "en", "Reign: 200–150 BC; 27 BC – AD 14; AD 14–37", "parts -0199/-0149, parts -0026/0014, parts 0014/0037"},
		{"spans in doubt", "en", "Reign: 125–24 BC; 27 BC – 14; 30–44 BC", `"125–24 BC", "27 BC – 14", "30–44 BC"`},
		{"no column of times", "en", "Unit: 2 CE; 5 BC", `"2 CE", "5 BC"`},
	})
}

func TestShortYears(t *testing.T) {
	const unread = `"02-Sep-67", "3 May 68"`
	for title, want := range map[string]string{
		"1967–68 Velmar season": "date 1967-09-02, date 1968-05-03",
		"Velmar":                unread,
		"1990 Cup squads":       unread,
		"1966 in Velmar":        unread,
		"Velmar, 1867 to 1967":  unread,
	} {
		columns := Read(&doc.Document{Language: "en", Title: title}, tableOf("Date: 02-Sep-67; 3 May 68"))
		if got := show(&columns[0]); got != want {
			t.Errorf("%s: got %s, want %s", title, got, want)
		}
	}
}
