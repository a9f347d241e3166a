package rdf

import (
	"errors"
	"strings"
	"testing"
)

func TestWellTyped(t *testing.T) {
	for name, texts := range map[IRI][2]string{ // good, then bad
		"integer":         {"0 -7 +7 007 123456789012345678901234567890", "1.0 1e3 x -"},
		"byte":            {"-128 127", "128 99999999999999999999"},
		"long":            {"9223372036854775807", "9223372036854775808"},
		"unsignedLong":    {"18446744073709551615", "-1"},
		"positiveInteger": {"1 99999999999999999999", "0"},
		"decimal":         {"1 1. .5 -0.25", ". 1e3 1,5"},
		"double":          {"1 1e-5 NaN -INF", "nan e5"},
		"boolean":         {"true 0", "True yes"},
		"date":            {"2024-02-29 -0044-03-15 12024-01-01 2020-01-01Z 2020-01-01+02:00", "2023-02-29 2020-1-1 2020-01-01T00:00:00 20-01-01"},
		"dateTime":        {"2020-01-01T23:59:59.5Z 2020-01-01T24:00:00", "2020-01-01 2020-01-01T25:00:00 2020-01-01T10:00"},
		"time":            {"10:00:00", "10:00"},
		"gYear":           {"1999", "99 1999-01 n.d."},
		"gYearMonth":      {"1999-12", "1999-13"},
		"anyURI":          {"whatever", ""},
	} {
		for i, list := range texts {
			for text := range strings.FieldsSeq(list) {
				if WellTyped(text, XSD+name) != (i == 0) {
					t.Errorf("%q as %s: want %v", text, name, i == 0)
				}
			}
		}
	}
}

func TestValidLanguage(t *testing.T) {
	for tag, want := range map[string]bool{"en": true, "zh-min-nan": true, "x-own": true, "english": false, "a-english": false, "en_US": false, "": false} {
		if ValidLanguage(tag) != want {
			t.Errorf("%q: want %v", tag, want)
		}
	}
}

func TestAppendSegment(t *testing.T) {
	for ascii, want := range map[bool]string{false: "Zoë%20a%2Fb.~%25%FF", true: "Zo%C3%AB%20a%2Fb.~%25%FF"} {
		if got := string(AppendSegment(nil, "Zoë a/b.~%\xff", ascii)); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestPlaceholdersStayInTheirTokens(t *testing.T) {
	const value = "x> . \"\n#"
	reader := NewReader(strings.NewReader("@prefix a: <urn:{{v}}> . # {{unset}}\na:b.{{v}} <urn:p>\n\"{{{v}}}\".\n<urn:{{unset}}>"), Turtle, "")
	reader.FillWith(func(name string, _ bool) (string, error) {
		if name != "v" {
			return "", errors.New("no " + name)
		}
		return value, nil
	})
	want := Triple{IRI("urn:" + value + "b." + value).Term(), "urn:p", Text("{"+value+"}", "")}
	if got, err := reader.Read(); err != nil || got.Triple != want || reader.Line() != 3 {
		t.Fatalf("got %q, %v", got, err)
	}
	if _, err := reader.Read(); err == nil || err.Error() != "line 4, column 6: no unset" {
		t.Errorf("got %v", err)
	}
}
