package correct

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/reshape"
)

// grid makes a table of lines whose cells are parted by "|". The first has the headers, and "<" continues the cell to its left.
func grid(section string, lines ...string) *doc.Table {
	table := &doc.Table{Section: doc.Section{Path: []string{"Career", section}}}
	for name := range strings.SplitSeq(lines[0], "|") {
		table.Columns = append(table.Columns, doc.Column{Header: name})
	}
	doc.AssignKeys(table.Columns)
	for _, line := range lines[1:] {
		texts, cells := strings.Split(line, "|"), make([]*doc.Cell, len(table.Columns))
		for i := range cells {
			switch {
			case i >= len(texts) || texts[i] == "":
				cells[i] = doc.NoCell
			case texts[i] == "<" && i > 0:
				cells[i] = cells[i-1]
			default:
				cells[i] = &doc.Cell{Text: texts[i]}
			}
		}
		table.Rows = append(table.Rows, doc.Row{Cells: cells})
	}
	return table
}

func page(tables ...*doc.Table) *doc.Document {
	return &doc.Document{Title: "Ada Quill", Chapter: wiki.English, Language: "en", Tables: tables}
}

func career() *doc.Document {
	d := page(grid("League", "Year|Team|Goals", "1990–91|Larks|4", "1991–92|Owls|7", `1992–93|"|9`),
		grid("Cup", "Year|Team|Goals", "1990–91|Larks|4"))
	d.Tables[0].Title = "Senior games"
	d.Tables[0].Rows[1].Cells[1].Links = []doc.Link{{End: 4, Title: "Owl"}}
	return d
}

// cells reads "Header=text|Header=text".
func cells(text string) (all []Cell) {
	for pair := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == '|' }) {
		name, text, _ := strings.Cut(pair, "=")
		all = append(all, Cell{name, text})
	}
	return all
}

func show(table *doc.Table) string {
	var rows []string
	for _, row := range table.Rows {
		var texts []string
		for _, cell := range row.Cells {
			text := cell.Text
			for _, link := range cell.Links {
				text += "→" + link.Title
			}
			texts = append(texts, text)
		}
		rows = append(rows, strings.Join(texts, "|"))
	}
	return strings.Join(rows, "; ")
}

