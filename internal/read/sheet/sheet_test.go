package sheet

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/wikitab/wikitab/internal/model/column"
	"github.com/wikitab/wikitab/internal/model/doc"
)

func show(s *Sheet) string {
	var texts []string
	for _, column := range s.Columns {
		texts = append(texts, column.Header)
	}
	lines := []string{strings.Join(texts, "|")}
	for _, row := range s.Rows {
		texts = texts[:0]
		for _, cell := range row.Cells {
			texts = append(texts, cell.Text)
		}
		lines = append(lines, strings.Join(texts, "|"))
	}
	return strings.Join(lines, " // ")
}

func TestRead(t *testing.T) {
	const plain, towns = "Town,Area\nForlì,228\nRome,1285\n", "Town|Area // Forlì|228 // Rome|1285"
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(plain, ",", "\t"))
	if err != nil {
		t.Fatal(err)
	}
	for name, c := range map[string]struct{ text, want string }{
		"plain":             {plain, towns},
		"BOM and CRLF":      {"\uFEFF" + strings.ReplaceAll(plain, "\n", "\r\n"), towns},
		"CR":                {strings.ReplaceAll(plain, "\n", "\r"), towns},
		"UTF-16 and tabs":   {wide, towns},
		"sep":               {"sep=:\n" + strings.ReplaceAll(plain, ",", ":"), towns},
		"padding":           {"Town , \"Area\" \n Forlì,\u00a0228\nRome,1285", towns},
		"empty rows":        {"\n\nTown,Area\n\nForlì,228\n,\nRome,1285\n\n", towns},
		"a title":           {"Towns of Italy\n" + plain, towns},
		"a padded title":    {"Towns of Italy,\nAs of May,\n" + plain, towns},
		"padded empty rows": {",\n" + plain, towns},
		"a title and a gap": {"Towns,\n,\nTown,Land\nRome,Italy\n", "Town|Land // Rome|Italy"},
		"a title's comma":   {"Towns, by area\n\na,b,c\n1,2,3\n4,5,6", "a|b|c // 1|2|3 // 4|5|6"},
		"decimal commas":    {"Town;Area, km2\nForlì;228,2\nRome;1285,3", "Town|Area, km2 // Forlì|228,2 // Rome|1285,3"},
		"one column":        {"Name\n\"Bird, Larry\"\nA; B\nC\n", "Name // Bird, Larry // A; B // C"},
		"only a header":     {"a,b", "a|b"},
		"ragged":            {"a,b,c\n1\n1,2,3,4\n1,2,3,,,", "a|b|c // 1|| // 1|2|3"},
		"closing commas":    {"Name\nAda,\nBo,\n", "Name // Ada // Bo"},
		"blank headers":     {",Town,\n1,Rome,Italy\n2,Bonn,Germany", "|Town| // 1|Rome|Italy // 2|Bonn|Germany"},
		"no header's text":  {",\nRome,Italy\nBonn,Germany", "| // Rome|Italy // Bonn|Germany"},
		"odd headers":       {"1,#\nRome,Italy\nBonn,Germany", "1|# // Rome|Italy // Bonn|Germany"},
		"quotes":            {"a,\"b\nc\"\n\"x,\"\"y\"\"\",\"\"\n", `a|b c // x,"y"|`},
		"stray quotes": {
			"a,b\n\"Weird Al\" Yankovic,6'2\"\n\"open,1\nnext,2\n\"shut\",3", `a|b // "Weird Al" Yankovic|6'2" // "open|1 // next|2 // shut|3`,
		},
	} {
		if sheet, err := Read(strings.NewReader(c.text), Options{}); err != nil {
			t.Errorf("%s: %v", name, err)
		} else if got := show(sheet); got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}

func TestOnlyTheStartOfALargeSheetIsRead(t *testing.T) {
	for text, want := range map[string]int{
		"a,b\n" + strings.Repeat("1,2\n", sampleCells):              sampleCells / 2,
		"a\n" + strings.Repeat(strings.Repeat("x", 1<<20)+"\n", 10): sampleBytes >> 20,
	} {
		if sheet, err := Read(strings.NewReader(text), Options{HeaderRow: 1}); err != nil || len(sheet.Rows) != want {
			t.Errorf("want %d rows: %v", want, err)
		}
	}
}

func TestRefusals(t *testing.T) {
	for want, text := range map[string]string{
		"is empty":             " \n,,\n",
		"line 2 is not UTF-8":  "Town\nForl\xec\n",
		"line 2 has a zero":    "Town\nRo\x00me\n",
		"damaged or cut short": "PK\x03\x04\x00\x00",
		"limit of 4 MB":        strings.Repeat("x", maxRowSize+1),
		"16384 columns":        strings.Repeat("a,", maxColumns) + "a",
	} {
		if _, err := Read(strings.NewReader(text), Options{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add("Title\n\na;\"b\"\"\";c\n1;\"2\n3\n")
	f.Add("# a, b\n#,x\n,m\n=\"1,2\",'=3\n#1,4,000\n// c")
	f.Add("<table><tr><th rowspan=2>a<td colspan=2>b<tr><td>1<td><table><tr><td>2</table></table>")
	f.Fuzz(func(t *testing.T, text string) {
		_, _ = listed(text, Options{HTML: strings.HasPrefix(text, "<"), Trust: Unnamed}) // it must not panic
		if sheet, err := Read(strings.NewReader(text), Options{}); err == nil && len(column.Read(&doc.Document{Language: "en"}, sheet.Table)) != len(sheet.Columns) {
			t.Errorf("%q has a column that cannot be typed", text)
		}
	})
}
