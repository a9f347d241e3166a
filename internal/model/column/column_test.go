package column

import (
	"cmp"
	"regexp"
	"strings"
	"testing"

	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/record"
	"github.com/wikitab/wikitab/internal/model/value"
)

var wikiLink = regexp.MustCompile(`\[\[(?:([^]|]*)\|)?([^]]*)\]\]`)

// cellOf makes a cell of a text with links such as [[Title]] and [[Title|text]].
func cellOf(markup string) *doc.Cell {
	cell := &doc.Cell{}
	for {
		at := wikiLink.FindStringSubmatchIndex(markup)
		if at == nil {
			cell.Text += markup
			return cell
		}
		parts := wikiLink.FindStringSubmatch(markup)
		start := len(cell.Text) + at[0]
		cell.Text += markup[:at[0]] + parts[2]
		cell.Links = append(cell.Links, doc.Link{Start: start, End: len(cell.Text), Title: cmp.Or(parts[1], parts[2])})
		markup = markup[at[1]:]
	}
}

// tableOf makes a table of columns, each written as "Header: cell; cell".
func tableOf(columns ...string) *doc.Table {
	table := &doc.Table{}
	for _, column := range columns {
		name, cells, _ := strings.Cut(column, ": ")
		table.Columns = append(table.Columns, doc.Column{Header: name, Key: name})
		for i, markup := range strings.Split(cells, "; ") {
			if i == len(table.Rows) {
				table.Rows = append(table.Rows, doc.Row{})
			}
			table.Rows[i].Cells = append(table.Rows[i].Cells, cellOf(markup))
		}
	}
	return table
}

func read(language string, table *doc.Table) []Column {
	return Read(&doc.Document{Language: language}, table)
}

// show writes a column's values: "text" in quotes, a <resource>, and any other after its type. A {note} follows in braces.
func show(c *Column) string {
	names := map[Type]string{
		Integer: "int", Decimal: "dec", Year: "year", Date: "date",
		Day: "day", Clock: "clock", Duration: "duration", Gap: "gap", Elapsed: "elapsed",
	}
	var all []string
	for _, v := range c.Values() {
		text := names[v.Type] + " " + v.Parsed.Lexical
		switch {
		case v.HasParts:
			text = "parts " + v.Parsed.Lexical
		case v.Type == Text:
			text = `"` + v.Core + `"`
		case v.Type == Resource:
			text = "<" + v.Title + ">"
		case v.Parsed.Unit != nil:
			text += " " + v.Parsed.Unit.Name
		case v.Parsed.Percent:
			text += "%"
		}
		if v.Note != "" {
			text += " {" + v.Note + "}"
		}
		all = append(all, text)
	}
	return strings.Join(all, ", ")
}

type example struct{ why, language, column, want string }

func check(t *testing.T, examples []example) {
	t.Helper()
	for _, e := range examples {
		t.Run(e.why, func(t *testing.T) {
			if got := show(&read(e.language, tableOf(e.column))[0]); got != e.want {
				t.Errorf("%s\n got %s\nwant %s", e.column, got, e.want)
			}
		})
	}
}

func TestNumbers(t *testing.T) {
	check(t, []example{
		{"whole", "en", "Goals: 3; −2; 1,250", "int 3, int -2, int 1250"},
		{"one fraction makes all decimal", "en", "Mass: 3; 4.5", "dec 3, dec 4.5"},
		{"blanks give nothing", "en", "Goals: 3; —; ; 4", "int 3, int 4"},
		{"a word among numbers", "en", "Goals: 3; none; 4", `int 3, "none", int 4`},
		{"a number among words", "en", "Result: won; lost; 4", `"won", "lost", int 4`},
		{"placeholders do not count", "en", "Goals: 3; ?; N/A; TBD", `int 3`},
		{"a leading zero makes codes", "en", "Agent: 007; 12; 13", `"007", "12", "13"`},
		{"a header makes codes", "en", "Zip: 10115; 20095", `"10115", "20095"`},
		{"a header makes names", "en", "Title: 21; 25", `"21", "25"`},
		{"versions", "en", "Build: 1.2; 1.3; 1.3.1", `"1.2", "1.3", "1.3.1"`},
		{"shares", "en", "Share: 12%; 7.5%", "dec 12%, dec 7.5%"},
		{"a stray share", "en", "Goals: 3; 4; 5%", `int 3, int 4, int 5%`},
		{"measures", "en", "Span: 12 km; 6 ft 2 in", "int 12 kilometre, int 74 inch"},
		{"weight classes", "en", "Event: 60 kg; 72 kg", `"60 kg", "72 kg"`},
		{"m under a length", "en", "Height: 5m; 7m", "int 5 metre, int 7 metre"},
		{"m may be millions", "en", "Sales: 5m; 7m", `"5m", "7m"`},
		{"money", "en", "Fee: £5m; $2 million", "int 5000000 poundSterling, int 2000000 usDollar"},
		{"arrows under a change", "en", "Change: ▲ 3; ▼ 2", "int 3, int -2"},
		{"a fall may be a trend", "en", "Seats: ▲ 3; ▼ 2", `int 3, "▼ 2"`},
		{"a time in doubt stays text", "en", "Finish: 3rd; 3:45", `int 3, "3:45"`},
	})
}

