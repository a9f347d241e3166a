package recipe

import (
	"regexp"
	"strings"
	"testing"

	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/model/doc"
)

// plainPage knows no class.
type plainPage string

func (p plainPage) Title() string                   { return string(p) }
func (p plainPage) Topic() string                   { return string(p) }
func (plainPage) Shows(_, _ string, _ rdf.IRI) bool { return false }
func (plainPage) Seems(string, rdf.IRI) bool        { return false }

var writtenLink = regexp.MustCompile(`\[([^\[\]]+)\]`)

// cellOf takes a text whose links stand in square brackets.
func cellOf(written string) *doc.Cell {
	cell, from := &doc.Cell{}, 0
	for _, at := range writtenLink.FindAllStringSubmatchIndex(written, -1) {
		title := written[at[2]:at[3]]
		cell.Text += written[from:at[0]]
		cell.Links = append(cell.Links, doc.Link{Start: len(cell.Text), End: len(cell.Text) + len(title), Title: title})
		cell.Text += title
		from = at[1]
	}
	cell.Text += written[from:]
	return cell
}

// describe parts the cells by "|", and gives each link's title after its cell.
func describe(cells []*doc.Cell) string {
	var texts []string
	for _, cell := range cells {
		text := cell.Text
		for _, link := range cell.Links {
			text += "<" + link.Title + ">"
		}
		texts = append(texts, text)
	}
	return strings.Join(texts, "|")
}

// fieldOf compiles a recipe of one column. It is nil if the column has a fault.
func fieldOf(column Column) *Field {
	column.Name, column.Headers = "c", list("C")
	r := &Recipe{Name: "r", Columns: []Column{column}}
	if len(r.Check()) > 0 {
		return nil
	}
	return Compile(r, "en").Fields[0]
}

func list(texts ...string) []string { return texts }

func TestClean(t *testing.T) {
	const details = "[Salt]\nReleased: 2000\nLabel:\n[Heron]\nOrm\nFormat: CD"
	for _, c := range []struct {
		Column
		cell, want string // groups follow after " + "
	}{
		{Column{Split: list("/")}, "Eve / [AC/DC] / Ann (voice/motion)//", "Eve|AC/DC<AC/DC>|Ann (voice/motion)"},
		{Column{Split: list(",", " and ")}, "A, B and C", "A|B|C"},
		{Column{Labels: list("released")}, details, "2000"},
		{Column{Labels: list("Label")}, details, "Heron<Heron>|Orm"},
		{Column{Labels: list("(first)")}, details, "Salt<Salt>"},
		{Column{Labels: list("Length")}, details, ""},
		{Column{Pattern: `\d+`}, "about 12 km", "12"},
		{Column{Pattern: `by (.*)`}, "Sung by [Bo Lind]", "Bo Lind<Bo Lind>"},
		{Column{Pattern: `(?P<home>.*) v (?P<away>.*)`}, "[Orm] v Elm", "Orm v Elm<Orm> + Orm<Orm> + Elm"},
		{Column{Pattern: `(?P<c>\w+)( \((?P<note>.*)\))?`}, "Eve", "Eve + "},
		{Column{Replace: []Replacement{{"U.S.", "US"}}}, "[u.s.]", "US<u.s.>"},
		{Column{Replace: []Replacement{{"N", "dbr:North_Sea"}}}, "N", "North Sea<North Sea>"},
		{Column{Split: list("/"), Replace: []Replacement{{"*producer", ""}}}, "Eve / Co-producer", "Eve"},
		{Column{Links: list("dbr:* Cup")}, "[Orm] won the [Elm Cup]", "Elm Cup<Elm Cup>"},
	} {
		field := fieldOf(c.Column)
		pieces := field.Clean(cellOf(c.cell))
		got := describe(field.PickLinks(pieces.Own, plainPage("Page")))
		for _, group := range pieces.Groups {
			got += " + " + describe(group)
		}
		if got != c.want {
			t.Errorf("%q: got %q, want %q", c.cell, got, c.want)
		}
	}
}

