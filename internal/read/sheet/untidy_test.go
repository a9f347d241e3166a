package sheet

import (
	"errors"
	"slices"
	"strings"
	"testing"
)

func TestComments(t *testing.T) {
	const head, rows, clean = "Port,Boats,Crew\n", "Arn,12,40\nBex,30,81\n", "[Port|Boats|Crew] // Arn|12|40 // Bex|30|81"
	for name, c := range map[string]struct{ text, want string }{
		"as wide as the rows": {"# Units: boats, per day, mean\n" + head + rows + "# end", clean},
		"between":             {head + "# a, b, c\nArn,12,40\n#checked\n# Cor,1,2\nBex,30,81\n", clean},
		"very many":           {strings.Repeat("# a; b; c; d\n#\n", 150) + head + rows, clean},
		"no space":            {"#title,a,b\n#made 2020\n" + head + rows, clean},
		"padded":              {"# Counts,,\n" + head + rows + "\"# by us, in May\",,\n", clean},
		"a fence":             {"```csv\n" + head + rows + "```\n", clean},
		"colours":             {head + "\x1b[31mArn\x1b[0m,12,40\nBex,30,81", clean},
		"other marks":         {"% ours\n" + head + "#Note: a,b,c\n" + rows + "-- end", clean},
		"slashes":             {"// made by us\n" + head + rows + "// end, at last\n", clean},
		"a stray quote":       {head + "# see,\"this\nArn,12,40\n# and that\"\nBex,30,81\n", clean},
		"late":                {"a,b\n" + strings.Repeat("1,2\n", sampled) + "# x, y\n", "[a|b]" + strings.Repeat(" // 1|2", sampled)},
		"a marked header":     {"# Counts\n# x,y\n1,2\n3,4", "[# x|y] // 1|2 // 3|4"},
		"a rank's header":     {"#,Name\n#1,Ada\n#2,Bo\n#3", "[#|Name] // #1|Ada // #2|Bo // #3|"},
		"a number of":         {"# of boats,Port\n12,Arn\n# of all,Bex", "[# of boats|Port] // 12|Arn // # of all|Bex"},
		"tags":                {"Tag,Uses\n#go,1\n#N/A,2\n#rdf,\nnone,3", "[Tag|Uses] // #go|1 // #N/A|2 // #rdf| // none|3"},
		"only tags":           {"Tag\n#go\n#rdf", "[Tag] // #go // #rdf"},
		"spaced ranks":        {"Rank,Name\n# 1,Ann\n# 2,Bob\n4,Di", "[Rank|Name] // # 1|Ann // # 2|Bob // 4|Di"},
		"loose ranks":         {"Rank, Name\n# 1, Ann\n2, Bob\n3, Cy", "[Rank|Name] // # 1|Ann // 2|Bob // 3|Cy"},
		"spaced tags":         {"Tag,Uses\n# go,1\n# rdf,2\nnone,3", "[Tag|Uses] // # go|1 // # rdf|2 // none|3"},
		"blocks":              {"/* exported 2020, by me, at home */\n" + head + "/* checked */\n" + rows, clean},
		"a long block":        {"/*\n a; b\n c; d\n e; f\n g; h\n*/\n" + head + rows, clean},
		"patterns":            {"Path,Hits\n/*.js,1\n/a/*/,2", "[Path|Hits] // /*.js|1 // /a/*/|2"},
		"quoted":              {"Text,n\n\"# Title\",1\nx,2", "[Text|n] // # Title|1 // x|2"},
	} {
		expect(t, name, c.text, Options{}, c.want)
	}
}

func TestUnitsRow(t *testing.T) {
	const rows = " // Arn|12|4.5 // Bex|30|3.9"
	for second, want := range map[string]string{
		",m,degC":       "[Port|Depth (m)|Heat (degC)]",
		"Unit,[m],(°C)": "[Port|Depth (m)|Heat (°C)]",
		"-,mg/L,":       "[Port|Depth (mg/L)|Heat]",
		",fathom,Ré":    "[Port|Depth (fathom)|Heat (Ré)]",
		"Cor,n/a,n/a":   "[Port|Depth|Heat] // Cor|n/a|n/a",
		"Cor,deep,warm": "[Port|Depth|Heat] // Cor|deep|warm",
		"Cor,m,4":       "[Port|Depth|Heat] // Cor|m|4",
	} {
		expect(t, second, "Port,Depth,Heat\n"+second+"\nArn,12,4.5\nBex,30,3.9\n", Options{}, want+rows)
	}
}