func TestDecimalMark(t *testing.T) {
	check(t, []example{
		{"by English", "en", "Mass: 12.400; 13.500", "dec 12.400, dec 13.500"},
		{"by Portuguese", "pt", "Massa: 12.400; 13.500", "int 12400, int 13500"},
		{"the column outvotes the language", "pt", "Massa: 12.400; 3.5", "dec 12.400, dec 3.5"},
		{"votes are whole", "en", "Votes: 12.400; 13.500", "int 12400, int 13500"},
		{"but not their average", "en", "Average votes: 12.400; 13.500", "dec 12.400, dec 13.500"},
		{"a lone slip", "en", "Mass: 768,442; 857.777; 912,003", `int 768442, "857.777", int 912003`},
		{"a list among whole numbers", "en", "Rounds: 1,2; 3; 4", `"1,2", int 3, int 4`},
	})
	table := tableOf("Mass: 12.400; 13.500", "Rate: 1,5; 2,25")
	if got := show(&read("en", table)[0]); got != "int 12400, int 13500" {
		t.Errorf("beside decimal commas: %s", got)
	}
}

func TestYearsAndDates(t *testing.T) {
	check(t, []example{
		{"by the header", "en", "Founded: 1204; 987", "year 1204, year 987"},
		{"by another language's header", "en", "Jahr: 1204; 1310", "year 1204, year 1310"},
		{"three recent ones", "en", "Won: 1990; 1994; 2002", "year 1990, year 1994, year 2002"},
		{"two are too few", "en", "Won: 1990; 1994", "int 1990, int 1994"},
		{"remote ones", "en", "Won: 1204; 1994; 2002", "int 1204, int 1994, int 2002"},
		{"by a link", "en", "Won: [[1204 in art|1204]]; 1310", "year 1204, year 1310"},
		{"counts", "en", "Attendance: 1990; 1994; 2002", "int 1990, int 1994, int 2002"},
		{"lengths", "en", "Elevation: 1990; 1994; 2002", "int 1990, int 1994, int 2002"},
		{"another era", "en", "Year (BC): 1204; 1310", `"1204", "1310"`},
		{"each precision", "en", "Held: 4 May 2001; June 2002; 2003", "date 2001-05-04, date 2002-06, year 2003"},
		{"own and English months", "it", "Data: 4 maggio 2001; 5 May 2001", "date 2001-05-04, date 2001-05-05"},
		{"over two lines", "en", "Held: 4 May\n2001", "date 2001-05-04"},
		{"order in doubt", "en", "Held: 03/04/2001", `"03/04/2001"`},
		{"order by the language", "fr", "Tenu: 03/04/2001", "date 2001-04-03"},
		{"order by the column", "fr", "Tenu: 03/04/2001; 12/25/2001", "date 2001-03-04, date 2001-12-25"},
		{"both orders", "fr", "Tenu: 03/04/2001; 12/25/2001; 25/12/2001", `"03/04/2001", date 2001-12-25, date 2001-12-25`},
		{"a month is no amount", "en", "Date: 10.2001; 11.2001", `"10.2001", "11.2001"`},
		{"seasons", "en", "Season: 2011–12; [[2012–13 Cup|2012–13]]", `parts 2011, <2012–13 Cup>`},
	})
}

