package main

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// exemptPages are not about commands, or their examples need a real server.
var exemptPages = []string{"docs/architecture.md", "docs/figures.md", "docs/go.md", "docs/words.md"}

var repository = os.DirFS(filepath.Join("..", ".."))

// TestManual follows each page as a reader would. CONTRIBUTING.md describes the marks.
func TestManual(t *testing.T) {
	pages, err := fs.Glob(repository, "docs/*.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, page := range append(pages, "README.md") {
		if slices.Contains(exemptPages, page) {
			continue
		}
		t.Run(strings.TrimSuffix(filepath.Base(page), ".md"), func(t *testing.T) {
			newManualReader(t).follow(page)
		})
	}
}

// The examples of go.md are run as those of their packages.
func TestGoPageQuotesTheExamples(t *testing.T) {
	examples := oneLine(readPage(t, "explorer/example_test.go") + readPage(t, "extractor/example_test.go"))
	blocks, _ := blocksOf(readPage(t, "docs/go.md"))
	if len(blocks) == 0 {
		t.Fatal("docs/go.md has no example")
	}
	for _, b := range blocks {
		if !strings.Contains(examples, oneLine(b.text)) {
			t.Errorf("docs/go.md:%d: this is in no example_test.go", b.line)
		}
	}
}

func readPage(t *testing.T, page string) string {
	text, err := fs.ReadFile(repository, page)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// block is a fenced block of a page, or a table that has a mark.
type block struct {
	line       int
	language   string
	mark, file string // of <!-- mark: file --> on the line above
	text       string
}

var (
	markLine        = regexp.MustCompile(`^<!-- ([a-z ]+)(?:: (\S+))? -->$`)
	indentedCommand = regexp.MustCompile(`(?m)^    wikitab .*`)
)

// blocksOf also gives the text outside the blocks.
func blocksOf(page string) (blocks []block, prose string) {
	lines := strings.Split(page, "\n")
	var next block
	for i := 0; i < len(lines); i++ {
		start := i
		language, isFence := strings.CutPrefix(lines[i], "```")
		mark := markLine.FindStringSubmatch(lines[i])
		switch {
		case mark != nil:
			next.mark, next.file = mark[1], mark[2]
			continue
		case isFence:
			start++
			i = firstFrom(lines, start, func(line string) bool { return line == "```" })
		case next.mark != "" && strings.HasPrefix(lines[i], "|"):
			language = "table"
			i = firstFrom(lines, start, func(line string) bool { return !strings.HasPrefix(line, "|") })
		default:
			prose += lines[i] + "\n"
			continue
		}
		next.line, next.language, next.text = start, language, strings.Join(lines[start:i], "\n")+"\n"
		blocks, next = append(blocks, next), block{}
	}
	return blocks, prose
}

func firstFrom(lines []string, start int, matches func(string) bool) int {
	if found := slices.IndexFunc(lines[start:], matches); found >= 0 {
		return start + found
	}
	return len(lines)
}

func (r *manualReader) follow(page string) {
	blocks, prose := blocksOf(readPage(r.t, page))
	if command := indentedCommand.FindString(prose); command != "" {
		r.t.Errorf("%s: this belongs in a sh block, where it is run: %s", page, command)
	}
	for i, b := range blocks {
		before := r.commands
		switch b.mark {
		case "file":
			r.save(b.file, b.text)
		case "output", "all output":
			for _, fault := range differences(b, r.output(b.file)) {
				r.t.Errorf("%s:%d: %s", page, b.line, fault)
			}
		case "fails":
			r.runLines(b.text, true)
		case "not run":
		case "":
			if b.language == "sh" {
				r.runLines(b.text, false)
			}
		default:
			r.t.Errorf("%s:%d: unknown mark %q", page, b.line, b.mark)
		}
		if i == 0 && b.mark != "file" && r.commands == before {
			r.t.Errorf("%s:%d: the first example is not run", page, b.line)
		}
	}
	if r.commands == 0 {
		r.t.Errorf("%s runs no command", page)
	}
}

var (
	prefixLine = regexp.MustCompile(`(?m)^@prefix .*\n`)
	tableRule  = regexp.MustCompile(`(?m)^[-|: ]+$`)
	linkTarget = regexp.MustCompile(`\[([^]]*)]\(\S*\)`)
	gaps       = regexp.MustCompile(`\.\.\.|\n`)
)

// differences says where a block shows what the program did not write.
func differences(b block, written string) (faults []string) {
	if b.language == "turtle" {
		return tripleDifferences(b, written)
	}
	shown := b.text
	if b.language == "table" {
		shown = linkTarget.ReplaceAllString(tableRule.ReplaceAllString(shown, ""), "$1")
		shown = strings.NewReplacer("|", "\n", "**", "\n").Replace(shown)
	}
	if b.mark == "all output" && oneLine(shown) != oneLine(written) {
		return []string{"the whole output is:\n" + written}
	}
	flat := oneLine(written)
	for _, piece := range gaps.Split(shown, -1) {
		if !strings.Contains(flat, oneLine(piece)) {
			faults = append(faults, "not written: "+piece)
		}
	}
	if len(faults) > 0 {
		faults = append(faults, "the output starts:\n"+written[:min(len(written), 3000)])
	}
	return faults
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

// tripleDifferences compares graphs, so that a page may lay its Turtle out to be read, and omit the prefixes.
func tripleDifferences(b block, written string) (faults []string) {
	got, err := triplesOf(written)
	if err != nil {
		return []string{"the output is not Turtle: " + err.Error()}
	}
	shown, err := triplesOf(strings.Join(prefixLine.FindAllString(written, -1), "") + b.text)
	if err != nil {
		return []string{err.Error()}
	}
	for _, triple := range shown {
		if !slices.Contains(got, triple) {
			faults = append(faults, "not written: "+triple)
		}
	}
	for _, triple := range got {
		if b.mark == "all output" && !slices.Contains(shown, triple) {
			faults = append(faults, "written too: "+triple)
		}
	}
	return faults
}

func TestManualNoticesWhatWasNotWritten(t *testing.T) {
	const turtle = "@prefix dbr: <http://dbpedia.org/resource/> .\ndbr:A dbr:p 1 ,\n 2 .\n"
	for _, c := range []struct {
		page, written string
		agrees        bool
	}{
		{"<!-- output -->\n```\nRead ... pages\n```", "Read  4 pages\nDone", true},
		{"<!-- output -->\n```\nRead 5 pages\n```", "Read 4 pages", false},
		{"<!-- all output -->\n```\nRead 4 pages\n```", "Read 4 pages\nDone", false},
		{"<!-- output -->\n```turtle\ndbr:A dbr:p 2 .\n```", turtle, true},
		{"<!-- output -->\n```turtle\ndbr:A dbr:p 3 .\n```", turtle, false},
		{"<!-- all output -->\n```turtle\ndbr:A dbr:p 2 .\n```", turtle, false},
		{"<!-- output: a.csv -->\n\n| Year |\n|---|\n| [1954](x) |\n", "Year\n1954", true},
		{"<!-- output: a.csv -->\n\n| Year |\n|---|\n| 1955 |\n", "Year\n1954", false},
	} {
		blocks, _ := blocksOf(c.page)
		if faults := differences(blocks[0], c.written); (len(faults) == 0) != c.agrees {
			t.Errorf("%q in %q: %q", c.page, c.written, faults)
		}
	}
}
