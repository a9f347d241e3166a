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

func FuzzStreamAndMemoryAgree(f *testing.F) {
	for _, path := range []string{"$.a.b[*].n", "a.b[0].n", "$.a.b[?@.n > $.c]", "$..n", "$['a'].*[1:]"} {
		f.Add(path, `{"c": 1, "a": {"b": [{"n": 1}, {"n": 2.50}, null], "d": "\u00e9"}}`)
	}
	f.Fuzz(func(t *testing.T, written, text string) {
		path, err := Parse(written)
		var root any
		if err != nil || json.Unmarshal([]byte(text), &root) != nil {
			return
		}
		// Written anew, it has no key twice; JSON leaves open which of two counts.
		plain, _ := json.Marshal(root)
		decoded, err := Decode(plain)
		if err != nil {
			t.Fatal(err)
		}
		var streamed []Value
		err = path.Stream(strings.NewReader(string(plain)), func(v Value) error { streamed = append(streamed, v); return nil })
		got, _ := json.Marshal(streamed)
		if want, _ := json.Marshal(path.Append(nil, decoded)); err != nil || string(got) != string(want) {
			t.Fatalf("%s of %s streams as %s, %v; want %s", written, plain, got, err, want)
		}
	})
}
