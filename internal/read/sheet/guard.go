package sheet

import "strings"

// unguarded takes off what exporters write to keep Excel from reading a cell as a number or a formula:
// ="007", and the apostrophe of '=1+1 and '007. That of '07 and 'Tis is text.
func unguarded(field string) string {
	const shortestCode = 3
	if len(field) < 2 || field[0] != '=' && field[0] != '\'' {
		return field
	}
	if inner, ok := strings.CutPrefix(field, `="`); ok {
		inner, closed := strings.CutSuffix(inner, `"`)
		if closed && !strings.Contains(strings.ReplaceAll(inner, `""`, ""), `"`) {
			return strings.TrimSpace(strings.ReplaceAll(inner, `""`, `"`))
		}
	}
	rest, ok := strings.CutPrefix(field, "'")
	isFormula := strings.IndexAny(rest, "=+-@") == 0
	isCode := len(rest) >= shortestCode && strings.Trim(rest[:shortestCode], "0123456789") == "" && isFigure(rest)
	if ok && (isFormula || isCode) && (!strings.HasSuffix(rest, "'") || strings.Count(rest, "'")%2 == 0) {
		return rest
	}
	return field
}

// guardedLength is the length of the ="…" that is the first field of a text, and may hold the separator; or else 0.
func guardedLength(text string, separator byte) int {
	rest, ok := strings.CutPrefix(text, `="`)
	if !ok {
		return 0
	}
	at := strings.IndexAny(rest, "\"\n")
	if at < 0 || rest[at] != '"' || at+1 < len(rest) && rest[at+1] != separator && rest[at+1] != '\n' {
		return 0
	}
	return at + len(`=""`)
}
