package wikihtml

import (
	"strings"
	"testing"
)

func TestSideHeaders(t *testing.T) {
	check(t, map[string][2]string{
		"a climate box, whose total is a property": {
			table("! Month|Jan|Feb|Mar", "High °C|1|2|3", "Low °C|0|1|2", "Total|7|8|9"),
			"{Month|High °C|Low °C|Total} Jan|1|0|7; Feb|2|1|8; Mar|3|2|9",
		},
		"a corner that names the labels": {
			table("! Feature|Lark|Wren", "Year|1998|2003", "Length|4 m|5 m", "Seats|4|5"),
			"{(column)|Year|Length|Seats} Lark|1998|4 m|4; Wren|2003|5 m|5",
		},
		"results by round": {
			table("! Round|1|2|3", "Ground|H|A|H", "Result|W|L|D"),
			"{Round|Ground|Result} 1|H|W; 2|A|L; 3|H|D",
		},
		"towns by month stay": {
			table("! Town|Jan|Feb|Mar", "Oster|1|2|3", "Velmar|0|1|2"),
			"{Town|Jan|Feb|Mar} Oster|1|2|3; Velmar|0|1|2",
		},
		"one town by year stays": {
			table("! Town|1990|2000|2010", "Elm City|10|20|30"),
			"{Town|1990|2000|2010} Elm City|10|20|30",
		},
		"labels that share a header word are values": {
			table("! Finish|Teams|Prize", "First place|1|9", "Second place|1|8", "Third place|1|7", "Fourth place|1|6"),
			"{Finish|Teams|Prize} First place|1|9; Second place|1|8; Third place|1|7; Fourth place|1|6",
		},
		"a row of words among figures": {
			table("! Rider|Heat|Final", "Ada|1|2", "Bo|2|1", "Cy|DNS|DNS"),
			"{Rider|Heat|Final} Ada|1|2; Bo|2|1; Cy|DNS|DNS",
		},
	})
}

func TestColumnsSideBySide(t *testing.T) {
	check(t, map[string][2]string{
		"down, with a short end": {table("! No|Name|No|Name", "1|a|3|c", "2|b||"), "{No|Name} 1|a; 2|b; 3|c"},
		"across":                 {table("! No|Name|No|Name", "1|a|2|b", "3|c|4|d"), "{No|Name} 1|a; 2|b; 3|c; 4|d"},
		"a total beside data": {
			table("! Town|Seats|Town|Seats", "a|1|c|3", "b|2|Total|6"),
			"{Town|Seats} a|1; b|2; c|3; <total>",
		},
		"two sides of a match stay": {
			table("! Team|Score|Team|Score", "a|1|b|2"),
			"{Team|Score|Team (2)|Score (2)} a|1|b|2",
		},
	})
}

func TestRepeatedHeaders(t *testing.T) {
	for headers, want := range map[string]string{
		"Event|Gold|Time|Silver|Time":             "Event|Gold|Gold / Time|Silver|Silver / Time",
		"Rank|Name|Run 1|Rank|Run 2|Rank":         "Rank|Name|Run 1|Run 1 / Rank|Run 2|Run 2 / Rank",
		"Party|Votes|%|+/-|Seats|+/-":             "Party|Votes|%|Votes / +/-|Seats|Seats / +/-",
		"Pos|Offense|Pos|Defense|Pos|Kickers":     "Pos|Offense|Pos (2)|Defense|Pos (3)|Kickers",
		"Year|Venue|Old result|Venue|New result":  "Year|Venue|Old result|Venue (2)|New result",
		"No|Name|Rank|Run 1|Rank|Run 2":           "No|Name|Rank|Run 1|Rank (2)|Run 2",
		"Name|Nation|1.85|1.87|Jump-off|1.87|Pts": "Name|Nation|1.85|1.87|Jump-off|1.87 (2)|Pts",
	} {
		row := "x" + strings.Repeat("|", strings.Count(headers, "|"))
		check(t, map[string][2]string{headers: {table("! "+headers, row), "{" + want + "} " + row}})
	}
}

func TestWrappedSeries(t *testing.T) {
	check(t, map[string][2]string{
		"a short last line, and a source": {
			table("! 1900|1910|1920", "5|6|7", "! 1930", "8", ">3 Source: census"),
			"{1900|1910|1920|1930} 5|6|7|8; <note>",
		},
		"with labels": {
			table("Year|1900|1910|1920", "Population|5|6|7", "Year|1930|1940|1950", "Population|8|9|10"),
			"{Year|Population} 1900|5; 1910|6; 1920|7; 1930|8; 1940|9; 1950|10",
		},
		"counts that look like years": {
			table("! 1900|1910|1920", "5|6|7", "1500|1400|1600", "8|9|10"),
			"{1900|1910|1920} 5|6|7; 1500|1400|1600; 8|9|10",
		},
	})
}

func TestHeadersInDataCells(t *testing.T) {
	check(t, map[string][2]string{
		"years with gaps": {table("|1912|1916", "a|1|2", "b|3|4"), "{column1|1912|1916} a|1|2; b|3|4"},
		"a plain second level": {
			table("! Land|>2 2014|>2 2015", "|Sum|Share|Sum|Share", "a|1|2|3|4", "b|5|6|7|8"),
			"{Land|2014 / Sum|2014 / Share|2015 / Sum|2015 / Share} a|1|2|3|4; b|5|6|7|8",
		},
		"years over years are data": {
			table("Ada|1901|1905|1920", "Bo|1902|1907|1931"),
			"{column1|column2|column3|column4} Ada|1901|1905|1920; Bo|1902|1907|1931",
		},
		"known words over words": {
			table("Name|Country", "Ada|Norland", "Bo|Sudmark"),
			"{Name|Country} Ada|Norland; Bo|Sudmark",
		},
		"a bold row of data starts no table": {
			table("! Rider|Heat|Final", "Ada|1|2", "<b>Bo</b>|<b>Fell</b>|<b>Out</b>", "Cy|2|1"),
			"{Rider|Heat|Final} Ada|1|2; Bo|Fell|Out; Cy|2|1",
		},
	})
}