func TestApply(t *testing.T) {
	const first, last = "1990–91|Larks|4; ", `; 1992–93|"|9`
	const unchanged = first + "1991–92|Owls→Owl|7" + last
	owls := cells("year=1991-92")
	for name, test := range map[string]struct {
		Correction
		want, problem string
	}{
		"a text, found as it is typed": {Correction{Row: owls, Set: cells("GOALS=8")}, first + "1991–92|Owls→Owl|8" + last, ""},
		"a text loses the old link":    {Correction{Row: owls, Set: cells("Team=Wrens")}, first + "1991–92|Wrens|7" + last, ""},
		"a link keeps the text":        {Correction{Row: owls, Link: cells("Team=owls_F.C.")}, first + "1991–92|Owls→Owls F.C.|7" + last, ""},
		"no link":                      {Correction{Row: owls, Link: cells("Team=")}, first + "1991–92|Owls|7" + last, ""},
		"a drop keeps the ditto true":  {Correction{Row: owls, Drop: true}, first + "1992–93|Owls→Owl|9", ""},
		"in a section": {
			Correction{Section: "league", Row: cells("Team=Larks"), Set: cells("Goals=")}, "1990–91|Larks|; 1991–92|Owls→Owl|7" + last, "",
		},
		"several rows": {Correction{Row: cells("Team=Larks"), Drop: true}, unchanged, `Goals: "4"} under "Cup"`},
		"a changed cell": {
			Correction{Row: cells("Year=1991–92|Goals=6"), Drop: true}, unchanged, `nearest is {Year: "1991–92", Goals: "7", Team: "Owls"}`,
		},
		"under a caption": {Correction{Section: "senior games", Row: cells("Team=Larks"), Drop: true}, "1991–92|Owls→Owl|7" + last, ""},
		"a renamed heading": {
			Correction{Section: "Seasons", Row: owls, Drop: true}, unchanged,
			`has the wrong section "Seasons": its row {year: "1991-92"} is under "League" (caption "Senior games").`,
		},
		"another table's heading": {Correction{Section: "Cup", Row: owls, Drop: true}, unchanged, `has the wrong section "Cup"`},
		"a wrong header to set": {
			Correction{Row: owls, Set: cells("Goal=8")}, unchanged,
			`finds its row {year: "1991-92"} under "League" (caption "Senior games"), ` +
				`but that table has no column "Goal"; did you mean Goals?`,
		},
		"a wrong header to link":    {Correction{Row: owls, Link: cells("Club=Owl")}, unchanged, `but that table has no column "Club"`},
		"a wrong header in the row": {Correction{Row: cells("Club=Owls"), Drop: true}, unchanged, `whose table has no column "Club"`},
		"a wrong section and header": {
			Correction{Section: "Cup", Row: owls, Set: cells("Goal=8")}, unchanged, `"Senior games"), whose table has no column "Goal"`,
		},
		"a wrong section and row": {
			Correction{Section: "Seasons", Row: cells("Team=Owl"), Drop: true}, unchanged,
			`"Seasons", which is no table's heading or caption`,
		},
		"nothing like it": {Correction{Row: cells("Team=Zebu"), Drop: true}, unchanged, "No row of the page is like it"},
	} {
		t.Run(name, func(t *testing.T) {
			test.Page = "https://en.wikipedia.org/wiki/Ada_Quill"
			d := career()
			corrected, outcomes := NewSet([]Correction{test.Correction}).Apply(d)
			if got := show(corrected.Tables[0]); got != test.want {
				t.Errorf("got  %s\nwant %s", got, test.want)
			}
			if problem := outcomes[0].Problem; !strings.Contains(problem, test.problem) || (problem == "") != (test.problem == "") {
				t.Errorf("the problem is %q, want %q", problem, test.problem)
			}
			if !reflect.DeepEqual(d, career()) {
				t.Error("the document itself has changed")
			}
		})
	}
}

func TestCorrectionsFindTheirRowsOnThePageAsItIs(t *testing.T) {
	corrected, outcomes := NewSet([]Correction{
		{Page: "Another page", Row: cells("Goals=7"), Drop: true},
		{Page: "Ada Quill", Row: cells("Goals=7"), Set: cells("Goals=9")},
		{Page: "Ada Quill", Row: cells("Goals=9"), Drop: true},
		{Page: "Ada Quill", Row: cells("Team=Owls"), Set: cells("Year=1999|Goals=1")},
	}).Apply(career())
	if got, want := show(corrected.Tables[0]), "1990–91|Larks|4; 1991–92|Owls→Owl|9"; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
	if len(outcomes) != 3 || outcomes[1].Problem != "" || !strings.Contains(outcomes[2].Problem, "contradicts") {
		t.Errorf("the outcomes are %v", outcomes)
	}
}

func TestASpanDoesNotShowTheOldTextAgain(t *testing.T) {
	d := page(grid("League", "Year|Team|Team", "1990|Larks|<"))
	corrected, _ := NewSet([]Correction{{Page: d.Title, Row: cells("Year=1990"), Set: cells("Team=Owls")}}).Apply(d)
	if got := show(corrected.Tables[0]); got != "1990|Owls|Owls" {
		t.Error(got)
	}
}

