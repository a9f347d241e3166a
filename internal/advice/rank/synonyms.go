package rank

import (
	"embed"
	"iter"
	"strings"
	"sync"
)

//go:embed synonyms
var synonymFiles embed.FS

// Synonyms yields each property's name with a wording for it in a language. The ontology's own labels are nearly all English.
func Synonyms(language string) iter.Seq2[string, string] {
	return func(yield func(name, wording string) bool) {
		data, _ := synonymFiles.ReadFile("synonyms/" + language + ".txt") // most languages have none
		for line := range strings.Lines(string(data)) {
			name, wordings, ok := strings.Cut(strings.TrimSpace(line), "\t")
			for wording := range strings.SplitSeq(wordings, "|") {
				if ok && !yield(name, wording) {
					return
				}
			}
		}
	}
}

// anySynonyms gives the properties of each key, in all languages.
var anySynonyms = sync.OnceValue(func() map[string][]string {
	names := map[string][]string{}
	files, _ := synonymFiles.ReadDir("synonyms")
	for _, file := range files {
		for name, wording := range Synonyms(strings.TrimSuffix(file.Name(), ".txt")) {
			key := Read(wording).Key
			names[key] = append(names[key], name)
		}
	}
	return names
})
