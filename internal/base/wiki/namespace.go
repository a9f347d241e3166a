package wiki

import (
	"slices"
	"strconv"

	"github.com/wikitab/wikitab/internal/base/lang"
)

// MediaWiki's numbers for the namespaces that all wikis share.
const (
	mainNamespace     = 0
	categoryNamespace = 14
)

// IsContentNamespace tells whether the pages of a namespace are articles in this chapter.
func (c Chapter) IsContentNamespace(number int) bool {
	if number == mainNamespace {
		return true
	}
	others := lang.ContentNamespaces.In(string(c)).Lines
	return slices.ContainsFunc(others, func(line lang.Line) bool { return line.Key == strconv.Itoa(number) })
}
