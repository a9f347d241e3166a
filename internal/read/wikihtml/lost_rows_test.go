package wikihtml

import (
	"strings"
	"testing"
)

func TestTablesInBoxes(t *testing.T) {
	inBox := func(class, inner string) string {
		return `<table class="` + class + `"><tr><th>Born<td>1901<tr><td>` + inner + `</table>`
	}
	runways := table("! Runway|Length", "11/29|2743")
	check(t, map[string][2]string{
		"in an infobox":     {inBox("infobox", runways), "{Runway|Length} 11/29|2743"},
		"in a div":          {`<div class="infobox">` + runways + `</div>`, "{Runway|Length} 11/29|2743"},
		"only layout":       {inBox("infobox", table("Orm|Velmar")), ""},
		"layout around one": {inBox("infobox", table("! A|B", "a|"+runways)), "{Runway|Length} 11/29|2743"},
		"in a navbox":       {inBox("navbox", runways), ""},
		"with a navbox's looks": {strings.Replace(runways, "wikitable", "navbox wikitable", 1),
			"{Runway|Length} 11/29|2743"},
	})
}

func TestRowsThatOnlyLookLikeTotals(t *testing.T) {
	check(t, map[string][2]string{
		"a title": {table("! Year|Film|Length|Reels", "v2 1980|Tango|8:14|2", "Media|1:36|1"),
			"{Year|Film|Length|Reels} 1980|Tango|8:14|2; 1980|Media|1:36|1"},
		"a discipline": {table("! Season|Title", "2009|Slalom", "<b>2010</b>|<b>Overall</b>"), "{Season|Title} 2009|Slalom; 2010|Overall"},
		"a ranking": {table("! Event|A|B", "Open|1R|2R", "! Year-end ranking|61|82"),
			"{Event|A|B} Open|1R|2R; Year-end ranking|61|82"},
		"a winner": {table("! Town|Mayor|Seats|Share", "Orm|Ida|3|4%", "! [[Ask]]|Eva|5|6%"), "{Town|Mayor|Seats|Share} Orm|Ida|3|4%; Ask|Eva|5|6%"},
		"a measure": {table("! Fact|Value", "Births|4", "Total spending on health as a share of income|4.2"),
			"{Fact|Value} Births|4; Total spending on health as a share of income|4.2"},
	})
}

func TestHeaderOverOneValue(t *testing.T) {
	check(t, map[string][2]string{
		"an award": {table("! Gold|Silver", "a|b", "! >2 Best keeper", ">2 [[Ida Marsh]]", ">2 9 saves"),
			"{Gold|Silver} a|b\n{Best keeper} Ida Marsh; 9 saves"},
		"a divider": {table("! Gold|Silver", "! >2 Men", ">2 [[Cancelled]]", "a|b"), "{Gold|Silver} a|b|@Cancelled; <divider>; <divider>"},
	})
}

func TestTablesWithoutHeaderCells(t *testing.T) {
	const list = "<ul><li>a<li>b<li>c</ul>"
	const picture = `<img width="200" src="//upload.wikimedia.org/wikipedia/commons/a/ab/Tern.jpg">`
	check(t, map[string][2]string{
		"labels down the side": {table("!Place|1st|2nd|3rd", "!Points|9|6|4"), "{Place|Points} 1st|9; 2nd|6; 3rd|4"},
		"records": {table("!World record|Ida|9.5|Orm", "!Games record|Eva|9.7|Ask"),
			"{column1|column2|column3|column4} World record|Ida|9.5|Orm; Games record|Eva|9.7|Ask"},
		"keys with colons":       {table("Coach:|Ida", "Captain:|Eva"), "{Coach:|Captain:} Ida|Eva"},
		"a list in columns":      {table(list + "|" + list), "{column1} a\nb\nc; a\nb\nc"},
		"pictures with captions": {table(picture+"Front|"+picture+"Side", picture+"Top|"), "{column1} Front; Side; Top"},
		"an empty corner": {table("|walk|run", "Past|walked|ran", "Future|will walk|will run"),
			"{column1|walk|run} Past|walked|ran; Future|will walk|will run"},
		"a bold first line": {table("<b>Titles</b>", "Clay", "Grass"), "{Titles} Clay; Grass"},
		"a line-up": {table("Date|Score|DF|DF|DF", "1/5|1–0|2|3|4", "2/5|2–0|2|3|5"),
			"{Date|Score|DF|DF (2)|DF (3)} 1/5|1–0|2|3|4; 2/5|2–0|2|3|5"},
		"a second header row": {table("! |Crop|Yield", "Rank|Name|(tons)", "1|a|5", "2|b|4", "3|c|3"),
			"{Rank|Crop / Name|Yield / (tons)} 1|a|5; 2|b|4; 3|c|3"},
	})
}

func TestLegendsWithoutTheirName(t *testing.T) {
	const colours = `<table class="wikitable"><tr bgcolor="#f88379"><td>Major<tr bgcolor="#addfad"><td>Minor</table>`
	check(t, map[string][2]string{
		"under Key": {"<h2>Key</h2>" + table("Team|Its name", "Record|Wins and losses"), "Key:{column1|column2} <legend>; <legend>"},
		"colours":   {colours, "{column1} <legend>; <legend>"},
		"signs": {table("OC|Opening day|●|Heats|1|Finals"),
			"{column1|column2|column3|column4|column5|column6} <legend>"},
	})
}

func TestCellsThatColumnsShare(t *testing.T) {
	for markup, isShared := range map[string]bool{
		table("! Team|Founded|Joined", "Larks|>2 1966"):    true,
		table("! Hour|Monday|Tuesday", "6 pm|>2 The News"): true,
		table("! Team|Founded|Ground", "Larks|>2 1966"):    false,
	} {
		page, err := Parse([]byte(markup), "Page", "en")
		if err != nil {
			t.Fatal(err)
		}
		if cell := page.Tables[0].Rows[0].Cells[2]; cell.Across == isShared {
			t.Errorf("in %s, shared is %t", markup, !isShared)
		}
	}
}
