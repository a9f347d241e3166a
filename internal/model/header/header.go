// Package header compares and names the headers and section titles of pages.
package header

import (
	"strings"

	"github.com/wikitab/wikitab/internal/base/lazy"
	"github.com/wikitab/wikitab/internal/base/message"
)

// OneLine puts the lines of a cell or header side by side.
func OneLine(text string) string {
	if strings.IndexByte(text, '\n') < 0 { // much cheaper than ReplaceAll, and true of most cells
		return text
	}
	return strings.ReplaceAll(text, "\n", " ")
}

const between = " / "

// Levels parts a header into what each of its rows says.
func Levels(header string) []string { return strings.Split(header, between) }

// JoinLevels is the reverse of Levels.
func JoinLevels(levels []string) string { return strings.Join(levels, between) }

// LastLevel is "Goals" of "League / Goals", or else the header itself.
func LastLevel(header string) (last string, nested bool) {
	if at := strings.LastIndex(header, between); at >= 0 {
		return header[at+len(between):], true
	}
	return header, false
}

// OwnName is the name of a header's or section's own dbp: property; "" if it has no letter or digit to make one of.
func OwnName(text string) string { return recentOwnName(text) }

var recentOwnName = lazy.Memo(func(text string) string {
	const longest = 100
	text, _ = SplitRelation(text)
	return camelWithRanges(message.Shorten(text, longest))
})
