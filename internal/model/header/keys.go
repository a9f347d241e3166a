package header

import (
	"strings"

	"github.com/wikitab/wikitab/internal/base/charset"
)

// The keys that stand for something which a page does not name.
const (
	Lead  = "(lead)"  // the section before the first heading
	Prose = "(prose)" // the section whose headers are the relations of facts
	Group = "(group)" // the column made of a table's dividers
	Note  = "(note)"  // the column made of the lines that describe the row above them
	Mark  = "(mark)"  // the column of what a row's colours, bold type and signs mean

	// The parts of a list's item.
	Item   = "(item)"
	Year   = "(year)" // also the years of unpivoted columns
	ISBN   = "(isbn)"
	Parent = "(parent)"
	Text   = "(text)"

	Column = "(column)" // what the headers of unpivoted columns say
	Value  = "(value)"  // their cells, where the headers say nothing else
	Month  = "(month)"  // their headers, where those are months
)

// IsListPart tells whether a key is that of a list's column.
func IsListPart(key string) bool {
	return key == Item || key == Year || key == ISBN || key == Parent || key == Text
}

// IsLocal tells whether a key means something else in each section: an item is an album here, and a member there.
func IsLocal(key string) bool {
	return IsListPart(key) && key != ISBN || key == Column || strings.HasPrefix(key, Value) || IsRelation(key)
}

// IsMadeUp tells a column's key that is wikitab's from one that is the page's.
func IsMadeUp(key string) bool {
	number, found := strings.CutPrefix(key, "column")
	isNumbered := found && number != "" && charset.Digits.Fills(number)
	return key == Group || key == Month || key == Note || key == Mark || IsListPart(key) || IsLocal(key) || isNumbered
}
