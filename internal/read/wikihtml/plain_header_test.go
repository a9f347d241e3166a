package wikihtml

import "testing"

func TestHeadersWithSlashesAndSpans(t *testing.T) {
	spanning := func(first, second, third string) string {
		return `<table class="wikitable"><tr><td>` + first + `</td><td colspan="2">` + second + `</td><td>` + third +
			`</td></tr><tr><td>a</td><td>b</td><td>c</td><td>d</td></tr>` +
			`<tr><td>e</td><td>f</td><td>g</td><td>h</td></tr></table>`
	}
	check(t, map[string][2]string{
		"a slash between bold words": {table("<b>Sign</b>|<b>Owner</b> / <b>Operator</b>", "a|b"),
			"{Sign|Owner / Operator} a|b"},
		"known words that span": {spanning("Date", "Teams", "Venue"), "{Date|Teams|Teams (2)|Venue} a|b|c|d; e|f|g|h"},
	})
}

func TestRaisedDigits(t *testing.T) {
	const note, half = `<sup><a href="#note">2</a></sup>`, `<span class="frac"><sup>1</sup>⁄<sub>2</sub></span>`
	check(t, map[string][2]string{
		"a linked note":             {table("! Cup"+note+"|km<sup>2</sup>", "a|1"), "{Cup|km²} a|1"},
		"a fraction after a number": {table("! A|B", "18"+half+"|"+half), "{A|B} 18 1⁄2|1⁄2"},
	})
}
