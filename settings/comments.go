package settings

import (
	"slices"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"
)

// comments are the user's, around one key.
type comments struct {
	above  []string // whole lines; an empty one is a blank line
	beside string
}

func (c comments) none() bool {
	return c.beside == "" && !slices.ContainsFunc(c.above, func(line string) bool { return line != "" })
}

func (c *comments) add(more comments) {
	c.above = append(c.above, more.above...)
	c.beside = joinComments(c.beside, more.beside)
}

func joinComments(a, b string) string {
	if a == "" || b == "" {
		return a + b
	}
	return a + " " + b
}

type comment struct {
	line, column int
	text         string
	alone        bool // nothing else is on its line
}

// commentQueue hands a file's comments to its keys in order. The YAML library attaches them to nodes too,
// but by guesswork, and without blank lines; here a comment that moves would move a rule's origin.
type commentQueue []comment

// take gives the comments up to the last line of an entry that starts on the first.
func (q *commentQueue) take(first, last int) comments {
	var taken comments
	for len(*q) > 0 && (*q)[0].line <= last {
		if c := (*q)[0]; c.alone || c.line < first {
			taken.above = append(taken.above, c.text)
		} else {
			taken.beside = joinComments(taken.beside, c.text)
		}
		*q = (*q)[1:]
	}
	return taken
}

// takeBelow gives the comments that directly follow a line, if they start at a column or further right.
func (q *commentQueue) takeBelow(line, column int) (taken []string) {
	for len(*q) > 0 && (*q)[0].alone && (*q)[0].line == line+len(taken)+1 && (*q)[0].column >= column {
		taken = append(taken, (*q)[0].text)
		*q = (*q)[1:]
	}
	return taken
}

// scanComments finds the comments and blank lines of valid YAML: each # after a space, outside the scalars
// that may hold one.
func scanComments(text string, root *yaml.Node) commentQueue {
	found := make(commentQueue, 0, strings.Count(text, noteOpen))
	guarded := guardedScalars(nil, root)
	line, column, alone, scalarEnd := 1, 1, true, 0
	for i := 0; i < len(text); {
		r, size := utf8.DecodeRuneInString(text[i:])
		switch {
		case r == '#' && (alone || i == scalarEnd || text[i-1] == ' ' || text[i-1] == '\t'):
			content, _, _ := strings.Cut(text[i:], "\n")
			found = append(found, comment{line, column, strings.TrimSpace(content), alone})
			size = len(content)
		case r == '\n' && alone:
			found = append(found, comment{line, 0, "", true})
		case len(guarded) > 0 && strings.ContainsRune(`"'|>`, r) &&
			(line > guarded[0].Line || line == guarded[0].Line && column >= guarded[0].Column):
			size = scalarLength(text[i:], guarded[0])
			if header, _, block := strings.Cut(text[i:i+size], "\n"); block && (r == '|' || r == '>') {
				if at := strings.IndexByte(header, '#'); at >= 0 {
					found = append(found, comment{line, column, strings.TrimSpace(header[at:]), false})
				}
			}
			guarded, scalarEnd = guarded[1:], i+size
		}
		for _, r := range text[i : i+size] {
			column++
			if r == '\n' {
				line, column = line+1, 1
			}
			alone = r == '\n' || alone && (r == ' ' || r == '\t')
		}
		i += size
	}
	return found
}

func guardedScalars(found []*yaml.Node, node *yaml.Node) []*yaml.Node {
	if node.Style&(yaml.DoubleQuotedStyle|yaml.SingleQuotedStyle|yaml.LiteralStyle|yaml.FoldedStyle) != 0 {
		return append(found, node)
	}
	for _, child := range node.Content {
		found = guardedScalars(found, child)
	}
	return found
}

// scalarLength measures the quoted or block scalar at the start of text.
func scalarLength(text string, node *yaml.Node) int {
	if quote := text[0]; quote == '"' || quote == '\'' {
		for i := 1; i < len(text); i++ {
			if quote == '"' && text[i] == '\\' || quote == '\'' && strings.HasPrefix(text[i:], "''") {
				i++
			} else if text[i] == quote {
				return i + 1
			}
		}
		return len(text)
	}
	if strings.TrimSpace(node.Value) == "" {
		return 1
	}
	length, depth := 0, 0
	for line := range strings.Lines(text) {
		if indent := len(line) - len(strings.TrimLeft(line, " ")); length > 0 && strings.TrimSpace(line) != "" {
			if depth == 0 {
				depth = indent
			} else if indent < depth {
				break
			}
		}
		length += len(line)
	}
	return length
}
