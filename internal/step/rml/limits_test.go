package rml

import (
	"strings"
	"testing"
)

func TestUnsupportedFeaturesAreNamed(t *testing.T) {
	const functions = `@prefix fnml: <http://semweb.mmlab.be/ns/fnml#> . `
	const source = `x:M rml:logicalSource [ rml:source "a.csv" ] ; `
	for mapping, want := range map[string]string{
		olderHead + `x:M :logicalTable [ a :LogicalTable ; :tableName "T" ] .`:                "LogicalTable: SQL sources",
		olderHead + `x:M :logicalTable [ a :R2RMLView ; :sqlQuery "SELECT 1" ] .`:             "SQL sources are not",
		olderHead + `x:M rml:logicalSource [ rml:source x:DB ; rml:query "SELECT 1" ] .`:      "SQL sources are not",
		olderHead + `x:DB a <http://www.wiwiss.fu-berlin.de/suhl/bizer/D2RQ/0.1#Database> .`:  "SQL sources are not",
		olderHead + functions + source + `:subjectMap [ fnml:functionValue [ ] ] .`:           "functionValue: functions",
		coreHead + `x:E a :FunctionExecution .`:                                               "functions are not",
		simple(`:source "a.xml" ; :referenceFormulation :XPath`, `:reference "a"`):            "XML and HTML sources are not",
		simple(`:source "a.xml"`, `:reference "a"`):                                           "XML and HTML sources are not",
		"prefixes:\n  ex: http://example.org/\nmappings:\n  person:\n    s: ex:$(id)\n":       "YARRRML is not",
		coreHead + `x:M :subject x:a ; x:note 1` + strings.Repeat(",1", maxStatements) + " .": "limit of 200000 statements",
	} {
		if got := run(t, mapping, files{"a.csv": "id\n1\n", "a.xml": "<a/>"}, Settings{}); !strings.Contains(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAHugeRecordIsRefused(t *testing.T) {
	long, many := strings.Repeat("x", 33<<20), strings.Repeat("1,", 2_100_000)
	for _, c := range []struct{ name, text, want string }{
		{"a.csv", "id,a\n1,b\n2," + long, "the row after line 2 is past the limit"},
		{"a.csv", "id,a\n1,b\n2,\"" + long, "the row after line 2 is past the limit"},
		{"a.csv", "id,a\n" + many, "the row after line 1 is past the limit"},
		{"a.json", `{"id":1,"a":"b"} {"a":[` + many, "the JSON value after 1 record is past the limit"},
	} {
		got := run(t, simple(`:source "`+c.name+`"`, `:reference "a"`), files{c.name: c.text}, Settings{})
		if !strings.Contains(got, c.want) {
			t.Errorf("%.20q gives %.200q", c.text, got)
		}
	}
}

func TestALargeArrayBesideTheIteratorsIsPassed(t *testing.T) {
	bulk := strings.Repeat(`"`+strings.Repeat(",", 10_000)+`",`, 300)
	text := `{"other": {"a": {}, "rows": [` + bulk + `1]}, "items": [{"id": 1, "a": "b"}]}`
	got := run(t, simple(`:source "a.json" ; :iterator "$.items[*]"`, `:reference "a"`), files{"a.json": text}, Settings{})
	if got != `1 p "b"|` {
		t.Errorf("got %.200q", got)
	}
}
