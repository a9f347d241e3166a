package phrasing

import (
	"strings"
	"testing"
)

func TestEveryBuiltInPatternCompiles(t *testing.T) {
	for _, relation := range English().Relations {
		if len(relation.Patterns) == 0 {
			t.Errorf("%s has no pattern", relation.Key)
		}
		for _, pattern := range relation.Patterns {
			if _, _, ok := pattern.Match(nil); ok {
				t.Errorf("a pattern of %s matches an empty sentence", relation.Key)
			}
		}
	}
}

func TestAPatternGivesTheBytesOfItsObjects(t *testing.T) {
	set, err := Parse("@at = in|at\nwas born in <place>: Person birthPlace Place\n  born ADVERB? @at { NAME }\n")
	if err != nil {
		t.Fatal(err)
	}
	opening := AppendWord(AppendWord(nil, "born", Verb), "at", Other)
	sentence := AppendWord(opening, "", Name)
	pattern := set.StartingWith("born")[0]
	if start, end, ok := pattern.Match(sentence); !ok || start != len(opening) || end != len(sentence) {
		t.Errorf("got %d to %d, %v", start, end, ok)
	}
	if _, _, ok := pattern.Match(AppendWord(opening, "home", Noun)); ok {
		t.Error("a noun is taken for a name")
	}
}

func TestFaultsNameTheirLine(t *testing.T) {
	for line, want := range map[string]string{
		"  born @where { NAME }":                     "@where is not defined",
		"  born { PLACE }":                           "PLACE is no kind",
		"  born ( in { NAME }":                       "closes its brackets",
		"  born in NAME":                             "has one { }",
		"born in: Person birthPlace Place":           "is not like",
		"was born in <place>: Person hometown Place": "birthPlace already",
	} {
		_, err := Parse("was born in <place>: Person birthPlace Place\n" + line)
		if err == nil || !strings.HasPrefix(err.Error(), "line 2: ") || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v", line, err)
		}
	}
}
