package sheet

import (
	"encoding/csv"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// listed gives a line for each row, and one for each new set of headers.
func listed(content string, options Options) (string, error) {
	var lines, headers []string
	for row, err := range Rows(strings.NewReader(content), options) {
		if err != nil {
			return strings.Join(lines, " // "), err
		}
		if !slices.Equal(headers, row.Table.Headers) {
			headers = row.Table.Headers
			lines = append(lines, "["+strings.Join(headers, "|")+"]")
		}
		lines = append(lines, strings.Join(row.Cells, "|"))
	}
	return strings.Join(lines, " // "), nil
}

func expect(t *testing.T, name, content string, options Options, want string) {
	t.Helper()
	if got, err := listed(content, options); err != nil || got != want {
		t.Errorf("%s: %v\n got %.900s\nwant %.900s", name, err, got, want)
	}
}

func expectRefusal(t *testing.T, content string, options Options, want string) {
	t.Helper()
	if _, err := listed(content, options); err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want %q", err, want)
	}
}

func TestHeaders(t *testing.T) {
	const lands = "[Town|Land] // Rome|Italy // Bonn|Germany"
	for name, c := range map[string]struct{ text, want string }{
		"a title over words": {"Towns,\nTown,Land\nRome,Italy\nBonn,Germany", lands},
		"a blank first line": {",\nTown,Land\nRome,Italy\nBonn,Germany", lands},
		"empty margins":      {",,,\n,Town,Land,\n,Rome,Italy,\n,Bonn,Germany,", lands},
		"joined files":       {"\uFEFF\"Town\",Land\nRome,Italy\n\uFEFF\"Town\",Land\nBonn,Germany", lands},
		"many titles":        {"A\nB\nC\nD\nTown;Land\nRome;Italy\nBonn;Germany", lands},
		"a title over years": {"People,,\nLand,2019,2020\nItaly,59,58", "[Land|2019|2020] // Italy|59|58"},
		"facts above":        {"Report,,,\nSource:,us,,\n,,,\na,b,c,d\ne,f,g,h", "[a|b|c|d] // e|f|g|h"},
		"blank and alike":    {",Team,team\n1,a,b", "[column1|Team|team (2)] // 1|a|b"},
		"a note":             {"a,b\n1,2\n\nAs of May", "[a|b] // 1|2 // As of May|"},
		"one column":         {"Name\nName\nAda", "[Name] // Name // Ada"},
		"decomposed":         {"Town\nForli\u0300", "[Town] // Forlì"},
		"two levels":         {"Club,League,,Cup,\n,Apps,Goals,Apps,Goals\nAjax,1,2,3,4", "[Club|League / Apps|League / Goals|Cup / Apps|Cup / Goals] // Ajax|1|2|3|4"},
		"no second level":    {",a,b\nAda,n/a,n/a\nBo,1,2", "[column1|a|b] // Ada|n/a|n/a // Bo|1|2"},
		"a sparse first row": {"a,b,c,d\n1,,,\nw,x,y,z\nw,x,y,z", "[a|b|c|d] // 1||| // w|x|y|z // w|x|y|z"},
	} {
		expect(t, name, c.text, Options{}, c.want)
	}
}

func TestLateCellsGetColumns(t *testing.T) {
	expect(t, "late", ",a,b,\n"+strings.Repeat(",1,2\n", sampled)+",1,2,3\n0,1,2\n", Options{},
		"[a|b]"+strings.Repeat(" // 1|2", sampled)+" // [a|b|column3] // 1|2|3 // [a|b|column3|column4] // 1|2||0")
}

func TestOptions(t *testing.T) {
	expect(t, "header row", "a,b\n\nc,d\n1,2", Options{HeaderRow: 3}, "[c|d] // 1|2")
	expect(t, "no header", "1,2\n3,4", Options{HeaderRow: NoHeader}, "[column1|column2] // 1|2 // 3|4")
	expect(t, "encoding", "Town\nForl\xec", Options{Encoding: "latin1"}, "[Town] // Forlì")
	expect(t, "tabs", "Name\nBird, Larry\nNash, Steve", Options{Tabs: true}, "[Name] // Bird, Larry // Nash, Steve")
	expect(t, "no tabs", "a,b\n1,2", Options{Tabs: true}, "[a|b] // 1|2")
	expectRefusal(t, "a\n\n1", Options{HeaderRow: 2}, "line 2 has no text")
	expectRefusal(t, "a\n1", Options{HeaderRow: 9}, "line 9 has no text")
	expectRefusal(t, "a", Options{Encoding: "runes"}, "no known encoding")
	expectRefusal(t, "a\n\"x\n\xec\"", Options{Encoding: "utf-8"}, "line 3 is not UTF-8; name its encoding")
}

// The text is longer than what the splitter holds at once.
func TestLongTextRoundTrip(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	pieces := []string{"é", "a,b", `"`, "x\ny", strings.Repeat("z", 9000)}
	rows := [][]string{{"n", "text"}}
	for i := range 3000 {
		rows = append(rows, []string{fmt.Sprint(i), pieces[random.IntN(5)] + pieces[random.IntN(5)] + pieces[random.IntN(5)]})
	}
	var text strings.Builder
	writer := csv.NewWriter(&text)
	writer.UseCRLF = true
	if err := writer.WriteAll(rows); err != nil || text.Len() < 3*maxRowSize {
		t.Fatal(text.Len(), err)
	}
	line := 2
	for row, err := range Rows(strings.NewReader(text.String()), Options{}) {
		if rows = rows[1:]; err != nil || row.Line != line || !slices.Equal(row.Cells, rows[0]) {
			t.Fatalf("line %d: got line %d, %.40q, %v", line, row.Line, row.Cells, err)
		}
		line += 1 + strings.Count(row.Cells[1], "\n")
	}
	if len(rows) != 1 {
		t.Errorf("%d rows are missing", len(rows)-1)
	}
}