func TestLinks(t *testing.T) {
	check(t, []example{
		{"one", "en", "Club: [[Larks F.C.|Larks]]; Wrens", `<Larks F.C.>, "Wrens"`},
		{"several", "en", "Cast: [[Al Roe]], [[Bo Lee]] and [[Cy Ash]]", "<Al Roe>, <Bo Lee>, <Cy Ash>"},
		{"in prose", "en", "Notes: Sold to [[Larks]]", `"Sold to Larks"`},
		{
			"names with their schools", "en",
			"Goalkeeper: [[Al Orm]], [[Elm College|Elm]]; [[Bo Lind]], [[Ashby University|Ashby]]; [[Cy Moss]], [[Fen Owls|Fen]]",
			"<Al Orm> {Elm}, <Bo Lind> {Ashby}, <Cy Moss> {Fen}",
		},
		{"a name with its country", "en", "Silver: [[Al Orm]], [[Poland]]", "<Al Orm> {Poland}"},
		{"a list of countries", "en", "Allies: [[Old Norland]], [[Poland]]; [[France]]", "<Old Norland>, <Poland>, <France>"},
		{"a place in its region", "en", "Venue: [[Elm Park]], [[Ashby]]", "<Elm Park> {Ashby}"},
		{"an opponent", "en", "Opponent: at [[Larks]]", "<Larks> {at}"},
		{"shared with the same text", "en", "Club: [[Larks]]; Larks; Larks (loan)", "<Larks>, <Larks>, <Larks> {loan}"},
		{"not with another version", "en", "Hit: [[Salt]]; Salt (live)", `<Salt>, "Salt" {live}`},
		{"not if it has two targets", "en", "Club: [[A|Larks]]; [[B|Larks]]; Larks", `<A>, <B>, "Larks"`},
		{"a number that is a name", "en", "Work: [[1917 (film)|1917]]", "<1917 (film)>"},
		{"a number that is a number", "en", "Goals: [[7 (number)|7]]; 8", "int 7, int 8"},
		{"a score", "en", "Result: [[2001 Cup Final|2–1]]", `"2–1"`},
		{"a hidden list", "en", "By: [[List of judges of Al Roe|Al Roe]]", `"Al Roe"`},
		{"a list by its name", "es", "Ver: [[Anexo:Ríos|Ríos]]", "<Anexo:Ríos>"},
		{"a hidden result", "en", "Open: [[2004 Ashby Open|QF]]", "<2004 Ashby Open>"},
		{"a hidden code", "en", "Race: [[2004 Ashby Open|VEL]]", "<2004 Ashby Open> {VEL}"},
	})
	for title, want := range map[string]bool{
		"Sweden": false, "Sweden at the Games": true, "Sweden in the 2006 Cup": true, "Sweden Athletic F.C. 1909": false,
	} {
		if got := (&Value{Core: "Sweden", Title: title}).Indirect(); got != want {
			t.Errorf("Indirect is %v for %s", got, title)
		}
	}
}

func TestLinesNotesAndMarks(t *testing.T) {
	check(t, []example{
		{"a note", "en", "Goals: 12 (3); 4 [a] (b)", "int 12 {3}, int 4 {a; b}"},
		{"marks", "en", "Goals: 12*; †4; 5²", "int 12 {*}, int 4, int 5"},
		{"a power is no mark", "en", "Area: 12 km²", "int 12 squareKilometre"},
		{"a value a line", "en", "Cast: Al Roe\nBo Lee", `"Al Roe", "Bo Lee"`},
		{"a wrapped phrase", "en", "Post: Keeper of\nThe Seal", `"Keeper of The Seal"`},
		{"a note on its own line", "en", "Goals: 12\n(3)", "int 12 {3}"},
		{"a quoted title", "en", `Song: "Salt"`, `"Salt"`},
	})
}

func TestHeaderUnitAndScale(t *testing.T) {
	columns := read("en", tableOf("Area (km²): 12", "Viewers (millions): 3", "Cost per 1000: 4", "Gross (m): $5"))
	for i, want := range []struct {
		unit  string
		power int32
	}{{"squareKilometre", 0}, {"", 6}, {"", 0}, {"usDollar", 6}} {
		if c := &columns[i]; c.Unit != value.UnitNamed(want.unit) || c.Power != want.power {
			t.Errorf("%s has the unit %v and the power %d", c.Header, c.Unit, c.Power)
		}
	}
	table := tableOf("Sales: $12; $3 billion")
	table.Title = "Sales in millions"
	if c := &read("en", table)[0]; !c.Unscaled || show(c) != `"$12", int 3000000000 usDollar` {
		t.Errorf("under a title with a scale: %s", show(c))
	}
}

