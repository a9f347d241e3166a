package column

import "testing"

func TestLinksThatNameSomethingElse(t *testing.T) {
	for column, want := range map[string]bool{
		"Name: [[Orm|Velmar-Orm]]":                                  true,
		"Maker: [[Norda|ROC Norda]]":                                true,
		"Car: [[Norda|Norda 1300 OT]]":                              true,
		"TV: [[Racing on NTV|NTV]]":                                 true,
		"College: [[Velmar Otters football|Velmar]]":                true,
		"Opponent: [[Velmar Otters football|Velmar]]":               false,
		"College team: [[Velmar Otters football|Velmar]]":           false,
		"College: [[University of Velmar|Velmar]]":                  false,
		"Name: [[Norland|Republic of Norland]]":                     false,
		"Name: [[Otters|The Otters]]":                               false,
		"Name: [[Ida Marsh|Professor Ida Marsh]]":                   false,
		"Venue: [[Ormão|Estádio Ormão]]":                            false,
		"Club: [[FC Velmar 04|Velmar 04]]":                          false,
		"2004: [[2004 Orm Open|1R]]":                                true,
		"Result: [[2004 Orm Cup|Runner-up]]":                        true,
		"Group: [[2004 Orm Cup Group F|F]]":                         false,
		"Nation: [[Netherlands|Holland]]":                           false,
		"Pos: [[Positions|CM]]; [[Positions|CB]]; [[Positions|LW]]": true,
		"Nat: [[Norland|NOR]]; [[Norland|NRL]]":                     false,
		"Pos: [[Small forward|SF]]":                                 false,
		"Team: [[Velmar Otters|Ashby Whalers]]":                     true,
		"Country: [[Premier Division|Norland]]":                     true,
		"Team: [[Heart of Velmar F.C.|Hearts]]":                     false,
		"Town: [[Örmsby|Ormstead]]":                                 false,
		"Body: [[NRU|Norland Rowing Union]]":                        false,
		"Nation: [[Norland|VEL]]":                                   false,
		"Name: [[Velmar|Вельмарск]]":                                false,
		"Games: [[1996 Summer Games|Velmar]]":                       false,
		"Team: [[Velmar Otters|Ashbury Otters]]":                    true,
		"Team: [[Velmar Otters|VM Otters]]":                         false,
		"Club: [[Velmar City F.C.|Velmar Town]]":                    false,
		"Cup: [[2004 Orm Cup|QR2]]":                                 true,
		"Cup: [[2004 Orm Cup|5th round]]":                           true,
		"Cup: [[2004 Orm Cup|1/4 финала]]":                          true,
		"Event: [[2004 Orm Cup|Second Orm Cup]]":                    false,
		"Band: [[Orm|Storm]]":                                       false,
	} {
		if got := read("en", tableOf(column))[0].Values()[0].Oblique; got != want {
			t.Errorf("%s: oblique is %v, want %v", column, got, want)
		}
	}
}

func TestLinksBesideValues(t *testing.T) {
	for column, want := range map[string]bool{
		"District: [[Norland's 11th district|11]]; 12":            true,
		"Games: [[2014 Games|2014 Orm]]\n[[Luge in Orm|details]]": true,
		"Media: [[Radio]]\n[[Video]]":                             false,
		"Seats: [[11 (number)|11]]; 12":                           false,
	} {
		c := read("en", tableOf(column))[0]
		if got := c.HasRole(LinkRole) && len(c.Cells[0].Values) == 1; got != want {
			t.Errorf("%s: a link beside one value is %v, want %v", column, got, want)
		}
	}
}

func TestWhatNumbersKeep(t *testing.T) {
	check(t, []example{
		{"a division", "en", "Division: [[Tercera|3ª]]; [[Segunda|2nd]]", "<Tercera>, <Segunda>"},
		{"a ceremony", "en", "Ceremony: [[57th Orm Awards|57th]]", "<57th Orm Awards>"},
		{"a result", "en", "Event: [[2004 Orm Open|2nd]]", "int 2"},
		{"an asterisk", "en", "Score: 183*; 20", "int 183 {*}, int 20"},
		{"a running order", "en", "Draw: 01; 02; 03; 04; 05", "int 1, int 2, int 3, int 4, int 5"},
		{"codes in order", "en", "Code: 01; 02; 03; 04; 05", `"01", "02", "03", "04", "05"`},
		{"a figure in a link", "en", "Bus: [[Orm Bus|OB 16 bit]]", "<Orm Bus> {OB 16 bit}"},
		{"an article is no note", "en", "Origin: The [[Moon]]", "<Moon>"},
	})
}

func TestCurrencyOfHeader(t *testing.T) {
	for header, want := range map[string]string{ // the key, or "" if the datatype gives the currency
		"Prize ($)":           "",
		"Fee (€ million)":     "Fee ( euro  million)",
		"Sales (US$ m.)":      "Sales (US dollar  m.)",
		"Cost (£million)":     "Cost ( pound million)",
		"EUR":                 "EUR",
		"Income (US$) / Rank": "Income (US dollar ) / Rank",
	} {
		c := read("en", tableOf(header+": 12; 15"))[0]
		if c.Measured != (want == "") || !c.Measured && c.SpelledKey() != want {
			t.Errorf("%s: measured is %v, and the key %q", header, c.Measured, c.SpelledKey())
		}
	}
}

func TestCountryBelowAthletesIsADetail(t *testing.T) {
	for cell, want := range map[string]int{
		"[[Ida Marsh]]\n[[Sweden]] (SWE)":                                         1,
		"[[Ida Marsh]]\n[[Ann Orm]]\n[[Norland at the 1924 Games|Norland]] (NOR)": 2,
		"[[Norway]] (NOR)\n[[Sweden]] (SWE)":                                      2,
		"[[Ida Marsh]]\n[[Ann Orm]] (SWE)":                                        2,
	} {
		if got := len(read("en", tableOf("Gold: "+cell))[0].Values()); got != want {
			t.Errorf("%q has %d values, want %d", cell, got, want)
		}
	}
}

func TestLinksToNamesakes(t *testing.T) {
	for column, isOblique := range map[string]bool{
		"Name: [[Port Marsh, Ontario|Ida Marsh]]":  true,
		"Name: [[Fort Marsh, Ontario|Ft. Marsh]]":  false,
		"Name: [[Port Marsh, Ontario|Port Marsh]]": false,
	} {
		if got := read("en", tableOf(column))[0].Values()[0].Oblique; got != isOblique {
			t.Errorf("%s: Oblique is %v", column, got)
		}
	}
}
