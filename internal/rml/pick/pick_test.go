package pick

import (
	"encoding/json"
	"strings"
	"testing"
)

func TestStreamAndMemoryAgree(t *testing.T) {
	const text = `{"skip": [1, {"a": 2}], "a": {"b": [{"n": 1, "t": ["x", "y"]}, {"n": 2.50}, null]},
		"o": {"p": 1, "q": 2, "r": 3, "s": 4}, "least": 2, "x.y": 7, "first-name": "Al", "W [kg]": 3}`
	root, err := Decode([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	for written, want := range map[string]string{
		"$.a.b[*].n": "[1,2.50]", "$.a.b.*.t[*]": `["x","y"]`, "$.a.b.[*].n": "[1,2.50]", "a.b[0].n": "[1]", "$.o.*": "[1,2,3,4]",
		"$.a.b[?@.n > 1].n": "[2.50]", "$.a.b[?@.n > $.least].n": "[2.50]", "$..n": "[1,2.50]", "$.none[*]": "null", "$.least[*]": "null",
		"$.skip.a[*]": "null", "x.y": "[7]", "o.p": "[1]", "$.first-name": `["Al"]`, "W [kg]": "[3]", "@.least": "[2]",
	} {
		path, err := Parse(written)
		if err != nil {
			t.Fatal(err)
		}
		var streamed []Value
		if err := path.Stream(strings.NewReader(text), func(v Value) error { streamed = append(streamed, v); return nil }); err != nil {
			t.Fatal(err)
		}
		for _, values := range [][]Value{path.Append(nil, root), streamed} {
			if got, _ := json.Marshal(values); string(got) != want {
				t.Errorf("%s selects %s, want %s", written, got, want)
			}
		}
	}
}

func TestItemsComeBeforeTheTextEnds(t *testing.T) {
	path, _ := Parse("$.a[*]")
	for text, read := range map[string]func(in *strings.Reader, each func(Value) error) error{
		`{"a": [1, 2, `: func(in *strings.Reader, each func(Value) error) error { return path.Stream(in, each) },
		` [1, 2, `:      func(in *strings.Reader, each func(Value) error) error { return Documents(in, each) },
		"1\n2\n}":       func(in *strings.Reader, each func(Value) error) error { return Documents(in, each) },
	} {
		count := 0
		if err := read(strings.NewReader(text), func(Value) error { count++; return nil }); err == nil || count != 2 {
			t.Errorf("%s: %d items, %v", text, count, err)
		}
	}
}

func TestTighten(t *testing.T) {
	const value = Verbatim + `a", b: '` + EndVerbatim
	for loose, want := range map[string]string{
		`{a.b:{$gt : -1.5}, 'c': ['it\'s "x"', true]}`: `{"a.b":{"$gt": -1.5}, "c": ["it's \"x\"", true]}`,
		`{a: "` + value + `", b: ` + value + `}`:       `{"a": "a\", b: '", "b": "a\", b: '"}`,
		`{a: ` + Verbatim + `12` + EndVerbatim + `}`:   `{"a": 12}`,
	} {
		if got := string(Tighten(loose)); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
