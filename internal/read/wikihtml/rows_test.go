package wikihtml

import (
	"strings"
	"testing"
)

const velmar = `<a href="/wiki/Velmar">Velmar</a>`

func TestRowsThatStartAcrossColumns(t *testing.T) {
	check(t, map[string][2]string{
		"is data": {table("! Stage|Route|Date", "1|a|May", ">2 Rest day|June"),
			"{Stage|Route|Date} 1|a|May; Rest day|Rest day|June"},
		"turnout is a record": {table("! Party|Name|Votes|%", "a|b|10|50", "c|d|7|35", ">2 Turnout|20|61"),
			"{Party|Name|Votes|%} a|b|10|50; c|d|7|35; <turnout>\n{Turnout / Votes|Turnout / %} 20|61"},
		"a swing": {table("! Party|Name|Votes|%", "a|b|10|50", ">2 Harbour hold|Swing|+2"),
			"{Party|Name|Votes|%} a|b|10|50; <turnout>\n{(note)|Swing / %} Harbour hold|+2"},
		"Majority as a value": {table("! Type|Year", "Majority|1920", "Minority|1924"),
			"{Type|Year} Majority|1920; Minority|1924"},
		"a sum in an unknown language": {table("! A|B|C", "a|b|1,200", "c|d|300", ">2 Jumla|1,500"),
			"{A|B|C} a|b|1,200; c|d|300; <total>"},
		"invalid votes that line up": {table("! Party|Votes|%", "Elm|5|50", "Oak|3|30", "Invalid votes|2|20"),
			"{Party|Votes|%} Elm|5|50; Oak|3|30; <turnout>\n{Invalid votes / Votes|Invalid votes / %} 2|20"},
		"an outcome is about the row above": {table("! A|B|C", "a|0–0|b", "!>3 Elm won 3–1 on penalties", "c|5–1|d"),
			"{A|B|C} a|0–0|b; c|5–1|d; <note on the row above>"},
		"a bold sum": {table("! A|B|C", "a|1|2", "b|3|4", "c|5|6", "<b>Jumla</b>|<b>9</b>|<b>12</b>"),
			"{A|B|C} a|1|2; b|3|4; c|5|6; <total>"},
		"a plain last row of many sums": {table("! A|B|C|D|E", "a|1|2|1|7", "b|3|4|1|2", "c|5|6|2|1", "Jumla|9|12|4|10"),
			"{A|B|C|D|E} a|1|2|1|7; b|3|4|1|2; c|5|6|2|1; <total>"},
		"few figures may add up by chance": {table("! A|B|C", "a|1|2", "b|3|4", "c|5|6", "d|9|12"),
			"{A|B|C} a|1|2; b|3|4; c|5|6; d|9|12"},
	})
}

func TestPlaceAcrossColumns(t *testing.T) {
	for headers, isAcross := range map[string]bool{"! Area|City|Channel": false, "! Party|Name|Votes": true} {
		page, err := Parse([]byte(table(headers, "a|b|1", ">2 "+velmar+"|2")), "Page", "en")
		if err != nil {
			t.Fatal(err)
		}
		cells := page.Tables[0].Rows[1].Cells
		if cells[0].Across != isAcross || (cells[0] == cells[1]) != isAcross {
			t.Errorf("%s: got %+v and %+v", headers, cells[0], cells[1])
		}
	}
}

func TestWideDividers(t *testing.T) {
	rows := []string{
		"! >2 Club|>2 Cup", "! Year|Team|Apps|Goals", "! >2 Norland|>2 Cup", "1921|a|1|2", "! >2 Sudmark|>2 Cup",
		"1922|b|3|5", "! Country|>2 Norland|7", "! >3 Total|7",
	}
	check(t, map[string][2]string{"countries": {table(rows...),
		"{Club / Year|Club / Team|Cup / Apps|Cup / Goals} 1921|a|1|2|@Norland; 1922|b|3|5|@Sudmark; " +
			"<divider>; <divider>; <total>; <total>"}})
}

func TestTitlesAboveTables(t *testing.T) {
	data := table("! A|B", "x|1")
	check(t, map[string][2]string{
		"a term":      {"<dl><dt>Men</dt></dl>" + data, "Men{A|B} x|1"},
		"a bold line": {"<p><b>Men:</b></p>\n" + data + data, "Men{A|B} x|1\n{A|B} x|1"},
		"in a layout": {"<table><tr><td><p><b>Men</b></p>" + data + "</td></tr></table>", "Men{A|B} x|1"},
		"a sentence":  {"<p>Winners are in <b>bold</b></p>" + data, "{A|B} x|1"},
		"an item":     {"<ul><li><b>Men</b></li></ul>" + data, "{A|B} x|1"},
		"further up":  {"<p><b>Men</b></p><p>Text.</p>" + data, "{A|B} x|1"},
	})
}