func TestUnitsOverMissingValues(t *testing.T) {
	expect(t, "gaps", "Port,Depth\n,m\nArn,12\nBex,NA\n", Options{}, "[Port|Depth (m)] // Arn|12 // Bex|NA")
}

func TestAFieldTooMany(t *testing.T) {
	for text, want := range map[string][]int{
		"a,b,c\nx,8.5,5\ny,1,210.5,20\nz,1,2":                    {3},
		"a,b,c\nx,8.5,\ny,1,210.5,\nz,1,2":                       {3},
		"a,b\nx,1,200\ny,2,500\nz,900":                           {2, 3},
		"a,b\nx,1,200\ny,2,500":                                  {2, 3},
		"a,b\nBird, Larry,33\nNash,13":                           {2},
		"a,b\n\nx,1\n\nBird, Larry,Boston\n":                     {5},
		"a,b\n" + strings.Repeat("x,1\n", sampled) + "y,1,000\n": {102},
		"a,b\nx,1,\ny,2,,\n":                                     nil,
		"a,b\nx,1\ny,2\n\nBy us, you, and them\n":                nil,
	} {
		var got []int
		for _, err := range Rows(strings.NewReader(text), Options{}) {
			if bad, ok := errors.AsType[*RowError](err); ok {
				got = append(got, bad.Line)
			} else if err != nil {
				t.Errorf("%.40q: %v", text, err)
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("%.40q: lines %v are refused, want %v", text, got, want)
		}
	}
	expect(t, "R", "\"a\",\"b\"\n\"1\",\"x\",2\n\"2\",\"y\",3\n", Options{}, "[column1|a|b] // 1|x|2 // 2|y|3")
	expectRefusal(t, "a,b\n1,x,2\n2,y,3\n", Options{}, "one field more than the header")
}

func TestGuardedCells(t *testing.T) {
	for field, want := range map[string]string{
		`="007"`: "007", `"=""007"""`: "007", `="1,2"`: "1,2", `=""`: "", `'=1+1`: "=1+1", `'-5`: "-5", `'@ada`: "@ada",
		`'007`: "007", `'07`: "'07", `'Tis`: "'Tis", `'-'`: "'-'", `="a"&"b"`: `="a"&"b"`, `=A1`: "=A1",
	} {
		expect(t, field, "a,b\n"+field+",1\n", Options{}, "[a|b] // "+want+"|1")
	}
}

func TestHTMLTables(t *testing.T) {
	const table = "<table><tr><td>Shop<td>Count<tr><td>A &amp; <b>B</b><td>12<tr><td>C</td><td>=\"030\"</td></tr></table>"
	const clean = "[Shop|Count] // A & B|12 // C|030"
	for name, c := range map[string]struct{ text, want string }{
		"bare":      {table, clean},
		"in layout": {"<style>td{}</style><table><tr><td>Report</td></tr><tr><td>" + table + "</td></tr></table>", clean},
		"two":       {table + "<table><tr><th>x<th>y<tr><td>1<td>2</table>", clean + " // [x|y] // 1|2"},
		"nested":    {"<table><tr><td>a<td>b<tr><td>1<td><table><tr><td>x<td>y</table><tr><td>2<td>z</table>", "[a|b] // 1|x y // 2|z"},
		"spans": {
			"<table><tr><th rowspan=2>Club<th colspan=2>Cup<tr><th>Apps<th>Goals<tr><td rowspan=2>Ajax<td>1<td>2<tr><td>3<td>4</table>",
			"[Club|Cup / Apps|Cup / Goals] // Ajax|1|2 // Ajax|3|4",
		},
	} {
		expect(t, name, c.text, Options{HTML: true}, c.want)
	}
	expectRefusal(t, "<div>Please log in</div>", Options{HTML: true}, "no table")
	for end := len("<table>"); end < len(table); end++ {
		expectRefusal(t, table[:end], Options{HTML: true}, "cut short")
	}
	expect(t, "rows alone", "<tr><td>a<td>b</tr><tr><td>1<td>2</tr>", Options{HTML: true}, "[a|b] // 1|2")
}
