package header

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/wikitab/wikitab/internal/base/lang"
	"github.com/wikitab/wikitab/internal/base/lazy"
)

var footnote = lazy.RegexpOf(func() string { return `(?i)\[(\d{1,3}|\pL|` + lang.FootnoteMarks.Any().Pattern() + ` ?\d+)\]` })

// Fold gives the form under which headers match: without case, spacing or footnote marks.
func Fold(text string) string {
	text = WithoutFootnotes(text)
	text = keepSome(strings.TrimRightFunc(text, isMarkOrSpace), text)
	return LowerWithout(norm.NFC.String(text), isSpacing)
}

// LowerWithout gives a text in lower case, and leaves out some of its characters.
func LowerWithout(text string, isLeftOut func(rune) bool) string {
	const usualLength = 64 // so that it stays on the stack
	kept := make([]byte, 0, usualLength)
	for _, r := range text {
		if !isLeftOut(r) {
			kept = utf8.AppendRune(kept, unicode.ToLower(r))
		}
	}
	return string(kept)
}

func isSpacing(r rune) bool { return r == '_' || unicode.IsSpace(r) }

func isMarkOrSpace(r rune) bool { return r == '*' || r == '†' || r == '‡' || r == ' ' }

// WithoutFootnotes drops marks such as [1] that were typed into a header.
func WithoutFootnotes(text string) string {
	if !strings.Contains(text, "[") {
		return text
	}
	return keepSome(footnote().ReplaceAllString(text, ""), text)
}

// keepSome returns the original where stripping left nothing: "†" alone is a header, not a mark.
func keepSome(stripped, original string) string {
	if strings.TrimSpace(stripped) == "" {
		return original
	}
	return stripped
}

var signWords = strings.NewReplacer(
	"+/-", " plus minus ", "+/−", " plus minus ", "+/–", " plus minus ", "+-", " plus minus ", "±", " plus minus ",
	"∆", " delta ", "Δ%", " delta percent ", "%", " percent ", "#", " number ", "№", " number ",
	"²", "2", "³", "3", "'", "", "’", "", "(s)", "s")

// Camel turns a header into a dbp: property's name: "FG%" is fgPercent. One without letters or digits gives "".
func Camel(text string) string {
	var name strings.Builder
	for word := range strings.FieldsFuncSeq(signWords.Replace(text), isSeparator) {
		first := name.Len() > 0
		for _, r := range word {
			if first {
				name.WriteRune(unicode.ToUpper(r))
			} else {
				name.WriteRune(unicode.ToLower(r))
			}
			first = false
		}
	}
	return name.String()
}

// Snake turns a header into the name of a data frame's column: "FG%" is fg_percent. One without letters or digits gives "".
func Snake(text string) string {
	return strings.Join(Words(signWords.Replace(norm.NFC.String(text))), "_")
}

func isSeparator(r rune) bool {
	return !unicode.IsLetter(r) && !unicode.IsDigit(r) && (r <= unicode.MaxASCII || !unicode.IsMark(r))
}

// Words splits a header into its words, in lower case.
func Words(text string) []string {
	return strings.FieldsFunc(strings.ToLower(text), isSeparator)
}

// WordsSeq is Words without the list.
func WordsSeq(text string) iter.Seq[string] {
	return strings.FieldsFuncSeq(strings.ToLower(text), isSeparator)
}

// NumberForms gives "Club" and "Clubs" for "Club(s)", and nothing for a header without that ending.
func NumberForms(heading string) []string {
	if !strings.Contains(heading, "(s)") {
		return nil
	}
	return []string{strings.ReplaceAll(heading, "(s)", ""), strings.ReplaceAll(heading, "(s)", "s")}
}
