package module

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/wikitab/wikitab/internal/model/field"
	"github.com/wikitab/wikitab/internal/model/record"
)

var testEnv = Env{Fields: []field.Field{
	{Name: "text", Type: field.Text}, {Name: "count", Type: field.Integer}, {Name: "size", Type: field.Number},
	{Name: "day", Type: field.Date}, {Name: "open", Type: field.Boolean}, {Name: "link", Type: field.IRI},
}}

type files map[string]string

func (f files) write(t testing.TB) string {
	t.Helper()
	project := t.TempDir()
	for name, text := range f {
		path := filepath.Join(project, name)
		check(t, os.MkdirAll(filepath.Dir(path), 0o755))
		check(t, os.WriteFile(path, []byte(text), 0o644))
	}
	return project
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func loadOne(t testing.TB, project string, env Env) *Module {
	t.Helper()
	modules, err := LoadAll(project, env)
	check(t, err)
	return modules[0]
}

// processing makes a module of the lines of its process_document.
func processing(t testing.TB, lines string) *Module {
	t.Helper()
	source := "def process_document(doc):\n  " + strings.ReplaceAll(lines, "\n", "\n  ")
	return loadOne(t, files{"modules/em_t.star": source}.write(t), testEnv)
}

func jsonInput(body string) Input {
	return Input{Document: record.Record{Dataset: "set", ID: "d1", Kind: record.JSON, Body: []byte(body)}}
}

func wantTexts(t *testing.T, values []field.Value, want string) {
	t.Helper()
	var texts []string
	for _, v := range values {
		texts = append(texts, v.Text)
	}
	if got := strings.Join(texts, "|"); got != want {
		t.Errorf("values are %q, want %q", got, want)
	}
}

func wantError(t *testing.T, err error, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if err == nil || !strings.Contains(err.Error(), part) {
			t.Errorf("error is %v, want one with %q", err, part)
		}
	}
}

const shop = `{"name": "Épicerie Zoé, tel. 555-0101", "stock": {"z": 1, "m": 2, "a": 3}, "unit price": "1,234.50", "gone": null,
	"items": [{"n": "tea", "p": 3}, {"n": "jam", "p": 12.5}, {"n": "oil", "p": 20}]}`

func TestValues(t *testing.T) {
	for lines, want := range map[string]string{
		`doc.kg.add_value("count", json_path="$.stock.*")`:                         "1|2|3",
		`doc.kg.add_value("text", json_path="$..n")`:                               "tea|jam|oil",
		`doc.kg.add_value("text", json_path="$.items[::-1].n")`:                    "oil|jam|tea",
		`doc.kg.add_value("text", json_path="$.items[-1,0,7].n")`:                  "oil|tea",
		`doc.kg.add_value("text", json_path="$.items[?@.p > $.stock.a].n")`:        "jam|oil",
		`doc.kg.add_value("size", key="unit price")`:                               "1234.50",
		`doc.kg.add_value("size", [1, 2.5, "2.5", None, "", ("3",), doc["gone"]])`: "1|2.5|3",
		`doc.kg.add_value("count", [i % 20 for i in range(60)][17:23])`:            "17|18|19|0|1|2",
		`doc.kg.add_value("day", ["March 3, 2018", 1999])`:                         "2018-03-03|1999",
		`doc.kg.add_value("open", ["name" in doc, "nome" in doc])`:                 "true|false",
		`doc.kg.add_value("text", [doc.id, doc["dataset"], doc.get("x", "-")])`:    "d1|set|-",
		`doc.kg.add_value("text", "né"[:2])`:                                       "n",
		`doc.kg.add_value("count", len(doc.select_segments("$")[0].value))`:        "6",
		`doc.kg.add_value("text", json_path="$.results.first.k")`:                  "v",
		`doc.kg.add_value("text", doc.results["first"]["k"])`:                      "v",
		`doc.kg.add_value("size", math.sqrt(struct(a=json.decode("6.25")).a))`:     "2.5",

		`doc.kg.add_value("text", doc.select_segments("$.items[1]")[0].select_segments("$.n"))`:            "jam",
		`doc.kg.add_value("text", doc.extract(RegexExtractor(r"(?P<a>\d+)-"), key="name")[0].groups["a"])`: "555",
		"for i in range(50): doc.kg.add_value('count', i % 18)\n" +
			"doc.kg.add_value('text', str(len(doc.kg.get_values('count'))))": "0|1|2|3|4|5|6|7|8|9|10|11|12|13|14|15|16|17|18",
	} {
		t.Run(lines, func(t *testing.T) {
			in := jsonInput(shop)
			in.Earlier = map[string]json.RawMessage{"first": []byte(`{"k": "v"}`), "empty": nil}
			result, err := processing(t, lines).Run(t.Context(), in)
			check(t, err)
			wantTexts(t, result.Values, want)
		})
	}
}

func TestOriginsSurviveStoring(t *testing.T) {
	result, err := processing(t, `phones = doc.extract(RegexExtractor(r"\d+-\d+", name="phone"), key="name")
doc.store(["old", "older"], "found")
doc.store({"phones": phones, "odd": "\x7f"}, "found")
doc.kg.add_value("text", json_path="$.found.phones")
doc.kg.add_value("count", doc.extract(RegexExtractor(r"-0(\d+)"), phones, group=1))
doc.kg.add_value("size", key="unit price")
child = doc.child({"phone": phones[0]})
child.kg.add_value("text", key="phone")
return [child, child]`).Run(t.Context(), jsonInput(shop))
	check(t, err)
	want := []field.Value{
		{Field: "text", Text: "555-0101", Extractor: "phone", Path: "$.name", Start: 19, End: 27, Context: "Épicerie Zoé, tel. 555-0101", Match: field.Span{Start: 21, End: 29}},
		{Field: "count", Text: "101", Extractor: "phone > regex", Path: "$.name", Start: 24, End: 27, Context: "555-0101", Match: field.Span{Start: 5, End: 8}},
		{Field: "size", Text: "1234.50", Path: "$['unit price']"},
	}
	if !slices.Equal(result.Values, want) {
		t.Errorf("values are %+v", result.Values)
	}
	if string(result.Stored) != "{\"found\":{\"odd\":\"\x7f\",\"phones\":[\"555-0101\"]}}" {
		t.Errorf("stored is %s", result.Stored)
	}
	if c := result.Children; len(c) != 1 || c[0].ID != "d1-t-1" || string(c[0].Body) != `{"phone":"555-0101"}` || !slices.Equal(c[0].Values, want[:1]) {
		t.Errorf("children are %+v", c)
	}
}
