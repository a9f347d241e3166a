package lists

import "strings"

// findISBNs gives the valid ISBNs of a text as they are written, and where they stand with the word before them.
func findISBNs(text string) (isbns []string, places []stretch) {
	for at := 0; ; {
		found := strings.Index(text[at:], "ISBN")
		if found < 0 {
			return isbns, places
		}
		start := at + found
		at = start + len("ISBN")
		rest := text[at:]
		for _, size := range []string{"-10", "-13", " 10:", " 13:"} {
			rest = strings.TrimPrefix(rest, size)
		}
		for { // one word may stand before several numbers
			rest = strings.TrimLeft(rest, " :：,;/")
			size := isbnLength(rest)
			if size == 0 {
				break
			}
			isbns = append(isbns, rest[:size])
			rest = rest[size:]
			at = len(text) - len(rest)
			places = append(places, stretch{start, at})
			start = at
		}
	}
}

// isbnLength measures the ISBN that starts a text, or gives 0 if none does or its check digit is wrong.
func isbnLength(text string) int {
	digits, sum10, sum13, length := 0, 0, 0, 0
	for at := 0; at < len(text) && digits < 13; at++ {
		digit := int(text[at] - '0')
		switch c := text[at]; {
		case c|0x20 == 'x' && digits == 9:
			digit = 10
		case (c == '-' || c == ' ') && digits > 0:
			continue
		case digit > 9:
			return length
		}
		sum10 += (10 - digits) * digit
		sum13 += (1 + digits%2*2) * digit
		digits++
		ends := at+1 == len(text) || text[at+1] != '-' && text[at+1]-'0' > 9
		if ends && (digits == 10 && sum10%11 == 0 || digits == 13 && sum13%10 == 0 && strings.HasPrefix(text, "97")) {
			length = at + 1
		}
	}
	return length
}
