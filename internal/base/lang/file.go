package lang

import (
	"bufio"
	"embed"
	"fmt"
	"io/fs"
	"iter"
	"path"
	"strings"
	"sync"
)

//go:embed languages/*.txt languages/things/*.txt
var embedded embed.FS

// files is a variable so that a test can add a language.
var files fs.FS = embedded

// synonymsMark starts the last and by far the longest part of a file, which most runs never read.
const synonymsMark = "[synonyms]"

// rawLine is a line whose words are not split yet.
type rawLine struct{ language, key, words string }

// Codes lists the languages that have a file, after the shared files, whose names start with "_".
func Codes() []string {
	codes, _ := fs.Glob(files, "languages/*.txt") // the pattern is valid
	for i, name := range codes {
		codes[i] = strings.TrimSuffix(path.Base(name), ".txt")
	}
	return codes
}

func isShared(code string) bool { return strings.HasPrefix(code, "_") }

// linesByList reads every file up to its synonyms. A fault in one is the build's, and fails every test.
var linesByList = sync.OnceValue(func() map[string][]rawLine {
	byList := map[string][]rawLine{}
	for _, code := range Codes() {
		if err := readLists(code, byList); err != nil {
			panic(err)
		}
	}
	return byList
})

func readLists(code string, byList map[string][]rawLine) error {
	for number, text := range fileLines(code) {
		if text == synonymsMark {
			break
		}
		label, words, found := strings.Cut(text, "=")
		name, key, _ := strings.Cut(strings.TrimSpace(label), " ")
		if !found {
			return fmt.Errorf(`languages/%s.txt:%d: a line must be "LIST = word | word"`, code, number)
		}
		if lists[name] == nil {
			return fmt.Errorf("languages/%s.txt:%d: there is no list %q; en.txt has them all", code, number, name)
		}
		if words != "" { // a list that is still to be filled in
			byList[name] = append(byList[name], rawLine{code, key, words})
		}
	}
	return nil
}

// Synonyms yields each property's name with a wording for it in a language. The ontology's own labels are nearly all English.
func Synonyms(code string) iter.Seq2[string, string] {
	return func(yield func(property, wording string) bool) {
		started := false
		for _, text := range fileLines(code) {
			if !started {
				started = text == synonymsMark
				continue
			}
			property, wordings, _ := strings.Cut(text, "=")
			for _, wording := range splitWords(wordings) {
				if !yield(strings.TrimSpace(property), wording) {
					return
				}
			}
		}
	}
}

// fileLines yields the lines that are neither blank nor comments, with their numbers. A language without a file has none.
func fileLines(code string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		file, err := files.Open("languages/" + code + ".txt")
		if err != nil {
			return
		}
		defer func() { _ = file.Close() }()
		lines := bufio.NewScanner(file)
		for number := 1; lines.Scan(); number++ {
			text := strings.TrimSpace(lines.Text())
			if text != "" && text[0] != '#' && !yield(number, text) {
				return
			}
		}
	}
}

func splitWords(text string) []string {
	words := make([]string, 0, strings.Count(text, "|")+1)
	for word := range strings.SplitSeq(text, "|") {
		word = strings.Trim(strings.TrimSpace(word), `"`)
		if word != "" {
			words = append(words, word)
		}
	}
	return words
}
