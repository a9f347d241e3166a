package column

import "testing"

func TestKindsOfValue(t *testing.T) {
	check(t, []example{
		{"ranks and ties", "en", "Place: 1st; T2; =4; 05; DNF", `int 1, int 2, int 4, int 5, "DNF"`},
		{"a tank is no tie", "en", "Type: T34; T55", `"T34", "T55"`},
		{"a car is no rank", "en", "Car: #3; #24", `"#3", "#24"`},
		{"a boat is no rank", "en", "Boat: 49er; Laser", `"49er", "Laser"`},

		{"race times", "en", "Run 1: 3:47.15; +1:02.5; +0.4", "duration 227.15, gap 62.5, gap 0.4"},
		{"a marathon", "en", "Time: 2:11:06; 2:20:27 SB", "duration 7866, duration 8427 {SB}"},
		{"minutes by the header", "en", "Time (m:s): 7:27", "duration 447"},
		{"minutes or hours", "en", "Time: 2:35; 3:01", `"2:35", "3:01"`},
		{"a time of day in doubt", "en", "Time: 14:05:33; 09:10:00", `"14:05:33", "09:10:00"`},
		{"times of day", "en", "Time (UTC): 14:05; 7:30 pm", "clock 845, clock 19:30:00"},
		{"times with zones", "en", "Time: 17:00 CET (UTC+1); 19:00 (BST); 7:30 pm ET",
			"clock 17:00:00 {CET (UTC+1)}, clock 19:00:00 {BST}, clock 19:30:00 {ET}"},
		{"morning or evening", "en", "Time: 8:00 ET; 25:00 CET; 12:30 ABC", `"8:00 ET", "25:00 CET", "12:30 ABC"`},
		{"a score", "en", "Result: 25:23; 31:30", `"25:23", "31:30"`},
		{"a ratio", "en", "Scale: 1:25,000", `"1:25,000"`},
		{"a time zone", "en", "Offset: +5:30", `"+5:30"`},
		{"an age", "en", "Age: 59 years, 150 days", "elapsed P59Y150D"},

		{"spans", "en", "Active: 1901–1931; 1947–present", "parts 1901/1931, parts 1947/"},
		{"serial numbers", "en", "Works no.: 1901–1910", `"1901–1910"`},
		{"amounts", "en", "Troops: 1500–2000", `"1500–2000"`},
		{"months", "en", "Opened: 2009-03; 2011-12", "date 2009-03, date 2011-12"},
		{"months or spans", "en", "Opened: 2003-07; 2011-12", `"2003-07", "2011-12"`},
		{"days", "en", "Date: 18 July; July 19", "day --07-18, day --07-19"},
		{"a chassis is no day", "en", "Chassis: March 2; Lotus 72; Brabham", `"March 2", "Lotus 72", "Brabham"`},
		{"identifiers", "en", "Symbol: 1901; 1902; 1907", "int 1901, int 1902, int 1907"},
		{"Persian years", "fa", "Year: ۱۳۹۳; 2014", `"۱۳۹۳", year 2014`},
		{"a Julian day", "en", "Born: 1 May 1700 (O.S.)", `"1 May 1700" {O.S.}`},

		{"heights", "en", `Height: 6'2"; 5′ 11″; 6-0`, "int 74 inch, int 71 inch, int 72 inch"},
		{"a height in metres", "fr", "Taille: 1m88", "dec 1.88 metre"},
		{"a record is no height", "en", "Record: 6-2", `"6-2"`},
		{"trends", "ru", "Население: ↗40 000; ↘31 300", "int 40000, int 31300"},
		{"a falling change", "en", "Change: ↘ 3; ↓ 2", "int -3, int -2"},
		{"money", "en", "Prize: €25.000; €1.459", `int 25000 euro, "€1.459"`},
		{"a tournament is no money", "en", "Cup: Euro 1996", `"Euro 1996"`},
		{"overs", "en", "Overs: 19.3; 20", `"19.3", "20"`},
		{"goals and behinds", "en", "Score: 12.10 (82)", `"12.10" {82}`},

		{"a half among mixed numbers", "en", "Points: 7½; ½; 6", "dec 7.5, dec 0.5, dec 6"},
		{"a semi-final", "ru", "Кубок: ½; ¼", `"½", "¼"`},
		{"a placeholder in brackets", "en", "Builder: (N/A); Orm", `"Orm"`},
		{"a Nordic race time", "sv", "Tid: 3.47,15; 2.11.06,5", "duration 227.15, duration 7866.5"},
		{"a header of two syllables", "vi", "Thành tích: 2:11:06", "duration 7866"},
		{"places in Chinese", "zh", "排名: 第3名; 第1名", "int 3, int 1"},

		{"a span over lines", "en", "Term: 4 March\n1961\n–\n5 May\n1970", "parts 1961-03-04/1970-05-05"},
		{"two dates over lines", "en", "Date: 1 May\n1980\n2 June\n1990", "date 1980-05-01, date 1990-06-02"},
		{"a year above its day", "en", "Born: 1961\n4 March; March\n1962", "date 1961-03-04, date 1962-03"},

		{"counted things", "en", "Margin: 57 runs; 1 wicket; tie", `int 57 {runs}, int 1 {wicket}, "tie"`},
		{"a remark", "en", "Notes: 8 episodes", `"8 episodes"`},
		{"a list among words", "en", "Notes: 510 513; open; closed", `"510 513", "open", "closed"`},
		{"a version among answers", "en", "ARM: Yes; No; 5.1", `"Yes", "No", "5.1"`},
	})
}

