package settings

import (
	"errors"
	"io"
	"slices"
	"sort"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"
	encoding "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/wikitab/wikitab/internal/base/buffer"
	"github.com/wikitab/wikitab/internal/base/lazy"
)

const (
	version = 1 // of the settings file and the configuration
	maxSize = 32 << 20
)

func tooLarge(path string) error {
	return overLimit(path, strconv.Itoa(maxSize>>20)+" MB")
}

func readFile(path string) ([]byte, error) {
	data, err := buffer.ReadFile(path, nil, maxSize)
	if buffer.IsTooLarge(err) {
		return nil, tooLarge(path)
	}
	return data, err
}

// decode gives a file's text with every line break that YAML counts as \n.
func decode(path string, data []byte) (string, error) {
	if len(data) > maxSize {
		return "", tooLarge(path)
	}
	data, _, err := transform.Bytes(encoding.BOMOverride(transform.Nop), data)
	if err != nil {
		return "", fault(path, 0, "%v; save the file as UTF-8", err)
	}
	text := string(data)
	for _, lineBreak := range []string{"\r\n", "\r", "\u0085", "\u2028", "\u2029"} {
		text = strings.ReplaceAll(text, lineBreak, "\n")
	}
	number := 0
	for line := range strings.Lines(text) {
		number++
		if !utf8.ValidString(line) || strings.ContainsRune(line, 0) {
			return "", fault(path, number, "this is not UTF-8 text; save the file as UTF-8")
		}
	}
	return text, nil
}

func readText(path string) (string, error) {
	data, err := readFile(path)
	if err != nil {
		return "", err
	}
	return decode(path, data)
}

func loadYAML(path string) (*yaml.Node, error) {
	text, err := readText(path)
	if err != nil {
		return nil, err
	}
	return parseYAML(path, text)
}

func decodeYAML(path string, data []byte) (text string, root *yaml.Node, err error) {
	if text, err = decode(path, data); err != nil {
		return "", nil, err
	}
	root, err = parseYAML(path, text)
	return text, root, err
}

// parseYAML gives the mapping that is a file's only document, once its version is known to be readable.
func parseYAML(path, text string) (*yaml.Node, error) {
	if err := checkSize(path, text); err != nil {
		return nil, err
	}
	decoder := yaml.NewDecoder(strings.NewReader(text))
	var root *yaml.Node
	for {
		var document yaml.Node
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return nil, syntaxError(path, text, err)
		}
		if isNull(document.Content[0]) {
			continue
		}
		if root != nil {
			return nil, fault(path, document.Line, "a second document starts here; remove the --- line")
		}
		root = document.Content[0]
	}
	if root == nil {
		return nil, fault(path, 0, "the file is empty; restore it, or delete it to start afresh")
	}
	if root.Kind != yaml.MappingNode {
		return nil, fault(path, root.Line, "expected lines of `key: value`; check that this is the right file")
	}
	if err := refuseAliases(path, root); err != nil {
		return nil, err
	}
	return root, checkVersion(path, root)
}

var yamlFault = lazy.Regexp(`^yaml: (?:unmarshal errors:\s*)?(?:line (\d+): )?(.*)`)

func syntaxError(path, text string, err error) error {
	line, message := 0, err.Error()
	if match := yamlFault().FindStringSubmatch(message); match != nil {
		line, _ = strconv.Atoi(match[1])
		message = match[2]
	}
	// The parser may name the line where the block began, so look on from there.
	number := 0
	for content := range strings.Lines(text) {
		number++
		rest := strings.TrimLeft(content, " ")
		if number >= line && strings.HasPrefix(rest, "\t") && strings.TrimSpace(rest) != "" {
			return fault(path, number, "a tab indents this line; indent with spaces")
		}
		if strings.Contains(content, ":\u00a0") || strings.HasPrefix(rest, "\u00a0") {
			return fault(path, number, "this line has a no-break space; type a plain one")
		}
		if strings.ContainsFunc(content, func(r rune) bool { return unicode.IsControl(r) && r != '\t' && r != '\n' }) {
			return fault(path, number, "this line has a control character; remove it")
		}
	}
	return fault(path, max(line, faultyLine(text, err), 1), "not valid YAML (%s); check the indentation from here on, "+
		"and put quotes round text that has `: ` or ` #` in it or starts with a sign, such as * or {", message)
}

// faultyLine finds the first line up to which a text gives the same error, or else 0.
// The parser itself names no line for `drop: *producer`, and that of the block for `{year} / Goals`.
func faultyLine(text string, err error) int {
	const longestSearched = 1 << 20 // bytes; the text is parsed some twenty times
	if len(text) > longestSearched {
		return 0
	}
	lines := slices.Collect(strings.Lines(text))
	last := sort.Search(len(lines), func(last int) bool {
		again := yaml.Unmarshal([]byte(strings.Join(lines[:last+1], "")), &yaml.Node{})
		return again != nil && again.Error() == err.Error()
	})
	if last == len(lines) {
		return 0
	}
	return last + 1
}

// refuseAliases keeps a small file from standing for a huge one.
func refuseAliases(path string, node *yaml.Node) error {
	if node.Kind == yaml.AliasNode {
		return fault(path, node.Line, "aliases (*%s) are not supported; write the value out", node.Value)
	}
	for _, child := range node.Content {
		if err := refuseAliases(path, child); err != nil {
			return err
		}
	}
	return nil
}

func checkVersion(path string, root *yaml.Node) error {
	node := valueOf(root, "version")
	if node == nil {
		return nil
	}
	newest := float64(version)
	if isDictionary(root) {
		newest = dictionaryVersion
	}
	switch n, err := strconv.ParseFloat(node.Value, 64); {
	case err == nil && n > newest:
		return fault(path, node.Line, "version %s is newer than this wikitab reads (%v); update wikitab", node.Value, newest)
	case n != version && n != newest:
		return fault(path, node.Line, "%q is not a version; write `version: %v`", node.Value, newest)
	}
	return nil
}

func valueOf(mapping *yaml.Node, key string) *yaml.Node {
	for i := 0; i < len(mapping.Content); i += 2 {
		if strings.EqualFold(mapping.Content[i].Value, key) {
			return mapping.Content[i+1]
		}
	}
	return nil
}

func isNull(node *yaml.Node) bool { return node.Kind == yaml.ScalarNode && node.Tag == "!!null" }

// scalar writes text so that any YAML reader takes it for that string. Go's escapes are all YAML's too.
func scalar(text string) string {
	text = validText(text)
	first, _ := utf8.DecodeRuneInString(text)
	plain := (unicode.IsLetter(first) || first == '(') &&
		!strings.ContainsFunc(text, func(r rune) bool { return !unicode.IsPrint(r) }) &&
		!strings.Contains(text, ": ") && !strings.Contains(text, " #") &&
		!strings.HasSuffix(text, ":") && !strings.HasSuffix(text, " ")
	switch strings.ToLower(text) {
	case "null", "true", "false", "yes", "no", "on", "off", "y", "n":
		plain = false
	}
	if plain {
		return text
	}
	return strconv.Quote(text)
}

// flowScalar is scalar for use between braces or brackets.
func flowScalar(text string) string {
	if strings.ContainsAny(text, ",[]{}?") {
		return strconv.Quote(validText(text))
	}
	return scalar(text)
}

// validText replaces each invalid byte, as header.Fold does.
func validText(text string) string {
	return strings.Map(func(r rune) rune { return r }, text)
}
