package wikihtml

import (
	"fmt"
	"strings"
	"testing"
)

func TestLegendsExplainHeaders(t *testing.T) {
	const open = `<h2>Career</h2><table class="wikitable">`
	const stats = open + `<tr><th>Team<th>GP<th>A<tr><td>Celtics<td>82<td>4<tr><td>Bulls<td>80<td>5</table>`
	const games = "GP [Games played]"
	for name, c := range map[string]struct{ markup, want string }{
		"a captioned grid": {open + `<caption>Legend</caption><tr><td>GP<td>Games played<td>A<td>Helpers</table>` + stats, games + "; A [Helpers]"},
		"no data table": {
			`<table class="toccolours"><tr><th colspan=4>Legend<tr><td>&#160;GP<td>Games played<td>&#160;A<td>Helpers</table>` + stats, games + "; A [Helpers]",
		},
		"a titled record": {open + `<tr><th colspan=2>Key<tr><th>GP<td>Games played<tr><th>A<td>Helpers</table>` + stats, games + "; A [Helpers]"},
		"a bare record":   {open + `<tr><th>GP<td>Games played<tr><th>MPG<td>Minutes per game</table>` + stats, games},
		"a legend below":  {stats + open + `<tr><th>Short<th>Long<tr><td>GP<td>Games played<tr><td>A<td>Assists</table>`, games + "; A [Assists]"},
		"lines":           {open + `<tr><th>Key<tr><td>GP = Games played<br>A – Assists</table>` + stats, games + "; A [Assists]"},
		"facts":           {open + `<tr><th>Team<td>Team Sky<tr><th>GP<td>Monaco Grand Prix</table>` + stats, ""},
		"the nearest above": {
			open + `<tr><th>A<td>Assists</table>` + stats + open + `<tr><th>A<td>Attempts</table>` + stats, "A [Assists]; A [Attempts]",
		},
		"the last level": {
			open + `<tr><th>GP<td>Games played</table>` + open + `<tr><th rowspan=2>Year<th colspan=2>Cup<tr><th>GP<th>G<tr><td>1990<td>3<td>1</table>`,
			"Cup / " + games,
		},
	} {
		p, err := Parse([]byte(c.markup), "Player", "en")
		if err != nil {
			t.Fatal(err)
		}
		var got []string
		for _, table := range p.Tables {
			for _, column := range table.Columns {
				if len(column.Hints) > 0 {
					got = append(got, fmt.Sprint(column.Header, " ", column.Hints))
				}
			}
		}
		if strings.Join(got, "; ") != c.want {
			t.Errorf("%s: got %q, want %s", name, got, c.want)
		}
	}
}
