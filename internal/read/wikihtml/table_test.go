package wikihtml

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/testkit/pagetest"
)

// show writes tables on one line: section: title {keys} rows; and the kinds of the other rows.
func show(tables []*doc.Table) string {
	var all []string
	for _, table := range tables {
		var keys, rows []string
		for _, column := range table.Columns {
			keys = append(keys, column.Key)
		}
		for _, row := range table.Rows {
			var cells []string
			for _, cell := range row.Cells {
				cells = append(cells, cell.Text)
			}
			if row.Group != nil {
				cells = append(cells, "@"+row.Group.Text)
			}
			rows = append(rows, strings.Join(cells, "|"))
		}
		for _, row := range table.Other {
			rows = append(rows, "<"+string(row.Kind)+">")
		}
		name := strings.Join(append(table.Section.Path, table.Title), ":")
		all = append(all, fmt.Sprintf("%s{%s} %s", name, strings.Join(keys, "|"), strings.Join(rows, "; ")))
	}
	return strings.Join(all, "\n")
}

func check(t *testing.T, cases map[string][2]string) {
	t.Helper()
	for name, c := range cases {
		t.Run(name, func(t *testing.T) {
			p, err := Parse([]byte(c[0]), "Page", "en")
			if err != nil {
				t.Fatal(err)
			}
			if got := show(p.Tables); got != c[1] {
				t.Errorf("got  %q\nwant %q", got, c[1])
			}
		})
	}
}

var table = pagetest.Table

func TestSpans(t *testing.T) {
	const open = `<table class="wikitable">`
	check(t, map[string][2]string{
		"rowspan 0 runs to the end":   {table("! A|B", "v0 x|1", "2", "3"), "{A|B} x|1; x|2; x|3"},
		"a span past the end":         {table("! A|B", "v9 x|1", "2"), "{A|B} x|1; x|2"},
		"colspan 0 is 1":              {table("! A|B", ">0 x|1"), "{A|B} x|1"},
		"a huge colspan adds nothing": {table("! A|B", "x|1", ">5000 Source: none"), "{A|B} x|1; <note>"},
		"overlap":                     {table("! A|B|C|D", "a|v2 b|c|d", "e|f|g", "h|v2 i|j|k", ">3 l|m"), "{A|B|C|D} a|b|c|d; e|b|f|g; h|i|j|k; l|i|l|m"},
		"an empty row uses up a span": {open + "<tr><th>A<th>B<tr><td rowspan=2>x<td>1<tr><tr><td>y<td>2</table>", "{A|B} x|1; y|2"},
		"no span leaves its group":    {open + "<thead><tr><th rowspan=3>A<th>B</thead><tbody><tr><td>x<td>1</table>", "{A|B} x|1"},
		"the foot comes last":         {open + "<tfoot><tr><td>z<td>c</tfoot><tbody><tr><td>x<td>a</tbody><thead><tr><th>A<th>B</table>", "{A|B} x|a; z|c"},
		"hidden cells take no place":  {open + `<tr><th>A<th>B<tr><td style="display:none">no<td>x<td>1<tr hidden><td>no</table>`, "{A|B} x|1"},
		"a header that only spans":    {table("! Club|Goals", "!v3 Larks", "4", "5"), "{Club|Goals} Larks|4; Larks|5"},
	})
}

func TestHeaders(t *testing.T) {
	check(t, map[string][2]string{
		"none":               {table("x|1", "y|2"), "{column1|column2} x|1; y|2"},
		"plain over figures": {table("Name|Goals", "x|1", "y|2"), "{Name|Goals} x|1; y|2"},
		"bold winner":        {table("! >2 Party|Votes", "|<b>Harbour</b>|<b>12</b>", "|Meadow|9"), "{Party|Votes} Harbour|12; Meadow|9"},
		"repeated names":     {table("! Team|Team|Team (2)", "a|b|c"), "{Team|Team (2)|Team (2) (2)} a|b|c"},
		"a total on top":     {table("! Town|People", "! Total|30", "x|10", "y|20"), "{Town|People} x|10; y|20; <total>"},
		"a second header":    {table("! Urban|People", "x|1", "! Rural|Farms", "y|2"), "{Urban|People} x|1\n{Rural|Farms} y|2"},
		"a coarser row is a divider": {
			table("! v2 Season|>2 Cup", "! Apps|Goals", "! England|>2 FA Cup", "1999|1|0", "! Spain|>2 Copa", "2000|2|1"),
			"{Season|Cup / Apps|Cup / Goals} 1999|1|0|@England; 2000|2|1|@Spain; <divider>; <divider>",
		},
		"a first divider is no title": {
			table("! >2 Hand", "! Model|Lift", "a|1", "! >2 Wind", "! Model|Lift", "b|2"),
			"{Model|Lift} a|1|@Hand; b|2|@Wind; <title>; <divider>; <repeated header>",
		},
		"a grid": {table(`Home \ Away|A|B|C`, "A|–|1–0|2–2"), `{Home \ Away|A|B|C} A|–|1–0|2–2`},
		"a total ends its group": {
			table("! A|B", "! >2 Cups", "x|1", "Total|1", "Rank|5"), "{A|B} x|1|@Cups; Rank|5; <divider>; <total>",
		},
		"a flag column gives way": {
			table("! >2 Team|Pts", `<a href="/wiki/Norland"><img alt="Norland"></a>|Larks|3`), "{Team|Pts} Larks|3",
		},
		"a legend is a record": {table("!GP|Games|!GS|Starts", "!FG|Goals|!FT|Throws"), "{GP|GS|FG|FT} Games|Starts|Goals|Throws"},
	})
}

