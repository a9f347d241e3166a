package wiki

import (
	_ "embed"
	"fmt"
	"slices"
	"strings"
	"sync"
)

// MediaWiki's numbers for the namespaces that all wikis share.
const (
	mainNamespace     = 0
	categoryNamespace = 14
)

//go:embed content_namespaces.tsv
var contentNamespaceTable string

type namespace struct {
	number int
	name   string
}

var contentNamespaces = sync.OnceValue(func() map[Chapter][]namespace {
	byChapter := map[Chapter][]namespace{}
	for line := range strings.Lines(contentNamespaceTable) {
		if strings.HasPrefix(line, "#") {
			continue
		}
		var chapter Chapter
		var found namespace
		if _, err := fmt.Sscan(line, &chapter, &found.number, &found.name); err != nil {
			panic(fmt.Sprintf("content_namespaces.tsv: %q: %v", line, err))
		}
		byChapter[chapter] = append(byChapter[chapter], found)
	}
	return byChapter
})

// IsContentNamespace tells whether the pages of a namespace are articles in this chapter.
func (c Chapter) IsContentNamespace(number int) bool {
	return number == mainNamespace ||
		slices.ContainsFunc(contentNamespaces()[c], func(n namespace) bool { return n.number == number })
}

// HasContentPrefix tells whether a title starts with the name of such a namespace, as "Anexo:Ríos" does in Spanish.
func (c Chapter) HasContentPrefix(title string) bool {
	prefix, _, found := strings.Cut(title, ":")
	return found && slices.ContainsFunc(contentNamespaces()[c], func(n namespace) bool { return n.name == prefix })
}
