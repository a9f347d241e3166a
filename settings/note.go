package settings

import (
	"strings"
	"unicode/utf8"

	"github.com/wikitab/wikitab/internal/base/message"
)

// Our comments stand between these, so that refreshing them cannot touch a word of the user's.
const (
	noteOpen  = "#[ "
	noteClose = " ]"
	noteBar   = " | "
)

// note is our comment beside a rule: `#[ samples | suggested: team | the label matches ]`.
type note struct {
	about string
	mark  mark
	hint  string
}

// mark records a pre-fill with its value. A line whose value differs from its mark has been decided by the user.
type mark struct {
	origin Origin // User if the line was never filled in
	value  string
}

func markOf(rule Rule) mark {
	return mark{rule.Origin, strings.ReplaceAll(enclosable(rule.String()), "|", "¦")}
}

func (m mark) names(rule Rule) bool { return m.value == markOf(rule).value }

// written says `was` of a mark that is past, so that the user's later choice of the same value stays theirs.
func (n note) written(current bool) string {
	parts := make([]string, 0, 3)
	if n.about != "" {
		parts = append(parts, n.about)
	}
	if n.mark.origin != User {
		text := n.mark.origin.String() + ": " + n.mark.value
		if !current {
			text = "was " + text
		}
		parts = append(parts, text)
	}
	if n.hint != "" {
		parts = append(parts, n.hint)
	}
	return enclose(strings.Join(parts, noteBar))
}

func enclose(text string) string {
	if text == "" {
		return ""
	}
	return noteOpen + text + noteClose
}

// cutNote parts a comment into our text and the user's comment.
func cutNote(comment string) (ours, theirs string) {
	before, rest, _ := strings.Cut(comment, noteOpen)
	ours, after, found := strings.Cut(rest, noteClose)
	if !found {
		return "", comment
	}
	theirs = joinComments(strings.TrimSpace(before), strings.TrimSpace(after))
	if theirs != "" && theirs[0] != '#' {
		theirs = "# " + theirs
	}
	return ours, theirs
}

// readNote also tells whether the mark claims to be current.
func readNote(text string) (n note, current bool) {
	parts := strings.Split(text, noteBar)
	for i, part := range parts {
		part, past := strings.CutPrefix(part, "was ")
		for _, origin := range []Origin{Suggested, Remembered} {
			if value, found := strings.CutPrefix(part, origin.String()+": "); found {
				return note{strings.Join(parts[:i], noteBar), mark{origin, value}, strings.Join(parts[i+1:], noteBar)}, !past
			}
		}
	}
	return note{about: text}, false
}

// noteText makes page text fit for a note, where it must not pass for a mark.
func noteText(text string) string {
	text = enclosable(text)
	if before, found := strings.CutSuffix(text, "|"); found { // it would run into the bar before the mark
		text = before + "¦"
	}
	for _, word := range []string{Suggested.String(), Remembered.String()} {
		text = strings.ReplaceAll(text, word+":", word+" :")
	}
	return text
}

// enclosable puts text on one line that YAML accepts, and that cannot close a note.
func enclosable(text string) string {
	text = strings.Map(func(r rune) rune {
		if r == '\uFEFF' || r == '\uFFFE' || r == '\uFFFF' {
			return utf8.RuneError
		}
		return r
	}, message.Printable(text))
	text = " " + strings.Join(strings.Fields(text), " ")
	return strings.TrimSpace(strings.ReplaceAll(text, noteClose, " ⦌"))
}
