package glossary

import (
	"strings"
	"testing"
)

func TestAGlossaryPastALimitIsRefused(t *testing.T) {
	for _, c := range []struct{ name, text, want string }{
		{"a.txt", strings.Repeat("a\r\n", maxLabels+1), "lines and labels"},
		{"a.json", "[" + strings.Repeat(`"",`, maxLabels+1) + `"a"]`, "lines and labels"},
		{"a.txt", strings.Repeat("a", maxLabelBytes+1), "a label of term 1"},
		{"a.txt", strings.Repeat(strings.Repeat("a-", 500)+"\n", maxTokens/1000+1), "words and signs"},
	} {
		if _, err := Read(c.name, []byte(c.text)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.20q gives %v", c.text, err)
		}
	}
}