func TestTotals(t *testing.T) {
	rows := func(last string) string { return table("! Name|A|B", "x|1|2", "y|3|4", last) }
	const data, total = "{Name|A|B} x|1|2; y|3|4; ", "{Name|A|B} x|1|2; y|3|4; <total>"
	check(t, map[string][2]string{
		"word":            {rows("Totale|4|6"), total},
		"phrase":          {rows("Total votes|4|6"), total},
		"with a name":     {rows("Totale Milan|4|6"), total},
		"seasons":         {rows("2 seasons|4|6"), total},
		"with years":      {rows("通算：3年|4|6"), total},
		"emphasis":        {rows("! 2 seasons|4|6"), total},
		"no label":        {rows("|<b>4</b>|<b>6</b>"), total},
		"ideographs":      {rows("! 日本通算|4|6"), total},
		"a name":          {rows("Total Athletic|4|6"), data + "Total Athletic|4|6"},
		"a linked name":   {rows("[[Total (company)~Total]]|4|6"), data + "Total|4|6"},
		"a bold last row": {rows("<b>z</b>|<b>4</b>|<b>6</b>"), data + "z|4|6"},
	})
}

func TestWhichTablesCount(t *testing.T) {
	plain := func(rows ...string) string { return strings.Replace(table(rows...), ` class="wikitable"`, "", 1) }
	data := table("! A|B", "x|1")
	check(t, map[string][2]string{
		"a header and data":              {plain("! A|B", "x|1"), "{A|B} x|1"},
		"kits":                           {plain("<b>Larks</b>|<b>Wrens</b>"), ""},
		"an infobox that is a wikitable": {strings.Replace(table("!Mayor|Ida", "!Area|3"), "wikitable", "wikitable infobox", 1), ""},
		"a succession box":               {table("Preceded by<br>Ida|Mayor|Succeeded by<br>Pell"), "{column1|column2|column3} <navigation>"},
		"a legend":                       {table("†|Won the cup", "|Led the league"), "{column1|column2} <legend>; <legend>"},
		"no header":                      {plain("x|1", "y|2"), ""},
		"a match report":                 {plain("! Larks|2–1|Wrens", "Brill 4'|Report|Kade 9'"), ""},
		"columns of lists":               {plain("! Men|Women", "a<br>b<br>c|d<br>e<br>f"), ""},
		"in a navbox":                    {`<div class="navbox">` + data + "</div>", ""},
		"folded away":                    {`<table class="navbox collapsible"><tr><th>More<tr><td>` + data + "</table>", "{A|B} x|1"},
		"in another's cell":              {table("! C|D|E", "y|z|"+data), "{C|D|E} y|z|\n{A|B} x|1"},
		"under old headings":             {`<h2><span class="mw-headline" id="A">Life</span><span class="mw-editsection">[edit]</span></h2><h4>Cups</h4>` + data, "Life:Cups:{A|B} x|1"},
		"after a higher one":             {"<h2>A</h2><h3>B</h3><h2>C</h2>" + data, "C:{A|B} x|1"},
		"not under the index":            {`<div id="toc"><h2>Contents</h2></div>` + data, "{A|B} x|1"},
	})
}