func TestNeighboursSettleMinutes(t *testing.T) {
	for _, c := range []struct{ column, neighbour, want string }{
		{"Length: 3:45", "Title: Low Tide", "duration 225"},
		{"Length: 1:45", "Film: Low Tide", `"1:45"`},
		{"Time: 4:59", "Method: Decision", "duration 299"},
		{"Time: 28:15", "Rank: 1", "duration 1695"},
	} {
		if got := show(&read("en", tableOf(c.column, c.neighbour))[0]); got != c.want {
			t.Errorf("%s beside %s is %s, want %s", c.column, c.neighbour, got, c.want)
		}
	}
}

func TestOnlyOnePlaceOnEarthLocatesARow(t *testing.T) {
	const here, there = "From: 10°N 20°E", "To: 11°N 21°E"
	if !read("en", tableOf(here))[0].Locating || !read("en", tableOf("Lat: 10°N", "Long: 20°E"))[1].Locating {
		t.Error("one position does not locate its row")
	}
	if read("en", tableOf(here, there))[0].Locating {
		t.Error("one of two positions locates its row")
	}
	lunar := tableOf(here)
	lunar.Title = "Landings on the Moon"
	if read("en", lunar)[0].Locating {
		t.Error("a place on the Moon is on Earth")
	}
}

func TestFiguresWithWordsAndSigns(t *testing.T) {
	check(t, []example{
		{"a sign apart", "en", "Natural change: 12; - 66", "int 12, int -66"},
		{"a bullet", "en", "Notes: - 66; none", `"- 66", "none"`},
		{"a dollar's country", "en", "Fine: $2,500 U.S.; $100", "int 2500 usDollar, int 100 usDollar"},
		{"a law report", "en", "Volume: 347 U.S.; 348 U.S.", `"347 U.S.", "348 U.S."`},
		{"tonnage", "en", "Tonnage: 17,564 [[Gross tonnage|GT]]; 900 GT", "int 17564 {GT}, int 900 {GT}"},
		{"early years", "en", "Created: 1664; 1689", "year 1664, year 1689"},
		{"years BC", "en", "Earliest use: 9000 BC; 700 BC", "year -8999, year -0699"},
		{"models", "en", "Type: AD 1; AD 2", `"AD 1", "AD 2"`},
	})
}

func TestTimeOfTracks(t *testing.T) {
	for want, columns := range map[string][]string{
		"duration 76, duration 198": {"Time: 1:16; 3:18", `Title: "Elm"; "Ash"`},
		`"7:00", "7:30"`:            {"Time: 7:00; 7:30", `Title: "Elm"; "Ash"`},
		`"3:12", "2:58"`:            {"Time: 3:12; 2:58", "Name: Ida Marsh; Eva Holt"},
	} {
		if got := show(&read("en", tableOf(columns...))[0]); got != want {
			t.Errorf("%q give %s, want %s", columns, got, want)
		}
	}
}
