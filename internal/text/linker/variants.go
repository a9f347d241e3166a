package linker

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/wikitab/wikitab/internal/model/passage"
)

// variants yields the ways in which writers may shorten a title. Most are never used, so the networks weigh each form.
func variants(title string) iter.Seq2[string, form] {
	return func(yield func(string, form) bool) {
		forms := shortForms(title)
		words := strings.Fields(forms[1])
		found := []struct {
			text string
			form form
		}{
			{forms[0], asShort}, {forms[1], asShort}, {withoutAccents(forms[1]), asUnaccented},
			{withInitial(words), asInitial}, {acronym(words), asAcronym}, {withoutFirst(words), asEnd}, {withoutLast(words), asStart},
		}
		for _, v := range found {
			if v.text != "" && v.text != title && (v.form == asShort || v.text != forms[1]) && !yield(v.text, v.form) {
				return
			}
		}
	}
}

// shortForms are the names in "Paris, Texas (film)": "Paris, Texas" and "Paris".
func shortForms(title string) [2]string {
	plain := passage.Unqualified(title)
	first, _, _ := strings.Cut(plain, ", ")
	return [...]string{plain, first}
}

func withoutAccents(s string) string {
	return norm.NFC.String(strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return r
	}, norm.NFD.String(s)))
}

// capital is a word's first letter if that is a capital, and else "".
func capital(word string) string {
	if r, size := utf8.DecodeRuneInString(word); unicode.IsUpper(r) {
		return word[:size]
	}
	return ""
}

// withInitial gives "M. Curie".
func withInitial(words []string) string {
	if len(words) != 2 || capital(words[0]) == "" || capital(words[1]) == "" {
		return ""
	}
	return capital(words[0]) + ". " + words[1]
}

// acronym gives the "FDA" of "Food and Drug Administration".
func acronym(words []string) (letters string) {
	const fewest, longestSmall = 3, len("for")
	for _, word := range words {
		if capital(word) == "" && len(word) > longestSmall {
			return ""
		}
		letters += capital(word)
	}
	if utf8.RuneCountInString(letters) < fewest {
		return ""
	}
	return letters
}

// withoutFirst gives the "Euro 1992" of "UEFA Euro 1992", and drops a year too.
func withoutFirst(words []string) string {
	if len(words) < 3 || capital(words[1]) == "" {
		return ""
	}
	return strings.Join(words[1:], " ")
}

// withoutLast gives the "Luton Town" of "Luton Town F.C.".
func withoutLast(words []string) string {
	if len(words) < 3 || capital(words[len(words)-2]) == "" {
		return ""
	}
	return strings.Join(words[:len(words)-1], " ")
}