func TestCellText(t *testing.T) {
	cases := map[string][2]string{}
	for markup, want := range map[string]string{
		"12<sup>1</sup>":   "12¹",
		"km<sup>2</sup>":   "km²",
		"1<sup>st</sup>":   "1st",
		"7<sup>[a]</sup>":  "7",
		"a\x1b[31mb\u202e": "a[31mb",
		`<span style="visibility:hidden">0</span>7`:                                   "7",
		`<span class="frac">1<span class="sr-only">+</span><sup>1</sup>⁄2</span>`:     "1 1⁄2",
		`Ida<span class="noprint"> [de]</span> <span class="noprint">(age 3)</span>`:  "Ida (age 3)",
		`<ruby>東京<rt>とうきょう</rt></ruby>`:                                               "東京",
		`<img alt="A smiling man" width="120">`:                                       "",
		`<img alt=""><a href="/wiki/Norland"><span style="display:none">N</span></a>`: "Norland",
	} {
		cases[markup] = [2]string{table("! A|B", "x|"+markup), "{A|B} x|" + want}
	}
	check(t, cases)
}

func TestIdentity(t *testing.T) {
	for markup, want := range map[string]doc.Document{
		`<p>"wgPageName":"No"</p>`: {Title: "File name", Chapter: "en", Language: "en"},
		`<script>{"wgPageName":"AC/DC_\u00e9","wgRevisionId": 7}</script><link rel="canonical" href="https://pt.wikipedia.org/wiki/X">`: {
			Title: "AC/DC é", Chapter: "pt", Language: "pt", Revision: 7,
		},
		`<html about="https://zh.wikipedia.org/wiki/Special:Redirect/revision/9"><link rel="dc:isVersionOf" href="//zh.wikipedia.org/wiki/C%2B%2B"><body lang="zh-Hans">`: {
			Title: "C++", Chapter: "zh", Language: "zh-Hans", Revision: 9,
		},
		`<div class="mw-parser-output" lang="a b">`: {Title: "File name", Chapter: "en", Language: "en"},
	} {
		p, err := Parse([]byte(markup), "File_name", "en")
		if err != nil || p.Title != want.Title || p.Chapter != want.Chapter || p.Language != want.Language || p.Revision != want.Revision {
			t.Errorf("%s\ngave %+v, %v", markup, p, err)
		}
	}
}

func TestLinks(t *testing.T) {
	for href, want := range map[string]string{
		"/wiki/%C3%A9mile_Zola": "Émile Zola", "./C++": "C++", "//en.m.wikipedia.org/wiki/A": "A", "https://en.wikipedia.org/wiki/É?action=edit&amp;redlink=1": "É",
		"/w/index.php?title=A_%26_B&amp;action=edit&amp;redlink=1": "A & B", "/wiki/2001:_A_Space_Odyssey": "2001: A Space Odyssey", "/wiki/Re:Zero": "Re:Zero",
		"/wiki/A#Part": "", "#cite": "", "/wiki/File:A.svg": "", "/wiki/Template_talk:A": "", "https://de.wikipedia.org/wiki/A": "",
		"https://example.org/wiki/A": "", "/w/index.php?title=A&amp;action=history": "",
	} {
		p, err := Parse([]byte(table("! A|B", `x|<a href="`+href+`">y</a>`)), "Page", "en")
		if err != nil {
			t.Fatal(err)
		}
		if got := p.Tables[0].Rows[0].Cells[1].Links[0].Title; got != want {
			t.Errorf("%s names %q, want %q", href, got, want)
		}
	}
}

func TestBadPages(t *testing.T) {
	wide := strings.Repeat("<td rowspan=0>x", 1000)
	for name, c := range map[string]struct {
		markup string
		want   error
	}{
		"empty":       {"", ErrNotHTML},
		"binary":      {"\x00\x01<a>", ErrNotHTML},
		"cut off":     {`<table class="wikitable"><tr><td>12`, errCutOff},
		"deep divs":   {strings.Repeat("<div>", 600), errNesting},
		"deep cell":   {table("! A", strings.Repeat("<span>", 600)), errNesting},
		"large table": {`<table class="wikitable"><tr>` + wide + strings.Repeat("<tr>", 2001) + "</table>", doc.ErrCells},
		"many lines":  {`<table class="wikitable"><tr><td rowspan=0>` + strings.Repeat("x<br>", 2000) + strings.Repeat("<tr><td>y", 2000) + "</table>", doc.ErrCells},
		"much text":   {`<table class="wikitable"><tr><td rowspan=0>` + strings.Repeat("x", 1<<20) + strings.Repeat("<tr><td>y", 200) + "</table>", doc.ErrText},
	} {
		if _, err := Parse([]byte(c.markup), "Page", "en"); !errors.Is(err, c.want) {
			t.Errorf("%s: got %v, want %v", name, err, c.want)
		}
	}
}
