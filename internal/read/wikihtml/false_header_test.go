package wikihtml

import "testing"

func iconNamed(alt string) string { return `<img width="16" alt="` + alt + `">` }

func TestPictureHeaders(t *testing.T) {
	icons := func(a, b, c string) string { return iconNamed(a) + "|" + iconNamed(b) + "|" + iconNamed(c) }
	medals := icons("Gold medal.svg", "Silver medal.svg", "Bronze medal.svg")
	check(t, map[string][2]string{
		"words": {table("! Day|"+medals, "a|1|2|3"), "{Day|Gold|Silver|Bronze} a|1|2|3"},
		"capitals": {table("! Day|"+icons("ESCSpainJ.svg", "ESCSwedenJ.svg", "ESCSerbiaJ.svg"), "a|1|2|3"),
			"{Day|Spain|Sweden|Serbia} a|1|2|3"},
		"nothing in common": {table("! Day|"+icons("Sun.svg", "Rain.svg", "Fog.svg"), "a|1|2|3"),
			"{Day|column2|column3|column4} a|1|2|3"},
		"in a row of data": {table("! Day|A|B|C", "a|"+medals), "{Day|A|B|C} a|||"},
		"a label that stands sideways": {
			`<table class="wikitable"><tr><th colspan="2"></th><th>A</th><th>B</th></tr><tr><th rowspan="3">` +
				iconNamed("Singers") + `</th><td>a</td><td>1</td><td>2</td></tr>` +
				`<tr><td>b</td><td>3</td><td>4</td></tr><tr><td>c</td><td>5</td><td>6</td></tr></table>`,
			"{Singers|A|B} a|1|2; b|3|4; c|5|6"},
	})
}

func TestFalseHeaders(t *testing.T) {
	check(t, map[string][2]string{
		"footnote marks": {table("! Rank<sup>#</sup>|Ep#|1930<sup>1</sup>|km<sup>2</sup>", "a|1|2|3"),
			"{Rank|Ep#|1930|km²} a|1|2|3"},
		"a heading in each column": {table("! A|B|C", "a|b|c", "! Old|Old|Old", "d|e|f"),
			"{A|B|C} a|b|c; d|e|f|@Old; <divider>"},
		"a calendar": {table("! June 2012|12 Tue|13 Wed|14 Thu", "Polo|a|b|c"),
			"June 2012{column1|12 Tue|13 Wed|14 Thu} Polo|a|b|c"},
		"only days": {table("! 5 June|6 June|7 June|8 June", "Polo|a|b|c"), "{5 June|6 June|7 June|8 June} Polo|a|b|c"},
	})
}

func TestCards(t *testing.T) {
	const oster = `<a href="/wiki/Oster">Oster</a>`
	band := []string{"! " + velmar + "|" + oster, "Park|Bowl", "Capacity: 10|Capacity: 20"}
	check(t, map[string][2]string{
		"two bands": {table(append(band, band...)...),
			"{(column)|Capacity|column3} Velmar|10|Park; Oster|20|Bowl; Velmar|10|Park; Oster|20|Bowl"},
		"plain headers": {table("! Home|Away", "Coach: a|Coach: b"), "{Home|Away} Coach: a|Coach: b"},
	})
}

func TestThirdHeaderRow(t *testing.T) {
	check(t, map[string][2]string{
		"numbers in plain cells": {table("! v3 Name|>4 Week", "! >2 Heat|>2 Final", "1|2|3|4", "a|b|c|d|e"),
			"{Name|Week / Heat / 1|Week / Heat / 2|Week / Final / 3|Week / Final / 4} a|b|c|d|e"},
		"dates": {table("! v2 Name|>2 Week", "! A|B", "! Date|6/12|6/19", "a|b|c"),
			"{Name / Date|Week / A / 6/12|Week / B / 6/19} a|b|c"},
		"finer and coarser": {table("! >2 Week|A|B", "! Place|Name|>2 Result", "1|a|b|c"),
			"{Week / Place|Week / Name|A / Result|B / Result} 1|a|b|c"},
		"units": {table("! Name|Length|Mass", "|(m)|(kg)", "a|1|2"), "{Name|Length / (m)|Mass / (kg)} a|1|2"},
		"a line score": {table("Sheet A|1|2|3|4|Final", "a|0|1|0|2|3", "b|1|0|1|0|2"),
			"{Sheet A|1|2|3|4|Final} a|0|1|0|2|3; b|1|0|1|0|2"},
		"a first row that counts": {table("! Name|A|B|C", "a|1|2|3", "b|4|5|6"), "{Name|A|B|C} a|1|2|3; b|4|5|6"},
	})
}

func TestRowsThatAreNoData(t *testing.T) {
	const brokenRow = `<table class="wikitable"><tr><th>Year<th>A<th>B<tr><th>1880<td>a<td>b<tr><th>Orm, Velmar` +
		`<tr><th>1890<td>c<td>d</table>`
	check(t, map[string][2]string{
		"a broken row heads no group": {brokenRow, "{Year|A|B} 1880|a|b; 1890|c|d; <note>"},
		"a key to colours":            {table("! Colour|Result", "Gold|Winner"), "{Colour|Result} <legend>"},
		"a legend's longer title":     {table("! Key to colours:", "Relegated"), "{Key to colours:} <legend>"},
		"two legends side by side":    {table("! Legend: until 2008|Legend: since", "Tier I|Premier"), "{Legend: until 2008|Legend: since} <legend>"},
		"signs and what they denote":  {table("†|Denotes a tie", "n/a|Indicates no race"), "{column1|column2} <legend>; <legend>"},
		"a legend in plain cells":     {table("Legend", "Majors (1)"), "{column1} <legend>; <legend>"},
	})
}

func TestSubtotalIsNoHeader(t *testing.T) {
	page := table("! Country|Club|Apps|Goals", "a|b|3|1", "a|c|4|2", "! Country|Norland|7|3", "d|e|5|0", "d|f|6|1")
	check(t, map[string][2]string{
		"under the first header's name": {page, "{Country|Club|Apps|Goals} a|b|3|1; a|c|4|2; d|e|5|0; d|f|6|1; <total>"},
	})
}
