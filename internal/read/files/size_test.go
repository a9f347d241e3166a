package files

import (
	"fmt"
	"strings"
	"testing"
)

func TestAnObjectPastALimitFailsAlone(t *testing.T) {
	many := func(format string, n int) string {
		var text []byte
		for i := range n {
			text = fmt.Appendf(text, format, i)
		}
		return string(text)
	}
	image := "<p>A picture<img src='data:," + many("%x/", maxWords+1) + "'>"
	all(t, "a.html", image, Options{})
	all(t, "a.jl", `{"raw_content":"`+image+`"}`, Options{})
	for name, object := range map[string]string{
		"bytes":  `{"a":"` + strings.Repeat("x", maxObject+peeked) + `"}`,
		"values": `{"a":[` + strings.Repeat("1,", maxValues) + `1]}`,
		"keys":   `{` + many(`"%d":1,`, maxKeys) + `"a":1}`,
		"words":  `{"a":"` + many("%x ", maxWords+1) + `"}`,
		"ID":     `{"doc_id":"` + strings.Repeat("x", maxID+1) + `"}`,
	} {
		if got := outcome("a.jl", "{}\n"+object+"\n{}", Options{}); got != "1{} 2! 3{}." {
			t.Errorf("%s: got %.100s", name, got)
		}
	}
}
