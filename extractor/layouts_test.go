package extractor

import (
	"strings"
	"testing"

	"github.com/wikitab/wikitab/internal/base/wiki"
)

func TestFiguresWithLinks(t *testing.T) {
	const club = "[[April 25 Sports Club~25 April]]"
	checkColumns(t, map[string]columnCase{
		"a club":             {"en", "Side", club + "|25 April|[[Larks]]", "", "side=<April_25_Sports_Club>; side='25 April'; side=<Larks>"},
		"a day":              {"en", "Date", "[[April 25 Rising~25 April]]|[[Easter]]", "dbp:d", "d=--04-25^gMonthDay; d=<Easter>"},
		"a year's event":     {"en", "Year", "[[Orm election, 1977~1977]]", "dbp:y", "y=1977^gYear yearLink=<Orm_election,_1977>"},
		"a year's own page":  {"en", "Year", "[[1977]]|[[1978 in film~1978]]", "dbp:y", "y=1977^gYear; y=1978^gYear"},
		"a date's own page":  {"en", "Date", "[[March 1961~4 March 1961]]", "dbp:d", "d=1961-03-04^date"},
		"a measure's event":  {"en", "Best", "[[2003 Cup~6.23 m]]|[[Metre~6.10 m]]", "", "best=6.23^metre bestLink=<2003_Cup>; best=6.10^metre"},
		"years in a bracket": {"en", "Won", "1 ([[1991 Cup~1991]])", "dbp:w", "w=1 wonNote='1991' wonLink=<1991_Cup>"},
	})
}

func TestLinesAndSigns(t *testing.T) {
	checkColumns(t, map[string]columnCase{
		"under a score": {"en", "Final", "1 – 2<br>[[Extra time~aet]]", "", "final='1 – 2' finalDetail=<Extra_time>"},
		"two scores":    {"en", "Final", "1 – 2<br>3 – 0", "", "final='1 – 2' final='3 – 0'"},
		"under a label": {
			"en", "Voices", "Ida Marsh<br>In Spanish:<br>Ana Orm<br>[[Eva Fen]]", "",
			"voices='Ida Marsh' voicesDetail='In Spanish: Ana Orm' voicesDetail=<Eva_Fen>",
		},
		"a picture of a sign": {"en", "Third", `C<img alt="double sharp" width="7">`, "", "third='C𝄪'"},
		"a picture of a mark": {"en", "Final", `3–1 <img alt="dagger" width="9">`, "", "final='3–1'"},
		"an open end":         {"en", "Years", "1971–current", "", "years='1971–current' yearsStart=1971^gYear"},
		"no open end":         {"en", "Years", "Current 1971", "", "years='Current 1971'"},
		"a margin":            {"en", "Margin of error", "± 3.6%|+/-4.1%", "", "marginOfErrorPercent=3.6^decimal; marginOfErrorPercent=4.1^decimal"},
		"no margin":           {"en", "Swing", "± 3.6%", "", "swing='± 3.6%'"},
	})
}

func TestWhatLayoutsName(t *testing.T) {
	races := table("! Car|1|2|3", "a|[[2012 Elm Race~ELM]]<br>13|[[Fen Circuit~FEN<br>SPR]]<br><small>Ret</small>|ORM")
	ranks := func(last string) string {
		return "<h3>Positions by round</h3>" + table("! Side|1|2|3", "a|1|2|2", "b|2|1|"+last)
	}
	const paired = `<table class="wikitable"><tr><th rowspan=2>Rnd<th>Winning crew<tr><th>Winning rowers` +
		`<tr><td rowspan=2>1<td>Larks<tr><td>Ida Marsh<tr><td rowspan=2>2<td>Otters<tr><td>Ana Orm</table>`
	const census = `<table class="wikitable"><tr><th colspan=2>Census year<th>2001<th>2006` +
		`<tr><td>People<td>Residents<td>5<td>6<tr><td>Homes<td>Flats<td>2<td>3</table>`
	const days = `<table class="wikitable"><tr><td>Player<td>-1967<td>03.30<td>04.04<td>10.14<td>1968<td>Total` +
		`<tr><td>Ida Marsh<td>1<td>O<td>O<td>O<td>3<td>4<tr><td>Ana Orm<td>0<td>O<td>-<td>-<td>1<td>1</table>`
	record := func(wins string) string {
		return table("! 8 matches|"+wins+"|2 losses", "By knockout|4|2", "By decision|2|0")
	}
	gaps := table("! Rank|Time|Deficit", "1|3:41.43|", "2|3:43.42|+1.99")
	for name, c := range map[string]struct{ markup, rules, has string }{
		"a race":                 {races, "", "event=<2012_Elm_Race> result=13 "},
		"a race at a circuit":    {races, "", "event='FEN SPR' eventLink=<Fen_Circuit> result='Ret' "},
		"positions":              {ranks("1"), "", "rank=2 "},
		"no positions":           {ranks("9"), "", "value=9 "},
		"results by year":        {"<h3>Results</h3>" + table("! Cup|2001|2002", "Elm|QF|SF"), "", "result='QF' "},
		"paired rows":            {paired, "", "rnd=2 winningCrew='Otters' winningRowers='Ana Orm'"},
		"a rule for paired rows": {paired, `"Winning crew / Winning rowers": "dbp:won"`, "won='Larks' won='Ida Marsh'"},
		"a corner of two words":  {census, "", "name='People' column2='Residents'"},
		"days in plain cells":    {days, "", "1014='O' 1968=3 total=4;"},
		"counts in headers":      {record("6 wins"), "", "name='By knockout' wins=4 losses=2"},
		"a rule for a count":     {record("6 wins"), `"6 wins": "dbp:won"`, "won=4"},
		"numbers that count not": {record("7 wins"), "", "7Wins=4"},
		"a deficit":              {gaps, "", "deficit=1.99^second"},
		"a rule for a deficit":   {gaps, "Deficit: score", "dbo:score=1.99"},
	} {
		triples, _, _ := extract(t, wiki.English, c.markup, c.rules)
		if got := statements(triples); !strings.Contains(got, c.has) {
			t.Errorf("%s: got %s, want %s in it", name, got, c.has)
		}
	}
}
