package phrasing

import (
	"strings"
	"testing"
)

func TestConfidenceFollowsTheCounts(t *testing.T) {
	set, err := Parse("was born in <place>: Person birthPlace Place\n  born in { NAME }\n  born at { NAME }\n  born near { NAME }\n")
	if err != nil {
		t.Fatal(err)
	}
	err = set.weigh("90\t90\tbirthPlace of Person: born in { NAME }\n1\t10\tbirthPlace of Person: born near { NAME }\n")
	if err != nil {
		t.Fatal(err)
	}
	for i, want := range []float32{0.99, unmeasured, 0.5} {
		if pattern := set.Relations[0].Patterns[i]; pattern.Confidence != want {
			t.Errorf("%s has %v, want %v", pattern.Text, pattern.Confidence, want)
		}
	}
}

func TestEveryCountIsOfABuiltInPattern(t *testing.T) {
	isBuiltIn := map[string]bool{}
	for _, relation := range English().Relations {
		for _, pattern := range relation.Patterns {
			isBuiltIn[pattern.ID()] = true
		}
	}
	for line := range strings.Lines(agreements) {
		if id := strings.Split(strings.TrimSpace(line), "\t")[2]; !isBuiltIn[id] {
			t.Errorf("%s has changed since it was measured; run go generate", id)
		}
	}
}
