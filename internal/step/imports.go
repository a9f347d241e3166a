package step

import (
	"bytes"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// longestSource is how much of a file of code is searched for names.
const longestSource = 1 << 20

var (
	fileName = regexp.MustCompile(`[\pL\pN_-]+(\.[\pL\pN_-]+)*`)
	// writing matches the usual ways to write a file: open("x", "a"), Path("x").write_text, appendFile("x"), > x.
	writing = regexp.MustCompile(`([\pL\pN_.-]+)['"](?:, *(?:mode=)?['"][aw]|\)\.(?:write|open\(['"][aw]))` +
		`|(?:(?:write|append)File(?:Sync)?\(|> *)['"]?([\pL\pN_.-]+)`)
)

// mentions are the words of a program's source.
type mentions struct{ words, written map[string]bool }

// imports finds the nearby files that the program depends on, in any language, by their names in its source. It would
// rather take one too many, which only has a step run again.
func (c *Code) imports() []nearbyFile {
	seen := mentions{words: map[string]bool{}, written: map[string]bool{}}
	seen.add(strings.Join(c.command, " "))
	for _, path := range c.named {
		seen.addFile(path)
	}
	searched := make([]bool, len(c.nearby))
	for grown := true; grown; {
		grown = false
		for i, file := range c.nearby {
			if file.isCode && !searched[i] && seen.has(file) {
				seen.addFile(file.fullPath())
				searched[i], grown = true, true
			}
		}
	}
	return slices.DeleteFunc(slices.Clone(c.nearby), func(file nearbyFile) bool { return !seen.has(file) })
}

func (m mentions) addFile(path string) {
	file, err := os.Open(path)
	if err != nil {
		return
	}
	defer func() { _ = file.Close() }()
	text, _ := io.ReadAll(io.LimitReader(file, longestSource))
	if bytes.IndexByte(text, 0) < 0 { // a compiled program has every word
		m.add(string(text))
	}
}

func (m mentions) add(text string) {
	for _, name := range fileName.FindAllString(text, -1) {
		m.words[name] = true
		for word := range strings.SplitSeq(name, ".") { // as in `import tools.dates`
			m.words[word] = true
		}
	}
	for _, match := range writing.FindAllStringSubmatch(text, -1) {
		m.written[match[1]+match[2]] = true
	}
}

// has takes code by its name without the ending or by its package, and data by its whole name.
func (m mentions) has(file nearbyFile) bool {
	name := filepath.Base(file.path)
	ending := filepath.Ext(name)
	if file.isCode {
		return m.words[strings.TrimSuffix(name, ending)] || m.words[filepath.Base(filepath.Dir(file.path))]
	}
	return ending != "" && ending != ".log" && m.words[name] && !m.written[name]
}
