package wikihtml

import "testing"

func TestLegendsWithoutHeaderAndTotalsOfRegions(t *testing.T) {
	const swatch = `<td style="background:#fdd">`
	for rows, want := range map[string]int{
		`<tr>` + swatch + `<td>Hub<tr>` + swatch + `<td>Seasonal`:                             0,
		`<tr><td>C<td>Centre<td>LW<td>Left wing<tr><td>D<td>Defence<td>RW<td>Right wing`:      0,
		`<tr>` + swatch + `Win` + swatch + `Draw` + swatch + `Loss`:                           0,
		`<tr><td>Bold<td>Pole position<tr><td>Italics<td>Fastest lap`:                         0,
		`<tr><td>Key:<td>In service<td>Preserved<td>Scrapped`:                                 0,
		`<tr><td>Orm<td>Hub<tr><td>Velmar<td>Seasonal`:                                        2,
		`<tr><th>Code<th>State<tr><td>OR<td>Orm<tr><td>VE<td>Velmar`:                          2,
		`<tr><th>District<th>Area<tr><td>Orm<td>4<tr><td>Ask<td>5<tr><td>Total Province<td>9`: 2,
		`<tr><th>Club<th>Wins<tr><td>Orm<td>4<tr><td>Ask<td>5<tr><td>Total Athletic<td>7`:     3,
	} {
		p, err := Parse([]byte(`<h2>Places</h2><table class="wikitable">`+rows+`</table>`), "Norland", "en")
		if err != nil {
			t.Fatal(err)
		}
		if got := len(p.Tables[0].Rows); got != want {
			t.Errorf("%s has %d rows of data, want %d", rows, got, want)
		}
	}
}
