package settings

import (
	"cmp"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/wikitab/wikitab/internal/base/lazy"
)

// pythonFile is the data in one of table-extractor's files: texts, and dictionaries of texts.
type pythonFile struct {
	path      string
	variables map[string]pythonItem
	dicts     []pythonDict
}

type pythonDict struct {
	name  string
	line  int
	items []pythonItem
}

type pythonItem struct {
	key, value string
	line       int
}

func isPython(path string) bool { return strings.EqualFold(filepath.Ext(path), ".py") }

const pythonText = `[uU]?('(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*")`

var (
	// table-extractor did not escape its variables, so a value may have quotes in it.
	variableLine = lazy.Regexp(`^(\w+)\s*=\s*[uU]?(?:"(.*?)"|'(.*?)')\s*(?:#[^"]*)?$`)
	dictStart    = lazy.Regexp(`^([^=#'"]+?)\s*=\s*\{\s*`)
	dictItem     = lazy.Regexp(`^` + pythonText + `\s*:\s*` + pythonText + `\s*,?\s*`)
)

// parsePython reads assignments of literals, and refuses anything else. Nothing is executed.
func parsePython(path string, data []byte) (*pythonFile, error) {
	text, err := decode(path, data)
	if err := cmp.Or(err, checkSize(path, text)); err != nil {
		return nil, err
	}
	file := &pythonFile{path: path, variables: map[string]pythonItem{}}
	var open *pythonDict
	number := 0
	for line := range strings.Lines(text) {
		number++
		for rest := strings.TrimSpace(line); rest != "" && rest[0] != '#'; {
			var match []string
			if open == nil {
				if match = variableLine().FindStringSubmatch(rest); match != nil {
					file.variables[match[1]] = pythonItem{match[1], strings.TrimSpace(match[2] + match[3]), number}
				} else if match = dictStart().FindStringSubmatch(rest); match != nil {
					open = &pythonDict{name: match[1], line: number}
				}
			} else if rest[0] == '}' {
				file.dicts = append(file.dicts, *open)
				open, match = nil, []string{"}"}
			} else if match = dictItem().FindStringSubmatch(rest); match != nil {
				open.items = append(open.items, pythonItem{unquotePython(match[1]), unquotePython(match[2]), number})
			}
			if match == nil {
				return nil, fault(path, number, "this is not `NAME = \"text\"`, `NAME = {`, `'header': 'property',` or `}`; "+
					"wikitab reads this file as data and runs no code, so mend or remove the line")
			}
			rest = strings.TrimSpace(rest[len(match[0]):])
		}
	}
	if open != nil {
		return nil, fault(path, open.line, "%s is never closed; add its }", open.name)
	}
	return file, nil
}

func unquotePython(literal string) string {
	var text []byte
	for quote, rest := literal[0], literal[1:len(literal)-1]; rest != ""; {
		r, multibyte, tail, err := strconv.UnquoteChar(rest, quote)
		switch {
		case err != nil: // Python keeps the backslash of an escape that it does not know
			text, tail = append(text, rest[0]), rest[1:]
		case multibyte:
			text = append(text, string(r)...)
		default:
			text = append(text, byte(r))
		}
		rest = tail
	}
	return string(text)
}
