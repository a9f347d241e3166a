package value

import (
	"strings"

	"github.com/wikitab/wikitab/internal/base/lazy"
)

var (
	bracketed   = lazy.Regexp(`^([^\d\s()]{0,3}) ?\( ?([^\d\s()+−–-]{0,3} ?\.?\d[^()]*?) ?\)( ?[^\d\s()]{0,3})$`)
	minusBehind = lazy.Regexp(`^([^\d\s()+−–-]{0,3} ?\d(?:[\d., ']*\d)?) ?[-−]( [^\d\s()]{1,3})?$`)
)

// Unbracket writes an accountant's negative amount with its minus in front: (300.25), $(300), (5)% and 300.25-.
// It gives "" for any other text.
func Unbracket(text string) string {
	const longest = 40
	if len(text) > longest {
		return ""
	}
	var parts []string
	if strings.Contains(text, "(") {
		parts = bracketed().FindStringSubmatch(text)
	} else if strings.HasSuffix(text, "-") || strings.HasSuffix(text, "−") || strings.Contains(text, "- ") {
		parts = minusBehind().FindStringSubmatch(text)
	}
	if parts == nil {
		return ""
	}
	return "-" + strings.Join(parts[1:], "")
}
