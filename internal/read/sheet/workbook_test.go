package sheet

import (
	"archive/zip"
	"bytes"
	"encoding/binary"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"testing"
)

func fixture(t testing.TB, name string) string {
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func zipped(t testing.TB, parts map[string]string) string {
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	for name, content := range parts {
		part, err := archive.Create(name)
		if err == nil {
			_, err = io.WriteString(part, content)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return file.String()
}

func book(t testing.TB, sheet, texts string) string {
	return zipped(t, map[string]string{
		"_rels/.rels":    `<Relationships><Relationship Type="x/officeDocument" Target="xl/book.xml"/></Relationships>`,
		"xl/book.xml":    `<workbook><sheets><sheet name="S" id="1"/></sheets></workbook>`,
		"xl/Sheet.xml":   sheet,
		"xl/strings.xml": texts,
		"xl/_rels/book.xml.rels": `<Relationships><Relationship Id="1" Type="x/worksheet" Target="/xl/sheet.xml"/>
			<Relationship Type="x/sharedStrings" Target="strings.xml"/></Relationships>`,
	})
}

func TestWorkbooks(t *testing.T) {
	want := strings.Join([]string{
		"[Kind|Value]", "sum|0.3", "thousands|1234567.5", "hundredths|12.34", "negative|-7", "small|0.00000012", "large|100000000000000000000",
		"percent|12.5%", "code|00501", "unit|3", "date|2018-03-10", "moment|2018-03-10T14:17:00", "time|09:30:00", "duration|36:00:00",
		"truth|TRUE", "text|Forlì <&> 東京\nline", "long|" + strings.Repeat("é", 5000) + strings.Repeat("語", 5000),
		"formula|0.25", "formula text|ab", "formula truth|FALSE", "error|#DIV/0!", "rich|half bold",
		"[Club|Season|League / Apps|League / Goals|Cup / Apps|Cup / Goals]",
		"Ajax|2001|30|12|4|1", "Ajax|2002|28|9|2|0", "Roma|2003|Did not play|||", "Friendlies are left out.|||||",
	}, " // ")
	for _, name := range []string{"kinds.xls", "kinds1904.xls", "kinds1904.xlsx"} {
		var layouts []Layout
		content := fixture(t, name)
		expect(t, name, content, Options{OnSheet: func(l Layout) { layouts = append(layouts, l) }}, want)
		if !slices.Equal(layouts, []Layout{
			{Sheet: "Values", HeaderLine: 1, HeaderRows: 1}, {Sheet: "Secret", Unread: hidden}, {Sheet: "Blank", Unread: empty},
			{Sheet: "Seasons", HeaderLine: 3, HeaderRows: 2, Skipped: 1},
		}) {
			t.Errorf("%s: got %+v", name, layouts)
		}
		expect(t, name, content, Options{Sheet: "secret"}, "[Key] // k1")
		expectRefusal(t, content, Options{Sheet: "Other"}, `no sheet "Other", only ["Values"`)
		expectRefusal(t, content[:len(content)/2], Options{}, "damaged or cut short")
		if first, err := Read(strings.NewReader(content), Options{}); err != nil || first.Sheet != "Values" || len(first.Rows) != 21 {
			t.Errorf("%s: got %v, %v", name, first, err)
		}
	}
}

const oddSheet = `<?xml version="1.0"?><x:worksheet><x:sheetData><!-- a > b -->
	<x:row><x:c t='inlineStr'><x:is><x:t><![CDATA[a>&amp;]]></x:t></x:is></x:c><x:c t = "s"><x:v>1</x:v></x:c></x:row>
	<x:row r="5"><x:c s="1"/><x:c t="d"><x:v>2018-03-10T00:00:00Z</x:v></x:c></x:row>
	<x:row><x:c><x:f>1&lt;2</x:f><x:v/></x:c><x:c t="str"><x:f>""</x:f><x:v></x:v></x:c></x:row></x:sheetData></x:worksheet>`

func TestXLSXOfOtherWriters(t *testing.T) {
	const texts = `<sst><si/><si><r><t>東</t></r><r><t>京_x000D__x005F_x0041_</t></r><rPh><t>トウ</t></rPh></si></sst>`
	expect(t, "odd", book(t, oddSheet, texts), Options{}, "[a>&amp;|東京 _x0041_] // |2018-03-10 // =1<2|")
}

func TestMergesOverNothing(t *testing.T) {
	const sheet = `<sheetData><row><c t="str"><v>a</v></c><c t="str"><v>b</v></c></row><row><c><v>1</v></c><c><v>2</v></c></row></sheetData>
		<mergeCells><mergeCell ref="B1:XFD1"/><mergeCell ref="1:B2"/><mergeCell ref="A7:A9"/></mergeCells>`
	expect(t, "merges", book(t, sheet, ""), Options{}, "[a|b] // 1|2")
}

func TestWorkbookRefusals(t *testing.T) {
	sparse := `<row><c><v>1</v></c><c r="XFD"><v>2</v></c></row>` + strings.Repeat(`<row><c><v>3</v></c></row>`, 2000)
	for want, content := range map[string]string{
		"has a password":               fixture(t, "locked.xlsx"),
		"a zip archive":                zipped(t, map[string]string{"a.csv": "a"}),
		"OpenDocument":                 zipped(t, map[string]string{"content.xml": "<a/>"}),
		"200 times its size":           zipped(t, map[string]string{"a": strings.Repeat(" ", freeUnpacked+1)}),
		"nearly empty":                 book(t, "<sheetData>"+sparse+"</sheetData>", ""),
		"16384 columns":                book(t, `<sheetData><row><c r="XFE1"><v>1</v></c></row></sheetData>`, ""),
		"text is missing":              book(t, `<sheetData><row><c t="s"><v>1</v></c></row></sheetData>`, ""),
		`"S": the workbook is damaged`: book(t, `<sheetData><row><c><v>1</v></c></row>`, ""),
		"the file is empty":            book(t, `<sheetData/>`, ""),
	} {
		for _, err := range Rows(strings.NewReader(content), Options{}) {
			if err != nil && strings.Contains(err.Error(), want) {
				want = ""
			}
		}
		if want != "" {
			t.Errorf("no error says %q", want)
		}
	}
}

func TestSharedTextsOnDisk(t *testing.T) {
	var files scratch
	defer files.close()
	texts := sharedTexts{files: &files}
	nth := func(i int) string { return fmt.Sprint(i, strings.Repeat("x", 1<<20)) }
	for i := range 12 {
		if err := texts.add(nth(i)); err != nil {
			t.Fatal(err)
		}
	}
	for i := range 12 {
		if text, err := texts.get(i); err != nil || text != nth(i) || len(files) != 1 {
			t.Errorf("text %d: got %.10q, %v", i, text, err)
		}
	}
}

func TestNumbers(t *testing.T) {
	for _, c := range []struct {
		number     float64
		code, want string
	}{
		{0.30000000000000004, "General", "0.3"}, {1234567890123456, "0", "1234567890123456"}, {1.5e300, "0.00E+00", "1.5E+300"},
		{0.07, "0.0%", "7%"}, {7, `0"%"`, "7"}, {5, `[$R$-416]\ #,##0.00;[Red]\-0`, "5"}, {5, `0\ \k\m`, "5"},
		{12345678, `000\-00\-0000`, "012-34-5678"}, {123456, "00000", "123456"}, {1.5, "00000", "1.5"},
		{59, "yyyy", "1900-02-28"}, {61, "mmm", "1900-03-01"}, {43169.9999999, "d/m/yy", "2018-03-11"}, {-1, "d/m/yy", "-1"}, {1e9, "d/m/yy", "1000000000"},
		{43169.5, "h:mm", "2018-03-10T12:00:00"}, {61.25 / 86400, "mm:ss.00", "00:01:01.25"}, {-0.5, "[hh]:mm", "-12:00:00"},
	} {
		s := styles{formats: []int{200}}
		if s.define(200, c.code); s.text(c.number, 0) != c.want {
			t.Errorf("%v as %s: got %s, want %s", c.number, c.code, s.text(c.number, 0), c.want)
		}
	}
}

func biffRecord(kind uint16, body string) string {
	return string(binary.LittleEndian.AppendUint16(binary.LittleEndian.AppendUint16(nil, kind), uint16(len(body)))) + body
}

func TestXLSTextChangesWidth(t *testing.T) {
	b := &biff{stream: []byte(biffRecord(recSST, "\x08\x01\x00ab") + biffRecord(recContinue, "\x01\x9e\x8a\x00\x00") + biffRecord(recContinue, "\x00\x00\x07"))}
	if !b.next() || b.text(3) != "ab語" || b.int(1) != 7 || b.err != nil {
		t.Errorf("got %+v", b)
	}
}

func TestXLSCellsOutOfOrder(t *testing.T) {
	cell := func(row, col, text string) string {
		return biffRecord(recLabel, row+"\x00"+col+"\x00\x00\x00\x01\x00\x00"+text)
	}
	chart := biffRecord(recBOF, "") + cell("\x00", "\x00", "x") + biffRecord(recEOF, "")
	x := &xls{stream: []byte(biffRecord(recBOF, "") + cell("\x00", "\x00", "a") + cell("\x01", "\x00", "c") +
		cell("\x00", "\x01", "b") + cell("\x01", "\x01", "d") + chart + biffRecord(recEOF, ""))}
	var got []string
	for r, err := range assemble(func(a *assembler) error { return x.readSheet(0, a) }) {
		got = append(got, fmt.Sprint(r.fields, err))
	}
	if !slices.Equal(got, []string{"[a b] <nil>", "[c d] <nil>"}) {
		t.Errorf("got %q", got)
	}
}

func checkRows(t *testing.T, content string) {
	for row, err := range Rows(strings.NewReader(content), Options{}) {
		if err == nil && (len(row.Cells) != len(row.Table.Headers) || !isText(strings.Join(row.Cells, "")) || slices.Max(row.Cells) == "") {
			t.Fatalf("got %q under %q", row.Cells, row.Table.Headers)
		}
	}
}

func FuzzXLS(f *testing.F) {
	f.Add(fixture(f, "towns.xls"))
	f.Add(fixture(f, "kinds.xls"))
	f.Fuzz(checkRows)
}

func FuzzXLSX(f *testing.F) {
	f.Add(oddSheet+`<mergeCells><mergeCell ref="A1:B5"/></mergeCells>`, "<si/><si><t>a</t></si>")
	f.Fuzz(func(t *testing.T, sheet, texts string) { checkRows(t, book(t, sheet, texts)) })
}
