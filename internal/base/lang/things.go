package lang

import (
	"fmt"
	"strings"
)

// Things reads a language's file in languages/things, after the shared one, and gives the lines of each list.
// These lists are long, and so are read only for a language that is asked for. A language without a file has the shared lines.
func Things(code string) map[string][]Line {
	byList := map[string][]Line{}
	for _, file := range []string{"things/_domain", "things/" + code} {
		for number, text := range fileLines(file) {
			label, words, found := strings.Cut(text, "=")
			if !found { // the build's fault, which fails the tests
				panic(fmt.Sprintf(`languages/%s.txt:%d: a line must be "LIST = word | word"`, file, number))
			}
			name, key, _ := strings.Cut(strings.TrimSpace(label), " ")
			byList[name] = append(byList[name], Line{Key: key, Words: splitWords(words)})
		}
	}
	return byList
}