func TestBothLayoutsOfATurnedTableAreCorrected(t *testing.T) {
	turned := reshape.Transpose(grid("Climate", "Month|Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec",
		"Mean high °C|1|2|3|4|5|6|7|8|9|10|11|12", "Rainfall mm|21|22|23|24|25|26|27|28|29|30|31|32"))
	if turned.Untransposed == nil {
		t.Fatal("the table was not turned")
	}
	corrected, _ := NewSet([]Correction{
		{Page: "Ada Quill", Row: cells("Month=Feb"), Set: cells("Rainfall mm=99")},
		{Page: "Ada Quill", Row: cells("Month=Mar"), Drop: true},
	}).Apply(page(turned))
	want := "Mean high °C|1|2||4|5|6|7|8|9|10|11|12; Rainfall mm|21|99||24|25|26|27|28|29|30|31|32"
	if got := show(corrected.Tables[0].Untransposed); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestIdentifyPrefersNamesToRanksAndHeadings(t *testing.T) {
	d := page(grid("Peaks", "Rank|Name|Height|Range|Notes", "1|Tor|1,200 m|East|Steep", "2|Fell|900 m|East|"))
	got, _ := NewFinder(d).Identify(Correction{Set: cells("Height=901 m")}, Place{d.Tables[0], 1})
	if got.Section != "" || !slices.Equal(got.Row, cells("Name=Fell|Height=900 m")) {
		t.Errorf("got %+v", got)
	}
	d = career()
	if got, isUnique := NewFinder(d).Identify(Correction{Drop: true}, Place{d.Tables[1], 0}); !isUnique || got.Section != "Cup" {
		t.Errorf("got %+v", got)
	}
}

func TestIdentifyTellsTablesApartByTheirCaptions(t *testing.T) {
	d := page(grid("Cup", "Year|Team", "1990|Larks"), grid("Cup", "Year|Team", "1990|Larks"))
	d.Tables[0].Title, d.Tables[1].Title = "Men", "Women"
	if got, isUnique := NewFinder(d).Identify(Correction{Drop: true}, Place{d.Tables[1], 0}); !isUnique || got.Section != "Women" {
		t.Errorf("got %+v", got)
	}
}

// A correction that is made for a row changes that row alone, also after another is inserted above it.
func FuzzCorrection(f *testing.F) {
	f.Add("Year|Team|Goals\n1990|Larks|4\n1991|Owls|7\n1992|\"|7", uint8(1), uint8(2), "8", false)
	f.Add("A|A|\nx|<|<\nx||y\nx||y", uint8(0), uint8(1), "one\ntwo", false)
	f.Add("Name|name*\n†|[1]\n—|-", uint8(1), uint8(0), "", true)
	f.Fuzz(func(t *testing.T, text string, row, column uint8, value string, drops bool) {
		const inserted = "a new row"
		lines := strings.Split(text, "\n")
		if len(lines) < 2 || len(text) > 2000 || strings.Contains(fold(text), fold(inserted)) {
			return
		}
		d := page(grid("League", lines...))
		table := d.Tables[0]
		at, col := int(row)%len(table.Rows), int(column)%len(table.Columns)
		c := Correction{Drop: drops}
		if !drops {
			c.Set = []Cell{{table.Columns[col].Key, value}}
		}
		c, isUnique := NewFinder(d).Identify(c, Place{table, at})
		if !isUnique || c.Check() != nil {
			return
		}
		newRow := strings.Repeat(inserted+"|", len(table.Columns))
		edited := page(grid("League", slices.Insert(lines, 1, newRow)...))
		before := show(edited.Tables[0])
		corrected, outcomes := NewSet([]Correction{c}).Apply(edited)
		got := corrected.Tables[0]
		if outcomes[0].Problem != "" || len(got.Corrected) != 1 || show(edited.Tables[0]) != before {
			t.Fatalf("%+v: %v, %+v", c, outcomes, got.Corrected)
		}
		if drops {
			if len(got.Rows) != len(table.Rows) || got.Corrected[0].Was.Text != wholeRow(table.Rows[at]).Text {
				t.Fatalf("%+v leaves %s", c, show(got))
			}
			return
		}
		for i, row := range got.Rows {
			isSame := slices.Equal(row.Cells, edited.Tables[0].Rows[i].Cells)
			if isSame == (i == at+1) || !isSame && row.Cells[col].Text != value {
				t.Fatalf("%+v leaves %s", c, show(got))
			}
		}
	})
}
