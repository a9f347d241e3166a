package files

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/wikitab/wikitab/internal/model/record"
)

func fileContent(t *testing.T, path string) string {
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func gzipped(t *testing.T, content string) string {
	var file bytes.Buffer
	writer := gzip.NewWriter(&file)
	if _, err := writer.Write([]byte(content)); err != nil || writer.Close() != nil {
		t.Fatal(err)
	}
	return file.String()
}

func wide(t *testing.T, text string) string {
	text, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	if err != nil {
		t.Fatal(err)
	}
	return text
}

func all(t *testing.T, name, content string, options Options) (docs []record.Record) {
	t.Helper()
	for doc, err := range Read(name, strings.NewReader(content), options) {
		if err != nil {
			t.Fatal(err)
		}
		docs = append(docs, doc)
	}
	return docs
}

func TestOneTableInEveryForm(t *testing.T) {
	const plain = "Town,Land,Area,Founded\nForlì,Italy,228.2,1950-03-10\n\"Bonn, Beuel\",Germany,141,1969-08-01\nŁódź,,293.25,2001-12-31\n"
	with := func(separator string) string { return strings.NewReplacer(", ", ", ", ",", separator).Replace(plain) }
	xlsx := fileContent(t, "../sheet/testdata/towns.xlsx")
	want := all(t, "towns.csv", plain, Options{})
	if len(want) != 3 || want[1].Cells[0] != "Bonn, Beuel" || want[0].ID != "f92088cf8b087bf6" { // stores hold IDs, so they must not change
		t.Fatalf("got %+v", want)
	}
	for name, c := range map[string]struct {
		content string
		mark    record.DecimalMark
	}{
		"a.xlsx":         {xlsx, record.CertainPoint},
		"a.xls":          {fileContent(t, "../sheet/testdata/towns.xls"), record.CertainPoint},
		"xlsx.xls":       {xlsx, record.CertainPoint},
		"xlsx.json.gz":   {gzipped(t, xlsx), record.CertainPoint},
		"semicolons.csv": {with(";"), record.LikelyComma},
		"sep.csv":        {"sep=;\n" + with(";"), record.LikelyComma},
		"a.tsv.gz":       {content: gzipped(t, with("\t"))},
		"tabs.xls":       {content: wide(t, with("\t"))},
		"windows.dat":    {content: "\uFEFF" + strings.ReplaceAll(plain, "\n", "\r\n")},
		"gaps.csv":       {content: ",,,\n" + strings.ReplaceAll(plain, "\n", "\n,,,\n\n")},
		"margins.csv":    {content: ",," + strings.ReplaceAll(plain, "\n", ",,\n,,")},
		"titles.csv":     {content: "Towns,,,\nAs of May\n" + plain},
	} {
		if got := all(t, name, c.content, Options{}); !slices.EqualFunc(got, want, func(a, b record.Record) bool {
			return a.ID == b.ID && a.File == name && a.Kind == record.Row && a.Table.Decimal == c.mark &&
				slices.Equal(a.Cells, b.Cells) && slices.Equal(a.Table.Headers, b.Table.Headers)
		}) {
			t.Errorf("%s: got %+v", name, got)
		}
	}
}

func TestRowIDs(t *testing.T) {
	id := func(text string) string { return all(t, "a.csv", text, Options{})[0].ID }
	if base := id("a,b\n1,2"); base != id("b,c,a\n2,,1") || base == id("a,b\n2,1") || base == id("a,c\n1,2") {
		t.Error("an ID does not follow the pairs of header and cell")
	}
}

// outcome lists documents by line and body, bad lines by "line!", and the start of a fatal error.
func outcome(name, content string, options Options) string {
	var parts []string
	for doc, err := range Read(name, strings.NewReader(content), options) {
		var bad *LineError
		switch {
		case errors.As(err, &bad):
			parts = append(parts, fmt.Sprint(bad.Line, "!"))
		case err != nil:
			parts = append(parts, err.Error())
		default:
			parts = append(parts, fmt.Sprint(doc.Line, string(doc.Body)))
		}
	}
	return strings.Join(parts, " ") + "."
}

func TestJSON(t *testing.T) {
	for content, want := range map[string]string{
		`{"n": 12345678901234567890.10, "t": "<\u00e9>"}`: `1{"n":12345678901234567890.10,"t":"<\u00e9>"}.`,
		"\uFEFF{}\r\n\r\n{\"a\":1}\r\n":                   `1{} 3{"a":1}.`,
		wide(t, `{"a":"é"}`):                              `1{"a":"é"}.`,
		"{\"a\":\n{\"b\":1}\nnonsense\n[1]\n7\n{}\n{\"c":  `1! 2{"b":1} 3! 4! 5! 6{} 7!.`,
		"{}{\"a\":1} {}\n{}":                              `1{} 1{"a":1} 1{} 2{}.`,
		"\n[\n {\n \"a\": 1\n },\n 5,\n [],\n {}\n]\n":    `3{"a":1} 6! 7! 8{}.`,
		"{}\n{\n \"a\": [1]\n}\n\n{\n}":                   `1{} 2{"a":[1]} 6{}.`,
		"{\"a\":[\n{}\n]}":                                `1{"a":[{}]}.`,
		"# ours\n{}\n// more\n{}":                         `2{} 4{}.`,
		"[{}]\n[{}]":                                      `1{} 2{}.`,
		"[{},\n{\n\"a\" 1}]":                              `1{} a.json: line 3: this is not JSON`,
		"[{},\n{}":                                        `1{} 2{} a.json: line 2: the JSON ends before`,
		"{}\n{\"a\":\"\xe9\"}":                            `1{} a.json: line 2 is not UTF-8`,
		"42":                                              `a.json: it has no JSON object`,
	} {
		if got := outcome("a.json", content, Options{}); !strings.HasPrefix(got, want) {
			t.Errorf("%q: got %s, want %s", content, got, want)
		}
	}
}

func TestObjectIDs(t *testing.T) {
	for body, want := range map[string]string{
		`{"doc_id":"a\u00e9"}`: "aé", `{"doc_id":12345678901234567890}`: "12345678901234567890",
		`{"doc_id":""}`: "", `{"doc_id":null}`: "", `{"DOC_ID":1,"a":{"doc_id":2}}`: "",
	} {
		if want == "" {
			want = digest([]byte(body))
		}
		if got := all(t, "a.jl", strings.ReplaceAll(body, ":", " : "), Options{})[0].ID; got != want {
			t.Errorf("%s: got %s, want %s", body, got, want)
		}
	}
}

func TestKinds(t *testing.T) {
	packed := gzipped(t, strings.Repeat("{}\n", 100))
	for _, c := range []struct {
		name, content string
		options       Options
		want          string
	}{
		{"a.html", "<meta charset=latin1>\xe9", Options{}, "0<meta charset=latin1>é."},
		{"a.htm", wide(t, "<p>é"), Options{}, "0<p>é."},
		{"a.html", "<p>\xe9", Options{Encoding: "latin1"}, "0<p>é."},
		{"a.html", "<p>\n\xe9", Options{}, "a.html: line 2 is not UTF-8"},
		{"a.xls", "<table><tr>", Options{Type: "html"}, "0<table><tr>."},
		{"a.csv", "words", Options{Type: "HTML"}, "0words."},
		{"a.csv", "<b>a</b>,b\n1,2", Options{}, "2."},
		{"a", `{"a":1}`, Options{}, `1{"a":1}.`},
		{"a.jl.gz", packed[:len(packed)-4], Options{}, "a.jl.gz: it cannot be unpacked"},
		{"a.csv", "%PDF-1.7\n", Options{}, "a.csv: this is a PDF"},
		{"a.json", "\x89PNG\r\n\x1a\n\x00", Options{}, "a.json: this is not text but image/png"},
		{"a.xls", `<?xml version="1.0"?><Workbook>`, Options{}, "a.xls: this is XML"},
		{"a.jl", "\n", Options{}, "a.jl: the file is empty"},
		{"a.csv", "a", Options{Type: "doc"}, `a.csv: "doc" is no known type`},
	} {
		if got := outcome(c.name, c.content, c.options); !strings.HasPrefix(got, c.want) {
			t.Errorf("got %s, want %s", got, c.want)
		}
	}
}

// A reader that went on after a break would panic.
func TestStopping(t *testing.T) {
	for _, content := range []string{"a\n1\n2", "{}\n{}", "[{},{}]", "{}{}\n{}", fileContent(t, "../sheet/testdata/kinds.xls")} {
		for _, err := range Read("a", strings.NewReader(content), Options{}) {
			if err != nil {
				t.Error(err)
			}
			break
		}
	}
}

func FuzzJSON(f *testing.F) {
	f.Add("{\"doc_id\":1}\n{\n\"a\":[{}]}\n[{},2]")
	f.Fuzz(func(t *testing.T, content string) {
		for doc, err := range Read("a.jl", strings.NewReader(content), Options{}) {
			if err == nil && (doc.ID == "" || doc.Kind == record.JSON && (doc.Body[0] != '{' || doc.Line < 1)) {
				t.Fatalf("got %+v", doc)
			}
		}
	})
}
