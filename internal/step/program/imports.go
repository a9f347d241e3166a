package program

import (
	"bytes"
	_ "embed"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// longestSource is how much of a file of code is searched for names.
const longestSource = 1 << 20

//go:embed implicit_names.txt
var implicitNames string

var (
	// isImplicitName holds what an interpreter may load although no script names it. A file beside a Python script
	// takes the place of the standard module of its name, also where another such module imports it.
	isImplicitName = wordSet(implicitNames)
	scriptEnding   = regexp.MustCompile(`(?i)\.(py|sh|bash|zsh|[cm]?js|ts|rb|pl|php|r|lua|awk|jq|ps1)$`)
	// loadingAny matches a pattern such as *.sh, and the usual ways to load code by a computed name.
	loadingAny = regexp.MustCompile(`\*\.(py|sh|bash|zsh|[cm]?js|ts|rb|pl|php|[rR]|lua|ps1)\b|` +
		`\b(importlib|__import__|pkgutil|runpy|spl_autoload_register)\b|\b(require|import)\(\s*[^\s'"]`)

	fileName = regexp.MustCompile(`[\pL\pN_-]+(\.[\pL\pN_-]+)*`)
	// writing matches the usual ways to write a file: open("x", "a"), Path("x").write_text, appendFile("x"), > x.
	writing = regexp.MustCompile(`([\pL\pN_.-]+)['"](?:, *(?:mode=)?['"][aw]|\)\.(?:write|open\(['"][aw]))` +
		`|(?:(?:write|append)File(?:Sync)?\(|> *)['"]?([\pL\pN_.-]+)`)
)

// mentions are the words of a program's source.
type mentions struct {
	words, written map[string]bool
	loadsAny       bool // it loads code whose name it does not spell out
}

// isScript tells whether a file is in a language that loads other files by name, and not a whole folder at once.
func isScript(path string) bool { return scriptEnding.MatchString(path) }

// imports finds the nearby files that the program depends on, in any language, by their names in its source. It would
// rather take one too many, which only has a step run again.
func (c *Code) imports() []nearbyFile {
	seen := c.mentions()
	return slices.DeleteFunc(slices.Clone(c.nearby), func(file nearbyFile) bool { return !seen.has(file) })
}

// loadable finds the nearby code that the program may run: what it names, and what an interpreter loads unasked.
// That is all of it, unless the command names a script, and that script names what it loads.
func (c *Code) loadable() []nearbyFile {
	seen := c.mentions()
	loadsAny := seen.loadsAny || !slices.ContainsFunc(c.named, isScript)
	return slices.DeleteFunc(slices.Clone(c.nearby), func(file nearbyFile) bool {
		isNamed := slices.ContainsFunc(strings.Split(file.path, string(filepath.Separator)), func(part string) bool {
			stem, _, _ := strings.Cut(part, ".")
			return stem == "" || seen.words[stem] || isImplicitName[stem]
		})
		return !file.isCode || !loadsAny && !isNamed && isScript(file.path)
	})
}

// mentions reads the command, the files that it names, and the code that these name in turn.
func (c *Code) mentions() mentions {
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
	return seen
}

func (m *mentions) addFile(path string) {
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

func (m *mentions) add(text string) {
	m.loadsAny = m.loadsAny || loadingAny.MatchString(text)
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
func (m *mentions) has(file nearbyFile) bool {
	name := filepath.Base(file.path)
	ending := filepath.Ext(name)
	if file.isCode {
		return m.words[strings.TrimSuffix(name, ending)] || m.words[filepath.Base(filepath.Dir(file.path))]
	}
	return ending != "" && ending != ".log" && m.words[name] && !m.written[name]
}
