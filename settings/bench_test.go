package settings

import (
	"fmt"
	"testing"
)

// large has 3,500 sections and 8,000 headers in 42,000 lines, all filled in.
func large() []Found {
	found := make([]Found, 3500)
	for i := range found {
		found[i] = Found{Section: fmt.Sprint("Section ", i), Comment: "412 tables, 21,400 cells. Example page: Kobe_Bryant", Rule: suggested("award")}
		for j := range 12 {
			found[i].Headers = append(found[i].Headers, FoundHeader{fmt.Sprint("Header ", min(j, 1)*(i*12+j)%8000),
				"Los Angeles Lakers, Chicago Bulls, Boston Celtics", suggested("team"), "the label matches"})
		}
	}
	return found
}

func BenchmarkLarge(b *testing.B) {
	for format := 1; format <= 2; format++ {
		found := large()
		f := explored(format, found)
		data, rules := []byte(rendered(b, f)), f.Rules()
		run := func(name string, do func()) {
			b.Run(fmt.Sprint("format", format, "/", name), func(b *testing.B) {
				for b.Loop() {
					do()
				}
			})
		}
		run("Merge", func() { explored(format, found) })
		run("Render", func() { rendered(b, f) })
		run("Parse", func() {
			_, err := Parse("s.yaml", data)
			must(b, err)
		})
		run("With", func() { rules.With(Change{"Section 1", "Header 0", user("club"), Shared, nil, nil, nil}) })
		run("Header", func() { rules.Header("Section 1", "Header 0") })
	}
}
