package sparql

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/wikitab/wikitab/internal/base/rdf"
)

// Pattern selects the resources that a graph pattern binds to a variable.
type Pattern struct {
	Prefixes []rdf.Prefix
	Where    string
	Variable string // without its question mark
}

// keyVariable is named so as not to meet one of the user's.
const keyVariable = "wikitabKey"

// query wraps the pattern. It starts on the first line, so that a server's line numbers are the user's own,
// and a newline ends any comment in it.
func (p Pattern) query(projection, inside, after string) string {
	var query strings.Builder
	for _, prefix := range p.Prefixes {
		fmt.Fprintf(&query, "PREFIX %s: <%s> ", prefix.Name, prefix.Namespace)
	}
	fmt.Fprintf(&query, "SELECT %s WHERE { { %s\n} FILTER(isIRI(?%s)) %s } %s", projection, p.Where, p.Variable, inside, after)
	return query.String()
}

func (p Pattern) countQuery() string {
	return p.query("(COUNT(DISTINCT ?"+p.Variable+") AS ?wikitabCount)", "", "")
}

// sortedQuery pages on a hash that the server computes, so every start of the listing is a fair sample.
// Virtuoso refuses a sorted OFFSET past its sort cap, and silently loses rows when it compares non-ASCII text.
func (p Pattern) sortedQuery(after string, size int) string {
	return p.query(
		fmt.Sprintf("DISTINCT ?%s ?%s", p.Variable, keyVariable),
		fmt.Sprintf("BIND(MD5(STR(?%s)) AS ?%s) FILTER(?%[2]s > %s)", p.Variable, keyVariable, Quote(after)),
		fmt.Sprintf("ORDER BY ?%s LIMIT %d", keyVariable, size))
}

// rowChoice says whether the server drops repeated rows. It skips to an OFFSET far sooner if it need not.
type rowChoice string

const (
	allRows      rowChoice = ""
	distinctRows rowChoice = "DISTINCT "
)

func (p Pattern) unsortedQuery(rows rowChoice, offset, size int) string {
	return p.query(string(rows)+"?"+p.Variable, "", fmt.Sprintf("LIMIT %d OFFSET %d", size, offset))
}

// Quote writes text as a SPARQL string.
func Quote(text string) string {
	return `"` + strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\n`, "\r", `\r`).Replace(text) + `"`
}

// Mentions tells whether a graph pattern uses a variable, outside its strings, IRIs and comments.
func Mentions(where, variable string) bool {
	tokens := regexp.MustCompile(`"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|<[^<>"\s]*>|\\.|#.*|[?$][\pL\pN_]+`)
	for _, token := range tokens.FindAllString(where, -1) {
		if token == "?"+variable || token == "$"+variable {
			return true
		}
	}
	return false
}