func TestValues(t *testing.T) {
	for _, c := range []struct {
		pattern, text, title string
		want                 bool
	}{
		{"Full name", "FULL  NAME[1]", "", true},
		{"Title", "Titles", "", false},
		{"Norway", "NOR", "Norway", true},
		{"*producer", "Executive Producer†", "", true},
		{"*won*", "two nods", "", false},
		{"a*b*b", "ab", "", false},
		{"* / Goals", "Cup/Goals", "", true},
		{"<title>", "Title", "", true},
		{"dbr:List_of*", "more", "List of films", true},
		{"dbr:List_of*", "List of films", "", false},
		{"*", "", "", false},
	} {
		if got := NewValues(list(c.pattern), "en").Has(c.text, c.title, plainPage("Page")); got != c.want {
			t.Errorf("%q has %q <%s>: got %v", c.pattern, c.text, c.title, got)
		}
	}
}

func tableOf(headers string, section ...string) *doc.Table {
	table := &doc.Table{Section: doc.Section{Path: section}, Rows: make([]doc.Row, 1)}
	for name := range strings.SplitSeq(headers, "|") {
		table.Columns = append(table.Columns, doc.Column{Header: name, Key: name})
		table.Rows[0].Cells = append(table.Rows[0].Cells, cellOf("x"))
	}
	return table
}

func TestChoose(t *testing.T) {
	work, role := Column{Name: "work", Headers: list("Title", "Film")}, Column{Name: "role", Headers: list("Role*")}
	set := NewSet([]Recipe{
		{Name: "off", Skip: true, Columns: []Column{work}},
		{Name: "credits", Columns: []Column{work, role}, Guard: Guard{Unless: []Condition{{HeaderTerm, list("Result")}}}},
		{Name: "plays", Sections: list("Stage*"), Columns: []Column{work, role, {Name: "house", Headers: list("House"), Optional: true}}},
		{Name: "goals", Columns: []Column{
			{Name: "goals", Headers: list("{cup} / Goals")}, {Name: "apps", Headers: list("{cup} / Apps")}, {Name: "cup", Drop: list("Total")},
		}},
	}, "en")
	for _, c := range []struct {
		table *doc.Table
		want  string // the recipe and its points, or else the near misses
	}{
		{tableOf("Year|FILM|Role(s)"), "credits"},
		{tableOf("Title|Role", "Stage"), "credits"},
		{tableOf("Title|Role|House", "Stage work", "1990s"), "plays"},
		{tableOf("League / Apps|League / Goals|FA Cup / Goals|Total / Goals"), "goals League FA Cup"},
		{tableOf("Title|Part"), "credits without the column role;"},
		{tableOf("Title|Role|Result"), "credits with a header that `unless` names;plays with another section;"},
		{tableOf("No.|Title|Writer|Length|Notes"), ""},
	} {
		got := ""
		if match := set.Choose(c.table, plainPage("Page")); match != nil {
			got = match.Name
			for _, point := range match.Points {
				got += " " + point.Cells[0].Text
			}
		} else {
			for _, miss := range set.Misses(c.table, plainPage("Page")) {
				got += miss.Recipe + " " + miss.Reason + ";"
			}
		}
		if got != c.want {
			t.Errorf("%v: got %q, want %q", c.table.Columns, got, c.want)
		}
	}
}

func TestParseLine(t *testing.T) {
	for text, want := range map[string]string{
		" work\tstarring  topic . ": "work|starring|topic",
		`row dbp:a "b \" c"`:        `row|dbp:a|"b \" c"`,
		"work starring":             "",
		"row dbp:a two words":       "",
		`row dbp:a "open`:           "",
	} {
		got := ""
		if line, err := ParseLine(text); err == nil {
			got = line.Subject + "|" + line.Property + "|" + line.Object
		}
		if got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestApproachesAmongManyRecipes(t *testing.T) {
	recipes := make([]Recipe, 50)
	for i := range recipes {
		recipes[i] = Recipe{Name: "explored", Columns: []Column{{Name: "work", Headers: list("Titel")}}}
	}
	recipes[7].Name, recipes[7].Preferred = "mine", true
	got := NewSet(recipes, "en").Approaches(tableOf("Year|Title"), plainPage("Page"))
	if len(got) != 1 || got[0].Recipe != "mine" || got[0].Reason != `has "Title" where the column work wants "Titel"` {
		t.Errorf("got %+v", got)
	}
}

func TestLettersRuleOutNoTextThatFoldsToAValue(t *testing.T) {
	for pattern, text := range map[string]string{
		"Café": "Cafe\u0301", "kelvin": "\u212aelvin", "*izmir*": "İzmir Open", "Role": "Role[a]", "*–*": "2001–02", "фильм": "Фильм",
	} {
		if !NewValues(list(pattern), "en").HasText(text) {
			t.Errorf("%q does not match %q", pattern, text)
		}
	}
}
