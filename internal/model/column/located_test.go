package column

import "testing"

func TestBorrowedLinks(t *testing.T) {
	check(t, []example{
		{"another name", "en", "Builder: [[HMNB Orm|Royal Dockyard]]; Royal Dockyard", `<HMNB Orm>, "Royal Dockyard"`},
		{"a part of a name", "en", "Builder: [[Orm Dockyard|Dockyard]]; Dockyard", `<Orm Dockyard>, "Dockyard"`},
		{"a qualifier", "en", "Act: [[Orm (band)|Orm]]; Orm", "<Orm (band)>, <Orm (band)>"},
		{"initials", "en", "Club: [[Orm F.C.|Orm]]; Orm", "<Orm F.C.>, <Orm F.C.>"},
		{"several pages", "en", "Club: [[Orm]]; [[FC Orm|Orm]]; [[Orm]]; Orm", `<Orm>, <FC Orm>, <Orm>, "Orm"`},
	})
}

func TestPlacesAfterThings(t *testing.T) {
	check(t, []example{
		{"after a comma", "en", "Track: [[A1]], [[Orm, Ohio|Orm]]; [[B1]], [[Vel, Iowa|Vel]]; [[C1]], [[Ost]]",
			"<A1> {Orm}, <B1> {Vel}, <C1> {Ost}"},
		{"on the next line", "en", "Tournament: [[Orm Open]]\n[[Orm]], Qatar\nHard court; [[Vel Cup]]\n[[Vel]], Spain",
			"<Orm Open>, <Vel Cup>"},
		{"a list of towns", "en", "Stops: [[Ost, Ohio|Ost]], [[Orm, Ohio|Orm]]; [[Ulm]], [[Vel, Iowa|Vel]]",
			"<Ost, Ohio>, <Orm, Ohio>, <Ulm>, <Vel, Iowa>"},
	})
}

func TestLinkedCodes(t *testing.T) {
	check(t, []example{
		{"episodes", "en", "Seen in: [[The Storm|3.16]]; 4.10", `"3.16", "4.10"`},
		{"results", "en", "Mark: [[2004 Orm Games|8.16]]; 8.25", "dec 8.16, dec 8.25"},
	})
}

func TestChartPlaces(t *testing.T) {
	check(t, []example{
		{"a chart", "en", "Billboard Hot 100: #53; #2", "int 53, int 2"},
		{"a car", "en", "Car: #53; #2", `"#53", "#2"`},
	})
}

func TestCountryBeforeName(t *testing.T) {
	for cell, want := range map[string]string{
		"[[Sweden]] [[Ida Marsh]]": "<Ida Marsh>",
		"[[Sweden]] [[Navy]]":      `"Sweden Navy"`,
	} {
		table := tableOf("Winner: " + cell)
		table.Rows[0].Cells[0].Links[0].Flagged = true
		if got := show(&read("en", table)[0]); got != want {
			t.Errorf("%s gives %s, want %s", cell, got, want)
		}
	}
}