func TestMarks(t *testing.T) {
	const swatch = `<p><span style="background:#FE8">&nbsp;</span> Winner</p>`
	rows := func(first string) string {
		return `<table class="wikitable"><tr><th>Name</th><th>Goals</th></tr>` + first +
			`<tr><td>b</td><td>2</td></tr><tr><td>c</td><td>3</td></tr></table>`
	}
	coloured := rows(`<tr bgcolor="#ffee88"><td>` + velmar + `</td><td>1</td></tr>`)
	bold := rows(`<tr><td><b>` + velmar + `</b></td><td>1</td></tr>`)
	starred := rows(`<tr><td>a</td><td>1*</td></tr>`)
	for name, c := range map[string][2]string{
		"a swatch above":        {swatch + coloured, "Winner"},
		"a swatch below":        {coloured + swatch, "Winner"},
		"in another section":    {swatch + "<h2>Next</h2>" + coloured, "highlighted"},
		"a map's legend":        {"<figure>" + swatch + "</figure>" + coloured, "highlighted"},
		"two meanings":          {swatch + strings.Replace(swatch, "Winner", "Host", 1) + coloured, "highlighted"},
		"a sentence":            {"<p>All are listed. Winners are in bold.</p>" + bold, "Winners are in bold"},
		"bold alone":            {bold, ""},
		"bold among nominees":   {table("! Year|Name", "1968|<b>"+velmar+"</b>", "1968|b", "1968|c"), "bold"},
		"a sign on a figure":    {starred + "<p>* Record</p>", "Goals: Record"},
		"a bold column":         {"<p>Winners are in bold.</p>" + table("! A|B", "a|<b>1</b>", "b|<b>2</b>"), ""},
		"a star alone":          {starred, ""},
		"two signs":             {rows(`<tr><td>a*<img alt="dagger" width="9"></td><td>1</td></tr>`) + "<p>* Host</p><p>† Late</p>", "Host\nLate"},
		"a table that is a key": {table("†|Died in office") + rows(`<tr><td>a†</td><td>1</td></tr>`), "Died in office"},
	} {
		page, err := Parse([]byte(c[0]), "Page", "en")
		if err != nil {
			t.Fatal(err)
		}
		got := ""
		for _, row := range page.Tables[len(page.Tables)-1].Rows {
			if row.Mark != nil {
				got += row.Mark.Text
			}
		}
		if got != c[1] {
			t.Errorf("%s: got %q, want %q", name, got, c[1])
		}
	}
}

func TestMatchReports(t *testing.T) {
	const box = `<div class="footballbox"><div><div>9 June 1924</div><div>16:00</div></div><table class="fevent">` +
		`<tr><th class="fhome">Otters</th><th>1–0</th><th class="faway">Larks</th></tr>` +
		`<tr><td>Kade 13'</td><td>Report</td><td></td></tr></table>` +
		`<div><div>Elm Park, Velmar</div><div>Attendance: 175</div></div></div>`
	const row = "9 June 1924|16:00|Otters|1–0|Larks|Kade 13'|Elm Park, Velmar|175"
	const folded = `<table class="vevent"><tr><td>R1 9 June 1924</td><td class="attendee">Otters</td><td>1–1</td>` +
		`<td class="attendee">Larks</td></tr><tr><td></td><td></td><td></td><td></td></tr>` +
		`<tr><th colspan="4">Penalties</th></tr><tr><td></td><td>Kade</td><td>4–3</td><td>Dorn</td></tr></table>`
	const goal, card = ` <img alt="" src="/13px-Soccerball_shade.svg.png"> `, ` <img alt="Booked" src="/10px-Yellow_card.svg.png"> `
	withScorers := func(lines string) string { return strings.Replace(box, "Kade 13'", lines, 1) }
	const headers = "{Date|Time|Team 1|Score|Team 2|Team 1 scorers|Venue|Attendance|Details} 9 June 1924|16:00|Otters|1–0|Larks|"
	check(t, map[string][2]string{
		"a card is no goal": {withScorers("Dorn" + card + "5'<br>Kade" + goal + "13'"),
			headers + "Kade 13'|Elm Park, Velmar|175|Dorn 5' (Booked)"},
		"a card between goals": {withScorers("Kade" + goal + "13'," + card + "20'," + goal + "88'"),
			headers + "Kade 13', 88'|Elm Park, Velmar|175|Kade 20' (Booked)"},
		"a card that starts its line": {withScorers(goal + "13' Kade<br>" + card + "5' Dorn"),
			headers + "13' Kade|Elm Park, Velmar|175|5' Dorn (Booked)"},
		"an innings has no scorers": {withScorers("133 (39.4 overs)<br>Dorn 7/48"),
			"{Date|Time|Team 1|Score|Team 2|Venue|Attendance|Details} 9 June 1924|16:00|Otters|1–0|Larks|Elm Park, Velmar|175|" +
				"133 (39.4 overs)\nDorn 7/48"},
		"a round before a numeric date": {strings.Replace(box, "9 June 1924", "27 1924-06-09", 1),
			"{Details|Date|Time|Team 1|Score|Team 2|Team 1 scorers|Venue|Attendance} 27|1924-06-09" + strings.TrimPrefix(row, "9 June 1924")},
		"share a table": {box + box,
			"{Date|Time|Team 1|Score|Team 2|Team 1 scorers|Venue|Attendance} " + row + "; " + row},
		"a shoot-out": {folded, "{Details|Date|Team 1|Score|Team 2|Penalty score|Team 1 penalty takers|" +
			"Team 2 penalty takers} R1|9 June 1924|Otters|1–1|Larks|4–3|Kade|Dorn"},
		"without a class": {"<h2>A</h2><table><tr><th>" + velmar + "<th>18 - 14<th>" + velmar + "</table>",
			"A:{Team 1|Score|Team 2} Velmar|18 - 14|Velmar"},
		"another event": {`<div class="vevent">` + table("! A|B", "x|1") + `</div>`, "{A|B} x|1"},
	})
}
