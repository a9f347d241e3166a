package linker

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/wikitab/wikitab/internal/model/passage"
	"github.com/wikitab/wikitab/internal/text/nlp/text"
)

// variants yields the ways in which writers may shorten a title. Most are never used, so the networks weigh each form.
func variants(title string) iter.Seq2[string, form] {
	return func(yield func(string, form) bool) {
		forms := shortForms(title)
		words := strings.Fields(forms[1])
		type variant struct {
			text string
			form form
		}
		found := []variant{
			{forms[0], asShort}, {forms[1], asShort}, {withoutAccents(forms[1]), asUnaccented},
			{withInitial(words), asInitial}, {acronym(words), asAcronym}, {withoutFirst(words), asEnd}, {withoutLast(words), asStart},
		}
		for _, word := range outerWords(words) {
			found = append(found, variant{word, asOneWord})
		}
		for _, part := range parts(words) {
			found = append(found, variant{part, asPart})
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

// outerWords gives the "Charlton" of "Charlton Athletic F.C.", and the "Bach" of "Johann Sebastian Bach".
func outerWords(words []string) (found []string) {
	const mostWords, shortest = 3, 3
	if len(words) < 2 || len(words) > mostWords || hasDigit(words[0]) {
		return nil
	}
	for _, word := range [...]string{words[0], words[len(words)-1]} {
		if capital(word) != "" && len(word) >= shortest && !strings.HasSuffix(word, ".") {
			found = append(found, word)
		}
	}
	return found
}

// parts gives "Charles I" for "Charles I of England", "Air Force Academy" for "United States Air Force Academy",
// and "O'Hare Airport" for "O'Hare International Airport".
func parts(words []string) (found []string) {
	const fewest, most = 2, 5
	for i, word := range words {
		if !text.OneOf(word, "of", "at", "in", "for") {
			continue
		}
		if i >= fewest {
			found = append(found, strings.Join(words[:i], " "))
		}
		if word == "for" && len(words)-i > fewest {
			found = append(found, strings.Join(words[i+1:], " "))
		}
	}
	if len(words) >= 2+fewest && capital(words[1]) != "" && capital(words[2]) != "" {
		found = append(found, strings.Join(words[2:], " "))
	}
	if last := len(words) - 1; last >= fewest && last < most && len(words[last-1]) > len("the") {
		found = append(found, strings.Join(words[:last-1], " ")+" "+words[last])
	}
	return found
}
