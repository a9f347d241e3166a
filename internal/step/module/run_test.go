package module

import (
	"context"
	"errors"
	"strings"
	"testing"
)

func TestFailures(t *testing.T) {
	for lines, parts := range map[string][]string{
		`doc.kg.add_value("cuont", None)`:                  {"modules/em_t.star:2:19", "did you mean count?", "did you mean count?", "in process_document"},
		`doc.kg.add_value("count", "many")`:                {"em_t.star:2:", `type integer, but "many" is not a number`},
		`doc.kg.add_value("count", 1.5)`:                   {"the float 1.5"},
		`doc.kg.add_value("text", key="stock")`:            {"the dict"},
		`doc.kg.add_value("text")`:                         {"exactly one"},
		`doc["Name"]`:                                      {"did you mean name?"},
		`doc.select_segments("name")`:                      {"is no JSONPath"},
		`doc.select_css("a[", "<a>")`:                      {"is no CSS selector"},
		`doc.extract(DateExtractor())`:                     {"say what to read"},
		`doc.extract(DateExtractor, "")`:                   {"takes an extractor"},
		`doc.extract(DateExtractor(), "", oder="")`:        {"did you mean order"},
		`doc.extract(DateExtractor("%d %b"), "3 May")`:     {"needs a base date"},
		`GlossaryExtractor("a.txt")`:                       {"top level"},
		`doc.store(1, "name")`:                             {"already has"},
		`doc.store({1: 2}, "x")`:                           {"not a string"},
		`doc.cdr_document["x"] = 1`:                        {"frozen"},
		`doc.child({})`:                                    {"returned nothing"},
		`return [{"a": 1}]`:                                {"em_t.star:1:1", "only what doc.child makes"},
		`max(range(1 << 50))`:                              {"20 million steps"},
		`process_document(doc)`:                            {"stack overflow", "..."},
		`doc.store(["x" * 1000000] * 100, "x")`:            {"64 MB"},
		"a = []\na.append(a)\ndoc.store(a, 'a')":           {"hold themselves"},
		"a = []\na.append(a)\ndoc.kg.add_value('text', a)": {"hold themselves"},
	} {
		t.Run(lines, func(t *testing.T) {
			_, err := processing(t, lines).Run(t.Context(), jsonInput(shop))
			wantError(t, err, parts...)
		})
	}
}

func TestNoStatePassesBetweenDocuments(t *testing.T) {
	m := loadOne(t, files{"modules/em_t.star": "seen = []\ndef process_document(doc):\n  seen.append(doc.id)"}.write(t), Env{})
	_, err := m.Run(t.Context(), jsonInput("{}"))
	wantError(t, err, "em_t.star:3:", "frozen")
}

func TestCancelling(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	in := jsonInput("{}")
	in.Trace = func(line string) {
		if strings.Contains(line, "print") {
			cancel()
		}
	}
	if _, err := processing(t, "print()\nwhile True: pass").Run(ctx, in); !errors.Is(err, context.Canceled) {
		t.Errorf("error is %v", err)
	}
}

func TestTrace(t *testing.T) {
	m := loadOne(t, files{"modules/em_t.star": `def document_selector(doc):
  return doc.get("name")
def process_document(doc):
  name = doc.select_segments("$.name")
  doc.store(doc.extract(RegexExtractor(r"\d+"), name), "digits")
  doc.kg.add_value("text", json_path="$.digit")
  doc.kg.add_value("count", [1, 1])
  print("a\x1bb")`}.write(t), testEnv)
	var lines []string
	for _, body := range []string{`{}`, `{"name": "é 12"}`} {
		in := jsonInput(body)
		in.Trace = func(line string) { lines = append(lines, strings.TrimPrefix(line, "modules/em_t.star:")) }
		_, err := m.Run(t.Context(), in)
		check(t, err)
	}
	if got := strings.Join(lines, "\n"); got != `1: document_selector returned None: not selected
1: document_selector returned "é 12": selected
4: select_segments $.name: "é 12"
5: extract regex from $.name: "12" at 2-4
5: store $.digits: ["12"]
6: add_value text: nothing, as there is no value at $.digit
7: add_value count: "1" (1 empty or repeated)
8: print: a b
3: process_document: 1 value; child documents: 0 returned of 0 made` {
		t.Error(got)
	}
}

func TestEndlessLoopIsNamed(t *testing.T) {
	for _, loop := range []string{"while True: pass", "while 1: x = 1", "while True: continue", "for i in range(19000000): x = 1"} {
		_, err := processing(t, "x = doc.id\n"+loop+"\nprint(x)").Run(t.Context(), jsonInput("{}"))
		wantError(t, err, "em_t.star:3:3: the module is past the limit")
	}
}