func TestBareDollar(t *testing.T) {
	for want, pages := range map[string][]doc.Document{
		"int 5 usDollar": {{Language: "en", Title: "Ohio"}},
		`"$5"`:           {{Language: "en", Title: "Toronto Larks"}, {Language: "en", OtherDollars: true}, {Language: "es"}},
	} {
		for _, page := range pages {
			if got := show(&Read(&page, tableOf("Fee: $5"))[0]); got != want {
				t.Errorf("%s %q: got %s, want %s", page.Language, page.Title, got, want)
			}
		}
	}
}

func TestSpreadsheets(t *testing.T) {
	commas := doc.Sheet{Decimal: record.LikelyComma}
	whole := doc.Sheet{Whole: func() []value.Tally { return []value.Tally{{All: 9, Numbers: 9, Fractions: 1}} }}
	for _, e := range []struct {
		example
		sheet  doc.Sheet
		doubts int
	}{
		{example: example{"years may be prices", "en", "Won: 1990; 1994; 2002", "int 1990, int 1994, int 2002"}},
		{example: example{"years by the header", "en", "Year: 1990; 1994", "year 1990, year 1994"}},
		{example: example{"an accountant's minus", "en", "Net: (300.25); 12.50-; 4", "dec -300.25, dec -12.50, dec 4"}},
		{example: example{"doubtful years", "en", "Year: (1990); 1994", `"(1990)", year 1994`}},
		{example: example{"an exponent", "en", "Dose: 1.5E-03", "dec 0.0015"}},
		{example: example{"a time of day", "en", "Seen: 2001-05-04 10:30", "date 2001-05-04T10:30:00"}},
		{example{"no order by the language", "fr", "Vu: 03/04/2001", `"03/04/2001"`}, commas, 1},
		{example{"file and language agree", "pt", "Massa: 12.400", "int 12400"}, commas, 0},
		{example{"they disagree", "en", "Mass: 12.400", `"12.400"`}, commas, 1},
		{example{"a fraction in rows not at hand", "en", "Mass: 3", "dec 3"}, whole, 0},
	} {
		table := tableOf(e.column)
		table.Form, table.OfSheet = doc.SheetForm, e.sheet
		if c := &read(e.language, table)[0]; show(c) != e.want || c.Doubts != e.doubts {
			t.Errorf("%s: got %s with %d doubts, want %s", e.why, show(c), c.Doubts, e.want)
		}
	}
}

func TestSpansAndGroups(t *testing.T) {
	table := tableOf("Club: Larks; -; Absent", "Goals: 3; 4; -")
	table.Rows[1].Cells[0] = table.Rows[0].Cells[0]
	table.Rows[2].Cells[0].Across = true
	table.Rows[2].Cells[1] = table.Rows[2].Cells[0]
	table.Rows[0].Group = cellOf("[[North]]")
	columns := read("en", table)
	club, goals, group := &columns[0], &columns[1], &columns[2]
	if show(club) != `"Larks"` || len(club.Cells[1].Values) != 1 {
		t.Errorf("a cell over two rows must be in both, and count once: %s", show(club))
	}
	if club.Cells[2].Across != "Absent" || club.Filled() != 3 || goals.Filled() != 2 {
		t.Errorf("a cell across columns must be the first one's, and no value: %+v", club.Cells[2])
	}
	if group.Key != doc.Groups.Key || show(group) != "<North>" {
		t.Errorf("the last column is %s with %s", group.Key, show(group))
	}
}

func TestNamingColumn(t *testing.T) {
	columns := read("en", tableOf("Rank: 1; 2; 3", "Town: Ash; Elm; Oak", "Mayor: Al; Bo; Cy"))
	if columns[0].Naming || !columns[1].Naming || columns[2].Naming {
		t.Error("only the first column of names says what the rows are")
	}
	if read("en", tableOf("Town: Ash; Ash; Oak"))[0].Naming {
		t.Error("names that repeat do not say what the rows are")
	}
}

func TestReaderKeepsNothingOfTheLastTable(t *testing.T) {
	var reader Reader
	page := &doc.Document{Language: "en"}
	reader.Read(page, tableOf("Club: [[Larks]] (loan); [[Wrens]]; [[Owls]]", "Goals: 1.5; 2; 3"))
	c := &reader.Read(page, tableOf("Goals: —; 4"))[0]
	if show(c) != "int 4" || c.Cells[0].Filled() || c.HasNotes() {
		t.Errorf("got %s", show(c))
	}
}
