package column

import "testing"

func TestMarksAgainstTheLanguage(t *testing.T) {
	for column, want := range map[string]string{
		"Engine: 7,853 cc; 1,032 cc": "int 7853 cubicCentimetre, int 1032 cubicCentimetre",
		"Engine (cc): 7,853; 1,032":  "int 7853, int 1032",
		"Engine: 2.544 cc; 1.500 cc": "int 2544 cubicCentimetre, int 1500 cubicCentimetre",
		"Mass: 1,250 kg; 2,100 kg":   `"1,250 kg", "2,100 kg"`,
		"Mass: 1,250 kg; 2,5 t":      `"1,250 kg", dec 2.5 tonne`,
		"Mass: 1,250 kg; 2,5 kg":     "dec 1.250 kilogram, dec 2.5 kilogram",
		"Votes: 1,250; 2,100":        "int 1250, int 2100",
	} {
		if got := show(&read("en", tableOf(column, "Power: 4,5 kW; 12,5 kW"))[0]); got != want {
			t.Errorf("%s: got %s, want %s", column, got, want)
		}
	}
}

func TestMixedFractions(t *testing.T) {
	check(t, []example{
		{"halves", "en", "Size: 18 1⁄2; 7½; 2 3/4; 1 3⁄16; 3", "dec 18.5, dec 7.5, dec 2.75, dec 1.1875, dec 3"},
		{"measures", "en", "Span: 18½ in; 5 ft 11½ in", "dec 18.5 inch, dec 71.5 inch"},
		{"not exact, or no amount", "en", "Score: 6 1⁄3; ½; 2½–1½; 3 5/8", `"6 1⁄3", "½", "2½–1½", "3 5/8"`},
		{"a film", "en", "Work: [[8½]]", "<8½>"},
	})
}

func TestArrowsAfterFigures(t *testing.T) {
	check(t, []example{
		{"ranks", "en", "Rank: 23▼; 2 ▲; 7▬", "int 23, int 2, int 7"},
		{"changes", "en", "Rank change: 3▼; 2▲", "int -3, int 2"},
		{"either", "en", "Seats: 3▼; 2▲", `"3▼", int 2`},
	})
}
